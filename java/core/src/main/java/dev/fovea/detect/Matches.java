package dev.fovea.detect;

import dev.fovea.work.Engine;
import java.util.Arrays;

/** The scene's keypoints paired with their nearest descriptors in the model. Each pair proposes an affine pose. */
final class Matches {
    private static final int NEIGHBORS = T.i("nbrs", 8);

    /** A match is judged by how near the scene's own descriptors come to each other: this neighbour, among so many. */
    private static final int REFERENCE_RANK = T.i("rank", 4);

    private static final int REFERENCE_SIZE = T.i("refs", 512);
    private static final float EVEN = T.f("even", 1.6), WEAKEST = T.f("weakest", 0.12), POWER = T.f("power", 3);

    final int count;
    final int[] keypoint;
    final int[] view;
    final float[] weight;

    /** For each match, {@link #STRIDE} numbers, at the offsets below. */
    final float[] geometry;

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

    Matches(Keypoints keypoints, DescriptorIndex index, float smallest, Engine engine) {
        long[] nearest = index.search(keypoints, NEIGHBORS, engine);
        T.tick(2);
        long[] own = Blocks.of(
                        keypoints.descriptors(),
                        Blocks.spread(Math.min(REFERENCE_SIZE, keypoints.size()), keypoints.size()))
                .nearest(keypoints.descriptors(), keypoints.size(), REFERENCE_RANK, engine);
        keypoint = new int[nearest.length];
        view = new int[nearest.length];
        weight = new float[nearest.length];
        geometry = new float[STRIDE * nearest.length];
        int kept = 0;
        float[] references = new float[keypoints.size()];
        float[] ratios = new float[Math.min(255, keypoints.size())];
        for (int k = 0; k < references.length; k++) {
            references[k] = Math.min(T.f0, distance(own[(k + 1) * REFERENCE_RANK - 1]));
        }
        int[] picks = Blocks.spread(ratios.length, references.length);
        for (int i = 0; i < ratios.length; i++) {
            ratios[i] = references[picks[i]] / distance(nearest[picks[i] * NEIGHBORS]);
        }
        Arrays.sort(ratios);
        // Most of a scene is no known object, so its typical match shows what chance gives with this model.
        float chance = ratios.length == 0 ? 1 : ratios[ratios.length * 2 / 5];
        for (int i = 0; i < nearest.length; i++) {
            int k = i / NEIGHBORS;
            float ratio = references[k] / (EVEN * chance * distance(nearest[i]));
            float odds = ratio * ratio * ratio * ratio;
            int slot = Blocks.slot(nearest[i]);
            keypoint[kept] = k;
            weight[kept] = odds / (1 + odds);
            if (Blocks.product(nearest[i]) > 0
                    && weight[kept] >= WEAKEST
                    && place(kept, keypoints, k, index, slot) >= smallest) {
                view[kept++] = index.views()[slot];
            }
        }
        count = kept;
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

    /** Returns the squared distance in pixels by which a pose misses a match. */
    float miss(int m, Pose pose) {
        float dx = pose.x(get(m, OBJECT_X), get(m, OBJECT_Y)) - get(m, SCENE_X);
        float dy = pose.y(get(m, OBJECT_X), get(m, OBJECT_Y)) - get(m, SCENE_Y);
        return dx * dx + dy * dy;
    }

    /** Returns how far a right match may lie from where a fitted pose of some scale puts it. */
    float tolerance(int m, float scale) {
        return T.tolStep * get(m, STEP) + T.tolScale * scale;
    }

    /** Has some matches, each given by its number, pull a pose their way. */
    void pin(int[] chosen, PoseFit fit, float scale, float slack, float strength) {
        for (int m : chosen) {
            fit.pin(
                    get(m, OBJECT_X),
                    get(m, OBJECT_Y),
                    get(m, SCENE_X),
                    get(m, SCENE_Y),
                    slack * tolerance(m, scale),
                    strength * weight[m]);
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
