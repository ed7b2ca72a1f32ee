package dev.fovea.detect;

import static dev.fovea.kernel.DetectKernels.CELL_GRADIENTS;
import static dev.fovea.kernel.DetectKernels.CELL_SIDE;

import dev.fovea.image.Affine;
import dev.fovea.image.Image;
import dev.fovea.work.Engine;
import java.util.ArrayList;
import java.util.List;

/**
 * A view at one resolution: edge points to align by, and small square cells to compare.
 *
 * @param resolution the template's pixels in one unit of object coordinates
 * @param x each cell's middle, in object coordinates
 * @param neighbors for each cell, the four beside it, or itself where there is none
 * @param gradients what the kernel compares the cells with
 * @param own the kernel's result for the view itself
 * @param weights the sum of each cell's weights
 */
record Template(
        float resolution,
        Edges edges,
        int cells,
        float[] x,
        float[] y,
        int[] neighbors,
        float[] gradients,
        float[] own,
        float[] weights) {
    /** The side of a cell in the template's pixels. */
    static final int CELL = CELL_SIDE - 1;

    static Template of(Portrait portrait, Image picture, float resolution, int edgePoints, Engine engine) {
        try (Scratch scratch = Scratch.take()) {
            Miniature small = new Miniature(picture, portrait.toPicture(), resolution, engine, scratch);
            int across = Math.ceilDiv(small.width, CELL);
            int[] cellAt = new int[across * Math.ceilDiv(small.height, CELL)];
            List<Integer> kept = new ArrayList<>();
            for (int i = 0; i < cellAt.length; i++) {
                float weight = 0;
                for (int p = 0; p < CELL_GRADIENTS; p++) {
                    weight += weight(small, i, across, p);
                }
                cellAt[i] = weight >= 3 ? kept.size() : -1;
                if (weight >= 3) {
                    kept.add(i);
                }
            }
            int cells = kept.size();
            Rasters rasters = new Rasters(cells, CELL_SIDE, CELL_SIDE, scratch);
            int lanes = rasters.lanes;
            Template template = new Template(
                    resolution,
                    Edges.of(small, edgePoints, portrait.hasBoundary()),
                    cells,
                    new float[cells],
                    new float[cells],
                    new int[4 * cells],
                    new float[3 * CELL_GRADIENTS * lanes],
                    new float[5 * lanes],
                    new float[cells]);
            Affine toObject = small.toObject;
            for (int cell = 0; cell < cells; cell++) {
                int i = kept.get(cell);
                int x = i % across * CELL + CELL / 2;
                int y = i / across * CELL + CELL / 2;
                template.x[cell] = (float) toObject.x(x, y);
                template.y[cell] = (float) toObject.y(x, y);
                rasters.place(cell, x - 0.5f, y - 0.5f, (float) (1 / (resolution * toObject.xx())), 0, 0, (float)
                        (1 / (resolution * toObject.yy())));
                int[] beside = {i % across > 0 ? i - 1 : i, (i + 1) % across > 0 ? i + 1 : i, i - across, i + across};
                for (int side = 0; side < 4; side++) {
                    int other = beside[side] >= 0 && beside[side] < cellAt.length ? cellAt[beside[side]] : -1;
                    template.neighbors[4 * cell + side] = other < 0 ? cell : other;
                }
            }
            if (cells == 0) {
                return template;
            }
            float[] raster = rasters.sample(small.level, engine.kernels().detect());
            for (int cell = 0; cell < cells; cell++) {
                for (int p = 0; p < CELL_GRADIENTS; p++) {
                    int from = (p + p / CELL) * lanes + cell;
                    float falling = raster[from + (CELL_SIDE + 1) * lanes] - raster[from];
                    float rising = raster[from + lanes] - raster[from + CELL_SIDE * lanes];
                    float weight = weight(small, kept.get(cell), across, p);
                    template.weights[cell] += weight;
                    template.gradients[3 * p * lanes + cell] = weight;
                    template.gradients[(3 * p + 1) * lanes + cell] = weight * (falling + rising) / 2;
                    template.gradients[(3 * p + 2) * lanes + cell] = weight * (falling - rising) / 2;
                }
            }
            engine.kernels().detect().compareCells(raster, template.gradients, lanes, template.own);
            return template;
        }
    }

    /** Returns the mean of each cell's value and its neighbours'. */
    float[] smoothed(float[] values) {
        float[] smooth = new float[cells];
        for (int i = 0, at = 0; i < cells; i++, at += 4) {
            smooth[i] = 0.2f
                    * (values[i]
                            + values[neighbors[at]]
                            + values[neighbors[at + 1]]
                            + values[neighbors[at + 2]]
                            + values[neighbors[at + 3]]);
        }
        return smooth;
    }

    /** Turns the kernel's sums into each cell's brightness, and its two opponent channels relative to that. */
    float[] colors(float[] sums) {
        int lanes = Scratch.lanes(cells);
        float[] colors = new float[3 * cells];
        for (int i = 0; i < cells; i++) {
            float brightness = sums[2 * lanes + i] + Describer.DARK * weights[i];
            colors[3 * i] = brightness / weights[i];
            colors[3 * i + 1] = sums[3 * lanes + i] / brightness;
            colors[3 * i + 2] = sums[4 * lanes + i] / brightness;
        }
        return colors;
    }

    /** Leaves out the pixels near the outline, where a scene's backdrop would show. */
    private static float weight(Miniature small, int square, int across, int position) {
        return small.isInterior(square % across * CELL + position % CELL, square / across * CELL + position / CELL)
                ? 1
                : 0;
    }
}
