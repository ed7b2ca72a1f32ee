package dev.fovea.histogram.internal;

import dev.fovea.filter.Channel;
import dev.fovea.filter.Field;
import dev.fovea.filter.Grid;
import dev.fovea.filter.ReceptiveField;
import dev.fovea.filter.Steering;
import dev.fovea.histogram.Axis;
import dev.fovea.histogram.Descriptor;
import dev.fovea.histogram.Histogram;
import dev.fovea.image.Box;
import dev.fovea.image.Image;
import dev.fovea.image.Mask;
import dev.fovea.image.Plane;
import dev.fovea.work.Engine;
import dev.fovea.work.Pool;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Filters an image for several tables at once, computing each receptive field once, and counts the responses. */
public final class Sampler {
    /** Pixels more than this many σ from a sample do not show in a float. */
    private static final int REACH = 12;

    /** Scratch space for larger images is not kept between calls. */
    private static final long MAX_POOLED_PIXELS = 4_000_000;

    private final List<Table> tables;
    private final List<Quantizer> quantizers;
    private final double sigmaFactor;
    private final List<Source> sources;
    private final List<List<ReceptiveField>> fields;
    private final List<Filters> filters;
    private final int margin;
    private final Pool<Responses> scratch = new Pool<>(Responses::new);

    /** What a {@link Descriptor} measures. */
    public record Table(List<Axis> axes, double energyFloor) {}

    /** What one bank of filters looks at. */
    private record Source(Channel channel, double energyFloor) {}

    /**
     * Prepares the filters.
     *
     * @param sigmaFactor multiplies every σ
     * @param steerable whether to compute the other derivatives that steering needs
     */
    public Sampler(List<Table> tables, double sigmaFactor, boolean steerable) {
        this.tables = tables;
        this.sigmaFactor = sigmaFactor;
        quantizers = tables.stream().map(table -> new Quantizer(table.axes())).toList();
        Map<Source, Set<ReceptiveField>> needed = new LinkedHashMap<>();
        double widest = 0;
        for (Table table : tables) {
            for (Axis axis : table.axes()) {
                double sigma = axis.field().sigma() * sigmaFactor;
                Set<ReceptiveField> ofSource = needed.computeIfAbsent(
                        new Source(axis.channel(), table.energyFloor()), source -> new LinkedHashSet<>());
                for (Field field : steerable
                        ? basis(axis.field().field())
                        : List.of(axis.field().field())) {
                    ofSource.add(new ReceptiveField(field, sigma));
                }
                widest = Math.max(widest, sigma);
            }
        }
        margin = (int) Math.ceil(REACH * widest);
        sources = List.copyOf(needed.keySet());
        fields = needed.values().stream().map(List::copyOf).toList();
        filters = IntStream.range(0, sources.size())
                .mapToObj(source ->
                        new Filters(fields.get(source), sources.get(source).energyFloor()))
                .toList();
    }

    static Sampler of(List<Descriptor> tables, double sigmaFactor, boolean steerable) {
        return new Sampler(
                tables.stream()
                        .map(table -> new Table(table.axes(), table.energyFloor()))
                        .toList(),
                sigmaFactor,
                steerable);
    }

    private static List<Field> basis(Field field) {
        return switch (field) {
            case DX, DY -> List.of(Field.DX, Field.DY);
            case DXX, DXY, DYY -> List.of(Field.DXX, Field.DXY, Field.DYY);
            case SMOOTH, MAG, LAP -> List.of(field);
        };
    }

    /** Returns each table's histogram of a grid's samples, or of those that lie in a mask. */
    public List<Histogram> histograms(Image image, Grid grid, @Nullable Mask mask, Engine engine) {
        return sample(image, grid, engine, responses -> responses.histograms(0, onGrid(mask, grid), engine));
    }

    /** Returns a mask's rule for the columns and rows of a grid; without a mask, every sample counts. */
    static Mask.Rule onGrid(@Nullable Mask mask, Grid grid) {
        return mask == null
                ? Quantizer.EVERY
                : (x, y) -> mask.contains(grid.x() + x * grid.step(), grid.y() + y * grid.step());
    }

    /** Lends the responses on a grid to a function, which must not keep them. */
    <T> T sample(Image image, Grid grid, Engine engine, Function<Responses, T> use) {
        return sample(image, grid, false, engine, use);
    }

    /** Lends the responses likewise, but takes the short cut of {@link Filters#cascade} where there is one. */
    <T> T skim(Image image, Grid grid, Engine engine, Function<Responses, T> use) {
        return sample(image, grid, true, engine, use);
    }

