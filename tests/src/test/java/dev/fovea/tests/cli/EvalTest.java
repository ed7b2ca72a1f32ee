package dev.fovea.tests.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import dev.fovea.Recognizer;
import dev.fovea.Trainer;
import dev.fovea.View;
import dev.fovea.WaveletPreset;
import dev.fovea.datasets.render.RenderedBackgrounds;
import dev.fovea.datasets.render.RenderedObject;
import dev.fovea.datasets.scene.SceneComposer;
import dev.fovea.datasets.scene.Sprite;
import dev.fovea.image.Box;
import dev.fovea.io.Images;
import dev.fovea.tests.Outside;
import dev.fovea.tests.Run;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class EvalTest {
    /** Would be an element, and a format specifier, if it did not stay text. */
    private static final String MARKUP = "<b id='label'>50%s & more</b>";

    @TempDir
    static Path folder;

    private static Path model;
    private static String mugBox;

    @BeforeAll
    static void photographAMugAndACarton() throws IOException {
        View mug = View.of("mug", RenderedObject.of(3, 2).view(40, 15, 128).image());
        View carton = View.of(MARKUP, RenderedObject.of(3, 1).view(30, 15, 128).image());
        Trainer trainer = Recognizer.trainer(WaveletPreset.improved()).add(mug).add(carton);
        model = folder.resolve("things.fovea");
        trainer.train().save(model);
        Random random = new Random(1);
        SceneComposer scene = new SceneComposer(new RenderedBackgrounds().crop(320, 240, random), random);
        Images.write(scene.finish("", label -> true).image(), folder.resolve("empty.png"));
        Box box = scene.paste(Sprite.of(mug), 20, 30).box().orElseThrow();
        mugBox = box.toString().replace(',', ' ');
        Images.write(scene.finish("", label -> true).image(), folder.resolve("mug.png"));
        scene.paste(Sprite.of(carton), 190, 90);
        Images.write(scene.finish("", label -> true).image(), folder.resolve("<i>both.png"));
    }

    private static Path csv(String rows) throws IOException {
        return Files.writeString(Files.createTempFile(folder, "truth", ".csv"), "image,label,box\n" + rows);
    }

    private static JsonNode figures(Run run, String table, String row) throws IOException {
        return run.json().stream()
                .filter(line -> line.get("table").asText().equals(table)
                        && line.get("row").asText().equals(row))
                .findFirst()
                .orElseThrow()
                .get("figures");
    }

    @Test
    void judgesByBoxWhereThereIsOneAndOtherwiseByLabel() throws IOException {
        Path truth = csv(
                "mug.png,mug," + mugBox + "\n<i>both.png,mug,200 10 50 50\n<i>both.png," + MARKUP + ",\nempty.png,,\n");
        Run run = Run.fovea("eval", model, "--test", truth, "--json").succeeded();
        JsonNode all = figures(run, "Detection", "all images");
        assertThat(List.of("scenes", "found", "missed", "false"))
                .map(name -> all.get(name).asInt())
                .containsExactly(3, 2, 1, 1);
        assertThat(figures(run, "Detection by object", MARKUP).get("recall").asDouble())
                .isEqualTo(1);
        assertThat(figures(run, "Identification", "all images").get("objects").asInt())
                .isEqualTo(2);
    }

    @Test
    void namesABadImageAndScoresTheRest() throws IOException {
        Run run = Run.fovea("eval", model, "--test", csv("gone.png,mug,\nmug.png,mug,\nempty.png,teapot,\n"));
        assertThat(run.status()).isEqualTo(1);
        assertThat(run.err()).contains("gone.png");
        assertThat(run.out()).containsPattern("all images +2 +1 +1 +0 ").contains("count as missed: teapot");
    }

    @Test
    void explainsWrongUsage() throws IOException {
        Run.fovea("eval", model).failed(2, "--test");
        Run.fovea("eval", "clatter", "--data", folder).failed(2, "clutter");
        Run.fovea("eval", "photos", "--data", folder, "--parts", "attic").failed(2, "pantry");
        Run.fovea("eval", "clutter", "--data", folder).failed(1, "coil-100");
        Run.fovea("eval", model, "--test", csv("mug.png,mug,\n"), "--report", model)
                .failed(2, ".html");
        Run.fovea("eval", model, "--test", csv("")).failed(1, "no images");
        Run.fovea("eval", model, "--test", csv("mug.png,mug,1 2 3\n")).failed(1, "row 2");
    }

    @Test
    void thePageShowsEverythingAndKeepsLabelsAsText() throws Exception {
        Path chromium = Outside.tool("chromium");
        Path page = folder.resolve("report.html");
        Run.fovea("eval", model, "--test", csv("<i>both.png,mug,\nempty.png," + MARKUP + ",\n"), "--report", page)
                .succeeded();
        // The page allows no script of its own, so another page frames it and says what the browser made of it.
        Path probe = Files.writeString(folder.resolve("probe.html"), """
            <!DOCTYPE html><meta charset="utf-8"><pre></pre><iframe src="report.html" width="1000"></iframe>
            <script>
            onload = () => {
              const page = frames[0].document, all = selector => [...page.querySelectorAll(selector)];
              document.querySelector('pre').textContent = [
                'pictures=' + all('img').filter(picture => picture.naturalWidth === 320).length,
                'curves=' + all('.chart polyline').length,
                'matrices=' + all('.matrix').length,
                'false=' + all('figure .wrong rect').filter(box => box.getBoundingClientRect().width > 20).length,
                'injected=' + all('b, i, script').length,
                'outside=' + all('[href], [src]:not([src^="data:"])').length,
                'label=' + all('th').some(cell => cell.textContent.endsWith('50%s & more</b>')),
                'file=' + page.body.innerText.includes('<i>both.png')
              ].join(' ');
            };
            </script>
            """);
        List<String> command =
                new ArrayList<>(List.of(chromium.toString(), "--user-data-dir=" + folder.resolve("profile")));
        command.addAll(List.of(("--headless --disable-gpu --disable-quic --no-first-run --disable-background-networking"
                        + " --disable-component-update --disable-sync --allow-file-access-from-files --dump-dom")
                .split(" ")));
        if (System.getProperty("user.name").equals("root")) {
            command.add("--no-sandbox");
        }
        command.add(probe.toUri().toString());
        assertThat(Run.of(new ProcessBuilder(command)).out())
                .contains("pictures=2 curves=1 matrices=2 false=1 injected=0 outside=0 label=true file=true");
    }
}
