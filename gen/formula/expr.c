#include "formula/expr.h"

#include <math.h>

static const Expr ZERO = {.op = EXPR_CONSTANT};

static const Expr *store(Formula *f, Expr node) {
    Expr *stored = arena_alloc(f->arena, 1, sizeof *stored);
    if (!stored)
        return &ZERO;
    *stored = node;
    return stored;
}

static const Expr *operation(Formula *f, ExprOp op, Unit unit, const Expr *a, const Expr *b,
                             const Expr *c) {
    Expr node = {.op = op, .unit = unit, .operands = {a, b, c}};
    if (expr_is_constant(a) && (!b || expr_is_constant(b)) && (!c || expr_is_constant(c)))
        return expr_constant(f, expr_evaluate(&node, NULL), unit);
    return store(f, node);
}

bool expr_is_constant(const Expr *a) {
    return a->op == EXPR_CONSTANT;
}

bool expr_is_zero(const Expr *a) {
    return expr_is_constant(a) && a->value == 0;
}

/* Allows for rounding, as in a turn that is undone. */
static bool is_one(const Expr *a) {
    return expr_is_constant(a) && fabs(a->value - 1) < 1e-12 && a->unit == UNIT_NONE;
}

static bool has_coefficient(const Expr *a) {
    return a->op == EXPR_MUL && expr_is_constant(a->operands[0]);
}

static bool is_reciprocal(const Expr *a) {
    return a->op == EXPR_DIV && is_one(a->operands[0]);
}

static bool has_minus_sign(const Expr *a) {
    return a->op == EXPR_NEG || (expr_is_constant(a) && a->value < 0);
}

const Expr *expr_constant(Formula *f, double value, Unit unit) {
    return store(f, (Expr){.op = EXPR_CONSTANT, .unit = unit, .value = value});
}

const Expr *expr_number(Formula *f, double value) {
    return expr_constant(f, value, UNIT_NONE);
}

const Expr *expr_degrees(Formula *f, double value) {
    return expr_constant(f, value, UNIT_DEG);
}

const Expr *expr_input(Formula *f, const char *name, Unit unit, size_t slot) {
    return store(f, (Expr){.op = EXPR_INPUT, .unit = unit, .name = name, .slot = slot});
}

const Expr *expr_with_fallback(Formula *f, const Expr *input, const Expr *fallback) {
    Expr node = *input;
    node.operands[0] = fallback;
    return store(f, node);
}

const Expr *expr_define(Formula *f, const char *name, const char *comment, const Expr *value) {
    return expr_is_constant(value) ? value : expr_declare(f, name, comment, value);
}

const Expr *expr_declare(Formula *f, const char *name, const char *comment, const Expr *value) {
    Definition *definition = arena_alloc(f->arena, 1, sizeof *definition);
    if (!definition)
        return &ZERO;
    *definition = (Definition){.name = name, .comment = comment, .value = value, .home = f};
    *(f->last ? &f->last->next : &f->first) = definition;
    f->last = definition;
    return store(
        f, (Expr){.op = EXPR_DEFINED, .unit = value->unit, .name = name, .definition = definition});
}

const Expr *expr_neg(Formula *f, const Expr *a) {
    return a->op == EXPR_NEG ? a->operands[0] : operation(f, EXPR_NEG, a->unit, a, NULL, NULL);
}

const Expr *expr_add(Formula *f, const Expr *a, const Expr *b) {
    if (expr_is_zero(a) || expr_is_zero(b))
        return expr_is_zero(b) ? a : b;
    if (has_minus_sign(b))
        return operation(f, EXPR_SUB, a->unit, a, expr_neg(f, b), NULL);
    if (has_minus_sign(a))
        return operation(f, EXPR_SUB, a->unit, b, expr_neg(f, a), NULL);
    return operation(f, EXPR_ADD, a->unit, a, b, NULL);
}

const Expr *expr_sub(Formula *f, const Expr *a, const Expr *b) {
    return expr_add(f, a, expr_neg(f, b));
}

/* Minus signs move outward, where a sum can absorb them, and constants move to the front. */
const Expr *expr_mul(Formula *f, const Expr *a, const Expr *b) {
    Unit unit = a->unit != UNIT_NONE ? a->unit : b->unit;
    if (expr_is_zero(a) || expr_is_zero(b))
        return expr_constant(f, 0, unit);
    if (is_one(a) || is_one(b))
        return is_one(a) ? b : a;
    if (has_minus_sign(a))
        return expr_neg(f, expr_mul(f, expr_neg(f, a), b));
    if (has_minus_sign(b))
        return expr_neg(f, expr_mul(f, a, expr_neg(f, b)));
    if (expr_is_constant(b) && !expr_is_constant(a))
        return expr_mul(f, b, a);
    if (expr_is_constant(a) && has_coefficient(b))
        return expr_mul(f, expr_mul(f, a, b->operands[0]), b->operands[1]);
    if (has_coefficient(a))
        return expr_mul(f, a->operands[0], expr_mul(f, a->operands[1], b));
    if (has_coefficient(b))
        return expr_mul(f, b->operands[0], expr_mul(f, a, b->operands[1]));
    if (is_reciprocal(b))
        return expr_div(f, a, b->operands[1]);
    if (is_reciprocal(a))
        return expr_div(f, b, a->operands[1]);
    return operation(f, EXPR_MUL, unit, a, b, NULL);
}

