package dev.fovea.histogram.internal;

import dev.fovea.filter.Field;
import dev.fovea.filter.FilterBank;
import dev.fovea.filter.Grid;
import dev.fovea.filter.ReceptiveField;
import dev.fovea.image.Box;
import dev.fovea.image.Plane;
import dev.fovea.work.Engine;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** The scale-normalised fields of one channel, computed directly or in a cascade. */
final class Filters {
    private final List<ReceptiveField> fields;
    private final FilterBank direct;
    private final double finest;
    private final boolean layered;
    private final Lazy<Cascade> cascade = new Lazy<>(Cascade::new);

    /** Lends planes to write into. */
    @FunctionalInterface
    interface Scratch {
        Plane borrow(int width, int height);
    }

    Filters(List<ReceptiveField> fields, double energyFloor) {
        this.fields = fields;
        FilterBank bank = FilterBank.of(fields).scaleNormalized();
        direct = energyFloor > 0 ? bank.energyNormalized(energyFloor) : bank;
        finest = fields.stream().mapToDouble(ReceptiveField::sigma).min().orElseThrow();
        layered = energyFloor == 0
                && fields.stream().anyMatch(field -> field.sigma() > finest)
                && fields.stream().allMatch(field -> field.sigma() == finest || field.sigma() >= 2 * finest);
    }

    List<Plane> apply(Plane in, Grid grid, Scratch scratch, Engine engine) {
        return apply(direct, in, grid, scratch, engine);
    }

    private static List<Plane> apply(FilterBank bank, Plane in, Grid grid, Scratch scratch, Engine engine) {
        List<Plane> out = new ArrayList<>();
        for (int i = 0; i < bank.fields().size(); i++) {
            out.add(scratch.borrow(grid.columns(), grid.rows()));
        }
        bank.withBackend(engine.backend()).withThreads(engine.threads()).apply(in, grid, out);
        return out;
    }

    /** Returns whether there is a cascade for samples this far apart: at twice the finest σ, as the paper has them. */
    boolean cascades(int step) {
        return layered && step == 2 * finest;
    }

    /**
     * Filters the pixels at the finest σ only, and gets the coarser fields from the samples of that blur, since
     * variances add. What the samples alias is at most a few hundredths of the finest detail's amplitude.
     */
    List<Plane> cascade(Plane in, Grid grid, Scratch scratch, Engine engine) {
        return cascade.get().apply(in, grid, scratch, engine);
    }

    private final class Cascade {
        private final List<ReceptiveField> coarse =
                fields.stream().filter(field -> field.sigma() > finest).toList();
        private final ReceptiveField blur = new ReceptiveField(Field.SMOOTH, finest);
        private final FilterBank onPixels = FilterBank.of(Stream.concat(
                                Stream.of(blur), fields.stream().filter(field -> field.sigma() == finest))
                        .distinct()
                        .toList())
                .scaleNormalized();
        private final FilterBank onSamples = FilterBank.of(coarse.stream()
                .map(field -> new ReceptiveField(
                        field.field(), Math.sqrt(field.sigma() * field.sigma() - finest * finest) / (2 * finest)))
                .toList());

        List<Plane> apply(Plane in, Grid grid, Scratch scratch, Engine engine) {
            int step = grid.step();
            int left = grid.x() % step;
            int top = grid.y() % step;
            Grid all = new Grid(
                    left, top, step, Math.ceilDiv(in.width() - left, step), Math.ceilDiv(in.height() - top, step));
            Box wanted = new Box(grid.x() / step, grid.y() / step, grid.columns(), grid.rows());
            List<Plane> fine = Filters.apply(onPixels, in, all, scratch, engine);
            List<Plane> rest = Filters.apply(onSamples, fine.getFirst(), Grid.over(wanted, 1), scratch, engine);
            List<Plane> out = new ArrayList<>();
            for (ReceptiveField field : fields) {
                out.add(
                        field.sigma() == finest
                                ? fine.get(onPixels.fields().indexOf(field)).region(wanted)
                                : scaled(rest.get(coarse.indexOf(field)), (float) Math.pow(
                                        field.sigma() / step, field.field().order())));
            }
            return out;
        }

        private static Plane scaled(Plane plane, float factor) {
            float[] values = plane.data();
            for (int i = 0, count = plane.width() * plane.height(); i < count; i++) {
                values[i] *= factor;
            }
            return plane;
        }
    }
}
