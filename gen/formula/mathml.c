#include "formula/mathml.h"

#include "formula/calc.h"

#include <math.h>
#include <string.h>

/* How tightly a term holds together, loosest first. */
typedef enum { AS_SIGNED, AS_SUM, AS_PHRASE, AS_PRODUCT, AS_FACTOR, AS_BASE } Binding;

typedef struct {
    Buffer *out;
    const Symbol *symbols;
} Printer;

static const char *symbol_markup(Printer p, const Expr *a) {
    for (const Symbol *symbol = p.symbols; a->name && symbol && symbol->name; symbol++)
        if (strcmp(symbol->name, a->name) == 0)
            return symbol->markup;
    return NULL;
}

/* max(a, -a) is how CSS gets |a|. */
static bool is_absolute(const Expr *a) {
    if (a->op != EXPR_MAX)
        return a->op == EXPR_ABS;
    const Expr *left = a->operands[0], *right = a->operands[1];
    return (right->op == EXPR_NEG && right->operands[0] == left) ||
           (left->op == EXPR_NEG && left->operands[0] == right);
}

static Binding binding_of(Printer p, const Expr *a) {
    const char *markup = symbol_markup(p, a);
    if (markup)
        return strncmp(markup, "<mrow", strlen("<mrow")) == 0 ? AS_PHRASE : AS_BASE;
    switch (a->op) {
    case EXPR_CONSTANT:
        return a->value < 0 ? AS_SIGNED : a->unit == UNIT_NONE ? AS_BASE : AS_FACTOR;
    case EXPR_NEG:
        return AS_SIGNED;
    case EXPR_ADD:
    case EXPR_SUB:
        return binding_of(p, a->operands[0]) == AS_SIGNED ? AS_SIGNED : AS_SUM;
    case EXPR_MUL:
        return AS_PRODUCT;
    case EXPR_DIV:
    case EXPR_POW:
    case EXPR_SQRT:
    case EXPR_HYPOT:
        return AS_FACTOR;
    default:
        return AS_BASE;
    }
}

static bool has_fraction(const Expr *a) {
    for (size_t i = 0; i < 3 && a->operands[i] && !a->name; i++)
        if (has_fraction(a->operands[i]))
            return true;
    return a->op == EXPR_DIV;
}

/* Only a fraction needs a taller bracket; without a maths font, stretched ones look ragged. */
static void print_bracket(Printer p, char sign, const Expr *around) {
    buffer_format(p.out, "<mo%s lspace=\"0\" rspace=\"0\">%c</mo>",
                  has_fraction(around) ? "" : " stretchy=\"false\"", sign);
}

static void print_term(Printer p, const Expr *a, Binding needed);

static void print_enclosed(Printer p, const Expr *a, const char pair[2]) {
    buffer_add(p.out, "<mrow>");
    print_bracket(p, pair[0], a);
    print_term(p, a, AS_SIGNED);
    print_bracket(p, pair[1], a);
    buffer_add(p.out, "</mrow>");
}

static void print_constant(Printer p, const Expr *a) {
    bool is_compound = a->value < 0 || a->unit == UNIT_PX;
    buffer_format(p.out, "%s%s<mn>%s%s</mn>%s%s", is_compound ? "<mrow>" : "",
                  a->value < 0 ? "<mo>−</mo>" : "", calc_number(fabs(a->value)).text,
                  a->unit == UNIT_DEG ? "°" : "", a->unit == UNIT_PX ? "<mtext>px</mtext>" : "",
                  is_compound ? "</mrow>" : "");
}

static const char *bare_name(const Expr *a) {
    return a->name + (strncmp(a->name, "--", 2) == 0 ? 2 : 0);
}

static void print_name(Printer p, const Expr *a) {
    const char *markup = symbol_markup(p, a);
    if (markup) {
        buffer_add(p.out, markup);
        return;
    }
    buffer_add(p.out, "<mi>");
    for (const char *at = bare_name(a); *at; at++) {
        if (strchr("&<>{}", *at))
            buffer_format(p.out, "&#%d;", *at);
        else
            buffer_add_char(p.out, *at);
    }
    buffer_add(p.out, "</mi>");
}

/* The factor at the left (0) or right (1) end of a product. */
static const Expr *end_factor(const Expr *a, size_t end) {
    return a->op == EXPR_MUL ? end_factor(a->operands[end], end) : a;
}

