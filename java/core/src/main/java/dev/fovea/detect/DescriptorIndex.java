package dev.fovea.detect;

import static dev.fovea.detect.ViewFeatures.FRAME;
import static dev.fovea.kernel.DetectKernels.BLOCK;
import static dev.fovea.kernel.DetectKernels.DIMENSIONS;
import static dev.fovea.kernel.DetectKernels.LARGEST_VALUE;

import dev.fovea.kernel.Resident;
import dev.fovea.store.ModelInput;
import dev.fovea.store.ModelOutput;
import dev.fovea.work.Engine;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Every view's descriptors, in lists by k-means, so that a query reads only the few lists nearest to it.
 *
 * @param starts each list's first block, and then the number of blocks
 * @param views each slot's view
 * @param frames each slot's frame, as {@link ViewFeatures} has it
 */
record DescriptorIndex(Blocks centres, int[] starts, Blocks descriptors, int[] views, short[] frames) {
    private static final int PROBES = 4;
    private static final int SAMPLES_A_LIST = 48;
    private static final int ROUNDS = 6;

    /** The most queries in a batch, which one thread takes. */
    private static final int BATCH = 4096;

    static DescriptorIndex of(List<ViewFeatures> features, Engine engine) {
        long total = features.stream().mapToLong(ViewFeatures::size).sum();
        if (total > 60_000_000) {
            throw new IllegalArgumentException(
                    "the views have " + total + " descriptors, over the limit of 60 million");
        }
        int count = (int) total;
        byte[] all = new byte[count * DIMENSIONS];
        for (int view = 0, at = 0;
                view < features.size();
                at += features.get(view++).descriptors().length) {
            System.arraycopy(
                    features.get(view).descriptors(),
                    0,
                    all,
                    at,
                    features.get(view).descriptors().length);
        }
        int lists = Math.max(1, (int) Math.min(count / 100.0, 1.7f * Math.sqrt(count)));
        Blocks centres = cluster(all, count, lists, engine);
        long[] listOf = centres.nearest(all, count, 1, engine);

        int[] starts = new int[centres.count() * BLOCK + 1];
        for (long entry : listOf) {
            starts[Blocks.slot(entry) + 1]++;
        }
        int[] next = new int[starts.length];
        for (int list = 1; list < starts.length; list++) {
            next[list] = next[list - 1] + Math.ceilDiv(starts[list], BLOCK) * BLOCK;
        }
        Arrays.setAll(starts, list -> next[list] / BLOCK);
        int[] chosen = new int[next[next.length - 1]];
        int[] views = new int[chosen.length];
        short[] frames = new short[FRAME * chosen.length];
        Arrays.fill(chosen, -1);
        for (int view = 0, i = 0; view < features.size(); view++) {
            for (int k = 0; k < features.get(view).size(); k++, i++) {
                int slot = next[Blocks.slot(listOf[i])]++;
                chosen[slot] = i;
                views[slot] = view;
                System.arraycopy(features.get(view).frames(), FRAME * k, frames, FRAME * slot, FRAME);
            }
        }
        return new DescriptorIndex(centres, starts, Blocks.of(all, chosen), views, frames);
    }

    /** Takes each view's descriptors back out. */
    List<ViewFeatures> features(List<Warps> warps) {
        int[] sizes = new int[warps.size()];
        int[] slots = IntStream.range(0, views.length).filter(this::isFilled).toArray();
        for (int slot : slots) {
            sizes[views[slot]]++;
        }
        byte[][] bytes = Arrays.stream(sizes)
                .mapToObj(size -> new byte[DIMENSIONS * size])
                .toArray(byte[][]::new);
        short[][] shorts =
                Arrays.stream(sizes).mapToObj(size -> new short[FRAME * size]).toArray(short[][]::new);
        for (int slot : slots) {
            int at = --sizes[views[slot]];
            descriptors.copy(slot, bytes[views[slot]], DIMENSIONS * at);
            System.arraycopy(frames, FRAME * slot, shorts[views[slot]], FRAME * at, FRAME);
        }
        return IntStream.range(0, sizes.length)
                .mapToObj(view -> ViewFeatures.sorted(warps.get(view), bytes[view], shorts[view]))
                .toList();
    }

    /** A frame's matrix has an inverse, so its first row is zero only in the slots that pad a list. */
    private boolean isFilled(int slot) {
        return frames[FRAME * slot + 2] != 0 || frames[FRAME * slot + 3] != 0;
    }

