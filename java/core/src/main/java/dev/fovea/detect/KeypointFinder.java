package dev.fovea.detect;

import dev.fovea.filter.Field;
import dev.fovea.filter.FilterBank;
import dev.fovea.filter.Grid;
import dev.fovea.image.Plane;
import dev.fovea.kernel.FilterKernels.Combination;
import dev.fovea.kernel.Rows;
import dev.fovea.work.Engine;
import java.util.ArrayList;
import java.util.List;

/** Finds and describes the peaks of the colour Laplacian in a pyramid, spread evenly over each level. */
final class KeypointFinder {
    private static final FilterBank LAPLACIAN = FilterBank.of(Field.LAP, 1.6).scaleNormalized();
    private static final int REACH = 7;

    /** The weakest response that counts, in grey levels. */
    private static final float THRESHOLD = 3;

    /** The weight of an opponent channel's squared response beside luma's. */
    private static final float CHROMA = 0.3f;

    /** What a peak on a perfect ridge counts, beside 1 more for a round one. */
    private static final float RIDGE = 0.1f;

    /** By level from the second, the peaks that a square keeps; the last holds for the rest. A model keeps more. */
    private static final int[] SCENE_QUOTAS = {1, 2, 2, 4};

    private static final int[] MODEL_QUOTAS = {2, 3, 3, 5};

    /** The side of the squares that each keep their strongest few peaks. */
    private static final int SQUARE = 16;

    /** Says whether a place, in the base's pixels, on a level of some step is of interest. */
    interface Filter {
        boolean accepts(float x, float y, double step);
    }

    private record Strip(Level level, int top, int rows, int quota) {}

    private KeypointFinder() {}

    static Keypoints inScene(Pyramid pyramid, Engine engine) {
        return find(pyramid, SCENE_QUOTAS, (x, y, step) -> true, engine);
    }

    static Keypoints inView(Pyramid pyramid, Filter filter, Engine engine) {
        return find(pyramid, MODEL_QUOTAS, filter, engine);
    }

    private static Keypoints find(Pyramid pyramid, int[] quotas, Filter filter, Engine engine) {
        List<Strip> strips = new ArrayList<>();
        // The base is left out: it would double the work, and holds mostly noise.
        for (int number = 1; number < pyramid.levels().size(); number++) {
            Level level = pyramid.levels().get(number);
            int height = 2 * Pyramid.stripHeight(level.width());
            for (int top = 0; top < level.height() && Math.min(level.width(), level.height()) >= 8; top += height) {
                strips.add(new Strip(
                        level,
                        top,
                        Math.min(height, level.height() - top),
                        quotas[Math.min(number, quotas.length) - 1]));
            }
        }
        return Keypoints.joined(engine.map(strips.size(), i -> {
            try (Scratch scratch = Scratch.take()) {
                Strip strip = strips.get(i);
                Keypoints places = peaks(strip, filter, engine, scratch);
                return new Describer(strip.level, engine.kernels(), scratch).describe(places);
            }
        }));
    }

    private static Keypoints peaks(Strip strip, Filter filter, Engine engine, Scratch scratch) {
        Level level = strip.level;
        int width = level.width();
        int first = Math.max(0, strip.top - 1);
        int rows = Math.min(level.height(), strip.top + strip.rows + 1) - first;
        float[] response = response(level, first, rows, engine, scratch);
        int[] found = scratch.ints(width * rows / 4 + 1);
        int count = engine.kernels().detect().peaks(response, width, rows, THRESHOLD, found);

        int across = Math.ceilDiv(width, SQUARE);
        long[] strongest = new long[across * Math.ceilDiv(strip.rows, SQUARE) * strip.quota];
        for (int i = 0; i < count; i++) {
            int x = found[i] % width;
            int y = first + found[i] / width;
            if (filter.accepts(level.toBase(x), level.toBase(y), level.step())) {
                long entry = (long) Float.floatToRawIntBits(strength(response, found[i], width)) << 32 | found[i];
                int start = ((y - strip.top) / SQUARE * across + x / SQUARE) * strip.quota;
                for (int slot = start; slot < start + strip.quota; slot++) {
                    long kept = Math.max(entry, strongest[slot]);
                    entry = Math.min(entry, strongest[slot]);
                    strongest[slot] = kept;
                }
            }
        }
        Keypoints places = new Keypoints();
        for (long entry : strongest) {
            int at = (int) entry;
            if (entry != 0) {
                float x = at % width + Parabola.peak(response[at - 1], response[at], response[at + 1]);
                int row = first + at / width;
                float y = row + Parabola.peak(response[at - width], response[at], response[at + width]);
                places.add(level.toBase(x), level.toBase(y), (float) level.step(), 0);
            }
        }
        return places;
    }

    private static float[] response(Level level, int first, int rows, Engine engine, Scratch scratch) {
        int width = level.width();
        int from = Math.max(0, first - REACH);
        List<Plane> channels = scratch.channels(width, Math.min(level.height(), first + rows + REACH) - from);
        List<Plane> responses = scratch.responses(width, rows);
        level.read(from, channels, scratch);
        FilterBank laplacian = LAPLACIAN.withBackend(engine.backend());
        Rows sum = new Rows().at(responses.getFirst(), 0, 0);
        for (int c = 0; c < 3; c++) {
            laplacian.apply(channels.get(c), new Grid(0, first - from, 1, width, rows), List.of(responses.get(c)));
            if (c > 0) {
                engine.kernels()
                        .filter()
                        .combine(
                                Combination.HYPOT,
                                1,
                                CHROMA,
                                sum,
                                new Rows().at(responses.get(c), 0, 0),
                                sum,
                                width,
                                rows);
            }
        }
        return sum.data();
    }

    /** Marks down a peak on a ridge, which could as well lie anywhere along it. */
    private static float strength(float[] v, int at, int width) {
        float xx = 2 * v[at] - v[at - 1] - v[at + 1];
        float yy = 2 * v[at] - v[at - width] - v[at + width];
        float xy = (v[at + width + 1] + v[at - width - 1] - v[at + width - 1] - v[at - width + 1]) / 4;
        float roundness = Math.max(0, 4 * (xx * yy - xy * xy) / ((xx + yy) * (xx + yy)));
        return v[at] * (RIDGE + roundness);
    }
}
