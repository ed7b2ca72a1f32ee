package dev.fovea.cli;

import dev.fovea.Method;
import dev.fovea.Query;
import dev.fovea.Recognizer;
import dev.fovea.image.Box;
import dev.fovea.image.Image;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** What {@code identify} and {@code detect} share: a model, a query, and an answer for each image. */
abstract class QueryCommand extends Subcommand {
    @Parameters(index = "0", paramLabel = "MODEL", description = "A file that 'fovea train' wrote.")
    private Path model;

    @Option(
            names = "--method",
            paramLabel = "NAME",
            description = "Default: the best that the model offers. 'fovea info MODEL' lists them.")
    private @Nullable Method method;

    @Option(names = "--region", paramLabel = "X,Y,W,H", description = "Looks only at this part of each image.")
    private @Nullable Box region;

    @Option(names = "--labels", split = ",", paramLabel = "LABEL", description = "Reports only these objects.")
    private List<String> labels = new ArrayList<>();

    @Option(names = "--min-score", paramLabel = "P", description = "Reports only results with at least this score.")
    private @Nullable Double minScore;

    @Option(names = "--top", paramLabel = "N", description = "Reports at most this many results for each image.")
    private @Nullable Integer top;

    @Option(names = "--json", description = "Prints a line of JSON for each image.")
    private boolean json;

    @Option(
            names = "--prior",
            paramLabel = "LABEL=WEIGHT",
            order = 50,
            description = "Bayes and hashing: weighs an object against the others, which weigh 1.")
    private Map<String, Double> priors = new HashMap<>();

    @Option(
            names = "--sample-step",
            paramLabel = "PIXELS",
            order = 51,
            description = "Bayes and hashing: the distance between samples. Default: ${DEFAULT-VALUE}.")
    private int sampleStep = Query.DEFAULT.sampleStep();

    @Option(
            names = "--rotation-range",
            paramLabel = "DEGREES",
            order = 60,
            description = "Wavelet presets: searches this far each way; 180 is any rotation. Default: 0.")
    private double rotationRange = Query.DEFAULT.rotationRange();

    @Option(
            names = "--min-visible",
            paramLabel = "SHARE",
            order = 61,
            description = "The share of an object that must be seen, from 0 to 1.")
    private @Nullable Double minVisible;

    private boolean failed;

    /** Works out the text to print for an image. Several threads call it at once. */
    @FunctionalInterface
    interface Answer {
        String of(Recognizer recognizer, Input input, Image image) throws IOException;
    }

    final boolean json() {
        return json;
    }

    /** Returns the query that the shared options describe, or throws {@link IllegalArgumentException}. */
    final Query query(int defaultTop) {
        Query query = Query.DEFAULT
                .withLabels(labels)
                .withPriors(priors)
                .withSampleStep(sampleStep)
                .withRotationRange(rotationRange)
                .withTop(top != null ? top : defaultTop);
        query = method == null ? query : query.withMethod(method);
        query = region == null ? query : query.withRegion(region);
        query = minScore == null ? query : query.withMinScore(minScore);
        return minVisible == null ? query : query.withMinVisible(minVisible);
    }

    final Recognizer loadModel() throws IOException {
        return Recognizer.load(model).withBackend(backend());
    }

    /** Answers every input, of which there are at most {@code count}. A bad one does not stop the others. */
    final int answerAll(Recognizer recognizer, Inputs inputs, int count, Answer answer) throws IOException {
        int workers = Math.min(threads(), count);
        Recognizer each = recognizer.withThreads(threads() / workers);
        Pipeline.run(inputs, workers, input -> {
            try {
                String text = answer.of(each, input, input.pixels().read());
                return () -> console().println(text);
            } catch (IOException e) {
                return () -> fail(input, Errors.explain(e));
            } catch (RuntimeException | OutOfMemoryError e) {
                return () -> fail(input, input.title() + ": " + Errors.explain(e));
            }
        });
        return failed ? FAILED : DONE;
    }

    private void fail(Input input, String message) {
        failed = true;
        console().error(message);
        if (json) {
            console().println(Json.error(input, message));
        }
    }
}
