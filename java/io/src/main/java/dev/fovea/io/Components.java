package dev.fovea.io;

import java.awt.image.ColorModel;
import java.awt.image.DataBuffer;
import java.awt.image.Raster;
import java.util.Arrays;

/** Reads a raster of any depth, row by row, on a scale of 0 to 255 and not premultiplied. */
final class Components {
    /** Processing leaves a little overshoot in floats whose white is 1. */
    private static final double UNIT_RANGE = 2;

    private final Raster raster;
    private final ColorModel model;
    private final double[] stored;
    private final double[] gains;

    Components(Raster raster, ColorModel model) {
        this.raster = raster;
        this.model = model;
        this.stored = new double[raster.getWidth() * raster.getNumBands()];
        this.gains = new double[model.getNumComponents()];
        if (areFloats()) {
            Arrays.fill(gains, hasUnitRange() ? 255 : 1);
        } else {
            int sign = raster.getTransferType() == DataBuffer.TYPE_SHORT ? 1 : 0;
            Arrays.setAll(gains, c -> 255 / (Math.scalb(1.0, model.getComponentSize(c) - sign) - 1));
        }
    }

    boolean areFloats() {
        return raster.getTransferType() == DataBuffer.TYPE_FLOAT || raster.getTransferType() == DataBuffer.TYPE_DOUBLE;
    }

    /** Photo editors take 1 as white, and scientific tools keep the numbers that they had. */
    private boolean hasUnitRange() {
        for (int y = 0; y < raster.getHeight(); y++) {
            for (double value : raster.getPixels(0, y, raster.getWidth(), 1, stored)) {
                if (Math.abs(value) > UNIT_RANGE) {
                    return false;
                }
            }
        }
        return true;
    }

    void read(int y, float[] row) {
        int count = gains.length;
        int bands = raster.getNumBands();
        // 32-bit samples are unsigned, but a raster hands them over as ints.
        double wrap = raster.getTransferType() == DataBuffer.TYPE_INT ? 0x1p32 : 0;
        raster.getPixels(0, y, raster.getWidth(), 1, stored);
        for (int c = 0; c < count; c++) {
            for (int x = 0; x < raster.getWidth(); x++) {
                double value = stored[x * bands + c];
                row[x * count + c] = (float) ((value < 0 ? value + wrap : value) * gains[c]);
            }
        }
        if (model.isAlphaPremultiplied()) {
            for (int i = 0; i < row.length; i += count) {
                float alpha = row[i + count - 1];
                for (int c = 0; c < count - 1 && alpha > 0; c++) {
                    row[i + c] *= 255 / alpha;
                }
            }
        }
    }
}
