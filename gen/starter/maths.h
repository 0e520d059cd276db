/* A starter's pose and light, printed from the formula that every other output has. */
#ifndef LITCUBE_STARTER_MATHS_H
#define LITCUBE_STARTER_MATHS_H

#include "scene/setup.h"

typedef struct {
    const char *pose, *normal, *light; /* declarations, a line each */
    const char *turns;                 /* the pose as transform functions */
    const char *properties;            /* @property rules */
} StarterMaths;

/* With `animates_yaw`, the yaw's own knob gets a type too. */
StarterMaths starter_maths(Arena *arena, const Setup *setup, bool animates_yaw);

#endif
