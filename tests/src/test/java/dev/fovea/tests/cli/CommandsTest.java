package dev.fovea.tests.cli;

import static dev.fovea.tests.Run.fovea;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import dev.fovea.Backend;
import dev.fovea.image.Image;
import dev.fovea.image.PixelFormat;
import dev.fovea.image.Point;
import dev.fovea.io.Images;
import dev.fovea.tests.Run;
import dev.fovea.tests.Toys;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class CommandsTest {
    @TempDir
    Path folder;

    private Path model;
    private Path scene;

    @BeforeEach
    void writeAModelAndAScene() throws IOException {
        model = folder.resolve("toys.fovea");
        scene = folder.resolve("scene.png");
        Toys.model("maglap").save(model);
        Images.write(Toys.SCENE, scene);
    }

    @ParameterizedTest
    @MethodSource("dev.fovea.tests.Toys#presets")
    void trainsIdentifiesAndDetects(String preset) throws IOException {
        fovea("train", Toys.write(folder.resolve("photos"), "a", "b", "c"), "-o", model, "--preset", preset)
                .succeeded();

        JsonNode matches = fovea("identify", model, scene, "--region", Toys.place("c"), "--top", 2, "--json")
                .succeeded()
                .json()
                .getFirst();
        assertThat(matches.get("image").asText()).isEqualTo(scene.toString());
        assertThat(matches.findValuesAsText("label")).hasSize(2).startsWith("c");

        JsonNode found = fovea("detect", model, scene, "--labels", "b", "--json")
                .succeeded()
                .json()
                .getFirst();
        assertThat(found.findValuesAsText("label")).containsOnly("b");
        assertThat(found.at("/objects/0/box")).hasSize(4);
        assertThat(found.at("/objects/0/source").asText()).startsWith("b/");
        Point center = new Point(
                found.at("/objects/0/center/0").asDouble(),
                found.at("/objects/0/center/1").asDouble());
        assertThat(Toys.place("b").contains(center)).isTrue();
        assertThat(fovea("detect", model, scene, "--min-score", 1e9).out()).isEqualTo(scene + ": nothing found\n");
    }

    @Test
    void addsOneObjectsFolderUnderALabel() throws IOException {
        fovea("train", Toys.write(folder.resolve("a"), "a"), "-o", model, "--preset", "dxdy")
                .succeeded();
        fovea("add", model, Toys.write(folder.resolve("c"), "c").resolve("c"), "--label", "owl")
                .succeeded();
        assertThat(fovea("info", model).out()).contains("2 objects", "owl: 2 views");
    }

    @Test
    void addAndRemoveEqualTrainingAfresh() throws IOException {
        Path afresh = folder.resolve("afresh");
        fovea("train", Toys.write(folder.resolve("bc"), "b", "c"), "-o", afresh, "--preset", "dxdy", "--bins", 9)
                .succeeded();
        fovea("train", Toys.write(folder.resolve("ab"), "a", "b"), "-o", model, "--preset", "dxdy", "--bins", 9)
                .succeeded();
        assertThat(fovea("add", model, Toys.write(folder.resolve("c"), "c")).out())
                .contains("3 objects, 6 views");
        fovea("remove", model, "a").succeeded();
        assertThat(model).hasSameBinaryContentAs(afresh);

        fovea("remove", model, "b", "z").failed(1, "no object 'z'");
        fovea("remove", model, "b", "c").failed(1, "at least one object");
        assertThat(model).hasSameBinaryContentAs(afresh);
    }

    @Test
    void trainingNamesEveryBadInputAndWritesNothing() throws IOException {
        Path photos = Toys.write(folder.resolve("photos"), "a", "b");
        Files.writeString(photos.resolve("a/1.jpg"), "%PDF");
        Files.writeString(photos.resolve("b/2.HEIC"), "....ftypheic");
        Run run = fovea("train", photos, "-o", folder.resolve("new"), "--preset", "maglap");
        assertThat(run.status()).isEqualTo(1);
        assertThat(run.err()).hasLineCount(2).containsSubsequence("1.jpg", "PDF", "2.HEIC", "HEIC picture");
        assertThat(folder.resolve("new")).doesNotExist();
    }

    @Test
    void badImageDoesNotStopTheOthersOrChangeTheirOrder() throws IOException {
        Path bad = Files.writeString(folder.resolve("say \"hi\"\n.png"), "%PDF");
        Run run = fovea(
                "identify", model, scene, bad, Toys.write(folder.resolve("more"), "b", "c"), "--json", "--threads", 3);
        run.failed(1, "starts like a PDF");
        List<JsonNode> lines = run.json();
        assertThat(lines.get(1).get("image").asText()).isEqualTo(bad.toString());
        assertThat(lines.get(1).get("error").asText()).contains("PDF");
        assertThat(lines.subList(2, 6))
                .extracting(line -> line.at("/matches/0/label").asText())
                .containsExactly("b", "b", "c", "c");
    }

    @Test
    void drawingsReplaceNoPhotoAndNoOtherDrawing() throws IOException {
        Path photos = Toys.write(folder.resolve("photos"), "a", "b");
        Path trap = Files.copy(scene, photos.resolve("a/0-found.png"));
        fovea("detect", model, photos, "--draw", photos.resolve("a")).succeeded();
        assertThat(trap).hasSameBinaryContentAs(scene);
        assertThat(photos.resolve("a").toFile().list()).hasSize(3 + 5);
        Image drawn = Images.read(photos.resolve("a/0-found-found.png"));
        assertThat(drawn.bounds()).isEqualTo(Toys.SCENE.bounds());
        assertThat(Images.encode(drawn, "png")).isNotEqualTo(Files.readAllBytes(scene));
    }

    @Test
    void infoDescribesTheSystemAndDrawsEachObjectInsideItsFolder() throws IOException {
        Toys.model("maglap").toTrainer().add("../up", Toys.SCENE).train().save(model);
        Path pictures = folder.resolve("learned");
        JsonNode info = fovea("info", model, "--json", "--backend", "scalar", "--draw", pictures)
                .succeeded()
                .json()
                .getFirst();
        assertThat(info.get("java").intValue()).isEqualTo(Runtime.version().feature());
        assertThat(info.get("backend").asText()).isEqualTo("scalar");
        assertThat(info.get("backends")).extracting(JsonNode::asText).contains("scalar", "vector");
        assertThat(info.get("labels")).extracting(JsonNode::asText).containsExactly("../up", "a", "b", "c");
        assertThat(Images.list(pictures)).hasSize(4);
        assertThat(fovea("info").out()).contains(Backend.fastest() + " in use");
    }

    @Test
    void filterWritesFloatsOverAnythingButItsInput() throws IOException {
        byte[] ramp = new byte[64 * 8];
        for (int i = 0; i < ramp.length; i++) {
            ramp[i] = (byte) (3 * (i % 64));
        }
        Images.write(Image.of(ramp, 64, 8, PixelFormat.GRAY), scene);
        Path out = Files.writeString(folder.resolve("dx.tif"), "old");
        fovea("filter", scene, "--field", "dx", "--sigma", 2, "-o", out).succeeded();
        assertThat(Images.read(out).red(32, 4)).isCloseTo(3, within(0.03f));

        fovea("filter", scene, "--field", "dx", "--sigma", 2, "-o", folder.resolve("dx.png"))
                .succeeded();
        assertThat(Images.read(folder.resolve("dx.png")).red(32, 4)).isGreaterThan(250);
        Path link = Files.createSymbolicLink(folder.resolve("link.png"), scene);
        fovea("filter", scene, "--field", "dx", "--sigma", 2, "-o", link).failed(1, "is the input");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
        2 | detec                                           | unknown command 'detec'
        2 | detect MODEL SCENE --fast                       | unknown option '--fast'
        2 | detect MODEL                                    | either images or --stream
        2 | detect MODEL --stream 0x9                       | one pixel
        2 | detect MODEL SCENE --region 1,2,3               | X,Y,W,H
        2 | detect MODEL SCENE --method serial              | choose from [hashing]
        2 | detect MODEL SCENE --labels z                   | no object 'z'
        2 | identify MODEL SCENE --top 0                    | at least 1
        2 | identify MODEL SCENE --threads 0                | --threads
        2 | identify MODEL SCENE --backend gpu              | scalar, vector, native
        2 | train SCENE -o MODEL --preset best              | no preset 'best'
        2 | train SCENE -o MODEL --preset wavelet --bins 9  | dxdy or maglap
        2 | train SCENE -o MODEL --cell-size 4              | need --preset wavelet
        2 | filter SCENE --field dx --sigma 0 -o a.tif      | 0.5
        2 | filter SCENE --field dx --sigma 2 -o a.doc      | .tif
        1 | detect SCENE SCENE                              | is not a Fovea model
        1 | detect MODEL.gone SCENE                         | no such file
        1 | detect MODEL SCENE --region 900,0,9,9           | outside the image
        1 | detect MODEL SCENE --draw SCENE                 | in the way
        1 | train SCENE -o SCENE --preset dxdy              | not overwritten
        1 | train SCENE -o MODEL.gone/new --preset dxdy     | folder does not exist
        1 | add MODEL.gone SCENE                            | no such file
        """)
    void mistakesGetOneLineAndTheirStatus(int status, String line, String words) {
        Object[] args = Arrays.stream(line.split(" "))
                .map(arg -> arg.replace("MODEL", model.toString()).replace("SCENE", scene.toString()))
                .toArray();
        fovea(args).failed(status, words);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {"demo", "train", "add", "remove", "identify", "detect", "filter", "eval", "info", "completion"})
    void everyCommandHasAnExampleAndIsCompleted(String command) {
        assertThat(fovea(command, "--help").succeeded().out()).containsSubsequence("Example:", "fovea " + command);
        assertThat(fovea("completion").succeeded().out()).contains("_picocli_fovea_" + command);
    }
}
