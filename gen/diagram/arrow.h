/* Vectors, drawn as arrows with a cone for a head. The formula projects each onto the screen, so
 * they stay sharp and need no 3D context. */
#ifndef LITCUBE_DIAGRAM_ARROW_H
#define LITCUBE_DIAGRAM_ARROW_H

#include "stage/drawing.h"

/* Points are in px from the stage's centre, in the viewer's axes. */
typedef struct {
    const char *name;  /* unique in the drawing */
    const char *ink;   /* a colour of styles/diagram/arrows.css: "n" for .lc-ink-n */
    const char *label; /* unique in its group, or NULL */
    Vector from, direction;
    double length;
    const Expr *opacity;     /* or NULL */
    const Expr *is_in_front; /* of the faces, 0 or 1; NULL for always */
    bool is_guide;           /* a dashed line, with no head, and its label half way along */
} Arrow;

#define MOST_LABELS 6

/* Arrows whose labels keep clear of each other. Start with the first four fields. */
typedef struct {
    Drawing *drawing;
    Element *element; /* stands at the stage's centre */
    Formula *f;       /* of a rule for that element */
    const Expr *perspective;
    Vector labels[MOST_LABELS];
    size_t label_count;
} ArrowGroup;

/* Once, before the first arrow. */
void arrows_prepare(Drawing *drawing);

/* Its label gives way to those of the arrows before it. */
void arrow_draw(ArrowGroup *group, const Arrow *arrow);

#endif
