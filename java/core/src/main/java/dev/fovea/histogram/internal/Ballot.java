package dev.fovea.histogram.internal;

import dev.fovea.Detection;
import dev.fovea.filter.Grid;
import dev.fovea.image.Affine;
import dev.fovea.image.Box;
import dev.fovea.image.Point;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Hashing's accumulator: the votes for each model, and the windows from which each object's votes came. */
final class Ballot {
    /** Votes are whole numbers, so that their sum does not depend on how threads share the windows. */
    private static final double ONE_VOTE = 0x1p32;

    /** A window with a lower posterior for an object says nothing of where it is. */
    private static final double LEAST_CLAIM = 0.05;

    /** A window votes for an object that fills only part of it, so a box leaves out this much of each outer one. */
    private static final double TRIM = 1 / 8.0;

    private final Models models;
    private final Windows across;
    private final Windows down;
    private final long[] votes;
    private final List<Claim> claims = new ArrayList<>();

    private record Claim(int object, int column, int row, double posterior) {}

    Ballot(Models models, Windows across, Windows down) {
        this.models = models;
        this.across = across;
        this.down = down;
        this.votes = new long[models.count()];
    }

    /** Shares one window's vote between the pairs of a model and its distance below the best, in ascending order. */
    void cast(int column, int row, int[] near, int from, int to, double[] likelihoods) {
        double sum = 0;
        for (int i = from; i < to; i += 2) {
            sum += likelihoods[near[i + 1]];
        }
        for (int i = from; i < to; ) {
            int object = models.objectOf(near[i]);
            double ofObject = 0;
            for (; i < to && near[i] < models.end(object); i += 2) {
                double posterior = likelihoods[near[i + 1]] / sum;
                votes[near[i]] += (long) (posterior * ONE_VOTE);
                ofObject += posterior;
            }
            if (ofObject >= LEAST_CLAIM) {
                claims.add(new Claim(object, column, row, ofObject));
            }
        }
    }

    void addAll(Ballot later) {
        for (int model = 0; model < votes.length; model++) {
            votes[model] += later.votes[model];
        }
        claims.addAll(later.claims);
    }

    /**
     * Returns each object that has enough votes, where most of them came from.
     *
     * @param toImage maps positions in samples, which are squares as pixels are, to the image's pixels
     */
    List<Detection> count(double leastVotes, Affine toImage, Box region) {
        Map<Integer, List<Claim>> byObject = new LinkedHashMap<>();
        for (Claim claim : claims) {
            byObject.computeIfAbsent(claim.object(), object -> new ArrayList<>())
                    .add(claim);
        }
        List<Detection> found = new ArrayList<>();
        for (int object = 0; object < models.objects(); object++) {
            long total = 0;
            int best = models.first(object);
            for (int model = best; model < models.end(object); model++) {
                total += votes[model];
                best = votes[model] > votes[best] ? model : best;
            }
            if (total > 0 && total / ONE_VOTE >= leastVotes) {
                List<Claim> cluster = heaviestCluster(byObject.getOrDefault(object, List.of()));
                Box box = cluster.isEmpty() ? region : around(cluster, toImage).intersection(region);
                found.add(models.detection(best, total / ONE_VOTE, box.area() == 0 ? region : box));
            }
        }
        return found;
    }

    /** Returns the map from a grid's samples to its image's pixels. */
    static Affine toPixels(Grid grid) {
        int half = grid.step() / 2;
        return new Affine(grid.step(), 0, grid.x() - half, 0, grid.step(), grid.y() - half);
    }

    private List<Claim> heaviestCluster(List<Claim> ofObject) {
        Map<Integer, Claim> left = new LinkedHashMap<>();
        ofObject.forEach(claim -> left.put(key(claim.column(), claim.row()), claim));
        List<Claim> heaviest = List.of();
        double most = 0;
        for (Claim seed : ofObject) {
            if (left.remove(key(seed.column(), seed.row())) == null) {
                continue;
            }
            List<Claim> cluster = new ArrayList<>(List.of(seed));
            double weight = 0;
            for (int i = 0; i < cluster.size(); i++) {
                Claim claim = cluster.get(i);
                weight += claim.posterior();
                for (int k = 0; k < 9; k++) {
                    Claim next = left.remove(key(claim.column() + k % 3 - 1, claim.row() + k / 3 - 1));
                    if (next != null) {
                        cluster.add(next);
                    }
                }
            }
            if (weight > most) {
                most = weight;
                heaviest = cluster;
            }
        }
        return heaviest;
    }

    /** Numbers windows with a gap between rows, so that the neighbours of the outermost are never others. */
    private int key(int column, int row) {
        return row * (across.count() + 1) + column;
    }

    private Box around(List<Claim> cluster, Affine toImage) {
        double strongest = 0;
        for (Claim claim : cluster) {
            strongest = Math.max(strongest, claim.posterior());
        }
        List<Point> corners = new ArrayList<>();
        for (Claim claim : cluster) {
            if (claim.posterior() >= strongest / 2) {
                corners.add(toImage.apply(inWindow(claim, TRIM)));
                corners.add(toImage.apply(inWindow(claim, 1 - TRIM)));
            }
        }
        return Box.around(corners);
    }

    private Point inWindow(Claim claim, double part) {
        return new Point(
                across.start(claim.column()) + part * across.size(), down.start(claim.row()) + part * down.size());
    }
}
