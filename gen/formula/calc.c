#include "formula/calc.h"

#include <math.h>
#include <stdio.h>

typedef enum { BINDS_AS_SUM, BINDS_AS_PRODUCT, BINDS_AS_ATOM } Binding;

const char *unit_suffix(Unit unit) {
    return unit == UNIT_DEG ? "deg" : unit == UNIT_PX ? "px" : "";
}

const char *unit_syntax(Unit unit) {
    return unit == UNIT_DEG ? "<angle>" : unit == UNIT_PX ? "<length>" : "<number>";
}

const char *calc_function_name(ExprOp op) {
    static const char *const names[EXPR_OP_COUNT] = {
        [EXPR_SIN] = "sin",     [EXPR_COS] = "cos",   [EXPR_TAN] = "tan",   [EXPR_SQRT] = "sqrt",
        [EXPR_POW] = "pow",     [EXPR_MIN] = "min",   [EXPR_MAX] = "max",   [EXPR_CLAMP] = "clamp",
        [EXPR_HYPOT] = "hypot", [EXPR_ASIN] = "asin", [EXPR_ACOS] = "acos", [EXPR_ATAN] = "atan",
        [EXPR_ATAN2] = "atan2", [EXPR_EXP] = "exp",   [EXPR_LOG] = "log",   [EXPR_ABS] = "abs",
        [EXPR_SIGN] = "sign",   [EXPR_MOD] = "mod",   [EXPR_REM] = "rem",   [EXPR_ROUND] = "round"};
    return names[calc_rounding_name(op) ? EXPR_ROUND : op];
}

const char *calc_rounding_name(ExprOp op) {
    static const char *const names[EXPR_OP_COUNT] = {
        [EXPR_ROUND_UP] = "up", [EXPR_ROUND_DOWN] = "down", [EXPR_ROUND_TO_ZERO] = "to-zero"};
    return names[op];
}

NumberText calc_number(double value) {
    double size = fabs(value);
    if (size == 0 || (size >= 1e-9 && size < 1e15))
        return number_text(value, size > 0 && size < 0.1 ? 5 - (int)floor(log10(size)) : 6);
    NumberText number;
    snprintf(number.text, sizeof number.text, "%g", value);
    return number;
}

static Binding binding_of(const Expr *a) {
    if (a->op == EXPR_ADD || a->op == EXPR_SUB)
        return BINDS_AS_SUM;
    if (a->op == EXPR_MUL || a->op == EXPR_DIV || a->op == EXPR_NEG)
        return BINDS_AS_PRODUCT;
    return BINDS_AS_ATOM;
}

static void print_term(Buffer *out, const Expr *a, Binding needed);

static void print_infix(Buffer *out, const Expr *a, const char *sign, Binding right) {
    print_term(out, a->operands[0], binding_of(a));
    buffer_add(out, sign);
    print_term(out, a->operands[1], right);
}

/* CSS has no unary minus, so the sign goes on a leading constant, or on a factor of -1. */
static void print_negation(Buffer *out, const Expr *a) {
    const Expr *first = a;
    while (first->op == EXPR_MUL || first->op == EXPR_DIV)
        first = first->operands[0];
    buffer_add(out, expr_is_constant(first) && first->value > 0 ? "-" : "-1 * ");
    print_term(out, a, BINDS_AS_PRODUCT);
}

static void print_variable(Buffer *out, const Expr *a) {
    buffer_format(out, "var(%s%s", a->name, a->operands[0] ? ", " : "");
    if (a->operands[0])
        calc_print(out, a->operands[0]);
    buffer_add_char(out, ')');
}

static void print_call(Buffer *out, const Expr *a) {
    buffer_format(out, "%s(", calc_function_name(a->op));
    if (calc_rounding_name(a->op))
        buffer_format(out, "%s, ", calc_rounding_name(a->op));
    for (size_t i = 0; i < 3 && a->operands[i]; i++) {
        buffer_add(out, i > 0 ? ", " : "");
        print_term(out, a->operands[i], BINDS_AS_SUM);
    }
    buffer_add_char(out, ')');
}

static void print_term(Buffer *out, const Expr *a, Binding needed) {
    bool needs_brackets = binding_of(a) < needed;
    buffer_add(out, needs_brackets ? "(" : "");
    switch (a->op) {
    case EXPR_CONSTANT:
        buffer_format(out, "%s%s", calc_number(a->value).text, unit_suffix(a->unit));
        break;
    case EXPR_INPUT:
    case EXPR_DEFINED:
        print_variable(out, a);
        break;
    case EXPR_ADD:
        print_infix(out, a, " + ", BINDS_AS_SUM);
        break;
    case EXPR_SUB:
        print_infix(out, a, " - ", BINDS_AS_PRODUCT);
        break;
    case EXPR_MUL:
        print_infix(out, a, " * ", BINDS_AS_PRODUCT);
        break;
    case EXPR_DIV:
        print_infix(out, a, " / ", BINDS_AS_ATOM);
        break;
    case EXPR_NEG:
        print_negation(out, a->operands[0]);
        break;
    default:
        print_call(out, a);
    }
    buffer_add(out, needs_brackets ? ")" : "");
}

void calc_print(Buffer *out, const Expr *a) {
    buffer_add(out, binding_of(a) == BINDS_AS_ATOM ? "" : "calc");
    print_term(out, a, BINDS_AS_ATOM);
}
