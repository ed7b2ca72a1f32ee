package dev.fovea.detect;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** A view of an object in some pose, and the evidence for it. The stages of one call fill it in. */
final class Hypothesis {
    final int view;
    final int object;
    Pose pose;

    /** The matches with this view that proposed it, and their weight. */
    int[] matches = {};

    float viewVotes;

    /** The weight of the matches with any view of the object. */
    float objectVotes;

    /** By {@link Cue}. */
    final float[] cues = new float[Cue.values().length];

    /** For each cell of the last template, how much it speaks for the object; below 0 where it seems hidden. */
    float[] evidence = {};

    /** The logarithm of the odds that it is right. */
    double logit;

    /** Once it is accepted, the hypotheses that show other sides of the same object. */
    final List<Hypothesis> otherFaces = new ArrayList<>();

    Hypothesis(int view, int object, Pose pose) {
        this.view = view;
        this.object = object;
        this.pose = pose;
    }

    Stream<Hypothesis> faces() {
        return Stream.concat(Stream.of(this), otherFaces.stream());
    }

    void set(Cue cue, double value) {
        cues[cue.ordinal()] = (float) value;
    }

    float get(Cue cue) {
        return cues[cue.ordinal()];
    }
}
