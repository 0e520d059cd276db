/* Arithmetic as trees, which can be evaluated here or printed for a browser to evaluate.
 *
 *     Formula f = {.arena = &arena};
 *     const Expr *yaw = expr_input(&f, "--lc-yaw", UNIT_DEG, 0);
 *     const Expr *x = expr_define(&f, "--lc-x", "Sideways.", expr_sin(&f, yaw));
 *
 * The constructors fold constants, so a formula built on numbers comes out as a number. They never
 * return NULL: when memory runs out they return zero, and the arena remembers it. */
#ifndef LITCUBE_FORMULA_EXPR_H
#define LITCUBE_FORMULA_EXPR_H

#include "base/arena.h"

typedef enum { UNIT_NONE, UNIT_DEG, UNIT_PX } Unit;

typedef enum {
    EXPR_CONSTANT,
    EXPR_INPUT,
    EXPR_DEFINED,
    EXPR_ADD,
    EXPR_SUB,
    EXPR_MUL,
    EXPR_DIV,
    EXPR_NEG,
    EXPR_SIN,
    EXPR_COS,
    EXPR_TAN,
    EXPR_SQRT,
    EXPR_POW,
    EXPR_MIN,
    EXPR_MAX,
    EXPR_CLAMP,
    EXPR_HYPOT,
    EXPR_ASIN,
    EXPR_ACOS,
    EXPR_ATAN,
    EXPR_ATAN2,
    EXPR_EXP,
    EXPR_LOG,
    EXPR_ABS,
    EXPR_SIGN,
    EXPR_MOD,
    EXPR_REM,
    EXPR_ROUND,
    EXPR_ROUND_UP,
    EXPR_ROUND_DOWN,
    EXPR_ROUND_TO_ZERO,
    EXPR_OP_COUNT,
} ExprOp;

typedef struct Expr Expr;
typedef struct Definition Definition;

/* Where expressions are allocated, and the names that were defined in one place, in order. */
typedef struct {
    Arena *arena;
    Definition *first, *last;
} Formula;

struct Definition {
    const char *name;    /* a custom property, with its dashes */
    const char *comment; /* or NULL */
    const Expr *value;
    const Formula *home;
    Definition *next;
    bool is_used, is_used_elsewhere; /* set by expr_mark_used */
    size_t use_count;                /* likewise */
};

struct Expr {
    ExprOp op;
    Unit unit;
    double value;            /* EXPR_CONSTANT */
    const char *name;        /* EXPR_INPUT and EXPR_DEFINED */
    size_t slot;             /* EXPR_INPUT: its place in expr_evaluate's `inputs` */
    Definition *definition;  /* EXPR_DEFINED */
    const Expr *operands[3]; /* unused ones are NULL; an input's first is its fallback */
};

const Expr *expr_constant(Formula *f, double value, Unit unit);
const Expr *expr_number(Formula *f, double value);
const Expr *expr_degrees(Formula *f, double value);
const Expr *expr_input(Formula *f, const char *name, Unit unit, size_t slot);
const Expr *expr_with_fallback(Formula *f, const Expr *input, const Expr *fallback);

/* Gives a value a name. A constant needs none, and comes back as it is. */
const Expr *expr_define(Formula *f, const char *name, const char *comment, const Expr *value);

/* The same, but even a constant gets the name. */
const Expr *expr_declare(Formula *f, const char *name, const char *comment, const Expr *value);

const Expr *expr_add(Formula *f, const Expr *a, const Expr *b);
const Expr *expr_sub(Formula *f, const Expr *a, const Expr *b);
const Expr *expr_mul(Formula *f, const Expr *a, const Expr *b);
const Expr *expr_div(Formula *f, const Expr *a, const Expr *b);
const Expr *expr_neg(Formula *f, const Expr *a);
const Expr *expr_scale(Formula *f, double factor, const Expr *a);
const Expr *expr_sin(Formula *f, const Expr *angle);
const Expr *expr_cos(Formula *f, const Expr *angle);
const Expr *expr_tan(Formula *f, const Expr *angle);
const Expr *expr_atan2(Formula *f, const Expr *y, const Expr *x);
const Expr *expr_sqrt(Formula *f, const Expr *a);
const Expr *expr_pow(Formula *f, const Expr *base, const Expr *exponent);
const Expr *expr_min(Formula *f, const Expr *a, const Expr *b);
const Expr *expr_max(Formula *f, const Expr *a, const Expr *b);
const Expr *expr_clamp(Formula *f, const Expr *low, const Expr *a, const Expr *high);
const Expr *expr_hypot(Formula *f, const Expr *a, const Expr *b, const Expr *c);

/* Any operation, simplified as by its own constructor. `unit` is the result's. */
const Expr *expr_apply(Formula *f, ExprOp op, Unit unit, const Expr *const operands[3]);

static inline const Expr *expr_binary(Formula *f, ExprOp op, Unit unit, const Expr *a,
                                      const Expr *b) {
    return expr_apply(f, op, unit, (const Expr *const[3]){a, b});
}

/* Made of max() and clamp(), which browsers had years before abs() and sign(). */
const Expr *expr_abs(Formula *f, const Expr *a);
const Expr *expr_at_least(Formula *f, double floor, const Expr *a);
const Expr *expr_saturate(Formula *f, const Expr *a);    /* clamped to 0..1 */
const Expr *expr_is_positive(Formula *f, const Expr *a); /* 0 up to zero, 1 from 0.0001 */

bool expr_is_constant(const Expr *a);
bool expr_is_zero(const Expr *a);

/* An angle as a plain number of turns. Few browsers can divide one angle by another. */
const Expr *expr_turns(Formula *f, const Expr *angle);

bool expr_depends_on(const Expr *a, const char *input);

/* `a` with a value in place of an input. Names that do not depend on the input stay. */
const Expr *expr_substitute(Formula *f, const Expr *a, const char *input, const Expr *value);

/* Angles are in degrees. With NULL for `inputs`, each input is its fallback, or 0. */
double expr_evaluate(const Expr *a, const double *inputs);

/* Flags each definition that `a` depends on. `user` is the place where `a` stands. */
void expr_mark_used(const Expr *a, const Formula *user);

#endif
