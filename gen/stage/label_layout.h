/* Finds a side of its dot for each label, where it covers no dot and no other label. */
#ifndef LITCUBE_STAGE_LABEL_LAYOUT_H
#define LITCUBE_STAGE_LABEL_LAYOUT_H

#include "scene/scene.h"

/* Where nothing is in its way, a label shows while its pin's normal leans this far toward the eye,
 * as a cosine past the horizon. It grows from nothing over the next LABEL_FADE. */
#define LABEL_LEAN 0.3
#define LABEL_FADE 0.1

/* Pins follow the stage's scale only between these. */
#define LEAST_PIN_SCALE 0.8
#define MOST_PIN_SCALE 1.1

typedef struct {
    double across, down; /* from -1 to 1, at which it is clear of its dot on that axis */
    double lean;         /* LABEL_LEAN, or more if it would meet something near the rim */
    double least_zoom;   /* of a story, or 0 */
    bool has_room;
} LabelSpot;

/* The sizes at which a stage may be shown, as multiples of its own. */
typedef struct {
    double least, most;
} ScaleRange;

/* In px. */
double pin_dot_width(const Places *places, const Place *place);

/* One for each pin, in the arena, or NULL. Where not all fit, earlier pins come first. */
const LabelSpot *labels_lay_out(Arena *arena, const Scene *scene, ScaleRange scales);

#endif
