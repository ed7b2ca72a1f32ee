package dev.fovea.detect;

import dev.fovea.image.Image;
import dev.fovea.image.Mask;
import dev.fovea.image.Point;
import dev.fovea.work.Engine;
import java.util.List;
import java.util.concurrent.atomic.AtomicReferenceArray;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Makes each view's templates when they are first needed, so that a model is small on disk and quick to load. */
final class Templates {
    /** The two resolutions, as the root of the object's area in a template's pixels. */
    private static final float COARSE = 24;

    private static final float FINE = 60;
    private static final int COARSE_POINTS = 64;
    private static final int FINE_POINTS = 192;

    private final List<Portrait> views;
    private final AtomicReferenceArray<@Nullable Template> coarse;
    private final AtomicReferenceArray<@Nullable Template> fine;
    private final AtomicReferenceArray<@Nullable List<Point>> outlines;

    Templates(List<Portrait> views) {
        this.views = views;
        coarse = new AtomicReferenceArray<>(views.size());
        fine = new AtomicReferenceArray<>(views.size());
        outlines = new AtomicReferenceArray<>(views.size());
    }

    Template coarse(int view, Engine engine) {
        return cached(coarse, view, () -> Template.of(views.get(view), picture(view), COARSE, COARSE_POINTS, engine));
    }

    Template fine(int view, Engine engine) {
        return cached(fine, view, () -> Template.of(views.get(view), picture(view), FINE, FINE_POINTS, engine));
    }

    /** Returns a view's outline in object coordinates. */
    List<Point> outline(int view) {
        return cached(
                outlines,
                view,
                () -> views.get(view)
                        .toPicture()
                        .inverse()
                        .apply(Mask.ofAlpha(picture(view)).outline()));
    }

    private Image picture(int view) {
        return views.get(view).picture().unpack();
    }

    /** Two threads may both make one, and then make the same. */
    private static <V> V cached(AtomicReferenceArray<@Nullable V> cache, int view, Supplier<V> maker) {
        V value = cache.get(view);
        if (value == null) {
            value = maker.get();
            cache.set(view, value);
        }
        return value;
    }
}
