package dev.fovea.segment;

import dev.fovea.work.Engine;
import java.util.Arrays;

/**
 * The cheapest way to part nodes of up to eight neighbours into two sides, by Boykov and Kolmogorov's maximum flow:
 * trees grow from the source and the sink until they touch, the path is saturated, and the trees are mended.
 */
final class MinCut {
    /** Arc {@code node * ARCS + d} is answered by the neighbour's arc {@code d ^ 1}. */
    static final int ARCS = 8;

    private static final byte FREE = 0;
    private static final byte SOURCE = 1;
    private static final byte SINK = 2;
    private static final byte TERMINAL = ARCS;
    private static final byte ORPHAN = ARCS + 1;

    private final int[] heads;
    private final float[] capacities;

    /** What is left of the link from the source, if positive, or to the sink. */
    private final float[] terminals;

    private final byte[] trees;

    /** The direction of each node's parent. */
    private final byte[] parents;

    /** When a node was last known to have a root, and how far away that was. */
    private final int[] stamps;

    private final int[] depths;
    private final Queue active;
    private final Queue orphans;
    private int time;

    MinCut(int nodes) {
        heads = new int[nodes * ARCS];
        Arrays.fill(heads, -1);
        capacities = new float[nodes * ARCS];
        terminals = new float[nodes];
        trees = new byte[nodes];
        parents = new byte[nodes];
        stamps = new int[nodes];
        depths = new int[nodes];
        active = new Queue(nodes);
        orphans = new Queue(nodes);
    }

    /** Adds to what a node gains by lying on the source's side, which may be negative. */
    void favour(int node, float gain) {
        terminals[node] += gain;
    }

    /** Sets the cost of parting a node from its neighbour in a direction. */
    void join(int node, int direction, int neighbour, float cost) {
        heads[node * ARCS + direction] = neighbour;
        capacities[node * ARCS + direction] = cost;
        heads[neighbour * ARCS + (direction ^ 1)] = node;
        capacities[neighbour * ARCS + (direction ^ 1)] = cost;
    }

    /** Returns whether a node lies on the source's side, once the cut is found. */
    boolean isSource(int node) {
        return trees[node] == SOURCE;
    }

    void solve() {
        for (int node = 0; node < trees.length; node++) {
            if (terminals[node] != 0) {
                trees[node] = terminals[node] > 0 ? SOURCE : SINK;
                parents[node] = TERMINAL;
                active.add(node);
            }
        }
        while (!active.isEmpty()) {
            int node = active.remove();
            for (int bridge = grow(node); bridge >= 0; bridge = grow(node)) {
                if (++time % 4096 == 0) {
                    Engine.checkInterrupt();
                }
                augment(bridge);
                while (!orphans.isEmpty()) {
                    adopt(orphans.remove());
                }
            }
        }
    }

    private int reverse(int arc) {
        return heads[arc] * ARCS + (arc % ARCS ^ 1);
    }

    /** Returns the arc, or its reverse, along which a tree's flow runs if the arc leads away from the root. */
    private int outward(byte tree, int arc) {
        return tree == SOURCE ? arc : reverse(arc);
    }

    /** Takes a node's free neighbours into its tree, and returns an arc from the source's tree to the sink's, or −1. */
    private int grow(int node) {
        byte tree = trees[node];
        for (int arc = node * ARCS; tree != FREE && arc < (node + 1) * ARCS; arc++) {
            int next = heads[arc];
            if (next < 0 || trees[next] == tree || capacities[outward(tree, arc)] <= 0) {
                continue;
            }
            if (trees[next] != FREE) {
                return outward(tree, arc);
            }
            trees[next] = tree;
            parents[next] = (byte) (arc % ARCS ^ 1);
            stamps[next] = stamps[node];
            depths[next] = depths[node] + 1;
            active.add(next);
        }
        return -1;
    }

    private void augment(int bridge) {
        float flow = bottleneck(heads[bridge], bottleneck(bridge / ARCS, capacities[bridge]));
        push(bridge, flow);
        drain(bridge / ARCS, flow);
        drain(heads[bridge], flow);
    }

    private int toParent(int node) {
        return node * ARCS + parents[node];
    }

    private float bottleneck(int node, float flow) {
        for (; parents[node] != TERMINAL; node = heads[toParent(node)]) {
            flow = Region.least(flow, capacities[outward(trees[node], reverse(toParent(node)))]);
        }
        return Region.least(flow, Math.abs(terminals[node]));
    }

    private void push(int arc, float flow) {
        capacities[arc] -= flow;
        capacities[reverse(arc)] += flow;
    }

    private void drain(int node, float flow) {
        while (parents[node] != TERMINAL) {
            int parent = heads[toParent(node)];
            int arc = outward(trees[node], reverse(toParent(node)));
            push(arc, flow);
            if (capacities[arc] <= 0) {
                orphan(node);
            }
            node = parent;
        }
        terminals[node] -= Math.copySign(flow, terminals[node]);
        if (terminals[node] == 0) {
            orphan(node);
        }
    }

    private void orphan(int node) {
        parents[node] = ORPHAN;
        orphans.add(node);
    }

    /** Gives an orphan the parent that is nearest to a root, or else frees it. */
    private void adopt(int node) {
        int nearest = Integer.MAX_VALUE;
        int direction = -1;
        for (int arc = node * ARCS; arc < (node + 1) * ARCS; arc++) {
            int depth = canFeed(node, arc) ? depth(heads[arc]) : Integer.MAX_VALUE;
            if (depth < nearest) {
                nearest = depth;
                direction = arc % ARCS;
            }
        }
        if (direction >= 0) {
            parents[node] = (byte) direction;
            stamps[node] = time;
            depths[node] = nearest + 1;
            return;
        }
        for (int arc = node * ARCS; arc < (node + 1) * ARCS; arc++) {
            int next = heads[arc];
            if (canFeed(node, arc)) {
                active.add(next);
            }
            if (next >= 0 && trees[next] == trees[node] && parents[next] == (arc % ARCS ^ 1)) {
                orphan(next);
            }
        }
        trees[node] = FREE;
    }

    private boolean canFeed(int node, int arc) {
        return heads[arc] >= 0
                && trees[heads[arc]] == trees[node]
                && capacities[outward(trees[node], reverse(arc))] > 0;
    }

    /** Returns a node's distance from its root and notes it along the way, or the greatest int if it is cut off. */
    private int depth(int start) {
        int depth = 0;
        int node = start;
        for (; stamps[node] != time && parents[node] != TERMINAL; node = heads[toParent(node)], depth++) {
            if (parents[node] == ORPHAN) {
                return Integer.MAX_VALUE;
            }
        }
        depth += parents[node] == TERMINAL ? 0 : depths[node];
        for (int at = start, left = depth; at != node; at = heads[toParent(at)]) {
            stamps[at] = time;
            depths[at] = left--;
        }
        return depth;
    }

    /** A first-in, first-out set of nodes. */
    private static final class Queue {
        private final int[] ring;
        private final boolean[] queued;
        private int first;
        private int size;

        Queue(int nodes) {
            ring = new int[nodes];
            queued = new boolean[nodes];
        }

        boolean isEmpty() {
            return size == 0;
        }

        void add(int node) {
            if (!queued[node]) {
                queued[node] = true;
                ring[(first + size++) % ring.length] = node;
            }
        }

        int remove() {
            int node = ring[first];
            queued[node] = false;
            first = first + 1 == ring.length ? 0 : first + 1;
            size--;
            return node;
        }
    }
}
