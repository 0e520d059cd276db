/* A var() does not say what it holds. So units are found from the leaves up where they can be, and
 * handed down from the argument's place where they cannot. */
#include "calc/quantity.h"

#include "base/number.h"
#include "calc/syntax.h"

#include <float.h>
#include <math.h>
#include <string.h>

typedef struct {
    Formula *f;
    Scanner *scanner;
    Quantity quantity;
    Variable **variables;
    bool drops_px;         /* lengths are built as numbers */
    bool has_length_input; /* which rules that out */
} Builder;

static const char *unit_noun(Unit unit) {
    return unit == UNIT_DEG ? "an angle" : unit == UNIT_PX ? "a length" : "a number";
}

static Unit unit_or(const Syntax *node, Unit otherwise) {
    return node->has_unit ? node->unit : otherwise;
}

/* The unit of the first operand that has one. */
static Unit common_unit(const Syntax *node, Unit otherwise) {
    for (size_t i = 0; i < 3 && node->operands[i]; i++)
        if (node->operands[i]->has_unit)
            return node->operands[i]->unit;
    return otherwise;
}

static bool is_dimension(const Syntax *node) {
    return unit_or(node, UNIT_NONE) != UNIT_NONE;
}

/* Whether its operands and its result all have one unit. */
static bool keeps_unit(ExprOp op) {
    return op == EXPR_INPUT || op == EXPR_ADD || op == EXPR_SUB || op == EXPR_ABS ||
           (op >= EXPR_MIN && op <= EXPR_HYPOT) || op >= EXPR_MOD;
}

static void find_units(Syntax *node) {
    bool any_has_unit = false, all_have_units = true;
    for (size_t i = 0; i < 3 && node->operands[i]; i++) {
        find_units(node->operands[i]);
        any_has_unit |= node->operands[i]->has_unit;
        all_have_units &= node->operands[i]->has_unit;
    }
    const Syntax *left = node->operands[0], *right = node->operands[1];
    node->has_unit = true;
    if (keeps_unit(node->op)) {
        node->has_unit = any_has_unit;
        node->unit = common_unit(node, UNIT_NONE);
    } else if (node->op == EXPR_MUL && left && right) {
        node->unit = unit_or(is_dimension(left) ? left : right, UNIT_NONE);
        node->has_unit = all_have_units || node->unit != UNIT_NONE;
    } else if (node->op == EXPR_DIV && left && right) {
        node->unit = is_dimension(right) ? UNIT_NONE : left->unit;
        node->has_unit =
            all_have_units || is_dimension(right) || unit_or(left, UNIT_PX) == UNIT_NONE;
    } else if (node->op >= EXPR_ASIN && node->op <= EXPR_ATAN2) {
        node->unit = UNIT_DEG;
    }
}

/* The unit that an operand must have, for its node to have the unit `wanted`. */
static Unit operand_unit(const Syntax *node, size_t index, Unit wanted) {
    const Syntax *left = node->operands[0], *right = node->operands[1];
    switch (node->op) {
    case EXPR_MUL:
        return index == (left->has_unit ? !is_dimension(left) : is_dimension(right)) ? wanted
                                                                                     : UNIT_NONE;
    case EXPR_DIV:
        if (wanted != UNIT_NONE)
            return index == 0 ? wanted : UNIT_NONE;
        return common_unit(node, UNIT_NONE);
    case EXPR_SIN:
    case EXPR_COS:
    case EXPR_TAN:
        return unit_or(left, UNIT_DEG) == UNIT_NONE ? UNIT_NONE : UNIT_DEG;
    case EXPR_ATAN2:
    case EXPR_SIGN:
        return common_unit(node, UNIT_NONE);
    default:
        return keeps_unit(node->op) ? wanted : UNIT_NONE;
    }
}

static const Expr *build_variable(Builder *b, const Syntax *node, Unit unit, const Expr *fallback) {
    size_t slot = 0;
    Variable **link = b->variables;
    for (; *link && strcmp((*link)->name, node->name) != 0; slot++)
        link = &(*link)->next;
    Variable *added = *link ? NULL : arena_alloc(b->f->arena, 1, sizeof *added);
    if (added) {
        *added = (Variable){node->name, *b->scanner};
        added->place.at = node->place;
        *link = added;
    }
    return expr_with_fallback(b->f, expr_input(b->f, node->name, unit, slot), fallback);
}

