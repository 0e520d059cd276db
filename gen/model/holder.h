/* What a model's faces and a cloud's points share, with or without a style sheet. */
#ifndef LITCUBE_MODEL_HOLDER_H
#define LITCUBE_MODEL_HOLDER_H

#include "stage/drawing.h"

/* Puts the body, which must still be empty, inside model/bay.css if a box around it may stick. Not
 * for inline output. */
void holder_add_bay(Drawing *drawing);

/* Prepares the faces' parent, which `selector` matches, and puts the eye in its place. */
void holder_draw(Drawing *drawing, Element *holder, const char *selector);

/* Adds the shadow, if there is one. `has_eye` says that the body or the view has the perspective.
 */
void holder_draw_shadow(Drawing *drawing, bool has_eye);

/* The picture that the textured faces share, or NULL. */
const Picture *holder_atlas(const Scene *scene);

const char *holder_tag(const Face *face);

/* A textured face's part of the atlas, whose size is that of its box. */
Region holder_cell(const Face *face);

/* The arguments of the matrix3d() that puts a face's box in its place. */
const char *holder_matrix(Drawing *drawing, const Face *face);

/* Sizes a textured face's box, and sets `property` to its cell's background position. */
void holder_show_cell(Css *rule, const Face *face, const char *property);

/* Gives a cloud's dots their size, and returns their radius. */
double holder_size_dots(Drawing *drawing, Css *rule);

#endif
