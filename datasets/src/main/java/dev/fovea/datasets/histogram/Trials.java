package dev.fovea.datasets.histogram;

import dev.fovea.Query;
import dev.fovea.Recognizer;
import dev.fovea.datasets.Options;
import dev.fovea.datasets.report.Confusion;
import dev.fovea.datasets.report.Gallery;
import dev.fovea.image.Image;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** The answers of several judges to the same test images, each of which shows one object. */
final class Trials {
    private final IntFunction<Trial> trials;
    private final List<String> truths;
    private final List<List<String>> answers;

    record Trial(String label, Image image) {}

    /** Names the object in an image. */
    interface Judge extends Function<Image, String> {
        static Judge of(Recognizer recognizer, Query query) {
            return image -> recognizer.identify(image, query).getFirst().label();
        }
    }

    private record Outcome(String truth, List<String> answers) {}

    /** Asks every judge about each trial. A trial is made anew whenever it is needed, so none is kept in memory. */
    Trials(Options options, int count, IntFunction<Trial> trials, List<Judge> judges) {
        List<Outcome> outcomes = options.map("identifying", count, i -> {
            Trial trial = trials.apply(i);
            return new Outcome(
                    trial.label(),
                    judges.stream().map(judge -> judge.apply(trial.image())).toList());
        });
        this.trials = trials;
        truths = outcomes.stream().map(Outcome::truth).toList();
        answers = outcomes.stream().map(Outcome::answers).toList();
    }

    int count() {
        return truths.size();
    }

    private IntStream mistakes(int judge) {
        return IntStream.range(0, count())
                .filter(i -> !answers.get(i).get(judge).equals(truths.get(i)));
    }

    int errors(int judge) {
        return (int) mistakes(judge).count();
    }

    double accuracy(int judge) {
        return 1 - (double) errors(judge) / count();
    }

    Confusion confusion(String title, int judge) {
        return new Confusion(
                title,
                IntStream.range(0, count())
                        .mapToObj(i -> new Confusion.Answer(
                                truths.get(i), answers.get(i).get(judge)))
                        .toList());
    }

    Gallery gallery(String title, int judge) {
        return new Gallery(
                title,
                mistakes(judge)
                        .limit(Gallery.SIZE)
                        .mapToObj(i -> new Gallery.Picture(
                                truths.get(i) + " taken for " + answers.get(i).get(judge),
                                trials.apply(i).image()))
                        .toList());
    }
}
