package dev.fovea.datasets.detection;

import dev.fovea.View;
import dev.fovea.datasets.Coil;
import dev.fovea.datasets.Coil.Shot;
import dev.fovea.datasets.Options;
import dev.fovea.datasets.scene.Backgrounds;
import dev.fovea.datasets.scene.SceneComposer;
import dev.fovea.datasets.scene.SceneSet;
import dev.fovea.datasets.scene.Sprite;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Random;

/** Scenes composed of COIL-100 objects in views that lie between the training views, which are 20° apart. */
public final class CoilScenes {
    private static final int TRAINING_STEP = 20;
    private static final int KNOWN_IN_CLUTTER = 80;
    private static final double MIN_VISIBLE = 0.7;
    private static final int SHELVES = 4;
    private static final int ON_A_SHELF = 15;
    private static final int IN_A_BIN = 15;

    private final Options options;
    private final Coil coil;
    private final Backgrounds backgrounds;

    private CoilScenes(Options options) throws IOException {
        this.options = options;
        this.coil = Coil.coil100(options.data());
        this.backgrounds = Backgrounds.open(options.data());
    }

    /** Returns 512×512 scenes of three known objects, or none in every fifth, and two unknown ones. */
    public static SceneSet clutter(Options options) throws IOException {
        CoilScenes source = new CoilScenes(options);
        Stock known = source.stock(1, KNOWN_IN_CLUTTER);
        Stock unknown = source.stock(KNOWN_IN_CLUTTER + 1, 100);
        return source.set("clutter", KNOWN_IN_CLUTTER, (name, index, random) -> {
            List<Integer> order = new ArrayList<>(known.objects(index % 5 == 4 ? 0 : 3, random));
            order.addAll(unknown.objects(2, random));
            Collections.shuffle(order, random);
            SceneComposer scene = source.start(512, 512, random);
            for (int object : order) {
                View view = (object <= KNOWN_IN_CLUTTER ? known : unknown).view(object, random);
                double scale = 0.8 * Math.pow(1.25 / 0.8, random.nextDouble());
                if (scene.scatter(Sprite.of(view, 360 * random.nextDouble(), scale), MIN_VISIBLE)
                        .isEmpty()) {
                    return Optional.empty();
                }
            }
            return Optional.of(scene.finish(name, known::has));
        });
    }

    /** Returns 1920×1080 scenes of 60 upright objects in rows, touching, in runs of two to six copies. */
    public static SceneSet shelf(Options options) throws IOException {
        CoilScenes source = new CoilScenes(options);
        Stock stock = source.stock(1, 100);
        return source.set("shelf", 100, (name, index, random) -> {
            SceneComposer scene = source.start(1920, 1080, random);
            for (int shelf = 0; shelf < SHELVES; shelf++) {
                List<Sprite> row = row(stock, random);
                int left = random.nextInt(
                        Math.max(0, 1920 - row.stream().mapToInt(Sprite::width).sum()) + 1);
                for (Sprite sprite : row) {
                    scene.paste(sprite, left, (shelf + 1) * 1080 / SHELVES - 60 - sprite.height());
                    left += sprite.width();
                }
            }
            return Optional.of(scene.finish(name, stock::has));
        });
    }

    private static List<Sprite> row(Stock stock, Random random) {
        List<Sprite> row = new ArrayList<>();
        for (int object : stock.objects(ON_A_SHELF / 2, random)) {
            int room = ON_A_SHELF - row.size();
            int copies = room <= 6 ? room : 2 + random.nextInt(Math.min(5, room - 3));
            for (int i = 0; i < copies; i++) {
                row.add(Sprite.of(stock.view(object, random)));
            }
        }
        return row;
    }

    /** Returns 640×480 scenes of 15 copies of one object, at any rotation. */
    public static SceneSet bin(Options options) throws IOException {
        CoilScenes source = new CoilScenes(options);
        Stock stock = source.stock(1, 100);
        return source.set("bin", 100, (name, index, random) -> {
            SceneComposer scene = source.start(640, 480, random);
            int object = stock.objects(1, random).getFirst();
            for (int i = 0; i < IN_A_BIN; i++) {
                Sprite copy = Sprite.of(stock.view(object, random), 360 * random.nextDouble(), 1);
                if (scene.scatter(copy, MIN_VISIBLE).isEmpty()) {
                    return Optional.empty();
                }
            }
            return Optional.of(scene.finish(name, stock::has));
        });
    }

    private Stock stock(int first, int last) throws IOException {
        return new Stock(
                coil, coil.shots(object -> object >= first && object <= last, degrees -> degrees % TRAINING_STEP != 0));
    }

    private SceneComposer start(int width, int height, Random random) {
        return new SceneComposer(backgrounds.crop(width, height, random), random);
    }

    private SceneSet set(String name, int objects, Recipe recipe) throws IOException {
        List<Shot> shots = coil.shots(object -> object <= objects, degrees -> degrees % TRAINING_STEP == 0);
        return recipe.set(name, options.map("reading", shots.size(), i -> coil.cutOut(shots.get(i))), options);
    }
}
