/* Seeded random expressions, each with its value worked out directly and without any folding. */
#pragma once

#include "base/number.h"
#include "formula/expr.h"

#include <math.h>
#include <stdlib.h>

typedef struct {
    const Expr *tree;
    double value;
} Sample;

static const double SAMPLE_INPUTS[] = {0.75, -1.5, 37}; /* --a, --b, and --turn in degrees */

static Sample random_leaf(Formula *f, unsigned *seed) {
    static const double constants[] = {0, 1, -1, 2, -0.5, 1.25};
    int pick = rand_r(seed) % 12;
    if (pick < 6)
        return (Sample){expr_number(f, constants[pick]), constants[pick]};
    size_t slot = (size_t)pick % 2;
    return (Sample){expr_input(f, slot ? "--b" : "--a", UNIT_NONE, slot), SAMPLE_INPUTS[slot]};
}

static Sample random_formula(Formula *f, unsigned *seed, int depth) {
    if (depth == 0 || rand_r(seed) % 8 == 0)
        return random_leaf(f, seed);
    Sample a = random_formula(f, seed, depth - 1), b = random_formula(f, seed, depth - 1);
    const Expr *angle = expr_mul(f, a.tree, expr_input(f, "--turn", UNIT_DEG, 2));
    double turn = radians(a.value * SAMPLE_INPUTS[2]), bounded = fmax(0, fmin(a.value, 1));
    const Sample choices[] = {
        {expr_add(f, a.tree, b.tree), a.value + b.value},
        {expr_sub(f, a.tree, b.tree), a.value - b.value},
        {expr_mul(f, a.tree, b.tree), a.value * b.value},
        fabs(b.value) > 0.1 ? (Sample){expr_div(f, a.tree, b.tree), a.value / b.value} : a,
        {expr_neg(f, a.tree), -a.value},
        {expr_scale(f, -1.5, a.tree), -1.5 * a.value},
        {expr_sin(f, angle), sin(turn)},
        {expr_cos(f, angle), cos(turn)},
        {expr_min(f, a.tree, b.tree), fmin(a.value, b.value)},
        {expr_sqrt(f, expr_at_least(f, 0.5, a.tree)), sqrt(fmax(0.5, a.value))},
        {expr_pow(f, expr_saturate(f, a.tree), expr_number(f, 3)), pow(bounded, 3)},
        /* Firefox drops a minus sign before hypot(), so pages only name it or divide by it. */
        {expr_div(f, a.tree, expr_hypot(f, a.tree, b.tree, expr_number(f, 1))),
         a.value / hypot(hypot(a.value, b.value), 1)},
        {expr_abs(f, a.tree), fabs(a.value)},
    };
    /* Arithmetic has most of the folding rules, so it is picked more often. */
    size_t range = rand_r(seed) % 2 ? 6 : COUNT_OF(choices);
    return choices[(size_t)rand_r(seed) % range];
}
