#include "unit.h"

#include "calc/calculator.h"
#include "formula/calc.h"
#include "formula/mathml.h"

#include <stdlib.h>

static int set_up(void **state) {
    *state = calloc(1, sizeof(Arena));
    return !*state;
}

static int tear_down(void **state) {
    arena_free(*state);
    free(*state);
    return 0;
}

/* The x, y and z of a calculation that must succeed. */
static void solve(Arena *arena, CalcInput input, const Expr *results[3]) {
    Calculation c;
    Error error;
    if (!calculate(arena, &input, &c, &error))
        fail_msg("%s", error.message);
    for (const Definition *line = c.lines.first; line; line = line->next) {
        results[0] = results[1];
        results[1] = results[2];
        results[2] = line->value;
    }
}

static const Expr *x_of(Arena *arena, const char *transform, const char *x) {
    const Expr *results[3] = {0};
    solve(arena, (CalcInput){transform, arena_format(arena, "%s,0,0", x), ""}, results);
    return results[0];
}

static void units_and_functions_have_their_css_values(void **state) {
    static const struct {
        const char *text;
        double value;
    } cases[] = {{"1in", 96},
                 {"2.54CM", 96},
                 {"25.4mm", 96},
                 {"101.6Q", 96},
                 {"72pt", 96},
                 {"6pc", 96},
                 {"1e2px", 100},
                 {"calc(1 + 2 * 3 - 8 / 4 / 2)", 6},
                 {"calc((1 + 2) * -3)", -9},
                 {"calc(1turn / 100grad)", 4},
                 {"sin(pi / 6)", 0.5},
                 {"cos(60°)", 0.5},
                 {"tan(45deg)", 1},
                 {"calc(asin(1) / 1deg)", 90},
                 {"calc(acos(-1) / 1deg)", 180},
                 {"calc(atan(1) / 1deg)", 45},
                 {"calc(atan2(1px, -1px) / 1deg)", 135},
                 {"pow(2, 10)", 1024},
                 {"sqrt(9)", 3},
                 {"hypot(-2)", 2},
                 {"hypot(1, 2, 2, 4)", 5},
                 {"log(8, 2)", 3},
                 {"log(exp(2))", 2},
                 {"log(e)", 1},
                 {"abs(-2px)", 2},
                 {"sign(-3deg)", -1},
                 {"min(3, 1, 2)", 1},
                 {"max(1in, 2px)", 96},
                 {"clamp(5, 9, 1)", 5},
                 {"mod(-18, 5)", 2},
                 {"rem(-18, 5)", -3},
                 {"round(-2.5)", -2},
                 {"round(nearest, 7, 5)", 5},
                 {"round(up, 6, -5)", 10},
                 {"round(down, -6, 5)", -10},
                 {"round(to-zero, -6, 5)", -5}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const Expr *x = x_of(*state, "none", cases[i].text);
        assert_true(expr_is_constant(x));
        assert_near(x->value, cases[i].value, 1e-9);
    }
}

