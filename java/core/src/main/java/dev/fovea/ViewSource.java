package dev.fovea;

import java.io.IOException;

/** A view that is not loaded yet, so that a trainer needs only one photo a thread in memory. */
@FunctionalInterface
public interface ViewSource {
    /**
     * Loads the view.
     *
     * @throws IOException with a message that names the input and says what is wrong with it
     */
    View load() throws IOException;
}
