package dev.fovea.histogram;

import dev.fovea.Backend;
import dev.fovea.filter.Grid;
import dev.fovea.histogram.internal.Quantizer;
import dev.fovea.histogram.internal.Sampler;
import dev.fovea.image.Image;
import dev.fovea.image.Mask;
import dev.fovea.image.Plane;
import dev.fovea.work.Engine;
import java.util.List;

/**
 * The axes of a multidimensional histogram, and the means to count an image into one. Immutable, and safe to share
 * between threads; build one and keep it.
 *
 * <p>A cell's number has each axis's bin as a digit, the first axis's being the most significant.
 */
public final class Descriptor {
    private final List<Axis> axes;
    private final double energyFloor;
    private final Engine engine;
    private final Quantizer quantizer;
    private final Sampler sampler;

    private Descriptor(List<Axis> axes, double energyFloor, Engine engine) {
        this.axes = List.copyOf(axes);
        this.energyFloor = energyFloor;
        this.engine = engine;
        this.quantizer = new Quantizer(this.axes);
        this.sampler = new Sampler(List.of(new Sampler.Table(this.axes, energyFloor)), 1, false);
    }

    /** Returns a descriptor with at least one axis, and fewer than 2⁶³ cells. */
    public static Descriptor of(List<Axis> axes) {
        return new Descriptor(axes, 0, Engine.standard());
    }

    /** Divides each response by √(G∗I² + floor²), which discounts the strength of the light. */
    public Descriptor energyNormalized(double floor) {
        if (floor <= 0 || !Double.isFinite(floor)) {
            throw new IllegalArgumentException("the energy floor must be positive, not " + floor);
        }
        return new Descriptor(axes, floor, engine);
    }

    /** Returns this descriptor on another back end. A model that it is given to runs on its own back end. */
    public Descriptor withBackend(Backend backend) {
        return new Descriptor(axes, energyFloor, engine.withBackend(backend));
    }

    /** Returns the axes. */
    public List<Axis> axes() {
        return axes;
    }

    /** Returns the floor of the energy normalisation, or 0 if there is none. */
    public double energyFloor() {
        return energyFloor;
    }

    /** Returns the number of cells: the product of the axes' bins. */
    public long cells() {
        return quantizer.cells();
    }

    /** Counts every pixel of an image. */
    public Histogram describe(Image image) {
        return describe(image, Grid.over(image.bounds(), 1));
    }

    /** Counts the samples of a grid. The filters see the whole image. */
    public Histogram describe(Image image, Grid grid) {
        return sampler.histograms(image, grid, null, engine).getFirst();
    }

    /** Counts the pixels of a mask that has the image's size. The filters see the whole image. */
    public Histogram describe(Image image, Mask mask) {
        if (mask.width() != image.width() || mask.height() != image.height()) {
            throw new IllegalArgumentException("the mask must have the image's size");
        }
        return sampler.histograms(image, Grid.over(image.bounds(), 1), mask, engine)
                .getFirst();
    }

    /** Counts responses that are already computed: one plane for each axis, all of one size. */
    public Histogram count(List<Plane> responses) {
        if (responses.size() != axes.size()) {
            throw new IllegalArgumentException(axes.size() + " axes cannot count " + responses.size() + " planes");
        }
        Plane first = responses.getFirst();
        if (responses.stream().anyMatch(plane -> plane.width() != first.width() || plane.height() != first.height())) {
            throw new IllegalArgumentException("the planes must all have one size");
        }
        return quantizer.count(responses, Quantizer.EVERY, engine.kernels().histogram());
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Descriptor that && axes.equals(that.axes) && energyFloor == that.energyFloor;
    }

    @Override
    public int hashCode() {
        return 31 * axes.hashCode() + Double.hashCode(energyFloor);
    }

    @Override
    public String toString() {
        return axes + (energyFloor > 0 ? ", energy floor " + energyFloor : "");
    }
}
