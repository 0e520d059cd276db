/* Finds room for the pins' labels. */
#ifndef LITCUBE_STAGE_LABELS_H
#define LITCUBE_STAGE_LABELS_H

#include "scene/scene.h"

/* A label shows while its pin's normal leans this far toward the eye, as a cosine past the horizon.
 */
#define LABEL_LEAN 0.3

/* A full stage in a large window has room for more. */
typedef enum {
    ROOM_ABOVE,
    ROOM_UNDER,
    ROOM_ABOVE_IF_LARGE,
    ROOM_UNDER_IF_LARGE,
    ROOM_NONE
} LabelRoom;

/* One for each pin, in the arena, or NULL. No two labels with room overlap at any yaw, and earlier
 * pins come first. */
const LabelRoom *labels_arrange(Arena *arena, const Scene *scene);

#endif
