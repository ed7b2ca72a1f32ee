/*
 * Fovea's inner loops. Each has the contract of its namesake in the Java package dev.fovea.kernel.
 *
 * Nothing here checks a bound, allocates or keeps state: the Java caller checks every extent first.
 * Strides count elements. After changing this file, run bindings/generate.
 */
#ifndef FOVEA_H
#define FOVEA_H

enum fovea_isa { FOVEA_BASELINE, FOVEA_AVX2, FOVEA_AVX512, FOVEA_NEON };

/* The kernels for one instruction set. */
struct fovea_kernels {
    /* Filters. Widths and counts are at least 16. An X_at is added to X, which spares Java making a slice. */
    void (*mix)(const unsigned char *pixels, int pixels_at, int stride, const float *weights, int samples, int alpha,
                float *out, int out_at, int out_stride, int width, int height);
    void (*advance)(const float *in, int in_at, int stride, int width, int height, const float *weights,
                    const float *from, int from_at, float *to, int to_at);
    void (*recurse_down)(const float *in, int in_at, int stride, int width, int height, int step, const float *weights,
                         int outputs, const float *above, int above_at, const float *below, int below_at, float *next,
                         int next_at, float *out, int out_at, int out_stride, int spacing);
    void (*recurse_across)(const float *in, int in_at, int stride, int width, const float *weights, int first, int step,
                           int count, float *out, int out_at, int out_stride, float *scratch);
    void (*convolve)(const float *in, int in_at, int stride, int reach, const float *taps, int radius, int odd,
                     float *out, int out_at, int out_stride, int width, int height);
    void (*combine)(int how, float p, float q, const float *a, int a_at, int a_stride, const float *b, int b_at,
                    int b_stride, float *out, int out_at, int out_stride, int width, int height);

    /* The default detector. Lanes are a multiple of 16, and peaks takes rows of at least 18. */
    int (*peaks)(const float *values, int width, int height, float threshold, int *found);
    void (*sample)(const int *pixels, int width, int height, const float *frames, int lanes, int columns, int rows,
                   float *out);
    void (*harmonics)(const float *raster, int side, int lanes, float *out);
    void (*multiply)(const int *ends, const int *columns, const float *weights, int height, const float *in, int lanes,
                     float *out);
    void (*nearest)(const signed char *blocks, int first_block, int end_block, const signed char *queries,
                    const int *which, int count, int keep, long long *best);
    void (*find_edges)(const float *raster, const float *edges, int lanes, float softness, float faint, float *out);
    void (*normal_equations)(const float *terms, const float *targets, int lanes, float *out);
    void (*compare_cells)(const float *raster, const float *template, int lanes, float *out);

    /* Histograms and hashing. quantize takes a multiple of 16. */
    void (*quantize)(const float *values, int count, int bins, float scale, float shift, int companded, int *cells);
    float (*intersection)(const float *a, const float *b, int count);
    float (*chi_square)(const float *q, const float *v, int count, float query_weight, float prior);
    void (*sum_weights)(const int *rows, int row_length, const int *postings, const int *starts, const int *row_ends,
                        const long long *runs, const int *run_ends, int tiles, int *sums);
    void (*near_best)(const int *sums, const int *tiles, const int *tile_ends, int windows, const int *bias, int width,
                      int margin, int *scores, int *near, int *near_ends);

    /* The wavelet model. haar takes rows of at least 16. */
    void (*haar)(const float *grey, int stride, int half, int columns, int rows, float mean_floor, float detail_floor,
                 int *out, int out_stride);
    void (*screen)(const unsigned char *maps, int positions, const int *offsets, int templates, int terms,
                   signed char *best, unsigned char *which);
    void (*score_pose)(const int *features, const float *background, int cells, const float *views, int stride,
                       const int *blend, const float *weights, int terms, int fits_light, float *scratch, int by_cell,
                       float *results);
};

/* Returns the kernels for an instruction set, or null if this library or this CPU lacks it. */
const struct fovea_kernels *fovea_select(int isa);

#endif
