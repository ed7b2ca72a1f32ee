package dev.fovea.pose;

/**
 * How well a pose explains the scene.
 *
 * @param pose the pose
 * @param evidence the logarithm of how much likelier the scene is with the object than as background alone
 * @param won how many cells ζ gives to the object
 * @param cells how many cells its region has
 * @param light the logarithm of how much brighter the object is than in training
 */
record Fit(Pose pose, float evidence, float won, float cells, float light) {
    /** Returns the share of the region that is the object's. */
    double visible() {
        return won / Math.max(1, cells);
    }

    /**
     * Returns what the search maximises. The evidence itself favours large regions, which win many cells by chance, and
     * its mean favours small ones, which fit anywhere; this lies between them.
     */
    double quality() {
        return evidence / Math.sqrt(Math.max(1, cells));
    }
}
