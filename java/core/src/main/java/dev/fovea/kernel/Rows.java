package dev.fovea.kernel;

import dev.fovea.image.Plane;

/** Where rows of floats lie in an array. It is mutable so that a filter can aim it anew without allocating. */
public final class Rows {
    private static final float[] NONE = {};

    private float[] data = NONE;
    private int offset;
    private int stride;

    /** Aims at rows that start at {@code offset}, {@code stride} apart. The stride may be negative. */
    public Rows at(float[] data, int offset, int stride) {
        this.data = data;
        this.offset = offset;
        this.stride = stride;
        return this;
    }

    /** Aims at a plane's rows from a pixel on. */
    public Rows at(Plane plane, int x, int y) {
        return at(plane.data(), plane.index(x, y), plane.stride());
    }

    /** Lets go of the array, so that pooled scratch space does not keep a caller's image alive. */
    public void release() {
        data = NONE;
    }

    public float[] data() {
        return data;
    }

    public int offset() {
        return offset;
    }

    public int stride() {
        return stride;
    }
}
