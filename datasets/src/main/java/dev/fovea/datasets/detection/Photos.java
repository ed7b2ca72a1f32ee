package dev.fovea.datasets.detection;

import dev.fovea.View;
import dev.fovea.ViewSource;
import dev.fovea.datasets.DataFiles;
import dev.fovea.datasets.Options;
import dev.fovea.datasets.scene.LabelledFiles;
import dev.fovea.datasets.scene.SceneSet;
import dev.fovea.datasets.scene.Truth;
import dev.fovea.image.Box;
import dev.fovea.io.Images;
import dev.fovea.io.TrainingSet;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The sets of real photographs. Only {@code ycb} has boxes; the others are judged by label. */
public final class Photos {
    /** The sets' names, which are also their folders'. */
    public static final List<String> NAMES = List.of("ycb", "desk", "tabletop", "pantry", "covers", "box");

    private static final Pattern CORNERS = Pattern.compile("(\\S+)" + "\\s+(\\d{1,6})".repeat(4));

    private Photos() {}

    /** Opens a set. Any but ycb, desk and box is a folder that holds {@code train} and {@code truth.csv}. */
    public static SceneSet open(String name, Options options) throws IOException {
        Path folder = DataFiles.folder(options.data(), name);
        return switch (name) {
            case "ycb" -> ycb(folder.resolve("scenes")).set(name, views(folder.resolve("views")), options);
            case "desk" -> desk(folder.resolve("scenes")).set(name, views(folder.resolve("train")), options);
            case "box" ->
                new LabelledFiles()
                        .add(folder.resolve("box_in_scene.png"), labels("box"))
                        .set(name, List.of(View.of("box", Images.read(folder.resolve("box.png")))), options);
            default ->
                LabelledFiles.read(folder.resolve("truth.csv")).set(name, views(folder.resolve("train")), options);
        };
    }

    private static List<View> views(Path folder) throws IOException {
        List<View> views = new ArrayList<>();
        for (ViewSource source : TrainingSet.read(folder)) {
            views.add(source.load());
        }
        return views;
    }

    private static LabelledFiles desk(Path scenes) {
        return new LabelledFiles()
                .add(scenes.resolve("Med01.jpg"), labels("cards", "owl", "thumb"))
                .add(scenes.resolve("Med02.jpg"), labels("cards", "owl", "thumb"))
                .add(scenes.resolve("Small01.jpg"), labels("cards", "plane", "yoshi"));
    }

    private static List<Truth> labels(String... labels) {
        return Stream.of(labels).map(Truth::of).toList();
    }

    private static LabelledFiles ycb(Path scenes) throws IOException {
        LabelledFiles files = new LabelledFiles();
        for (Path boxes : DataFiles.list(scenes, ".*-box\\.txt")) {
            List<Truth> objects = new ArrayList<>();
            for (String line : Files.readAllLines(boxes)) {
                Matcher row = CORNERS.matcher(line.strip());
                if (row.matches()) {
                    int left = Integer.parseInt(row.group(2));
                    int top = Integer.parseInt(row.group(3));
                    int width = Integer.parseInt(row.group(4)) - left;
                    objects.add(
                            Truth.of(row.group(1), new Box(left, top, width, Integer.parseInt(row.group(5)) - top)));
                } else if (!line.isBlank()) {
                    throw new IOException(boxes + ": '" + line + "' is not 'label xmin ymin xmax ymax'");
                }
            }
            files.add(scenes.resolve(boxes.getFileName().toString().replace("-box.txt", "-color.jpg")), objects);
        }
        return files;
    }
}
