package dev.fovea.detect;

import static dev.fovea.detect.Matches.SCALE;
import static dev.fovea.detect.Matches.XX;
import static dev.fovea.detect.Matches.XY;
import static dev.fovea.detect.Matches.YX;
import static dev.fovea.detect.Matches.YY;

import dev.fovea.model.Catalog;
import dev.fovea.work.Engine;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;

/** Gathers matches that agree on an object's pose into hypotheses. */
final class Proposer {
    /** The seeds to gather around for each hypothesis that is wanted. */
    private static final int SEEDS = 6;

    /** The views of one object that are proposed in one place. */
    private static final int RIVAL_VIEWS = 3;

    /** The weight of the votes for any view of an object beside those for the proposed one. */
    private static final float POOLING = 0.5f;

    /** The sectors into which the hash table cuts the circle of rotations. */
    private static final int TURNS = 6;

    /** The matches that are worth a thread of their own. */
    private static final int MATCHES_A_SHARE = 8000;

    private final Matches matches;
    private final Catalog catalog;

    /** A hash table of matches by object, rotation, octave of size and square of the picture, as chains. */
    private final int[] heads;

    private final int[] next;
    private final boolean[] gathered;

    /** For each keypoint, the last seed that it voted for with its own view, and with any view of its object. */
    private final int[] votedForView;

    private final int[] votedForObject;
    private int[] members = new int[64];

    private Proposer(Matches matches, Catalog catalog, int[] heads, int[] next, boolean[] gathered) {
        this.matches = matches;
        this.catalog = catalog;
        this.heads = heads;
        this.next = next;
        this.gathered = gathered;
        votedForView = new int[matches.keypoints];
        votedForObject = new int[matches.keypoints];
    }

    /** Returns at most {@code budget} hypotheses, likeliest first. */
    static List<Hypothesis> propose(Matches matches, Catalog catalog, int budget, Engine engine) {
        int[] heads = new int[Integer.highestOneBit(4 * matches.count + 1)];
        int[] next = new int[matches.count];
        boolean[] gathered = new boolean[matches.count];
        new Proposer(matches, catalog, heads, next, gathered).fillTable();
        // A seed gathers only its own view's matches, so shares of the views never write to the same place.
        int shares = Math.clamp(
                matches.count / MATCHES_A_SHARE, 1, Math.min(8, catalog.views().size()));
        int[] seeds = matches.byWeight();
        List<Hypothesis> all = new ArrayList<>();
        engine.map(
                        shares,
                        share -> new Proposer(matches, catalog, heads, next, gathered)
                                .gatherAll(seeds, share, shares, SEEDS * budget / shares))
                .forEach(all::addAll);
        all.sort(Comparator.comparingDouble(hypothesis -> -hypothesis.viewVotes - POOLING * hypothesis.objectVotes));

        List<Hypothesis> kept = new ArrayList<>();
        Crowd crowd = new Crowd(RIVAL_VIEWS);
        for (int from = 0; from < all.size() && kept.size() < budget; ) {
            List<Hypothesis> some = all.subList(from, Math.min(all.size(), from + budget - kept.size()));
            engine.forEach(some.size(), i -> fit(some.get(i), matches));
            some.stream().filter(crowd::admit).forEachOrdered(kept::add);
            from += some.size();
        }
        return kept;
    }

    private void fillTable() {
        Arrays.fill(heads, -1);
        // In reverse, so that a chain gives each keypoint's best match first.
        for (int m = matches.count - 1; m >= 0; m--) {
            Pose pose = matches.pose(m);
            int octave = Math.getExponent(matches.get(m, SCALE));
            int bucket = bucket(
                    catalog.objectOf(matches.view[m]),
                    octave,
                    turn(m, 0),
                    square(pose.tx(), octave, 0),
                    square(pose.ty(), octave, 0));
            next[m] = heads[bucket];
            heads[bucket] = m;
        }
    }

    private static int square(float position, int octave, float shift) {
        return (int) Math.floor(position / (1 << octave) + shift);
    }

    /** Returns a match's sector of rotation, from a stand-in for the angle that needs no arc tangent. */
    private int turn(int m, float shift) {
        float cos = matches.get(m, XX) + matches.get(m, YY);
        float sin = matches.get(m, YX) - matches.get(m, XY);
        float quarters = Math.copySign(1 - cos / (Math.abs(cos) + Math.abs(sin)), sin);
        return (int) (TURNS * (1 + quarters / 4) + shift) % TURNS;
    }

    private int bucket(int object, int octave, int turn, int column, int row) {
        int hash = (((object * 127 + octave * TURNS + turn) * 0x9e3779b1 + column) * 0x85ebca6b + row) * 0xc2b2ae35;
        return (hash ^ hash >>> 15) & heads.length - 1;
    }

    private List<Hypothesis> gatherAll(int[] seeds, int share, int shares, int most) {
        List<Hypothesis> found = new ArrayList<>();
        for (int i = 0; i < seeds.length && found.size() < most; i++) {
            if (matches.view[seeds[i]] % shares == share && !gathered[seeds[i]]) {
                found.add(gather(seeds[i]));
            }
        }
        return found;
    }

    /** Counts the matches that agree with a seed, from the two nearest buckets on each of the table's four axes. */
    private Hypothesis gather(int seed) {
        int view = matches.view[seed];
        Pose pose = matches.pose(seed);
        Hypothesis hypothesis = new Hypothesis(view, catalog.objectOf(view), pose);
        int lower = Math.getExponent(matches.get(seed, SCALE) * 0.7071f);
        int[] turns = {turn(seed, -0.5f), turn(seed, 0.5f)};
        int count = 0;
        for (int corner = 0; corner < 16; corner++) {
            int octave = lower + (corner >> 2 & 1);
            int bucket = bucket(
                    hypothesis.object,
                    octave,
                    turns[corner >> 3],
                    square(pose.tx(), octave, (corner & 1) - 0.5f),
                    square(pose.ty(), octave, (corner >> 1 & 1) - 0.5f));
            for (int m = heads[bucket]; m >= 0; m = next[m]) {
                if (!matches.agree(m, seed) || catalog.objectOf(matches.view[m]) != hypothesis.object) {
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

    /** Fits the pose to its matches, with less slack for outliers each time. */
    private static void fit(Hypothesis hypothesis, Matches matches) {
        for (float slack = 6; slack > 1 && hypothesis.matches.length > 1; slack /= 2) {
            PoseFit fit = new PoseFit(hypothesis.pose);
            matches.pin(hypothesis.matches, fit, hypothesis.pose.scale(), slack, 1);
            hypothesis.pose = fit.solve(0.3f);
        }
    }
}
