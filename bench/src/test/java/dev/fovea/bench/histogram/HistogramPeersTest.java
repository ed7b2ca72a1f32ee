package dev.fovea.bench.histogram;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.fovea.Backend;
import dev.fovea.bench.EachBackend;
import dev.fovea.bench.Peers;
import dev.fovea.datasets.render.RenderedObject;
import dev.fovea.histogram.Histogram;
import dev.fovea.image.Plane;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.bytedeco.javacpp.FloatPointer;
import org.bytedeco.javacpp.IntPointer;
import org.bytedeco.opencv.opencv_core.SparseMat;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Both sides of each histogram benchmark must compute the same thing. */
class HistogramPeersTest {
    private final EachBackend backend = new EachBackend();

    @BeforeEach
    void setUp() {
        Peers.requireOpenCv();
        backend.backend = Backend.fastest().toString();
    }

    private static Stream<List<Plane>> rendered(int objects, double angle) {
        return RenderedObject.series(1, objects).stream()
                .map(object -> CoilResponses.of(
                        object.view(angle, RenderedObject.ELEVATION, 128).image()));
    }

    private static double shareOutside(Histogram model, Histogram query) {
        return 1
                - IntStream.range(0, query.size())
                        .mapToDouble(i -> model.share(query.cell(i)))
                        .sum();
    }

    @Test
    void countsTheSameCells() {
        CountSuite suite = new CountSuite();
        suite.views = rendered(1, 0).toList();
        CountSuite.Fovea fovea = new CountSuite.Fovea();
        CountSuite.Peer peer = new CountSuite.Peer();
        fovea.setUp(backend);
        peer.setUp(suite);
        Histogram ours = suite.fovea(fovea);
        SparseMat theirs = suite.calcHist(peer);
        double shared = 0;
        for (int i = 0; i < ours.size(); i++) {
            int[] bins = new int[6];
            long rest = ours.cell(i);
            for (int axis = bins.length - 1; axis >= 0; axis--, rest /= 24) {
                bins[axis] = (int) (rest % 24);
            }
            shared += Math.min(ours.count(i), new FloatPointer(theirs.ptr(new IntPointer(bins), true, null)).get());
        }
        // A response on the edge of a bin may be rounded either way.
        assertThat(shared).isCloseTo(128 * 128, within(3.0));
    }

    @ParameterizedTest
    @CsvSource({"INTERSECTION,1", "CHI2,2"})
    void matchesAlike(String measure, double factor) throws IOException {
        MatchSuite suite = new MatchSuite() {
            @Override
            Stream<List<Plane>> models() {
                return rendered(30, 0);
            }

            @Override
            Stream<List<Plane>> queries() {
                return rendered(1, 10);
            }
        };
        suite.measure = measure;
        MatchSuite.Fovea fovea = new MatchSuite.Fovea();
        MatchSuite.Peer peer = new MatchSuite.Peer();
        fovea.setUp(suite, backend);
        peer.setUp(suite);
        double[] ours = suite.fovea(fovea);
        Histogram query = fovea.queries.getFirst();
        List<Histogram> models = fovea.index.models();
        // OpenCV's sparse χ² visits only the query's cells, and so leaves out the model's share in all others.
        Arrays.setAll(
                ours, i -> factor * (ours[i] - (measure.equals("CHI2") ? shareOutside(models.get(i), query) : 0)));
        MatchSuite again = new MatchSuite();
        again.measure = measure;
        assertThat(ours).hasSize(30).containsExactly(again.compareHist(peer), within(2e-3));
    }

    @ParameterizedTest
    @CsvSource({"INTERSECTION,1", "CHI2,2"})
    void comparesDenseAlike(String measure, double factor) {
        DenseSuite suite = new DenseSuite();
        suite.measure = measure;
        DenseSuite.Fovea fovea = new DenseSuite.Fovea();
        DenseSuite.Peer peer = new DenseSuite.Peer();
        fovea.setUp(suite, backend);
        peer.setUp(suite);
        assertThat(factor * suite.fovea(fovea)).isCloseTo(suite.compareHist(peer), within(1e-5));
    }
}
