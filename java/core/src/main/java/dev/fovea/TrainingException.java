package dev.fovea;

import java.io.IOException;
import java.util.List;

/** Some training inputs could not be read or learned. The message has a line for each. */
public final class TrainingException extends IOException {
    private static final long serialVersionUID = 1;

    /** The lines of the message. */
    private final String[] problems;

    TrainingException(List<String> problems) {
        super(String.join("\n", problems));
        this.problems = problems.toArray(String[]::new);
    }

    /** Returns what is wrong with each bad input, in the order given. */
    public List<String> problems() {
        return List.of(problems);
    }
}
