package dev.fovea;

/**
 * How well an object explains an image.
 *
 * @param label the object's name
 * @param score higher is better; a probability for the Bayesian methods
 */
public record Match(String label, double score) {}
