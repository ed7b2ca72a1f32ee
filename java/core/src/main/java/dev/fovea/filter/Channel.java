package dev.fovea.filter;

import dev.fovea.Backend;
import dev.fovea.image.Image;
import dev.fovea.image.PixelFormat;
import dev.fovea.image.Plane;
import dev.fovea.kernel.Backends;
import dev.fovea.kernel.FilterKernels;

/** A weighted sum of red, green and blue, which turns an image into a plane to filter. */
public enum Channel {
    /** BT.601 luma, from 0 to 255. */
    LUMA(0.299, 0.587, 0.114),
    /** Red alone. */
    RED(1, 0, 0),
    /** Green alone. */
    GREEN(0, 1, 0),
    /** Blue alone. */
    BLUE(0, 0, 1),
    /** Red less green. */
    RED_GREEN(1, -1, 0),
    /** The mean of red and green, less blue. */
    YELLOW_BLUE(0.5, 0.5, -1);

    /** By pixel format, the weight of each sample. */
    @SuppressWarnings("ImmutableEnumChecker") // never written after construction
    private final float[][] weights = new float[PixelFormat.values().length][];

    Channel(double red, double green, double blue) {
        for (PixelFormat format : PixelFormat.values()) {
            float[] ofSample = new float[format.samples()];
            ofSample[format.red()] = (float) red;
            ofSample[format.blue()] = (float) blue;
            ofSample[format.green()] = (float) (format.isColor() ? green : red + green + blue);
            weights[format.ordinal()] = ofSample;
        }
    }

    /** Returns this channel of an image as a new plane. */
    public Plane read(Image image) {
        Plane out = Plane.create(image.width(), image.height());
        read(image, out, Backend.fastest());
        return out;
    }

    /** Writes this channel of an image to a plane of its size. */
    public void read(Image image, Plane out, Backend backend) {
        Planes.requireSize(out, image.width(), image.height());
        float[] ofSample = weights[image.format().ordinal()];
        if (!(image.samples() instanceof byte[] pixels)) {
            for (int y = 0; y < image.height(); y++) {
                readWide(image, y, ofSample, out);
            }
            return;
        }
        FilterKernels kernels = Backends.kernels(backend).filter();
        Workspace space = Workspace.take();
        for (int y = 0, rows = Planes.rowsPerCall(image.width()); y < image.height(); y += rows) {
            kernels.mix(
                    pixels,
                    image.index(0, y),
                    image.stride(),
                    ofSample,
                    image.format().alpha(),
                    space.out.at(out, 0, y),
                    image.width(),
                    Math.min(rows, image.height() - y));
        }
        space.release();
    }

    /** Reads a row of 16-bit or float samples. */
    private static void readWide(Image image, int y, float[] weights, Plane out) {
        Object samples = image.samples();
        double unit = samples instanceof short[] ? 1 / 257.0 : 1;
        int alpha = image.format().alpha();
        float[] target = out.data();
        int to = out.index(0, y);
        for (int x = 0, from = image.index(0, y); x < image.width(); x++, from += weights.length) {
            float sum = 0;
            for (int s = 0; s < weights.length; s++) {
                sum += weights[s] * wide(samples, from + s);
            }
            target[to + x] = alpha >= 0 && wide(samples, from + alpha) == 0 ? 0 : (float) (unit * sum);
        }
    }

    private static float wide(Object samples, int at) {
        return samples instanceof short[] shorts ? shorts[at] & 0xffff : ((float[]) samples)[at];
    }
}
