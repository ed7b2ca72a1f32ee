package dev.fovea.work;

import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/** Shares numbered tasks between the calling thread and some helpers. No task is running once a call returns. */
final class Team {
    /** Idle threads end by themselves, so nothing needs closing. */
    private static final Executor HELPERS = Executors.newCachedThreadPool(
            Thread.ofPlatform().daemon().name("fovea-", 1).factory());

    private final int count;
    private final IntConsumer task;
    private final Thread caller = Thread.currentThread();
    private final AtomicInteger next = new AtomicInteger();
    private final AtomicReference<@Nullable Throwable> failure = new AtomicReference<>();

    private Team(int count, IntConsumer task) {
        this.count = count;
        this.task = task;
    }

    static void run(int threads, int count, IntConsumer task) {
        Team team = new Team(count, task);
        Semaphore finished = new Semaphore(0);
        for (int i = 1; i < threads; i++) {
            HELPERS.execute(() -> {
                team.work();
                finished.release();
            });
        }
        team.work();
        finished.acquireUninterruptibly(threads - 1);
        Throwable failure = team.failure.get();
        if (failure instanceof Error error) {
            throw error;
        }
        if (failure != null) {
            throw (RuntimeException) failure;
        }
        Engine.checkInterrupt();
    }

    private void work() {
        try {
            for (int i = next.getAndIncrement();
                    i < count && failure.get() == null && !caller.isInterrupted();
                    i = next.getAndIncrement()) {
                task.accept(i);
            }
        } catch (RuntimeException | Error e) {
            failure.compareAndSet(null, e);
        }
    }
}