static void the_output_is_simplified(void **state) {
    static const char *const cases[][3] = {
        {"rotateY(var(--a))", "1", "cos(var(--a))"},
        {"rotate(30) rotate(-30deg) scale(100%) translate(0)", "var(--v)", "var(--v)"},
        {"scale(2) scale(var(--s)) scale(3)", "var(--v)", "calc(6 * var(--s) * var(--v))"},
        {"rotate3d(0, 0, -5, var(--a, 0))", "2", "calc(2 * cos(var(--a, 0deg)))"},
        {"rotate3d(0, 0, 0, var(--a))", "2", "2"},
        {"rotate(calc(pi * 1rad))", "var(--v)", "calc(-1 * var(--v))"},
        {"translateX(calc(var(--n) * 1pc))", "0", "calc(16 * var(--n))"},
        {"scale(0.0001) scale(0.00123456)", "1", "0.000000123456"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Buffer text = {0};
        calc_print(&text, x_of(*state, cases[i][0], cases[i][1]));
        assert_string_equal(arena_take(*state, &text), cases[i][2]);
    }
}

static void mathml_has_only_the_brackets_that_it_needs(void **state) {
    static const char *const cases[][2] = {
        {"calc(var(--a) - (var(--b) + 1))", "a−(b+1)"},
        {"calc((var(--a) + 1) / (var(--b) - 1))", "a+1b−1"},
        {"pow(var(--a) + 1, -2)", "(a+1)−2"},
        {"calc(-2 * var(--a) * (var(--b) + 1))", "−2a(b+1)"},
        {"calc(var(--one) * var(--two))", "one×two"},
        {"abs(var(--a) - 1)", "|a−1|"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Buffer markup = {0}, shown = {0};
        mathml_print(&markup, x_of(*state, "none", cases[i][0]), NULL);
        for (const char *at = arena_take(*state, &markup); *at; at++) {
            if (*at == '<' || *at == '&')
                at = strchr(at, *at == '<' ? '>' : ';');
            else
                buffer_add_char(&shown, *at);
        }
        assert_string_equal(arena_take(*state, &shown), cases[i][1]);
    }
}

static void mathml_escapes_names(void **state) {
    Formula f = {*state};
    Buffer markup = {0};
    mathml_print(&markup, expr_sqrt(&f, expr_input(&f, "--a<b&", UNIT_NONE, 0)), NULL);
    assert_string_equal(arena_take(*state, &markup), "<msqrt><mi>a&#60;b&#38;</mi></msqrt>");
}

/* Writes one list twice: with numbers, and with some of them as the fallbacks of var()s. */
static void make_lists(Arena *arena, unsigned short seed[3], const char *lists[2]) {
    static const char *const shapes[] = {"rotateX(A)",
                                         "rotateY(A)",
                                         "rotate(A)",
                                         "rotate3d(S,N,N,A)",
                                         "scale(S)",
                                         "scale3d(S,S,S)",
                                         "translate3d(L,L,L)",
                                         "skew(K,K)",
                                         "matrix(S,N,N,S,N,N)",
                                         "perspective(P)",
                                         "matrix3d(S,N,N,0,N,S,N,0,N,N,S,0,N,N,N,S)"};
    static const struct {
        char letter;
        double low, high;
        const char *unit;
    } ranges[] = {{'A', -400, 400, "deg"}, {'K', -30, 30, "deg"}, {'S', 1, 2, ""},
                  {'N', -0.3, 0.3, ""},    {'L', -9, 9, "px"},    {'P', 900, 2000, "px"}};
    Buffer plain = {0}, named = {0};
    for (long count = 1 + nrand48(seed) % 4; count > 0; count--)
        for (const char *at = shapes[(size_t)nrand48(seed) % COUNT_OF(shapes)]; *at; at++) {
            const char *text = arena_copy(arena, at, 1);
            bool is_named = false;
            for (size_t i = 0; i < COUNT_OF(ranges); i++)
                if (*at == ranges[i].letter) {
                    double value = ranges[i].low + erand48(seed) * (ranges[i].high - ranges[i].low);
                    text = arena_format(arena, "%.3f%s", value, ranges[i].unit);
                    is_named = nrand48(seed) % 2;
                }
            buffer_add(&plain, text);
            buffer_format(&named, is_named ? "var(--v, %s)" : "%s", text);
        }
    lists[0] = arena_take(arena, &plain);
    lists[1] = arena_take(arena, &named);
}

static void variables_agree_with_numbers_and_the_inverse_undoes_both(void **state) {
    unsigned short seed[3] = {1, 2, 3};
    for (int round = 0; round < 300; round++) {
        const char *lists[2];
        const Expr *moved[3] = {0}, *named[3] = {0}, *back[3] = {0};
        make_lists(*state, seed, lists);
        solve(*state, (CalcInput){lists[0], "1,2,3", ""}, moved);
        solve(*state, (CalcInput){lists[1], "1,var(--p, 2),3", ""}, named);
        const char *image =
            arena_format(*state, "%.17g,%.17g,%.17g", expr_evaluate(moved[0], NULL),
                         expr_evaluate(moved[1], NULL), expr_evaluate(moved[2], NULL));
        solve(*state, (CalcInput){lists[round % 2], image, "", .is_inverse = true}, back);
        for (int i = 0; i < 3; i++) {
            assert_near(expr_evaluate(named[i], NULL), expr_evaluate(moved[i], NULL), 1e-8);
            assert_near(expr_evaluate(back[i], NULL), i + 1, 1e-8);
        }
        arena_free(*state);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(units_and_functions_have_their_css_values),
        cmocka_unit_test(the_output_is_simplified),
        cmocka_unit_test(mathml_has_only_the_brackets_that_it_needs),
        cmocka_unit_test(mathml_escapes_names),
        cmocka_unit_test(variables_agree_with_numbers_and_the_inverse_undoes_both),
    };
    return cmocka_run_group_tests(tests, set_up, tear_down);
}
