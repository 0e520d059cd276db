/* What a model's faces and a cloud's points share: the box that holds them, and its perspective. */
#ifndef LITCUBE_MARKUP_MESH_HOLDER_H
#define LITCUBE_MARKUP_MESH_HOLDER_H

#include "markup/drawing.h"

/* Returns the parent for the faces. Inline, it has the class lc-mould and the styles that they
 * inherit, which is shorter than repeating them. */
Element *holder_draw(Drawing *drawing);

/* Adds an empty element, and returns its own rule. */
Css *holder_add(Drawing *drawing, Element *parent, const char *tag);

/* An inline face has no shared rule to pose it, so it is turned here. Others are left alone. */
Face holder_turn(const Drawing *drawing, const Face *face);

#endif
