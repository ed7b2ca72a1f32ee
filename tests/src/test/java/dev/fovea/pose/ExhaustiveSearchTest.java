package dev.fovea.pose;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fovea.Backend;
import dev.fovea.LearnedView;
import dev.fovea.Method;
import dev.fovea.Query;
import dev.fovea.View;
import dev.fovea.datasets.render.RenderedBackgrounds;
import dev.fovea.datasets.render.RenderedObject;
import dev.fovea.datasets.scene.SceneComposer;
import dev.fovea.datasets.scene.Sprite;
import dev.fovea.image.Image;
import dev.fovea.model.Catalog;
import dev.fovea.model.Family.Learned;
import dev.fovea.model.Request;
import dev.fovea.pose.ViewGraph.Position;
import dev.fovea.work.Engine;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** The coarse-to-fine search against trying every pixel and every half step between views. */
class ExhaustiveSearchTest {
    private static final int SIZE = 96;
    private static final int SCENE = 104;
    private static final int VIEWS = 5;
    private static final List<RenderedObject> OBJECTS = List.of(RenderedObject.of(3, 1), RenderedObject.of(3, 2));

    private final Engine engine = Engine.standard().withBackend(Backend.VECTOR);

    @ParameterizedTest
    @EnumSource(Densities.class)
    void findsAPoseAsGoodAsTheBestOfAll(Densities densities) {
        WaveletModel model = train(new WaveletFamily(densities, 4));
        Random random = new Random(1);
        for (int trial = 0; trial < 6; trial++) {
            SceneComposer scene = new SceneComposer(new RenderedBackgrounds().crop(SCENE, SCENE, random), random);
            scene.scatter(Sprite.of(OBJECTS.get(trial % 2).view(40 * random.nextDouble(), 15, SIZE)), 1)
                    .orElseThrow();
            Image image = scene.finish("", label -> true).image();
            model.recognize(new Request(image, image.bounds(), Method.SERIAL, Query.DEFAULT, engine), recognition -> {
                Fit found = best(recognition.search(false));
                Fit best = best(model.objects().stream()
                        .map(object -> exhaustive(object, recognition.scorer(object), densities))
                        .toList());
                assertThat(found.pose().object()).isSameAs(best.pose().object());
                assertThat(found.quality()).isGreaterThan(0.97 * best.quality());
                assertThat(Math.hypot(
                                found.pose().x() - best.pose().x(),
                                found.pose().y() - best.pose().y()))
                        .isLessThan(3);
                return found;
            });
        }
    }

    private WaveletModel train(WaveletFamily family) {
        List<LearnedView> views = new ArrayList<>();
        List<Sample> samples = new ArrayList<>();
        for (RenderedObject object : OBJECTS) {
            for (int i = 0; i < VIEWS; i++) {
                View view = object.view(10 * i, 15, SIZE);
                Learned<Sample> learned = family.learn(view, engine);
                views.add(new LearnedView(
                        view.label(), view.source(), view.viewpoint(), learned.outline(), view.image()));
                samples.add(learned.statistics());
            }
        }
        return new WaveletModel(family, new Catalog(views), samples, engine);
    }

    private static Fit best(List<Fit> fits) {
        return fits.stream().max(Comparator.comparingDouble(Fit::quality)).orElseThrow();
    }

    private static Fit exhaustive(ObjectModel object, Scorer scorer, Densities densities) {
        List<Position> positions = new ArrayList<>();
        // Our densities have a view of their own at each half step.
        for (int view = 0; view < 2 * VIEWS - 1; view++) {
            positions.add(
                    view < VIEWS || densities == Densities.ADAPTIVE
                            ? Position.at(view)
                            : object.graph.move(Position.at(view - VIEWS), ViewGraph.ANGLE, 0.5f));
        }
        List<Fit> fits = new ArrayList<>();
        for (int at = 0; at < SCENE * SCENE; at++) {
            for (Position position : positions) {
                fits.add(scorer.score(new Pose(object, at % SCENE, at / SCENE, 0, position), false));
            }
        }
        return best(fits);
    }
}
