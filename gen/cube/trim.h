/* What a box's faces have and a cube's lack: round corners and links. */
#ifndef LITCUBE_CUBE_TRIM_H
#define LITCUBE_CUBE_TRIM_H

#include "cube/magnify.h"

/* The user's text, not yet escaped. */
typedef struct {
    const char *name;
    size_t name_length;
    const char *url; /* NULL for no link */
} FaceLink;

/* A box's Scene.detail. */
typedef struct {
    double radius;
    bool is_hollow;
    const FaceLink *links; /* one for each side */
} Trim;

/* NULL for a cube. */
static inline const Trim *trim_of(const Scene *scene) {
    return scene->detail;
}

void trim_face(Drawing *drawing, const Magnifier *magnifier, const Face *face, Element *element,
               Css *rule);

/* After the faces. */
void trim_style_links(Drawing *drawing);

#endif
