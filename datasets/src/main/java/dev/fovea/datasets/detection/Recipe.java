package dev.fovea.datasets.detection;

import dev.fovea.View;
import dev.fovea.datasets.Options;
import dev.fovea.datasets.scene.Scene;
import dev.fovea.datasets.scene.SceneSet;
import java.util.List;
import java.util.Optional;
import java.util.Random;

/** How a protocol composes its scenes. */
@FunctionalInterface
interface Recipe {
    int SCENES = 500;
    int ATTEMPTS = 100;

    /** Composes a scene, or gives up if the objects that it drew left no room for one another. */
    Optional<Scene> attempt(String name, int index, Random random);

    default SceneSet set(String name, List<View> training, Options options) {
        return new SceneSet(name, training, options.count(SCENES), index -> {
            Random random = options.random(index);
            for (int i = 0; i < ATTEMPTS; i++) {
                Optional<Scene> scene = attempt(name + " " + index, index, random);
                if (scene.isPresent()) {
                    return scene.get();
                }
            }
            throw new IllegalArgumentException("the objects are too large for the scenes of " + name);
        });
    }
}
