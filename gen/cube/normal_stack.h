/* N·L for every pixel of a face with relief, from three grey pictures of its normals.
 *
 * The pictures hold (1 + n) / 2. Inverted where L's component is negative, and stacked with these
 * opacities, they average to 1/2 + N·L / 2S, where S = |a| + |b| + |c| for L = (a, b, c). Then
 * brightness() and contrast() stretch that to max(0, N·L). */
#ifndef LITCUBE_CUBE_NORMAL_STACK_H
#define LITCUBE_CUBE_NORMAL_STACK_H

#include "formula/vector.h"

typedef struct {
    const Expr *inversion[3], *opacity[3];
    const Expr *brightness, *contrast;
} NormalStack;

/* `light` is L along the face's right, down and normal. */
NormalStack normal_stack_define(Formula *f, Vector light);

#endif
