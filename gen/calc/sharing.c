#include "calc/sharing.h"

/* Browsers limit how deep calc() nests, so a deep value gets a name even for one use. */
enum { DEEPEST_UNNAMED = 12 };

static bool is_leaf(const Expr *a) {
    return !a->operands[0] || (a->op == EXPR_INPUT && expr_is_constant(a->operands[0]));
}

/* As easy to read as a name, such as -2 * sin(var(--a)). */
static bool is_short(const Expr *a) {
    if (a->op == EXPR_NEG)
        a = a->operands[0];
    if (a->op == EXPR_MUL && expr_is_constant(a->operands[0]))
        a = a->operands[1];
    return is_leaf(a) || (!a->operands[1] && is_leaf(a->operands[0]));
}

const Expr *share(Formula *draft, const char *stem, const Expr *value) {
    return is_short(value) ? value : expr_define(draft, stem, NULL, value);
}

Vector share_vector(Formula *draft, Vector value) {
    value.x = share(draft, "x", value.x);
    value.y = share(draft, "y", value.y);
    value.z = share(draft, "z", value.z);
    return value;
}

static bool is_deeper(const Expr *a, int depth) {
    for (size_t i = 0; i < 3 && a->operands[i]; i++)
        if (depth == 0 || is_deeper(a->operands[i], depth - 1))
            return true;
    return false;
}

/* Earlier definitions hold their settled form by now. */
static const Expr *substitute(Formula *out, const Expr *a) {
    if (a->definition)
        return a->definition->value;
    if (a->op == EXPR_CONSTANT || a->op == EXPR_INPUT)
        return a;
    const Expr *operands[3] = {0};
    for (size_t i = 0; i < 3 && a->operands[i]; i++)
        operands[i] = substitute(out, a->operands[i]);
    return expr_apply(out, a->op, a->unit, operands);
}

Vector sharing_settle(Formula *draft, Vector result, const char *prefix, Formula *out) {
    expr_mark_used(result.x, draft);
    expr_mark_used(result.y, draft);
    expr_mark_used(result.z, draft);
    unsigned counts['z' - 'a' + 1] = {0};
    for (Definition *shared = draft->first; shared; shared = shared->next) {
        if (!shared->is_used)
            continue;
        shared->value = substitute(out, shared->value);
        if (shared->use_count > 1 || is_deeper(shared->value, DEEPEST_UNNAMED)) {
            const char *name = arena_format(out->arena, "%s%s%u", prefix, shared->name,
                                            ++counts[*shared->name - 'a']);
            shared->value = expr_define(out, name, NULL, shared->value);
        }
    }
    return (Vector){substitute(out, result.x), substitute(out, result.y),
                    substitute(out, result.z)};
}
