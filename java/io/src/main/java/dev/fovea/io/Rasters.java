package dev.fovea.io;

import dev.fovea.image.Image;
import dev.fovea.image.PixelFormat;
import java.awt.color.ColorSpace;
import java.awt.image.BufferedImage;
import java.awt.image.ColorModel;
import java.awt.image.ComponentColorModel;
import java.awt.image.DataBufferByte;
import java.awt.image.IndexColorModel;
import java.awt.image.PixelInterleavedSampleModel;
import java.awt.image.Raster;
import java.util.Arrays;
import org.jspecify.annotations.Nullable;

/** Converts between AWT's images and ours. Samples are taken as stored: {@code getRGB} would brighten grey ones. */
final class Rasters {
    private Rasters() {}

    static Image toImage(BufferedImage image) {
        ColorModel model = image.getColorModel();
        Raster raster = image.getRaster();
        if (model instanceof IndexColorModel palette) {
            return fromPalette(raster, palette);
        }
        int space = model.getColorSpace().getType();
        if (space == ColorSpace.TYPE_CMYK) {
            return fromInks(raster, model);
        }
        if ((space != ColorSpace.TYPE_GRAY && space != ColorSpace.TYPE_RGB)
                || image.getType() == BufferedImage.TYPE_INT_RGB
                || image.getType() == BufferedImage.TYPE_INT_ARGB) {
            return fromArgb(image.getWidth(), image.getHeight(), model.hasAlpha(), (y, row) -> argbRow(image, y, row));
        }
        Image shared = model instanceof ComponentColorModel ? share(raster, model) : null;
        return shared != null ? shared : copy(raster, model);
    }

    static BufferedImage toBufferedImage(Image image) {
        return toBufferedImage(image, image.format().hasAlpha());
    }

    /** Copies into bytes, which codecs take quickly and {@link #toImage} shares. */
    static BufferedImage toBufferedImage(Image image, boolean withAlpha) {
        PixelFormat to = withAlpha ? PixelFormat.ABGR : PixelFormat.BGR;
        BufferedImage copy = new BufferedImage(
                image.width(),
                image.height(),
                withAlpha ? BufferedImage.TYPE_4BYTE_ABGR : BufferedImage.TYPE_3BYTE_BGR);
        byte[] out = ((DataBufferByte) copy.getRaster().getDataBuffer()).getData();
        int length = image.width() * to.samples();
        for (int y = 0; y < image.height(); y++) {
            if (image.format() == PixelFormat.BGR && !withAlpha && image.samples() instanceof byte[] in) {
                System.arraycopy(in, image.index(0, y), out, y * length, length);
            } else {
                copyRow(image, y, to, out, y * length);
            }
        }
        return copy;
    }

    /** Copies a grey picture into one byte a pixel. */
    static BufferedImage toGray(Image image) {
        BufferedImage copy = new BufferedImage(image.width(), image.height(), BufferedImage.TYPE_BYTE_GRAY);
        byte[] out = ((DataBufferByte) copy.getRaster().getDataBuffer()).getData();
        for (int y = 0, at = 0; y < image.height(); y++) {
            for (int x = 0; x < image.width(); x++) {
                out[at++] = (byte) toByte(image.red(x, y));
            }
        }
        return copy;
    }

    private static void copyRow(Image image, int y, PixelFormat to, byte[] out, int start) {
        for (int x = 0; x < image.width(); x++) {
            int at = start + x * to.samples();
            out[at + to.red()] = (byte) toByte(image.red(x, y));
            out[at + to.green()] = (byte) toByte(image.green(x, y));
            out[at + to.blue()] = (byte) toByte(image.blue(x, y));
            if (to.hasAlpha()) {
                out[at + to.alpha()] = (byte) toByte(image.alpha(x, y));
            }
        }
    }

    private static int pack(float alpha, float red, float green, float blue) {
        return toByte(alpha) << 24 | toByte(red) << 16 | toByte(green) << 8 | toByte(blue);
    }

    private static int toByte(float value) {
        return Math.clamp(Math.round(value), 0, 255);
    }

    /** Views interleaved bytes in place, if they are in an order that we know. */
    private static @Nullable Image share(Raster raster, ColorModel model) {
        if (!(raster.getSampleModel() instanceof PixelInterleavedSampleModel layout)
                || !(raster.getDataBuffer() instanceof DataBufferByte buffer)
                || model.isAlphaPremultiplied()
                || model.getPixelSize() != Byte.SIZE * layout.getPixelStride()) {
            return null;
        }
        int offset = buffer.getOffset()
                - raster.getSampleModelTranslateY() * layout.getScanlineStride()
                - raster.getSampleModelTranslateX() * layout.getPixelStride();
        for (PixelFormat format : PixelFormat.values()) {
            if (format.samples() == layout.getPixelStride() && Arrays.equals(bands(format), layout.getBandOffsets())) {
                return Image.of(
                        buffer.getData(),
                        offset,
                        layout.getScanlineStride(),
                        raster.getWidth(),
                        raster.getHeight(),
                        format);
            }
        }
        return null;
    }

