package dev.fovea.detect;

import dev.fovea.image.Affine;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Limits how many hypotheses of one object may stand in one place, so that a clear object cannot use up a budget. */
final class Crowd {
    /** Poses this close, in squared units of the object, will align to the same one. */
    private static final float SAME_POSE = 0.003f;

    private final int limit;
    private final Map<Integer, List<Hypothesis>> byObject = new HashMap<>();

    Crowd(int limit) {
        this.limit = limit;
    }

    /** Takes a hypothesis unless its place is full, or already holds the same view in about the same pose. */
    boolean admit(Hypothesis candidate) {
        List<Hypothesis> others = byObject.computeIfAbsent(candidate.object, object -> new ArrayList<>());
        Pose a = candidate.pose;
        float area = a.scale() * a.scale();
        int near = 0;
        for (Hypothesis other : others) {
            Pose b = other.pose;
            float shift = (square(a.tx() - b.tx()) + square(a.ty() - b.ty())) / area;
            if (shift < 0.1f && Math.abs(b.scale() / a.scale() - 1) < 0.3f) {
                Affine p = a.linear();
                Affine q = b.linear();
                double change = (square(p.xx() - q.xx())
                                + square(p.xy() - q.xy())
                                + square(p.yx() - q.yx())
                                + square(p.yy() - q.yy()))
                        / area;
                if (other.view == candidate.view && shift + change / 8 < SAME_POSE || change < 1 && ++near >= limit) {
                    return false;
                }
            }
        }
        return others.add(candidate);
    }

    private static float square(double value) {
        return (float) (value * value);
    }
}
