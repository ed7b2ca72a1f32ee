package dev.fovea.filter;

import static dev.fovea.kernel.FilterKernels.BAND;

import dev.fovea.Backend;
import dev.fovea.image.Box;
import dev.fovea.image.Image;
import dev.fovea.image.Plane;
import dev.fovea.kernel.FilterKernels;
import dev.fovea.work.Engine;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Computes Gaussian derivatives at several scales in one call, at a cost that does not grow with σ.
 *
 * <pre>{@code
 * FilterBank bank = FilterBank.of(List.of(Field.DX, Field.DY), 2, 4, 8);
 * List<Plane> responses = bank.apply(image);
 * }</pre>
 *
 * <p>Borders are replicated. A bank is immutable and safe to share, and its results do not depend on the number of
 * threads. A sample that is not finite makes the responses that depend on it NaN or infinite; with a σ above 1.5, those
 * may be far away.
 */
public final class FilterBank {
    /** The fewest rows of pixels in a strip. Strips are filtered independently, each by one thread. */
    private static final int STRIP = 256;

    private final List<ReceptiveField> fields;
    private final boolean scaleNormalized;
    private final @Nullable Energy energy;
    private final Engine engine;
    private final Scale[] scales;
    private final int stripHeight;

    private FilterBank(
            List<ReceptiveField> fields,
            boolean scaleNormalized,
            @Nullable Energy energy,
            Engine engine,
            Scale[] scales) {
        this.fields = fields;
        this.scaleNormalized = scaleNormalized;
        this.energy = energy;
        this.engine = engine;
        this.scales = scales;
        // A strip also reads its reach above and below, which must stay a small share of its work.
        this.stripHeight = Math.max(
                STRIP, 3 * Arrays.stream(scales).mapToInt(Scale::reach).max().orElseThrow());
    }

    /** Returns a bank whose responses come in the order of its fields. */
    public static FilterBank of(List<ReceptiveField> fields) {
        if (fields.isEmpty()) {
            throw new IllegalArgumentException("a filter bank needs at least one field and one sigma");
        }
        return new FilterBank(List.copyOf(fields), false, null, Engine.standard(), scales(fields, false));
    }

    /** Returns a bank of every field at the first σ, then every field at the second, and so on. */
    public static FilterBank of(List<Field> fields, double... sigmas) {
        return of(Arrays.stream(sigmas)
                .boxed()
                .flatMap(sigma -> fields.stream().map(field -> new ReceptiveField(field, sigma)))
                .toList());
    }

    /** Returns a bank of one field at each σ. */
    public static FilterBank of(Field field, double... sigmas) {
        return of(List.of(field), sigmas);
    }

    private static Scale[] scales(List<ReceptiveField> fields, boolean normalized) {
        return fields.stream()
                .map(ReceptiveField::sigma)
                .distinct()
                .map(sigma -> new Scale(fields, sigma, normalized))
                .toArray(Scale[]::new);
    }

    /** Multiplies each response by σ to the power of its order, which makes scales comparable. */
    public FilterBank scaleNormalized() {
        return new FilterBank(fields, true, energy, engine, scales(fields, true));
    }

    /**
     * Divides each response by √(G∗I² + floor²) at its σ, so that it hardly changes with the strength of the light.
     *
     * @param floor in grey levels, above 0; it keeps noise in dark places from being magnified
     */
    public FilterBank energyNormalized(double floor) {
        return new FilterBank(fields, scaleNormalized, new Energy(fields, floor), engine, scales);
    }

    /**
     * Chooses the back end.
     *
     * @throws UnsupportedOperationException if it cannot run here
     */
    public FilterBank withBackend(Backend backend) {
        return new FilterBank(fields, scaleNormalized, energy, engine.withBackend(backend), scales);
    }

    /** Lets a call on a large picture use this many threads, the caller's among them. The default is 1. */
    public FilterBank withThreads(int threads) {
        return new FilterBank(fields, scaleNormalized, energy, engine.withThreads(threads), scales);
    }

