package dev.fovea.bench.cli;

import dev.fovea.Backend;
import dev.fovea.image.Image;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.List;

/** Pipes some packed RGB frames of one size, round and round, to {@code fovea detect --stream} on one core. */
public final class Video implements AutoCloseable {
    private final Process process;
    private final BufferedReader answers;

    public Video(Path model, List<Image> frames, Backend backend) throws IOException {
        String size = frames.getFirst().width() + "x" + frames.getFirst().height();
        process = Command.onOneCore(Command.detect(model, "--stream", size, "--backend", backend.toString()))
                .start();
        answers = process.inputReader();
        Thread.ofPlatform().daemon().start(() -> feed(frames));
    }

    private void feed(List<Image> frames) {
        try (OutputStream out = process.getOutputStream()) {
            for (int i = 0; process.isAlive(); i = (i + 1) % frames.size()) {
                out.write((byte[]) frames.get(i).samples());
            }
        } catch (IOException ended) {
            // The measurement is over, and has closed the pipe.
        }
    }

    /** Waits for the answer to the next frame. */
    public String next() throws IOException {
        String answer = answers.readLine();
        if (answer == null || !answer.contains("\"objects\":")) {
            throw new IOException("the command answered " + answer);
        }
        return answer;
    }

    @Override
    public void close() {
        process.destroy();
    }
}
