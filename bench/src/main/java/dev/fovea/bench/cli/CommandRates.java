package dev.fovea.bench.cli;

import dev.fovea.Preset;
import dev.fovea.bench.Inputs;
import dev.fovea.datasets.detection.CoilScenes;
import dev.fovea.datasets.detection.PoseScenes;
import dev.fovea.datasets.render.RenderedScenes;
import dev.fovea.datasets.scene.SceneSet;
import dev.fovea.image.Image;
import dev.fovea.image.Resampler;
import dev.fovea.io.Images;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** Times the {@code fovea} command itself, pinned to one core by {@code taskset}: streams of frames, and a cold start. */
public final class CommandRates {
    private static final int SCENES = 10;
    private static final long WARM_UP_NANOS = 15_000_000_000L;
    private static final long MEASURE_NANOS = 5_000_000_000L;

    private CommandRates() {}

    /** Passes any arguments, such as {@code --backend vector}, on to the command. */
    public static void main(String[] args) throws IOException, InterruptedException {
        Path folder = Files.createDirectories(Path.of("bench/target/cli"));
        new ProcessBuilder("./fovea", "--version").inheritIO().start().waitFor();
        SceneSet shelf = CoilScenes.shelf(Inputs.options());
        SceneSet clutter = CoilScenes.clutter(Inputs.options());
        SceneSet poses = PoseScenes.PLAIN.open(Inputs.options());
        stream("hashing, 100 objects × 18 views", train(shelf, "maglap", folder), clutter, args);
        stream("poses", train(poses, "wavelet", folder), poses, args);
        stream("clutter", train(clutter, "default", folder), clutter, args);

        SceneSet small = RenderedScenes.of(1, 5, 4);
        Path model = train(small, "default", folder);
        Images.write(small.scene(0).image(), folder.resolve("photo.jpg"));
        for (int run = 0; run < 3; run++) {
            long start = System.nanoTime();
            detect(model, args, folder.resolve("photo.jpg").toString())
                    .redirectOutput(ProcessBuilder.Redirect.DISCARD)
                    .start()
                    .waitFor();
            System.out.printf("cold start on one 640×480 photo: %.2f s%n", (System.nanoTime() - start) / 1e9);
        }
    }

    private static Path train(SceneSet set, String preset, Path folder) throws IOException {
        Path model = folder.resolve(set.name() + ".fovea");
        Inputs.options()
                .withThreads(2)
                .train(Preset.named(preset), set.training())
                .save(model);
        return model;
    }

    private static ProcessBuilder detect(Path model, String[] options, String... more) {
        List<String> command =
                new ArrayList<>(List.of("taskset", "-c", "0", "./fovea", "detect", model.toString(), "--json"));
        command.addAll(List.of(more));
        command.addAll(List.of(options));
        return new ProcessBuilder(command).redirectError(ProcessBuilder.Redirect.INHERIT);
    }

    private static void stream(String name, Path model, SceneSet set, String[] options) throws IOException {
        List<Image> frames = IntStream.range(0, SCENES)
                .mapToObj(i -> Resampler.resize(set.scene(i).image(), 512, 512))
                .toList();
        Process process = detect(model, options, "--stream", "512x512").start();
        Thread.ofPlatform().daemon().start(() -> feed(process, frames));
        try (BufferedReader answers = process.inputReader()) {
            rate(answers, WARM_UP_NANOS);
            System.out.printf("%s: %.0f frames a second%n", name, rate(answers, MEASURE_NANOS));
        } finally {
            process.destroy();
        }
    }

    private static void feed(Process process, List<Image> frames) {
        try (OutputStream out = process.getOutputStream()) {
            for (int i = 0; process.isAlive(); i++) {
                out.write((byte[]) frames.get(i % SCENES).samples());
            }
        } catch (IOException ended) {
            // The measurement is over, and has closed the pipe.
        }
    }

    private static double rate(BufferedReader answers, long nanos) throws IOException {
        long start = System.nanoTime();
        int count = 0;
        for (; System.nanoTime() - start < nanos; count++) {
            if (answers.readLine() == null) {
                throw new IOException("the command ended early");
            }
        }
        return count * 1e9 / (System.nanoTime() - start);
    }
}
