package dev.fovea.pose;

import dev.fovea.image.Plane;
import dev.fovea.kernel.PoseKernels;
import dev.fovea.work.Engine;
import java.util.Arrays;

/**
 * The Haar features of a cell at every pixel, so that an object's grid can be laid anywhere. Entry (x, y) is the cell
 * centred on the pixel corner (x, y). Each is one word, as {@link PoseKernels} packs it.
 */
final class FeatureMap {
    /** The word of a cell that lies outside the image, or that an object has claimed. */
    static final int ABSENT = -1;

    private static final float UNIT = PoseKernels.UNIT;
    private static final int BAND = 64;

    int width;
    int height;
    int cell;
    int[] words = new int[0];

    /** Returns a word's first component: the natural logarithm of the cell's mean. */
    static float mean(int word) {
        return (word & 0xffff) * UNIT;
    }

    /** Returns a word's second component: the natural logarithm of the cell's detail. */
    static float detail(int word) {
        return (word >> 16) * UNIT;
    }

    /** Gives the map a size, reusing its memory. Its words mean nothing until they are written. */
    FeatureMap resize(int width, int height, int cell) {
        this.width = width;
        this.height = height;
        this.cell = cell;
        if (words.length < width * height) {
            words = new int[width * height];
        }
        return this;
    }

    /** Computes the features of cells that are 2 or 4 pixels wide. */
    FeatureMap compute(Plane grey, int cell, Densities densities, Engine engine) {
        resize(grey.width(), grey.height(), cell);
        int half = cell / 2;
        int columns = width - cell + 1;
        int rows = columns > 0 ? Math.max(0, height - cell + 1) : 0;
        for (int y = 0; y < height; y++) {
            boolean inside = y >= half && y < half + rows;
            Arrays.fill(words, y * width, y * width + (inside ? half : width), ABSENT);
            Arrays.fill(words, y * width + (inside ? half + columns : width), (y + 1) * width, ABSENT);
        }
        PoseKernels kernels = engine.kernels().pose();
        engine.forEach(
                Math.ceilDiv(rows, BAND),
                band -> kernels.haar(
                        grey.data(),
                        grey.index(0, band * BAND),
                        grey.stride(),
                        half,
                        columns,
                        Math.min(BAND, rows - band * BAND),
                        densities.meanFloor,
                        densities.detailFloor,
                        words,
                        (band * BAND + half) * width + half,
                        width));
        return this;
    }

    int at(int x, int y) {
        return x < 0 || y < 0 || x >= width || y >= height ? ABSENT : words[y * width + x];
    }

    /**
     * Writes the means of both components over the cells of a square block, and returns whether at least half of
     * them are present.
     */
    boolean block(int left, int top, int side, float[] out, int at) {
        int means = 0;
        int details = 0;
        int present = 0;
        // A large block is judged by 16 of its cells.
        int step = Math.max(cell, side / 4);
        for (int y = top + step / 2; y < top + side; y += step) {
            for (int x = left + step / 2; x < left + side; x += step) {
                int word = at(x, y);
                if (word != ABSENT) {
                    means += word & 0xffff;
                    details += word >> 16;
                    present++;
                }
            }
        }
        float scale = UNIT / Math.max(1, present);
        out[at] = means * scale;
        out[at + 1] = details * scale;
        return 2 * present * step * step >= side * side;
    }

    /** Takes a square of pixels out of the search. */
    void remove(int left, int top, int side) {
        int from = Math.clamp(left, 0, width);
        int to = Math.clamp(left + side, 0, width);
        for (int y = Math.max(0, top); y < Math.min(height, top + side); y++) {
            Arrays.fill(words, y * width + from, y * width + to, ABSENT);
        }
    }
}
