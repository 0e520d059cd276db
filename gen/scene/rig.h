/* A setup's pose and light as expressions.
 *
 * Everything follows from the knobs. Where they are custom properties the result is live CSS, where
 * they depend on one input it can be baked into keyframes, and where they are numbers so is it. */
#ifndef LITCUBE_SCENE_RIG_H
#define LITCUBE_SCENE_RIG_H

#include "scene/scene.h"

typedef struct {
    const Expr *angles[AXIS_COUNT];
    const Expr *light_azimuth, *light_elevation;
    Material material;
} Knobs;

/* How far the motions have gone. */
typedef struct {
    const Expr *spin;        /* from 0 to 1 over its cycle */
    const Expr *turn, *tilt; /* the angles that all the others add to the yaw and the pitch */
} Progress;

typedef struct {
    const Setup *setup;
    Knobs knobs;
    Basis basis;
    Vector light; /* L at the centre, in the viewer's axes */
} Rig;

/* Unit vectors from a point to the light and to the viewer, in the viewer's axes. */
typedef struct {
    Vector light, viewer;
} Sight;

Knobs knobs_at_start(Formula *f, const Setup *setup);

/* Adds the setup's motions. */
Knobs knobs_move(Formula *f, const Setup *setup, Knobs knobs, Progress progress);

/* Defines the pose in `f`, and L in `light`. */
Rig rig_define(Formula *f, Formula *light, const Setup *setup, Knobs knobs);
Rig rig_at_start(Formula *f, const Setup *setup);

/* `point` and `normal` are in the object's axes. */
Sight rig_sight(Formula *f, const Rig *rig, Vec3 point);
Phong rig_phong(Formula *f, const Rig *rig, Sight sight, Vec3 normal);

/* The same for a point and a normal that are in the viewer's axes already. */
Sight rig_sight_turned(Formula *f, const Rig *rig, Vector here);
Phong rig_phong_turned(Formula *f, const Rig *rig, Sight sight, Vector turned);

Phong rig_light_face(Formula *f, const Rig *rig, const Face *face);

#endif
