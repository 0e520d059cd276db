/* Samples of the poses that a model will be seen in, each as a small camera that frames it. */
#ifndef LITCUBE_MODEL_VIEWS_H
#define LITCUBE_MODEL_VIEWS_H

#include "geometry/facet.h"
#include "render/raster.h"

#define MAX_VIEWS 128

typedef enum {
    REACH_START,  /* the starting pose alone */
    REACH_YAW,    /* any yaw, at the starting pitch and roll */
    REACH_MOTION, /* wherever a motion goes that changes more than the yaw */
    REACH_ALL
} Reach;

typedef struct {
    Camera cameras[MAX_VIEWS]; /* all of one size */
    size_t count;
} Views;

/* Whether it spins about more than the upright axis. */
bool motion_tumbles(const Motion *motion);

Reach reach_of(const Motion *motion);

/* A `phase` of 0.5 gives the poses halfway between those of 0. */
bool views_init(Views *views, const Setup *setup, Reach reach, double phase, const Facets *facets,
                Error *error);

#endif
