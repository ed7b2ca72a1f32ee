package dev.fovea.cli;

import dev.fovea.Backend;
import dev.fovea.Progress;
import dev.fovea.Trainer;
import java.io.IOException;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Spec;

/** What every command shares: its streams, and the options that say how work is run. */
@Command(sortOptions = false, abbreviateSynopsis = true, usageHelpWidth = 100, footerHeading = "%nExample:%n")
abstract class Subcommand implements Callable<Integer> {
    static final int DONE = 0;
    static final int FAILED = 1;
    static final int WRONG_USAGE = 2;

    private static final int MAX_THREADS = 1024;

    @Spec
    private CommandSpec spec;

    @Option(
            names = "--backend",
            paramLabel = "NAME",
            order = 101,
            description = "One of ${COMPLETION-CANDIDATES}. Default: the fastest that works here.")
    private @Nullable Backend backend;

    @Option(names = "--threads", paramLabel = "N", order = 102, description = "Default: one for each core.")
    private int threads = Runtime.getRuntime().availableProcessors();

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            order = 103,
            description = "Shows this help.")
    boolean help;

    private @Nullable Console console;

    /** Does the work and returns the exit status. An exception becomes one line and {@link #FAILED}. */
    abstract int run() throws IOException;

    @Override
    public final Integer call() throws IOException {
        if (threads < 1 || threads > MAX_THREADS) {
            throw wrongUsage("--threads must be from 1 to " + MAX_THREADS + ", not " + threads);
        }
        if (backend != null && !backend.isAvailable()) {
            throw new UnsupportedOperationException("the " + backend + " back end cannot run: " + backend.status());
        }
        return run();
    }

    final void attach(Console console) {
        this.console = console;
    }

    final Console console() {
        return Objects.requireNonNull(console);
    }

    final Backend backend() {
        return backend != null ? backend : Backend.fastest();
    }

    final int threads() {
        return threads;
    }

    final Progress progress() {
        return console()::progress;
    }

    final Trainer configured(Trainer trainer) {
        return trainer.withBackend(backend()).withThreads(threads).withProgress(progress());
    }

    final ParameterException wrongUsage(String message) {
        return new ParameterException(spec.commandLine(), message);
    }

    /** Builds something from options, and reports a value that the library refuses as wrong usage. */
    final <T> T fromOptions(Supplier<T> builder) {
        try {
            return builder.get();
        } catch (IllegalArgumentException e) {
            throw new ParameterException(spec.commandLine(), e.getMessage(), e);
        }
    }
}
