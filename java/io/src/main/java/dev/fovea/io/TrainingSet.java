package dev.fovea.io;

import dev.fovea.View;
import dev.fovea.ViewSource;
import dev.fovea.Viewpoint;
import dev.fovea.image.Box;
import dev.fovea.image.Mask;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Finds the training views in a folder or a manifest, for {@link dev.fovea.Trainer#addAll}.
 *
 * <ul>
 *   <li>A folder holds {@code LABEL/*.jpg}, {@code LABEL.jpg} or {@code LABEL__N.png}. N is the turntable angle: in
 *       degrees if every N is a multiple of 5, and otherwise in steps of 5°.
 *   <li>A {@link Manifest} has the columns {@code image} and {@code label}, and may have {@code mask}, {@code view},
 *       {@code elevation}, {@code scale} and {@code box}.
 *   <li>A lone picture is one view, labelled with its name.
 * </ul>
 *
 * <p>A file {@code X_mask.png} is the mask of {@code X.*} or {@code X_color.*} beside it.
 */
public final class TrainingSet {
    private static final Pattern TURNTABLE = Pattern.compile("(.+)__(\\d{1,6})");
    private static final int TURNTABLE_STEP = 5;
    private static final String COLOR_SUFFIX = "_color";

    private TrainingSet() {}

    /**
     * Lists the views without loading them. A bad image or row fails only when it is loaded.
     *
     * @throws IOException if the source cannot be read, or has no views
     */
    public static List<ViewSource> read(Path source) throws IOException {
        List<ViewSource> views;
        if (Files.isDirectory(source)) {
            views = ofPictures(source, Images.list(source));
        } else if (Folders.isPicture(source)) {
            views = ofPictures(source.resolveSibling(""), List.of(source));
        } else {
            views = Manifest.read(source).rows().stream()
                    .<ViewSource>map(row -> () -> load(row))
                    .toList();
        }
        if (views.isEmpty()) {
            throw new IOException(source + " has no images");
        }
        return views;
    }

    private static List<ViewSource> ofPictures(Path folder, List<Path> files) {
        Set<Path> masks = new HashSet<>();
        files.forEach(file -> maskBeside(file).ifPresent(masks::add));
        List<Path> pictures = files.stream()
                .filter(file -> !masks.contains(file))
                .map(folder::relativize)
                .toList();
        boolean inDegrees = pictures.stream()
                .flatMap(picture -> turntable(picture).stream())
                .allMatch(name -> Integer.parseInt(name.group(2)) % TURNTABLE_STEP == 0);
        List<ViewSource> views = new ArrayList<>();
        for (Path picture : pictures) {
            views.add(() -> load(folder, picture, inDegrees ? 1 : TURNTABLE_STEP));
        }
        return List.copyOf(views);
    }

    private static Optional<Matcher> turntable(Path picture) {
        return Optional.of(TURNTABLE.matcher(plainStem(picture)))
                .filter(name -> picture.getNameCount() == 1 && name.matches());
    }

    private static View load(Path folder, Path picture, int degreesPerStep) throws IOException {
        Path file = folder.resolve(picture);
        Optional<Path> mask = maskBeside(file);
        Optional<Matcher> turntable = turntable(picture);
        String label = picture.getNameCount() > 1
                ? picture.getName(0).toString()
                : turntable.map(name -> name.group(1)).orElse(mask.isPresent() ? plainStem(file) : Folders.stem(file));
        try {
            View view = load(label, file, mask).withSource(picture.toString().replace('\\', '/'));
            return turntable
                    .map(name -> view.withAngle(Double.parseDouble(name.group(2)) * degreesPerStep))
                    .orElse(view);
        } catch (IllegalArgumentException e) {
            throw new IOException(file + ": " + e.getMessage(), e);
        }
    }

    private static View load(Manifest.Row row) throws IOException {
        Path file = row.path("image").orElseThrow(() -> row.problem("the image is missing"));
        String label = row.text("label").orElseThrow(() -> row.problem("the label is missing"));
        String source = row.text("image").orElseThrow().replace('\\', '/');
        Optional<Path> mask = row.path("mask").or(() -> maskBeside(file));
        Optional<Box> box = row.box("box");
        var angle = row.number("view");
        var elevation = row.number("elevation");
        var scale = row.number("scale");
        try {
            Viewpoint viewpoint = new Viewpoint(angle, elevation, scale);
            View view = load(label, file, mask).withSource(source).withViewpoint(viewpoint);
            return box.map(view::withBox).orElse(view);
        } catch (IOException | IllegalArgumentException e) {
            throw (IOException) row.problem(String.valueOf(e.getMessage())).initCause(e);
        }
    }

    private static View load(String label, Path file, Optional<Path> maskFile) throws IOException {
        View view = View.of(label, Images.read(file));
        if (maskFile.isEmpty()) {
            return view;
        }
        Mask mask = Images.readMask(maskFile.get());
        if (mask.area() == 0) {
            throw new IOException("the mask " + maskFile.get() + " marks nothing");
        }
        return view.withMask(mask);
    }

    private static Optional<Path> maskBeside(Path file) {
        for (String stem : List.of(Folders.stem(file), plainStem(file))) {
            for (String ending : List.of("_mask.png", "_mask.PNG", "_MASK.PNG", "_Mask.png", "_MASK.png")) {
                Path mask = file.resolveSibling(stem + ending);
                if (Files.exists(mask)) {
                    return Optional.of(mask);
                }
            }
        }
        return Optional.empty();
    }

    private static String plainStem(Path file) {
        String stem = Folders.stem(file);
        return stem.toLowerCase(Locale.ROOT).endsWith(COLOR_SUFFIX)
                ? stem.substring(0, stem.length() - COLOR_SUFFIX.length())
                : stem;
    }
}
