package dev.fovea.bench.survey;

import dev.fovea.bench.EachBackend;
import dev.fovea.bench.Inputs;
import dev.fovea.filter.Channel;
import dev.fovea.filter.Field;
import dev.fovea.filter.FilterBank;
import dev.fovea.filter.Gabor;
import dev.fovea.filter.Grid;
import dev.fovea.image.Image;
import dev.fovea.image.PixelFormat;
import dev.fovea.image.Plane;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** The filters that have no target: other inputs, other fields, a large σ and a sampling grid. */
@State(Scope.Benchmark)
@Warmup(iterations = 3, time = 400, timeUnit = TimeUnit.MILLISECONDS)
@Measurement(time = 150, timeUnit = TimeUnit.MILLISECONDS)
public class FieldsSuite {
    @Param({"640x480", "4000x3000"})
    public String frame = "";

    @Param({"blur", "blur-sigma-64", "blur-rgb8", "blur-rgb16", "hessian", "energy", "gabor", "maglap-grid"})
    public String work = "";

    private Runnable job;

    @Setup
    public void setUp(EachBackend backend) {
        Image picture = Inputs.picture(frame);
        Plane plane = Channel.LUMA.read(picture);
        Image wide = Image.of(
                new short[work.equals("blur-rgb16") ? 3 * plane.data().length : 3],
                work.equals("blur-rgb16") ? plane.width() : 1,
                work.equals("blur-rgb16") ? plane.height() : 1,
                PixelFormat.RGB);
        FilterBank bank = (switch (work) {
                    case "blur-sigma-64" -> FilterBank.of(Field.SMOOTH, 64);
                    case "hessian" -> FilterBank.of(List.of(Field.DXX, Field.DXY, Field.DYY), 4);
                    case "energy", "gabor" ->
                        FilterBank.of(List.of(Field.DX, Field.DY), 4).energyNormalized(20);
                    case "maglap-grid" -> FilterBank.of(List.of(Field.MAG, Field.LAP), 2, 4, 8);
                    default -> FilterBank.of(Field.SMOOTH, 4);
                })
                .withBackend(backend.get());
        Grid grid = Grid.over(picture.bounds(), work.equals("maglap-grid") ? 4 : 1);
        List<Plane> out = bank.newOutputs(grid.columns(), grid.rows());
        Gabor gabor = Gabor.of(4, 10, 30).withBackend(backend.get());
        job = switch (work) {
            case "blur-rgb8" -> () -> bank.apply(picture, out);
            case "blur-rgb16" -> () -> bank.apply(wide, out);
            case "gabor" -> () -> gabor.apply(plane, out.get(0), out.get(1));
            default -> () -> bank.apply(plane, grid, out);
        };
    }

    @Benchmark
    public void filter() {
        job.run();
    }
}
