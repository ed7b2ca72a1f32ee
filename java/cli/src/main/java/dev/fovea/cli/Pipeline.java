package dev.fovea.cli;

import java.io.IOException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;

/** Works on several inputs at once, and reports each as soon as those before it have been reported. */
final class Pipeline {
    private final Inputs inputs;
    private final Function<Input, Runnable> work;
    private final CompletableFuture<Boolean> finished = new CompletableFuture<>();
    private CompletableFuture<Boolean> lastTurn = CompletableFuture.completedFuture(true);

    private Pipeline(Inputs inputs, Function<Input, Runnable> work) {
        this.inputs = inputs;
        this.work = work;
    }

    /** Applies {@code work} to every input, and runs the reports that it returns in order. */
    static void run(Inputs inputs, int workers, Function<Input, Runnable> work) throws IOException {
        new Pipeline(inputs, work).run(workers);
    }

    private void run(int workers) throws IOException {
        AtomicInteger running = new AtomicInteger(workers);
        for (int i = 0; i < workers; i++) {
            int worker = i;
            // Daemons, because a failure must end the command even while a worker waits for a frame.
            Thread.ofPlatform().daemon().start(() -> {
                try {
                    drain(worker);
                    if (running.decrementAndGet() == 0) {
                        finished.complete(true);
                    }
                } catch (IOException | RuntimeException | Error e) {
                    finished.completeExceptionally(e);
                }
            });
        }
        try {
            finished.join();
        } catch (CompletionException e) {
            switch (e.getCause()) {
                case IOException cause -> throw cause;
                case RuntimeException cause -> throw cause;
                case Error cause -> throw cause;
                case null, default -> throw e;
            }
        }
    }

    private void drain(int worker) throws IOException {
        while (!finished.isDone()) {
            CompletableFuture<Boolean> turn = new CompletableFuture<>();
            CompletableFuture<Boolean> before;
            Input input;
            synchronized (this) {
                input = inputs.next(worker);
                if (input == null) {
                    return;
                }
                before = lastTurn;
                lastTurn = turn;
            }
            boolean reported = false;
            try {
                Runnable report = work.apply(input);
                if (!before.join()) {
                    return;
                }
                report.run();
                reported = true;
            } finally {
                turn.complete(reported);
            }
        }
    }
}
