package dev.fovea.image;

import java.nio.ByteBuffer;
import java.util.Objects;

/**
 * A read-only, strided view of interleaved pixels, with 8-bit, 16-bit or float samples.
 *
 * <p>Every sample reads on a scale of 0 to 255: 16-bit samples are divided by 257, and floats are taken as they are.
 * The colour of a fully transparent pixel reads as black. Arrays are not copied, so do not change one during a call
 * that reads it.
 */
public final class Image {
    /** The most pixels that an image may have. */
    public static final int MAX_PIXELS = 256_000_000;

    private final Object samples;
    private final int offset;
    private final int stride;
    private final int width;
    private final int height;
    private final PixelFormat format;

    private Image(Object samples, int offset, int stride, int width, int height, PixelFormat format) {
        Layout.check(java.lang.reflect.Array.getLength(samples), offset, stride, width, height, format.samples());
        this.samples = samples;
        this.offset = offset;
        this.stride = stride;
        this.width = width;
        this.height = height;
        this.format = format;
    }

    /** Views 8-bit samples whose rows follow each other with no gap. */
    public static Image of(byte[] samples, int width, int height, PixelFormat format) {
        return new Image(samples, 0, width * format.samples(), width, height, format);
    }

    /** Views 8-bit samples in which row y starts at {@code offset + y * stride}. */
    public static Image of(byte[] samples, int offset, int stride, int width, int height, PixelFormat format) {
        return new Image(samples, offset, stride, width, height, format);
    }

    /** Views unsigned 16-bit samples whose rows follow each other with no gap. */
    public static Image of(short[] samples, int width, int height, PixelFormat format) {
        return new Image(samples, 0, width * format.samples(), width, height, format);
    }

    /** Views unsigned 16-bit samples in which row y starts at {@code offset + y * stride}. */
    public static Image of(short[] samples, int offset, int stride, int width, int height, PixelFormat format) {
        return new Image(samples, offset, stride, width, height, format);
    }

    /** Views float samples whose rows follow each other with no gap. */
    public static Image of(float[] samples, int width, int height, PixelFormat format) {
        return new Image(samples, 0, width * format.samples(), width, height, format);
    }

    /** Views float samples in which row y starts at {@code offset + y * stride}. */
    public static Image of(float[] samples, int offset, int stride, int width, int height, PixelFormat format) {
        return new Image(samples, offset, stride, width, height, format);
    }

    /**
     * Reads 8-bit samples from a buffer's position on, without moving it. A buffer over an accessible array is viewed;
     * any other is copied.
     */
    public static Image of(ByteBuffer samples, int stride, int width, int height, PixelFormat format) {
        Layout.check(samples.remaining(), 0, stride, width, height, format.samples());
        if (samples.hasArray()) {
            return of(samples.array(), samples.arrayOffset() + samples.position(), stride, width, height, format);
        }
        byte[] copy = new byte[stride * (height - 1) + width * format.samples()];
        samples.get(samples.position(), copy);
        return of(copy, 0, stride, width, height, format);
    }

    /** Returns the number of columns. */
    public int width() {
        return width;
    }

    /** Returns the number of rows. */
    public int height() {
        return height;
    }

    /** Returns the box of the whole image. */
    public Box bounds() {
        return new Box(0, 0, width, height);
    }

    /** Returns the order of the samples in a pixel. */
    public PixelFormat format() {
        return format;
    }

    /** Returns the array itself: a {@code byte[]}, {@code short[]} or {@code float[]}. */
    public Object samples() {
        return samples;
    }

    /** Returns the distance in the array from one row to the next. */
    public int stride() {
        return stride;
    }

    /** Returns where a pixel starts in the array, without checking that it is in the image. */
    public int index(int x, int y) {
        return offset + y * stride + x * format.samples();
    }

    /** Returns a view of a part, which shares this image's array. */
    public Image region(Box region) {
        Layout.checkRegion(region, width, height);
        return new Image(samples, index(region.x(), region.y()), stride, region.width(), region.height(), format);
    }

    /** Returns a pixel's red, or its grey. */
    public float red(int x, int y) {
        return color(x, y, format.red());
    }

    /** Returns a pixel's green, or its grey. */
    public float green(int x, int y) {
        return color(x, y, format.green());
    }

    /** Returns a pixel's blue, or its grey. */
    public float blue(int x, int y) {
        return color(x, y, format.blue());
    }

    /** Returns a pixel's opacity, which is 255 in an image without alpha. */
    public float alpha(int x, int y) {
        int at = checkedIndex(x, y);
        return format.hasAlpha() ? sample(at + format.alpha()) : 255;
    }

    private float color(int x, int y, int position) {
        return alpha(x, y) == 0 ? 0 : sample(index(x, y) + position);
    }

    private int checkedIndex(int x, int y) {
        return index(Objects.checkIndex(x, width), Objects.checkIndex(y, height));
    }

    private float sample(int at) {
        if (samples instanceof byte[] bytes) {
            return bytes[at] & 0xff;
        }
        return samples instanceof short[] shorts ? (shorts[at] & 0xffff) / 257f : ((float[]) samples)[at];
    }
}
