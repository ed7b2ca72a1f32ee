package dev.fovea.detect;

import dev.fovea.kernel.DetectKernels;
import dev.fovea.model.Catalog;
import dev.fovea.work.Engine;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;

/** One scene's way through the stages: keypoints propose, a coarse template screens, and a fine one judges. */
final class Cascade {
    /** Budgets are per this many keypoints, about those of a busy 512×512 picture. */
    private static final double KEYPOINTS_A_BUDGET = T.f("kpb", 2100);

    private static final int PROPOSALS = T.i("props", 130);
    private static final int FINALISTS = T.i("finals", 22);

    /** Whatever is this likely after screening is judged, however many there are. */
    private static final double SURE_TO_JUDGE = T.f("sure", -2), HOPELESS = T.f("hopeless", -9);

    /** The smallest object to look for, as the root of its area. A thin one 48 pixels long has about this. */
    private static final float SMALLEST = T.f("smallest", 20);

    private static final int BATCH = 16;

    private final Pyramid pyramid;
    private final Templates templates;
    private final Catalog catalog;
    private final Engine engine;
    private final Matches matches;
    private final int keypoints;
    private final double budgets;
    private final int[] viewsOf;

    Cascade(Pyramid pyramid, DescriptorIndex index, Templates templates, Catalog catalog, Engine engine) {

        Keypoints found = KeypointFinder.inScene(pyramid, engine);
        T.tick(1);
        this.pyramid = pyramid;
        this.templates = templates;
        this.catalog = catalog;
        this.engine = engine;
        this.matches = new Matches(found, index, SMALLEST, engine);
        this.keypoints = found.size();
        this.budgets = Math.max(1, keypoints / KEYPOINTS_A_BUDGET);
        viewsOf = new int[catalog.labels().size()];
        for (int v = 0; v < catalog.views().size(); v++) viewsOf[catalog.objectOf(v)]++;
        T.tick(3);
        T.TIME[8] += keypoints * 1000000L;
        T.TIME[9] += matches.count * 1000000L;
    }

    /** Returns the proposals, aligned and scored by the coarse templates, best first. */
    List<Hypothesis> screen() {
        List<Hypothesis> proposals = new Proposer(matches, keypoints, catalog).propose((int) (PROPOSALS * budgets));
        T.tick(4);
        verify(proposals, false);
        T.tick(5);
        T.TIME[10] += proposals.size() * 1000000L;
        return proposals;
    }

    /** Returns the best of the screened hypotheses, aligned and scored by the fine templates, best first. */
    List<Hypothesis> judge(List<Hypothesis> screened) {
        List<Hypothesis> finalists = new ArrayList<>();
        Crowd crowd = new Crowd(T.fviews);
        for (Hypothesis hypothesis : screened) {
            if (hypothesis.logit > (finalists.size() < FINALISTS * budgets ? HOPELESS : SURE_TO_JUDGE)
                    && crowd.admit(hypothesis)) {
                hypothesis.set(Cue.COARSE_CELLS, hypothesis.get(Cue.CELLS));
                hypothesis.set(Cue.COARSE_OUTLINE, hypothesis.get(Cue.NEAR_OUTLINE));
                finalists.add(hypothesis);
            }
        }
        verify(finalists, true);
        T.tick(6);
        T.TIME[11] += finalists.size() * 1000000L;
        return finalists;
    }

    private void verify(List<Hypothesis> hypotheses, boolean fine) {
        DetectKernels kernels = engine.kernels().detect();
        engine.forEach(Math.ceilDiv(hypotheses.size(), BATCH), batch -> {
            try (Scratch scratch = Scratch.take()) {
                Aligner aligner = new Aligner(pyramid, matches, kernels, scratch);
                Comparer comparer = new Comparer(pyramid, kernels, scratch);
                for (Hypothesis hypothesis :
                        hypotheses.subList(batch * BATCH, Math.min(hypotheses.size(), (batch + 1) * BATCH))) {
                    Template template =
                            fine ? templates.fine(hypothesis.view, engine) : templates.coarse(hypothesis.view, engine);
                    if (!fine && template.edges().radius() > T.long0) {
                        // A small error in the pose moves the ends of a long object far.
                        aligner.step(hypothesis, template, 2.5f / template.resolution(), 4);
                        aligner.step(hypothesis, template, 1.6f / template.resolution(), 3);
                    }
                    for (int step = 0; step < (fine ? T.fsteps : T.csteps); step++) {
                        aligner.step(
                                hypothesis, template, 1 / template.resolution(), T.reach * (float) Math.pow(0.7, step));
                    }
                    if (fine) aligner.measure(hypothesis, template);
                    comparer.measure(hypothesis, template);
                    measurePose(hypothesis, template);
                    hypothesis.logit = (fine ? Decision.VERDICT : Decision.SCREENING).logit(hypothesis.cues);
                }
            }
        });
        hypotheses.sort(Comparator.comparingDouble(hypothesis -> -hypothesis.logit));
    }

    private void measurePose(Hypothesis hypothesis, Template template) {
        Pose pose = hypothesis.pose;
        hypothesis.set(Cue.SUPPORT, Math.log1p(matches.support(hypothesis.matches, pose)));
        hypothesis.set(Cue.VIEW_VOTES, Math.log1p(hypothesis.viewVotes));
        hypothesis.set(Cue.OBJECT_VOTES, Math.log1p(hypothesis.objectVotes));
        hypothesis.set(Cue.SQUASH, Math.min(4, pose.squash() * pose.squash()));
        hypothesis.set(Cue.PERSPECTIVE, Math.min(1, Math.hypot(pose.px(), pose.py())));
        hypothesis.set(Cue.SMALLNESS, Math.max(0, Math.log(50 / pose.scale())));
        hypothesis.set(
                Cue.SIZE,
                Math.log(pose.scale()
                        / Math.sqrt(pyramid.levels().getFirst().pixels().array().length)));
        hypothesis.set(Cue.VIEWS, Math.log(viewsOf[hypothesis.object]));
        hypothesis.set(Cue.OBJECTS, Math.log(viewsOf.length));
        hypothesis.set(Cue.ALL_VIEWS, Math.log(catalog.views().size()));
        hypothesis.set(Cue.PERIMETER, Math.log(0.01 + template.edges().radius() / 0.57));
    }
}
