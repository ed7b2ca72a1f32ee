package dev.fovea.datasets.render;

import dev.fovea.View;
import dev.fovea.datasets.Seeds;
import dev.fovea.datasets.scene.Scene;
import dev.fovea.datasets.scene.SceneComposer;
import dev.fovea.datasets.scene.SceneSet;
import dev.fovea.datasets.scene.Sprite;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;

/** Scenes that need no data: rendered objects on rendered backgrounds. */
public final class RenderedScenes {
    /** The side of a training view, in pixels. */
    public static final int VIEW_SIZE = 160;

    private static final double MIN_VISIBLE = 0.85;

    private RenderedScenes() {}

    /** Returns turntable views of the first objects of a seed's series, and 100 scenes of 640×480 with up to five. */
    public static SceneSet of(long seed, int objects, int viewsEach) {
        List<RenderedObject> series = RenderedObject.series(seed, objects);
        List<View> training = series.stream()
                .flatMap(object -> object.turntable(viewsEach, VIEW_SIZE).stream())
                .toList();
        return new SceneSet("rendered", training, 100, index -> {
            Random random = Seeds.random(~seed, index);
            List<RenderedObject> shuffled = new ArrayList<>(series);
            Collections.shuffle(shuffled, random);
            return scene("scene " + index, shuffled.subList(0, Math.min(5, objects)), 640, 480, random);
        });
    }

    /** Scatters objects, seen from any side, at any rotation and near their training size, as far as there is room. */
    public static Scene scene(String name, List<RenderedObject> objects, int width, int height, Random random) {
        SceneComposer scene = new SceneComposer(new RenderedBackgrounds().crop(width, height, random), random);
        for (RenderedObject object : objects) {
            View view = object.view(360 * random.nextDouble(), RenderedObject.ELEVATION, VIEW_SIZE);
            scene.scatter(Sprite.of(view, 360 * random.nextDouble(), 0.9 + 0.35 * random.nextDouble()), MIN_VISIBLE);
        }
        return scene.finish(name, label -> true);
    }
}
