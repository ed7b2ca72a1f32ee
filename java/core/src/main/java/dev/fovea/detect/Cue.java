package dev.fovea.detect;

/** What is measured of a hypothesis. Each cue may only count in its own direction, however the weights are fitted. */
public enum Cue {
    /** The logarithm of the weight of the matches with the view. */
    VOTES(1),
    /** The same for those that the final pose fits closely. */
    SUPPORT(1),
    /** How near the inner edges lie to like edges of the scene. */
    INNER_EDGES(1),
    /** How near the outline lies to any edge. */
    OUTLINE(1),
    /** The same at the coarse resolution, which forgives a change of viewpoint. */
    COARSE_OUTLINE(1),
    /** The outline's excess over chance, times how elongated the object is: a long outline seldom fits by accident. */
    LONG_OUTLINE(1),
    /** The same, counting only edges that run along the outline. */
    LONG_STRAIGHT_OUTLINE(1),
    /** The share of the outline that has the same colour on both sides. */
    MISSING_OUTLINE(-1),
    /** The mean correlation of the cells' gradients. */
    GRADIENTS(1),
    /** The same over the best half of the object. */
    GRADIENTS_OF_HALF(1),
    /** How much texture the view has. */
    TEXTURE(0),
    /** The share of the object that seems to be seen. */
    VISIBLE(1),
    /** The correlation of the cells' chroma. */
    CHROMA(1),
    /** How far the mean colour has moved between warm and cold. */
    WARMTH(-1),
    /** How far it has moved the other way, which lamps seldom cause. */
    TINT(-1),
    /** The share of the colour that no change of lamp explains, beyond what a camera may cause. */
    RECOLORED(-1),
    /** The share of the cells that have the right gradients and the wrong hue. */
    WRONG_HUE(-1),
    /** The shading agrees closely but the gradients do not, as on a look-alike of the same shape. */
    SHADED_BUT_NOT_DETAILED(-1),
    /** The shading agrees closely but the inner edges do not. */
    SHADED_BUT_NOT_EDGED(-1),
    /** The shading agrees closely but the tint does not. */
    SHADED_BUT_TINTED(-1),
    /** The square of how much more the pose stretches one direction than the other. */
    SQUASH(-1),
    /** How strong the pose's perspective is. */
    PERSPECTIVE(-1),
    /** How far the object falls short of the size at which all of a template can be seen. */
    SMALLNESS(-1),
    /** The logarithm of the number of known objects: the more there are, the likelier that one resembles a stranger. */
    OBJECTS(-1);

    private final int sign;

    Cue(int sign) {
        this.sign = sign;
    }

    /** Returns 1 if the cue speaks for a hypothesis, −1 if against, and 0 if it may do either. */
    public int sign() {
        return sign;
    }
}
