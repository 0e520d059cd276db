#ifndef LITCUBE_CALC_TRANSFORM_READ_H
#define LITCUBE_CALC_TRANSFORM_READ_H

#include "calc/quantity.h"
#include "calc/transform.h"

/* Reads one transform function, such as rotateY(var(--a)). */
bool transform_read(Formula *draft, Scanner *scanner, Variable **variables, Transform *out);

#endif
