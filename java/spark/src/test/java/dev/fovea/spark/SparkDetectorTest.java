package dev.fovea.spark;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.fovea.Backend;
import dev.fovea.Query;
import dev.fovea.Recognizer;
import dev.fovea.Trainer;
import dev.fovea.cli.Main;
import dev.fovea.datasets.render.RenderedScenes;
import dev.fovea.datasets.scene.SceneSet;
import dev.fovea.io.Images;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.apache.spark.sql.Dataset;
import org.apache.spark.sql.Row;
import org.apache.spark.sql.SparkSession;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** Runs on two executors in processes of their own, so that everything is really serialized. */
@Timeout(600)
class SparkDetectorTest {
    private static final int SCENES = 5;

    @TempDir
    static Path folder;

    private static SparkSession spark;
    private static SparkDetector detector;

    @BeforeAll
    static void start() throws IOException {
        SceneSet rendered = RenderedScenes.of(3, 3, 6);
        Trainer trainer = Recognizer.trainer();
        rendered.training().forEach(trainer::add);
        Recognizer recognizer = trainer.train();
        recognizer.save(folder.resolve("model"));
        Path scenes = Files.createDirectory(folder.resolve("scenes"));
        for (int i = 0; i < SCENES; i++) {
            Images.write(rendered.scene(i).image(), scenes.resolve(i + ".jpg"));
        }
        Files.writeString(scenes.resolve("unreadable.jpg"), "%PDF-1.7");

        Files.createDirectories(Path.of(System.getenv("SPARK_HOME"), "jars"));
        spark = SparkSession.builder()
                .master("local-cluster[2,1,1024]")
                .config("spark.ui.enabled", false)
                .config("spark.driver.host", "127.0.0.1")
                .config("spark.sql.warehouse.dir", folder.resolve("warehouse").toString())
                .config("spark.executor.extraClassPath", System.getProperty("java.class.path"))
                .config("spark.executor.extraJavaOptions", "--add-modules=jdk.incubator.vector")
                .config("spark.scheduler.minRegisteredResourcesRatio", 1)
                .config("spark.scheduler.maxRegisteredResourcesWaitingTime", "300s")
                .config("spark.cores.max", 2)
                .getOrCreate();
        detector = SparkDetector.broadcast(spark, recognizer);
    }

    @AfterAll
    static void stop() {
        spark.stop();
    }

    @Test
    void agreesWithTheCommandLine() throws IOException {
        Backend backend = Backend.fastest();
        assertThat(backend).isNotEqualTo(Backend.SCALAR);
        Dataset<Row> found = detector.withBackend(backend)
                .withQuery(() -> Query.DEFAULT.withTop(2))
                .detect(scenes(), "content");
        assertThat(found.columns()).containsExactly("path", "content", "objects", "error");
        List<JsonNode> actual = parse(
                found.drop("content").toJSON().collectAsList().stream().sorted().toList());
        List<JsonNode> expected = commandLine();

        assertThat(spark.sparkContext().getExecutorIds().size()).isEqualTo(2);
        assertThat(actual).hasSize(SCENES + 1);
        for (int i = 0; i < SCENES; i++) {
            assertThat(actual.get(i).has("error")).isFalse();
            assertThat(expected.get(i).get("objects")).isNotEmpty();
            assertClose(actual.get(i).get("objects"), expected.get(i).get("objects"));
        }
        assertThat(actual.getLast().has("objects")).isFalse();
        assertThat(actual.getLast().get("error").asText()).contains("starts like a PDF");
    }

    @Test
    void nullImageIsAnErrorInItsRow() {
        Row row = detector.detect(spark.sql("SELECT CAST(NULL AS BINARY) AS image"), "image")
                .first();
        assertThat(row.<String>getAs("error")).isEqualTo("the image is null");
    }

    @Test
    void keepsTheUsersOwnErrorColumn() {
        assertThatThrownBy(() -> detector.detect(scenes().withColumnRenamed("path", "error"), "content"))
                .hasMessageContaining("'error' already");
    }

    private static Dataset<Row> scenes() {
        return spark.read()
                .format("binaryFile")
                .load(folder + File.separator + "scenes")
                .select("path", "content");
    }

    private static List<JsonNode> commandLine() throws IOException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        String[] args = {"detect", folder + "/model", folder + "/scenes", "--top", "2", "--json"};
        Main.run(args, InputStream.nullInputStream(), out, OutputStream.nullOutputStream());
        return parse(out.toString(StandardCharsets.UTF_8).lines().toList());
    }

    private static List<JsonNode> parse(List<String> lines) throws IOException {
        List<JsonNode> parsed = new ArrayList<>();
        for (String line : lines) {
            parsed.add(new ObjectMapper().readTree(line));
        }
        return parsed;
    }

    /** The command line rounds positions to a tenth of a pixel, and the rest more finely. */
    private static void assertClose(JsonNode actual, JsonNode expected) {
        if (expected.isArray()) {
            assertThat(actual).hasSameSizeAs(expected);
            for (int i = 0; i < expected.size(); i++) {
                assertClose(actual.get(i), expected.get(i));
            }
        } else if (expected.isObject()) {
            expected.fieldNames().forEachRemaining(name -> assertClose(actual.get(name), expected.get(name)));
            assertThat(actual.get("score")).isEqualTo(expected.get("score"));
        } else if (expected.isNumber()) {
            assertThat(actual.asDouble()).isCloseTo(expected.asDouble(), within(0.051));
        } else {
            assertThat(actual).isEqualTo(expected);
        }
    }
}