    private static int[] bands(PixelFormat format) {
        int[] all = format.isColor()
                ? new int[] {format.red(), format.green(), format.blue(), format.alpha()}
                : new int[] {format.red(), format.alpha()};
        return Arrays.copyOf(all, format.samples());
    }

    /** Copies grey or RGB samples of any depth into the narrowest type that holds them. */
    private static Image copy(Raster raster, ColorModel model) {
        int width = raster.getWidth();
        int height = raster.getHeight();
        PixelFormat format = model.getNumColorComponents() == 1
                ? model.hasAlpha() ? PixelFormat.GRAY_ALPHA : PixelFormat.GRAY
                : model.hasAlpha() ? PixelFormat.RGBA : PixelFormat.RGB;
        float[] row = new float[width * format.samples()];
        Components components = new Components(raster, model);
        int bits = Arrays.stream(model.getComponentSize()).max().orElseThrow();
        if (bits <= Byte.SIZE) {
            byte[] samples = new byte[row.length * height];
            for (int y = 0; y < height; y++) {
                components.read(y, row);
                for (int i = 0; i < row.length; i++) {
                    samples[y * row.length + i] = (byte) toByte(row[i]);
                }
            }
            return Image.of(samples, width, height, format);
        }
        if (bits <= Short.SIZE && !components.areFloats()) {
            short[] samples = new short[row.length * height];
            for (int y = 0; y < height; y++) {
                components.read(y, row);
                for (int i = 0; i < row.length; i++) {
                    samples[y * row.length + i] = (short) Math.clamp(Math.round(row[i] * 257.0), 0, 0xffff);
                }
            }
            return Image.of(samples, width, height, format);
        }
        float[] samples = new float[row.length * height];
        for (int y = 0; y < height; y++) {
            components.read(y, row);
            System.arraycopy(row, 0, samples, y * row.length, row.length);
        }
        return Image.of(samples, width, height, format);
    }

    /** Converts CMYK by the plain formula that most decoders use. */
    private static Image fromInks(Raster raster, ColorModel model) {
        Components components = new Components(raster, model);
        float[] inks = new float[raster.getWidth() * model.getNumComponents()];
        return fromArgb(raster.getWidth(), raster.getHeight(), model.hasAlpha(), (y, row) -> {
            components.read(y, inks);
            for (int x = 0; x < row.length; x++) {
                int at = x * model.getNumComponents();
                float light = 1 - inks[at + 3] / 255;
                row[x] = pack(
                        model.hasAlpha() ? inks[at + 4] : 255,
                        (255 - inks[at]) * light,
                        (255 - inks[at + 1]) * light,
                        (255 - inks[at + 2]) * light);
            }
        });
    }

    private static Image fromPalette(Raster raster, IndexColorModel palette) {
        int[] colors = new int[1 << palette.getPixelSize()];
        Arrays.setAll(colors, palette::getRGB);
        return fromArgb(raster.getWidth(), raster.getHeight(), palette.hasAlpha(), (y, row) -> {
            raster.getSamples(0, y, row.length, 1, 0, row);
            for (int x = 0; x < row.length; x++) {
                row[x] = colors[row[x] & (colors.length - 1)];
            }
        });
    }

    private static void argbRow(BufferedImage image, int y, int[] row) {
        if (image.getType() == BufferedImage.TYPE_CUSTOM) {
            image.getRGB(0, y, row.length, 1, row, 0, row.length);
        } else {
            image.getRaster().getDataElements(0, y, row.length, 1, row);
        }
    }

    @FunctionalInterface
    private interface ArgbRows {
        void read(int y, int[] row);
    }

    private static Image fromArgb(int width, int height, boolean hasAlpha, ArgbRows rows) {
        PixelFormat format = hasAlpha ? PixelFormat.RGBA : PixelFormat.RGB;
        byte[] samples = new byte[Math.multiplyExact(width * format.samples(), height)];
        int[] row = new int[width];
        int at = 0;
        for (int y = 0; y < height; y++) {
            rows.read(y, row);
            for (int argb : row) {
                samples[at] = (byte) (argb >> 16);
                samples[at + 1] = (byte) (argb >> 8);
                samples[at + 2] = (byte) argb;
                if (hasAlpha) {
                    samples[at + 3] = (byte) (argb >> 24);
                }
                at += format.samples();
            }
        }
        return Image.of(samples, width, height, format);
    }
}
