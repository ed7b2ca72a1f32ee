package dev.fovea.detect;

/** A logistic sum of the cues, with fitted weights. */
public record Decision(double[] weights) {
    /** Ranks hypotheses after the coarse template. */
    static final Decision SCREENING = new Decision(Fitted.read("screening.txt"));

    /** Gives the odds after the fine one. */
    static final Decision VERDICT = new Decision(Fitted.read("verdict.txt"));

    /** The last weight is the bias. */
    public double logit(float[] cues) {
        double sum = weights[cues.length];
        for (int i = 0; i < cues.length; i++) {
            sum += weights[i] * cues[i];
        }
        return sum;
    }
}
