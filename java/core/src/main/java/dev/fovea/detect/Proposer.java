package dev.fovea.detect;

import static dev.fovea.detect.Matches.OBJECT_X;
import static dev.fovea.detect.Matches.OBJECT_Y;
import static dev.fovea.detect.Matches.SCALE;
import static dev.fovea.detect.Matches.SCENE_X;
import static dev.fovea.detect.Matches.SCENE_Y;
import static dev.fovea.detect.Matches.STEP;
import static dev.fovea.detect.Matches.XX;
import static dev.fovea.detect.Matches.XY;
import static dev.fovea.detect.Matches.YX;
import static dev.fovea.detect.Matches.YY;

import dev.fovea.model.Catalog;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;

/** Gathers matches that agree on an object's pose into hypotheses. */
final class Proposer {
    private static final float BASE = T.f("cbase", 0.1),
            LEVER = T.f("lever", 0.3),
            TURN = T.f("turn", 0.5),
            POOL = T.f("pool", 0.5);
    private static final int CELL = T.i("cell", 0), VIEWS = T.i("views", 3), SEEDS = T.i("seeds", 6);

    private static final int TURNS = 6;

    private final Matches matches;
    private final Catalog catalog;

    /** A hash table of the matches by object, octave of size and square of the picture, as chains. */
    private final int[] heads;

    private final int[] next;
    private final boolean[] gathered;

    /** For each keypoint, the last seed that it voted for with its own view, and with any view of its object. */
    private final int[] votedForView;

    private final int[] votedForObject;
    private int[] members = new int[64];

    Proposer(Matches matches, int keypoints, Catalog catalog) {
        this.matches = matches;
        this.catalog = catalog;
        heads = new int[Integer.highestOneBit(4 * matches.count + 1)];
        next = new int[matches.count];
        gathered = new boolean[matches.count];
        votedForView = new int[keypoints];
        votedForObject = new int[keypoints];
        Arrays.fill(heads, -1);
        // In reverse, so that a chain gives each keypoint's best match first.
        for (int m = matches.count - 1; m >= 0; m--) {
            Pose pose = matches.pose(m);
            int octave = Math.getExponent(matches.get(m, SCALE));
            int bucket = bucket(
                    catalog.objectOf(matches.view[m]),
                    octave * TURNS + turn(m, 0),
                    square(pose.tx(), octave, 0),
                    square(pose.ty(), octave, 0));
            next[m] = heads[bucket];
            heads[bucket] = m;
        }
    }

    private static int square(float position, int octave, float shift) {
        return (int) Math.floor(position * Float.intBitsToFloat(127 - octave - CELL << 23) + shift);
    }

    /** Returns a match's sector of rotation, from a stand-in for the angle that needs no arc tangent. */
    private int turn(int m, float shift) {
        float cos = matches.get(m, XX) + matches.get(m, YY);
        float sin = matches.get(m, YX) - matches.get(m, XY);
        float quarters = Math.copySign(1 - cos / (Math.abs(cos) + Math.abs(sin)), sin);
        return (int) (TURNS * (1 + quarters / 4) + shift) % TURNS;
    }

    private int bucket(int object, int octave, int column, int row) {
        int hash = (((object * 127 + octave) * 0x9e3779b1 + column) * 0x85ebca6b + row) * 0xc2b2ae35;
        return (hash ^ hash >>> 15) & heads.length - 1;
    }

    /** Returns at most {@code budget} hypotheses, likeliest first. */
    List<Hypothesis> propose(int budget) {
        List<Hypothesis> all = new ArrayList<>();
        for (int seed : matches.byWeight()) {
            if (all.size() == SEEDS * budget) {
                break;
            }
            if (!gathered[seed]) {
                all.add(gather(seed));
            }
        }
        all.sort(Comparator.comparingDouble(h -> -h.viewVotes - POOL * h.objectVotes));
        List<Hypothesis> kept = new ArrayList<>();
        Crowd crowd = new Crowd(VIEWS);
        for (int i = 0; i < all.size() && kept.size() < budget; i++) {
            Hypothesis hypothesis = all.get(i);
            fit(hypothesis);
            if (crowd.admit(hypothesis)) {
                kept.add(hypothesis);
            }
        }
        return kept;
    }

    private Hypothesis gather(int seed) {
        int view = matches.view[seed];
        Hypothesis hypothesis = new Hypothesis(view, catalog.objectOf(view), matches.pose(seed));
        Pose pose = hypothesis.pose;
        int lower = Math.getExponent(matches.get(seed, SCALE) * 0.7071f);
        int[] turns = {turn(seed, -0.5f), turn(seed, 0.5f)};
        int count = 0;
        for (int corner = 0; corner < 16; corner++) {
            int octave = lower + corner / 4 % 2;
            int bucket = bucket(
                    hypothesis.object,
                    octave * TURNS + turns[corner / 8],
                    square(pose.tx(), octave, corner % 2 - 0.5f),
                    square(pose.ty(), octave, corner / 2 % 2 - 0.5f));
            for (int m = heads[bucket]; m >= 0; m = next[m]) {
                if (!agrees(m, seed) || catalog.objectOf(matches.view[m]) != hypothesis.object) {
                    continue;
                }
                int keypoint = matches.keypoint[m];
                if (votedForObject[keypoint] != seed + 1) {
                    votedForObject[keypoint] = seed + 1;
                    hypothesis.objectVotes += matches.weight[m];
                }
                if (matches.view[m] == view) {
                    gathered[m] = true;
                    if (votedForView[keypoint] != seed + 1) {
                        votedForView[keypoint] = seed + 1;
                        hypothesis.viewVotes += matches.weight[m];
                        members = count < members.length ? members : Arrays.copyOf(members, 2 * count);
                        members[count++] = m;
                    }
                }
            }
        }
        hypothesis.matches = Arrays.copyOf(members, count);
        return hypothesis;
    }

    /** Returns whether a match has about the seed's turn and size, and lies about where the seed's pose puts it. */
    private boolean agrees(int m, int seed) {
        Matches g = matches;
        float scale = g.get(seed, SCALE);
        float cos = g.get(m, XX) + g.get(m, YY) - g.get(seed, XX) - g.get(seed, YY);
        float sin = g.get(m, YX) - g.get(m, XY) - g.get(seed, YX) + g.get(seed, XY);
        if (cos * cos + sin * sin > 4 * TURN * TURN * scale * g.get(m, SCALE)) {
            return false;
        }
        float x = g.get(m, OBJECT_X) - g.get(seed, OBJECT_X);
        float y = g.get(m, OBJECT_Y) - g.get(seed, OBJECT_Y);
        float dx = g.get(seed, SCENE_X) + g.get(seed, XX) * x + g.get(seed, XY) * y - g.get(m, SCENE_X);
        float dy = g.get(seed, SCENE_Y) + g.get(seed, YX) * x + g.get(seed, YY) * y - g.get(m, SCENE_Y);
        float slack = BASE * scale + g.get(m, STEP);
        return dx * dx + dy * dy < slack * slack + LEVER * LEVER * scale * scale * (x * x + y * y);
    }

    private void fit(Hypothesis hypothesis) {
        for (float slack = 6; slack > 1 && hypothesis.matches.length > 1; slack /= 2) {
            PoseFit fit = new PoseFit(hypothesis.pose);
            matches.pin(hypothesis.matches, fit, hypothesis.pose.scale(), slack, 1);
            hypothesis.pose = fit.solve(T.stiff);
        }
    }
}
