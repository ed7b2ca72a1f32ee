package dev.fovea.pose;

/**
 * What the coarse search compares: a square of four blocks of cells, as a point in the unit square. A template names
 * one of a few codes for each of its squares, so that a scene's agreement with each code is computed only once.
 */
final class Codebook {
    /** The best agreement of a square with a code. */
    static final int FULL = 5;

    /** Stands for a square of which too little is in the image. */
    static final int NONE = 0;

    private static final int LEVELS = 32;
    /** The slope, in the logarithm of grey over a block, at which a gradient counts as half there. */
    private static final float KNEE = 0.1f;

    private static final Codebook BRIGHTNESS = brightness();
    private static final Codebook GRADIENT = gradient();

    final int codes;
    private final boolean gradients;
    /** By code, then by point. */
    private final byte[][] agreement;

    private final int[] nearest = new int[LEVELS * LEVELS];

    private Codebook(boolean gradients, double[][] centres, double reachU, double reachV) {
        this.gradients = gradients;
        this.codes = centres.length;
        this.agreement = new byte[codes][LEVELS * LEVELS];
        for (int point = NONE + 1; point < nearest.length; point++) {
            double least = Double.POSITIVE_INFINITY;
            for (int code = 0; code < codes; code++) {
                double u = ((point % LEVELS + 0.5) / LEVELS - centres[code][0]) / reachU;
                double v = ((Math.floorDiv(point, LEVELS) + 0.5) / LEVELS - centres[code][1]) / reachV;
                double distance = u * u + v * v;
                agreement[code][point] = (byte) Math.round(FULL * Math.max(0, 1 - distance));
                if (distance < least) {
                    least = distance;
                    nearest[point] = code;
                }
            }
        }
    }

    /** The paper's densities compare the features themselves. Ours compare gradients, which no light changes. */
    static Codebook of(Densities densities) {
        return densities == Densities.PAPER ? BRIGHTNESS : GRADIENT;
    }

    private static Codebook brightness() {
        double[][] centres = new double[48][];
        for (int i = 0; i < centres.length; i++) {
            centres[i] = new double[] {(i % 12 + 0.5) / 12, (Math.floorDiv(i, 12) + 0.5) / 4};
        }
        return new Codebook(false, centres, 0.14, 0.3);
    }

    private static Codebook gradient() {
        double[][] centres = new double[28][];
        for (int i = 0; i < centres.length; i++) {
            double radius = i < 16 ? 0.42 : 0.26;
            double angle = 2 * Math.PI * i / (i < 16 ? 16 : 12);
            centres[i] = new double[] {0.5 + radius * StrictMath.cos(angle), 0.5 + radius * StrictMath.sin(angle)};
        }
        return new Codebook(true, centres, 0.35, 0.35);
    }

    /** Returns the point of a square, from its mean features and the slope of the first across it. */
    int point(float mean, float detail, float slopeX, float slopeY) {
        if (!gradients) {
            return point((mean - 2) / 3.6f, (detail - 0.5f) / 3);
        }
        float scale = 0.5f / (float) Math.sqrt(slopeX * slopeX + slopeY * slopeY + KNEE * KNEE);
        return point(0.5f + slopeX * scale, 0.5f + slopeY * scale);
    }

    private static int point(float u, float v) {
        int column = Math.max(0, Math.min((int) (u * LEVELS), LEVELS - 1));
        int row = Math.max(0, Math.min((int) (v * LEVELS), LEVELS - 1));
        return Math.max(NONE + 1, row * LEVELS + column);
    }

    /** Returns how much a square of a template is worth comparing. */
    float worth(float slopeX, float slopeY) {
        return gradients ? slopeX * slopeX + slopeY * slopeY : 0;
    }

    int code(int point) {
        return nearest[point];
    }

    /** Returns each point's agreement with a code, from 0 to {@link #FULL}. */
    byte[] agreement(int code) {
        return agreement[code];
    }
}
