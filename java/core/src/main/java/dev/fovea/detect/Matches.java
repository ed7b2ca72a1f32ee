package dev.fovea.detect;

import dev.fovea.work.Engine;
import java.util.Arrays;
import java.util.List;

/** The scene's keypoints paired with their nearest descriptors in the model. Each pair proposes an affine pose. */
final class Matches {
    private static final int NEIGHBORS = 8;

    /** A match is judged by how near the scene's own descriptors come to each other: this neighbour, among so many. */
    private static final int REFERENCE_RANK = 3;

    private static final int REFERENCE_SIZE = 320;
    private static final float FARTHEST_REFERENCE = 0.9f;

    /** A match counts half if it is this many times nearer than chance, which is found from so many keypoints. */
    private static final float EVEN = 1.6f;

    private static final int CHANCE_SAMPLE = 96;

    /** Matches this many times farther than one that counts half are dropped. */
    private static final float FARTHEST = 1.6f;

    /** The smallest object to look for, as the root of its area. A thin one 48 pixels long has about this. */
    private static final float SMALLEST = 20;

    /** The neighbours that one thread turns into matches at a time. */
    private static final int BATCH = 4096;

    private static final int MOST_PINS = 48;
    private static final int NONE = Integer.MAX_VALUE;

    final int keypoints;
    final int count;
    final int[] keypoint;
    final int[] view;
    final float[] weight;

    /** For each match, {@link #STRIDE} numbers, at the offsets below. */
    private final float[] geometry;

    static final int OBJECT_X = 0;
    static final int OBJECT_Y = 1;
    static final int SCENE_X = 2;
    static final int SCENE_Y = 3;
    static final int XX = 4;
    static final int XY = 5;
    static final int YX = 6;
    static final int YY = 7;
    static final int STEP = 8;
    static final int SCALE = 9;
    static final int STRIDE = 10;

    Matches(Keypoints keypoints, DescriptorIndex index, Engine engine) {
        int size = keypoints.size();
        this.keypoints = size;
        long[] own = Blocks.of(keypoints.descriptors(), Blocks.spread(Math.min(REFERENCE_SIZE, size), size))
                .nearest(keypoints.descriptors(), size, REFERENCE_RANK, engine);
        float[] even = new float[size];
        for (int k = 0; k < size; k++) {
            even[k] = Math.min(FARTHEST_REFERENCE, distance(own[(k + 1) * REFERENCE_RANK - 1]));
        }
        float chance = EVEN * typicalRatio(keypoints, even, index, engine);
        // Starting each search at the distance beyond which a match is too weak saves most of its bookkeeping.
        long[] nearest = new long[size * NEIGHBORS];
        for (int k = 0; k < size; k++) {
            even[k] /= chance;
            long least = (long) (Describer.LENGTH * Describer.LENGTH * Math.max(0, 1 - FARTHEST * even[k] / 2));
            Arrays.fill(nearest, k * NEIGHBORS, (k + 1) * NEIGHBORS, least << 32 | NONE);
        }
        index.search(keypoints.descriptors(), size, NEIGHBORS, nearest, engine);
        int[] starts = new int[Math.ceilDiv(nearest.length, BATCH) + 1];
        for (int i = 0, found = 0; i < nearest.length; i++) {
            found += Blocks.slot(nearest[i]) == NONE ? 0 : 1;
            starts[i / BATCH + 1] = found;
        }
        keypoint = new int[starts[starts.length - 1]];
        view = new int[keypoint.length];
        weight = new float[keypoint.length];
        geometry = new float[STRIDE * keypoint.length];
        count = closeGaps(starts, engine.map(starts.length - 1, batch -> {
            int kept = starts[batch];
            for (int i = batch * BATCH; i < Math.min(nearest.length, (batch + 1) * BATCH); i++) {
                int k = i / NEIGHBORS;
                int slot = Blocks.slot(nearest[i]);
                if (slot != NONE && place(kept, keypoints, k, index, slot) >= SMALLEST) {
                    float ratio = distance(nearest[i]) / even[k];
                    keypoint[kept] = k;
                    weight[kept] = 1 / (1 + ratio * ratio * ratio * ratio);
                    view[kept++] = index.views()[slot];
                }
            }
            return kept - starts[batch];
        }));
    }

    /** Moves up the matches that each batch kept, and returns their number. */
    private int closeGaps(int[] starts, List<Integer> sizes) {
        int end = 0;
        for (int batch = 0; batch < sizes.size(); end += sizes.get(batch++)) {
            for (Object values : List.of(keypoint, view, weight)) {
                System.arraycopy(values, starts[batch], values, end, sizes.get(batch));
            }
            System.arraycopy(geometry, STRIDE * starts[batch], geometry, STRIDE * end, STRIDE * sizes.get(batch));
        }
        return end;
    }

    /** Most of a scene is no known object, so its typical match shows how near chance comes with this model. */
    private static float typicalRatio(Keypoints keypoints, float[] references, DescriptorIndex index, Engine engine) {
        int[] picks = Blocks.spread(Math.min(CHANCE_SAMPLE, keypoints.size()), keypoints.size());
        long[] nearest = new long[picks.length];
        index.search(Blocks.select(keypoints.descriptors(), picks), picks.length, 1, nearest, engine);
        float[] ratios = new float[picks.length];
        for (int i = 0; i < picks.length; i++) {
            ratios[i] = references[picks[i]] / distance(nearest[i]);
        }
        Arrays.sort(ratios);
        return ratios.length == 0 ? 1 : ratios[ratios.length * 2 / 5];
    }

