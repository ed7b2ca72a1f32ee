package dev.fovea.datasets.detection;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;
import static java.util.stream.Collectors.toSet;

import dev.fovea.View;
import dev.fovea.datasets.Coil;
import dev.fovea.datasets.Coil.Shot;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;

/** The test views that scenes are composed of, to draw from at random. */
final class Stock {
    private final Coil coil;
    private final Map<Integer, List<Shot>> shots;
    private final Set<String> labels;

    Stock(Coil coil, List<Shot> shots) {
        this.coil = coil;
        this.shots = shots.stream().collect(groupingBy(Shot::object, TreeMap::new, toList()));
        this.labels = shots.stream().map(Shot::label).collect(toSet());
    }

    /** Draws different objects, as many as are asked for or as there are. */
    List<Integer> objects(int count, Random random) {
        List<Integer> all = new ArrayList<>(shots.keySet());
        Collections.shuffle(all, random);
        return all.subList(0, Math.min(count, all.size()));
    }

    /** Draws a view of an object, cut out. */
    View view(int object, Random random) {
        List<Shot> views = Objects.requireNonNull(shots.get(object));
        return coil.cutOut(views.get(random.nextInt(views.size())));
    }

    boolean has(String label) {
        return labels.contains(label);
    }
}
