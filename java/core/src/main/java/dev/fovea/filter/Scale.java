package dev.fovea.filter;

import static dev.fovea.kernel.FilterKernels.BAND;

import dev.fovea.image.Plane;
import dev.fovea.kernel.FilterKernels;
import dev.fovea.kernel.FilterKernels.Combination;
import dev.fovea.kernel.Rows;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** The fields of a bank that have one σ, and so share their work. */
final class Scale {
    /** Up to this σ a short convolution is used. */
    private static final double LARGEST_SAMPLED = 1.5;

    /** Two bands after the vertical ones hold results that cannot go straight to an output. */
    private static final int SPARE_BANDS = 2;

    private final Field[] fields;
    private final int[] outputs;
    private final int[] verticalOrders;
    private final Separable gaussian;

    Scale(List<ReceptiveField> bank, double sigma, boolean normalized) {
        outputs = IntStream.range(0, bank.size())
                .filter(i -> bank.get(i).sigma() == sigma)
                .toArray();
        fields = Arrays.stream(outputs).mapToObj(i -> bank.get(i).field()).toArray(Field[]::new);
        verticalOrders = Arrays.stream(fields)
                .flatMapToInt(field ->
                        isCombined(field) ? IntStream.of(0, field.order()) : IntStream.of(verticalOrder(field)))
                .distinct()
                .sorted()
                .toArray();
        double unit = normalized ? sigma : 1;
        gaussian = sigma <= LARGEST_SAMPLED
                ? new SampledGaussian(sigma, unit, verticalOrders)
                : new RecursiveGaussian(sigma, unit, verticalOrders);
    }

    private static boolean isCombined(Field field) {
        return field == Field.MAG || field == Field.LAP;
    }

    private static int verticalOrder(Field field) {
        return field == Field.DYY ? 2 : field == Field.DY || field == Field.DXY ? 1 : 0;
    }

    int reach() {
        return gaussian.reach();
    }

    /** Writes this scale's fields for the grid's rows from {@code first} up to {@code end}. */
    void apply(FilterKernels kernels, Plane in, Grid grid, int first, int end, List<Plane> out, Workspace space) {
        int left = Math.max(0, grid.x() - reach());
        int right = Math.min(in.width(), grid.x() + (grid.columns() - 1) * grid.step() + 1 + reach());
        space.layOut(left, right - left, verticalOrders.length + SPARE_BANDS);
        gaussian.begin(kernels, in, grid, first, end, space);
        for (int row = first; row < end; row += BAND) {
            int rows = Math.min(BAND, end - row);
            gaussian.down(kernels, in, grid, row, rows, space);
            for (int i = 0; i < fields.length; i++) {
                finish(kernels, fields[i], grid, out.get(outputs[i]), row, rows, space);
            }
        }
    }

    private void finish(FilterKernels kernels, Field field, Grid grid, Plane out, int row, int rows, Workspace space) {
        int spare = verticalOrders.length;
        int order = field.order();
        if (isCombined(field)) {
            across(kernels, 0, order, grid, space.band(space.out, spare, 0, 0), space);
            across(kernels, order, 0, grid, space.band(space.out, spare + 1, 0, 0), space);
            kernels.combine(
                    field == Field.MAG ? Combination.HYPOT : Combination.SUM,
                    1,
                    1,
                    space.band(space.a, spare, 0, 0),
                    space.out,
                    space.target.at(out, 0, row),
                    grid.columns(),
                    rows);
            return;
        }
        Rows target = rows == BAND ? space.target.at(out, 0, row) : space.band(space.target, spare, 0, 0);
        across(kernels, verticalOrder(field), order - verticalOrder(field), grid, target, space);
        for (int y = 0; rows < BAND && y < rows; y++) {
            System.arraycopy(
                    target.data(),
                    target.offset() + y * target.stride(),
                    out.data(),
                    out.index(0, row + y),
                    grid.columns());
        }
    }

    private void across(FilterKernels kernels, int vertical, int horizontal, Grid grid, Rows out, Workspace space) {
        gaussian.across(kernels, Arrays.binarySearch(verticalOrders, vertical), horizontal, grid, out, space);
    }
}
