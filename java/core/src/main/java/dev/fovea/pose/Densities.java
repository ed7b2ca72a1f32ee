package dev.fovea.pose;

/** The two ways to turn Haar features into likelihoods. */
public enum Densities {
    /** As published: deviations that do not change with the pose, and a uniform background. */
    PAPER(1, 1, 0.6, 0),
    /** Ours: a fitted change of light, deviations for each view, and a background taken from the scene. */
    ADAPTIVE(16, 2, 0.3, Plausibility.THRESHOLD);

    /** Grey levels added to the mean and the detail before their logarithms, which have no value at 0. */
    final float meanFloor;

    final float detailFloor;

    /** The default abort criterion. */
    final double minVisible;

    /** The default least score. */
    final double minScore;

    Densities(float meanFloor, float detailFloor, double minVisible, double minScore) {
        this.meanFloor = meanFloor;
        this.detailFloor = detailFloor;
        this.minVisible = minVisible;
        this.minScore = minScore;
    }
}
