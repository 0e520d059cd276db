#include "unit.h"

#include "base/color.h"
#include "base/error.h"

static void each_notation_prints_as_the_shortest_hexadecimal(void **state) {
    (void)state;
    static const char *const cases[][2] = {
        {"#f00", "#f00"},           {"#FF0000", "#f00"},
        {"010519", "#010519"},      {"#1234", "#1234"},
        {"#11223380", "#11223380"}, {"RebeccaPurple", "#639"},
        {"transparent", "#0000"},   {"rgb(1, 2, 3)", "#010203"},
        {"rgb(300 -4 0)", "#f00"},  {"rgba(100% 0% 20% / 0.2)", "#f033"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Color color;
        assert_true(color_parse(cases[i][0], &color));
        assert_string_equal(color_text(color).text, cases[i][1]);
    }
}

static void other_text_is_refused(void **state) {
    (void)state;
    static const char *const cases[] = {
        "",     "#",        "#12",         "#12345",       "#ggg",           "red;",
        "rgb(", "rgb(1,2)", "rgb(1,2,3)x", "rgb(nan,0,0)", "rgb(1,2,3,4,5)", "red</style>",
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Color color;
        if (color_parse(cases[i], &color))
            fail_msg("\"%s\" was read", cases[i]);
    }
}

static void darkness_follows_luminance(void **state) {
    (void)state;
    assert_true(color_is_dark((Color){0, 0, 255, 255}));
    assert_false(color_is_dark((Color){0, 255, 0, 255}));
    assert_true(color_is_dark((Color){117, 117, 117, 255}));
    assert_false(color_is_dark((Color){118, 118, 118, 255}));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_notation_prints_as_the_shortest_hexadecimal),
        cmocka_unit_test(other_text_is_refused),
        cmocka_unit_test(darkness_follows_luminance),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
