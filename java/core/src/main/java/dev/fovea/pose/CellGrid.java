package dev.fovea.pose;

import dev.fovea.kernel.PoseKernels;
import java.util.ArrayList;
import java.util.List;

/**
 * The cells that an object covers in any of its views, as offsets from its anchor. Every second row and column comes
 * first, so that a prefix of the cells is a coarser grid.
 */
final class CellGrid {
    final int[] x;
    final int[] y;
    /** Whether each cell is one, and not padding for the kernel. */
    private final boolean[] real;
    /** The number of cells of the coarser grid. */
    final int sparse;
    /** The furthest that a cell lies from the anchor along either axis. */
    final int reach;
    /** The cell to the right of each and the one below it, or −1. */
    final int[] right;

    final int[] below;

    CellGrid(List<FeatureMap> views) {
        int cell = views.getFirst().cell;
        int across =
                views.stream().mapToInt(view -> view.width / 2 / cell).max().orElseThrow() + 1;
        int down = views.stream().mapToInt(view -> view.height / 2 / cell).max().orElseThrow() + 1;
        List<int[]> cells = new ArrayList<>();
        int[][] numbers = new int[2 * down + 1][2 * across + 1];
        int first = 0;
        for (int pass = 0; pass < 2; pass++) {
            first = cells.size();
            for (int row = -down; row < down; row++) {
                for (int column = -across; column < across; column++) {
                    if (((row | column) & 1) == pass && covered(views, column * cell, row * cell)) {
                        cells.add(new int[] {column, row, 1});
                        numbers[row + down][column + across] = cells.size();
                    }
                }
            }
            do {
                cells.add(new int[3]);
            } while (cells.size() % PoseKernels.CELL_ALIGNMENT != 0);
        }
        sparse = first;
        reach = Math.max(across, down) * cell;
        x = cells.stream().mapToInt(at -> at[0] * cell).toArray();
        y = cells.stream().mapToInt(at -> at[1] * cell).toArray();
        right = cells.stream()
                .mapToInt(at -> numbers[at[1] + down][at[0] + across + 1] - 1)
                .toArray();
        below = cells.stream()
                .mapToInt(at -> numbers[at[1] + down + 1][at[0] + across] - 1)
                .toArray();
        real = new boolean[cells.size()];
        for (int i = 0; i < real.length; i++) {
            real[i] = cells.get(i)[2] == 1;
        }
    }

    private static boolean covered(List<FeatureMap> views, int x, int y) {
        return views.stream().anyMatch(view -> view.at(view.width / 2 + x, view.height / 2 + y) != FeatureMap.ABSENT);
    }

    int size() {
        return x.length;
    }

    /** Returns a view's word for a cell that is moved by some pixels. */
    int word(FeatureMap view, int cell, int dx, int dy) {
        return real[cell] ? view.at(view.width / 2 + x[cell] + dx, view.height / 2 + y[cell] + dy) : FeatureMap.ABSENT;
    }
}
