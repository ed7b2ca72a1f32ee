package dev.fovea.tests.datasets;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fovea.View;
import dev.fovea.datasets.Options;
import dev.fovea.datasets.detection.CoilScenes;
import dev.fovea.datasets.detection.Photos;
import dev.fovea.datasets.scene.Scene;
import dev.fovea.datasets.scene.SceneSet;
import dev.fovea.datasets.scene.Truth;
import dev.fovea.tests.Outside;
import java.io.IOException;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** The protocols' scenes hold what their descriptions say. */
class SceneSetsTest {
    private static Options options() {
        Outside.data("coil-100");
        return Options.of(Outside.data()).withThreads(2);
    }

    @Test
    void clutterHasThreeKnownObjectsInUnseenViewsOrNone() throws IOException {
        SceneSet set = CoilScenes.clutter(options());
        List<String> known = set.training().stream().map(View::label).distinct().toList();
        assertThat(known).hasSize(80);
        assertThat(set.training()).hasSize(80 * 18);
        for (int i = 0; i < 10; i++) {
            assertThat(set.scene(i).objects())
                    .hasSize(i % 5 == 4 ? 0 : 3)
                    .allMatch(object ->
                            known.contains(object.label()) && object.view().orElseThrow() % 20 != 0);
        }
    }

    @Test
    void shelvesAndBinsAreFull() throws IOException {
        Scene shelf = CoilScenes.shelf(options()).scene(0);
        assertThat(shelf.objects())
                .hasSize(60)
                .allMatch(object -> shelf.image().bounds().contains(object.box().orElseThrow()));
        List<Truth> bin = CoilScenes.bin(options()).scene(0).objects();
        assertThat(bin)
                .hasSize(15)
                .allMatch(object -> object.label().equals(bin.getFirst().label()));
    }

    @Test
    void photosComeWithTheirTruth() throws IOException {
        SceneSet ycb = Photos.open("ycb", options());
        assertThat(ycb.training()).allMatch(view -> view.mask().isPresent());
        assertThat(ycb.scene(0).objects())
                .isNotEmpty()
                .allMatch(object -> object.box().isPresent());
        SceneSet covers = Photos.open("covers", options().withLimit(3));
        assertThat(IntStream.range(0, covers.size())
                        .map(i -> covers.scene(i).objects().size()))
                .containsExactly(1, 1, 0);
    }
}
