package dev.fovea.pose;

import dev.fovea.Detection;
import dev.fovea.model.Catalog;
import dev.fovea.model.Model;
import dev.fovea.model.Request;
import dev.fovea.pose.ObjectModel.Level;
import dev.fovea.store.ModelOutput;
import dev.fovea.work.Engine;
import dev.fovea.work.Pool;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

/** The statistical models of all the objects. */
final class WaveletModel implements Model<Sample> {
    private final Densities densities;
    private final List<Sample> samples;
    private final List<ObjectModel> objects;
    private final Map<Level, List<ObjectModel>> byLevel = new LinkedHashMap<>();
    private final Pool<Workspace> workspaces = new Pool<>(() -> new Workspace(new SceneFeatures(), new CoarseSearch()));

    private record Workspace(SceneFeatures scene, CoarseSearch coarse) {}

    WaveletModel(WaveletFamily family, Catalog catalog, List<Sample> samples, Engine engine) {
        this.densities = family.densities();
        this.samples = List.copyOf(samples);
        int[] starts = new int[catalog.labels().size() + 1];
        for (int view = 0; view < samples.size(); view++) {
            starts[catalog.objectOf(view) + 1] = view + 1;
        }
        this.objects = engine.map(
                catalog.labels().size(),
                i -> new ObjectModel(
                        catalog.views().subList(starts[i], starts[i + 1]),
                        this.samples.subList(starts[i], starts[i + 1]),
                        family,
                        engine.withThreads(1)));
        objects.forEach(object -> byLevel.computeIfAbsent(object.level, level -> new ArrayList<>())
                .add(object));
    }

    List<ObjectModel> objects() {
        return objects;
    }

    @Override
    public double[] identify(Request request) {
        return recognize(request, recognition -> recognition.identify(objects));
    }

    @Override
    public List<Detection> detect(Request request) {
        return recognize(request, Recognition::detect);
    }

    <T> T recognize(Request request, Function<Recognition, T> task) {
        Workspace workspace = workspaces.take();
        T result = task.apply(new Recognition(request, byLevel, densities, workspace.scene, workspace.coarse));
        workspaces.give(workspace);
        return result;
    }

    @Override
    public List<Sample> statistics() {
        return samples;
    }

    @Override
    public void write(ModelOutput out) throws IOException {
        for (Sample sample : samples) {
            sample.write(out);
        }
    }
}
