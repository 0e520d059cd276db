/* Where a piece of a model is, as the numbers of CSS's transform functions:
 *
 *     translate3d(x, y, z) rotate_(a) rotate_(b) rotate_(c) scale3d(x, y, z) skewX(angle)
 *
 * Every browser moves each of these numbers in a straight line from one keyframe to the next. A
 * matrix3d() it would take apart first, and then may turn the long way round. */
#ifndef LITCUBE_MODEL_POSTURE_H
#define LITCUBE_MODEL_POSTURE_H

#include "base/affine.h"
#include "formula/rotation.h"

/* The first three each start a run of three. Angles are in degrees. */
enum { POSTURE_SHIFT = 0, POSTURE_TURN = 3, POSTURE_SCALE = 6, POSTURE_SKEW = 9, POSTURE_NUMBERS };

typedef struct {
    double numbers[POSTURE_NUMBERS];
} Posture;

AffineMap posture_map(const Posture *posture, AxisOrder order);

Posture posture_between(const Posture *from, const Posture *to, double share);

/* To as few digits as move a corner by steps of at most `px`. `reach` has the px by which a change
 * of 1 in each number can move one. */
void posture_round(Posture *posture, const Posture *reach, double px);

/* Sets the three turns that give the rotation `axes`: of all that do, the nearest to `near`'s. */
void posture_turn_to(Posture *posture, const AffineMap *axes, AxisOrder order, const Posture *near);

#endif
