package dev.fovea;

import dev.fovea.model.Family;
import dev.fovea.pose.Densities;
import dev.fovea.pose.WaveletFamily;
import dev.fovea.store.ModelInput;
import dev.fovea.store.ModelOutput;
import java.io.IOException;
import java.util.List;
import java.util.OptionalInt;

/**
 * Grzegorzek's statistical model on Haar features, for grey objects at the size at which they were trained. It counts
 * the objects in a scene and estimates from where each is seen, also between the training views.
 */
public final class WaveletPreset extends Preset {
    private static final int MAX_CELL_SIZE = 256;

    private final WaveletFamily family;

    private WaveletPreset(Densities densities, int cellSize) {
        this.family = new WaveletFamily(densities, cellSize);
    }

    /** Returns {@code wavelet}: the paper's features and search, with densities that allow for changing light. */
    public static WaveletPreset improved() {
        return new WaveletPreset(Densities.ADAPTIVE, 0);
    }

    /** Returns {@code wavelet-paper}: the model as published, with a uniform background. */
    public static WaveletPreset paper() {
        return new WaveletPreset(Densities.PAPER, 0);
    }

    /**
     * Sets the side of the grid's cells, which is 2<sup>−s</sup> for the paper's wavelet scale s. By default it suits
     * each object: 4 pixels for one of 48 to 160 pixels across, 2 for a smaller one, and more for a larger one.
     *
     * @param pixels a power of two from 2 to 256
     */
    public WaveletPreset withCellSize(int pixels) {
        if (pixels < 2 || pixels > MAX_CELL_SIZE || Integer.bitCount(pixels) != 1) {
            throw new IllegalArgumentException(
                    "the cell size must be a power of two from 2 to " + MAX_CELL_SIZE + ", not " + pixels);
        }
        return new WaveletPreset(family.densities(), pixels);
    }

    /** Returns the side of the cells in pixels, if one was set. */
    public OptionalInt cellSize() {
        return family.cellSize() == 0 ? OptionalInt.empty() : OptionalInt.of(family.cellSize());
    }

    @Override
    public String name() {
        return family.densities() == Densities.PAPER ? "wavelet-paper" : "wavelet";
    }

    @Override
    public List<Method> identifyMethods() {
        return List.of(Method.SERIAL);
    }

    @Override
    public List<Method> detectMethods() {
        return List.of(Method.SERIAL);
    }

    @Override
    public String toString() {
        return name() + (family.cellSize() == 0 ? "" : " (cells of " + family.cellSize() + " pixels)");
    }

    @Override
    Family<?> family() {
        return family;
    }

    @Override
    void writeSettings(ModelOutput out) throws IOException {
        out.writeInt(family.cellSize());
    }

    @Override
    Preset readSettings(ModelInput in) throws IOException {
        int cellSize = in.readInt(0, MAX_CELL_SIZE);
        return cellSize == 0 ? new WaveletPreset(family.densities(), 0) : withCellSize(cellSize);
    }
}
