#include "formula/calc.h"

#include "base/number.h"

typedef enum { BINDS_AS_SUM, BINDS_AS_PRODUCT, BINDS_AS_ATOM } Binding;

const char *unit_suffix(Unit unit) {
    return unit == UNIT_DEG ? "deg" : unit == UNIT_PX ? "px" : "";
}

const char *unit_syntax(Unit unit) {
    return unit == UNIT_DEG ? "<angle>" : unit == UNIT_PX ? "<length>" : "<number>";
}

const char *calc_function_name(ExprOp op) {
    static const char *const names[] = {
        [EXPR_SIN] = "sin",   [EXPR_COS] = "cos",     [EXPR_TAN] = "tan",
        [EXPR_SQRT] = "sqrt", [EXPR_POW] = "pow",     [EXPR_MIN] = "min",
        [EXPR_MAX] = "max",   [EXPR_CLAMP] = "clamp", [EXPR_HYPOT] = "hypot"};
    return names[op];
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

static void print_call(Buffer *out, const Expr *a) {
    buffer_format(out, "%s(", calc_function_name(a->op));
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
        buffer_format(out, "%s%s", number_text(a->value, 6).text, unit_suffix(a->unit));
        break;
    case EXPR_INPUT:
    case EXPR_DEFINED:
        buffer_format(out, "var(%s)", a->name);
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
