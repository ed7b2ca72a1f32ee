package dev.fovea;

import dev.fovea.image.Image;
import dev.fovea.image.Point;
import java.util.List;

/**
 * What a model remembers of a training picture, for people to look at.
 *
 * @param label the object's name
 * @param source the picture's name
 * @param viewpoint from where the object is seen
 * @param outline what was taken as the object, in the picture's pixels
 * @param thumbnail a small picture of what was taken as the object
 */
public record LearnedView(String label, String source, Viewpoint viewpoint, List<Point> outline, Image thumbnail) {
    /** Copies the outline. */
    public LearnedView {
        outline = List.copyOf(outline);
    }
}