static bool check_unit(const Builder *b, const Syntax *node, Unit wanted) {
    if (node->is_percentage && b->quantity != QUANTITY_FACTOR)
        return FAIL_AT(
            b->scanner, node->place, "%s",
            b->quantity == QUANTITY_LENGTH
                ? "a percentage of the element's box has no size without a layout; use px"
                : "only the scale functions take a percentage");
    return unit_or(node, wanted) == wanted ||
           FAIL_AT(b->scanner, node->place, "expected %s, not %s", unit_noun(wanted),
                   unit_noun(node->unit));
}

static bool check_value(const Builder *b, const Syntax *node, const Expr *value,
                        const Expr *second) {
    if (second && expr_is_zero(second) && (node->op == EXPR_DIV || node->op >= EXPR_MOD))
        return FAIL_AT(b->scanner, node->place, "this divides by zero");
    return !expr_is_constant(value) || fabs(value->value) <= FLT_MAX ||
           FAIL_AT(b->scanner, node->place, "this is %s",
                   isnan(value->value) ? "not a real number" : "too large for CSS");
}

static const Expr *build(Builder *b, const Syntax *node, Unit wanted) {
    if (!check_unit(b, node, wanted))
        return NULL;
    const Expr *operands[3] = {0};
    for (size_t i = 0; i < 3 && node->operands[i]; i++) {
        Unit unit = operand_unit(node, i, wanted);
        operands[i] = build(b, node->operands[i], unit);
        if (!operands[i])
            return NULL;
        if (node->op >= EXPR_SIN && node->op <= EXPR_TAN && unit == UNIT_NONE)
            operands[i] = expr_mul(b->f, expr_degrees(b->f, 180 / PI), operands[i]);
    }
    b->has_length_input |= node->op == EXPR_INPUT && wanted == UNIT_PX;
    Unit unit = wanted == UNIT_PX && b->drops_px ? UNIT_NONE : wanted;
    const Expr *value = node->op == EXPR_CONSTANT ? expr_constant(b->f, node->value, unit)
                        : node->op == EXPR_INPUT  ? build_variable(b, node, unit, operands[0])
                                                  : expr_apply(b->f, node->op, unit, operands);
    return check_value(b, node, value, operands[1]) ? value : NULL;
}

/* A bare number stands for px or degrees. In var(--a, 0) it is only the fallback that is bare. */
static const Expr *build_argument(Builder *b, const Syntax *node, Unit wanted) {
    if (wanted == UNIT_NONE || unit_or(node, wanted) != UNIT_NONE)
        return build(b, node, wanted);
    bool is_variable = node->op == EXPR_INPUT;
    const Expr *value =
        is_variable ? build_argument(b, node->operands[0], wanted) : build(b, node, UNIT_NONE);
    if (value && is_variable) {
        b->has_length_input |= wanted == UNIT_PX;
        return build_variable(b, node, wanted, value);
    }
    if (!value || (wanted == UNIT_PX && b->drops_px))
        return value;
    return expr_mul(b->f, expr_constant(b->f, 1, wanted), value);
}

/* Not every browser can divide by 1px. A long base keeps the angle small, and so precise. */
static const Expr *count_pixels(Formula *f, const Expr *length) {
    return expr_scale(f, 10000,
                      expr_tan(f, expr_atan2(f, length, expr_constant(f, 10000, UNIT_PX))));
}

const Expr *quantity_read(Formula *f, Scanner *scanner, Quantity quantity, Variable **variables) {
    Syntax *node = syntax_read(f->arena, scanner);
    if (!node)
        return NULL;
    find_units(node);
    bool is_length = quantity == QUANTITY_LENGTH ||
                     (quantity == QUANTITY_COORDINATE && unit_or(node, UNIT_NONE) == UNIT_PX);
    Unit wanted = is_length ? UNIT_PX : quantity == QUANTITY_ANGLE ? UNIT_DEG : UNIT_NONE;
    Builder b = {f, scanner, quantity, variables, .drops_px = true};
    const Expr *value = build_argument(&b, node, wanted);
    if (!value || !b.has_length_input)
        return value;
    b.drops_px = false;
    value = build_argument(&b, node, wanted);
    return value && is_length ? count_pixels(f, value) : value;
}
