package dev.fovea.detect;

import dev.fovea.image.Image;
import dev.fovea.image.PixelFormat;
import dev.fovea.store.ModelInput;
import dev.fovea.store.ModelOutput;
import java.io.IOException;
import java.util.Arrays;
import java.util.zip.DataFormatException;
import java.util.zip.Deflater;
import java.util.zip.Inflater;

/** An RGBA picture, deflated. A model has thousands and looks at few, so they stay this way in memory too. */
record PackedPicture(int width, int height, byte[] deflated) {
    private static final int LONGEST_SIDE = 1024;

    static PackedPicture of(Image picture) {
        byte[] samples = ((byte[]) picture.samples()).clone();
        // Red and blue are taken relative to green, and each pixel relative to the one before.
        for (int i = 0; i < samples.length; i += 4) {
            samples[i] -= samples[i + 1];
            samples[i + 2] -= samples[i + 1];
        }
        for (int i = samples.length - 1; i >= 4; i--) {
            samples[i] -= samples[i - 4];
        }
        Deflater deflater = new Deflater(Deflater.BEST_SPEED);
        try {
            deflater.setInput(samples);
            deflater.finish();
            byte[] room = new byte[2 * samples.length + 64];
            return new PackedPicture(picture.width(), picture.height(), Arrays.copyOf(room, deflater.deflate(room)));
        } finally {
            deflater.end();
        }
    }

    Image unpack() {
        byte[] samples = new byte[4 * width * height];
        Inflater inflater = new Inflater();
        try {
            inflater.setInput(deflated);
            inflater.inflate(samples);
        } catch (DataFormatException e) {
            throw new IllegalArgumentException("the model is damaged: a view's picture cannot be unpacked", e);
        } finally {
            inflater.end();
        }
        for (int i = 4; i < samples.length; i++) {
            samples[i] += samples[i - 4];
        }
        for (int i = 0; i < samples.length; i += 4) {
            samples[i] += samples[i + 1];
            samples[i + 2] += samples[i + 1];
        }
        return Image.of(samples, width, height, PixelFormat.RGBA);
    }

    void write(ModelOutput out) throws IOException {
        out.writeInt(width);
        out.writeInt(height);
        out.writeBytes(deflated);
    }

    static PackedPicture read(ModelInput in) throws IOException {
        return new PackedPicture(
                in.readInt(Pyramid.SMALLEST, LONGEST_SIDE), in.readInt(Pyramid.SMALLEST, LONGEST_SIDE), in.readBytes());
    }
}
