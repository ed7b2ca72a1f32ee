package dev.fovea.datasets.scene;

import dev.fovea.image.Affine;
import dev.fovea.image.Image;
import dev.fovea.image.PixelFormat;
import dev.fovea.image.Plane;

/** Bilinear resampling of colour images. */
public final class Warp {
    static final int ALPHA = 3;

    private Warp() {}

    /** Maps an image onto an 8-bit RGB one of a given size, with its borders replicated. */
    public static Image opaque(Image image, Affine map, int width, int height) {
        Plane[] planes = premultiplied(image, 0);
        Affine back = map.inverse();
        byte[] rgb = new byte[width * height * 3];
        for (int y = 0, at = 0; y < height; y++) {
            for (int x = 0; x < width; x++) {
                float u = (float) back.x(x + 0.5, y + 0.5);
                float v = (float) back.y(x + 0.5, y + 0.5);
                for (int c = 0; c < 3; c++) {
                    rgb[at++] = (byte) (planes[c].interpolate(u, v) + 0.5f);
                }
            }
        }
        return Image.of(rgb, width, height, PixelFormat.RGB);
    }

    /** Maps an image onto interleaved, premultiplied RGBA with alpha from 0 to 1; beyond its edges is nothing. */
    static float[] transparent(Image image, Affine map, int width, int height) {
        Plane[] planes = premultiplied(image, 1);
        Affine back = map.inverse().then(Affine.translation(1, 1));
        float[] rgba = new float[width * height * 4];
        for (int y = 0, at = 0; y < height; y++) {
            for (int x = 0; x < width; x++) {
                float u = (float) back.x(x + 0.5, y + 0.5);
                float v = (float) back.y(x + 0.5, y + 0.5);
                for (Plane plane : planes) {
                    rgba[at++] = plane.interpolate(u, v);
                }
            }
        }
        return rgba;
    }

    private static Plane[] premultiplied(Image image, int margin) {
        Plane[] planes = new Plane[4];
        for (int c = 0; c < planes.length; c++) {
            planes[c] = Plane.create(image.width() + 2 * margin, image.height() + 2 * margin);
        }
        for (int y = 0; y < image.height(); y++) {
            for (int x = 0; x < image.width(); x++) {
                int at = planes[0].index(x + margin, y + margin);
                float alpha = image.alpha(x, y) / 255;
                planes[0].data()[at] = alpha * image.red(x, y);
                planes[1].data()[at] = alpha * image.green(x, y);
                planes[2].data()[at] = alpha * image.blue(x, y);
                planes[ALPHA].data()[at] = alpha;
            }
        }
        return planes;
    }
}
