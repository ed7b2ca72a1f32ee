package dev.fovea.datasets.scene;

import dev.fovea.datasets.DataFiles;
import dev.fovea.image.Affine;
import dev.fovea.image.Image;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.ConcurrentHashMap;

/** Pictures to put objects on. Safe to share between threads. */
@FunctionalInterface
public interface Backgrounds {
    /** Returns one of them, whole. */
    Image pick(Random random);

    /** Opens the photographs of {@code backgrounds} in the data folder. Each is read once and kept. */
    static Backgrounds open(Path data) throws IOException {
        List<Path> files = DataFiles.list(DataFiles.folder(data, "backgrounds"), "(?i).*\\.(jpe?g|png)");
        Map<Path, Image> read = new ConcurrentHashMap<>();
        return random -> read.computeIfAbsent(files.get(random.nextInt(files.size())), DataFiles::read);
    }

    /** Returns a random piece of one of them as RGB, enlarged if the picture is too small to give it. */
    default Image crop(int width, int height, Random random) {
        Image whole = pick(random);
        double zoom = Math.max(1, 1.1 * Math.max((double) width / whole.width(), (double) height / whole.height()));
        double left = random.nextDouble() * (whole.width() * zoom - width);
        double top = random.nextDouble() * (whole.height() * zoom - height);
        return Warp.opaque(whole, Affine.scaling(zoom, zoom).then(Affine.translation(-left, -top)), width, height);
    }
}
