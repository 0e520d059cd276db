/* What a face has beside its paint: round corners, a link, and the turn to whatever on it has the
 * focus. */
#ifndef LITCUBE_CUBE_TRIM_H
#define LITCUBE_CUBE_TRIM_H

#include "chart/sketch.h"
#include "cube/magnify.h"
#include "cube/source.h"

/* The Scene.detail of a cube or a box. */
typedef struct {
    const Cube *cube;
    double radius;
    const Sketch *sketches;        /* by side, where a chart is drawn as SVG; or NULL */
    const Picture **card_pictures; /* by the numbers of the cards' files */
} Trim;

static inline const Trim *trim_of(const Scene *scene) {
    return scene->detail;
}

/* The side that a face is the outside of, or SIDE_COUNT. */
Side side_of_face(const Face *face);

void trim_face(Drawing *drawing, const Magnifier *magnifier, const Face *face, Element *element,
               Css *rule);

/* After the faces. */
void trim_style_links(Drawing *drawing);

#endif
