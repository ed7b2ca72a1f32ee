package dev.fovea.datasets;

import dev.fovea.Backend;
import dev.fovea.Preset;
import dev.fovea.Progress;
import dev.fovea.Recognizer;
import dev.fovea.View;
import dev.fovea.ViewSource;
import dev.fovea.work.Engine;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.OptionalInt;
import java.util.Random;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/**
 * How to run a protocol.
 *
 * @param data the folder that holds the data sets
 * @param seed chooses the composed scenes
 * @param limit the most test images or scenes of each experiment, in place of the protocol's own number
 * @param parts the parts of a protocol to run, such as one set of photos; empty for all
 * @param backend where the inner loops run
 * @param threads how many images are worked on at once
 * @param progress hears how far the run has come
 */
public record Options(
        Path data, long seed, OptionalInt limit, List<String> parts, Backend backend, int threads, Progress progress) {
    /** The seed on which constants are chosen. */
    public static final long TUNING_SEED = 1;

    /** The seed on which figures are reported, which is the default. */
    public static final long REPORTING_SEED = 2;

    /** Checks the limit and copies the parts. */
    public Options {
        if (limit.orElse(1) < 1) {
            throw new IllegalArgumentException("the limit must be at least 1, not " + limit.getAsInt());
        }
        parts = List.copyOf(parts);
    }

    /** Returns the options of a full run on the reporting seed, with the fastest back end on one thread. */
    public static Options of(Path data) {
        return new Options(data, REPORTING_SEED, OptionalInt.empty(), List.of(), Backend.fastest(), 1, Progress.NONE);
    }

    /** Sets the seed. */
    public Options withSeed(long seed) {
        return new Options(data, seed, limit, parts, backend, threads, progress);
    }

    /** Sets the most test images or scenes. */
    public Options withLimit(int limit) {
        return new Options(data, seed, OptionalInt.of(limit), parts, backend, threads, progress);
    }

    /** Chooses the parts to run. */
    public Options withParts(List<String> parts) {
        return new Options(data, seed, limit, parts, backend, threads, progress);
    }

    /** Sets the back end. */
    public Options withBackend(Backend backend) {
        return new Options(data, seed, limit, parts, backend, threads, progress);
    }

    /** Sets the number of threads. */
    public Options withThreads(int threads) {
        return new Options(data, seed, limit, parts, backend, threads, progress);
    }

    /** Sets who hears of progress. */
    public Options withProgress(Progress progress) {
        return new Options(data, seed, limit, parts, backend, threads, progress);
    }

    /** Returns how many scenes to compose, given the protocol's own number. */
    public int count(int usual) {
        return limit.orElse(usual);
    }

    /** Returns the items, or as many as the limit allows, spread evenly over them. */
    public <T> List<T> subset(List<T> items) {
        int count = Math.min(items.size(), count(items.size()));
        return IntStream.range(0, count)
                .mapToObj(i -> items.get((int) ((long) i * items.size() / count)))
                .toList();
    }

    /** Returns the chosen ones of a protocol's parts, in the protocol's order. */
    public List<String> partsOf(List<String> offered) {
        for (String part : parts) {
            if (!offered.contains(part)) {
                throw new IllegalArgumentException(
                        "there is no part '" + part + "': choose from " + String.join(", ", offered));
            }
        }
        return parts.isEmpty()
                ? offered
                : offered.stream().filter(parts::contains).toList();
    }

    /** Returns the random numbers of one scene, which depend on nothing but the seed and the scene's number. */
    public Random random(int index) {
        return Seeds.random(seed, index);
    }

    /** Trains on all the threads, and returns a recognizer that uses one, as images are worked on side by side. */
    public Recognizer train(Preset preset, List<View> views) throws IOException {
        return Recognizer.trainer(preset)
                .withBackend(backend)
                .withThreads(threads)
                .withProgress(progress)
                .addAll(views.stream().<ViewSource>map(view -> () -> view).toList())
                .train()
                .withThreads(1);
    }

    /** Runs tasks 0 to {@code count - 1} on the threads, reporting progress, and returns their results in order. */
    public <T> List<T> map(String stage, int count, IntFunction<T> task) {
        int[] done = {0};
        return new Engine(backend, threads, progress).map(count, i -> {
            T result = task.apply(i);
            synchronized (done) {
                progress.report(stage, ++done[0], count);
            }
            return result;
        });
    }
}
