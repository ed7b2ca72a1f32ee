package dev.fovea.bench.fit;

import dev.fovea.image.Image;
import dev.fovea.image.PixelFormat;
import java.util.Random;

/** Imitates another lamp and camera. */
final class Relighting {
    private Relighting() {}

    /** Turns every hue of 8-bit RGB by an angle, and keeps the luma: the same artwork, printed in other colours. */
    static Image hue(Image image, double degrees) {
        byte[] rgb = ((byte[]) image.samples()).clone();
        double cos = Math.cos(Math.toRadians(degrees));
        double sin = Math.sin(Math.toRadians(degrees));
        for (int at = 0; at < rgb.length; at += 3) {
            double luma = 0.299 * (rgb[at] & 0xff) + 0.587 * (rgb[at + 1] & 0xff) + 0.114 * (rgb[at + 2] & 0xff);
            double blue = 0.564 * ((rgb[at + 2] & 0xff) - luma);
            double red = 0.713 * ((rgb[at] & 0xff) - luma);
            double u = cos * blue - sin * red;
            double v = sin * blue + cos * red;
            rgb[at] = (byte) Math.clamp(Math.round(luma + 1.403 * v), 0, 255);
            rgb[at + 1] = (byte) Math.clamp(Math.round(luma - 0.344 * u - 0.714 * v), 0, 255);
            rgb[at + 2] = (byte) Math.clamp(Math.round(luma + 1.773 * u), 0, 255);
        }
        return Image.of(rgb, image.width(), image.height(), PixelFormat.RGB);
    }

    /** Changes the exposure, white balance, contrast and saturation, and adds noise; by more for a larger strength. */
    static Image of(Image image, double strength, Random random) {
        double exposure = Math.exp(strength * (0.25 * random.nextGaussian() - 0.1));
        double warmth = strength * 0.13 * random.nextGaussian();
        double tint = strength * 0.03 * random.nextGaussian();
        double[] gains = {Math.exp(warmth), Math.exp(tint), Math.exp(-1.3 * warmth)};
        double gamma = Math.exp(strength * 0.2 * random.nextGaussian());
        double saturation = Math.exp(strength * 0.2 * random.nextGaussian());
        double noise = 3 * strength * random.nextDouble();
        float[][] curves = new float[3][256];
        for (int i = 0; i < 3 * 256; i++) {
            curves[i / 256][i % 256] = (float) (128 * exposure * gains[i / 256] * Math.pow(i % 256 / 128.0, gamma));
        }
        byte[] rgb = new byte[3 * image.width() * image.height()];
        for (int y = 0, at = 0; y < image.height(); y++) {
            for (int x = 0; x < image.width(); x++) {
                float[] color = {image.red(x, y), image.green(x, y), image.blue(x, y)};
                double grey = (color[0] + color[1] + color[2]) / 3;
                double grain = noise * 3.5 * (random.nextFloat() - 0.5);
                for (int c = 0; c < 3; c++) {
                    float value = curves[c][Math.clamp(Math.round(grey + saturation * (color[c] - grey)), 0, 255)];
                    rgb[at++] = (byte) Math.clamp(Math.round(value + grain), 0, 255);
                }
            }
        }
        return Image.of(rgb, image.width(), image.height(), PixelFormat.RGB);
    }
}
