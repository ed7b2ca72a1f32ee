package dev.fovea.filter;

import static dev.fovea.kernel.FilterKernels.BAND;

import dev.fovea.kernel.Rows;
import dev.fovea.work.Pool;

/** The scratch space of one thread's share of a filter call. It is pooled, so that filtering allocates nothing. */
final class Workspace {
    private static final Pool<Workspace> POOL = new Pool<>(Workspace::new);

    /** A workspace that a huge picture grew past this many floats is not kept. */
    private static final int KEPT_FLOATS = 4 << 20;

    /** Room on each side of a band's rows for the repeated edges of a short kernel. */
    private static final int MARGIN = 16;

    /** Starts the rows on a cache line whenever the array itself, with its 16-byte header, starts on one. */
    private static final int ALIGNMENT = 12;

    final Rows a = new Rows();
    final Rows b = new Rows();
    final Rows out = new Rows();
    final Rows target = new Rows();

    /** The first of the picture's columns that matter to the grid, and their number. */
    int left;

    int width;

    /** The number of runs of rows that the recursion has finished. */
    int run;

    private int stride;
    private float[] bands = {};
    private float[] states = {};
    private float[] scratch = {};

    static Workspace take() {
        return POOL.take();
    }

    void release() {
        a.release();
        b.release();
        out.release();
        target.release();
        if ((long) bands.length + states.length + scratch.length <= KEPT_FLOATS) {
            POOL.give(this);
        }
    }

    /** Makes room for some bands over a range of the picture's columns. */
    void layOut(int left, int width, int count) {
        this.left = left;
        this.width = width;
        // An odd number of cache lines, so that a column's rows do not compete for one set of the cache.
        stride = (Math.ceilDiv(width + 2 * MARGIN, 16) | 1) * 16;
        bands = atLeast(bands, Math.multiplyExact(count, bandSize()) + MARGIN);
    }

    int bandSize() {
        return BAND * stride;
    }

    /** Aims some rows at a position in a band. */
    Rows band(Rows rows, int band, int x, int y) {
        return rows.at(bands, band * bandSize() + y * stride + MARGIN + ALIGNMENT + x, stride);
    }

    float[] states(int length) {
        states = atLeast(states, length);
        return states;
    }

    float[] scratch(int length) {
        scratch = atLeast(scratch, length);
        return scratch;
    }

    private static float[] atLeast(float[] array, int length) {
        return array.length >= length ? array : new float[length];
    }
}
