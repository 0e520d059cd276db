#ifndef LITCUBE_FORMULA_TRANSFORM_READ_H
#define LITCUBE_FORMULA_TRANSFORM_READ_H

#include "formula/quantity.h"
#include "formula/transform.h"

/* Reads one transform function, such as rotateY(var(--a)). */
bool transform_read(Formula *draft, Scanner *scanner, Variable **variables, Transform *out);

#endif
