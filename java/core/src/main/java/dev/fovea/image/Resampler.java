package dev.fovea.image;

import java.util.Arrays;

/**
 * Changes the size of pictures. Each new pixel is the mean over the area that it covers, so shrinking does not alias;
 * enlarging is bilinear.
 */
public final class Resampler {
    private Resampler() {}

    /** Adds a multiple of a source row to a sum. */
    private interface RowSource {
        void add(int y, float weight, float[] sum);
    }

    private interface RowSink {
        void accept(int y, float[] row);
    }

    /** Returns a plane at another size. */
    public static Plane resize(Plane in, int width, int height) {
        Plane out = Plane.create(width, height);
        float[] row = new float[in.width()];
        RowSource source = (y, weight, sum) -> {
            System.arraycopy(in.data(), in.index(0, y), row, 0, row.length);
            addScaled(row, weight, sum);
        };
        RowSink sink = (y, result) -> System.arraycopy(result, 0, out.data(), y * width, width);
        run(new Axis(in.width(), width), new Axis(in.height(), height), 1, source, sink);
        return out;
    }

    /** Returns a mask at another size: the pixels that it covers at least half of. */
    public static Mask resize(Mask in, int width, int height) {
        Plane cover = Plane.create(width, height);
        RowSource source = (y, weight, sum) -> {
            for (int x = 0; x < sum.length; x++) {
                sum[x] += in.contains(x, y) ? weight : 0;
            }
        };
        RowSink sink = (y, result) -> System.arraycopy(result, 0, cover.data(), y * width, width);
        run(new Axis(in.width(), width), new Axis(in.height(), height), 1, source, sink);
        return Mask.of(width, height, (x, y) -> cover.get(x, y) >= 0.5f);
    }

    /** Returns an image at another size, as 8-bit RGB, or RGBA if it has alpha. */
    public static Image resize(Image in, int width, int height) {
        PixelFormat format = in.format().hasAlpha() ? PixelFormat.RGBA : PixelFormat.RGB;
        byte[] out = new byte[Layout.pixels(width, height) * format.samples()];
        Axis across = new Axis(in.width(), width);
        Axis down = new Axis(in.height(), height);
        PixelFormat summed;
        RowSource source;
        if (in.samples() instanceof byte[] bytes && !format.hasAlpha()) {
            summed = in.format();
            byte[] row = new byte[in.width() * summed.samples()];
            source = (y, weight, sum) -> {
                System.arraycopy(bytes, in.index(0, y), row, 0, row.length);
                addScaled(row, weight, sum);
            };
        } else {
            summed = PixelFormat.RGBA;
            source = (y, weight, sum) -> addPremultiplied(in, y, weight, sum);
        }
        int stride = width * format.samples();
        run(across, down, summed.samples(), source, (y, row) -> pack(row, summed, out, y * stride, format));
        return Image.of(out, width, height, format);
    }

    /** Arrays that share one index let the compiler vectorise. */
    private static void addScaled(float[] row, float weight, float[] sum) {
        for (int i = 0; i < sum.length; i++) {
            sum[i] += weight * row[i];
        }
    }

    private static void addScaled(byte[] row, float weight, float[] sum) {
        for (int i = 0; i < sum.length; i++) {
            sum[i] += weight * (row[i] & 0xff);
        }
    }

    private static void addPremultiplied(Image in, int y, float weight, float[] sum) {
        for (int x = 0; x < in.width(); x++) {
            float opacity = weight * in.alpha(x, y) / 255;
            sum[4 * x] += opacity * in.red(x, y);
            sum[4 * x + 1] += opacity * in.green(x, y);
            sum[4 * x + 2] += opacity * in.blue(x, y);
            sum[4 * x + 3] += opacity;
        }
    }

    private static void pack(float[] row, PixelFormat summed, byte[] out, int to, PixelFormat format) {
        for (int from = 0; from < row.length; from += summed.samples(), to += format.samples()) {
            float gain = 1;
            if (format.hasAlpha()) {
                float opacity = row[from + 3];
                out[to + 3] = toByte(255 * opacity);
                gain = opacity > 0 ? 1 / opacity : 0;
            }
            out[to] = toByte(gain * row[from + summed.red()]);
            out[to + 1] = toByte(gain * row[from + summed.green()]);
            out[to + 2] = toByte(gain * row[from + summed.blue()]);
        }
    }

    private static byte toByte(float value) {
        return (byte) Math.max(0, Math.min(255, (int) (value + 0.5f)));
    }

    private static void run(Axis across, Axis down, int samples, RowSource source, RowSink sink) {
        float[] sum = new float[across.from * samples];
        float[] row = new float[across.first.length * samples];
        for (int y = 0; y < down.first.length; y++) {
            Arrays.fill(sum, 0);
            for (int k = 0; k < down.taps; k++) {
                float weight = down.weights[y * down.taps + k];
                if (weight > 0) {
                    source.add(down.first[y] + k, weight, sum);
                }
            }
            across.apply(sum, samples, row);
            sink.accept(y, row);
        }
    }

    /** For each new position along one axis, the first old one that it draws on, and the weights from there. */
    private static final class Axis {
        final int from;
        final int taps;
        final int[] first;
        final float[] weights;

        Axis(int from, int to) {
            double ratio = (double) from / to;
            double span = Math.max(1, ratio);
            this.from = from;
            taps = Math.min(from, (int) Math.ceil(span) + (from % to == 0 ? 0 : 1));
            first = new int[to];
            weights = new float[to * taps];
            for (int i = 0; i < to; i++) {
                double start = Math.clamp((i + 0.5) * ratio - span / 2, 0, from - span);
                first[i] = Math.min((int) start, from - taps);
                for (int k = 0; k < taps; k++) {
                    double covered = Math.min(first[i] + k + 1, start + span) - Math.max(first[i] + k, start);
                    weights[i * taps + k] = (float) (Math.max(0, covered) / span);
                }
            }
        }

        void apply(float[] in, int samples, float[] out) {
            for (int i = 0; i < first.length; i++) {
                for (int s = 0; s < samples; s++) {
                    float sum = 0;
                    for (int k = 0, at = first[i] * samples + s; k < taps; k++, at += samples) {
                        sum += weights[i * taps + k] * in[at];
                    }
                    out[i * samples + s] = sum;
                }
            }
        }
    }
}
