package dev.fovea.filter;

import dev.fovea.image.Plane;
import dev.fovea.kernel.FilterKernels;
import dev.fovea.kernel.Rows;

/**
 * A way to apply the Gaussian and its derivatives at one σ: first down the columns, a band of the grid's rows at a
 * time, then across that band while it is in the cache.
 */
interface Separable {
    /** Returns how many pixels away a sample still matters. */
    int reach();

    /** Prepares for the bands of the grid's rows from {@code first} up to {@code end}, which then come in order. */
    void begin(FilterKernels kernels, Plane in, Grid grid, int first, int end, Workspace space);

    /** Fills the workspace's bands, one for each vertical order, with {@code rows} of the grid's rows. */
    void down(FilterKernels kernels, Plane in, Grid grid, int first, int rows, Workspace space);

    /** Filters a band across, and writes a whole band's height of the grid's columns. */
    void across(FilterKernels kernels, int band, int order, Grid grid, Rows out, Workspace space);
}
