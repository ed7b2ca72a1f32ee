package dev.fovea.model;

import dev.fovea.Detection;
import dev.fovea.store.ModelOutput;
import java.io.IOException;
import java.util.List;

/**
 * A trained model: immutable, and safe to share between threads.
 *
 * @param <S> one view's own statistics
 */
public interface Model<S> {
    /** Returns a score for each object of the catalog; higher is better. */
    double[] identify(Request request);

    /**
     * Returns the objects found, in any order. The model applies the query's least score or its own default; the
     * caller sorts, and applies the labels and the limit on their number.
     */
    List<Detection> detect(Request request);

    /** Returns exactly the statistics that were pooled. */
    List<S> statistics();

    void write(ModelOutput out) throws IOException;
}
