package dev.fovea.datasets;

import dev.fovea.View;
import dev.fovea.image.Image;
import dev.fovea.image.Mask;
import dev.fovea.image.PixelFormat;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.IntPredicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The Columbia Object Image Libraries: objects on a turntable before a dark backdrop. Safe to share. */
public final class Coil {
    private static final Pattern NAME = Pattern.compile("obj(\\d{1,4})__(\\d{1,4})\\.png");

    private final Path folder;
    private final int backdrop;
    private final List<Shot> shots = new ArrayList<>();
    private final Map<Shot, View> cutOuts = new ConcurrentHashMap<>();

    /** One file: an object's number, counted from 1, and the turntable angle in degrees. */
    public record Shot(int object, int degrees, Path file) {
        /** Returns the object's label, such as {@code obj7}. */
        public String label() {
            return "obj" + object;
        }
    }

    private Coil(Path folder, int degreesPerStep, int backdrop) throws IOException {
        this.folder = folder;
        this.backdrop = backdrop;
        for (Path file : DataFiles.list(folder, NAME.pattern())) {
            Matcher name = NAME.matcher(file.getFileName().toString());
            if (name.matches()) {
                int degrees = Integer.parseInt(name.group(2)) * degreesPerStep;
                shots.add(new Shot(Integer.parseInt(name.group(1)), degrees, file));
            }
        }
        shots.sort(Comparator.comparingInt(Shot::object).thenComparingInt(Shot::degrees));
    }

    /** Opens {@code coil-20} in the data folder. */
    public static Coil coil20(Path data) throws IOException {
        return new Coil(DataFiles.folder(data, "coil-20"), 5, 20);
    }

    /** Opens {@code coil-100} in the data folder, which need not have every view. */
    public static Coil coil100(Path data) throws IOException {
        return new Coil(DataFiles.folder(data, "coil-100"), 1, 45);
    }

    /** Returns the shots of some objects at some angles, sorted by object and angle. There must be at least one. */
    public List<Shot> shots(IntPredicate objects, IntPredicate degrees) throws IOException {
        List<Shot> chosen = shots.stream()
                .filter(shot -> objects.test(shot.object()) && degrees.test(shot.degrees()))
                .toList();
        if (chosen.isEmpty()) {
            throw new IOException(folder + " lacks the views that this protocol needs");
        }
        return chosen;
    }

    /** Reads a shot as it was taken, with its label, angle and file name. */
    public View view(Shot shot) {
        return described(shot, DataFiles.read(shot.file()));
    }

    /** Returns a shot with the object cut out as RGBA. Each is read once and kept. */
    public View cutOut(Shot shot) {
        return cutOuts.computeIfAbsent(shot, key -> described(key, withoutBackdrop(DataFiles.read(key.file()))));
    }

    private static View described(Shot shot, Image image) {
        return View.of(shot.label(), image)
                .withAngle(shot.degrees())
                .withSource(shot.file().getFileName().toString());
    }

    private Image withoutBackdrop(Image image) {
        Mask object = fillHoles(Mask.of(
                image.width(),
                image.height(),
                (x, y) -> Math.max(image.red(x, y), Math.max(image.green(x, y), image.blue(x, y))) > backdrop));
        byte[] rgba = new byte[image.width() * image.height() * 4];
        for (int y = 0, at = 0; y < image.height(); y++) {
            for (int x = 0; x < image.width(); x++) {
                rgba[at++] = (byte) Math.round(image.red(x, y));
                rgba[at++] = (byte) Math.round(image.green(x, y));
                rgba[at++] = (byte) Math.round(image.blue(x, y));
                rgba[at++] = (byte) (object.contains(x, y) ? 255 : 0);
            }
        }
        return Image.of(rgba, image.width(), image.height(), PixelFormat.RGBA);
    }

    /** Floods the outside from a frame one pixel wide around the mask; what stays dry is the object. */
    private static Mask fillHoles(Mask mask) {
        int width = mask.width() + 2;
        boolean[] outside = new boolean[width * (mask.height() + 2)];
        Deque<Integer> open = new ArrayDeque<>(List.of(0));
        int[] steps = {-1, 1, -width, width};
        while (!open.isEmpty()) {
            int from = open.pop();
            for (int step : steps) {
                int at = from + step;
                if (at >= 0 && at < outside.length && !outside[at] && !mask.contains(at % width - 1, at / width - 1)) {
                    outside[at] = true;
                    open.push(at);
                }
            }
        }
        return Mask.of(mask.width(), mask.height(), (x, y) -> !outside[(y + 1) * width + x + 1]);
    }
}
