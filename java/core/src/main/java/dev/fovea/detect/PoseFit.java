package dev.fovea.detect;

/** One step of damped least squares on a pose, from how far points of the object should move. */
final class PoseFit {
    private static final int UNKNOWNS = 8;

    /** Resists, in turn: shifts, turning and growing, squashing and shearing, and perspective. */
    private static final float[] DAMPING = {
        0.01f, 0.01f, 0.02f, 0.02f, T.f("daff", 0.15), T.f("daff", 0.15), T.f("dper", 0.5), T.f("dper", 0.5)
    };

    private final Pose pose;
    private final float[] normal = new float[UNKNOWNS * (UNKNOWNS + 1)];
    private final float[] row = new float[UNKNOWNS + 1];

    PoseFit(Pose pose) {
        this.pose = pose;
    }

    /** Asks that a point move some distance along a unit direction, all in object coordinates. */
    void pull(float x, float y, float directionX, float directionY, float distance, float weight) {
        float outward = directionX * x + directionY * y;
        row[0] = directionX;
        row[1] = directionY;
        row[2] = outward;
        row[3] = directionY * x - directionX * y;
        row[4] = directionX * x - directionY * y;
        row[5] = directionX * y + directionY * x;
        row[6] = -outward * x;
        row[7] = -outward * y;
        row[8] = distance;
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
