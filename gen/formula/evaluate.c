/* The value of an expression, by the rules of CSS Values 4. */
#include "formula/expr.h"

#include "base/number.h"

#include <math.h>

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

double expr_evaluate(const Expr *a, const double *inputs) {
    double x[3] = {0};
    for (size_t i = 0; i < 3 && a->operands[i]; i++)
        x[i] = expr_evaluate(a->operands[i], inputs);
    switch (a->op) {
    case EXPR_CONSTANT:
        return a->value;
    case EXPR_INPUT:
        return inputs ? inputs[a->slot] : x[0];
    case EXPR_DEFINED:
        return expr_evaluate(a->definition->value, inputs);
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
        return to_multiple(a->op, x[0], x[1]);
    }
}
