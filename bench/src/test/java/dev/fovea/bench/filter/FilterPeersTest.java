package dev.fovea.bench.filter;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fovea.Backend;
import dev.fovea.bench.EachBackend;
import dev.fovea.bench.OpenCv;
import dev.fovea.bench.Peers;
import dev.fovea.image.Plane;
import edu.mines.jtk.util.ArrayMath;
import java.util.List;
import java.util.function.IntFunction;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** Both sides of each filter benchmark must compute the same thing. */
class FilterPeersTest {
    private final EachBackend backend = new EachBackend();

    @BeforeEach
    void setUp() {
        Peers.requireOpenCv();
        backend.backend = Backend.fastest().toString();
    }

    private static void assertAlike(List<Plane> ours, IntFunction<Plane> theirs, int border, double share) {
        for (int i = 0; i < ours.size(); i++) {
            Plane other = theirs.apply(i);
            double peak = 0;
            double worst = 0;
            for (int y = border; y < other.height() - border; y++) {
                for (int x = border; x < other.width() - border; x++) {
                    peak = Math.max(peak, Math.abs(other.get(x, y)));
                    worst = Math.max(
                            worst, Math.abs(other.get(x, y) - ours.get(i).get(x, y)));
                }
            }
            assertThat(worst).as("output %d", i).isLessThan(share * peak);
        }
    }

    @Test
    void blurs() {
        for (int sigma : new int[] {1, 4, 16}) {
            BlurSuite suite = new BlurSuite();
            suite.size = "200x150";
            suite.sigma = sigma;
            suite.makePicture();
            BlurSuite.Fovea fovea = new BlurSuite.Fovea();
            BlurSuite.Peer peer = new BlurSuite.Peer();
            fovea.setUp(suite, backend);
            peer.setUp(suite);
            suite.fovea(fovea);
            suite.gaussianBlur(peer);
            assertAlike(fovea.out, i -> OpenCv.toPlane(peer.out.mat), 0, 0.005);
        }
    }

    @Test
    void banks() {
        BankSuite suite = new BankSuite();
        suite.size = "300x250";
        suite.makePicture();
        BankSuite.Fovea fovea = new BankSuite.Fovea();
        BankSuite.Peer peer = new BankSuite.Peer();
        BankSuite.Jtk jtk = new BankSuite.Jtk();
        fovea.setUp(suite, backend);
        peer.setUp(suite);
        jtk.setUp(suite);
        suite.fovea(fovea);
        suite.sepFilter2DOnArrays(peer);
        assertAlike(fovea.out, i -> Plane.wrap(peer.arrays[i], 300, 250), 0, 0.012);
        suite.blurThenDifferences(peer);
        assertAlike(fovea.out, i -> OpenCv.toPlane(peer.out.get(i).mat), 1, 0.1);
        // Mines JTK pads with zeros.
        suite.minesJtk(jtk);
        assertAlike(fovea.out, i -> Plane.wrap(ArrayMath.flatten(jtk.out[i]), 300, 250), 60, 0.03);
    }
}
