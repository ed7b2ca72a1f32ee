package dev.fovea;

/** Hears how far long work has come. Calls never overlap, but may come from any of the threads that do the work. */
@FunctionalInterface
public interface Progress {
    /** A listener that ignores everything. */
    Progress NONE = (stage, done, total) -> {};

    /** Reports that {@code done} of the {@code total} steps of a stage are finished. */
    void report(String stage, int done, int total);
}
