package dev.fovea.bench.fit;

import dev.fovea.LearnedView;
import dev.fovea.View;
import dev.fovea.datasets.Options;
import dev.fovea.datasets.Seeds;
import dev.fovea.datasets.detection.CoilScenes;
import dev.fovea.datasets.detection.Photos;
import dev.fovea.datasets.render.RenderedScenes;
import dev.fovea.datasets.scene.Scene;
import dev.fovea.datasets.scene.SceneSet;
import dev.fovea.datasets.scene.Truth;
import dev.fovea.detect.Detector;
import dev.fovea.detect.Portrait;
import dev.fovea.image.Affine;
import dev.fovea.image.Box;
import dev.fovea.image.Image;
import dev.fovea.image.PixelFormat;
import dev.fovea.image.Point;
import dev.fovea.image.Resampler;
import dev.fovea.model.Catalog;
import dev.fovea.segment.Cutout;
import dev.fovea.work.Engine;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;

/**
 * Runs the detector on the scenes that its weights are fitted on: composed scenes of the tuning seed, the real
 * photographs, smaller and relit copies of both, copies in other colours, and each model on scenes of other sets.
 */
final class Trials {
    /** Objects less colourful than this look the same when their hues are turned. */
    private static final double COLORFUL = 45;

    private final Engine engine;
    private final List<Trial> trials = new ArrayList<>();

    /**
     * What the detector made of one scene.
     *
     * @param family the data that the model was trained on
     * @param name the model and the kind of scene
     * @param doubtful the labels of objects that are neither clearly there nor clearly not
     * @param stages the samples of the screening and of the verdict
     */
    record Trial(
            String family, String name, List<Truth> truth, List<String> doubtful, List<List<Detector.Sample>> stages) {}

    private Trials(Engine engine) {
        this.engine = engine;
    }

    static List<Trial> run(Options options) throws IOException {
        Trials all = new Trials(Engine.standard().withThreads(options.threads()));
        SceneSet clutter = CoilScenes.clutter(options.withSeed(Options.TUNING_SEED));
        SceneSet ycb = Photos.open("ycb", options);
        SceneSet pantry = Photos.open("pantry", options);
        SceneSet tabletop = Photos.open("tabletop", options);
        SceneSet covers = Photos.open("covers", options);
        all.new Model("coil", clutter, 1, 1).own(240).relit(50);
        all.new Model("coil", clutter, 8, 1).own(100).foreign(ycb, 14);
        all.new Model("coil", clutter, 4, 6).own(100);
        all.new Model("coil", clutter, 4, 18).own(80);
        all.new Model("rendered", RenderedScenes.of(5, 12, 6), 1, 1).own(20).recolored(20);
        all.new Model("ycb", ycb, 1, 8).own(14);
        all.new Model("ycb", ycb, 1, 1)
                .own(14)
                .relit(42)
                .recolored(28)
                .foreign(clutter, 30)
                .foreign(covers, 10)
                .foreign(pantry, 4);
        all.new Model("covers", covers, 1, 1).own(30).relit(30).recolored(20).foreign(clutter, 20);
        all.new Model("pantry", pantry, 1, 1)
                .own(10)
                .relit(20)
                .recolored(10)
                .foreign(clutter, 20)
                .foreign(covers, 10)
                .foreign(ycb, 14);
        all.new Model("tabletop", tabletop, 1, 1)
                .own(20)
                .relit(20)
                .foreign(clutter, 30)
                .foreign(covers, 10)
                .foreign(ycb, 14)
                .foreign(pantry, 4);
        all.new Model("desk", Photos.open("desk", options), 1, 1)
                .own(3)
                .relit(9)
                .recolored(6)
                .foreign(clutter, 30)
                .foreign(ycb, 14)
                .foreign(tabletop, 4);
        all.new Model("box", Photos.open("box", options), 1, 1)
                .own(1)
                .relit(4)
                .foreign(clutter, 20)
                .foreign(covers, 10);
        return all.trials;
    }

    /** A detector trained on every so manyth object of a set, and every so manyth view of each. */
    private final class Model {
        private final String family;
        private final String name;
        private final SceneSet set;
        private final List<String> labels;
        private final List<String> pale = new ArrayList<>();
        private final Detector detector;

