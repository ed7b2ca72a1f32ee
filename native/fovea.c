/*
 * The one source of the library. It is compiled once for each instruction set, with FOVEA_TABLE naming that set's
 * table, and once without, for the baseline, to give the dispatcher.
 */
#include "fovea.h"

#ifdef FOVEA_TABLE

#include "parts/vector.inc"

#include "parts/detect.inc"
#include "parts/filter.inc"
#include "parts/histogram.inc"
#include "parts/pose.inc"

const struct fovea_kernels FOVEA_TABLE = {
    .mix = mix,
    .advance = advance,
    .recurse_down = recurse_down,
    .recurse_across = recurse_across,
    .convolve = convolve,
    .combine = combine,
    .peaks = peaks,
    .sample = sample,
    .harmonics = harmonics,
    .multiply = multiply,
    .nearest = nearest,
    .find_edges = find_edges,
    .normal_equations = normal_equations,
    .compare_cells = compare_cells,
    .quantize = quantize,
    .intersection = intersection,
    .chi_square = chi_square,
    .sum_weights = sum_weights,
    .near_best = near_best,
    .haar = haar,
    .screen = screen,
    .score_pose = score_pose,
};

#else

#include "parts/dispatch.inc"

#endif
