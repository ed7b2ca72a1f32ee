package dev.fovea;

import dev.fovea.image.Box;
import dev.fovea.image.Image;
import dev.fovea.model.Knowledge;
import dev.fovea.model.Lessons;
import dev.fovea.model.Pixels;
import dev.fovea.model.Request;
import dev.fovea.store.BlockReader;
import dev.fovea.store.BlockWriter;
import dev.fovea.store.ModelFile;
import dev.fovea.work.Engine;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/**
 * A trained model, which identifies and finds the objects that it has learned.
 *
 * {@snippet :
 * Recognizer recognizer = Recognizer.trainer().add("mug", photo).train();
 * List<Detection> found = recognizer.detect(scene);
 * }
 *
 * <p>A recognizer is immutable, and any number of threads may share it. Calls run on the caller's thread unless
 * {@link #withThreads} asks for more. An interrupt ends them with {@link java.util.concurrent.CancellationException}.
 */
public final class Recognizer {
    private final Preset preset;
    private final Knowledge<?> knowledge;
    private final Engine engine;

    /** Changes the views of a saved model: see {@link Recognizer#update}. */
    @FunctionalInterface
    public interface Change {
        /** Adds or removes views. If this throws, the file stays as it was. */
        void apply(Trainer trainer) throws IOException;
    }

    Recognizer(Preset preset, Knowledge<?> knowledge, Engine engine) {
        this.preset = preset;
        this.knowledge = knowledge;
        this.engine = engine;
    }

    /** Starts training with the default preset. */
    public static Trainer trainer() {
        return trainer(Preset.named("default"));
    }

    /** Starts training with a preset. */
    public static Trainer trainer(Preset preset) {
        return new Trainer(preset, new Lessons<>(preset.family()), Engine.standard());
    }

    /**
     * Loads a model from a file.
     *
     * @throws ModelFormatException if the file is not a model, is damaged, or is from a newer release
     */
    public static Recognizer load(Path file) throws IOException {
        try (InputStream in = ModelFile.open(file)) {
            return read(in, file.toString());
        }
    }

    /** Loads a model from the bytes of its file. */
    public static Recognizer load(byte[] bytes) throws IOException {
        return load(new ByteArrayInputStream(bytes));
    }

    /** Loads a model from a stream, which is read to its end and left open. */
    public static Recognizer load(InputStream in) throws IOException {
        return read(in, "the input");
    }

    private static Recognizer read(InputStream stream, String name) throws IOException {
        BlockReader in = BlockReader.open(stream, name);
        try {
            Preset preset = Preset.named(in.readString()).readSettings(in);
            Knowledge<?> knowledge = Knowledge.read(preset.family(), in.views(), in);
            in.finish();
            return new Recognizer(preset, knowledge, Engine.standard());
        } catch (IllegalArgumentException e) {
            throw in.damaged(String.valueOf(e.getMessage()), e);
        }
    }

    /**
     * Adds views to a saved model or removes them, and returns the result. Updates of one file take turns, between
     * threads and between processes, so that none is lost.
     */
    public static Recognizer update(Path file, Change change) throws IOException {
        ModelFile.open(file).close();
        try (ModelFile locked = ModelFile.lock(file)) {
            Trainer trainer = load(file).toTrainer();
            change.apply(trainer);
            Recognizer changed = trainer.train();
            locked.replace(changed::save);
            return changed;
        }
    }

    /** Throws what {@link #save(Path)} would for an unfit place, which is worth knowing before long training. */
    public static void checkSavable(Path file) throws IOException {
        ModelFile.checkReplaceable(file);
    }

    /**
     * Saves the model atomically: whatever happens, the file holds the whole old model or the whole new one.
     *
     * @throws java.nio.file.FileAlreadyExistsException if the file holds something other than a model
     */
    public void save(Path file) throws IOException {
        try (ModelFile locked = ModelFile.lock(file)) {
            locked.replace(this::save);
        }
    }

    /** Writes the model to a stream, which is left open. */
    public void save(OutputStream stream) throws IOException {
        BlockWriter out = BlockWriter.start(stream, views().size());
        out.writeString(preset.name());
        preset.writeSettings(out);
        knowledge.write(out);
        out.finish();
    }

