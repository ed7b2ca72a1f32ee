package dev.fovea.datasets.report;

import dev.fovea.image.Affine;
import dev.fovea.image.Box;
import dev.fovea.image.Image;
import dev.fovea.image.Point;
import dev.fovea.image.Resampler;
import java.util.List;

/**
 * Pictures to look at, such as the worst mistakes.
 *
 * @param title what they show
 * @param pictures the pictures, worst first
 */
public record Gallery(String title, List<Picture> pictures) implements Section {
    /** How many mistakes a gallery should show. */
    public static final int SIZE = 12;

    /** What a box on a picture stands for. */
    public enum Verdict {
        /** A right detection. */
        RIGHT,
        /** A false detection. */
        WRONG,
        /** An object that was not found. */
        MISSED
    }

    /** A labelled box, in the picture's pixels. */
    public record Mark(String label, Box box, Verdict verdict) {
        private Mark mapped(Affine map) {
            List<Point> corners = List.of(new Point(box.x(), box.y()), new Point(box.right(), box.bottom()));
            return new Mark(label, Box.around(map.apply(corners)), verdict);
        }
    }

    /** An image of any size, what went wrong in it, and boxes to draw over it. */
    public record Picture(String caption, Image image, List<Mark> marks) {
        private static final double MAX_SIDE = 720;

        /** Shrinks a large image and its boxes, so that a report never holds many photos. */
        public Picture {
            double scale = Math.min(1, MAX_SIDE / Math.max(image.width(), image.height()));
            Affine shrink = Affine.scaling(scale, scale);
            image = Resampler.resize(
                    image, (int) Math.ceil(image.width() * scale), (int) Math.ceil(image.height() * scale));
            marks = marks.stream().map(mark -> mark.mapped(shrink)).toList();
        }

        /** Makes a picture with no boxes. */
        public Picture(String caption, Image image) {
            this(caption, image, List.of());
        }
    }

    /** Copies the pictures. */
    public Gallery {
        pictures = List.copyOf(pictures);
    }
}
