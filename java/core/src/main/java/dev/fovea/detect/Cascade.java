package dev.fovea.detect;

import dev.fovea.kernel.DetectKernels;
import dev.fovea.model.Catalog;
import dev.fovea.work.Engine;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** One scene's way through the stages: keypoints propose, a coarse template screens, and a fine one judges. */
final class Cascade {
    /** Budgets grow with the scene. They are per this many keypoints, about those of a busy 512×512 picture. */
    private static final double KEYPOINTS_A_BUDGET = 2100;

    private static final int PROPOSALS = 130;
    private static final int FINALISTS = 22;

    /** The views of one object that are judged in one place. */
    private static final int RIVAL_VIEWS = 2;

    /** After screening, whatever reaches the first logit is judged even over the budget, and nothing below the second. */
    private static final double PROMISING = -2;

    private static final double HOPELESS = -9;

    /** The root of the area below which an object has fewer pixels than the templates need. */
    private static final double FULL_SIZE = 50;

    private static final int BATCH = 16;

    private final Pyramid pyramid;
    private final Templates templates;
    private final Catalog catalog;
    private final Engine engine;
    private final Matches matches;
    private final double budgets;

    Cascade(Pyramid pyramid, DescriptorIndex index, Templates templates, Catalog catalog, Engine engine) {
        this.pyramid = pyramid;
        this.templates = templates;
        this.catalog = catalog;
        this.engine = engine;
        this.matches = new Matches(KeypointFinder.inScene(pyramid, engine), index, engine);
        this.budgets = Math.max(1, matches.keypoints / KEYPOINTS_A_BUDGET);
    }

    /** Returns the proposals, aligned and scored by the coarse templates, best first. */
    List<Hypothesis> screen() {
        return verify(Proposer.propose(matches, catalog, (int) (PROPOSALS * budgets), engine), false);
    }

    /** Returns the best of the screened hypotheses, aligned and scored by the fine templates, best first. */
    List<Hypothesis> judge(List<Hypothesis> screened) {
        List<Hypothesis> finalists = new ArrayList<>();
        Crowd crowd = new Crowd(RIVAL_VIEWS);
        for (Hypothesis hypothesis : screened) {
            if (hypothesis.logit > (finalists.size() < FINALISTS * budgets ? HOPELESS : PROMISING)
                    && crowd.admit(hypothesis)) {
                finalists.add(hypothesis);
            }
        }
        return verify(finalists, true);
    }

    private List<Hypothesis> verify(List<Hypothesis> hypotheses, boolean fine) {
        DetectKernels kernels = engine.kernels().detect();
        engine.forEach(Math.ceilDiv(hypotheses.size(), BATCH), batch -> {
            try (Scratch scratch = Scratch.take()) {
                Aligner aligner = new Aligner(pyramid, matches, kernels, scratch);
                Comparer comparer = new Comparer(pyramid, kernels, scratch);
                for (Hypothesis hypothesis :
                        hypotheses.subList(batch * BATCH, Math.min(hypotheses.size(), (batch + 1) * BATCH))) {
                    Template template =
                            fine ? templates.fine(hypothesis.view, engine) : templates.coarse(hypothesis.view, engine);
                    if (fine) {
                        aligner.alignFinely(hypothesis, template);
                    } else {
                        aligner.alignCoarsely(hypothesis, template);
                    }
                    comparer.measure(hypothesis, template);
                    measurePose(hypothesis);
                    // Kept within the sizes of model that the weight was fitted on.
                    hypothesis.set(
                            Cue.OBJECTS, Math.log(Math.clamp(catalog.labels().size(), 3, 100)));
                    hypothesis.logit = (fine ? Decision.VERDICT : Decision.SCREENING).logit(hypothesis.cues);
                }
            }
        });
        return hypotheses.stream()
                .sorted(Comparator.comparingDouble(hypothesis -> -hypothesis.logit))
                .toList();
    }

    private void measurePose(Hypothesis hypothesis) {
        Pose pose = hypothesis.pose;
        double squash = pose.squash();
        hypothesis.set(Cue.VOTES, Math.log(1 + hypothesis.viewVotes));
        hypothesis.set(Cue.SUPPORT, Math.log(1 + matches.support(hypothesis.matches, pose)));
        hypothesis.set(Cue.SQUASH, Math.min(4, squash * squash));
        hypothesis.set(Cue.PERSPECTIVE, Math.min(1, Math.sqrt(pose.px() * pose.px() + pose.py() * pose.py())));
        hypothesis.set(Cue.SMALLNESS, Math.max(0, Math.log(FULL_SIZE / pose.scale())));
    }
}
