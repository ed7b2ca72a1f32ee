package dev.fovea.detect;

import dev.fovea.image.Plane;
import dev.fovea.kernel.DetectKernels;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/**
 * A template's edge points.
 *
 * @param points those on the object's outline, whose normals point out, and then those inside it
 * @param onOutline how many are on the outline
 * @param radius the root of their mean squared distance from the centre, which is 0.56 for a disc
 * @param hasBoundary whether a scene can be expected to show the outline
 * @param sought rows of what the kernel looks for at each point
 * @param terms rows of each point's coefficients in a {@link PoseFit}
 */
record Edges(Edge[] points, int onOutline, float radius, boolean hasBoundary, float[] sought, float[] terms) {
    /** The weight of an opponent channel's contrast beside luma's. */
    static final float CHROMA = 0.6f;

    private static final float ANY_CONTRAST = 0.9f;
    private static final float WEAKEST = 4;

    /**
     * A point in object coordinates, its unit normal, and how much each channel changes in a pixel along that.
     *
     * @param strength the length of that change, to which the three parts are relative
     */
    record Edge(
            float x,
            float y,
            float normalX,
            float normalY,
            float luma,
            float redGreen,
            float yellowBlue,
            float strength) {}

    static Edges of(Miniature small, int wanted, boolean hasBoundary) {
        List<Edge> outline = ridges(small, List.of(small.cover), -1, 0.15f, false);
        List<Edge> inner = ridges(small, small.channels, 1, WEAKEST, true);
        int onOutline = Math.max(wanted * 2 / 5, wanted - inner.size());
        List<Edge> chosen = spread(outline, Math.min(onOutline, wanted * 2 / 3));
        Edge[] points = Stream.concat(chosen.stream(), spread(inner, wanted - chosen.size()).stream())
                .toArray(Edge[]::new);
        int lanes = Scratch.lanes(Math.max(1, points.length));
        float[] sought = new float[4 * lanes];
        float[] terms = new float[DetectKernels.UNKNOWNS * lanes];
        for (int i = 0; i < points.length; i++) {
            Edge edge = points[i];
            // The backdrop is unknown, so on the outline any contrast will do.
            sought[i] = i < chosen.size() && hasBoundary ? ANY_CONTRAST : 0;
            sought[lanes + i] = edge.luma;
            sought[2 * lanes + i] = CHROMA * edge.redGreen;
            sought[3 * lanes + i] = CHROMA * edge.yellowBlue;
            PoseFit.terms(edge.x, edge.y, edge.normalX, edge.normalY, terms, i, lanes);
        }
        return new Edges(
                points,
                chosen.size(),
                (float) Math.sqrt(chosen.stream()
                        .mapToDouble(e -> e.x * e.x + e.y * e.y)
                        .average()
                        .orElse(0)),
                hasBoundary,
                sought,
                terms);
    }

    /** Finds where the gradient of the strongest channel peaks along its own direction. */
    private static List<Edge> ridges(Miniature small, List<Plane> channels, int sign, float weakest, boolean inside) {
        int width = small.width;
        Plane strength = Plane.create(width, small.height);
        float[] normals = new float[2 * width * small.height];
        for (int c = 0; c < channels.size(); c++) {
            float[] v = channels.get(c).data();
            float gain = c == 0 ? 0.5f : 0.5f * CHROMA;
            for (int i = width; i < v.length - width; i++) {
                float dx = gain * (v[i + 1] - v[i - 1]);
                float dy = gain * (v[i + width] - v[i - width]);
                float length = (float) Math.sqrt(dx * dx + dy * dy);
                if (length > strength.data()[i]) {
                    strength.data()[i] = length;
                    normals[2 * i] = sign * dx / length;
                    normals[2 * i + 1] = sign * dy / length;
                }
            }
        }
        List<Edge> edges = new ArrayList<>();
        for (int y = 1; y < small.height - 1; y++) {
            for (int x = 1, i = y * width + 1; x < width - 1; x++, i++) {
                float here = strength.data()[i];
                if (here < weakest || inside && !small.isInterior(x, y)) {
                    continue;
                }
                float nx = normals[2 * i];
                float ny = normals[2 * i + 1];
                float before = strength.interpolate(x + 0.5f - nx, y + 0.5f - ny);
                float after = strength.interpolate(x + 0.5f + nx, y + 0.5f + ny);
                if (here >= before && here > after) {
                    float shift = Parabola.peak(before, here, after);
                    edges.add(edge(small, x + 0.5f + shift * nx, y + 0.5f + shift * ny, nx, ny, inside));
                }
            }
        }
        return edges;
    }

    private static Edge edge(Miniature small, float x, float y, float nx, float ny, boolean inside) {
        float[] change = new float[3];
        float squares = 1e-6f;
        for (int c = 0; c < 3 && inside; c++) {
            Plane channel = small.channels.get(c);
            change[c] = (c == 0 ? 1 : CHROMA)
                    * (channel.interpolate(x + nx / 2, y + ny / 2) - channel.interpolate(x - nx / 2, y - ny / 2));
            squares += change[c] * change[c];
        }
        float strength = (float) Math.sqrt(squares);
        return new Edge(
                (float) small.toObject.x(x, y),
                (float) small.toObject.y(x, y),
                nx,
                ny,
                change[0] / strength,
                change[1] / strength,
                change[2] / strength,
                strength);
    }

    /** Picks each next point for being strong and far from those already picked. */
    private static List<Edge> spread(List<Edge> candidates, int wanted) {
        float[] merit = new float[candidates.size()];
        float[] appeal = new float[candidates.size()];
        for (int i = 0; i < merit.length; i++) {
            appeal[i] = candidates.get(i).strength;
            merit[i] = 100 * appeal[i];
        }
        List<Edge> picked = new ArrayList<>();
        for (int best = 0; picked.size() < Math.min(wanted, merit.length); ) {
            for (int i = 0; i < merit.length; i++) {
                best = merit[i] > merit[best] ? i : best;
            }
            Edge edge = candidates.get(best);
            picked.add(edge);
            for (int i = 0; i < merit.length; i++) {
                float dx = candidates.get(i).x - edge.x;
                float dy = candidates.get(i).y - edge.y;
                float away = appeal[i] * (dx * dx + dy * dy);
                merit[i] = away < merit[i] ? away : merit[i];
            }
        }
        return List.copyOf(picked);
    }
}
