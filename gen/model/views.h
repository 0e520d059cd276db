/* Samples of the poses that a model will be seen in, each as a small camera that frames it. */
#ifndef LITCUBE_MODEL_VIEWS_H
#define LITCUBE_MODEL_VIEWS_H

#include "model/tracks.h"
#include "render/raster.h"

#define MAX_VIEWS 128
#define GOLDEN_RATIO 0.6180339887498949

/* One from each of `count` equal runs of `total` things, at an uneven place, so that no stripes
 * show where the things repeat. */
static inline size_t uneven_pick(size_t index, size_t count, size_t total) {
    size_t from = (size_t)((uint64_t)index * total / count);
    size_t to = (size_t)((uint64_t)(index + 1) * total / count);
    return from + (size_t)(fmod((double)index * GOLDEN_RATIO, 1) * (double)(to - from));
}

typedef enum {
    REACH_START,  /* the starting pose alone */
    REACH_YAW,    /* any yaw, at the starting pitch and roll */
    REACH_MOTION, /* wherever a motion goes that changes more than the yaw */
    REACH_BAND,   /* the same, within one band of pitch */
    REACH_ALL
} Reach;

typedef struct {
    const Setup *setup;
    Reach reach;
    const Tracks *tracks; /* or NULL, for the facets as they are */
    double phase;         /* 0.5 gives the poses halfway between those of 0 */
    int band;
    int forgiven_contrast; /* out of 255: a wrong order between closer colours hardly shows */
} Viewing;

typedef struct {
    Camera cameras[MAX_VIEWS]; /* all of one size */
    size_t count;
    const Tracks *tracks;
    double shares[MAX_VIEWS]; /* of their animation, for each camera */
} Views;

/* Whether it spins about more than the upright axis. */
bool motion_tumbles(const Motion *motion);

Reach reach_of(const Motion *motion);

bool views_init(Views *views, Viewing viewing, const Facets *facets, Error *error);

#endif
