package dev.fovea.pose;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.fovea.Viewpoint;
import dev.fovea.pose.ViewGraph.Position;
import java.util.List;
import java.util.OptionalDouble;
import java.util.stream.IntStream;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.FloatRange;

class ViewGraphTest {
    /** Twelve angles at each of the elevations 0°, 20° and 40°. */
    private static final ViewGraph LATTICE = new ViewGraph(IntStream.range(0, 36)
            .mapToObj(i -> new Viewpoint(
                    OptionalDouble.of(30 * (i % 12)), OptionalDouble.of(20 * (i / 12)), OptionalDouble.empty()))
            .toList());

    @Property(tries = 200, seed = "1")
    void interpolatesBilinearlyAcrossTheFullTurn(
            @ForAll @FloatRange(min = -1, max = 1) float turn, @ForAll @FloatRange(min = -1, max = 1) float rise) {
        Position position =
                LATTICE.move(LATTICE.move(Position.at(12), ViewGraph.ANGLE, turn), ViewGraph.ELEVATION, rise);
        int[] views = new int[ViewGraph.MAX_TERMS];
        float[] weights = new float[ViewGraph.MAX_TERMS];
        double total = 0;
        for (int i = LATTICE.blend(position, views, weights) - 1; i >= 0; i--) {
            double across = 1 - Math.abs(Math.IEEEremainder(views[i] % 12 - turn, 12));
            double up = 1 - Math.abs(Math.floorDiv(views[i], 12) - 1 - rise);
            assertThat((double) weights[i]).isCloseTo(across * up, within(1e-5));
            total += weights[i];
        }
        assertThat(total).isCloseTo(1, within(1e-5));
        Viewpoint viewpoint = LATTICE.viewpoint(position);
        assertThat(viewpoint.angle().orElseThrow()).isBetween(0.0, 360.0);
        assertThat(Math.IEEEremainder(viewpoint.angle().orElseThrow() - 30 * turn, 360))
                .isCloseTo(0, within(1e-3));
        assertThat(viewpoint.elevation().orElseThrow()).isCloseTo(20 + 20 * rise, within(1e-3));
    }

    @Example
    void viewsWithNoViewpointAreNeitherBlendedNorSkipped() {
        ViewGraph graph = new ViewGraph(List.of(Viewpoint.UNKNOWN, Viewpoint.UNKNOWN, Viewpoint.UNKNOWN));
        assertThat(graph.canMove(Position.at(1), ViewGraph.ANGLE, 0.5f)).isFalse();
        assertThat(graph.spreadOut(15)).containsExactly(0, 1, 2);
    }
}
