package dev.fovea.pose;

import dev.fovea.LearnedView;
import dev.fovea.Viewpoint;
import dev.fovea.image.Affine;
import dev.fovea.image.Box;
import dev.fovea.image.Point;
import dev.fovea.kernel.Resident;
import dev.fovea.pose.ViewGraph.Position;
import dev.fovea.work.Engine;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** One object's statistical model: its grid, and each cell's region function and density over the external pose. */
final class ObjectModel {
    /** The coarse search tries this many rotations to a full turn. */
    static final int ROTATIONS = 24;

    /** The coarse search leaves out a view that is nearer than this many degrees to one that it has. */
    private static final double KEY_VIEW_STEP = 15;

    /** Objects of fewer pixels than this get the smallest cells, if the size is left to us. */
    private static final int SMALL_AREA = 48 * 48;

    final Level level;
    final CellGrid grid;
    /** The training views, and after them any that were made between them. */
    final ViewGraph graph;

    final Resident<float[]> densities;
    /** The views that the coarse search tries. */
    final int[] keyViews;

    private final List<LearnedView> training;
    private final List<Sample> samples;
    private final List<Node> nodes = new ArrayList<>();
    private final List<FeatureMap> keyFeatures;
    private final Codebook codebook;
    private final Map<Integer, Templates> templates = new ConcurrentHashMap<>();

    /**
     * The resolution at which an object is searched for.
     *
     * @param reduction the scene is first shrunk by this factor
     * @param cell the side of a cell in the shrunk scene
     * @param block the step of the coarse search there, a multiple of the cell
     */
    record Level(int reduction, int cell, int block) {}

    /**
     * A view of the graph: a training view, or else one halfway from the first to the second along an axis.
     *
     * @param width the width of the object's box, in the training pictures' pixels
     */
    private record Node(int first, int second, int axis, double width, double height) {}

    ObjectModel(List<LearnedView> training, List<Sample> samples, WaveletFamily family, Engine engine) {
        this.training = training;
        this.samples = samples;
        this.level = level(samples, family.cellSize());
        List<FeatureMap> features = new ArrayList<>();
        List<Viewpoint> viewpoints = new ArrayList<>();
        for (int view = 0; view < samples.size(); view++) {
            Box box = samples.get(view).box;
            nodes.add(new Node(view, view, 0, box.width(), box.height()));
            features.add(samples.get(view).features(level.reduction, level.cell, family.densities(), engine));
            viewpoints.add(training.get(view).viewpoint());
        }
        for (int axis = 0; axis < ViewGraph.AXES && family.densities() == Densities.ADAPTIVE; axis++) {
            addHalfwayViews(axis, features, viewpoints);
        }
        this.grid = new CellGrid(features);
        this.graph = new ViewGraph(viewpoints);
        this.densities = new Resident<>(CellDensities.estimate(features, grid, graph, family.densities()));
        this.keyViews = graph.spreadOut(KEY_VIEW_STEP);
        this.keyFeatures = Arrays.stream(keyViews).mapToObj(features::get).toList();
        this.codebook = Codebook.of(family.densities());
    }

    private void addHalfwayViews(int axis, List<FeatureMap> features, List<Viewpoint> viewpoints) {
        ViewGraph given = new ViewGraph(viewpoints);
        for (int view = 0, count = nodes.size(); view < count; view++) {
            int next = given.neighbour(view, axis, 1);
            if (next >= 0) {
                Engine.checkInterrupt();
                Node from = nodes.get(view);
                Node to = nodes.get(next);
                nodes.add(new Node(view, next, axis, (from.width + to.width) / 2, (from.height + to.height) / 2));
                features.add(Morph.halfway(features.get(view), features.get(next), axis == ViewGraph.ELEVATION));
                viewpoints.add(given.viewpoint(given.move(Position.at(view), axis, 0.5f)));
            }
        }
    }

    private static Level level(List<Sample> samples, int cellSize) {
        int reduction =
                samples.stream().mapToInt(sample -> sample.reduction).max().orElseThrow();
        double area = samples.stream().mapToLong(Sample::area).average().orElseThrow() / reduction / reduction;
        int cell = cellSize == 2 || (cellSize == 0 && area < SMALL_AREA) ? 2 : 4;
        // From 8 to 15 blocks across leave enough squares to choose from, and few enough positions to try.
        int block = Math.max(cell, Integer.highestOneBit((int) (Math.sqrt(area) / 7.5)));
        return new Level(reduction, cell, block);
    }

    /** Returns the key views' templates at one of the {@link #ROTATIONS}. They are made when first asked for. */
    Templates templates(int rotation) {
        return templates.computeIfAbsent(
                Math.floorMod(rotation, ROTATIONS),
                step -> new Templates(keyFeatures, level.block, 360.0 * step / ROTATIONS, codebook));
    }

    /** Returns the training view that is nearest to an external pose. */
    LearnedView nearest(Position position) {
        return training.get(nearestNumber(position));
    }

    private int nearestNumber(Position position) {
        int view = position.view();
        while (view >= training.size()) {
            Node node = nodes.get(view);
            view = position.shares()[node.axis] > 0 ? node.second : node.first;
        }
        return view;
    }

    /**
     * Returns the outline at an external pose, in the training pictures' pixels from the anchor: that of the nearest
     * view, stretched to the interpolated size.
     */
    List<Point> outline(Position position) {
        int[] views = new int[ViewGraph.MAX_TERMS];
        float[] weights = new float[ViewGraph.MAX_TERMS];
        double width = 0;
        double height = 0;
        for (int i = graph.blend(position, views, weights) - 1; i >= 0; i--) {
            width += weights[i] * nodes.get(views[i]).width;
            height += weights[i] * nodes.get(views[i]).height;
        }
        Sample nearest = samples.get(nearestNumber(position));
        Point anchor = nearest.anchor(level.reduction);
        return Affine.translation(-anchor.x(), -anchor.y())
                .then(Affine.scaling(width / nearest.box.width(), height / nearest.box.height()))
                .apply(nearest(position).outline());
    }
}
