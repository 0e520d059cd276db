#include "formula/expr.h"

#include <string.h>

bool expr_depends_on(const Expr *a, const char *input) {
    for (size_t i = 0; i < 3 && a->operands[i]; i++)
        if (expr_depends_on(a->operands[i], input))
            return true;
    return a->definition ? expr_depends_on(a->definition->value, input)
                         : a->op == EXPR_INPUT && strcmp(a->name, input) == 0;
}

const Expr *expr_substitute(Formula *f, const Expr *a, const char *input, const Expr *value) {
    if (!expr_depends_on(a, input))
        return a;
    if (a->op == EXPR_INPUT)
        return value;
    if (a->definition)
        return expr_substitute(f, a->definition->value, input, value);
    const Expr *operands[3] = {0};
    for (size_t i = 0; i < 3 && a->operands[i]; i++)
        operands[i] = expr_substitute(f, a->operands[i], input, value);
    return expr_apply(f, a->op, a->unit, operands);
}
