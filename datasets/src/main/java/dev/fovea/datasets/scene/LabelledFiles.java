package dev.fovea.datasets.scene;

import dev.fovea.View;
import dev.fovea.datasets.DataFiles;
import dev.fovea.datasets.Options;
import dev.fovea.io.Manifest;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** Image files, and the objects that are in each. */
public final class LabelledFiles {
    private final Map<Path, List<Truth>> objects = new LinkedHashMap<>();

    /**
     * Reads a CSV file with a row for each object: {@code image}, {@code label}, and optionally {@code box} and
     * {@code view}. A row with no label stands for an image with no known object.
     */
    public static LabelledFiles read(Path csv) throws IOException {
        LabelledFiles files = new LabelledFiles();
        for (Manifest.Row row : Manifest.read(csv).rows()) {
            Path image = row.path("image").orElseThrow(() -> row.problem("it names no image"));
            Optional<String> label = row.text("label");
            if (label.isPresent()) {
                files.add(image, List.of(new Truth(label.get(), row.box("box"), row.number("view"), Optional.empty())));
            } else if (row.box("box").isPresent()) {
                throw row.problem("it has a box but no label");
            } else {
                files.add(image, List.of());
            }
        }
        if (files.objects.isEmpty()) {
            throw new IOException(csv + " lists no images");
        }
        return files;
    }

    /** Adds an image, or more objects to one that is listed. */
    public LabelledFiles add(Path image, List<Truth> inIt) {
        objects.computeIfAbsent(image.normalize(), key -> new ArrayList<>()).addAll(inIt);
        return this;
    }

    /** Returns the images, in the order in which they were first listed. */
    public List<Path> images() {
        return List.copyOf(objects.keySet());
    }

    /** Returns the objects in an image. */
    public List<Truth> objects(Path image) {
        return List.copyOf(objects.getOrDefault(image, List.of()));
    }

    /** Returns the images, or as many as the options allow, as scenes that are read when they are asked for. */
    public SceneSet set(String name, List<View> training, Options options) {
        List<Path> files = options.subset(images());
        return new SceneSet(name, training, files.size(), index -> {
            Path file = files.get(index);
            Path shown = file.subpath(Math.max(0, file.getNameCount() - 2), file.getNameCount());
            return new Scene(shown.toString(), DataFiles.read(file), objects(file));
        });
    }
}
