/* Browsers draw a face in perspective at its own size, whatever enlarges it afterward. So on a full
 * stage a face is laid out as large as it will be seen, and its transform shrinks it again. */
#ifndef LITCUBE_CUBE_MAGNIFY_H
#define LITCUBE_CUBE_MAGNIFY_H

#include "stage/drawing.h"

typedef struct {
    const Expr *factor; /* from the stage's px to a face's own */
    const char *undo;   /* a transform function after a space, or "" for a factor of 1 */
} Magnifier;

/* `least` is the factor on a stage that is seen at its own size. */
Magnifier magnifier_define(Drawing *drawing, double least);

/* A length on a face, given in the stage's px. */
const char *magnified(const Magnifier *magnifier, Css *rule, double px);

#endif
