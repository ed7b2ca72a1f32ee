package dev.fovea;

import dev.fovea.image.Image;
import dev.fovea.model.Lessons;
import dev.fovea.work.Engine;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicReference;

/**
 * Learns views one by one and pools them into a {@link Recognizer}. Get one from {@link Recognizer#trainer()} or
 * {@link Recognizer#toTrainer()}.
 *
 * <p>A trainer is a builder: each method changes it and returns it. It is thread-safe, and keeps no photos. The result
 * depends only on the set of views, not on the order or history of adding them. An interrupt ends any long call with
 * {@link java.util.concurrent.CancellationException}.
 */
public final class Trainer {
    /** The most views that a model may have. */
    public static final int MAX_VIEWS = 100_000;

    private final Preset preset;
    private final Lessons<?> lessons;
    private final AtomicReference<Engine> engine;

    Trainer(Preset preset, Lessons<?> lessons, Engine engine) {
        this.preset = preset;
        this.lessons = lessons;
        this.engine = new AtomicReference<>(engine);
    }

    /**
     * Chooses the back end, for training and for the recognizer. The default is the fastest.
     *
     * @throws UnsupportedOperationException with the reason, if it cannot run here
     */
    public Trainer withBackend(Backend backend) {
        engine.updateAndGet(old -> old.withBackend(backend));
        return this;
    }

    /** Lets each call use this many threads, here and in the recognizer. The default is the caller's alone. */
    public Trainer withThreads(int threads) {
        engine.updateAndGet(old -> old.withThreads(threads));
        return this;
    }

    /** Reports the progress of {@link #addAll} and {@link #train} to a listener. */
    public Trainer withProgress(Progress progress) {
        engine.updateAndGet(old -> old.withProgress(progress));
        return this;
    }

    /** Learns a picture of an object, as {@link #add(View)} does. */
    public Trainer add(String label, Image image) {
        return add(View.of(label, image));
    }

    /**
     * Learns a view now. One that is already known, under the same label and source, still counts once.
     *
     * @throws IllegalArgumentException if nothing in the view is usable, or there are too many views
     */
    public Trainer add(View view) {
        lessons.learn(view, currentEngine().withProgress(Progress.NONE));
        return this;
    }

    /**
     * Loads and learns many views, sharing them between the threads. If any is bad, none is added.
     *
     * @throws TrainingException naming every view that could not be loaded or learned
     * @throws IllegalArgumentException if there are too many views
     */
    public Trainer addAll(List<? extends ViewSource> sources) throws TrainingException {
        addAll(lessons, List.copyOf(sources));
        return this;
    }

    private <S> void addAll(Lessons<S> known, List<? extends ViewSource> sources) throws TrainingException {
        Lessons.checkCount(sources.size());
        Engine shared = currentEngine();
        Engine each = sources.size() == 1 ? shared : shared.withThreads(1);
        Lessons<S> batch = new Lessons<>(known.family());
        String[] problems = new String[sources.size()];
        shared.forEach("learning views", sources.size(), i -> {
            try {
                batch.learn(sources.get(i).load(), each.withProgress(Progress.NONE));
            } catch (IOException | IllegalArgumentException e) {
                problems[i] = Objects.requireNonNullElse(e.getMessage(), e.toString());
            }
        });
        Engine.checkInterrupt();
        List<String> found = Arrays.stream(problems).filter(Objects::nonNull).toList();
        if (!found.isEmpty()) {
            throw new TrainingException(found);
        }
        known.addAll(batch);
    }

    /**
     * Forgets every view of an object.
     *
     * @throws IllegalArgumentException if there is no such object
     */
    public Trainer remove(String label) {
        lessons.remove(label);
        return this;
    }

    /**
     * Pools the views learned so far. The trainer can go on afterwards, without changing the result.
     *
     * @throws IllegalStateException if there are no views
     */
    public Recognizer train() {
        Engine now = currentEngine();
        return new Recognizer(preset, lessons.pool(now), now.withProgress(Progress.NONE));
    }

    private Engine currentEngine() {
        return Objects.requireNonNull(engine.get());
    }
}
