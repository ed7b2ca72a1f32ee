package dev.fovea.cli;

import dev.fovea.filter.Field;
import dev.fovea.filter.FilterBank;
import dev.fovea.image.Plane;
import dev.fovea.io.Images;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "filter",
        description = "Applies a Gaussian receptive field to an image's brightness.",
        footer = "  fovea filter photo.jpg --field mag --sigma 2 -o edges.png")
final class FilterCommand extends Subcommand {
    @Parameters(paramLabel = "IMAGE", description = "The image to filter.")
    private Path input;

    @Option(names = "--field", required = true, paramLabel = "NAME", description = "One of ${COMPLETION-CANDIDATES}.")
    private Field field;

    @Option(names = "--sigma", required = true, paramLabel = "S", description = "The scale in pixels, from 0.5 to 256.")
    private double sigma;

    @Option(
            names = {"-o", "--output"},
            required = true,
            paramLabel = "OUT",
            description = "A .tif for the values as 32-bit floats, or a .png or .jpg to look at.")
    private Path output;

    @Override
    int run() throws IOException {
        FilterBank bank = fromOptions(() -> FilterBank.of(field, sigma))
                .withBackend(backend())
                .withThreads(threads());
        boolean keepsValues = output.toString().matches("(?is).*\\.tiff?");
        if (!keepsValues && !output.toString().matches("(?is).*\\.(png|jpe?g)")) {
            throw wrongUsage("the output must be a .tif, .png or .jpg file, not " + output);
        }
        if (Files.exists(input) && Files.exists(output) && Files.isSameFile(input, output)) {
            throw new IOException(output + " is the input, so it is not overwritten");
        }
        Plane response = bank.apply(Images.read(input)).getFirst();
        float peak = peak(response);
        if (!Float.isFinite(peak)) {
            throw new IOException(input + " has samples that are not finite");
        }
        if (!keepsValues && field != Field.SMOOTH) {
            stretch(response, peak);
        }
        Images.write(response.asImage(), output);
        return DONE;
    }

    private static float peak(Plane response) {
        float peak = 0;
        for (float value : response.data()) {
            peak = Math.max(peak, Math.abs(value));
        }
        return peak;
    }

    /** Fills the grey scale, with zero in the middle for a field that has a sign. */
    private void stretch(Plane response, float peak) {
        float zero = field == Field.MAG ? 0 : 128;
        // The floor keeps a flat image's rounding errors from showing.
        float gain = (255 - zero) / Math.max(peak, 1e-3f);
        float[] values = response.data();
        for (int i = 0; i < values.length; i++) {
            values[i] = zero + gain * values[i];
        }
    }
}
