package dev.fovea.tests;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.fovea.cli.Main;
import java.io.BufferedReader;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;

/** How a command ended, and what it printed. */
public record Run(int status, String out, String err) {
    /** Runs the command line in this process. */
    public static Run fovea(Object... args) {
        return foveaReading(new byte[0], args);
    }

    public static Run foveaReading(byte[] input, Object... args) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        int status = Main.run(strings(args), new ByteArrayInputStream(input), out, err);
        return new Run(status, out.toString(UTF_8), err.toString(UTF_8));
    }

    /** Prepares a process whose {@code JAVA_HOME} is the Java of these tests, and that leaves no cache. */
    public static ProcessBuilder command(Object... args) {
        ProcessBuilder builder = new ProcessBuilder(strings(args));
        builder.environment().put("JAVA_HOME", System.getProperty("java.home"));
        builder.environment().put("FOVEA_CACHE", "");
        return builder;
    }

    /** Prepares a process that runs a class of these tests. */
    public static ProcessBuilder main(Class<?> main, Object... args) {
        ProcessBuilder builder = command(java(), "-cp", System.getProperty("java.class.path"));
        builder.command().addAll(List.of("--enable-native-access=ALL-UNNAMED", main.getName()));
        builder.command().addAll(List.of(strings(args)));
        return builder;
    }

    public static Path java() {
        return Path.of(System.getProperty("java.home"), "bin", "java");
    }

    public static Run of(ProcessBuilder builder) throws IOException, InterruptedException {
        return of(builder.start());
    }

    public static Run of(Process process) throws IOException, InterruptedException {
        process.getOutputStream().close();
        var out = CompletableFuture.supplyAsync(() -> text(process.inputReader(UTF_8)), Thread::startVirtualThread);
        var err = CompletableFuture.supplyAsync(() -> text(process.errorReader(UTF_8)), Thread::startVirtualThread);
        if (!process.waitFor(10, TimeUnit.MINUTES)) {
            process.destroyForcibly();
        }
        return new Run(process.waitFor(), out.join(), err.join());
    }

    private static String text(BufferedReader reader) {
        return reader.lines().map(line -> line + "\n").collect(Collectors.joining());
    }

    private static String[] strings(Object... args) {
        return Arrays.stream(args).map(String::valueOf).toArray(String[]::new);
    }

    public Run succeeded() {
        assertThat(status).as("the status after:%n%s%s", out, err).isZero();
        return this;
    }

    /** Asserts an exit status, and one line of error that holds some words. */
    public void failed(int expected, String words) {
        assertThat(err).hasLineCount(1).startsWith("fovea: ").contains(words);
        assertThat(status).isEqualTo(expected);
    }

    public List<JsonNode> json() throws IOException {
        List<JsonNode> lines = new ArrayList<>();
        for (String line : out.lines().toList()) {
            lines.add(new ObjectMapper().readTree(line));
        }
        return lines;
    }
}
