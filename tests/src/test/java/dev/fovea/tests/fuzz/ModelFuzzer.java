package dev.fovea.tests.fuzz;

import dev.fovea.Method;
import dev.fovea.ModelFormatException;
import dev.fovea.Query;
import dev.fovea.Recognizer;
import dev.fovea.image.Image;
import dev.fovea.image.PixelFormat;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Random;
import java.util.zip.CRC32C;

/** A changed model is refused, or else works. Checksums are mended first, so that changes reach the parsers. */
public final class ModelFuzzer {
    private static final int HEADER = 20;
    private static final int SIDE = 48;
    private static final Image NOISE = noise();

    private ModelFuzzer() {}

    public static void fuzzerTestOneInput(byte[] bytes) throws IOException {
        try {
            use(Recognizer.load(withRightChecksums(bytes)));
        } catch (ModelFormatException expected) {
            // Most changes end here.
        } catch (IllegalArgumentException e) {
            // Parts that are unpacked only when needed report damage then.
            if (!String.valueOf(e.getMessage()).startsWith("the model is damaged")) {
                throw e;
            }
        }
    }

    private static void use(Recognizer recognizer) {
        for (Method method : recognizer.preset().identifyMethods()) {
            recognizer.identify(NOISE, Query.DEFAULT.withMethod(method));
        }
        for (Method method : recognizer.preset().detectMethods()) {
            recognizer.detect(NOISE, Query.DEFAULT.withMethod(method));
        }
        recognizer.toTrainer();
    }

    /** Follows docs/model-format.md, and shares no code with the store. */
    public static byte[] withRightChecksums(byte[] bytes) {
        if (bytes.length < HEADER) {
            return bytes;
        }
        ByteBuffer file = ByteBuffer.wrap(bytes.clone()).order(ByteOrder.LITTLE_ENDIAN);
        CRC32C checksum = new CRC32C();
        checksum.update(bytes, 0, HEADER - 4);
        file.putInt(HEADER - 4, (int) checksum.getValue());
        checksum.reset();
        int at = HEADER;
        while (at <= bytes.length - 8 && Integer.compareUnsigned(file.getInt(at), bytes.length - 8 - at) <= 0) {
            int length = file.getInt(at);
            checksum.update(bytes, at, 4 + length);
            file.putInt(at + 4 + length, (int) checksum.getValue());
            at += 8 + length;
        }
        return file.array();
    }

    private static Image noise() {
        byte[] samples = new byte[SIDE * SIDE * 3];
        new Random(1).nextBytes(samples);
        return Image.of(samples, SIDE, SIDE, PixelFormat.RGB);
    }
}
