package dev.fovea.tests.packages;

import static org.assertj.core.api.Assertions.assertThat;

import dev.fovea.Backend;
import dev.fovea.io.Images;
import dev.fovea.tests.Outside;
import dev.fovea.tests.Run;
import dev.fovea.tests.Toys;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Builds the examples, a Maven project of their own, against the jars as they are installed. */
@Tag("packaged")
class ConsumerTest {
    @TempDir
    static Path folder;

    private static Path project;
    private static Path scene;
    private static Path photo;

    @BeforeAll
    static void build() throws Exception {
        Path maven = Outside.tool("mvn");
        project = Files.createDirectory(folder.resolve("project"));
        Files.copy(Outside.root().resolve("examples/pom.xml"), project.resolve("pom.xml"));
        Files.createSymbolicLink(project.resolve("src"), Outside.root().resolve("examples/src"));
        Run.of(Run.command(maven, "-B", "-q", "-f", project, "-Dmaven.repo.local=" + repository(), "compile"))
                .succeeded();

        scene = folder.resolve("scene.png");
        Images.write(Toys.SCENE, scene);
        photo = Toys.write(folder.resolve("photos"), "a", "b", "c").resolve("b/0.png");
    }

    /** Returns a local repository that shares the user's downloads, but has this build's artifacts. */
    private static Path repository() throws IOException {
        Path repository = folder.resolve("repository");
        install(repository, "fovea-parent", ".pom", Outside.root().resolve("pom.xml"));
        for (Built library : Built.LIBRARIES) {
            install(repository, library.artifact(), ".pom", library.path("pom.xml"));
            install(repository, library.artifact(), ".jar", library.file(".jar"));
        }
        try (Stream<Path> groups = Files.list(Path.of(System.getProperty("localRepository")))) {
            for (Path group : groups.filter(group -> !group.endsWith("dev")).toList()) {
                Files.createSymbolicLink(repository.resolve(group.getFileName()), group);
            }
        }
        return repository;
    }

    private static void install(Path repository, String artifact, String ending, Path file) throws IOException {
        Path home = Files.createDirectories(repository.resolve("dev/fovea/" + artifact + "/" + Built.VERSION));
        Files.copy(file, home.resolve(artifact + "-" + Built.VERSION + ending));
    }

    private static String path(boolean withNative) throws IOException {
        try (Stream<Path> jars = Files.list(project.resolve("target/dependency"))) {
            return Stream.concat(Stream.of(project.resolve("target/classes")), jars)
                    .filter(jar -> withNative || !jar.getFileName().toString().startsWith("fovea-native"))
                    .map(Path::toString)
                    .collect(Collectors.joining(File.pathSeparator));
        }
    }

    private static ProcessBuilder example(String name, Object... args) throws IOException {
        ProcessBuilder builder = Run.command(args);
        builder.command().addAll(0, List.of(Run.java().toString(), "-cp", path(true), "example." + name));
        return builder;
    }

    @ParameterizedTest
    @CsvSource({
        "false, false, false, scalar", "false, true, false, vector", "false, false, true, native",
                "false, true, true, native",
        "true, false, false, scalar", "true, true, false, vector", "true, false, true, native",
                "true, true, true, native"
    })
    void runsOnEitherPathWithOrWithoutFlagsAndNativeCode(
            boolean modular, boolean flags, boolean withNative, String backend) throws Exception {
        Outside.require(!withNative || Backend.NATIVE.isAvailable(), "the C kernels");
        ProcessBuilder java = Run.command(Run.java(), modular ? "-p" : "-cp", path(withNative));
        if (flags) {
            java.command().add("--add-modules=jdk.incubator.vector");
            java.command()
                    .add("--enable-native-access=" + (modular && withNative ? "dev.fovea.natives" : "ALL-UNNAMED"));
        }
        java.command()
                .addAll(modular ? List.of("-m", "example/example.ChooseBackend") : List.of("example.ChooseBackend"));
        // A TIFF needs the decoders that are not the JDK's.
        Path tiff = folder.resolve("photo.tif");
        Images.write(Images.read(photo), tiff);
        java.command()
                .addAll(List.of(
                        Outside.root().resolve("tests/golden/maglap.fovea").toString(), tiff.toString()));
        assertThat(Run.of(java).succeeded().out())
                .contains("default: " + backend, backend + " sees b", flags ? "vector sees b" : "vector cannot run");
    }

    @Test
    void examplesDoWhatTheySay() throws Exception {
        assertThat(Run.of(example("Filter", scene)).succeeded().out()).hasLineCount(6);
        assertThat(Run.of(example("LearnAndDetect", photo, scene)).succeeded().out())
                .startsWith("mug at 1");

        Path model = folder.resolve("model");
        assertThat(Run.of(example("TrainAndSave", folder.resolve("photos"), model))
                        .succeeded()
                        .out())
                .isEqualTo("learned [a, b, c]\n");
        File frame = Files.write(folder.resolve("frame"), (byte[]) Toys.SCENE.samples())
                .toFile();
        ProcessBuilder frames = example("FramesFromBuffer", model, Toys.SCENE.width(), Toys.SCENE.height());
        assertThat(Run.of(frames.redirectInput(frame)).succeeded().out())
                .contains("frame 0: a", "frame 0: b", "frame 0: c");
    }

    @Test
    void readmeShowsAnExample() throws IOException {
        String readme = Files.readString(Outside.root().resolve("README.md"));
        String snippet = readme.split("```java\n", 2)[1].split("```", 2)[0];
        assertThat(Files.readString(project.resolve("src/main/java/example/LearnAndDetect.java"))
                        .replaceAll("\\s", ""))
                .contains(snippet.replaceAll("\\s", ""));
        assertThat(readme).contains("<version>" + Built.VERSION + "</version>");
    }
}
