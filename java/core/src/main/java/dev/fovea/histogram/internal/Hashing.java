package dev.fovea.histogram.internal;

import dev.fovea.Query;
import dev.fovea.image.Plane;
import dev.fovea.kernel.HistogramKernels;
import dev.fovea.kernel.HistogramKernels.Hits;
import dev.fovea.work.Engine;
import dev.fovea.work.Pool;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/** Probabilistic hashing: applies Bayes's rule in each of many overlapping windows, and adds up the posteriors. */
final class Hashing {
    /** A model this far below a window's best has a posterior under 10⁻⁵, and gets none. */
    private static final double MARGIN_NATS = 12;

    /** Scores stay from 0 to 2³⁰ and biases from −2³⁰ to 0, so that their differences fit an int. */
    private static final int MAX_WINDOW_SAMPLES = 1 << 22;

    private static final int LEAST_BIAS = -(1 << 29);
    private static final int PADDING_BIAS = -(1 << 30) + 1;

    /** The samples that are looked up together, before the weights push the index out of the cache. */
    private static final int BATCH = 1 << 14;

    private static final int MAX_SUMS = 1 << 28;

    private final WeightTable table;
    private final Models models;

    /** A model's likelihood beside the best one's, by the difference of their scores. */
    private final double[] likelihoods;

    /** What is added to each model's score when all objects are equally likely. */
    private final int[] evenBias;

    private final Pool<Band> bands = new Pool<>(Band::new);

    Hashing(List<Matcher> tables, Models models) {
        this.table = new WeightTable(tables);
        this.models = models;
        evenBias = bias(models.logPriors(Query.DEFAULT));
        likelihoods = IntStream.rangeClosed(0, (int) (MARGIN_NATS * table.perNat))
                .mapToDouble(gap -> Math.exp(-gap / table.perNat))
                .toArray();
    }

    /** What every band of one call shares. */
    private record Job(
            Sampler.Responses responses, Windows across, Windows down, int[] bias, HistogramKernels kernels) {}

    /** Has every window vote, with the query's priors. */
    Ballot vote(Sampler.Responses responses, Windows across, Windows down, Query query, Engine engine) {
        if ((long) across.size() * down.size() * table.entries.size() > MAX_WINDOW_SAMPLES) {
            throw new IllegalArgumentException("a window has too many samples: shrink it, or sample more sparsely");
        }
        if ((long) down.mostTilesInWindow() * across.tiles() * table.width() > MAX_SUMS) {
            throw new IllegalArgumentException("the windows overlap too much for this model: space them more widely");
        }
        int[] bias = query.priors().isEmpty() ? evenBias : bias(models.logPriors(query));
        Job job = new Job(responses, across, down, bias, engine.kernels().histogram());
        int parts = Math.min(engine.threads(), down.count());
        List<Ballot> ballots = engine.map(parts, part -> {
            Band band = bands.take();
            Ballot ballot = band.vote(job, part * down.count() / parts, (part + 1) * down.count() / parts);
            bands.give(band);
            return ballot;
        });
        ballots.subList(1, parts).forEach(ballots.getFirst()::addAll);
        return ballots.getFirst();
    }

    private int[] bias(double[] logPriors) {
        double likeliest = Arrays.stream(logPriors).max().orElse(0);
        int[] bias = new int[table.width()];
        Arrays.fill(bias, PADDING_BIAS);
        for (int model = 0; model < logPriors.length; model++) {
            bias[model] = (int) Math.max(LEAST_BIAS, Math.rint((logPriors[model] - likeliest) * table.perNat));
        }
        return bias;
    }

    private static int[] atLeast(int[] array, int length) {
        return array.length < length ? new int[length] : array;
    }

    private static long[] atLeast(long[] array, int length) {
        return array.length < length ? new long[length] : array;
    }

    /** One thread's scratch space for some rows of windows. The sums of the last few rows of tiles form a ring. */
    private final class Band {
        private final int[] scores = new int[table.width()];
        private int[] digits = {};
        private long[] cells = {};
        private final long[][] entries = new long[table.entries.size()][0];
        private int entriesTop;
        private int[] rows = {};
        private long[] runs = {};
        private int[] sums = {};
        private int[] near = {};