    private <T> T sample(Image image, Grid grid, boolean cascade, Engine engine, Function<Responses, T> use) {
        Box sampled = new Box(
                grid.x(), grid.y(), (grid.columns() - 1) * grid.step() + 1, (grid.rows() - 1) * grid.step() + 1);
        if (!image.bounds().contains(sampled)) {
            throw new IllegalArgumentException(
                    "the grid " + grid + " is not inside " + image.width() + "×" + image.height());
        }
        Box seen = sampled.grown(margin).intersection(image.bounds());
        Responses responses = scratch.take();
        responses.compute(
                image.region(seen),
                new Grid(grid.x() - seen.x(), grid.y() - seen.y(), grid.step(), grid.columns(), grid.rows()),
                cascade,
                engine);
        T result = use.apply(responses);
        if (seen.area() <= MAX_POOLED_PIXELS) {
            scratch.give(responses);
        }
        return result;
    }

    /** The responses of every field to one image. */
    final class Responses {
        private final List<float[]> buffers = new ArrayList<>();
        private final List<List<Plane>> planes = new ArrayList<>();
        private int buffersInUse;

        private Plane borrow(int width, int height) {
            if (buffersInUse == buffers.size()) {
                buffers.add(new float[0]);
            }
            if (buffers.get(buffersInUse).length < width * height) {
                buffers.set(buffersInUse, new float[width * height]);
            }
            return Plane.wrap(buffers.get(buffersInUse++), width, height);
        }

        private void compute(Image image, Grid grid, boolean cascade, Engine engine) {
            buffersInUse = 0;
            planes.clear();
            Plane input = borrow(image.width(), image.height());
            for (int source = 0; source < sources.size(); source++) {
                sources.get(source).channel().read(image, input, engine.backend());
                Filters ofSource = filters.get(source);
                planes.add(
                        cascade && ofSource.cascades(grid.step())
                                ? ofSource.cascade(input, grid, this::borrow, engine)
                                : ofSource.apply(input, grid, this::borrow, engine));
            }
        }

        Quantizer quantizer(int table) {
            return quantizers.get(table);
        }

        /** Returns each table's histogram, as it would be were the image turned counter-clockwise. */
        List<Histogram> histograms(double degrees, Mask.Rule accepted, Engine engine) {
            List<Histogram> histograms = new ArrayList<>();
            int kept = buffersInUse;
            for (int table = 0; table < tables.size(); table++) {
                histograms.add(quantizer(table)
                        .count(axes(table, degrees), accepted, engine.kernels().histogram()));
                buffersInUse = kept;
            }
            return histograms;
        }

        /** Returns the responses on each of a table's axes. */
        List<Plane> axes(int table, double degrees) {
            List<Plane> axes = new ArrayList<>();
            for (Axis axis : tables.get(table).axes()) {
                int source = sources.indexOf(
                        new Source(axis.channel(), tables.get(table).energyFloor()));
                double sigma = axis.field().sigma() * sigmaFactor;
                Function<Field, Plane> plane =
                        field -> planes.get(source).get(fields.get(source).indexOf(new ReceptiveField(field, sigma)));
                Field field = axis.field().field();
                axes.add(degrees == 0 ? plane.apply(field) : turned(field, degrees, plane));
            }
            return axes;
        }

        /** The x axis of an image that is turned by θ is the direction −θ of the original, and its y axis −θ − 90°. */
        private Plane turned(Field field, double degrees, Function<Field, Plane> plane) {
            return switch (field) {
                case SMOOTH, MAG, LAP -> plane.apply(field);
                case DX -> first(plane, -degrees);
                case DY -> first(plane, -degrees - 90);
                case DXX -> second(plane, -degrees);
                case DYY -> second(plane, -degrees - 90);
                case DXY -> halfDifference(second(plane, -degrees - 45), second(plane, -degrees + 45));
            };
        }

        private Plane first(Function<Field, Plane> plane, double degrees) {
            Plane dx = plane.apply(Field.DX);
            Plane out = borrow(dx.width(), dx.height());
            Steering.first(dx, plane.apply(Field.DY), degrees, out);
            return out;
        }

        private Plane second(Function<Field, Plane> plane, double degrees) {
            Plane dxx = plane.apply(Field.DXX);
            Plane out = borrow(dxx.width(), dxx.height());
            Steering.second(dxx, plane.apply(Field.DXY), plane.apply(Field.DYY), degrees, out);
            return out;
        }

        private static Plane halfDifference(Plane a, Plane b) {
            for (int i = 0; i < a.width() * a.height(); i++) {
                a.data()[i] = (a.data()[i] - b.data()[i]) / 2;
            }
            return a;
        }
    }
}
