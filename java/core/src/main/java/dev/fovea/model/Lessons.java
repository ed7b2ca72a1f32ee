package dev.fovea.model;

import dev.fovea.LearnedView;
import dev.fovea.Trainer;
import dev.fovea.View;
import dev.fovea.work.Engine;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.NavigableSet;
import java.util.TreeSet;

/**
 * The set of views that a trainer has learned, in the canonical order. Thread-safe; learning holds no lock.
 *
 * @param <S> one view's own statistics
 */
public final class Lessons<S> {
    private record Lesson<S>(LearnedView view, long fingerprint, S statistics) {}

    private static final Comparator<Lesson<?>> CANONICAL = Comparator.<Lesson<?>, String>comparing(
                    lesson -> lesson.view().label())
            .thenComparing(lesson -> lesson.view().source())
            .thenComparingLong(Lesson::fingerprint);

    private final Family<S> family;
    private final NavigableSet<Lesson<S>> lessons = new TreeSet<>(CANONICAL);

    public Lessons(Family<S> family) {
        this.family = family;
    }

    /** Returns the views that a model was pooled from. */
    public static <S> Lessons<S> of(Knowledge<S> knowledge) {
        Lessons<S> known = new Lessons<>(knowledge.family());
        List<S> statistics = knowledge.model().statistics();
        List<LearnedView> views = knowledge.catalog().views();
        for (int i = 0; i < views.size(); i++) {
            known.lessons.add(
                    new Lesson<>(views.get(i), knowledge.fingerprints().get(i), statistics.get(i)));
        }
        return known;
    }

    /** Refuses more views than a model may have. */
    public static void checkCount(int views) {
        if (views > Trainer.MAX_VIEWS) {
            throw new IllegalArgumentException(views + " views are over the limit of " + Trainer.MAX_VIEWS);
        }
    }

    /** Returns the error for a label that is not known. */
    public static IllegalArgumentException noSuchObject(String label) {
        return new IllegalArgumentException("the model has no object '" + label + "'");
    }

    public Family<S> family() {
        return family;
    }

    /** Learns and keeps a view, or throws {@link IllegalArgumentException} naming its source. */
    public void learn(View view, Engine engine) {
        Engine.checkInterrupt();
        Family.Learned<S> learned;
        try {
            Pixels.requireFinite(view.image());
            learned = family.learn(view, engine);
        } catch (IllegalArgumentException e) {
            throw new IllegalArgumentException(view.source() + " cannot be learned: " + e.getMessage(), e);
        }
        LearnedView remembered = new LearnedView(
                view.label(),
                view.source(),
                view.viewpoint(),
                learned.outline(),
                Pixels.thumbnail(view.image(), learned.outline()));
        keep(List.of(new Lesson<>(remembered, Pixels.fingerprint(view), learned.statistics())));
    }

    public void addAll(Lessons<S> others) {
        keep(others.snapshot());
    }

    public synchronized void remove(String label) {
        if (!lessons.removeIf(lesson -> lesson.view().label().equals(label))) {
            throw noSuchObject(label);
        }
    }

    public Knowledge<S> pool(Engine engine) {
        List<Lesson<S>> all = snapshot();
        if (all.isEmpty()) {
            throw new IllegalStateException("a model needs at least one object");
        }
        Engine.checkInterrupt();
        Catalog catalog = new Catalog(all.stream().map(Lesson::view).toList());
        Model<S> model =
                family.pool(catalog, all.stream().map(Lesson::statistics).toList(), engine);
        return new Knowledge<>(
                family, catalog, all.stream().map(Lesson::fingerprint).toList(), model);
    }

    private synchronized void keep(Collection<Lesson<S>> learned) {
        List<Lesson<S>> fresh =
                learned.stream().filter(lesson -> !lessons.contains(lesson)).toList();
        checkCount(lessons.size() + fresh.size());
        lessons.addAll(fresh);
    }

    private synchronized List<Lesson<S>> snapshot() {
        return List.copyOf(lessons);
    }
}
