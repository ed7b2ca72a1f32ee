package dev.fovea.datasets.report;

import java.util.List;

/**
 * Which objects were taken for which.
 *
 * @param title what was judged
 * @param answers one entry for each answer and each miss
 */
public record Confusion(String title, List<Answer> answers) implements Section {
    /** Stands for the answer about an object that was missed, and for the truth where there was no known object. */
    public static final String NOTHING = "";

    /** The true label and the reported one; either may be {@link #NOTHING}. */
    public record Answer(String truth, String reported) {}

    /** Copies the answers. */
    public Confusion {
        answers = List.copyOf(answers);
    }
}
