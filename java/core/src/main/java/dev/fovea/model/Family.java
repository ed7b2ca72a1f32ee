package dev.fovea.model;

import dev.fovea.View;
import dev.fovea.image.Point;
import dev.fovea.store.ModelInput;
import dev.fovea.work.Engine;
import java.io.IOException;
import java.util.List;

/**
 * How a preset learns. Each view is learned alone and the views are then pooled, so that objects can be added and
 * removed without the photos.
 *
 * @param <S> one view's own statistics
 */
public interface Family<S> {
    /** A view's statistics, and the outline of what was taken as the object, in the view's pixels. */
    record Learned<S>(S statistics, List<Point> outline) {}

    /** Learns one view, or throws {@link IllegalArgumentException} saying why nothing in it is usable. */
    Learned<S> learn(View view, Engine engine);

    /** Pools the statistics of a catalog's views, given in its order. The result depends on nothing else. */
    Model<S> pool(Catalog catalog, List<S> statistics, Engine engine);

    /** Reads what {@link Model#write} wrote. */
    Model<S> read(Catalog catalog, ModelInput in) throws IOException;
}
