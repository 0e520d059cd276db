#include "calc/syntax.h"

#include "base/text.h"
#include "formula/calc.h"

#include <ctype.h>
#include <math.h>
#include <string.h>
#include <strings.h>

typedef struct {
    Arena *arena;
    Scanner *scanner;
    int depth;
} Parser;

static const struct {
    const char *name;
    Unit unit;
    double factor;
} UNITS[] = {{"", UNIT_NONE, 1},          {"%", UNIT_NONE, 0.01},     {"px", UNIT_PX, 1},
             {"in", UNIT_PX, 96},         {"cm", UNIT_PX, 96 / 2.54}, {"mm", UNIT_PX, 96 / 25.4},
             {"q", UNIT_PX, 96 / 101.6},  {"pt", UNIT_PX, 96.0 / 72}, {"pc", UNIT_PX, 16},
             {"deg", UNIT_DEG, 1},        {"°", UNIT_DEG, 1},         {"turn", UNIT_DEG, 360},
             {"rad", UNIT_DEG, 180 / PI}, {"grad", UNIT_DEG, 0.9}};

static const char RELATIVE_UNITS[] =
    " em rem ex rex cap rcap ch rch ic ric lh rlh vw vh vi vb vmin vmax svw svh svi svb svmin svmax"
    " lvw lvh lvi lvb lvmin lvmax dvw dvh dvi dvb dvmin dvmax cqw cqh cqi cqb cqmin cqmax ";

static Syntax *read_value(Parser *p);

static Syntax *add_node(Parser *p, Syntax node) {
    Syntax *stored = arena_alloc(p->arena, 1, sizeof *stored);
    if (stored)
        *stored = node;
    return stored || FAIL_MEMORY(p->scanner->error) ? stored : NULL;
}

/* A missing operand has set the error already. */
static Syntax *add_pair(Parser *p, ExprOp op, const char *place, Syntax *a, Syntax *b) {
    return a && b ? add_node(p, (Syntax){op, {a, b}, place}) : NULL;
}

static Syntax *read_number(Parser *p) {
    Scanner *s = p->scanner;
    Syntax node = {EXPR_CONSTANT, .place = s->at};
    if (!number_scan(&s->at, &node.value)) {
        scanner_miss(s, s->at[0] == '-' && isalpha((unsigned char)s->at[1])
                            ? "a number (CSS negates with calc(-1 * ...))"
                            : "a finite number, var() or calc()");
        return NULL;
    }
    node.is_percentage = *s->at == '%';
    size_t length = strncmp(s->at, "°", strlen("°")) == 0 ? strlen("°") : node.is_percentage;
    while (isalpha((unsigned char)s->at[length]))
        length++;
    const char *unit = arena_copy(p->arena, s->at, length);
    for (size_t i = 0; i < COUNT_OF(UNITS); i++)
        if (strcasecmp(UNITS[i].name, unit) == 0) {
            node.value *= UNITS[i].factor;
            node.unit = UNITS[i].unit;
            scanner_skip(s, length);
            return add_node(p, node);
        }
    if (text_find(RELATIVE_UNITS, arena_format(p->arena, " %s ", unit)))
        scanner_point(s, s->at, "%s has no size without a layout; use px, or a var()", unit);
    else
        scanner_point(s, s->at, "%.32s is not a unit of length or angle", unit);
    return NULL;
}

static Syntax *read_product(Parser *p) {
    Syntax *left = read_value(p);
    for (const char *sign; left && (sign = p->scanner->at, *sign == '*' || *sign == '/');) {
        scanner_skip(p->scanner, 1);
        left = add_pair(p, *sign == '*' ? EXPR_MUL : EXPR_DIV, sign, left, read_value(p));
    }
    return left;
}

static Syntax *read_sum(Parser *p) {
    Syntax *left = read_product(p);
    for (const char *sign; left && (sign = p->scanner->at, *sign == '+' || *sign == '-');) {
        scanner_skip(p->scanner, 1);
        left = add_pair(p, *sign == '+' ? EXPR_ADD : EXPR_SUB, sign, left, read_product(p));
    }
    return left;
}

