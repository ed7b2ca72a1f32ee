package dev.fovea.filter;

import dev.fovea.image.Plane;
import dev.fovea.work.Pool;
import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.List;

/** Whole planes that a call needs for a moment. They are pooled, so that a run of like frames allocates nothing. */
final class Temporaries {
    private static final Pool<Temporaries> POOL = new Pool<>(Temporaries::new);

    /** Planes that together have more pixels than this are kept only until the next collection. */
    private static final int KEPT_PIXELS = 8 << 20;

    private static final WeakReference<Temporaries> NONE = new WeakReference<>(null);
    private static final Pool<WeakReference<Temporaries>> LARGE = new Pool<>(() -> NONE);

    private final WeakReference<Temporaries> weakly = new WeakReference<>(this);
    private final List<Plane> planes = new ArrayList<>();
    private final List<Plane> chosen = new ArrayList<>();
    private Grid grid = new Grid(0, 0, 1, 1, 1);

    static Temporaries take() {
        Temporaries large = LARGE.take().get();
        return large != null ? large : POOL.take();
    }

    void release() {
        chosen.clear();
        long pixels = 0;
        for (int i = 0; i < planes.size(); i++) {
            pixels += planes.get(i).data().length;
        }
        if (pixels <= KEPT_PIXELS) {
            POOL.give(this);
        } else {
            LARGE.give(weakly);
        }
    }

    /** Returns the plane of some number, with any content. Ask for the numbers in order. */
    Plane plane(int number, int width, int height) {
        if (number == planes.size()) {
            planes.add(Plane.create(width, height));
        }
        Plane plane = planes.get(number);
        if (plane.width() != width || plane.height() != height) {
            boolean fits = plane.data().length >= (long) width * height;
            plane = fits ? Plane.wrap(plane.data(), width, height) : Plane.create(width, height);
            planes.set(number, plane);
        }
        return plane;
    }

    /** Returns {@code count} planes from a number on, in a list that lasts until the next such call. */
    List<Plane> planes(int from, int count, int width, int height) {
        chosen.clear();
        for (int i = 0; i < count; i++) {
            chosen.add(plane(from + i, width, height));
        }
        return chosen;
    }

    /** Returns one plane in such a list. */
    List<Plane> only(Plane plane) {
        chosen.clear();
        chosen.add(plane);
        return chosen;
    }

    /** Returns a grid of every pixel, of a plane's size, that starts some way in. */
    Grid grid(int border, Plane plane) {
        if (grid.x() != border || grid.columns() != plane.width() || grid.rows() != plane.height()) {
            grid = new Grid(border, border, 1, plane.width(), plane.height());
        }
        return grid;
    }
}
