package dev.fovea.datasets.scene;

import dev.fovea.image.Box;
import dev.fovea.image.Image;
import dev.fovea.image.PixelFormat;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.SplittableRandom;
import java.util.function.Predicate;

/** Pastes objects onto a background, each a little brighter or darker, and adds a camera's noise. */
public final class SceneComposer {
    private static final double LIGHT_CHANGE = 0.2;
    private static final double NOISE = 2;
    private static final int TRIES = 400;
    private static final float[] LUMA = {0.299f, 0.587f, 0.114f};

    private final int width;
    private final int height;
    private final Random random;
    /** Its Gaussian is many times as quick as that of {@link Random}. */
    private final SplittableRandom noise;

    private final float[] rgb;
    /** For each pixel, one more than the number of the object that is on top; 0 for none. */
    private final int[] owner;

    private final List<Pasted> pasted = new ArrayList<>();

    private static final class Pasted {
        final Truth truth;
        int area;
        int covered;

        Pasted(Truth truth) {
            this.truth = truth;
        }
    }

    /** Starts a scene of the background's size. */
    public SceneComposer(Image background, Random random) {
        this.width = background.width();
        this.height = background.height();
        this.random = random;
        this.noise = new SplittableRandom(random.nextLong());
        this.rgb = new float[width * height * 3];
        this.owner = new int[width * height];
        for (int y = 0; y < height; y++) {
            for (int x = 0; x < width; x++) {
                copy(background, x, y);
            }
        }
    }

    private void copy(Image from, int x, int y) {
        int at = (y * width + x) * 3;
        rgb[at] = from.red(x, y);
        rgb[at + 1] = from.green(x, y);
        rgb[at + 2] = from.blue(x, y);
    }

    /**
     * Pastes an object at a random place inside the frame, where it leaves at least a share of each earlier object
     * visible. Returns nothing if no such place was found.
     */
    public Optional<Truth> scatter(Sprite sprite, double minVisible) {
        for (int i = 0; i < TRIES && sprite.width() <= width && sprite.height() <= height; i++) {
            int left = random.nextInt(width - sprite.width() + 1);
            int top = random.nextInt(height - sprite.height() + 1);
            if (leavesVisible(sprite, left, top, minVisible)) {
                return Optional.of(paste(sprite, left, top));
            }
        }
        return Optional.empty();
    }

    private boolean leavesVisible(Sprite sprite, int left, int top, double minVisible) {
        int[] covered = pasted.stream().mapToInt(object -> object.covered).toArray();
        for (int y = 0; y < sprite.height(); y++) {
            for (int x = 0; x < sprite.width(); x++) {
                int below = owner[(top + y) * width + left + x] - 1;
                if (below >= 0 && sprite.covers(x, y) && ++covered[below] > (1 - minVisible) * pasted.get(below).area) {
                    return false;
                }
            }
        }
        return true;
    }

    /** Pastes an object with the top left corner of its box at a pixel. */
    public Truth paste(Sprite sprite, int left, int top) {
        float gain = (float) (1 + LIGHT_CHANGE * (2 * random.nextDouble() - 1));
        Pasted object = new Pasted(sprite.truthAt(left, top));
        pasted.add(object);
        Box area = new Box(left, top, sprite.width(), sprite.height()).grown(1).intersection(frame());
        for (int y = area.y(); y < area.bottom(); y++) {
            for (int x = area.x(); x < area.right(); x++) {
                int at = y * width + x;
                float clear = 1 - sprite.sample(x - left, y - top, Warp.ALPHA);
                for (int c = 0; c < 3; c++) {
                    rgb[at * 3 + c] = clear * rgb[at * 3 + c] + gain * sprite.sample(x - left, y - top, c);
                }
                if (sprite.covers(x - left, y - top)) {
                    if (owner[at] > 0) {
                        pasted.get(owner[at] - 1).covered++;
                    }
                    owner[at] = pasted.size();
                    object.area++;
                }
            }
        }
        return object.truth;
    }

    /**
     * Hides a share of the object that was pasted last, from a random side, behind the same place of another picture
     * of the scene's size. The cover is a strip of the object's box, but spares other objects.
     */
    public void hideLast(double share, Image cover) {
        Pasted object = pasted.getLast();
        Box box = object.truth.box().orElseThrow().intersection(frame());
        boolean byColumns = random.nextBoolean();
        boolean backwards = random.nextBoolean();
        int lines = byColumns ? box.width() : box.height();
        int length = byColumns ? box.height() : box.width();
        for (int i = 0; i < lines && object.covered < share * object.area; i++) {
            int line = backwards ? lines - 1 - i : i;
            for (int along = 0; along < length; along++) {
                int x = box.x() + (byColumns ? line : along);
                int y = box.y() + (byColumns ? along : line);
                int at = y * width + x;
                if (owner[at] == 0 || owner[at] == pasted.size()) {
                    object.covered += owner[at] == 0 ? 0 : 1;
                    owner[at] = 0;
                    copy(cover, x, y);
                }
            }
        }
    }

    private Box frame() {
        return new Box(0, 0, width, height);
    }

    /** Returns the scene in 8-bit RGB. Only objects with known labels are part of its truth. */
    public Scene finish(String name, Predicate<String> known) {
        byte[] samples = new byte[rgb.length];
        for (int i = 0; i < samples.length; i++) {
            samples[i] = noisy(rgb[i]);
        }
        return new Scene(name, Image.of(samples, width, height, PixelFormat.RGB), truth(known));
    }

    /** Returns the scene likewise, in 8-bit grey. */
    public Scene finishGray(String name, Predicate<String> known) {
        byte[] samples = new byte[owner.length];
        for (int i = 0; i < samples.length; i++) {
            samples[i] = noisy(LUMA[0] * rgb[3 * i] + LUMA[1] * rgb[3 * i + 1] + LUMA[2] * rgb[3 * i + 2]);
        }
        return new Scene(name, Image.of(samples, width, height, PixelFormat.GRAY), truth(known));
    }

    private byte noisy(float value) {
        return (byte) Math.clamp(Math.round(value + NOISE * noise.nextGaussian()), 0, 255);
    }

    private List<Truth> truth(Predicate<String> known) {
        return pasted.stream()
                .map(object -> object.truth)
                .filter(truth -> known.test(truth.label()))
                .toList();
    }
}
