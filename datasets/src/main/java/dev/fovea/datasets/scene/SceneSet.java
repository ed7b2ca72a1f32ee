package dev.fovea.datasets.scene;

import dev.fovea.View;
import java.util.List;
import java.util.function.IntFunction;

/**
 * Views to train on and scenes to test on.
 *
 * @param name the set's name, for reports
 * @param training the training views
 * @param size the number of scenes
 * @param scenes reads or composes the scene that has a number; safe to call from any thread, in any order
 */
public record SceneSet(String name, List<View> training, int size, IntFunction<Scene> scenes) {
    /** Copies the views. */
    public SceneSet {
        training = List.copyOf(training);
    }

    /** Reads or composes a scene, counted from 0. */
    public Scene scene(int index) {
        return scenes.apply(index);
    }
}