static bool is_word(Printer p, const Expr *a) {
    return a->name && !symbol_markup(p, a) && strlen(bare_name(a)) > 1;
}

/* Factors stand side by side, unless they would then read as one word or one (mixed) number. */
static const char *times_sign(Printer p, const Expr *product) {
    const Expr *left = end_factor(product->operands[0], 1);
    const Expr *right = end_factor(product->operands[1], 0);
    bool starts_with_number = expr_is_constant(right->op == EXPR_POW ? right->operands[0] : right);
    if (starts_with_number || is_word(p, left) || (is_word(p, right) && !expr_is_constant(left)) ||
        (expr_is_constant(left) && (right->op == EXPR_DIV || left->unit != UNIT_NONE)))
        return "<mo>×</mo>";
    return "<mo lspace=\"0\" rspace=\"0.17em\">&#x2062;</mo>";
}

static void print_pair(Printer p, const char *tag, const Expr *a, Binding left, const char *sign,
                       Binding right) {
    buffer_format(p.out, "<%s>", tag);
    print_term(p, a->operands[0], left);
    buffer_add(p.out, sign);
    print_term(p, a->operands[1], right);
    buffer_format(p.out, "</%s>", tag);
}

static void print_root_of_squares(Printer p, const Expr *a) {
    buffer_add(p.out, "<msqrt>");
    for (size_t i = 0; i < 3 && a->operands[i]; i++) {
        buffer_add(p.out, i > 0 ? "<mo>+</mo><msup>" : "<msup>");
        print_term(p, a->operands[i], AS_BASE);
        buffer_add(p.out, "<mn>2</mn></msup>");
    }
    buffer_add(p.out, "</msqrt>");
}

static void print_call(Printer p, const Expr *a) {
    buffer_format(p.out, "<mrow><mi>%s</mi><mo lspace=\"0\" rspace=\"0\">&#x2061;</mo><mrow>",
                  calc_function_name(a->op));
    print_bracket(p, '(', a);
    if (calc_rounding_name(a->op))
        buffer_format(p.out, "<mtext>%s</mtext><mo>,</mo>", calc_rounding_name(a->op));
    for (size_t i = 0; i < 3 && a->operands[i]; i++) {
        buffer_add(p.out, i > 0 ? "<mo>,</mo>" : "");
        print_term(p, a->operands[i], AS_SIGNED);
    }
    print_bracket(p, ')', a);
    buffer_add(p.out, "</mrow></mrow>");
}

static void print_wrapped(Printer p, const char *before, const Expr *a, Binding needed,
                          const char *after) {
    buffer_add(p.out, before);
    print_term(p, a, needed);
    buffer_add(p.out, after);
}

static void print_term(Printer p, const Expr *a, Binding needed) {
    if (binding_of(p, a) < needed)
        print_enclosed(p, a, "()");
    else if (a->op == EXPR_CONSTANT)
        print_constant(p, a);
    else if (a->name)
        print_name(p, a);
    else if (a->op == EXPR_ADD)
        print_pair(p, "mrow", a, AS_SIGNED, "<mo>+</mo>", AS_SUM);
    else if (a->op == EXPR_SUB)
        print_pair(p, "mrow", a, AS_SIGNED, "<mo>−</mo>", AS_PHRASE);
    else if (a->op == EXPR_MUL)
        print_pair(p, "mrow", a, AS_PRODUCT, times_sign(p, a), AS_PRODUCT);
    else if (a->op == EXPR_DIV)
        print_pair(p, "mfrac", a, AS_SIGNED, "", AS_SIGNED);
    else if (a->op == EXPR_POW)
        print_pair(p, "msup", a, AS_BASE, "", AS_SIGNED);
    else if (a->op == EXPR_NEG)
        print_wrapped(p, "<mrow><mo>−</mo>", a->operands[0], AS_PHRASE, "</mrow>");
    else if (a->op == EXPR_SQRT)
        print_wrapped(p, "<msqrt>", a->operands[0], AS_SIGNED, "</msqrt>");
    else if (a->op == EXPR_HYPOT)
        print_root_of_squares(p, a);
    else if (is_absolute(a))
        print_enclosed(p, a->operands[a->op == EXPR_MAX && a->operands[0]->op == EXPR_NEG], "||");
    else
        print_call(p, a);
}

void mathml_print(Buffer *out, const Expr *a, const Symbol *symbols) {
    print_term((Printer){out, symbols}, a, AS_SIGNED);
}
