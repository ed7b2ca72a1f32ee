package dev.fovea.datasets.report;

/** A part of a report. */
public sealed interface Section permits Note, Table, Chart, Confusion, Gallery {}
