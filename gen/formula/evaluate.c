/* The value of an expression, by the rules of CSS Values 4. */
#include "formula/evaluate.h"

#include "base/number.h"

#include <math.h>
#include <string.h>

/* What is left when two numbers cancel is rounding, and would print as a term of its own. */
static double sum(double a, double b) {
    return fabs(a + b) < 1e-13 * fabs(a) ? 0 : a + b;
}

/* Exact at right angles, so that those fold away. */
static double sine(double degrees) {
    double reduced = fmod(degrees, 360), value = sin(radians(reduced));
    return sum(reduced, -90 * round(reduced / 90)) == 0 ? round(value) : value;
}

static double to_degrees(double angle) {
    return angle * (180 / PI);
}

/* Unlike fmod(), it has the divisor's sign. */
static double modulus(double a, double b) {
    double rest = fmod(a, b);
    return rest != 0 && (rest < 0) != (b < 0) ? rest + b : rest;
}

static double to_multiple(ExprOp op, double value, double step) {
    double count = value / fabs(step);
    return fabs(step) * (op == EXPR_ROUND_UP        ? ceil(count)
                         : op == EXPR_ROUND_DOWN    ? floor(count)
                         : op == EXPR_ROUND_TO_ZERO ? trunc(count)
                                                    : floor(count + 0.5));
}

static inline double operate(ExprOp op, const double x[3]) {
    switch (op) {
    case EXPR_ADD:
        return sum(x[0], x[1]);
    case EXPR_SUB:
        return sum(x[0], -x[1]);
    case EXPR_MUL:
        return x[0] * x[1];
    case EXPR_DIV:
        return x[0] / x[1];
    case EXPR_NEG:
        return -x[0];
    case EXPR_SIN:
        return sine(x[0]);
    case EXPR_COS:
        return sine(x[0] + 90);
    case EXPR_TAN:
        return sine(x[0]) / sine(x[0] + 90);
    case EXPR_SQRT:
        return sqrt(x[0]);
    case EXPR_POW:
        return pow(x[0], x[1]);
    case EXPR_MIN:
        return fmin(x[0], x[1]);
    case EXPR_MAX:
        return fmax(x[0], x[1]);
    case EXPR_CLAMP:
        return fmax(x[0], fmin(x[1], x[2]));
    case EXPR_HYPOT:
        return sqrt(x[0] * x[0] + x[1] * x[1] + x[2] * x[2]);
    case EXPR_ASIN:
        return to_degrees(asin(x[0]));
    case EXPR_ACOS:
        return to_degrees(acos(x[0]));
    case EXPR_ATAN:
        return to_degrees(atan(x[0]));
    case EXPR_ATAN2:
        return to_degrees(atan2(x[0], x[1]));
    case EXPR_EXP:
        return exp(x[0]);
    case EXPR_LOG:
        return log(x[0]);
    case EXPR_ABS:
        return fabs(x[0]);
    case EXPR_SIGN:
        return (x[0] > 0) - (x[0] < 0);
    case EXPR_MOD:
        return modulus(x[0], x[1]);
    case EXPR_REM:
        return fmod(x[0], x[1]);
    default:
        return to_multiple(op, x[0], x[1]);
    }
}

double expr_evaluate(const Expr *a, const double *inputs) {
    if (a->op == EXPR_CONSTANT)
        return a->value;
    if (a->op == EXPR_DEFINED)
        return expr_evaluate(a->definition->value, inputs);
    if (a->op == EXPR_INPUT && inputs)
        return inputs[a->slot];
    double x[3] = {0};
    for (size_t i = 0; i < 3 && a->operands[i]; i++)
        x[i] = expr_evaluate(a->operands[i], inputs);
    return a->op == EXPR_INPUT ? x[0] : operate(a->op, x);
}

/* A constant is one number with a stride of 0. */
typedef struct {
    const double *values;
    size_t stride;
} Series;

static inline void operate_on_all(ExprOp op, const Series in[3], double *out, size_t count) {
    for (size_t i = 0; i < count; i++)
        out[i] =
            operate(op, (double[]){in[0].values[i * in[0].stride], in[1].values[i * in[1].stride],
                                   in[2].values[i * in[2].stride]});
}

static double *room_at(Sampler *sampler, size_t depth) {
    if (!sampler->rooms[depth])
        sampler->rooms[depth] = arena_alloc(&sampler->arena, sampler->count, sizeof(double));
    return sampler->rooms[depth];
}

static Series sample_at(Sampler *sampler, const Expr *a, size_t depth);

/* The least lately used name gives up its place. */
static Series sample_name(Sampler *sampler, const Definition *definition, size_t depth,
                          double *out) {
    SampledName *name = sampler->names;
    for (SampledName *at = name;
         at < sampler->names + SAMPLED_NAMES && name->definition != definition; at++)
        if (at->definition == definition || at->last_use < name->last_use)
            name = at;
    name->last_use = ++sampler->clock;
    if (name->definition == definition)
        return (Series){memcpy(out, name->values, sampler->count * sizeof *out), 1};
    Series value = sample_at(sampler, definition->value, depth);
    if (!name->values)
        name->values = arena_alloc(&sampler->arena, sampler->count, sizeof *out);
    if (name->values && value.stride > 0) {
        memcpy(name->values, value.values, sampler->count * sizeof *out);
        name->definition = definition;
    }
    return value;
}

/* Uses the rooms from `depth` on, and leaves the result in the first of them if it needs one. */
static Series sample_at(Sampler *sampler, const Expr *a, size_t depth) {
    static const double zero = 0;
    double *out = a->op == EXPR_CONSTANT ? NULL : room_at(sampler, depth);
    if (!out)
        return (Series){&a->value};
    if (a->op == EXPR_INPUT || depth + 3 > SAMPLER_ROOMS) {
        for (size_t i = 0; i < sampler->count; i++)
            out[i] = expr_evaluate(a, &(double){sampler_progress(sampler, i)});
        return (Series){out, 1};
    }
    if (a->op == EXPR_DEFINED)
        return sample_name(sampler, a->definition, depth, out);
    Series in[] = {{&zero}, {&zero}, {&zero}};
    for (size_t i = 0; i < 3 && a->operands[i]; i++)
        in[i] = sample_at(sampler, a->operands[i], depth + i);
    /* The commonest get loops of their own, with no switch inside. */
    if (a->op == EXPR_ADD)
        operate_on_all(EXPR_ADD, in, out, sampler->count);
    else if (a->op == EXPR_MUL)
        operate_on_all(EXPR_MUL, in, out, sampler->count);
    else
        operate_on_all(a->op, in, out, sampler->count);
    return (Series){out, 1};
}

void expr_sample(Sampler *sampler, const Expr *a, double *values) {
    Series series = sample_at(sampler, a, 0);
    for (size_t i = 0; i < sampler->count; i++)
        values[i] = series.values[i * series.stride];
}
