package dev.fovea.histogram.internal;

import java.util.Arrays;

/**
 * Finds cells in an ascending list, through two levels of 64-bit masks below a small hash table. Cells that are close
 * stay close in memory, so a picture's cells touch far fewer pages than they would in one large hash table.
 */
final class CellRanks {
    private static final int BITS = 6;

    /** From a cell's high bits to its node on the upper level. */
    private final CellMap top;

    /** Each node is a mask of its children, and the number of the first. Node 0 has none, and stands for absence. */
    private final long[] upper;

    private final long[] lower;

    CellRanks(long[] cells) {
        long[] groups = parents(cells);
        long[] blocks = parents(groups);
        lower = nodes(cells, groups.length);
        upper = nodes(groups, blocks.length);
        top = new CellMap(2 * blocks.length);
        for (int block = 0; block < blocks.length; block++) {
            top.add(blocks[block], block + 1);
        }
    }

    private static long[] parents(long[] children) {
        long[] parents = new long[children.length];
        int count = 0;
        for (long child : children) {
            if (count == 0 || parents[count - 1] != child >> BITS) {
                parents[count++] = child >> BITS;
            }
        }
        return Arrays.copyOf(parents, count);
    }

    private static long[] nodes(long[] children, int count) {
        long[] nodes = new long[2 * (count + 1)];
        for (int i = 0, at = 0; i < children.length; i++) {
            if (i == 0 || children[i] >> BITS != children[i - 1] >> BITS) {
                at += 2;
                nodes[at + 1] = i + 1L;
            }
            nodes[at] |= 1L << children[i];
        }
        return nodes;
    }

    /** Writes each cell's place in the list, counting from 1, or 0. A pass for each level lets cache misses overlap. */
    void find(long[] cells, int count, int[] places) {
        for (int i = 0; i < count; i++) {
            places[i] = (int) top.get(cells[i] >> 2 * BITS);
        }
        descend(upper, cells, BITS, count, places);
        descend(lower, cells, 0, count, places);
    }

    private static void descend(long[] nodes, long[] cells, int shift, int count, int[] places) {
        for (int i = 0; i < count; i++) {
            long mask = nodes[2 * places[i]];
            long upToChild = mask << ~(cells[i] >> shift);
            places[i] = (int) ((nodes[2 * places[i] + 1] + Long.bitCount(upToChild) - 1) & upToChild >> 63);
        }
    }
}
