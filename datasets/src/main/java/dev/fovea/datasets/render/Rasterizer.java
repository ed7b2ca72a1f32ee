package dev.fovea.datasets.render;

import dev.fovea.image.Image;
import dev.fovea.image.PixelFormat;
import java.util.Arrays;

/** Draws lit, textured meshes through a depth buffer, with an orthographic camera and four samples a pixel. */
final class Rasterizer {
    private static final float[] LIGHT = {-0.37f, 0.51f, 0.777f};
    private static final float[] HALFWAY = {-0.196f, 0.27f, 0.943f};
    private static final float NOTHING = Float.NEGATIVE_INFINITY;

    private final int side;
    private final float[] depth;
    private final float[] rgb;
    private final double[][] rotation;
    private final double zoom;
    private final float gloss;
    private final float[] point = new float[Mesh.ATTRIBUTES];

    /** Prepares a square picture that a ball of some radius just fits into. */
    Rasterizer(int size, double radius, double angle, double elevation, float gloss) {
        this.side = 2 * size;
        this.depth = new float[side * side];
        this.rgb = new float[side * side * 3];
        this.zoom = 0.49 * side / radius;
        this.gloss = gloss;
        Arrays.fill(depth, NOTHING);
        double cos = Math.cos(Math.toRadians(angle));
        double sin = Math.sin(Math.toRadians(angle));
        double level = Math.cos(Math.toRadians(elevation));
        double tilt = Math.sin(Math.toRadians(elevation));
        this.rotation =
                new double[][] {{cos, 0, sin}, {tilt * sin, level, -tilt * cos}, {-level * sin, tilt, level * cos}};
    }

    void draw(Mesh mesh, Image texture) {
        float[] seen = mesh.vertices.clone();
        for (int at = 0; at < seen.length; at += Mesh.ATTRIBUTES) {
            rotate(mesh.vertices, at, seen);
            rotate(mesh.vertices, at + 3, seen);
            seen[at] = (float) (side / 2.0 + zoom * seen[at]);
            seen[at + 1] = (float) (side / 2.0 - zoom * seen[at + 1]);
        }
        for (int row = 0; row < mesh.rows; row++) {
            for (int column = 0; column < mesh.columns; column++) {
                int corner = mesh.vertex(column, row);
                int opposite = mesh.vertex(column + 1, row + 1);
                triangle(seen, corner, mesh.vertex(column + 1, row), opposite, texture);
                triangle(seen, corner, opposite, mesh.vertex(column, row + 1), texture);
            }
        }
    }

    private void rotate(float[] from, int at, float[] to) {
        for (int i = 0; i < 3; i++) {
            to[at + i] =
                    (float) (rotation[i][0] * from[at] + rotation[i][1] * from[at + 1] + rotation[i][2] * from[at + 2]);
        }
    }

    private void triangle(float[] v, int a, int b, int c, Image texture) {
        float area = edge(v, a, b, v[c], v[c + 1]);
        if (Math.abs(area) < 1e-6f) {
            return;
        }
        int left = Math.max(0, (int) Math.min(v[a], Math.min(v[b], v[c])));
        int right = Math.min(side - 1, (int) Math.max(v[a], Math.max(v[b], v[c])));
        int top = Math.max(0, (int) Math.min(v[a + 1], Math.min(v[b + 1], v[c + 1])));
        int bottom = Math.min(side - 1, (int) Math.max(v[a + 1], Math.max(v[b + 1], v[c + 1])));
        for (int y = top; y <= bottom; y++) {
            for (int x = left; x <= right; x++) {
                float wa = edge(v, b, c, x + 0.5f, y + 0.5f) / area;
                float wb = edge(v, c, a, x + 0.5f, y + 0.5f) / area;
                float wc = 1 - wa - wb;
                float z = wa * v[a + 2] + wb * v[b + 2] + wc * v[c + 2];
                if (wa > -1e-4f && wb > -1e-4f && wc > -1e-4f && z > depth[y * side + x]) {
                    depth[y * side + x] = z;
                    for (int i = 3; i < Mesh.ATTRIBUTES; i++) {
                        point[i] = wa * v[a + i] + wb * v[b + i] + wc * v[c + i];
                    }
                    shade((y * side + x) * 3, texture);
                }
            }
        }
    }

    private static float edge(float[] v, int from, int to, float x, float y) {
        return (v[to] - v[from]) * (y - v[from + 1]) - (v[to + 1] - v[from + 1]) * (x - v[from]);
    }

    private void shade(int at, Image texture) {
        float length = (float) Math.sqrt(point[3] * point[3] + point[4] * point[4] + point[5] * point[5]) + 1e-9f;
        float facing = Math.copySign(1 / length, point[5]);
        float diffuse = 0.42f + 0.6f * Math.max(0, facing * towards(LIGHT));
        float highlight = Math.max(0, facing * towards(HALFWAY));
        for (int i = 0; i < 5; i++) {
            highlight *= highlight;
        }
        int x = Math.clamp((int) (point[6] * texture.width()), 0, texture.width() - 1);
        int y = Math.clamp((int) (point[7] * texture.height()), 0, texture.height() - 1);
        rgb[at] = diffuse * texture.red(x, y) + gloss * highlight;
        rgb[at + 1] = diffuse * texture.green(x, y) + gloss * highlight;
        rgb[at + 2] = diffuse * texture.blue(x, y) + gloss * highlight;
    }

    private float towards(float[] direction) {
        return point[3] * direction[0] + point[4] * direction[1] + point[5] * direction[2];
    }

    /** Returns the picture as RGBA. */
    Image finish() {
        int size = side / 2;
        byte[] rgba = new byte[size * size * 4];
        int[] samples = {0, 1, side, side + 1};
        for (int pixel = 0; pixel < size * size; pixel++) {
            int first = pixel / size * 2 * side + pixel % size * 2;
            int covered = 0;
            for (int sample : samples) {
                covered += depth[first + sample] > NOTHING ? 1 : 0;
            }
            for (int c = 0; c < 3 && covered > 0; c++) {
                float sum = 0;
                for (int sample : samples) {
                    sum += rgb[(first + sample) * 3 + c];
                }
                rgba[pixel * 4 + c] = (byte) Math.min(255, Math.round(sum / covered));
            }
            rgba[pixel * 4 + 3] = (byte) Math.min(255, 64 * covered);
        }
        return Image.of(rgba, size, size, PixelFormat.RGBA);
    }
}
