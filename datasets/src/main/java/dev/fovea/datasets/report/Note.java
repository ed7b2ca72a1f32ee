package dev.fovea.datasets.report;

/**
 * A paragraph of plain text.
 *
 * @param text what it says
 */
public record Note(String text) implements Section {}
