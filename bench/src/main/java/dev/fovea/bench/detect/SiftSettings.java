package dev.fovea.bench.detect;

/** Which key points SIFT keeps. */
enum SiftSettings {
    /** OpenCV's defaults, which are quicker but find too few points on plain objects. */
    STOCK(0.04, 10),
    /** The thresholds that scored best on the tuning seed of {@code clutter} and {@code poses}. */
    TUNED(0.01, 20);

    final double contrast;
    final double edge;

    SiftSettings(double contrast, double edge) {
        this.contrast = contrast;
        this.edge = edge;
    }
}
