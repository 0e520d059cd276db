#include "unit.h"

#include "formula/evaluate.h"

enum { SAMPLES = 9 };

/* With more names than the sampler keeps, and nested deeper than it has room for. */
static void sampling_gives_what_evaluating_does(void **state) {
    (void)state;
    Arena arena = {0};
    Formula f = {.arena = &arena};
    Sampler sampler = {SAMPLES};
    const Expr *progress = expr_input(&f, "--p", UNIT_NONE, 0);
    const Expr *shared =
        expr_define(&f, "--s", NULL, expr_sin(&f, expr_mul(&f, progress, expr_degrees(&f, 200))));
    const Expr *term = expr_declare(&f, "--c", NULL, expr_number(&f, 0.3));
    for (int i = 0; i < 3 * SAMPLED_NAMES; i++) {
        double values[SAMPLES];
        expr_sample(&sampler, term, values);
        for (size_t k = 0; k < SAMPLES; k++)
            assert_near(values[k], expr_evaluate(term, &(double){(double)k / (SAMPLES - 1)}), 0);
        term = i % 3 == 0   ? expr_add(&f, shared, term)
               : i % 3 == 1 ? expr_mul(&f, term, progress)
                            : expr_clamp(&f, expr_number(&f, -9), expr_sub(&f, progress, term),
                                         expr_number(&f, 9));
        term = i % 4 == 0 ? term : expr_define(&f, "--t", NULL, term);
    }
    arena_free(&sampler.arena);
    arena_free(&arena);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(sampling_gives_what_evaluating_does)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
