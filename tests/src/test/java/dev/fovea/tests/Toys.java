package dev.fovea.tests;

import dev.fovea.Preset;
import dev.fovea.Recognizer;
import dev.fovea.Trainer;
import dev.fovea.View;
import dev.fovea.datasets.render.RenderedObject;
import dev.fovea.image.Box;
import dev.fovea.image.Image;
import dev.fovea.image.PixelFormat;
import dev.fovea.io.Images;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** Three small rendered objects, a scene of them in a row, and a model of them for each preset. */
public final class Toys {
    public static final int SIDE = 96;
    public static final List<String> LABELS = List.of("a", "b", "c");
    /** Two views of each object, in the order of the labels. */
    public static final List<View> VIEWS = views();

    public static final Image SCENE = scene();

    private static final Map<String, Recognizer> MODELS = new ConcurrentHashMap<>();

    private Toys() {}

    public static List<String> presets() {
        return Preset.NAMES;
    }

    public static Recognizer model(String preset) {
        return MODELS.computeIfAbsent(preset, name -> trainer(name, VIEWS).train());
    }

    public static Trainer trainer(String preset, List<View> views) {
        Trainer trainer = Recognizer.trainer(Preset.named(preset));
        views.forEach(trainer::add);
        return trainer;
    }

    /** Returns where an object is in the scene. */
    public static Box place(String label) {
        return new Box(SIDE * LABELS.indexOf(label), 0, SIDE, SIDE);
    }

    public static byte[] bytes(Recognizer recognizer) throws IOException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        recognizer.save(out);
        return out.toByteArray();
    }

    /** Writes the views of some objects as a training folder. */
    public static Path write(Path folder, String... labels) throws IOException {
        for (View view : VIEWS) {
            if (List.of(labels).contains(view.label())) {
                Files.createDirectories(folder.resolve(view.label()));
                Images.write(view.image(), folder.resolve(view.source()));
            }
        }
        return folder;
    }

    private static List<View> views() {
        List<View> views = new ArrayList<>();
        for (String label : LABELS) {
            for (int angle : new int[] {0, 30}) {
                Image image = RenderedObject.of(1, LABELS.indexOf(label))
                        .view(angle, RenderedObject.ELEVATION, SIDE)
                        .image();
                views.add(View.of(label, image)
                        .withSource(label + "/" + angle + ".png")
                        .withAngle(angle));
            }
        }
        return List.copyOf(views);
    }

    private static Image scene() {
        int width = SIDE * LABELS.size();
        byte[] rgb = new byte[3 * width * SIDE];
        for (int i = 0; i < rgb.length; i += 3) {
            int x = i / 3 % width;
            int y = i / 3 / width;
            Image view = VIEWS.get(2 * (x / SIDE)).image();
            rgb[i] = (byte) view.red(x % SIDE, y);
            rgb[i + 1] = (byte) view.green(x % SIDE, y);
            rgb[i + 2] = (byte) view.blue(x % SIDE, y);
        }
        return Image.of(rgb, width, SIDE, PixelFormat.RGB);
    }
}