    /** Returns the fields, in the order of the responses. */
    public List<ReceptiveField> fields() {
        return fields;
    }

    /** Returns a plane for each field, to reuse as the output for pictures or grids of this size. */
    public List<Plane> newOutputs(int width, int height) {
        return fields.stream().map(field -> Plane.create(width, height)).toList();
    }

    /** Filters an image's luma. {@link Channel} reads the other channels. */
    public List<Plane> apply(Image image) {
        List<Plane> out = newOutputs(image.width(), image.height());
        apply(image, out);
        return out;
    }

    /** Filters an image's luma into planes of its size. On one thread, this allocates nothing. */
    public void apply(Image image, List<Plane> out) {
        Temporaries luma = Temporaries.take();
        Plane plane = luma.plane(0, image.width(), image.height());
        Channel.LUMA.read(image, plane, engine.backend());
        apply(plane, out);
        luma.release();
    }

    /** Filters every pixel. */
    public List<Plane> apply(Plane in) {
        return apply(in, Grid.over(new Box(0, 0, in.width(), in.height()), 1));
    }

    /** Filters every pixel into planes of the input's size. On one thread, this allocates nothing. */
    public void apply(Plane in, List<Plane> out) {
        Temporaries temporaries = Temporaries.take();
        apply(in, temporaries.grid(0, in), out);
        temporaries.release();
    }

    /** Gives the responses only at a grid's samples, which is much quicker. The filters still see every pixel. */
    public List<Plane> apply(Plane in, Grid grid) {
        checkInside(grid, in);
        List<Plane> out = newOutputs(grid.columns(), grid.rows());
        apply(in, grid, out);
        return out;
    }

    /**
     * Filters into planes of a grid's size. On one thread this allocates nothing, unless an output overlaps the input,
     * which is then copied first.
     */
    public void apply(Plane in, Grid grid, List<Plane> out) {
        checkInside(grid, in);
        if (out.size() != fields.size()) {
            throw new IllegalArgumentException(
                    "the bank has " + fields.size() + " fields, but " + out.size() + " outputs were given");
        }
        Plane source = in;
        for (int i = 0; i < out.size(); i++) {
            Planes.requireSize(out.get(i), grid.columns(), grid.rows());
            if (Planes.mayOverlap(out.get(i), source)) {
                source = Plane.wrap(in.toArray(), in.width(), in.height());
            }
        }
        run(source, grid, out, engine);
        if (energy != null) {
            energy.divide(source, grid, out, engine);
        }
    }

    void run(Plane in, Grid grid, List<Plane> out, Engine engine) {
        int bands = Math.ceilDiv(grid.rows(), BAND);
        int strips = Math.clamp((long) grid.rows() * grid.step() / stripHeight, 1, bands);
        if (engine.threads() > 1) {
            engine.forEach(
                    strips * scales.length,
                    task -> run(in, grid, out, engine.kernels().filter(), task, strips));
            return;
        }
        for (int task = 0; task < strips * scales.length; task++) {
            Engine.checkInterrupt();
            run(in, grid, out, engine.kernels().filter(), task, strips);
        }
    }

    private void run(Plane in, Grid grid, List<Plane> out, FilterKernels kernels, int task, int strips) {
        long bands = Math.ceilDiv(grid.rows(), BAND);
        int strip = task / scales.length;
        int first = (int) (bands * strip / strips) * BAND;
        int end = Math.min(grid.rows(), (int) (bands * (strip + 1) / strips) * BAND);
        Workspace space = Workspace.take();
        scales[task % scales.length].apply(kernels, in, grid, first, end, out, space);
        space.release();
    }

    private static void checkInside(Grid grid, Plane in) {
        if (grid.x() + (grid.columns() - 1L) * grid.step() >= in.width()
                || grid.y() + (grid.rows() - 1L) * grid.step() >= in.height()) {
            throw new IllegalArgumentException(grid + " reaches beyond " + in.width() + "×" + in.height());
        }
    }
}
