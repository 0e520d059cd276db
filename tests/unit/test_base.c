#include "unit.h"

#include "base/file.h"
#include "base/number.h"
#include "base/parallel.h"

static void numbers_print_as_css_writes_them(void **state) {
    (void)state;
    assert_string_equal(NUM(100), "100");
    assert_string_equal(NUM(-0.25), "-0.25");
    assert_string_equal(NUM(-1e-9), "0");
    assert_string_equal(NUM(1e20), "100000000000000000000");
}

static void angles_take_every_css_unit_and_only_finite_values(void **state) {
    (void)state;
    const char *right[] = {"90", "90DEG", ".25turn", "100grad", "1.5707963rad"};
    const char *wrong[] = {"", "nan", "inf", "1e999", "1e308turn", "0x10"};
    double degrees = 0;
    for (size_t i = 0; i < COUNT_OF(right); i++) {
        assert_true(angle_scan(&right[i], &degrees));
        assert_string_equal(right[i], "");
        assert_near(degrees, 90, 1e-5);
    }
    for (size_t i = 0; i < COUNT_OF(wrong); i++)
        assert_false(angle_scan(&wrong[i], &degrees));
}

static void a_buffer_remembers_a_failed_append(void **state) {
    (void)state;
    Buffer buffer = {0};
    buffer_add_base64(&buffer, "cube", 4);
    assert_null(buffer_extend(&buffer, SIZE_MAX));
    buffer_add(&buffer, "more");
    assert_true(buffer.failed);
    assert_string_equal(buffer_text(&buffer), "Y3ViZQ==");
    buffer_free(&buffer);
}

static void an_arena_refuses_a_size_that_overflows(void **state) {
    (void)state;
    Arena arena = {0};
    assert_string_equal(path_join(&arena, path_folder(&arena, "a/b.c"), "d"), "a/d");
    assert_null(arena_alloc(&arena, SIZE_MAX / 2 + 2, 2));
    assert_string_equal(arena_format(&arena, "text"), "");
    arena_free(&arena);
}

static void an_endless_file_stops_at_the_limit(void **state) {
    (void)state;
    Buffer content = {0};
    Error error;
    assert_false(file_read("/dev/zero", 1000000, &content, &error));
    assert_contains(error.message, "over the limit of 1 MB");
    buffer_free(&content);
}

static void visit(void *visits, size_t index) {
    ((int *)visits)[index]++;
}

static void a_parallel_loop_visits_each_index_once(void **state) {
    (void)state;
    int visits[1000] = {0};
    parallel_for(COUNT_OF(visits), MAX_JOBS, visit, visits);
    for (size_t i = 0; i < COUNT_OF(visits); i++)
        assert_int_equal(visits[i], 1);
}

static bool fail_on_sevens(void *context, size_t index, Error *error) {
    (void)context;
    return index % 10 != 7 || FAIL(error, "task %zu", index);
}

static void parallel_tasks_give_the_first_error(void **state) {
    (void)state;
    Error error;
    assert_true(parallel_try(7, 8, fail_on_sevens, NULL, &error));
    assert_false(parallel_try(1000, 8, fail_on_sevens, NULL, &error));
    assert_string_equal(error.message, "task 7");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(numbers_print_as_css_writes_them),
        cmocka_unit_test(angles_take_every_css_unit_and_only_finite_values),
        cmocka_unit_test(a_buffer_remembers_a_failed_append),
        cmocka_unit_test(an_arena_refuses_a_size_that_overflows),
        cmocka_unit_test(an_endless_file_stops_at_the_limit),
        cmocka_unit_test(a_parallel_loop_visits_each_index_once),
        cmocka_unit_test(parallel_tasks_give_the_first_error),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
