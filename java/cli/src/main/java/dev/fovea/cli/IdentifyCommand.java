package dev.fovea.cli;

import dev.fovea.Match;
import dev.fovea.Query;
import dev.fovea.Recognizer;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Parameters;

@Command(
        name = "identify",
        description = {
            "Says which object fills each image, or a region of it.",
            "Without --top, it lists the best 5, or all in JSON."
        },
        footer = "  fovea identify things.fovea closeup.jpg --top 3")
final class IdentifyCommand extends QueryCommand {
    private static final int DEFAULT_TOP = 5;

    @Parameters(index = "1..*", arity = "1..*", paramLabel = "IMAGE", description = "An image, or a folder of them.")
    private List<String> images = new ArrayList<>();

    @Override
    int run() throws IOException {
        Query query = fromOptions(() -> query(json() ? Integer.MAX_VALUE : DEFAULT_TOP));
        Recognizer model = loadModel();
        fromOptions(() -> model.identifyMethod(query));
        List<Input> inputs = Inputs.list(images);
        return answerAll(model, Inputs.of(inputs), inputs.size(), (recognizer, input, image) -> {
            List<Match> matches = recognizer.identify(image, query);
            return json() ? Json.matches(input, matches) : Text.matches(input, matches);
        });
    }
}