const Expr *expr_div(Formula *f, const Expr *a, const Expr *b) {
    Unit unit = b->unit == UNIT_NONE ? a->unit : UNIT_NONE;
    if (is_one(b))
        return a;
    if (expr_is_zero(a) && !expr_is_zero(b))
        return expr_constant(f, 0, unit);
    if (has_minus_sign(a))
        return expr_neg(f, expr_div(f, expr_neg(f, a), b));
    if (has_minus_sign(b))
        return expr_neg(f, expr_div(f, a, expr_neg(f, b)));
    return operation(f, EXPR_DIV, unit, a, b, NULL);
}

const Expr *expr_scale(Formula *f, double factor, const Expr *a) {
    return expr_mul(f, expr_number(f, factor), a);
}

const Expr *expr_sin(Formula *f, const Expr *angle) {
    return operation(f, EXPR_SIN, UNIT_NONE, angle, NULL, NULL);
}

const Expr *expr_cos(Formula *f, const Expr *angle) {
    return operation(f, EXPR_COS, UNIT_NONE, angle, NULL, NULL);
}

const Expr *expr_tan(Formula *f, const Expr *angle) {
    return operation(f, EXPR_TAN, UNIT_NONE, angle, NULL, NULL);
}

const Expr *expr_atan2(Formula *f, const Expr *y, const Expr *x) {
    return operation(f, EXPR_ATAN2, UNIT_DEG, y, x, NULL);
}

const Expr *expr_sqrt(Formula *f, const Expr *a) {
    return operation(f, EXPR_SQRT, UNIT_NONE, a, NULL, NULL);
}

const Expr *expr_pow(Formula *f, const Expr *base, const Expr *exponent) {
    return is_one(exponent) ? base : operation(f, EXPR_POW, UNIT_NONE, base, exponent, NULL);
}

const Expr *expr_min(Formula *f, const Expr *a, const Expr *b) {
    return operation(f, EXPR_MIN, a->unit, a, b, NULL);
}

const Expr *expr_max(Formula *f, const Expr *a, const Expr *b) {
    return operation(f, EXPR_MAX, a->unit, a, b, NULL);
}

const Expr *expr_clamp(Formula *f, const Expr *low, const Expr *a, const Expr *high) {
    return operation(f, EXPR_CLAMP, a->unit, low, a, high);
}

const Expr *expr_hypot(Formula *f, const Expr *a, const Expr *b, const Expr *c) {
    return operation(f, EXPR_HYPOT, a->unit, a, b, c);
}

const Expr *expr_apply(Formula *f, ExprOp op, Unit unit, const Expr *const operands[3]) {
    static const Expr *(*const binary[EXPR_OP_COUNT])(Formula *, const Expr *,
                                                      const Expr *) = {[EXPR_ADD] = expr_add,
                                                                       [EXPR_SUB] = expr_sub,
                                                                       [EXPR_MUL] = expr_mul,
                                                                       [EXPR_DIV] = expr_div,
                                                                       [EXPR_POW] = expr_pow};
    if (op == EXPR_NEG)
        return expr_neg(f, operands[0]);
    return binary[op] ? binary[op](f, operands[0], operands[1])
                      : operation(f, op, unit, operands[0], operands[1], operands[2]);
}

const Expr *expr_turns(Formula *f, const Expr *angle) {
    if (expr_is_constant(angle))
        return expr_number(f, angle->value / 360);
    if (angle->op == EXPR_MUL && expr_is_constant(angle->operands[0]) &&
        angle->operands[0]->unit == UNIT_DEG)
        return expr_scale(f, angle->operands[0]->value / 360, angle->operands[1]);
    return expr_tan(f, expr_atan2(f, angle, expr_degrees(f, 360)));
}

const Expr *expr_abs(Formula *f, const Expr *a) {
    return expr_max(f, a, expr_neg(f, a));
}

const Expr *expr_at_least(Formula *f, double floor, const Expr *a) {
    return expr_max(f, expr_constant(f, floor, a->unit), a);
}

const Expr *expr_saturate(Formula *f, const Expr *a) {
    return expr_clamp(f, expr_number(f, 0), a, expr_number(f, 1));
}

const Expr *expr_is_positive(Formula *f, const Expr *a) {
    return expr_saturate(f, expr_scale(f, 10000, a));
}

void expr_mark_used(const Expr *a, const Formula *user) {
    for (size_t i = 0; i < 3 && a->operands[i]; i++)
        expr_mark_used(a->operands[i], user);
    Definition *definition = a->definition;
    if (!definition)
        return;
    definition->use_count++;
    definition->is_used_elsewhere |= definition->home != user;
    if (!definition->is_used) {
        definition->is_used = true;
        expr_mark_used(definition->value, definition->home);
    }
}
