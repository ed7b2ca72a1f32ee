package dev.fovea.histogram;

import dev.fovea.Backend;
import dev.fovea.kernel.Backends;
import dev.fovea.kernel.HistogramKernels;
import dev.fovea.kernel.Resident;

/** A histogram that stores every cell's share of the samples, which suits few dimensions. Immutable. */
public final class DenseHistogram {
    /** The most cells that a dense histogram may have. */
    public static final int MAX_CELLS = 1 << 28;

    private final Resident<float[]> shares;

    private DenseHistogram(float[] shares) {
        this.shares = new Resident<>(shares);
    }

    /** Returns a histogram of some counts or weights, scaled to sum to 1 unless all are zero. */
    public static DenseHistogram of(float[] counts) {
        if (counts.length < 1 || counts.length > MAX_CELLS) {
            throw new IllegalArgumentException("a dense histogram cannot have " + counts.length + " cells");
        }
        double total = 0;
        for (float count : counts) {
            if (count < 0 || !Float.isFinite(count)) {
                throw new IllegalArgumentException("a count must be finite and not negative, not " + count);
            }
            total += count;
        }
        float[] shares = new float[counts.length];
        for (int i = 0; i < shares.length; i++) {
            shares[i] = counts[i] == 0 ? 0 : (float) (counts[i] / total);
        }
        return new DenseHistogram(shares);
    }

    /** Returns the number of cells. */
    public int size() {
        return shares.array().length;
    }

    /** Returns the share of the samples that fell into a cell. */
    public float share(int cell) {
        return shares.array()[cell];
    }

    /** Compares this histogram, as the query, with a model of the same size, on the fastest back end. */
    public double compare(DenseHistogram model, Measure measure) {
        return compare(model, measure, Backend.fastest());
    }

    /** Compares this histogram, as the query, with a model of the same size. */
    public double compare(DenseHistogram model, Measure measure, Backend backend) {
        if (size() != model.size()) {
            throw new IllegalArgumentException("cannot compare " + size() + " cells with " + model.size());
        }
        HistogramKernels kernels = Backends.kernels(backend).histogram();
        return switch (measure) {
            case INTERSECTION -> kernels.intersection(shares, model.shares);
            case CHI2 -> kernels.chiSquare(shares, model.shares, 1, HistogramKernels.TINY);
            case CHI2_MODEL -> kernels.chiSquare(shares, model.shares, 0, (float) Measure.DEFAULT_PRIOR);
            case KL -> divergence(model);
        };
    }

    private double divergence(DenseHistogram model) {
        double sum = 0;
        for (int cell = 0; cell < size(); cell++) {
            sum += Measure.KL.term(share(cell), model.share(cell));
        }
        return sum;
    }
}
