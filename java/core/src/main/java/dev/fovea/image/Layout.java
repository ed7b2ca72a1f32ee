package dev.fovea.image;

/** The checks that make a strided view of an array safe. */
final class Layout {
    private Layout() {}

    static int pixels(int width, int height) {
        if (width < 1 || height < 1) {
            throw new IllegalArgumentException("an image must be at least 1×1, not " + width + "×" + height);
        }
        if ((long) width * height > Image.MAX_PIXELS) {
            throw new IllegalArgumentException(width + "×" + height + " is over the limit of 256 megapixels");
        }
        return width * height;
    }

    static void check(int length, int offset, int stride, int width, int height, int samples) {
        pixels(width, height);
        long row = (long) width * samples;
        if (stride < row) {
            throw new IllegalArgumentException("a stride of " + stride + " is shorter than a row of " + row);
        }
        long end = offset + (long) stride * (height - 1) + row;
        if (offset < 0 || end > length) {
            throw new IllegalArgumentException(
                    width + "×" + height + " pixels need samples " + offset + " to " + end + " of only " + length);
        }
    }

    static void checkRegion(Box region, int width, int height) {
        if (region.area() == 0 || !new Box(0, 0, width, height).contains(region)) {
            throw new IllegalArgumentException("the region " + region + " is not inside " + width + "×" + height);
        }
    }
}
