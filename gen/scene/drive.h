/* What moves the pose. This is the one place that chooses. */
#ifndef LITCUBE_SCENE_DRIVE_H
#define LITCUBE_SCENE_DRIVE_H

#include "scene/setup.h"

typedef enum {
    DRIVE_NONE,       /* nothing: every term is a number */
    DRIVE_PROPERTIES, /* animated custom properties, through calc() */
    DRIVE_KEYFRAMES,  /* one timeline, through baked keyframes */
    DRIVE_STEERED,  /* the yaw through keyframes that the reader shifts; the rest through calc() */
    DRIVE_BORROWED, /* the host's keyframes, on a wrapper that preserves 3D */
} Drive;

/* The cheapest drive that can show a settled setup. */
Drive drive_for(const Setup *setup);

#endif
