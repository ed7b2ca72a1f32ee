package dev.fovea.pose;

import java.util.Arrays;

/**
 * Makes the view halfway between two others. Their features are moved to where they meet before they are averaged,
 * because an edge that shifts by more than a cell would otherwise become two faint edges.
 */
final class Morph {
    /** How many pixels a cell may move from halfway to either view, once both are stretched to the same box. */
    private static final int REACH_ALONG = 4;

    private static final int REACH_ACROSS = 2;

    /** A cell's motion is judged by the cells up to this many columns and rows away. */
    private static final int WINDOW = 2;

    /** Costs are in steps of the first feature. */
    private static final int MAX_COST = 500;

    private static final int COST_OF_MOVING = 4;

    private final FeatureMap from;
    private final FeatureMap to;
    private final int cell;
    private final int columns;
    private final int rows;
    private final int[] leastCost;
    private final int[] motionX;
    private final int[] motionY;

    private Morph(FeatureMap first, FeatureMap second) {
        int width = (first.width + second.width) / 2;
        int height = (first.height + second.height) / 2;
        from = stretched(first, width, height);
        to = stretched(second, width, height);
        cell = first.cell;
        columns = (width + cell) / cell + 1;
        rows = (height + cell) / cell + 1;
        leastCost = new int[columns * rows];
        motionX = new int[leastCost.length];
        motionY = new int[leastCost.length];
        Arrays.fill(leastCost, Integer.MAX_VALUE);
    }

    /** Returns the halfway view, for a change that moves most cells sideways or else {@code upwards}. */
    static FeatureMap halfway(FeatureMap first, FeatureMap second, boolean upwards) {
        int reachX = upwards ? REACH_ACROSS : REACH_ALONG;
        int reachY = upwards ? REACH_ALONG : REACH_ACROSS;
        Morph morph = new Morph(first, second);
        int[] integral = new int[(morph.columns + 1) * (morph.rows + 1)];
        for (int dy = -reachY; dy <= reachY; dy++) {
            for (int dx = -reachX; dx <= reachX; dx++) {
                morph.integrateCosts(dx, dy, integral);
                morph.keepCheaper(dx, dy, integral);
            }
        }
        return morph.average();
    }

    private static FeatureMap stretched(FeatureMap view, int width, int height) {
        FeatureMap out = new FeatureMap().resize(width, height, view.cell);
        int[] sources = new int[width];
        Arrays.setAll(sources, x -> (int) Math.round((double) x * view.width / width));
        for (int y = 0; y < height; y++) {
            int row = (int) Math.round((double) y * view.height / height);
            for (int x = 0; x < width; x++) {
                out.words[y * width + x] = view.at(sources[x], row);
            }
        }
        return out;
    }

    /** Sums may wrap around, which differences between nearby ones undo. */
    private void integrateCosts(int dx, int dy, int[] integral) {
        int moving = COST_OF_MOVING * (Math.abs(dx) + Math.abs(dy));
        for (int row = 0; row < rows; row++) {
            int sum = 0;
            for (int column = 0; column < columns; column++) {
                int x = column * cell;
                int y = row * cell;
                sum += moving + cost(from.at(x - dx, y - dy), to.at(x + dx, y + dy));
                int above = row * (columns + 1) + column + 1;
                integral[above + columns + 1] = integral[above] + sum;
            }
        }
    }

    private static int cost(int a, int b) {
        if (a == FeatureMap.ABSENT || b == FeatureMap.ABSENT) {
            return a == b ? MAX_COST / 4 : MAX_COST;
        }
        return Math.min(MAX_COST, Math.abs((a & 0xffff) - (b & 0xffff)) + Math.abs((a >> 16) - (b >> 16)) / 8);
    }

    private void keepCheaper(int dx, int dy, int[] integral) {
        for (int row = 0; row < rows; row++) {
            int top = Math.max(0, row - WINDOW) * (columns + 1);
            int bottom = Math.min(rows, row + WINDOW + 1) * (columns + 1);
            for (int column = 0, at = row * columns; column < columns; column++, at++) {
                int left = Math.max(0, column - WINDOW);
                int right = Math.min(columns, column + WINDOW + 1);
                int cost = integral[bottom + right]
                        - integral[bottom + left]
                        - integral[top + right]
                        + integral[top + left];
                if (cost < leastCost[at]) {
                    leastCost[at] = cost;
                    motionX[at] = dx;
                    motionY[at] = dy;
                }
            }
        }
    }

    private FeatureMap average() {
        FeatureMap out = new FeatureMap().resize(from.width, from.height, cell);
        int shift = Integer.numberOfTrailingZeros(cell);
        for (int y = 0; y < out.height; y++) {
            for (int x = 0; x < out.width; x++) {
                int at = ((y + cell / 2) >> shift) * columns + ((x + cell / 2) >> shift);
                int a = from.at(x - motionX[at], y - motionY[at]);
                int b = to.at(x + motionX[at], y + motionY[at]);
                out.words[y * out.width + x] = (a | b) < 0 ? FeatureMap.ABSENT : ((a + b) >> 1) & 0x3fff3fff;
            }
        }
        return out;
    }
}
