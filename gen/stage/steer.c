#include "stage/steer.h"

#include "base/number.h"
#include "base/text.h"

#define USUAL_STEPS 36

typedef enum { HOLDS_STILL, GOES_STRAIGHT, CURVES } Course;

static Course course_of(const Expr *a, const char *input) {
    if (!expr_depends_on(a, input))
        return HOLDS_STILL;
    if (a->op == EXPR_INPUT || a->definition)
        return a->definition ? course_of(a->definition->value, input) : GOES_STRAIGHT;
    Course first = course_of(a->operands[0], input);
    Course second = a->operands[1] ? course_of(a->operands[1], input) : HOLDS_STILL;
    bool is_linear = a->op == EXPR_ADD || a->op == EXPR_SUB || a->op == EXPR_NEG ||
                     (a->op == EXPR_MUL && (first == HOLDS_STILL || second == HOLDS_STILL)) ||
                     (a->op == EXPR_DIV && second == HOLDS_STILL);
    return !is_linear ? CURVES : first > second ? first : second;
}

/* Custom properties are left alone: the compositor cannot animate them. */
static Course declaration_course(const Css *node, const char *input) {
    Course course = HOLDS_STILL;
    const char *at = node->value;
    for (const Expr *term; !starts_with_any_case(node->name, "--") &&
                           (term = css_next_term(node->sheet, &at, NULL));) {
        Course own = course_of(term, input);
        course = own > course ? own : course;
    }
    return course;
}

static void add_value(Css *frame, const Css *node, const char *input, double progress) {
    Formula *f = &frame->formula;
    Buffer text = {0};
    const char *at = node->value;
    for (const Expr *term; (term = css_next_term(node->sheet, &at, &text));)
        buffer_add(&text,
                   css_term(frame, expr_substitute(f, term, input, expr_number(f, progress))));
    css_set(frame, node->name, "%s", arena_take(f->arena, &text));
}

static void add_frames(Css *keyframes, const Css *rule, const char *input) {
    int steps = rule->steps > 0 ? rule->steps : USUAL_STEPS;
    for (int step = 0; step <= steps; step++) {
        Css *frame = css_rule(keyframes, "%s%%", number_text(100.0 * step / steps, 3).text);
        Course least = step == 0 || step == steps ? GOES_STRAIGHT : CURVES;
        for (const Css *node = rule->first; node; node = node->next)
            if (declaration_course(node, input) >= least)
                add_value(frame, node, input, (double)step / steps);
    }
}

void css_steer(Sheet *sheet, const char *input) {
    int serial = 0;
    for (Css *rule = sheet->root.first; rule; rule = rule->next) {
        const Css *node = rule->first;
        while (node && declaration_course(node, input) == HOLDS_STILL)
            node = node->next;
        if (!node)
            continue;
        css_set(rule, "animation-name", "lc-turning-%d%s", ++serial,
                rule->plays_also ? ", var(--lc-also, none)" : "");
        add_frames(css_rule(&sheet->root, "@keyframes lc-turning-%d", serial), rule, input);
    }
}
