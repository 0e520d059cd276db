/* From the text of a transform and a vector to the formula for the transformed vector. */
#ifndef LITCUBE_CALC_CALCULATOR_H
#define LITCUBE_CALC_CALCULATOR_H

#include "calc/quantity.h"

#define MAX_CALC_BYTES 8192
#define MAX_TRANSFORMS 100

/* A step is named with this, the prefix, a letter and a number. */
#define STEP_START "--lc-"

typedef struct {
    const char *transform, *vector;
    const char *prefix; /* goes into every name that is defined */
    bool is_inverse;
} CalcInput;

typedef struct {
    Formula lines; /* the steps, in order, and then the results: x, y and z */
    Variable *variables;
} Calculation;

/* `out` points into the arena and into the input's text. */
bool calculate(Arena *arena, const CalcInput *input, Calculation *out, Error *error);

#endif
