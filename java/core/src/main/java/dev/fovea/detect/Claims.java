package dev.fovea.detect;

import dev.fovea.image.Box;
import dev.fovea.image.Point;
import dev.fovea.pose.SerialSearch;
import dev.fovea.work.Engine;
import java.util.ArrayList;
import java.util.List;

/** Explains hypotheses away: each accepted one claims the cells that it is seen in, and no other may use them. */
final class Claims {
    /** The side of the squares in which the scene is claimed. */
    private static final int GRAIN = 4;

    /** The share of a hypothesis's evidence that others may have claimed. */
    private static final float MOST_TAKEN = 0.4f;

    /** The share of an object that another copy of it may overlap. */
    private static final float MOST_SHARED = 0.5f;

    private static final float FORESHORTENED = 0.42f;
    private static final float JUST_OUTSIDE = 1.3f;

    /** Among likely hypotheses, one twice as large goes first unless its logit is this times ln 2 lower. */
    private static final float SIZE_PREFERENCE = 5;

    private final List<Hypothesis> accepted = new ArrayList<>();

    private final Box squares;

    /** For each square, the evidence of the strongest claim on it, or 0. */
    private final float[] claimed;

    private final Templates templates;
    private final Engine engine;

    private Claims(Level base, Templates templates, Engine engine) {
        this.squares = new Box(0, 0, Math.ceilDiv(base.width(), GRAIN), Math.ceilDiv(base.height(), GRAIN));
        this.claimed = new float[(int) squares.area()];
        this.templates = templates;
        this.engine = engine;
    }

    /** Returns the hypotheses that the serial search accepts, best first. */
    static List<Hypothesis> settle(List<Hypothesis> hypotheses, Level base, Templates templates, Engine engine) {
        Claims claims = new Claims(base, templates, engine);
        return SerialSearch.run(hypotheses, claims::score, claims::claim);
    }

    private static boolean mayMeet(Hypothesis a, Hypothesis b) {
        double apart = Math.hypot(a.pose.tx() - b.pose.tx(), a.pose.ty() - b.pose.ty());
        return a.object == b.object && apart < 3 * Math.max(a.pose.scale(), b.pose.scale());
    }

    /** Copies of one object hide little of each other, so two that overlap much are two readings of one. */
    private boolean repeats(Hypothesis hypothesis, Hypothesis earlier) {
        return mayMeet(hypothesis, earlier)
                && Math.max(shareWithin(hypothesis, 1, earlier), shareWithin(earlier, 1, hypothesis)) > MOST_SHARED;
    }

    private boolean repeatsAnyFace(Hypothesis hypothesis, Hypothesis earlier) {
        return earlier.object == hypothesis.object && earlier.faces().anyMatch(face -> repeats(hypothesis, face));
    }

    /** A box seen from a corner shows two faces, each like another view squashed, which only just meet. */
    private boolean isOtherFace(Hypothesis hypothesis, Hypothesis earlier) {
        return mayMeet(hypothesis, earlier)
                && hypothesis.view != earlier.view
                && Math.max(hypothesis.pose.squash(), earlier.pose.squash()) > FORESHORTENED
                && (shareWithin(hypothesis, JUST_OUTSIDE, earlier) > 0
                        || shareWithin(earlier, JUST_OUTSIDE, hypothesis) > 0);
    }

    /** Returns the share of one hypothesis's cells, spread out by a factor, that lie within another's outline. */
    private float shareWithin(Hypothesis inner, float spread, Hypothesis outer) {
        List<Point> outline =
                templates.outline(outer.view).stream().map(outer.pose::apply).toList();
        Template template = templates.fine(inner.view, engine);
        float within = 0;
        for (int i = 0; i < template.cells(); i++) {
            float x = spread * template.x()[i];
            float y = spread * template.y()[i];
            within += encloses(outline, inner.pose.x(x, y), inner.pose.y(x, y)) ? 1 : 0;
        }
        return within / Math.max(1, template.cells());
    }

    private static boolean encloses(List<Point> polygon, float x, float y) {
        boolean inside = false;
        for (int i = 0; i < polygon.size(); i++) {
            Point a = polygon.get(i);
            Point b = polygon.get(i == 0 ? polygon.size() - 1 : i - 1);
            inside ^= a.y() <= y != b.y() <= y
                    && (x - a.x()) * Math.abs(b.y() - a.y()) < Math.abs(y - a.y()) * (b.x() - a.x());
        }
        return inside;
    }

    private double score(Hypothesis hypothesis) {
        Template template = templates.fine(hypothesis.view, engine);
        float all = 0;
        float taken = 0;
        for (int i = 0; i < template.cells(); i++) {
            float evidence = Math.max(0, hypothesis.evidence[i]) + 0.05f;
            int column = (int) (hypothesis.pose.x(template.x()[i], template.y()[i]) / GRAIN);
            int row = (int) (hypothesis.pose.y(template.x()[i], template.y()[i]) / GRAIN);
            if (column >= 0 && row >= 0 && column < squares.width() && row < squares.height()) {
                all += evidence;
                // A faint claim yields, as when a hidden object is judged before the one in front of it.
                taken += claimed[row * squares.width() + column] > 0.6f * evidence ? evidence : 0;
            }
        }
        if (taken > MOST_TAKEN * all || accepted.stream().anyMatch(earlier -> repeatsAnyFace(hypothesis, earlier))) {
            return SerialSearch.INVALID;
        }
        for (Hypothesis earlier : accepted) {
            if (isOtherFace(hypothesis, earlier)) {
                if (hypothesis.logit > 0) {
                    earlier.otherFaces.add(hypothesis);
                }
                return SerialSearch.INVALID;
            }
        }
        return hypothesis.logit + (hypothesis.logit > 0 ? SIZE_PREFERENCE * Math.log(hypothesis.pose.scale()) : 0);
    }

    private void claim(Hypothesis hypothesis) {
        Template template = templates.fine(hypothesis.view, engine);
        Pose pose = hypothesis.pose;
        accepted.add(hypothesis);
        // Where the outline fits but few cells agree, the object is shiny rather than hidden, so all of it is claimed.
        float least = hypothesis.get(Cue.VISIBLE) < 0.35f && hypothesis.get(Cue.OUTLINE) > 0.5f
                ? Float.NEGATIVE_INFINITY
                : -0.1f;
        float reach = 0.65f * Template.CELL * pose.scale() / template.resolution();
        for (int i = 0; i < template.cells(); i++) {
            if (hypothesis.evidence[i] > least) {
                float x = pose.x(template.x()[i], template.y()[i]);
                float y = pose.y(template.x()[i], template.y()[i]);
                float strength = Math.max(0, hypothesis.evidence[i]) + 0.15f;
                int left = Math.clamp(Math.round((x - reach) / GRAIN), 0, squares.width());
                int right = Math.clamp(Math.round((x + reach) / GRAIN), left, squares.width());
                int bottom = Math.min(squares.height(), Math.round((y + reach) / GRAIN));
                for (int row = Math.max(0, Math.round((y - reach) / GRAIN)); row < bottom; row++) {
                    for (int at = row * squares.width() + left; at < row * squares.width() + right; at++) {
                        claimed[at] = Math.max(claimed[at], strength);
                    }
                }
            }
        }
    }
}
