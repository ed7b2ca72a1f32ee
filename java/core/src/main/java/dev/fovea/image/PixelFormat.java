package dev.fovea.image;

/** The order of the interleaved samples in a pixel. Alpha is never premultiplied. */
public enum PixelFormat {
    /** One grey sample. */
    GRAY(1, 0, 0, 0, -1),
    /** Grey, then alpha. */
    GRAY_ALPHA(2, 0, 0, 0, 1),
    /** Red, green, blue. */
    RGB(3, 0, 1, 2, -1),
    /** Blue, green, red. */
    BGR(3, 2, 1, 0, -1),
    /** Red, green, blue, alpha. */
    RGBA(4, 0, 1, 2, 3),
    /** Blue, green, red, alpha. */
    BGRA(4, 2, 1, 0, 3),
    /** Alpha, blue, green, red. */
    ABGR(4, 3, 2, 1, 0);

    private final int samples;
    private final int red;
    private final int green;
    private final int blue;
    private final int alpha;

    PixelFormat(int samples, int red, int green, int blue, int alpha) {
        this.samples = samples;
        this.red = red;
        this.green = green;
        this.blue = blue;
        this.alpha = alpha;
    }

    /** Returns the number of samples in a pixel. */
    public int samples() {
        return samples;
    }

    /** Returns the position of the red sample, or of the grey one. */
    public int red() {
        return red;
    }

    /** Returns the position of the green sample, or of the grey one. */
    public int green() {
        return green;
    }

    /** Returns the position of the blue sample, or of the grey one. */
    public int blue() {
        return blue;
    }

    /** Returns the position of the alpha sample, or −1. */
    public int alpha() {
        return alpha;
    }

    /** Returns whether there are separate red, green and blue samples. */
    public boolean isColor() {
        return samples >= 3;
    }

    /** Returns whether there is an alpha sample. */
    public boolean hasAlpha() {
        return alpha >= 0;
    }
}
