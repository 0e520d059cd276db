#include "unit.h"

#include "markup/css_print.h"
#include "markup/element.h"
#include "validate/validate.h"

static void text_and_attributes_are_escaped(void **state) {
    (void)state;
    Arena arena = {0};
    Buffer out = {0};
    Element holder;
    element_init(&holder, &arena);
    Element *paragraph = element_add(&holder, "p", NULL);
    element_set(paragraph, "title", "\"{{\n");
    element_add_text(paragraph, "<&>");
    element_print(&out, &holder, true);
    assert_string_equal(out.data, "<p title=\"&#34;&#123;&#123;&#10;\">&lt;&amp;&gt;</p>");
    buffer_free(&out);
    arena_free(&arena);
}

static void minifying_drops_comments_and_empty_rules_but_keeps_strings(void **state) {
    (void)state;
    Arena arena = {0};
    Buffer out = {0};
    Sheet sheet;
    sheet_init(&sheet, &arena);
    css_parse(&sheet.root, "/* note */ .empty { } p { content: \"a; } b\"; }");
    css_print(&out, &sheet.root, true);
    assert_string_equal(out.data, "p{content:\"a; } b\"}");
    buffer_free(&out);
    sheet_free(&sheet);
    arena_free(&arena);
}

static void a_bundle_must_hold_what_its_page_names(void **state) {
    (void)state;
    Bundle bundle = {0};
    Buffer content = {0};
    Error error;
    buffer_add(&content, "<img src=\"/assets/a.png\" alt=\"\"/>");
    bundle_add(&bundle, BUNDLE_PAGE, &content);
    assert_false(validate_bundle(&bundle, "/assets/", &error));
    assert_contains(error.message, "index.html:1: the file a.png is missing");
    bundle_add(&bundle, "a.png", &content);
    assert_true(validate_bundle(&bundle, "/assets/", &error));
    bundle_free(&bundle);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(text_and_attributes_are_escaped),
        cmocka_unit_test(minifying_drops_comments_and_empty_rules_but_keeps_strings),
        cmocka_unit_test(a_bundle_must_hold_what_its_page_names),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