        Model(String family, SceneSet set, int objectStep, int viewStep) {
            this.family = family;
            this.name = set.name()
                    + (objectStep * viewStep == 1
                            ? ""
                            : ", 1/" + objectStep + " of objects, 1/" + viewStep + " of views");
            this.set = set;
            labels = every(
                    objectStep,
                    set.training().stream().map(View::label).distinct().sorted().toList());
            List<View> views = labels.stream()
                    .flatMap(label ->
                            every(
                                    viewStep,
                                    set.training().stream()
                                            .filter(view -> view.label().equals(label))
                                            .toList())
                                    .stream())
                    .toList();
            List<Cutout> cutouts = engine.map(views.size(), i -> Cutout.of(views.get(i), engine.withThreads(1)));
            IntStream.range(0, views.size())
                    .filter(i -> colorfulness(cutouts.get(i)) < COLORFUL)
                    .forEach(i -> pale.add(views.get(i).label()));
            Image none = Image.of(new byte[1], 1, 1, PixelFormat.GRAY);
            Catalog catalog = new Catalog(views.stream()
                    .map(view -> new LearnedView(view.label(), "", view.viewpoint(), List.of(), none))
                    .toList());
            detector = Detector.of(catalog, engine.map(views.size(), i -> Portrait.of(cutouts.get(i))), engine);
        }

        Model own(int count) {
            return add("", count, List.of(), (i, random) -> set.scene(i));
        }

        Model relit(int count) {
            return add(", relit", count, List.of(), (i, random) -> varied(set.scene(i % set.size()), 0, 1, random));
        }

        Model recolored(int count) {
            return add(
                    ", recoloured",
                    count,
                    pale,
                    (i, random) -> emptied(varied(set.scene(i % set.size()), random.nextDouble(70, 290), 0.5, random)));
        }

        Model foreign(SceneSet other, int count) {
            return add(", other scenes", count, List.of(), (i, random) -> emptied(other.scene(i)));
        }

        private Model add(String kind, int count, List<String> doubtful, Scenes scenes) {
            trials.addAll(engine.map(count, i -> {
                Scene scene = scenes.get(i, Seeds.random(3, i));
                List<Truth> known = scene.objects().stream()
                        .filter(truth -> labels.contains(truth.label()))
                        .toList();
                return new Trial(
                        family, name + kind, known, doubtful, detector.samples(scene.image(), engine.withThreads(1)));
            }));
            return this;
        }
    }

    private interface Scenes {
        Scene get(int index, Random random);
    }

    private static <T> List<T> every(int step, List<T> items) {
        return IntStream.range(0, items.size())
                .filter(i -> i % step == 0)
                .mapToObj(items::get)
                .toList();
    }

    /** Returns the mean distance between the object's brightest and darkest channel. */
    private static double colorfulness(Cutout cutout) {
        Image image = cutout.image();
        double sum = 0;
        for (int i = 0; i < image.bounds().area(); i++) {
            int x = i % image.width();
            int y = i / image.width();
            float most = Math.max(image.red(x, y), Math.max(image.green(x, y), image.blue(x, y)));
            float least = Math.min(image.red(x, y), Math.min(image.green(x, y), image.blue(x, y)));
            sum += cutout.mask().contains(x, y) ? most - least : 0;
        }
        return sum / cutout.mask().area();
    }

    private static Scene emptied(Scene scene) {
        return new Scene(scene.name(), scene.image(), List.of());
    }

    private static Scene varied(Scene scene, double hueTurn, double relighting, Random random) {
        Image image = scene.image();
        int longer = Math.max(image.width(), image.height());
        double zoom = Math.min(1, 1600.0 / longer) * random.nextDouble(longer > 640 ? 0.5 : 0.65, 1);
        Image smaller = Resampler.resize(image, (int) (zoom * image.width()), (int) (zoom * image.height()));
        List<Truth> objects = scene.objects().stream()
                .map(truth -> truth.box()
                        .map(box -> Truth.of(truth.label(), scaled(box, zoom)))
                        .orElse(truth))
                .toList();
        return new Scene(scene.name(), Relighting.of(Relighting.hue(smaller, hueTurn), relighting, random), objects);
    }

    private static Box scaled(Box box, double zoom) {
        return Box.around(Affine.scaling(zoom, zoom)
                .apply(List.of(new Point(box.x(), box.y()), new Point(box.right(), box.bottom()))));
    }
}
