package dev.fovea.tests.packages;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fovea.Backend;
import dev.fovea.io.Images;
import dev.fovea.tests.Outside;
import dev.fovea.tests.Run;
import dev.fovea.tests.Toys;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The archive, unpacked in a path with a space and started through a link. */
@Tag("packaged")
class ArchiveTest {
    @TempDir
    static Path folder;

    private static Path home;
    private static Path link;

    @BeforeAll
    static void unpack() throws Exception {
        Path place = Files.createDirectory(folder.resolve("my tools"));
        Path archive = new Built("java/cli", "fovea").file(".tar.gz");
        Run.of(Run.command(Outside.tool("tar"), "-xzf", archive, "-C", place)).succeeded();
        home = place.resolve("fovea-" + Built.VERSION);
        link = Files.createSymbolicLink(folder.resolve("link"), folder.relativize(home.resolve("bin/fovea")));
        Images.write(Toys.SCENE, folder.resolve("scene.png"));
        Toys.write(folder.resolve("photos"), "a", "b", "c");
    }

    private static ProcessBuilder fovea(Object... args) {
        ProcessBuilder builder = Run.command(args).directory(folder.toFile());
        builder.command().addFirst(link.toString());
        return builder;
    }

    private static Run quietly(ProcessBuilder builder) throws Exception {
        Run run = Run.of(builder).succeeded();
        assertThat(run.err()).isEmpty();
        return run;
    }

    @Test
    void runsOnTheNativeBackEnd() throws Exception {
        Outside.require(Backend.NATIVE.isAvailable(), "the C kernels");
        assertThat(quietly(fovea("demo")).out()).contains("on the native back end", "box");
        assertThat(Images.read(folder.resolve("fovea-demo/scene-found.png")).width())
                .isEqualTo(640);
        quietly(fovea("train", "photos", "-o", "a model", "--backend", "native"));
        Run found = quietly(fovea("detect", "a model", "scene.png", "--backend", "native", "--json"));
        assertThat(found.json().getFirst().findValuesAsText("label")).containsExactlyInAnyOrder("a", "b", "c");
    }

    @Test
    void shortJobsStartFromACacheOnceItIsMade() throws Exception {
        Path cache = folder.resolve("the cache");
        Path log = folder.resolve("classes.log");
        ProcessBuilder detect = fovea("detect", Outside.root().resolve("tests/golden/maglap.fovea"), "scene.png");
        detect.environment().put("FOVEA_CACHE", cache.toString());
        detect.environment().put("JAVA_OPTS", "-Xlog:class+load:file=" + log);
        String first = quietly(detect).out();
        Path made = cache.toFile().listFiles()[0].toPath();
        for (int i = 0;
                i < 3000 && (Files.notExists(made.resolve("classes")) || Files.exists(made.resolve("model")));
                i++) {
            Thread.sleep(100);
        }
        assertThat(quietly(detect).out()).isEqualTo(first);
        assertThat(log).content().contains("dev.fovea.Recognizer source: shared objects file");
    }

    @Test
    void honoursJavaHomeAndHasTheVectorBackEndWithNoWarning() throws Exception {
        var info =
                quietly(fovea("info", "--json", "--backend", "vector")).json().getFirst();
        assertThat(info.get("java").intValue()).isEqualTo(Runtime.version().feature());
        assertThat(info.get("version").asText()).isEqualTo(Built.VERSION);

        ProcessBuilder withoutCompiler = fovea("info", "--backend", "vector");
        withoutCompiler.environment().put("JAVA_OPTS", "-XX:TieredStopAtLevel=1 -XX:+UseG1GC");
        Run.of(withoutCompiler).failed(1, "the vector back end cannot run");
    }

    @Test
    void readsAccentsInThePlainestLocale() throws Exception {
        // The shell makes the name, since these tests may run in that locale themselves.
        String script = "mkdir set && cp -r photos/a \"set/$(printf 'caf\\303\\251 cup')\""
                + " && ./link train set -o set.fovea --preset maglap && ./link info set.fovea";
        ProcessBuilder shell = Run.command("sh", "-c", script).directory(folder.toFile());
        shell.environment().put("LC_ALL", "C");
        assertThat(quietly(shell).out()).contains("café cup: 2 views");
    }

    @Test
    void runningOutOfHeapSaysHowToGiveMore() throws Exception {
        ProcessBuilder small = fovea("filter", "large.pgm", "--field", "dx", "--sigma", 2, "-o", "out.tif");
        Files.writeString(folder.resolve("large.pgm"), "P5 3000 3000 255\n" + "x".repeat(9_000_000));
        small.environment().put("JAVA_OPTS", "-Xmx32m");
        Run.of(small).failed(1, "JAVA_OPTS=-Xmx");
    }

    @Test
    void namesTheLicenceOfEveryJar() throws IOException {
        String table = Files.readString(home.resolve("licenses/README.md"));
        for (String file : home.resolve("lib").toFile().list((unused, name) -> name.endsWith(".jar"))) {
            assertThat(table).containsAnyOf("`" + file.replace(".jar", "`"), "`" + file.replaceAll("-.*", "-*`"));
        }
        for (String text : List.of(
                "../LICENSE", "jackson-core/META-INF/NOTICE", "fastcsv/META-INF/LICENSE", "twelvemonkeys/LICENSE")) {
            assertThat(home.resolve("licenses").resolve(text)).isNotEmptyFile();
        }
    }
}
