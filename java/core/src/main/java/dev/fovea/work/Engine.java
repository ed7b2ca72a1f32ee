package dev.fovea.work;

import dev.fovea.Backend;
import dev.fovea.Progress;
import dev.fovea.kernel.Backends;
import dev.fovea.kernel.Kernels;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReferenceArray;
import java.util.function.IntConsumer;
import java.util.function.IntFunction;

/** How work is run: on which back end, on how many threads, and who hears of its progress. */
public record Engine(Backend backend, int threads, Progress progress) {
    /** Checks that the back end can run. */
    public Engine {
        Backends.kernels(backend);
        if (threads < 1) {
            throw new IllegalArgumentException("threads must be at least 1, not " + threads);
        }
    }

    /** Returns the fastest back end, on the caller's thread. */
    public static Engine standard() {
        return new Engine(Backend.fastest(), 1, Progress.NONE);
    }

    /** Throws {@link CancellationException} if this thread was interrupted, and leaves it so. */
    public static void checkInterrupt() {
        if (Thread.currentThread().isInterrupted()) {
            throw new CancellationException("interrupted");
        }
    }

    public Engine withBackend(Backend backend) {
        return new Engine(backend, threads, progress);
    }

    public Engine withThreads(int threads) {
        return new Engine(backend, threads, progress);
    }

    public Engine withProgress(Progress progress) {
        return new Engine(backend, threads, progress);
    }

    public Kernels kernels() {
        return Backends.kernels(backend);
    }

    /** Runs tasks 0 to {@code count - 1}, checking for an interrupt before each. */
    public void forEach(int count, IntConsumer task) {
        if (threads > 1 && count > 1) {
            Team.run(Math.min(threads, count), count, task);
            return;
        }
        for (int i = 0; i < count; i++) {
            checkInterrupt();
            task.accept(i);
        }
    }

    /** Runs tasks likewise, and reports each as a step of a stage. */
    public void forEach(String stage, int count, IntConsumer task) {
        AtomicInteger done = new AtomicInteger();
        forEach(count, i -> {
            task.accept(i);
            synchronized (done) {
                progress.report(stage, done.incrementAndGet(), count);
            }
        });
    }

    /** Runs tasks likewise, and returns their results in order. */
    public <T> List<T> map(int count, IntFunction<T> task) {
        AtomicReferenceArray<T> results = new AtomicReferenceArray<>(count);
        forEach(count, i -> results.set(i, task.apply(i)));
        @SuppressWarnings("unchecked")
        T[] ordered = (T[]) new Object[count];
        Arrays.setAll(ordered, results::get);
        return List.of(ordered);
    }
}
