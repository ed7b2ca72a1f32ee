package dev.fovea.datasets.detection;

import dev.fovea.View;
import dev.fovea.datasets.Coil;
import dev.fovea.datasets.Options;
import dev.fovea.datasets.scene.Backgrounds;
import dev.fovea.datasets.scene.SceneComposer;
import dev.fovea.datasets.scene.SceneSet;
import dev.fovea.datasets.scene.Sprite;
import dev.fovea.image.Image;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Grey scenes of one to four of nine COIL-20 objects, in views between the training views, which are 10° apart. */
public enum PoseScenes {
    /** Upright and wholly visible. */
    PLAIN,
    /** Upright, each with a quarter hidden behind a piece of another background. */
    HIDDEN,
    /** At any rotation. */
    ROTATED;

    private static final Set<Integer> OBJECTS = Set.of(1, 3, 4, 5, 7, 9, 10, 13, 14);
    private static final int SIDE = 512;

    /** Returns the training views and the scenes. */
    public SceneSet open(Options options) throws IOException {
        return open(options, OBJECTS);
    }

    /** Returns the same for other objects of COIL-20, numbered from 1. */
    public SceneSet open(Options options, Set<Integer> objects) throws IOException {
        Coil coil = Coil.coil20(options.data());
        Backgrounds backgrounds = Backgrounds.open(options.data());
        Stock stock = new Stock(coil, coil.shots(objects::contains, degrees -> degrees % 10 != 0));
        List<View> training = coil.shots(objects::contains, degrees -> degrees % 10 == 0).stream()
                .map(coil::cutOut)
                .toList();
        Recipe recipe = (name, index, random) -> {
            SceneComposer scene = new SceneComposer(backgrounds.crop(SIDE, SIDE, random), random);
            Optional<Image> cover =
                    this == HIDDEN ? Optional.of(backgrounds.crop(SIDE, SIDE, random)) : Optional.empty();
            for (int object : stock.objects(1 + index % 4, random)) {
                double rotation = this == ROTATED ? 360 * random.nextDouble() : 0;
                if (scene.scatter(Sprite.of(stock.view(object, random), rotation, 1), 1)
                        .isEmpty()) {
                    return Optional.empty();
                }
                cover.ifPresent(picture -> scene.hideLast(0.25, picture));
            }
            return Optional.of(scene.finishGray(name, stock::has));
        };
        return recipe.set("poses", training, options);
    }
}
