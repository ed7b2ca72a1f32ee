package dev.fovea.model;

import dev.fovea.LearnedView;
import dev.fovea.Viewpoint;
import dev.fovea.image.Image;
import dev.fovea.image.PixelFormat;
import dev.fovea.image.Point;
import dev.fovea.store.ModelInput;
import dev.fovea.store.ModelOutput;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.OptionalDouble;

/**
 * A pooled model, with what it takes to describe its views and to pool them again.
 *
 * @param fingerprints of each view of the catalog
 * @param <S> one view's own statistics
 */
public record Knowledge<S>(Family<S> family, Catalog catalog, List<Long> fingerprints, Model<S> model) {
    public static <S> Knowledge<S> read(Family<S> family, int count, ModelInput in) throws IOException {
        long[] fingerprints = in.readLongs();
        in.require(fingerprints.length == count, "the number of views");
        List<LearnedView> views = new ArrayList<>();
        for (int i = 0; i < count; i++) {
            LearnedView view = readView(in);
            in.require(i == 0 || views.getLast().label().compareTo(view.label()) <= 0, "the order of the views");
            views.add(view);
        }
        Catalog catalog = new Catalog(views);
        return new Knowledge<>(
                family, catalog, Arrays.stream(fingerprints).boxed().toList(), family.read(catalog, in));
    }

    public void write(ModelOutput out) throws IOException {
        out.writeLongs(fingerprints.stream().mapToLong(Long::longValue).toArray());
        for (LearnedView view : catalog.views()) {
            writeView(view, out);
        }
        model.write(out);
    }

    private static LearnedView readView(ModelInput in) throws IOException {
        String label = in.readString();
        String source = in.readString();
        Viewpoint viewpoint = new Viewpoint(readOptional(in), readOptional(in), readOptional(in));
        List<Point> outline = new ArrayList<>();
        for (int left = in.readInt(0, Integer.MAX_VALUE); left > 0; left--) {
            outline.add(new Point(readCoordinate(in), readCoordinate(in)));
        }
        int width = in.readInt(1, Pixels.THUMBNAIL_SIDE);
        int height = in.readInt(1, Pixels.THUMBNAIL_SIDE);
        Image thumbnail = Image.of(in.readBytes(), width, height, PixelFormat.RGBA);
        return new LearnedView(label, source, viewpoint, outline, thumbnail);
    }

    private static void writeView(LearnedView view, ModelOutput out) throws IOException {
        out.writeString(view.label());
        out.writeString(view.source());
        writeOptional(view.viewpoint().angle(), out);
        writeOptional(view.viewpoint().elevation(), out);
        writeOptional(view.viewpoint().scale(), out);
        out.writeInt(view.outline().size());
        for (Point point : view.outline()) {
            out.writeDouble(point.x());
            out.writeDouble(point.y());
        }
        out.writeInt(view.thumbnail().width());
        out.writeInt(view.thumbnail().height());
        out.writeBytes((byte[]) view.thumbnail().samples());
    }

    private static double readCoordinate(ModelInput in) throws IOException {
        double value = in.readDouble();
        in.require(Math.abs(value) <= Image.MAX_PIXELS, "an outline");
        return value;
    }

    private static OptionalDouble readOptional(ModelInput in) throws IOException {
        return in.readInt(0, 1) == 1 ? OptionalDouble.of(in.readDouble()) : OptionalDouble.empty();
    }

    private static void writeOptional(OptionalDouble value, ModelOutput out) throws IOException {
        out.writeInt(value.isPresent() ? 1 : 0);
        if (value.isPresent()) {
            out.writeDouble(value.getAsDouble());
        }
    }
}