    /** Returns a trainer that knows this model's views, to add and remove objects without the original photos. */
    public Trainer toTrainer() {
        return new Trainer(preset, Lessons.of(knowledge), engine);
    }

    /**
     * Returns the same model on another back end. The default is the fastest.
     *
     * @throws UnsupportedOperationException with the reason, if it cannot run here
     */
    public Recognizer withBackend(Backend backend) {
        return new Recognizer(preset, knowledge, engine.withBackend(backend));
    }

    /** Returns the same model, using up to this many threads in each call. */
    public Recognizer withThreads(int threads) {
        return new Recognizer(preset, knowledge, engine.withThreads(threads));
    }

    /** Returns the back end in use. */
    public Backend backend() {
        return engine.backend();
    }

    /** Returns the settings that the model was trained with. */
    public Preset preset() {
        return preset;
    }

    /** Returns the names of the objects, sorted. */
    public List<String> labels() {
        return knowledge.catalog().labels();
    }

    /** Returns what the model remembers of each training picture, sorted by label and source. */
    public List<LearnedView> views() {
        return knowledge.catalog().views();
    }

    /** Says which object fills an image: one match for each object, the best first. */
    public List<Match> identify(Image image) {
        return identify(image, Query.DEFAULT);
    }

    /**
     * Says which object fills an image or a region: at most one match for each object, the best first.
     *
     * @throws IllegalArgumentException if the query does not suit the model or the image, or a sample is not finite
     */
    public List<Match> identify(Image image, Query query) {
        double[] scores = knowledge.model().identify(request(image, query, identifyMethod(query)));
        double least = query.minScore().orElse(Double.NEGATIVE_INFINITY);
        return IntStream.range(0, scores.length)
                .mapToObj(object -> new Match(labels().get(object), scores[object]))
                .filter(match -> match.score() >= least && isWanted(match.label(), query))
                .sorted(Comparator.comparingDouble(Match::score).reversed())
                .limit(query.top())
                .toList();
    }

    /** Finds the objects in a scene, the best first. */
    public List<Detection> detect(Image image) {
        return detect(image, Query.DEFAULT);
    }

    /**
     * Finds the objects in a scene or a region, the best first.
     *
     * @throws IllegalArgumentException if the query does not suit the model or the image, or a sample is not finite
     */
    public List<Detection> detect(Image image, Query query) {
        return knowledge.model().detect(request(image, query, detectMethod(query))).stream()
                .filter(found -> isWanted(found.label(), query))
                .sorted(Comparator.comparingDouble(Detection::score).reversed())
                .limit(query.top())
                .toList();
    }

    /**
     * Returns the method by which a query would identify.
     *
     * @throws IllegalArgumentException if the query names a method or an object that this model lacks
     */
    public Method identifyMethod(Query query) {
        return method(query, preset.identifyMethods(), "identify");
    }

    /**
     * Returns the method by which a query would detect.
     *
     * @throws IllegalArgumentException if the query names a method or an object that this model lacks
     */
    public Method detectMethod(Query query) {
        return method(query, preset.detectMethods(), "detect");
    }

    private Method method(Query query, List<Method> offered, String task) {
        requireKnown(query.labels());
        requireKnown(query.priors().keySet());
        Method method = query.method().orElse(offered.getFirst());
        if (!offered.contains(method)) {
            throw new IllegalArgumentException(
                    "a " + preset.name() + " model cannot " + task + " by " + method + ": choose from " + offered);
        }
        return method;
    }

    private void requireKnown(Collection<String> labels) {
        for (String label : labels) {
            if (Collections.binarySearch(labels(), label) < 0) {
                throw Lessons.noSuchObject(label);
            }
        }
    }

    private Request request(Image image, Query query, Method method) {
        Engine.checkInterrupt();
        Pixels.requireFinite(image);
        Box asked = query.region().orElse(image.bounds());
        Box region = asked.intersection(image.bounds());
        if (region.area() == 0) {
            throw new IllegalArgumentException(
                    "the region " + asked + " lies outside the image of " + image.width() + "×" + image.height());
        }
        return new Request(image, region, method, query, engine);
    }

    private static boolean isWanted(String label, Query query) {
        return query.labels().isEmpty() || query.labels().contains(label);
    }
}
