package dev.fovea.pose;

import dev.fovea.kernel.PoseKernels;
import dev.fovea.pose.ViewGraph.Position;
import dev.fovea.work.Engine;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Proposes poses by trying every key view at every block of a scene. Reuses its memory from scene to scene. */
final class CoarseSearch {
    /** As many templates as a byte can number. */
    private static final int BATCH = 128;

    /** Peaks are looked for only among the best of each so many positions. */
    private static final int ONE_IN = 32;

    /** Each object gets this many proposals, however poor they are. */
    private static final int SPARED = 2;

    private byte[] maps = new byte[0];
    private int columns;
    private int rows;
    private int stride;
    private int margin;
    private int mapSize;
    private int block;

    private record Peak(Pose pose, int agreement) {}

    /** Returns the best proposals for objects of one level, at most a number of them, and each object's best. */
    List<List<Pose>> propose(
            FeatureMap scene, List<ObjectModel> objects, Codebook codebook, double range, int most, Engine engine) {
        int steps = (int) Math.round(range * ObjectModel.ROTATIONS / 360);
        int rotations = Math.min(ObjectModel.ROTATIONS, 2 * steps + 1);
        int reach = engine
                .map(objects.size() * rotations, i -> objects.get(i / rotations).templates(i % rotations - steps).reach)
                .stream()
                .reduce(0, Math::max);
        block = objects.getFirst().level.block();
        fillMaps(scene, codebook, reach);
        PoseKernels kernels = engine.kernels().pose();
        List<List<Peak>> byObject = engine.map(objects.size(), i -> {
            List<Peak> peaks = new ArrayList<>();
            byte[] best = new byte
                    [Math.ceilDiv(rows * stride + 1, PoseKernels.POSITION_ALIGNMENT) * PoseKernels.POSITION_ALIGNMENT];
            byte[] which = new byte[best.length];
            for (int rotation = -steps; rotation < rotations - steps; rotation++) {
                Engine.checkInterrupt();
                Templates templates = objects.get(i).templates(rotation);
                int[] offsets = offsets(templates);
                for (int first = 0; first < templates.size(); first += BATCH) {
                    int count = Math.min(BATCH, templates.size() - first);
                    kernels.screen(
                            maps, best.length, offsets, first * Templates.TERMS, count, Templates.TERMS, best, which);
                    float degrees = (float) Math.clamp(360.0 * rotation / ObjectModel.ROTATIONS, -range, range);
                    findPeaks(best, which, objects.get(i), first, degrees, peaks);
                }
            }
            return peaks;
        });
        return Shortlist.of(byObject, Peak::agreement, Peak::pose, most, SPARED);
    }

    /** Lays out each code's agreement as one long row, with zeros wherever a template can reach beyond the scene. */
    private void fillMaps(FeatureMap scene, Codebook codebook, int reach) {
        columns = scene.width / block + 1;
        rows = scene.height / block + 1;
        stride = columns + reach;
        margin = reach * stride + reach;
        mapSize = rows * stride + margin + PoseKernels.POSITION_ALIGNMENT;
        int size = Math.addExact(Math.multiplyExact(codebook.codes, mapSize), margin);
        if (maps.length < size) {
            maps = new byte[size];
        }
        int[] points = points(scene, codebook);
        Arrays.fill(maps, 0, size, (byte) 0);
        for (int code = 0; code < codebook.codes; code++) {
            byte[] agreement = codebook.agreement(code);
            int start = margin + code * mapSize;
            for (int i = 0; i < points.length; i++) {
                maps[start + i] = agreement[points[i]];
            }
        }
    }

    private int[] points(FeatureMap scene, Codebook codebook) {
        int[] points = new int[rows * stride];
        float[] above = new float[2 * columns];
        float[] below = new float[2 * columns];
        for (int row = 0; row < rows - 1; row++) {
            for (int column = 0; column < columns - 1; column++) {
                if (!scene.block(column * block, row * block, block, below, 2 * column)) {
                    below[2 * column] = Float.NaN;
                }
            }
            for (int column = 1, at = 0; row > 0 && column < columns - 1; column++, at += 2) {
                float mean = (above[at] + above[at + 2] + below[at] + below[at + 2]) / 4;
                points[row * stride + column] = Float.isNaN(mean)
                        ? Codebook.NONE
                        : codebook.point(
                                mean,
                                (above[at + 1] + above[at + 3] + below[at + 1] + below[at + 3]) / 4,
                                (above[at + 2] + below[at + 2] - above[at] - below[at]) / 2,
                                (below[at] + below[at + 2] - above[at] - above[at + 2]) / 2);
            }
            System.arraycopy(below, 0, above, 0, below.length);
        }
        return points;
    }

    private int[] offsets(Templates templates) {
        int[] terms = templates.terms;
        int[] offsets = new int[terms.length / 3];
        for (int i = 0; i < offsets.length; i++) {
            offsets[i] = margin + terms[3 * i + 2] * mapSize + terms[3 * i + 1] * stride + terms[3 * i];
        }
        return offsets;
    }

    private void findPeaks(byte[] best, byte[] which, ObjectModel object, int first, float rotation, List<Peak> peaks) {
        int[] counts = new int[256];
        for (int at = 0; at < rows * stride; at += 3) {
            counts[best[at] - Byte.MIN_VALUE] += 3;
        }
        int least = Byte.MAX_VALUE + 1;
        for (int above = 0; above <= rows * columns / ONE_IN && least > Byte.MIN_VALUE + 1; ) {
            above += counts[--least - Byte.MIN_VALUE];
        }
        for (int row = 0; row < rows; row++) {
            for (int column = 0, at = row * stride; column < columns; column++, at++) {
                if (best[at] >= least && isPeak(best, at, column, row)) {
                    int x = column * block + (column > 0 ? vertex(best, at, 1) : 0);
                    int y = row * block + (row > 0 && row < rows - 1 ? vertex(best, at, stride) : 0);
                    Position view = Position.at(object.keyViews[first + which[at]]);
                    peaks.add(new Peak(new Pose(object, x, y, rotation, view), best[at] - Byte.MIN_VALUE));
                }
            }
        }
    }

    private boolean isPeak(byte[] best, int at, int column, int row) {
        for (int dy = row > 0 ? -1 : 0; dy <= (row < rows - 1 ? 1 : 0); dy++) {
            for (int dx = column > 0 ? -1 : 0; dx <= (column < columns - 1 ? 1 : 0); dx++) {
                int other = at + dy * stride + dx;
                if (best[other] > best[at] || (best[other] == best[at] && other < at)) {
                    return false;
                }
            }
        }
        return true;
    }

    /** Returns the pixels from a peak to the top of the parabola through it and its two neighbours. */
    private int vertex(byte[] best, int at, int step) {
        float curvature = 2 * best[at] - best[at - step] - best[at + step];
        return curvature <= 0 ? 0 : Math.round(block * (best[at + step] - best[at - step]) / (2 * curvature));
    }
}
