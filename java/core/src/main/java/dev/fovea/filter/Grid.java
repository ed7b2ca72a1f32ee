package dev.fovea.filter;

import dev.fovea.image.Box;

/**
 * Evenly spaced pixels at which to sample.
 *
 * @param x the first sample's column
 * @param y the first sample's row
 * @param step the pixels from one sample to the next, on both axes
 * @param columns the samples in a row
 * @param rows the samples in a column
 */
public record Grid(int x, int y, int step, int columns, int rows) {
    /** Checks that there is a sample, and none at a negative position. */
    public Grid {
        if (x < 0 || y < 0 || step < 1 || columns < 1 || rows < 1) {
            throw new IllegalArgumentException(
                    "not a grid: " + columns + "×" + rows + " samples, " + step + " apart, from " + x + "," + y);
        }
    }

    /** Returns one sample for each whole square of side {@code step} in a box, and at least one, centred in the box. */
    public static Grid over(Box box, int step) {
        if (step < 1 || box.area() == 0) {
            throw new IllegalArgumentException("no grid of step " + step + " fits the box " + box);
        }
        int columns = Math.max(1, box.width() / step);
        int rows = Math.max(1, box.height() / step);
        return new Grid(
                box.x() + (box.width() - (columns - 1) * step) / 2,
                box.y() + (box.height() - (rows - 1) * step) / 2,
                step,
                columns,
                rows);
    }
}
