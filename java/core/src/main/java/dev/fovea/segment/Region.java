package dev.fovea.segment;

import dev.fovea.image.Box;
import dev.fovea.image.Mask;
import java.util.Arrays;
import java.util.function.IntPredicate;

/** An immutable set of pixels, numbered row after row, with the morphology that cutting out needs. */
final class Region {
    final int width;
    final int height;
    private final boolean[] inside;

    private Region(int width, int height) {
        this.width = width;
        this.height = height;
        this.inside = new boolean[width * height];
    }

    static Region of(int width, int height, Mask.Rule rule) {
        Region region = new Region(width, height);
        for (int y = 0; y < height; y++) {
            for (int x = 0; x < width; x++) {
                region.inside[y * width + x] = rule.test(x, y);
            }
        }
        return region;
    }

    static Region where(int width, int height, IntPredicate rule) {
        Region region = new Region(width, height);
        for (int i = 0; i < region.inside.length; i++) {
            region.inside[i] = rule.test(i);
        }
        return region;
    }

    /** Returns the pixels that lie within some distance of the picture's edge. */
    static Region frame(int width, int height, int thickness) {
        return of(
                width, height, (x, y) -> Math.min(Math.min(x, width - 1 - x), Math.min(y, height - 1 - y)) < thickness);
    }

    /** Returns the pixels of the same picture that a rule accepts. */
    Region where(IntPredicate rule) {
        return where(width, height, rule);
    }

    boolean has(int pixel) {
        return inside[pixel];
    }

    int pixels() {
        return inside.length;
    }

    int area() {
        int area = 0;
        for (boolean belongs : inside) {
            area += belongs ? 1 : 0;
        }
        return area;
    }

    Region and(IntPredicate rule) {
        return where(i -> inside[i] && rule.test(i));
    }

    Region complement() {
        return where(i -> !inside[i]);
    }

    Mask toMask() {
        return Mask.of(width, height, (x, y) -> inside[y * width + x]);
    }

    Box bounds() {
        return toMask().bounds();
    }

    float[] toFloats() {
        float[] values = new float[inside.length];
        for (int i = 0; i < values.length; i++) {
            values[i] = inside[i] ? 1 : 0;
        }
        return values;
    }

    /** Returns the value below which a share of this region's values lie, judged by a sample; 0 if it is empty. */
    float quantile(float[] values, double share) {
        int stride = 1 + 2 * (area() / 4000);
        float[] sample = new float[area() / stride + 1];
        int count = 0;
        for (int i = 0, seen = 0; i < inside.length; i++) {
            if (inside[i] && seen++ % stride == 0) {
                sample[count++] = values[i];
            }
        }
        Arrays.sort(sample, 0, count);
        return sample[(int) (share * Math.max(0, count - 1))];
    }

    /** Returns each pixel's distance from this region, by steps of 1 and √2. */
    float[] distances() {
        float[] distances = new float[inside.length];
        for (int i = 0; i < distances.length; i++) {
            distances[i] = inside[i] ? 0 : Float.MAX_VALUE;
        }
        sweep(distances, 0, 1);
        sweep(distances, distances.length - 1, -1);
        return distances;
    }

    private void sweep(float[] distances, int first, int step) {
        float diagonal = (float) Math.sqrt(2);
        for (int y = 0, i = first; y < height; y++) {
            for (int x = 0; x < width; x++, i += step) {
                float best = x > 0 ? least(distances[i], distances[i - step] + 1) : distances[i];
                if (y > 0) {
                    int above = i - step * width;
                    best = least(best, distances[above] + 1);
                    best = x > 0 ? least(best, distances[above - step] + diagonal) : best;
                    best = x < width - 1 ? least(best, distances[above + step] + diagonal) : best;
                }
                distances[i] = best;
            }
        }
    }

    /** A minimum without the rules for NaN, which cost more than the comparison. */
    static float least(float a, float b) {
        return a < b ? a : b;
    }

    Region grown(double radius) {
        float[] distances = distances();
        return where(i -> distances[i] <= radius);
    }

    /** Returns the pixels whose four neighbours belong too, or lie beyond the picture. */
    Region eroded() {
        return spread(false);
    }

    /** Returns the region and the four neighbours of its pixels. */
    Region dilated() {
        return spread(true);
    }

    private Region spread(boolean value) {
        Region result = new Region(width, height);
        for (int y = 0, i = 0; y < height; y++) {
            int up = y > 0 ? width : 0;
            int down = y < height - 1 ? width : 0;
            for (int x = 0; x < width; x++, i++) {
                boolean near = inside[i] == value
                        || inside[i - up] == value
                        || inside[i + down] == value
                        || (x > 0 && inside[i - 1] == value)
                        || (x < width - 1 && inside[i + 1] == value);
                result.inside[i] = near == value;
            }
        }
        return result;
    }

    /** Returns the region with all that it encloses. */
    Region filled() {
        Parts gaps = complement().parts();
        double[] onFrame = gaps.sum(frame(width, height, 1).toFloats());
        return where(i -> inside[i] || onFrame[gaps.of(i)] == 0);
    }

    /** Numbers the parts that are connected through the sides of their pixels. */
    Parts parts() {
        int[] numbers = new int[inside.length];
        int[] stack = new int[inside.length];
        int count = 0;
        for (int seed = 0; seed < inside.length; seed++) {
            if (inside[seed] && numbers[seed] == 0) {
                numbers[seed] = ++count;
                stack[0] = seed;
                for (int top = 1; top > 0; ) {
                    int at = stack[--top];
                    int x = at % width;
                    top = x > 0 ? visit(at - 1, count, numbers, stack, top) : top;
                    top = x < width - 1 ? visit(at + 1, count, numbers, stack, top) : top;
                    top = at >= width ? visit(at - width, count, numbers, stack, top) : top;
                    top = at + width < inside.length ? visit(at + width, count, numbers, stack, top) : top;
                }
            }
        }
        return new Parts(numbers, count);
    }

    private int visit(int pixel, int number, int[] numbers, int[] stack, int top) {
        if (!inside[pixel] || numbers[pixel] != 0) {
            return top;
        }
        numbers[pixel] = number;
        stack[top] = pixel;
        return top + 1;
    }

    Region largestPart() {
        return heaviestPart(toFloats());
    }

    /** Returns the part with the greatest sum of some weights, which are not negative. */
    Region heaviestPart(float[] weights) {
        Parts parts = parts();
        double[] sums = parts.sum(weights);
        int best = 1;
        for (int part = 2; part < sums.length; part++) {
            best = sums[part] > sums[best] ? part : best;
        }
        int heaviest = best;
        return where(i -> parts.of(i) == heaviest);
    }

    /** The connected parts of a region, numbered from 1; what is outside the region has 0. */
    static final class Parts {
        private final int[] numbers;
        private final int count;

        private Parts(int[] numbers, int count) {
            this.numbers = numbers;
            this.count = count;
        }

        int of(int pixel) {
            return numbers[pixel];
        }

        /** Returns the sum of some values over each part, by its number. */
        double[] sum(float[] values) {
            double[] sums = new double[count + 1];
            for (int i = 0; i < numbers.length; i++) {
                sums[numbers[i]] += values[i];
            }
            return sums;
        }
    }
}