        Ballot vote(Job job, int firstRow, int endRow) {
            Windows across = job.across();
            Windows down = job.down();
            int ring = down.mostTilesInWindow();
            int rowLength = across.tiles() * table.width();
            sums = atLeast(sums, ring * rowLength);
            near = atLeast(near, 2 * table.width() * across.count());
            int[] tiles = new int[ring * across.mostTilesInWindow() * across.count()];
            int[] tileEnds = new int[across.count()];
            int[] nearEnds = new int[across.count()];
            List<List<Plane>> axes = IntStream.range(0, table.entries.size())
                    .mapToObj(t -> job.responses().axes(t, 0))
                    .toList();
            Ballot ballot = new Ballot(models, across, down);
            for (int row = firstRow, tileRow = 0, lookedUp = 0; row < endRow; row++) {
                Engine.checkInterrupt();
                for (tileRow = Math.max(tileRow, down.firstTile(row)); tileRow < down.endTile(row); tileRow++) {
                    if (tileRow >= lookedUp) {
                        lookedUp = lookUp(job, axes, tileRow, down.endTile(endRow - 1));
                    }
                    Hits hits = hits(across, down.cut(tileRow), down.cut(tileRow + 1));
                    job.kernels().sumWeights(table.weights, hits, across.tiles(), sums, tileRow % ring * rowLength);
                }
                listTiles(across, down.firstTile(row), tileRow, ring, tiles, tileEnds);
                int margin = likelihoods.length - 1;
                job.kernels()
                        .nearBest(sums, tiles, tileEnds, across.count(), job.bias(), margin, scores, near, nearEnds);
                for (int column = 0; column < across.count(); column++) {
                    ballot.cast(
                            column, row, near, column == 0 ? 0 : nearEnds[column - 1], nearEnds[column], likelihoods);
                }
            }
            return ballot;
        }

        private void listTiles(Windows across, int top, int bottom, int ring, int[] tiles, int[] tileEnds) {
            for (int window = 0, listed = 0; window < across.count(); window++) {
                for (int x = across.firstTile(window), end = across.endTile(window); x < end; x++) {
                    for (int y = top; y < bottom; y++) {
                        tiles[listed++] = (y % ring * across.tiles() + x) * table.width();
                    }
                }
                tileEnds[window] = listed;
            }
        }

        /** Looks up the cells of some rows of tiles, from {@code first} on, and returns the row after them. */
        private int lookUp(Job job, List<List<Plane>> axes, int first, int limit) {
            int width = job.across().cut(job.across().tiles());
            entriesTop = job.down().cut(first);
            int end = first + 1;
            while (end < limit && (job.down().cut(end) - entriesTop) * width < BATCH) {
                end++;
            }
            int height = job.down().cut(end) - entriesTop;
            digits = atLeast(digits, width * height);
            cells = atLeast(cells, width * height);
            for (int t = 0; t < axes.size(); t++) {
                entries[t] = atLeast(entries[t], width * height);
                job.responses().quantizer(t).number(axes.get(t), entriesTop, height, digits, cells, job.kernels());
                table.entries.get(t).find(cells, width * height, digits, entries[t]);
            }
            return end;
        }

        /** Sorts the entries of some rows of samples by tile, and into common and rare. */
        private Hits hits(Windows across, int top, int bottom) {
            int width = across.cut(across.tiles());
            rows = atLeast(rows, width * (bottom - top) * entries.length + 1);
            runs = atLeast(runs, width * (bottom - top) * entries.length + 1);
            Hits hits = new Hits(rows, new int[across.tiles()], runs, new int[across.tiles()]);
            int common = 0;
            int rare = 0;
            for (int tile = 0; tile < across.tiles(); tile++) {
                for (long[] ofTable : entries) {
                    for (int y = top - entriesTop; y < bottom - entriesTop; y++) {
                        // Each entry goes to both lists and advances one at most, as a branch could not be predicted.
                        for (int x = across.cut(tile), end = across.cut(tile + 1); x < end; x++) {
                            long entry = ofTable[y * width + x];
                            rows[common] = (int) ~entry;
                            runs[rare] = entry;
                            common += (int) (entry >>> 63);
                            rare += (int) (-entry >>> 63);
                        }
                    }
                }
                hits.rowEnds()[tile] = common;
                hits.runEnds()[tile] = rare;
            }
            return hits;
        }
    }
}
