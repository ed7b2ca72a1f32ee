package dev.fovea.filter;

import static dev.fovea.kernel.FilterKernels.BAND;

import dev.fovea.image.Plane;
import dev.fovea.kernel.FilterKernels;
import dev.fovea.kernel.Rows;
import java.util.Arrays;

/** Convolves with a few samples of the Gaussian, which at small σ is both quicker and closer than the recursion. */
final class SampledGaussian implements Separable {
    /** By order, the σs at which the kernel is cut off. Higher orders have heavier tails. */
    private static final double[] CUTOFF = {3, 3.5, 4};

    private final int[] verticalOrders;
    private final float[][] taps = new float[3][];

    SampledGaussian(double sigma, double unit, int[] verticalOrders) {
        this.verticalOrders = verticalOrders;
        Arrays.setAll(taps, order -> taps(sigma, order, Math.pow(unit, order)));
    }

    /** Returns half a kernel, scaled so that it is exact on polynomials of its order. */
    private static float[] taps(double sigma, int order, double factor) {
        double[] gauss = new double[(int) Math.ceil(CUTOFF[order] * sigma) + 1];
        double[] moment = new double[5];
        for (int n = 0; n < gauss.length; n++) {
            gauss[n] = Math.exp(-n * n / (2 * sigma * sigma));
            for (int power = 0; power < moment.length; power += 2) {
                moment[power] += (n == 0 ? 1 : 2) * gauss[n] * Math.pow(n, power);
            }
        }
        double variance = moment[2] / moment[0];
        float[] taps = new float[gauss.length];
        for (int n = 0; n < taps.length; n++) {
            double shape = switch (order) {
                case 0 -> 1 / moment[0];
                case 1 -> n / moment[2];
                default -> 2 * (n * n - variance) / (moment[4] - variance * moment[2]);
            };
            taps[n] = (float) (factor * shape * gauss[n]);
        }
        return taps;
    }

    @Override
    public int reach() {
        return taps[2].length - 1;
    }

    @Override
    public void begin(FilterKernels kernels, Plane in, Grid grid, int first, int end, Workspace space) {}

    @Override
    public void down(FilterKernels kernels, Plane in, Grid grid, int first, int rows, Workspace space) {
        int radius = taps[verticalOrders[verticalOrders.length - 1]].length - 1;
        int step = grid.step();
        for (int done = 0, count; done < rows; done += count) {
            int top = grid.y() + (first + done) * step;
            int reach;
            if (top >= radius && top + radius < in.height()) {
                count = Math.min(rows - done, (in.height() - 1 - radius - top) / step + 1);
                reach = in.stride();
                space.a.at(in.data(), in.index(space.left, top), count > 1 ? step * reach : reach);
            } else {
                // Near a border, filter a copy of the rows with the edge repeated.
                count = Math.min(rows - done, top < radius ? Math.ceilDiv(radius - top, step) : BAND);
                reach = space.width;
                int copied = (count - 1) * step + 2 * radius + 1;
                float[] copy = space.scratch(copied * reach);
                for (int i = 0; i < copied; i++) {
                    int row = Math.clamp(top - radius + i, 0, in.height() - 1);
                    System.arraycopy(in.data(), in.index(space.left, row), copy, i * reach, reach);
                }
                space.a.at(copy, radius * reach, count > 1 ? step * reach : reach);
            }
            for (int band = 0; band < verticalOrders.length; band++) {
                int order = verticalOrders[band];
                kernels.convolve(
                        space.a,
                        reach,
                        taps[order],
                        order == 1,
                        space.band(space.out, band, 0, done),
                        space.width,
                        count);
            }
        }
        for (int band = 0; band < verticalOrders.length; band++) {
            repeatEdges(space.band(space.a, band, 0, 0), space.width, rows);
        }
    }

    private void repeatEdges(Rows band, int width, int rows) {
        float[] data = band.data();
        for (int y = 0, at = band.offset(); y < rows; y++, at += band.stride()) {
            Arrays.fill(data, at - reach(), at, data[at]);
            Arrays.fill(data, at + width, at + width + reach(), data[at + width - 1]);
        }
    }

    @Override
    public void across(FilterKernels kernels, int band, int order, Grid grid, Rows out, Workspace space) {
        Rows in = space.band(space.a, band, grid.x() - space.left, 0);
        if (grid.step() == 1) {
            kernels.convolve(in, 1, taps[order], order == 1, out, grid.columns(), BAND);
            return;
        }
        int span = (grid.columns() - 1) * grid.step() + 1;
        float[] dense = space.scratch(BAND * span);
        kernels.convolve(in, 1, taps[order], order == 1, space.b.at(dense, 0, span), span, BAND);
        float[] target = out.data();
        for (int y = 0; y < BAND; y++) {
            int to = out.offset() + y * out.stride();
            for (int x = 0, from = y * span; x < grid.columns(); x++, from += grid.step()) {
                target[to + x] = dense[from];
            }
        }
    }
}
