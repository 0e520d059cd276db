#include "lesson/equation.h"

#include "formula/mathml.h"

#include <string.h>

#define LETTER(ink, letter) "<mi mathvariant=\"normal\" data-ink=\"" ink "\">" letter "</mi>"
#define PART(name, ink, letter, axis)                                                              \
    { name "-" axis, "<msub>" LETTER(ink, letter) "<mi>" axis "</mi></msub>" }
#define VECTOR(name, ink, letter)                                                                  \
    {name, LETTER(ink, letter)}, PART(name, ink, letter, "x"), PART(name, ink, letter, "y"),       \
        PART(name, ink, letter, "z")
#define DOT(left, right)                                                                           \
    "<mrow>" left "<mo lspace=\"0.1em\" rspace=\"0.1em\">·</mo>" right "</mrow>"
#define BAR "<mo stretchy=\"false\" lspace=\"0\" rspace=\"0\">|</mo>"

static const Symbol SYMBOLS[] = {VECTOR("--lc-n", "n", "N"),
                                 VECTOR("--lc-light", "l", "L"),
                                 VECTOR("--lc-reflection", "r", "R"),
                                 VECTOR("--lc-m", "", "M"),
                                 VECTOR("--lc-a", "a", "A"),
                                 VECTOR("--lc-b", "b", "B"),
                                 VECTOR("--lc-c", "c", "C"),
                                 VECTOR("--lc-p", "p", "P"),
                                 {"--lc-n-dot-l", DOT(LETTER("n", "N"), LETTER("l", "L"))},
                                 {"--lc-r-dot-v", DOT(LETTER("r", "R"), LETTER("v", "V"))},
                                 {"--lc-p-dot-l", DOT(LETTER("p", "P"), LETTER("l", "L"))},
                                 {"--lc-p-length", "<mrow>" BAR LETTER("p", "P") BAR "</mrow>"},
                                 {"--lc-phong", "<mi>brightness</mi>"},

                                 {"--lc-light-azimuth", "<mi>azimuth</mi>"},
                                 {"--lc-light-elevation", "<mi>elevation</mi>"},
                                 {0}};

/* Any other property reads as the words on its slider: its name, less the prefix. */
static void print_term(Buffer *out, const Expr *term) {
    static const char prefixed[] = "<mi>lc-";
    Buffer text = {0};
    mathml_print(&text, term, SYMBOLS);
    const char *at = buffer_text(&text);
    for (const char *name; (name = strstr(at, prefixed)); at = name + strlen(prefixed))
        buffer_format(out, "%.*s<mi>", (int)(name - at), at);
    buffer_add(out, at);
    out->failed |= text.failed;
    buffer_free(&text);
}

static void print_column(Buffer *out, Vector a) {
    const Expr *parts[] = {a.x, a.y, a.z};
    buffer_add(out, "<mtable>");
    for (size_t i = 0; i < COUNT_OF(parts); i++) {
        buffer_add(out, "<mtr><mtd>");
        print_term(out, unnamed(parts[i]));
        buffer_add(out, "</mtd></mtr>");
    }
    buffer_add(out, "</mtable>");
}

/* A <math> cannot wrap, so each term of a sum gets one of its own. CSS has no "if", and multiplies
 * by expr_is_positive; a reader is better off with the word. */
static void print_number(Buffer *out, const Expr *value) {
    if (value->op == EXPR_ADD) {
        print_number(out, value->operands[0]);
        buffer_add(out, "</math> <math><mo form=\"infix\" lspace=\"0\">+</mo>");
        value = value->operands[1];
    }
    bool is_gated = value->op == EXPR_MUL && value->operands[1]->op == EXPR_CLAMP &&
                    value->operands[1]->operands[1]->op == EXPR_MUL;
    print_term(out, is_gated ? value->operands[0] : value);
    if (!is_gated)
        return;
    buffer_add(out, "</math> <math><mspace width=\"0.6em\"></mspace><mtext>if</mtext><mspace "
                    "width=\"0.4em\"></mspace>");
    print_term(out, value->operands[1]->operands[1]->operands[1]);
    buffer_add(out, "<mo>&gt;</mo><mn>0</mn>");
}

void equation_add(Element *parent, const Fact *fact) {
    Arena *arena = parent->arena;
    Expr name = {.op = EXPR_INPUT, .name = arena_format(arena, "--lc-%s", fact->name)};
    Buffer text = {0};
    buffer_add(&text, "<math>");
    print_term(&text, &name);
    buffer_add(&text, "<mo>=</mo>");
    if (fact->value.y)
        print_column(&text, fact->value);
    else
        print_number(&text, unnamed(fact->value.x));
    buffer_add(&text, "</math>");
    Element *equation = element_add(parent, "div", "lc-equation");
    equation->is_compact = true;
    element_add_markup(equation, arena_take(arena, &text));
}
