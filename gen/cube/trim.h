/* What a face has beside its paint: round corners and a link. */
#ifndef LITCUBE_CUBE_TRIM_H
#define LITCUBE_CUBE_TRIM_H

#include "cube/magnify.h"
#include "cube/source.h"

/* The Scene.detail of a cube or a box. */
typedef struct {
    const Cube *cube;
    double radius;
} Trim;

static inline const Trim *trim_of(const Scene *scene) {
    return scene->detail;
}

void trim_face(Drawing *drawing, const Magnifier *magnifier, const Face *face, Element *element,
               Css *rule);

/* After the faces. */
void trim_style_links(Drawing *drawing);

#endif
