package dev.fovea.datasets.render;

import java.util.function.DoubleBinaryOperator;

/** A surface sampled on a grid of parameters u and v, which are also its texture coordinates. y points up. */
final class Mesh {
    /** Position, normal, u and v. */
    static final int ATTRIBUTES = 8;

    final int columns;
    final int rows;
    final float[] vertices;

    /** A surface over the unit square of parameters. */
    record Surface(DoubleBinaryOperator x, DoubleBinaryOperator y, DoubleBinaryOperator z) {
        double[] at(double u, double v) {
            return new double[] {x.applyAsDouble(u, v), y.applyAsDouble(u, v), z.applyAsDouble(u, v)};
        }
    }

    Mesh(int columns, int rows, Surface surface) {
        this.columns = columns;
        this.rows = rows;
        this.vertices = new float[(columns + 1) * (rows + 1) * ATTRIBUTES];
        for (int row = 0; row <= rows; row++) {
            for (int column = 0; column <= columns; column++) {
                double u = (double) column / columns;
                double v = (double) row / rows;
                double[] position = surface.at(u, v);
                double[] normal = normal(surface, u, Math.clamp(v, 0.01, 0.99));
                int at = vertex(column, row);
                for (int i = 0; i < 3; i++) {
                    vertices[at + i] = (float) position[i];
                    vertices[at + 3 + i] = (float) normal[i];
                }
                vertices[at + 6] = (float) u;
                vertices[at + 7] = (float) v;
            }
        }
    }

    /** Returns where a vertex's attributes start. */
    int vertex(int column, int row) {
        return (row * (columns + 1) + column) * ATTRIBUTES;
    }

    /** Returns the distance of the furthest vertex from the origin. */
    double radius() {
        double most = 0;
        for (int at = 0; at < vertices.length; at += ATTRIBUTES) {
            most = Math.max(most, Math.hypot(Math.hypot(vertices[at], vertices[at + 1]), vertices[at + 2]));
        }
        return most;
    }

    private static double[] normal(Surface surface, double u, double v) {
        double step = 0.004;
        double[] a = difference(surface.at(u + step, v), surface.at(u - step, v));
        double[] b = difference(surface.at(u, v + step), surface.at(u, v - step));
        double[] n = {a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]};
        double length = Math.sqrt(n[0] * n[0] + n[1] * n[1] + n[2] * n[2]) + 1e-30;
        return new double[] {n[0] / length, n[1] / length, n[2] / length};
    }

    private static double[] difference(double[] a, double[] b) {
        return new double[] {a[0] - b[0], a[1] - b[1], a[2] - b[2]};
    }
}
