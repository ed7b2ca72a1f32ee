package dev.fovea.cli;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Locale;

/** The three standard streams, in UTF-8. Each call is flushed whole, and any thread may make one. */
final class Console {
    private static final long PROGRESS_INTERVAL_NANOS = 100_000_000;
    private static final String ERASE_LINE = "\r\u001b[K";

    private final InputStream in;
    private final OutputStream out;
    private final PrintWriter err;
    private final boolean terminal;
    private long lastProgress = System.nanoTime();
    private boolean showsProgress;

    /** Whoever was reading the results has stopped, as {@code head} does. That is no error. */
    static final class ReaderGone extends RuntimeException {
        private static final long serialVersionUID = 1;
    }

    Console(InputStream in, OutputStream out, OutputStream err, boolean terminal) {
        this.in = in;
        this.out = out;
        this.err = new PrintWriter(err, true, StandardCharsets.UTF_8);
        this.terminal = terminal;
    }

    InputStream in() {
        return in;
    }

    PrintWriter outWriter() {
        return new PrintWriter(out, true, StandardCharsets.UTF_8);
    }

    PrintWriter errWriter() {
        return err;
    }

    /** Writes a result, and a line break. */
    synchronized void println(String text) {
        clearProgress();
        try {
            out.write((text + "\n").getBytes(StandardCharsets.UTF_8));
            out.flush();
        } catch (IOException e) {
            if (String.valueOf(e.getMessage()).toLowerCase(Locale.ROOT).contains("pipe")) {
                throw new ReaderGone();
            }
            throw new UncheckedIOException(new IOException("the results cannot be written: " + e.getMessage(), e));
        }
    }

    synchronized void error(String message) {
        clearProgress();
        err.println("fovea: " + printable(message));
    }

    /** Shows progress on a terminal, once work has gone on long enough to notice. */
    synchronized void progress(String stage, int done, int total) {
        if (terminal && System.nanoTime() - lastProgress > PROGRESS_INTERVAL_NANOS) {
            err.print(ERASE_LINE + printable(stage) + ": " + done + " of " + total);
            err.flush();
            lastProgress = System.nanoTime();
            showsProgress = true;
        }
    }

    synchronized void clearProgress() {
        if (showsProgress) {
            err.print(ERASE_LINE);
            err.flush();
            showsProgress = false;
        }
    }

    /** Keeps a name from breaking a line or steering the terminal. */
    static String printable(String text) {
        char[] characters = text.toCharArray();
        for (int i = 0; i < characters.length; i++) {
            if (Character.isISOControl(characters[i])) {
                characters[i] = '?';
            }
        }
        return new String(characters);
    }
}
