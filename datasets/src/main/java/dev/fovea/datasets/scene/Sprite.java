package dev.fovea.datasets.scene;

import dev.fovea.View;
import dev.fovea.image.Affine;
import dev.fovea.image.Box;
import dev.fovea.image.Image;
import dev.fovea.image.Mask;
import dev.fovea.image.Point;
import java.util.List;
import java.util.Optional;

/** A cut-out view, turned and scaled, ready to be pasted into a scene. */
public final class Sprite {
    private final View view;
    private final Affine map;
    private final float[] rgba;
    private final Mask mask;
    private final Box bounds;

    private Sprite(View view, Affine turn) {
        Image image = view.image();
        Box frame = Box.around(turn.apply(List.of(
                        new Point(0, 0),
                        new Point(image.width(), 0),
                        new Point(0, image.height()),
                        new Point(image.width(), image.height()))))
                .grown(1);
        this.view = view;
        this.map = turn.then(Affine.translation(-frame.x(), -frame.y()));
        float[] pixels = Warp.transparent(image, map, frame.width(), frame.height());
        this.rgba = pixels;
        this.mask = Mask.of(
                frame.width(), frame.height(), (x, y) -> pixels[(y * frame.width() + x) * 4 + Warp.ALPHA] >= 0.5f);
        this.bounds = mask.bounds();
    }

    /** Returns a view as it is. Its image's alpha marks the object. */
    public static Sprite of(View view) {
        return of(view, 0, 1);
    }

    /** Returns a view turned counter-clockwise by some degrees, and scaled. */
    public static Sprite of(View view, double rotation, double scale) {
        return new Sprite(view, Affine.rotation(rotation).then(Affine.scaling(scale, scale)));
    }

    /** Returns the width of the object's box. */
    public int width() {
        return bounds.width();
    }

    /** Returns the height of the object's box. */
    public int height() {
        return bounds.height();
    }

    /** Returns whether the object covers a pixel, counted from the corner of its box. */
    boolean covers(int x, int y) {
        return mask.contains(x + bounds.x(), y + bounds.y());
    }

    /** Returns a premultiplied sample of a pixel that is in the object's box or next to it. */
    float sample(int x, int y, int channel) {
        int column = Math.clamp(x + bounds.x(), 0, mask.width() - 1);
        int row = Math.clamp(y + bounds.y(), 0, mask.height() - 1);
        return rgba[(row * mask.width() + column) * 4 + channel];
    }

    /** The true box is around the outline, which leaves out the specks of dust that some cut-outs have. */
    Truth truthAt(int left, int top) {
        Affine shift = Affine.translation(left - bounds.x(), top - bounds.y());
        return new Truth(
                view.label(),
                Optional.of(Box.around(shift.apply(mask.outline()))),
                view.viewpoint().angle(),
                Optional.of(map.then(shift)));
    }
}
