package dev.fovea.datasets;

import java.util.Random;
import java.util.SplittableRandom;

/** Independent random numbers for each item of a seeded series. */
public final class Seeds {
    private Seeds() {}

    /** Returns the random numbers of one item. */
    public static Random random(long seed, int index) {
        // Random's sequence is fixed by its specification, but its first numbers are alike for nearby seeds.
        return new Random(new SplittableRandom(seed * 1_000_003 + index).nextLong());
    }
}
