package dev.fovea.image;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;

/** Turns a mask into a polygon. */
final class Contours {
    /** Parts below this share of the largest one's area are specks. */
    private static final double SPECK = 0.05;

    private static final int[] STEP_X = {1, 0, -1, 0};
    private static final int[] STEP_Y = {0, 1, 0, -1};

    private Contours() {}

    static List<Point> outline(Mask mask) {
        List<List<Point>> loops = new ArrayList<>();
        BitSet tracedTops = new BitSet();
        for (int y = 0; y < mask.height(); y++) {
            for (int x = 0; x < mask.width(); x++) {
                if (mask.contains(x, y) && !mask.contains(x, y - 1) && !tracedTops.get(y * mask.width() + x)) {
                    loops.add(trace(mask, x, y, tracedTops));
                }
            }
        }
        if (loops.isEmpty()) {
            return List.of();
        }
        // A hole is traced the other way round, so its area is negative.
        double largest = loops.stream().mapToDouble(Contours::area).max().orElseThrow();
        loops.removeIf(loop -> area(loop) < SPECK * largest);
        List<Point> loop = loops.size() == 1
                ? loops.getFirst()
                : hull(loops.stream().flatMap(List::stream).toList());
        return simplified(loop, Math.max(0.75, Math.sqrt(largest) / 150));
    }

    /** Follows the pixel edges with the mask on the right hand, and returns the corners. */
    private static List<Point> trace(Mask mask, int startX, int startY, BitSet tracedTops) {
        List<Point> corners = new ArrayList<>();
        int x = startX;
        int y = startY;
        int heading = 0;
        do {
            if (heading == 0) {
                tracedTops.set(y * mask.width() + x);
            }
            x += STEP_X[heading];
            y += STEP_Y[heading];
            int left = (heading + 3) % 4;
            int next = isAheadOnRight(mask, x, y, left)
                    ? left
                    : isAheadOnRight(mask, x, y, heading) ? heading : (heading + 1) % 4;
            if (next != heading) {
                corners.add(new Point(x, y));
            }
            heading = next;
        } while (x != startX || y != startY || heading != 0);
        return corners;
    }

    private static boolean isAheadOnRight(Mask mask, int x, int y, int heading) {
        return mask.contains(heading == 1 || heading == 2 ? x - 1 : x, heading >= 2 ? y - 1 : y);
    }

    private static double area(List<Point> loop) {
        double twice = 0;
        for (int i = 2; i < loop.size(); i++) {
            twice += cross(loop.getFirst(), loop.get(i - 1), loop.get(i));
        }
        return twice / 2;
    }

    private static double cross(Point origin, Point a, Point b) {
        return (a.x() - origin.x()) * (b.y() - origin.y()) - (a.y() - origin.y()) * (b.x() - origin.x());
    }

    static List<Point> hull(List<Point> points) {
        List<Point> sorted = points.stream()
                .sorted(Comparator.comparingDouble(Point::x).thenComparingDouble(Point::y))
                .toList();
        List<Point> hull = new ArrayList<>();
        for (List<Point> sweep : List.of(sorted, sorted.reversed())) {
            int floor = hull.size() + 2;
            for (Point point : sweep) {
                while (hull.size() >= floor && cross(hull.get(hull.size() - 2), hull.getLast(), point) <= 0) {
                    hull.removeLast();
                }
                hull.add(point);
            }
            hull.removeLast();
        }
        return hull;
    }

    /** Douglas and Peucker's simplification, of the two halves of a loop. */
    private static List<Point> simplified(List<Point> loop, double tolerance) {
        List<Point> kept = new ArrayList<>();
        keep(loop, 0, loop.size() / 2, tolerance, kept);
        keep(loop, loop.size() / 2, loop.size(), tolerance, kept);
        return List.copyOf(kept.size() < 4 ? loop : kept);
    }

    private static void keep(List<Point> loop, int from, int to, double tolerance, List<Point> kept) {
        Point a = loop.get(from);
        Point b = loop.get(to % loop.size());
        double worst = tolerance * Math.hypot(b.x() - a.x(), b.y() - a.y());
        int split = -1;
        for (int i = from + 1; i < to; i++) {
            double distance = Math.abs(cross(a, b, loop.get(i)));
            if (distance > worst) {
                worst = distance;
                split = i;
            }
        }
        if (split < 0) {
            kept.add(a);
        } else {
            keep(loop, from, split, tolerance, kept);
            keep(loop, split, to, tolerance, kept);
        }
    }
}