    /** Spherical k-means on an even sample. */
    private static Blocks cluster(byte[] all, int count, int lists, Engine engine) {
        int[] picks = Blocks.spread(Math.min(count, SAMPLES_A_LIST * lists), count);
        byte[] sample = Blocks.select(all, picks);
        Blocks centres = Blocks.of(sample, Blocks.spread(lists, picks.length));
        for (int round = 0; round < ROUNDS; round++) {
            long[] nearest = centres.nearest(sample, picks.length, 1, engine);
            int[] sums = new int[lists * DIMENSIONS];
            for (int i = 0; i < picks.length; i++) {
                for (int d = 0, to = Blocks.slot(nearest[i]) * DIMENSIONS; d < DIMENSIONS; d++) {
                    sums[to + d] += sample[i * DIMENSIONS + d];
                }
            }
            byte[] means = new byte[sums.length];
            for (int start = 0; start < sums.length; start += DIMENSIONS) {
                double length = Math.sqrt(Arrays.stream(sums, start, start + DIMENSIONS)
                        .mapToDouble(sum -> (double) sum * sum)
                        .sum());
                for (int i = start; i < start + DIMENSIONS; i++) {
                    means[i] = (byte) Math.clamp(
                            Math.round(Describer.LENGTH * sums[i] / Math.max(1, length)),
                            -LARGEST_VALUE,
                            LARGEST_VALUE);
                }
            }
            centres = Blocks.of(means, Blocks.spread(lists, lists));
        }
        return centres;
    }

    /**
     * Finds about the nearest slots of each of some descriptors.
     *
     * @param best {@code keep} entries for each, whose products an offer must beat
     */
    void search(byte[] queries, int count, int keep, long[] best, Engine engine) {
        long[] probed = centres.nearest(queries, count, PROBES, engine);
        int batches = engine.threads() * Math.ceilDiv(count, BATCH * engine.threads());
        engine.forEach(batches, batch -> {
            // Grouping the queries by list reads each list from memory once.
            int from = (int) ((long) count * batch / batches) * PROBES;
            int to = (int) ((long) count * (batch + 1) / batches) * PROBES;
            int[] ends = new int[starts.length];
            for (int i = from; i < to; i++) {
                ends[Blocks.slot(probed[i]) + 1] += Blocks.product(probed[i]) > 0 ? 1 : 0;
            }
            for (int list = 1; list < ends.length; list++) {
                ends[list] += ends[list - 1];
            }
            int[] which = new int[to - from];
            for (int i = from; i < to; i++) {
                if (Blocks.product(probed[i]) > 0) {
                    which[ends[Blocks.slot(probed[i])]++] = i / PROBES;
                }
            }
            for (int list = 0, start = 0; list < starts.length - 1; start = ends[list++]) {
                if (ends[list] > start) {
                    engine.kernels()
                            .detect()
                            .nearest(
                                    descriptors.bytes(),
                                    starts[list],
                                    starts[list + 1],
                                    queries,
                                    which,
                                    start,
                                    ends[list],
                                    keep,
                                    best);
                }
            }
        });
    }

    /** Returns one of the {@link ViewFeatures#FRAME} numbers of a slot's frame. */
    float frame(int slot, int part) {
        return Float.float16ToFloat(frames[FRAME * slot + part]);
    }

    void write(ModelOutput out) throws IOException {
        out.writeBytes(centres.bytes().array());
        out.writeInts(starts);
        out.writeBytes(descriptors.bytes().array());
        out.writeInts(views);
        out.writeShorts(frames);
    }

    static DescriptorIndex read(ModelInput in, int viewCount) throws IOException {
        Blocks centres = new Blocks(new Resident<>(in.readBytes()));
        int[] starts = in.readInts();
        Blocks descriptors = new Blocks(new Resident<>(in.readBytes()));
        int[] views = in.readInts();
        short[] frames = in.readShorts();
        boolean valid = starts.length == centres.count() * BLOCK + 1
                && starts[0] == 0
                && starts[starts.length - 1] == descriptors.count()
                && views.length == descriptors.count() * BLOCK
                && frames.length == FRAME * views.length;
        for (int list = 1; list < starts.length; list++) {
            valid &= starts[list] >= starts[list - 1];
        }
        for (int view : views) {
            valid &= view >= 0 && view < viewCount;
        }
        in.require(valid, "the index of descriptors");
        return new DescriptorIndex(centres, starts, descriptors, views, frames);
    }
}
