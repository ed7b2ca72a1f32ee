package dev.fovea.pose;

import dev.fovea.filter.Channel;
import dev.fovea.image.Box;
import dev.fovea.image.Image;
import dev.fovea.image.Plane;
import dev.fovea.image.Resampler;
import dev.fovea.pose.ObjectModel.Level;
import dev.fovea.pose.Scorer.Cells;
import dev.fovea.work.Engine;
import java.util.ArrayList;
import java.util.List;

/**
 * A scene's features at each resolution that the objects need, less the cells that found objects have claimed. Reuses
 * its memory from scene to scene.
 */
final class SceneFeatures {
    private final List<FeatureMap> maps = new ArrayList<>();
    private final List<Layer> layers = new ArrayList<>();
    private float[] grey = new float[0];

    /** The features of the scene shrunk by some factor, and their background density. */
    record Layer(int reduction, FeatureMap features, Background background) {
        boolean serves(Level level) {
            return reduction == level.reduction() && features.cell == level.cell();
        }
    }

    void compute(Image image, Iterable<Level> levels, Densities densities, Engine engine) {
        if (grey.length < image.bounds().area()) {
            grey = new float[image.width() * image.height()];
        }
        Plane luma = Plane.wrap(grey, image.width(), image.height());
        Channel.LUMA.read(image, luma, engine.backend());
        layers.clear();
        for (Level level : levels) {
            if (layers.stream().noneMatch(layer -> layer.serves(level))) {
                if (maps.size() == layers.size()) {
                    maps.add(new FeatureMap());
                }
                FeatureMap features = maps.get(layers.size())
                        .compute(shrunk(luma, level.reduction()), level.cell(), densities, engine);
                layers.add(new Layer(level.reduction(), features, new Background(features, densities)));
            }
        }
    }

    private static Plane shrunk(Plane plane, int reduction) {
        int width = plane.width() / reduction;
        int height = plane.height() / reduction;
        if (width == 0 || height == 0) {
            return Plane.create(1, 1);
        }
        return reduction == 1
                ? plane
                : Resampler.resize(plane.region(new Box(0, 0, width * reduction, height * reduction)), width, height);
    }

    Layer layer(Level level) {
        return layers.stream().filter(layer -> layer.serves(level)).findFirst().orElseThrow();
    }

    /** The paper's global assignment: takes the cells that ζ gives to an object out of the search, in every layer. */
    void claim(Cells cells) {
        ObjectModel object = cells.fit.pose().object();
        int half = object.level.cell() / 2;
        for (Layer layer : layers) {
            double scale = (double) object.level.reduction() / layer.reduction;
            int side = (int) Math.ceil(2 * half * scale);
            for (int cell = 0; cell < object.grid.size(); cell++) {
                if (cells.isWon(cell)) {
                    layer.features.remove(
                            (int) ((cells.x(cell) - half) * scale), (int) ((cells.y(cell) - half) * scale), side);
                }
            }
        }
    }
}
