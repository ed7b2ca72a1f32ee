package dev.fovea.histogram.internal;

import dev.fovea.filter.Channel;
import dev.fovea.filter.Field;
import dev.fovea.filter.ReceptiveField;
import dev.fovea.histogram.Axis;
import dev.fovea.histogram.Descriptor;
import dev.fovea.store.ModelInput;
import dev.fovea.store.ModelOutput;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/**
 * What the paper's presets learn from each view.
 *
 * @param rotations the number of evenly spaced rotations
 * @param scales the sizes at which the object is to be recognised, relative to its training picture
 * @param support half the side of the centred square that is counted, in units of the least σ; 0 counts everything
 * @param prior the probability that every cell has before any sample is counted
 */
public record HistogramSettings(
        List<Descriptor> tables, int rotations, List<Double> scales, double support, double prior) {
    private static final int MAX_TABLES = 64;
    private static final int MAX_AXES = 63;
    private static final int MAX_ROTATIONS = 360;
    private static final int MAX_SCALES = 64;

    /** Checks every setting, so that a wrong one is reported before any view is read. */
    public HistogramSettings {
        tables = List.copyOf(tables);
        scales = List.copyOf(scales);
        requireCount("tables", tables.size(), MAX_TABLES);
        requireCount("rotations", rotations, MAX_ROTATIONS);
        requireCount("scales", scales.size(), MAX_SCALES);
        for (Descriptor table : tables) {
            requireCount("axes", table.axes().size(), MAX_AXES);
        }
        for (double scale : scales) {
            if (scale <= 0 || !Double.isFinite(scale)) {
                throw new IllegalArgumentException("a scale must be positive, not " + scale);
            }
        }
        if (support < 0 || !Double.isFinite(support)) {
            throw new IllegalArgumentException("the support must be positive, or 0 for everything, not " + support);
        }
        Matcher.checkPrior(prior);
    }

    private static void requireCount(String what, int count, int most) {
        if (count < 1 || count > most) {
            throw new IllegalArgumentException(
                    "the number of " + what + " must be from 1 to " + most + ", not " + count);
        }
    }

    public void write(ModelOutput out) throws IOException {
        out.writeInt(tables.size());
        for (Descriptor table : tables) {
            out.writeInt(table.axes().size());
            for (Axis axis : table.axes()) {
                out.writeString(axis.channel().name());
                out.writeString(axis.field().field().name());
                out.writeDouble(axis.field().sigma());
                out.writeInt(axis.bins());
                out.writeDouble(axis.min());
                out.writeDouble(axis.max());
                out.writeInt(axis.companded() ? 1 : 0);
            }
            out.writeDouble(table.energyFloor());
        }
        out.writeInt(scales.size());
        for (double scale : scales) {
            out.writeDouble(scale);
        }
        out.writeInt(rotations);
        out.writeDouble(support);
        out.writeDouble(prior);
    }

    public static HistogramSettings read(ModelInput in) throws IOException {
        List<Descriptor> tables = new ArrayList<>();
        for (int left = in.readInt(1, MAX_TABLES); left > 0; left--) {
            tables.add(readTable(in));
        }
        List<Double> scales = new ArrayList<>();
        for (int left = in.readInt(1, MAX_SCALES); left > 0; left--) {
            scales.add(in.readDouble());
        }
        return new HistogramSettings(tables, in.readInt(1, MAX_ROTATIONS), scales, in.readDouble(), in.readDouble());
    }

    private static Descriptor readTable(ModelInput in) throws IOException {
        List<Axis> axes = new ArrayList<>();
        for (int left = in.readInt(1, MAX_AXES); left > 0; left--) {
            axes.add(new Axis(
                    Channel.valueOf(in.readString()),
                    new ReceptiveField(Field.valueOf(in.readString()), in.readDouble()),
                    in.readInt(1, Axis.MAX_BINS),
                    in.readDouble(),
                    in.readDouble(),
                    in.readInt(0, 1) == 1));
        }
        double energyFloor = in.readDouble();
        return energyFloor == 0 ? Descriptor.of(axes) : Descriptor.of(axes).energyNormalized(energyFloor);
    }
}
