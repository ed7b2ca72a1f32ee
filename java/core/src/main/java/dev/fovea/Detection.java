package dev.fovea;

import dev.fovea.image.Box;
import dev.fovea.image.Point;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;

/**
 * An object found in an image. What a method does not estimate is empty.
 *
 * @param label the object's name
 * @param score higher is better; with the default preset, the probability that the detection is right
 * @param box the upright box around the whole object, hidden parts included, cut to the image
 * @param center the middle of the object
 * @param outline a polygon around the object
 * @param rotation degrees counter-clockwise from the nearest training picture, from −180 to 180
 * @param scale the size relative to the nearest training picture
 * @param view the turntable angle in degrees, from 0 to 360
 * @param elevation the camera's elevation in degrees
 * @param visible the share of the object that is seen, from 0 to 1
 * @param source the name of the nearest training picture
 */
public record Detection(
        String label,
        double score,
        Box box,
        Point center,
        List<Point> outline,
        OptionalDouble rotation,
        OptionalDouble scale,
        OptionalDouble view,
        OptionalDouble elevation,
        OptionalDouble visible,
        Optional<String> source) {
    /** Copies the outline. */
    public Detection {
        outline = List.copyOf(outline);
    }
}
