package dev.fovea.bench.survey;

import dev.fovea.bench.Inputs;
import dev.fovea.image.Image;
import dev.fovea.io.Images;
import java.io.IOException;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** From the bytes of a file to pixels. */
@State(Scope.Benchmark)
@Warmup(iterations = 1, time = 1)
@Measurement(iterations = 2, time = 1)
public class DecodingSuite {
    @Param({"jpg", "png", "tif"})
    public String format = "";

    @Param({"640x480", "4000x3000"})
    public String size = "";

    private byte[] file;

    @Setup
    public void encode() throws IOException {
        file = Images.encode(Inputs.picture(size), format);
    }

    @Benchmark
    public Image fovea() throws IOException {
        return Images.read(file);
    }
}
