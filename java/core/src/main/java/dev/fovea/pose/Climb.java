package dev.fovea.pose;

import dev.fovea.pose.ViewGraph.Position;

/** The fine search: climbs from a proposed pose to the best one near it. */
final class Climb {
    private final Scorer scorer;
    private final double rotationRange;
    private final boolean sparse;
    private Fit best;

    Climb(Scorer scorer, Pose start, double rotationRange, boolean sparse) {
        this.scorer = scorer;
        this.rotationRange = rotationRange;
        this.sparse = sparse;
        this.best = scorer.score(start, sparse);
    }

    Fit best() {
        return best;
    }

    /**
     * Steps along each axis of the pose in turn, until no step helps or the rounds are used up.
     *
     * @param pixels the step of the translation; 0 leaves it alone
     * @param degrees the step of the rotation
     * @param share the step of the external pose, as a share of the way between views
     */
    Climb step(int pixels, float degrees, float share, int rounds) {
        boolean moved = true;
        for (int round = 0; moved && round < rounds; round++) {
            moved = move(pixels, 0) || move(-pixels, 0);
            moved |= move(0, pixels) || move(0, -pixels);
            moved |= turn(degrees) || turn(-degrees);
            for (int axis = 0; axis < ViewGraph.AXES; axis++) {
                moved |= shift(best.pose(), axis, share) || shift(best.pose(), axis, -share);
            }
        }
        return this;
    }

    /**
     * Follows the ridges that single steps cannot: turning an object slides its pattern sideways much as moving it does,
     * and raising the camera slides it down.
     *
     * @param pixels the farthest to move the object with each step of the view
     */
    Climb slide(float share, int pixels, int rounds) {
        for (int round = 0; round < rounds; round++) {
            Fit before = best;
            slide(ViewGraph.ANGLE, share, pixels);
            slide(ViewGraph.ELEVATION, share, pixels);
            if (best.quality() == before.quality()) {
                break;
            }
        }
        return this;
    }

    private void slide(int axis, float share, int pixels) {
        Pose start = best.pose();
        double direction = Math.toRadians(start.rotation() + (axis == ViewGraph.ANGLE ? 0 : 90));
        for (int distance = -pixels; distance <= pixels; distance += 2) {
            Pose moved = start.moved((int) Math.round(distance * Math.cos(direction)), (int)
                    -Math.round(distance * Math.sin(direction)));
            shift(moved, axis, share);
            shift(moved, axis, -share);
        }
    }

    /** Tries each key view where the best pose is, since many objects look alike from several sides. */
    Climb tryKeyViews() {
        Pose start = best.pose();
        for (int view : start.object().keyViews) {
            attempt(start.seenFrom(Position.at(view)));
        }
        return this;
    }

    private boolean move(int dx, int dy) {
        return (dx != 0 || dy != 0) && attempt(best.pose().moved(dx, dy));
    }

    private boolean turn(float degrees) {
        boolean allowed = rotationRange == 180 || Math.abs(best.pose().rotation() + degrees) <= rotationRange;
        return allowed && attempt(best.pose().turned(degrees));
    }

    private boolean shift(Pose pose, int axis, float share) {
        return pose.object().graph.canMove(pose.position(), axis, share)
                && attempt(pose.seenFrom(pose.object().graph.move(pose.position(), axis, share)));
    }

    private boolean attempt(Pose pose) {
        Fit fit = scorer.score(pose, sparse);
        boolean better = fit.quality() > best.quality();
        if (better) {
            best = fit;
        }
        return better;
    }
}
