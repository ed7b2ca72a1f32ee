package dev.fovea.detect;

import static dev.fovea.kernel.DetectKernels.UNKNOWNS;

import dev.fovea.kernel.DetectKernels;

/** One step of damped least squares on a pose, from how far points of the object should move. */
final class PoseFit {
    /** Resists, in turn: shifts, turning and growing, squashing and shearing, and perspective. */
    private static final float[] DAMPING = {0.01f, 0.01f, 0.02f, 0.02f, 0.15f, 0.15f, 0.5f, 0.5f};

    private final Pose pose;
    private final float[] normal = new float[UNKNOWNS * (UNKNOWNS + 1)];
    private final float[] row = new float[UNKNOWNS + 1];

    PoseFit(Pose pose) {
        this.pose = pose;
    }

    /** Writes how far each unknown moves a point along a unit direction, {@code stride} apart from {@code at}. */
    static void terms(float x, float y, float directionX, float directionY, float[] out, int at, int stride) {
        float outward = directionX * x + directionY * y;
        out[at] = directionX;
        out[at + stride] = directionY;
        out[at + 2 * stride] = outward;
        out[at + 3 * stride] = directionY * x - directionX * y;
        out[at + 4 * stride] = directionX * x - directionY * y;
        out[at + 5 * stride] = directionX * y + directionY * x;
        out[at + 6 * stride] = -outward * x;
        out[at + 7 * stride] = -outward * y;
    }

    /** Starts from many points at once: rows of their {@link #terms}, and of their distances and weights. */
    void start(float[] terms, float[] targets, int lanes, DetectKernels kernels) {
        kernels.normalEquations(terms, targets, lanes, normal);
    }

    /** Asks that a point move some distance along a unit direction, all in object coordinates. */
    private void pull(float x, float y, float directionX, float directionY, float distance, float weight) {
        terms(x, y, directionX, directionY, row, 0, 1);
        row[UNKNOWNS] = distance;
        for (int i = 0; i < UNKNOWNS; i++) {
            float weighted = weight * row[i];
            for (int j = i; j <= UNKNOWNS; j++) {
                normal[i * (UNKNOWNS + 1) + j] += weighted * row[j];
            }
        }
    }

    /** Asks that a point of the object land on a pixel of the scene, less strongly if it is beyond a tolerance. */
    void pin(float x, float y, float sceneX, float sceneY, float tolerance, float weight) {
        float u = pose.x(x, y);
        float v = pose.y(x, y);
        float a = pose.xx() - u * pose.px();
        float b = pose.xy() - u * pose.py();
        float c = pose.yx() - v * pose.px();
        float d = pose.yy() - v * pose.py();
        float inverse = 1 / (pose.gain(x, y) * (a * d - b * c));
        float dx = sceneX - u;
        float dy = sceneY - v;
        float excess = 1 + (dx * dx + dy * dy) / (tolerance * tolerance);
        pull(x, y, 1, 0, (d * dx - b * dy) * inverse, weight / (excess * excess));
        pull(x, y, 0, 1, (a * dy - c * dx) * inverse, weight / (excess * excess));
    }

    /** Returns the moved pose. Each unknown is damped as if by that many more points that ask to stay. */
    Pose solve(float stiffness) {
        int width = UNKNOWNS + 1;
        for (int i = 0; i < UNKNOWNS; i++) {
            normal[i * width + i] += stiffness * DAMPING[i];
        }
        // The matrix is symmetric and positive definite, so elimination needs no pivots and only its upper half.
        for (int i = 0; i < UNKNOWNS; i++) {
            for (int below = i + 1; below < UNKNOWNS; below++) {
                float factor = normal[i * width + below] / normal[i * width + i];
                for (int j = below; j < width; j++) {
                    normal[below * width + j] -= factor * normal[i * width + j];
                }
            }
        }
        for (int i = UNKNOWNS - 1; i >= 0; i--) {
            float rest = normal[i * width + UNKNOWNS];
            for (int j = i + 1; j < UNKNOWNS; j++) {
                rest -= normal[i * width + j] * row[j];
            }
            row[i] = rest / normal[i * width + i];
        }
        Pose moved = pose.after(new Pose(
                1 + row[2] + row[4],
                row[5] - row[3],
                row[0],
                row[5] + row[3],
                1 + row[2] - row[4],
                row[1],
                row[6],
                row[7]));
        return moved.linear().determinant() > 1 && moved.scale() < 2 * pose.scale() ? moved : pose;
    }
}
