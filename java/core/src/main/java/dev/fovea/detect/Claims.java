package dev.fovea.detect;

import dev.fovea.image.Box;
import dev.fovea.pose.SerialSearch;
import dev.fovea.work.Engine;
import java.util.BitSet;
import java.util.List;

/** Explains hypotheses away: each accepted one claims the cells that it is seen in, and no other may use them. */
final class Claims {
    /** The side of the squares in which the scene is claimed. */
    private static final int GRAIN = 4;

    /** The share of a hypothesis's evidence that others may have claimed. */
    private static final float MOST_TAKEN = T.f("taken", 0.4);

    private final Box squares;
    private final BitSet claimed = new BitSet();
    private final Templates templates;
    private final Engine engine;

    private Claims(Level base, Templates templates, Engine engine) {
        this.squares = new Box(0, 0, Math.ceilDiv(base.width(), GRAIN), Math.ceilDiv(base.height(), GRAIN));
        this.templates = templates;
        this.engine = engine;
    }

    /** Returns the hypotheses that the serial search accepts, best first. */
    static List<Hypothesis> settle(List<Hypothesis> hypotheses, Level base, Templates templates, Engine engine) {
        Claims claims = new Claims(base, templates, engine);
        return SerialSearch.run(hypotheses, claims::score, claims::claim);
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
                taken += claimed.get(row * squares.width() + column) ? evidence : 0;
            }
        }
        return taken > MOST_TAKEN * all ? SerialSearch.INVALID : hypothesis.logit;
    }

    private void claim(Hypothesis hypothesis) {
        Template template = templates.fine(hypothesis.view, engine);
        Pose pose = hypothesis.pose;
        float reach = 0.65f * Template.CELL * pose.scale() / template.resolution();
        for (int i = 0; i < template.cells(); i++) {
            if (hypothesis.evidence[i] > T.claim) {
                float x = pose.x(template.x()[i], template.y()[i]);
                float y = pose.y(template.x()[i], template.y()[i]);
                int left = Math.clamp(Math.round((x - reach) / GRAIN), 0, squares.width());
                int right = Math.clamp(Math.round((x + reach) / GRAIN), left, squares.width());
                int bottom = Math.min(squares.height(), Math.round((y + reach) / GRAIN));
                for (int row = Math.max(0, Math.round((y - reach) / GRAIN)); row < bottom; row++) {
                    claimed.set(row * squares.width() + left, row * squares.width() + right);
                }
            }
        }
    }
}
