package dev.fovea.tests.api;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;
import static org.assertj.core.api.Assertions.assertThatIOException;

import dev.fovea.ModelFormatException;
import dev.fovea.Recognizer;
import dev.fovea.cli.Main;
import dev.fovea.image.Image;
import dev.fovea.image.PixelFormat;
import dev.fovea.tests.Outside;
import dev.fovea.tests.Run;
import dev.fovea.tests.Toys;
import dev.fovea.tests.fuzz.ModelFuzzer;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class SavingTest {
    private static final int ADDS = 10;

    @TempDir
    Path folder;

    private Path model;
    private byte[] original;

    @BeforeEach
    void saveAModel() throws IOException {
        model = folder.resolve("toys.fovea");
        Toys.model("maglap").save(model);
        original = Files.readAllBytes(model);
    }

    @Test
    void killingASaveLeavesAWholeModelAndNoLock() throws Exception {
        for (int delay : new int[] {0, 17, 43}) {
            Process saver = Run.main(Saver.class, model).start();
            assertThat(saver.inputReader().readLine()).isEqualTo("saving");
            for (int i = 0; i < delay; i++) {
                assertThat(model).hasBinaryContent(original);
                Thread.sleep(1);
            }
            saver.destroyForcibly().waitFor();
            assertThat(model).hasBinaryContent(original);
        }
        Recognizer.load(model).save(model);
        assertThat(folder.toFile().list()).containsExactly("toys.fovea");
    }

    static final class Saver {
        public static void main(String[] args) throws IOException {
            Recognizer recognizer = Recognizer.load(Path.of(args[0]));
            for (int i = 0; i < 100_000; i++) {
                recognizer.save(Path.of(args[0]));
                if (i == 0) {
                    System.out.println("saving");
                }
            }
        }
    }

    @Test
    void runningOutOfRoomLeavesTheOldModel() throws Exception {
        ProcessBuilder remove = Run.main(Main.class, "remove", model, "a");
        remove.command().addAll(0, List.of(Outside.tool("sh").toString(), "-c", "ulimit -f 8; exec \"$@\"", "sh"));
        Run.of(remove).failed(1, "toys.fovea was not saved");
        assertThat(model).hasBinaryContent(original);
        assertThat(folder.toFile().list()).containsExactly("toys.fovea");
    }

    @Test
    void updatesFromSeveralProcessesAndThreadsAreAllKept() throws Exception {
        List<Process> others = List.of(
                Run.main(Adder.class, model, "p").start(),
                Run.main(Adder.class, model, "q").start());
        for (Process other : others) {
            assertThat(other.inputReader(StandardCharsets.UTF_8).readLine()).isEqualTo("ready");
        }
        try (ExecutorService threads = Executors.newFixedThreadPool(2)) {
            List<Future<Path>> ours =
                    List.of(threads.submit(() -> Adder.add(model, "s")), threads.submit(() -> Adder.add(model, "t")));
            for (Process other : others) {
                other.getOutputStream().close();
            }
            for (Future<Path> done : ours) {
                done.get();
            }
        }
        for (Process other : others) {
            Run.of(other).succeeded();
        }
        assertThat(Recognizer.load(model).labels()).hasSize(3 + 4 * ADDS);
        assertThat(folder.toFile().list()).containsExactly("toys.fovea");
    }

    static final class Adder {
        public static void main(String[] args) throws IOException {
            Recognizer.load(Path.of(args[0]));
            System.out.println("ready");
            System.in.readAllBytes();
            add(Path.of(args[0]), args[1]);
        }

        static Path add(Path model, String prefix) throws IOException {
            for (int i = 0; i < ADDS; i++) {
                String label = prefix + i;
                Recognizer.update(model, trainer -> trainer.add(label, Image.of(new byte[64], 8, 8, PixelFormat.GRAY)));
            }
            return model;
        }
    }

    @Test
    void onlyAModelIsOverwrittenEvenADamagedOne() throws IOException {
        Path letter = Files.writeString(folder.resolve("letter.txt"), "Dear all");
        assertThatExceptionOfType(FileAlreadyExistsException.class)
                .isThrownBy(() -> Toys.model("maglap").save(letter));
        assertThat(letter).hasContent("Dear all");

        Files.write(model, Arrays.copyOf(original, 100));
        assertThatIOException()
                .isThrownBy(() -> Recognizer.load(model))
                .withMessageEndingWith("is damaged: it is cut off");
        Toys.model("maglap").save(model);
        assertThat(model).hasBinaryContent(original);
    }

    @Test
    void linksAndPermissionsSurvive() throws IOException {
        Files.setPosixFilePermissions(model, PosixFilePermissions.fromString("rw-r-----"));
        Path link = Files.createSymbolicLink(folder.resolve("current"), model);
        Recognizer.update(link, trainer -> trainer.remove("a"));
        assertThat(link).isSymbolicLink();
        assertThat(Recognizer.load(model).labels()).containsExactly("b", "c");
        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(model)))
                .isEqualTo("rw-r-----");
    }

    @ParameterizedTest
    @MethodSource("dev.fovea.tests.Toys#presets")
    void changedBytesAreDamageAndNeverACrashEvenWithRightChecksums(String preset) throws IOException {
        byte[] whole = Toys.bytes(Toys.trainer(preset, Toys.VIEWS.subList(0, 1)).train());
        assertThat(ModelFuzzer.withRightChecksums(whole)).isEqualTo(whole);
        Random random = new Random(1);
        for (int i = 0; i < 60; i++) {
            byte[] changed = whole.clone();
            changed[random.nextInt(i % 2 == 0 ? whole.length : 300)] ^= (byte) (1 << random.nextInt(Byte.SIZE));
            assertThatExceptionOfType(ModelFormatException.class)
                    .isThrownBy(() -> Recognizer.load(changed))
                    .withMessageContaining("damaged");
            ModelFuzzer.fuzzerTestOneInput(changed);
        }
    }
}
