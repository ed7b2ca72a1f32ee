package dev.fovea.segment;

import dev.fovea.image.Box;
import dev.fovea.image.Image;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Finds the object in a picture that has no mask: roughly in all of it, then ever more finely around it. */
final class Segmenter {
    private static final int SURVEY_PIXELS = 80_000;
    private static final int COARSE_PIXELS = 70_000;
    private static final int GLIMPSE_PIXELS = 20_000;

    /** Shares of the object's longer side: what is looked at around it, and how far its rough outline may move. */
    private static final double SURROUND = 0.15;

    private static final double REACH = 0.1;

    /** Shares of a rough box's longer side: what is surveyed around it, and how far the object may stick out. */
    private static final double BOX_SURROUND = 0.2;

    private static final double BOX_SLACK = 0.08;

    /** Colours are learned again from the first cut. */
    private static final int PASSES = 2;

    /** What a pixel gains by lying in the surveyed region, since a shiny object may mirror its backdrop. */
    private static final float TRUST = 0.7f;

    private final Image picture;
    private final @Nullable Box box;

    /** An object's pixels in a patch of its picture. */
    record Found(Patch patch, Region region) {
        Box bounds() {
            return patch.toPicture(region.bounds());
        }
    }

    Segmenter(Image picture, @Nullable Box box) {
        this.picture = picture;
        this.box = box;
    }

    /** Returns the object at the working size, or nothing if no backdrop can be told from it. */
    Optional<Found> find() {
        Patch patch = Patch.ofArea(picture, box == null ? picture.bounds() : around(box, BOX_SURROUND), SURVEY_PIXELS);
        Survey survey = new Survey(patch);
        Optional<Found> lit =
                box == null && picture.bounds().area() <= SURVEY_PIXELS ? lit(patch, survey) : Optional.empty();
        return lit.or(() -> surveyed(patch, survey).flatMap(this::coarse).flatMap(this::fine));
    }

    /** Returns the object likewise, but roughly and much sooner. */
    Optional<Found> glimpse() {
        Patch patch = Patch.ofArea(picture, picture.bounds(), GLIMPSE_PIXELS);
        Survey survey = new Survey(patch);
        return lit(patch, survey).or(() -> surveyed(patch, survey).flatMap(this::atWorkingSize));
    }

    /** An outline against a dark, plain backdrop needs no refining, unless there are finer pixels to refine it with. */
    private Optional<Found> lit(Patch patch, Survey survey) {
        return survey.litObject().flatMap(object -> atWorkingSize(new Found(patch, object)));
    }

    private Optional<Found> surveyed(Patch patch, Survey survey) {
        return survey.object(allowed(patch))
                .filter(object -> box != null || Artwork.isBackdrop(survey, object))
                .map(object -> new Found(patch, object));
    }

    private Box around(Box inner, double share) {
        return Cutout.around(inner, share, picture);
    }

    private Region allowed(Patch patch) {
        return patch.regionOf(box == null ? picture.bounds() : around(box, BOX_SLACK));
    }

    private Optional<Found> coarse(Found rough) {
        Patch patch = Patch.ofArea(picture, around(rough.bounds(), SURROUND), COARSE_PIXELS);
        Refiner refiner = new Refiner(patch);
        Region region = patch.resample(rough.patch(), rough.region());
        double reach = REACH * Cutout.longerSide(region.bounds());
        for (int pass = 0; pass < PASSES; pass++) {
            region = refiner.refine(region, allowed(patch), reach, Double.MAX_VALUE, TRUST)
                    .largestPart();
        }
        return found(patch, refiner.withRealHoles(region));
    }

    private Optional<Found> atWorkingSize(Found found) {
        Patch patch = Cutout.workingPatch(picture, found.bounds());
        return found(patch, patch.resample(found.patch(), found.region()));
    }

    private Optional<Found> fine(Found coarse) {
        Patch patch = Cutout.workingPatch(picture, coarse.bounds());
        Region region = patch.resample(coarse.patch(), coarse.region());
        double band =
                1 + 1.5 * coarse.patch().toPicture().scale() / patch.toPicture().scale();
        return found(
                patch,
                new Refiner(patch).refine(region, allowed(patch), band, band, 0).largestPart());
    }

    private static Optional<Found> found(Patch patch, Region region) {
        return region.area() == 0 ? Optional.empty() : Optional.of(new Found(patch, region));
    }
}
