package dev.fovea.pose;

import dev.fovea.Viewpoint;
import java.util.Arrays;
import java.util.List;
import java.util.OptionalDouble;

/**
 * Which of an object's views lie next to each other along the axes of the external pose: angle, elevation and scale. On
 * a regular lattice of views, blending along it is multilinear interpolation.
 */
final class ViewGraph {
    static final int AXES = 3;
    static final int ANGLE = 0;
    static final int ELEVATION = 1;

    /** The most views that a blend can have. */
    static final int MAX_TERMS = 1 << AXES;

    /** Views further apart than this many degrees have too little in common to blend. */
    private static final double MAX_GAP = 90;

    /** Makes a step of 1% in scale count as much as one of a degree. */
    private static final double SCALE_UNIT = 100;

    private final List<Viewpoint> viewpoints;
    private final double[][] coordinates;
    /** By view, then by {@code 2 * axis} downwards and {@code 2 * axis + 1} upwards; −1 for none. */
    private final int[][] neighbours;

    /**
     * A point between the views.
     *
     * @param view the nearest view
     * @param shares along each axis, the signed share of the way to the next view, from −½ to ½
     */
    @SuppressWarnings("ArrayRecordComponent") // never changed or compared
    record Position(int view, float[] shares) {
        static Position at(int view) {
            return new Position(view, new float[AXES]);
        }
    }

    ViewGraph(List<Viewpoint> viewpoints) {
        this.viewpoints = List.copyOf(viewpoints);
        this.coordinates = viewpoints.stream()
                .map(point -> new double[] {
                    point.angle().orElse(Double.NaN),
                    point.elevation().orElse(Double.NaN),
                    SCALE_UNIT * Math.log(point.scale().orElse(Double.NaN))
                })
                .toArray(double[][]::new);
        this.neighbours = new int[viewpoints.size()][2 * AXES];
        for (int view = 0; view < neighbours.length; view++) {
            for (int way = 0; way < 2 * AXES; way++) {
                neighbours[view][way] = nearest(view, way / 2, way % 2 == 0 ? -1 : 1);
            }
        }
    }

    private int nearest(int view, int axis, int sign) {
        int nearest = -1;
        double least = MAX_GAP + 1e-6;
        for (int other = 0; other < coordinates.length; other++) {
            double along = sign * gap(view, other, axis);
            double across =
                    Math.abs(gap(view, other, (axis + 1) % AXES)) + Math.abs(gap(view, other, (axis + 2) % AXES));
            if (along > 2 * across && along + across < least) {
                least = along + across;
                nearest = other;
            }
        }
        return nearest;
    }

    /** Returns the signed way from one view to another along an axis, which is 0 if either has no coordinate. */
    private double gap(int from, int to, int axis) {
        double gap = coordinates[to][axis] - coordinates[from][axis];
        return Double.isNaN(gap) ? 0 : axis == ANGLE ? gap - 360 * Math.rint(gap / 360) : gap;
    }

    /** Returns the views next to one. */
    int[] neighbours(int view) {
        return Arrays.stream(neighbours[view]).filter(other -> other >= 0).toArray();
    }

    /** Returns the views that are left when each that is nearer than some degrees to an earlier one is dropped. */
    int[] spreadOut(double degrees) {
        int[] kept = new int[coordinates.length];
        int count = 0;
        for (int view = 0; view < kept.length; view++) {
            int candidate = view;
            if (Arrays.stream(kept, 0, count).noneMatch(other -> standsFor(other, candidate, degrees))) {
                kept[count++] = view;
            }
        }
        return Arrays.copyOf(kept, count);
    }

    /** Views with no distance between them may be anything, and nothing would lead the search from one to the other. */
    private boolean standsFor(int view, int other, double degrees) {
        double distance = Math.abs(gap(view, other, 0)) + Math.abs(gap(view, other, 1)) + Math.abs(gap(view, other, 2));
        return distance > 0 && distance < degrees && neighbours(other).length > 0;
    }

    /** Returns the next view along an axis, in the direction of a sign, or −1. */
    int neighbour(int view, int axis, float direction) {
        return neighbours[view][2 * axis + (direction < 0 ? 0 : 1)];
    }

    /** Returns whether there is a view to move towards. */
    boolean canMove(Position from, int axis, float step) {
        float share = from.shares[axis] + step;
        return share == 0 || neighbour(from.view, axis, share) >= 0;
    }

    /** Moves along an axis by a share of the way between views, at most 1. */
    Position move(Position from, int axis, float step) {
        float share = from.shares[axis] + step;
        int next = neighbour(from.view, axis, share);
        float[] shares = from.shares.clone();
        boolean passes = Math.abs(share) > 0.5f;
        shares[axis] = passes ? share - Math.signum(share) : share;
        return new Position(passes ? next : from.view, shares);
    }

    /** Writes the views to blend and their weights, which sum to 1, and returns how many there are. */
    int blend(Position position, int[] views, float[] weights) {
        views[0] = position.view;
        weights[0] = 1;
        int terms = 1;
        for (int axis = 0; axis < AXES; axis++) {
            float share = position.shares[axis];
            for (int i = terms - 1; i >= 0 && share != 0; i--) {
                int next = neighbour(views[i], axis, share);
                if (next >= 0) {
                    views[terms] = next;
                    weights[terms] = weights[i] * Math.abs(share);
                    weights[i] -= weights[terms++];
                }
            }
        }
        return terms;
    }

    /** Returns the external pose of a position. What its nearest view lacks stays unknown. */
    Viewpoint viewpoint(Position position) {
        int[] views = new int[MAX_TERMS];
        float[] weights = new float[MAX_TERMS];
        double[] shift = new double[AXES];
        for (int i = blend(position, views, weights) - 1; i > 0; i--) {
            for (int axis = 0; axis < AXES; axis++) {
                shift[axis] += weights[i] * gap(position.view, views[i], axis);
            }
        }
        Viewpoint nearest = viewpoints.get(position.view);
        OptionalDouble angle = nearest.angle().stream()
                .map(degrees -> ((degrees + shift[0]) % 360 + 360) % 360)
                .findAny();
        return new Viewpoint(
                angle,
                nearest.elevation().stream().map(degrees -> degrees + shift[1]).findAny(),
                nearest.scale().stream()
                        .map(scale -> scale * Math.exp(shift[2] / SCALE_UNIT))
                        .findAny());
    }
}