    /** Returns the squared distance between unit descriptors, kept off 0 by about what rounding leaves. */
    private static float distance(long entry) {
        return Math.max(0.02f, 2 - 2f * Blocks.product(entry) / (Describer.LENGTH * Describer.LENGTH));
    }

    private float place(int match, Keypoints keypoints, int k, DescriptorIndex index, int slot) {
        int at = match * STRIDE;
        float cos = keypoints.axisX(k);
        float sin = keypoints.axisY(k);
        float[] g = geometry;
        g[at + OBJECT_X] = index.frame(slot, 0);
        g[at + OBJECT_Y] = index.frame(slot, 1);
        g[at + SCENE_X] = keypoints.x(k);
        g[at + SCENE_Y] = keypoints.y(k);
        g[at + XX] = cos * index.frame(slot, 2) - sin * index.frame(slot, 4);
        g[at + XY] = cos * index.frame(slot, 3) - sin * index.frame(slot, 5);
        g[at + YX] = sin * index.frame(slot, 2) + cos * index.frame(slot, 4);
        g[at + YY] = sin * index.frame(slot, 3) + cos * index.frame(slot, 5);
        g[at + STEP] = (float) Math.sqrt(cos * cos + sin * sin);
        g[at + SCALE] = (float) Math.sqrt(g[at + XX] * g[at + YY] - g[at + XY] * g[at + YX]);
        return g[at + SCALE];
    }

    float get(int match, int part) {
        return geometry[match * STRIDE + part];
    }

    Pose pose(int m) {
        float x = get(m, OBJECT_X);
        float y = get(m, OBJECT_Y);
        return new Pose(
                get(m, XX),
                get(m, XY),
                get(m, SCENE_X) - get(m, XX) * x - get(m, XY) * y,
                get(m, YX),
                get(m, YY),
                get(m, SCENE_Y) - get(m, YX) * x - get(m, YY) * y,
                0,
                0);
    }

    /** Returns whether a match has about a seed's turn and size, and lies about where the seed's pose puts it. */
    boolean agree(int m, int seed) {
        float scale = get(seed, SCALE);
        float cos = get(m, XX) + get(m, YY) - get(seed, XX) - get(seed, YY);
        float sin = get(m, YX) - get(m, XY) - get(seed, YX) + get(seed, XY);
        float x = get(m, OBJECT_X) - get(seed, OBJECT_X);
        float y = get(m, OBJECT_Y) - get(seed, OBJECT_Y);
        float dx = get(seed, SCENE_X) + get(seed, XX) * x + get(seed, XY) * y - get(m, SCENE_X);
        float dy = get(seed, SCENE_Y) + get(seed, YX) * x + get(seed, YY) * y - get(m, SCENE_Y);
        // One match gives its turn and size only roughly, so the slack grows with the distance from it.
        float slack = 0.1f * scale + get(m, STEP);
        float lever = 0.3f * scale;
        return cos * cos + sin * sin <= scale * get(m, SCALE)
                && dx * dx + dy * dy < slack * slack + lever * lever * (x * x + y * y);
    }

    /** Returns the squared distance in pixels by which a pose misses a match. */
    private float miss(int m, Pose pose) {
        float dx = pose.x(get(m, OBJECT_X), get(m, OBJECT_Y)) - get(m, SCENE_X);
        float dy = pose.y(get(m, OBJECT_X), get(m, OBJECT_Y)) - get(m, SCENE_Y);
        return dx * dx + dy * dy;
    }

    /** Returns how far a right match may lie from where a fitted pose of some scale puts it. */
    private float tolerance(int m, float scale) {
        return get(m, STEP) + 0.02f * scale;
    }

    /** Has some matches, each given by its number, pull a pose their way. */
    void pin(int[] chosen, PoseFit fit, float scale, float slack, float strength) {
        // An even few of very many do as well.
        int skip = 1 + chosen.length / MOST_PINS;
        for (int i = 0; i < chosen.length; i += skip) {
            int m = chosen[i];
            fit.pin(
                    get(m, OBJECT_X),
                    get(m, OBJECT_Y),
                    get(m, SCENE_X),
                    get(m, SCENE_Y),
                    slack * tolerance(m, scale),
                    skip * strength * weight[m]);
        }
    }

    /** Returns the weight of those of some matches that a pose fits closely. */
    float support(int[] chosen, Pose pose) {
        float scale = pose.scale();
        float sum = 0;
        for (int m : chosen) {
            float excess = miss(m, pose) / (tolerance(m, scale) * tolerance(m, scale));
            sum += weight[m] / (1 + excess * excess);
        }
        return sum;
    }

    /** Returns the matches' numbers, heaviest first. */
    int[] byWeight() {
        int[] starts = new int[257];
        for (int m = 0; m < count; m++) {
            starts[256 - (int) (255 * weight[m])]++;
        }
        for (int i = 1; i < starts.length; i++) {
            starts[i] += starts[i - 1];
        }
        int[] order = new int[count];
        for (int m = 0; m < count; m++) {
            order[starts[255 - (int) (255 * weight[m])]++] = m;
        }
        return order;
    }
}
