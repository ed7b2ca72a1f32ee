package dev.fovea.image;

import java.util.Objects;

/** One channel of floats: a strided, writable view of an array. Filters read and write planes. */
public final class Plane {
    private final float[] data;
    private final int offset;
    private final int stride;
    private final int width;
    private final int height;

    private Plane(float[] data, int offset, int stride, int width, int height) {
        Layout.check(data.length, offset, stride, width, height, 1);
        this.data = data;
        this.offset = offset;
        this.stride = stride;
        this.width = width;
        this.height = height;
    }

    /** Returns a new plane of zeros, whose rows follow each other from index 0 with no gap. */
    public static Plane create(int width, int height) {
        return wrap(new float[Layout.pixels(width, height)], width, height);
    }

    /** Views an array whose rows follow each other with no gap. Nothing is copied. */
    public static Plane wrap(float[] data, int width, int height) {
        return new Plane(data, 0, width, width, height);
    }

    /** Views an array in which row y starts at {@code offset + y * stride}. Nothing is copied. */
    public static Plane wrap(float[] data, int offset, int stride, int width, int height) {
        return new Plane(data, offset, stride, width, height);
    }

    /** Returns the number of columns. */
    public int width() {
        return width;
    }

    /** Returns the number of rows. */
    public int height() {
        return height;
    }

    /** Returns the array itself. */
    public float[] data() {
        return data;
    }

    /** Returns the distance in the array from one row to the next. */
    public int stride() {
        return stride;
    }

    /** Returns where a pixel is in the array, without checking that it is in the plane. */
    public int index(int x, int y) {
        return offset + y * stride + x;
    }

    /** Returns the value of a pixel. */
    public float get(int x, int y) {
        return data[index(Objects.checkIndex(x, width), Objects.checkIndex(y, height))];
    }

    /** Sets the value of a pixel. */
    public void set(int x, int y, float value) {
        data[index(Objects.checkIndex(x, width), Objects.checkIndex(y, height))] = value;
    }

    /** Interpolates bilinearly at a position, with pixel centres at halves and the borders replicated. */
    public float interpolate(float x, float y) {
        float u = x < 0.5f ? 0 : x > width - 0.5f ? width - 1 : x - 0.5f;
        float v = y < 0.5f ? 0 : y > height - 0.5f ? height - 1 : y - 0.5f;
        int column = (int) u;
        int row = (int) v;
        int at = index(column, row);
        int right = column + 1 < width ? 1 : 0;
        int down = row + 1 < height ? stride : 0;
        float top = data[at] + (u - column) * (data[at + right] - data[at]);
        float bottom = data[at + down] + (u - column) * (data[at + down + right] - data[at + down]);
        return top + (v - row) * (bottom - top);
    }

    /** Returns a view of a part, which shares this plane's array. */
    public Plane region(Box region) {
        Layout.checkRegion(region, width, height);
        return new Plane(data, index(region.x(), region.y()), stride, region.width(), region.height());
    }

    /** Returns this plane as a grey image, which shares its array. */
    public Image asImage() {
        return Image.of(data, offset, stride, width, height, PixelFormat.GRAY);
    }

    /** Returns a copy of the values, row after row. */
    public float[] toArray() {
        float[] copy = new float[width * height];
        for (int y = 0; y < height; y++) {
            System.arraycopy(data, index(0, y), copy, y * width, width);
        }
        return copy;
    }
}
