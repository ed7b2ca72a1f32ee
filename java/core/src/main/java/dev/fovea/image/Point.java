package dev.fovea.image;

/**
 * A position in an image. Pixel (0, 0) covers the square from (0, 0) to (1, 1).
 *
 * @param x pixels from the left edge
 * @param y pixels from the top edge
 */
public record Point(double x, double y) {}
