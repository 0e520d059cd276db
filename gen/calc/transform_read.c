#include "calc/transform_read.h"

#include "calc/sharing.h"

#include <math.h>

enum { MOST_ARGUMENTS = 16 };

typedef enum { ROTATE, SCALE, TRANSLATE, SKEW, MATRIX, PERSPECTIVE } Family;

typedef struct {
    const char *name;
    Family family;
    size_t least, most;
    /* Where each argument goes in matrix3d()'s list. For a rotation, its axis. */
    unsigned char entries[MOST_ARGUMENTS];
} Function;

static const Function FUNCTIONS[] = {
    {"rotate", ROTATE, 1, 1, {2}},
    {"rotateX", ROTATE, 1, 1, {0}},
    {"rotateY", ROTATE, 1, 1, {1}},
    {"rotateZ", ROTATE, 1, 1, {2}},
    {"rotate3d", ROTATE, 4, 4},
    {"scale", SCALE, 1, 2, {0, 5}},
    {"scaleX", SCALE, 1, 1, {0}},
    {"scaleY", SCALE, 1, 1, {5}},
    {"scaleZ", SCALE, 1, 1, {10}},
    {"scale3d", SCALE, 3, 3, {0, 5, 10}},
    {"translate", TRANSLATE, 1, 2, {12, 13}},
    {"translateX", TRANSLATE, 1, 1, {12}},
    {"translateY", TRANSLATE, 1, 1, {13}},
    {"translateZ", TRANSLATE, 1, 1, {14}},
    {"translate3d", TRANSLATE, 3, 3, {12, 13, 14}},
    {"skew", SKEW, 1, 2, {4, 1}},
    {"skewX", SKEW, 1, 1, {4}},
    {"skewY", SKEW, 1, 1, {1}},
    {"matrix", MATRIX, 6, 6, {0, 1, 4, 5, 12, 13}},
    {"matrix3d", MATRIX, 16, 16, {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15}},
    {"perspective", PERSPECTIVE, 1, 1, {11}},
};

static Quantity quantity_of(const Function *function, size_t index) {
    static const Quantity quantities[] = {
        [ROTATE] = QUANTITY_ANGLE, [SCALE] = QUANTITY_FACTOR,  [TRANSLATE] = QUANTITY_LENGTH,
        [SKEW] = QUANTITY_ANGLE,   [MATRIX] = QUANTITY_NUMBER, [PERSPECTIVE] = QUANTITY_LENGTH};
    bool is_axis = function->family == ROTATE && index + 1 < function->most;
    return is_axis ? QUANTITY_NUMBER : quantities[function->family];
}

/* An argument as it stands in the matrix, or NULL. */
static const Expr *read_entry(Formula *draft, Scanner *s, Variable **variables,
                              const Function *function, size_t index) {
    const char *place = s->at;
    if (function->family == PERSPECTIVE && scanner_take_word(s, "none"))
        return expr_number(draft, 0);
    const Expr *value = quantity_read(draft, s, quantity_of(function, index), variables);
    if (value && function->family == SKEW) {
        value = expr_tan(draft, value);
        if (isinf(value->value)) {
            scanner_point(s, place, "a skew by a right angle is infinite");
            return NULL;
        }
    } else if (value && function->family == PERSPECTIVE) {
        /* CSS draws a distance under 1px as 1px. */
        value =
            expr_neg(draft, expr_div(draft, expr_number(draft, 1), expr_at_least(draft, 1, value)));
    }
    return value ? share(draft, "t", value) : NULL;
}

static bool fail_count(const Scanner *s, const Function *function) {
    if (function->least < function->most)
        return FAIL_AT(s, s->at, "%s() takes %zu or %zu values", function->name, function->least,
                       function->most);
    return FAIL_AT(s, s->at, "%s() takes %zu value%s", function->name, function->most,
                   function->most > 1 ? "s" : "");
}

static void arrange(Formula *draft, const Function *function, const Expr **values, size_t count,
                    Transform *out) {
    *out = (Transform){function->family == SCALE ? TRANSFORM_SCALE : TRANSFORM_MATRIX,
                       .matrix = matrix_identity(draft), .is_constant = true};
    for (size_t i = 0; i < count; i++)
        out->is_constant &= expr_is_constant(values[i]);
    if (function->family == ROTATE) {
        out->kind = TRANSFORM_ROTATE;
        out->angle = values[count - 1];
        out->axis = count > 1 ? (Vector){values[0], values[1], values[2]}
                              : matrix_column(&out->matrix, function->entries[0]).xyz;
        return;
    }
    if (function->family == SCALE && count < function->most)
        values[count++] = values[0];
    for (size_t i = 0; i < count; i++)
        out->matrix.at[function->entries[i] / 4][function->entries[i] % 4] = values[i];
}

static const Function *read_name(Scanner *s) {
    for (size_t i = 0; i < COUNT_OF(FUNCTIONS); i++)
        if (scanner_take_word(s, FUNCTIONS[i].name))
            return scanner_take(s, '(') || FAIL_EXPECTING(s, "\"(\"") ? &FUNCTIONS[i] : NULL;
    const char *place = s->at;
    if (scanner_take_call(s, "var"))
        scanner_point(s, place, "var() can stand for a value, but not for a whole function");
    else
        scanner_miss(s, "a rotate, scale, translate, skew, matrix or perspective function");
    return NULL;
}

bool transform_read(Formula *draft, Scanner *scanner, Variable **variables, Transform *out) {
    const Function *function = read_name(scanner);
    if (!function)
        return false;
    const Expr *values[MOST_ARGUMENTS] = {0};
    size_t count = 0;
    do {
        if (count == function->most)
            return fail_count(scanner, function);
        values[count] = read_entry(draft, scanner, variables, function, count);
        if (!values[count++])
            return false;
    } while (scanner_take(scanner, ','));
    if (*scanner->at != ')')
        return FAIL_EXPECTING(scanner, count < function->least  ? "a comma"
                                       : count < function->most ? "a comma or \")\""
                                                                : "\")\"");
    if (count < function->least)
        return fail_count(scanner, function);
    scanner_skip(scanner, 1);
    arrange(draft, function, values, count, out);
    return true;
}
