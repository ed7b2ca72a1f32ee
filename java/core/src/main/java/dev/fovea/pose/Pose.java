package dev.fovea.pose;

import dev.fovea.image.Affine;
import dev.fovea.image.Point;
import dev.fovea.pose.ViewGraph.Position;
import java.util.List;

/**
 * Where an object might be.
 *
 * @param object its model
 * @param x the column of its anchor, in the scene as shrunk for it
 * @param y the row of its anchor
 * @param rotation its turn in the image plane, in degrees counter-clockwise
 * @param position its external pose
 */
record Pose(ObjectModel object, int x, int y, float rotation, Position position) {
    Pose moved(int dx, int dy) {
        return new Pose(object, x + dx, y + dy, rotation, position);
    }

    Pose turned(float degrees) {
        return new Pose(object, x, y, rotation + degrees, position);
    }

    Pose seenFrom(Position other) {
        return new Pose(object, x, y, rotation, other);
    }

    /** Returns the object's outline in the shrunk scene. */
    List<Point> outline() {
        double scale = 1.0 / object.level.reduction();
        return Affine.scaling(scale, scale)
                .then(Affine.rotation(rotation))
                .then(Affine.translation(x, y))
                .apply(object.outline(position));
    }
}