static Syntax *read_variable(Parser *p, const char *place) {
    Scanner *s = p->scanner;
    size_t length = scanner_name_length(s);
    if (length < 3 || strncmp(s->at, "--", 2) != 0) {
        scanner_miss(s, "a name such as --angle");
        return NULL;
    }
    Syntax node = {EXPR_INPUT, .place = place, .name = arena_copy(p->arena, s->at, length)};
    scanner_skip(s, length);
    if (scanner_take(s, ',')) {
        node.operands[0] = read_value(p);
        if (!node.operands[0])
            return NULL;
    }
    return add_node(p, node);
}

static Syntax *read_next_argument(Parser *p) {
    return scanner_take(p->scanner, ',') || FAIL_EXPECTING(p->scanner, "a comma and another value")
               ? read_sum(p)
               : NULL;
}

/* min(), max() and hypot() take any number of values, which we pair up. */
static Syntax *read_list(Parser *p, ExprOp op, const char *place) {
    Syntax *all = read_sum(p);
    if (all && op == EXPR_HYPOT && *p->scanner->at != ',')
        return add_node(p, (Syntax){op, {all}, place});
    while (all && scanner_take(p->scanner, ','))
        all = add_pair(p, op, place, all, read_sum(p));
    return all;
}

static Syntax *read_round(Parser *p, const char *place) {
    ExprOp op = EXPR_ROUND_TO_ZERO;
    while (op > EXPR_ROUND && !scanner_take_word(p->scanner, calc_rounding_name(op)))
        op--;
    bool has_word = op != EXPR_ROUND || scanner_take_word(p->scanner, "nearest");
    Syntax *value = has_word ? read_next_argument(p) : read_sum(p);
    if (!value)
        return NULL;
    Syntax one = {EXPR_CONSTANT, .place = place, .value = 1};
    return add_pair(p, op, place, value,
                    scanner_take(p->scanner, ',') ? read_sum(p) : add_node(p, one));
}

static Syntax *read_fixed(Parser *p, ExprOp op, const char *place) {
    bool takes_two = op == EXPR_POW || op == EXPR_ATAN2 || op == EXPR_MOD || op == EXPR_REM;
    Syntax node = {op, .place = place};
    for (int i = 0; i < (op == EXPR_CLAMP ? 3 : 1 + takes_two); i++) {
        node.operands[i] = i == 0 ? read_sum(p) : read_next_argument(p);
        if (!node.operands[i])
            return NULL;
    }
    return add_node(p, node);
}

static Syntax *read_arguments(Parser *p, ExprOp op, const char *place) {
    if (op == EXPR_MIN || op == EXPR_MAX || op == EXPR_HYPOT)
        return read_list(p, op, place);
    if (op == EXPR_ROUND)
        return read_round(p, place);
    Syntax *call = read_fixed(p, op, place);
    if (call && op == EXPR_LOG && scanner_take(p->scanner, ','))
        return add_pair(p, EXPR_DIV, place, call, read_fixed(p, op, place));
    return call;
}

/* Reads all of a function or bracket but its closing ")". */
static Syntax *read_opened(Parser *p) {
    Scanner *s = p->scanner;
    const char *place = s->at;
    if (scanner_take(s, '(') || scanner_take_call(s, "calc"))
        return read_sum(p);
    if (scanner_take_call(s, "var"))
        return read_variable(p, place);
    for (ExprOp op = EXPR_SIN; op <= EXPR_ROUND; op++)
        if (scanner_take_call(s, calc_function_name(op)))
            return read_arguments(p, op, place);
    scanner_miss(s, "a number, var(), calc() or a maths function");
    return NULL;
}

static Syntax *read_value(Parser *p) {
    Scanner *s = p->scanner;
    const char *place = s->at;
    if (scanner_take_word(s, "pi"))
        return add_node(p, (Syntax){EXPR_CONSTANT, .place = place, .value = PI});
    if (scanner_take_word(s, "e"))
        return add_node(p, (Syntax){EXPR_CONSTANT, .place = place, .value = exp(1)});
    if (*place != '(' && !isalpha((unsigned char)*place))
        return read_number(p);
    if (p->depth == MAX_NESTING) {
        scanner_point(s, place, "brackets nest deeper than the limit of %d", MAX_NESTING);
        return NULL;
    }
    p->depth++;
    Syntax *inside = read_opened(p);
    p->depth--;
    return inside && (scanner_take(s, ')') || FAIL_EXPECTING(s, "\")\"")) ? inside : NULL;
}

Syntax *syntax_read(Arena *arena, Scanner *scanner) {
    return read_value(&(Parser){arena, scanner});
}
