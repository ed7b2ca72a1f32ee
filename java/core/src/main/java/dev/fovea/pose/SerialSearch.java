package dev.fovea.pose;

import dev.fovea.work.Engine;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;
import java.util.function.Consumer;
import java.util.function.ToDoubleFunction;

/**
 * Grzegorzek's serial search: take the best hypothesis, let it claim its part of the image, and repeat on what is left
 * until no hypothesis is valid.
 */
public final class SerialSearch {
    /** The score of a hypothesis that fails the abort criterion. */
    public static final double INVALID = Double.NEGATIVE_INFINITY;

    private SerialSearch() {}

    private record Entry<H>(H hypothesis, double score, int rank, int claimsSeen) {}

    /**
     * Returns the accepted hypotheses, best first. A claim is taken never to raise another's score, so only the head
     * of the queue needs scoring again. Ties go to the earlier hypothesis.
     *
     * @param score scores a hypothesis on what is still unclaimed
     * @param claim marks a hypothesis's part of the image as taken; called right after its last scoring
     */
    public static <H> List<H> run(List<H> hypotheses, ToDoubleFunction<H> score, Consumer<H> claim) {
        PriorityQueue<Entry<H>> queue = new PriorityQueue<>(
                Comparator.<Entry<H>>comparingDouble(entry -> -entry.score).thenComparingInt(Entry::rank));
        for (H hypothesis : hypotheses) {
            queue.add(new Entry<>(hypothesis, score.applyAsDouble(hypothesis), queue.size(), 0));
        }
        List<H> accepted = new ArrayList<>();
        for (Entry<H> best = queue.poll(); best != null && best.score > INVALID; best = queue.poll()) {
            Engine.checkInterrupt();
            if (best.claimsSeen == accepted.size()) {
                claim.accept(best.hypothesis);
                accepted.add(best.hypothesis);
            } else {
                queue.add(
                        new Entry<>(best.hypothesis, score.applyAsDouble(best.hypothesis), best.rank, accepted.size()));
            }
        }
        return accepted;
    }
}
