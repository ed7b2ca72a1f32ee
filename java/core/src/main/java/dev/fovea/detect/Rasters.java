package dev.fovea.detect;

import dev.fovea.detect.Scratch.Slot;
import dev.fovea.kernel.DetectKernels;
import java.util.Arrays;

/** Samples many small rasters of a level at once, one to a lane. */
final class Rasters {
    final int lanes;
    private final int columns;
    private final int rows;
    private final float[] frames;
    private final Scratch scratch;

    Rasters(int count, int columns, int rows, Scratch scratch) {
        this.lanes = Scratch.lanes(count);
        this.columns = columns;
        this.rows = rows;
        this.scratch = scratch;
        this.frames = scratch.floats(Slot.FRAMES, 6 * lanes);
        for (int row = 0; row < 6; row++) {
            Arrays.fill(frames, row * lanes + count, (row + 1) * lanes, 0);
        }
    }

    /** Centres a lane's raster on a position of the level, with a step along its rows and one down its columns. */
    void place(int lane, float x, float y, float alongX, float alongY, float downX, float downY) {
        frames[lane] = x - 0.5f * ((columns - 1) * alongX + (rows - 1) * downX);
        frames[lanes + lane] = y - 0.5f * ((columns - 1) * alongY + (rows - 1) * downY);
        frames[2 * lanes + lane] = alongX;
        frames[3 * lanes + lane] = alongY;
        frames[4 * lanes + lane] = downX;
        frames[5 * lanes + lane] = downY;
    }

    /** Returns the distance from one channel's samples to the next one's. */
    int plane() {
        return columns * rows * lanes;
    }

    float[] sample(Level level, DetectKernels kernels) {
        float[] out = scratch.floats(Slot.RASTER, 3 * plane());
        kernels.sample(level.pixels(), level.width(), level.height(), frames, lanes, columns, rows, out);
        return out;
    }
}
