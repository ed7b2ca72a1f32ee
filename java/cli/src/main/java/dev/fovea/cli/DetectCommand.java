package dev.fovea.cli;

import dev.fovea.Detection;
import dev.fovea.Query;
import dev.fovea.Recognizer;
import dev.fovea.io.Drawing;
import dev.fovea.io.Images;
import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "detect",
        description = "Finds a model's objects in images, or in the frames of a video.",
        footer = {
            "  fovea detect things.fovea scenes --draw found",
            "  ffmpeg -i clip.mp4 -s 640x480 -f rawvideo -pix_fmt rgb24 - |",
            "    fovea detect things.fovea --stream 640x480 --json"
        })
final class DetectCommand extends QueryCommand {
    @Parameters(index = "1..*", paramLabel = "IMAGE", description = "An image, or a folder of them.")
    private List<String> images = new ArrayList<>();

    @Option(names = "--stream", paramLabel = "WxH", description = "Reads raw rgb24 frames from standard input.")
    private Frames.@Nullable Size stream;

    @Option(names = "--draw", paramLabel = "DIR", description = "Draws the results on copies of the images.")
    private @Nullable Path draw;

    @Option(
            names = "--window",
            paramLabel = "PIXELS",
            order = 52,
            description = "Hashing: the side of a region. Default: ${DEFAULT-VALUE}.")
    private int window = Query.DEFAULT.windowSize();

    @Option(
            names = "--window-step",
            paramLabel = "PIXELS",
            order = 53,
            description = "Hashing: the distance between regions. Default: half their side.")
    private @Nullable Integer windowStep;

    @Override
    int run() throws IOException {
        if (images.isEmpty() == (stream == null)) {
            throw wrongUsage("give either images or --stream WxH");
        }
        Query query = fromOptions(() -> query(Integer.MAX_VALUE)
                .withWindows(window, windowStep != null ? windowStep : Math.ceilDiv(window, 2)));
        Recognizer model = loadModel();
        fromOptions(() -> model.detectMethod(query));
        List<Input> files = Inputs.list(images);
        Function<Input, Path> drawings = draw == null ? null : drawings(draw, files);
        Answer answer = (recognizer, input, image) -> {
            List<Detection> found = recognizer.detect(image, query);
            if (drawings != null) {
                Images.write(Drawing.detections(image, found), drawings.apply(input));
            }
            return json() ? Json.detections(input, found) : Text.detections(input.title(), found);
        };
        if (stream == null) {
            return answerAll(model, Inputs.of(files), files.size(), answer);
        }
        InputPipe.widen();
        return answerAll(model, new Frames(console().in(), stream), Integer.MAX_VALUE, answer);
    }

    /** Names the drawings beforehand, so that the names do not depend on which thread is quicker. */
    private static Function<Input, Path> drawings(Path folder, List<Input> files) throws IOException {
        Pictures pictures = new Pictures(folder);
        files.forEach(file -> pictures.reserve(new File(file.name()).getName()));
        Map<Input, Path> targets = new HashMap<>();
        for (Input file : files) {
            String name = new File(file.name()).getName();
            String suffix = name.matches("(?i).*\\.jpe?g") ? "-found.jpg" : "-found.png";
            targets.put(file, pictures.next(name.replaceFirst("\\.[^.]*$", ""), suffix));
        }
        return input -> targets.containsKey(input)
                ? targets.get(input)
                : folder.resolve(String.format(Locale.ROOT, "frame-%06d-found.jpg", Long.parseLong(input.name())));
    }
}
