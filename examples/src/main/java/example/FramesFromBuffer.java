package example;

import dev.fovea.Detection;
import dev.fovea.Recognizer;
import dev.fovea.image.Image;
import dev.fovea.image.PixelFormat;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Path;

/** Searches raw RGB frames from standard input, through one buffer. Arguments: MODEL WIDTH HEIGHT. */
public final class FramesFromBuffer {
    public static void main(String[] args) throws IOException {
        Recognizer recognizer = Recognizer.load(Path.of(args[0]));
        int width = Integer.parseInt(args[1]);
        int height = Integer.parseInt(args[2]);
        int stride = 3 * width;

        ByteBuffer buffer = ByteBuffer.allocate(stride * height);
        for (int n = 0; System.in.readNBytes(buffer.array(), 0, buffer.capacity()) == buffer.capacity(); n++) {
            Image frame = Image.of(buffer, stride, width, height, PixelFormat.RGB);
            for (Detection found : recognizer.detect(frame)) {
                System.out.println("frame " + n + ": " + found.label() + " at " + found.box());
            }
        }
    }
}
