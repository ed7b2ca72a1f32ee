package dev.fovea;

import dev.fovea.image.Box;
import dev.fovea.image.Image;
import dev.fovea.image.Mask;
import java.util.Optional;
import java.util.OptionalDouble;
import org.jspecify.annotations.Nullable;

/** One training picture of an object, and what is known about it. Immutable. */
public final class View {
    private final String label;
    private final Image image;
    private final String source;
    private final @Nullable Mask mask;
    private final @Nullable Box box;
    private final Viewpoint viewpoint;

    private View(
            String label, Image image, String source, @Nullable Mask mask, @Nullable Box box, Viewpoint viewpoint) {
        if (label.isBlank()) {
            throw new IllegalArgumentException("a label must not be blank");
        }
        this.label = label;
        this.image = image;
        this.source = source;
        this.mask = mask;
        this.box = box;
        this.viewpoint = viewpoint;
    }

    /** Returns a view of the object that has a label. */
    public static View of(String label, Image image) {
        return new View(label, image, label, null, null, Viewpoint.UNKNOWN);
    }

    /** Returns this view as one of another object. */
    public View withLabel(String label) {
        return new View(label, image, source, mask, box, viewpoint);
    }

    /** Names the picture, for results and errors. The default is the label. */
    public View withSource(String source) {
        return new View(label, image, source, mask, box, viewpoint);
    }

    /** Marks the object's pixels, in place of the image's alpha. */
    public View withMask(Mask mask) {
        if (mask.width() != image.width() || mask.height() != image.height()) {
            throw new IllegalArgumentException("the mask is " + mask.width() + "×" + mask.height()
                    + " but the image is " + image.width() + "×" + image.height());
        }
        return new View(label, image, source, mask, box, viewpoint);
    }

    /** Says roughly where the object is, which guides cutting it out. */
    public View withBox(Box box) {
        Box inside = box.intersection(image.bounds());
        if (inside.area() == 0) {
            throw new IllegalArgumentException("the box " + box + " lies outside the image");
        }
        return new View(label, image, source, mask, inside, viewpoint);
    }

    /** Says from where the object is seen. */
    public View withViewpoint(Viewpoint viewpoint) {
        return new View(label, image, source, mask, box, viewpoint);
    }

    /** Sets the turntable angle alone, in degrees. */
    public View withAngle(double degrees) {
        return withViewpoint(new Viewpoint(OptionalDouble.of(degrees), viewpoint.elevation(), viewpoint.scale()));
    }

    /** Returns the object's name. */
    public String label() {
        return label;
    }

    /** Returns the picture. */
    public Image image() {
        return image;
    }

    /** Returns the picture's name. */
    public String source() {
        return source;
    }

    /** Returns the mask that was given, or else the image's alpha if some of the image is transparent. */
    public Optional<Mask> mask() {
        if (mask != null || !image.format().hasAlpha()) {
            return Optional.ofNullable(mask);
        }
        return Optional.of(Mask.ofAlpha(image))
                .filter(alpha -> alpha.area() < image.bounds().area());
    }

    /** Returns the rough box, if one was given. */
    public Optional<Box> box() {
        return Optional.ofNullable(box);
    }

    /** Returns from where the object is seen. */
    public Viewpoint viewpoint() {
        return viewpoint;
    }
}
