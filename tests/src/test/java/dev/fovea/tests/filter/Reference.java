package dev.fovea.tests.filter;

import dev.fovea.filter.Field;
import dev.fovea.image.Plane;
import java.util.Random;

/** Convolution with the sampled Gaussian to 8σ, in double precision and with replicated borders. */
final class Reference {
    private Reference() {}

    static double[] filter(Plane in, Field field, double sigma) {
        return switch (field) {
            case SMOOTH -> separable(in, sigma, 0, 0);
            case DX -> separable(in, sigma, 1, 0);
            case DY -> separable(in, sigma, 0, 1);
            case DXX -> separable(in, sigma, 2, 0);
            case DXY -> separable(in, sigma, 1, 1);
            case DYY -> separable(in, sigma, 0, 2);
            case MAG, LAP -> {
                double[] x = separable(in, sigma, field.order(), 0);
                double[] y = separable(in, sigma, 0, field.order());
                for (int i = 0; i < x.length; i++) {
                    x[i] = field == Field.MAG ? Math.hypot(x[i], y[i]) : x[i] + y[i];
                }
                yield x;
            }
        };
    }

    static double[] kernel(double sigma, int order) {
        int radius = (int) Math.ceil(8 * sigma);
        double[] g = new double[2 * radius + 1];
        double sum = 0;
        double second = 0;
        double fourth = 0;
        for (int x = -radius; x <= radius; x++) {
            g[x + radius] = Math.exp(-x * x / (2 * sigma * sigma));
            sum += g[x + radius];
            second += g[x + radius] * x * x;
            fourth += g[x + radius] * Math.pow(x, 4);
        }
        double v = second / sum;
        for (int x = -radius; x <= radius; x++) {
            g[x + radius] *= (order == 0 ? 1 : order == 1 ? -x / v : 2 * (x * x - v) / (fourth / sum - v * v)) / sum;
        }
        return g;
    }

    private static double[] separable(Plane in, double sigma, int orderX, int orderY) {
        double[] across = convolveAndTranspose(values(in), in.width(), in.height(), kernel(sigma, orderX));
        return convolveAndTranspose(across, in.height(), in.width(), kernel(sigma, orderY));
    }

    private static double[] convolveAndTranspose(double[] in, int width, int height, double[] kernel) {
        double[] out = new double[in.length];
        double[] padded = new double[width + kernel.length - 1];
        for (int y = 0; y < height; y++) {
            for (int i = 0; i < padded.length; i++) {
                padded[i] = in[y * width + Math.clamp(i - kernel.length / 2, 0, width - 1)];
            }
            for (int x = 0; x < width; x++) {
                double sum = 0;
                for (int k = 0; k < kernel.length; k++) {
                    sum += kernel[kernel.length - 1 - k] * padded[x + k];
                }
                out[x * height + y] = sum;
            }
        }
        return out;
    }

    static double[] values(Plane plane) {
        float[] floats = plane.toArray();
        double[] values = new double[floats.length];
        java.util.Arrays.setAll(values, i -> floats[i]);
        return values;
    }

    /** Returns the largest difference as a share of the expected peak, or of {@code floor} if that is larger. */
    static double error(Plane actual, double[] expected, double floor) {
        double[] values = values(actual);
        double worst = 0;
        double peak = floor;
        for (int i = 0; i < expected.length; i++) {
            worst = Math.max(worst, Math.abs(values[i] - expected[i]));
            peak = Math.max(peak, Math.abs(expected[i]));
        }
        return worst / peak;
    }

    static double tolerance(Field field, double sigma) {
        return field.order() == 0 ? 0.005 : (sigma > 10 ? 0.0125 : 0.01) * field.order();
    }

    /** Returns overlapping grey rectangles under some noise, as a view into a larger array of NaNs. */
    static Plane picture(int width, int height, long seed) {
        Random random = new Random(seed);
        Plane plane = surrounded(width, height);
        for (int i = 0; i < 12; i++) {
            int left = i == 0 ? 0 : random.nextInt(width);
            int top = i == 0 ? 0 : random.nextInt(height);
            int right = i == 0 ? width : left + 1 + random.nextInt(width - left);
            int bottom = i == 0 ? height : top + 1 + random.nextInt(height - top);
            float grey = random.nextFloat(20, 235);
            for (int y = top; y < bottom; y++) {
                for (int x = left; x < right; x++) {
                    plane.set(x, y, grey + random.nextFloat(-10, 10));
                }
            }
        }
        return plane;
    }

    static Plane surrounded(int width, int height) {
        float[] data = new float[(width + 3) * (height + 2)];
        java.util.Arrays.fill(data, Float.NaN);
        return Plane.wrap(data, width + 4, width + 3, width, height);
    }
}
