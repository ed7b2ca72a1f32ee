package dev.fovea.datasets.scene;

import dev.fovea.image.Affine;
import dev.fovea.image.Box;
import java.util.Optional;
import java.util.OptionalDouble;

/**
 * An object that is really in a scene.
 *
 * @param label the object's name
 * @param box the upright box around the whole object; without it, detections are judged by label alone
 * @param view the turntable angle in degrees
 * @param placement in a composed scene, the map from the pasted picture's pixels to the scene's
 */
public record Truth(String label, Optional<Box> box, OptionalDouble view, Optional<Affine> placement) {
    /** Returns an object of which only the label is known. */
    public static Truth of(String label) {
        return new Truth(label, Optional.empty(), OptionalDouble.empty(), Optional.empty());
    }

    /** Returns an object of which the label and the box are known. */
    public static Truth of(String label, Box box) {
        return new Truth(label, Optional.of(box), OptionalDouble.empty(), Optional.empty());
    }
}
