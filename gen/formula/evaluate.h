/* Evaluates expressions of one input at many values of it. The names that they share, such as a
 * rig's axes, are worked out once. */
#ifndef LITCUBE_FORMULA_EVALUATE_H
#define LITCUBE_FORMULA_EVALUATE_H

#include "formula/expr.h"

#define SAMPLER_ROOMS 64
#define SAMPLED_NAMES 64

typedef struct {
    const Definition *definition;
    double *values;
    size_t last_use;
} SampledName;

/* Set `count`, and zero the rest. Its user checks and frees the arena. */
typedef struct {
    size_t count; /* of samples, at least 2, evenly spread from 0 to 1 */
    Arena arena;
    double *rooms[SAMPLER_ROOMS];
    SampledName names[SAMPLED_NAMES];
    size_t clock;
} Sampler;

static inline double sampler_progress(const Sampler *sampler, size_t sample) {
    return (double)sample / (double)(sampler->count - 1);
}

/* Sets `count` values, each as expr_evaluate would. */
void expr_sample(Sampler *sampler, const Expr *a, double *values);

#endif
