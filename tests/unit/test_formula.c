#include "unit.h"

#include "formula/phong.h"
#include "formula/rotation.h"
#include "random_formula.h"

static void a_folded_expression_equals_the_unfolded_one(void **state) {
    (void)state;
    for (unsigned run = 0; run < 3000; run++) {
        Arena arena = {0};
        unsigned seed = run;
        Sample sample = random_formula(&(Formula){.arena = &arena}, &seed, 4);
        assert_near(expr_evaluate(sample.tree, SAMPLE_INPUTS), sample.value,
                    1e-9 * (1 + fabs(sample.value)));
        arena_free(&arena);
    }
}

static void a_quarter_turn_folds_to_exact_numbers(void **state) {
    (void)state;
    Arena arena = {0};
    Formula f = {.arena = &arena};
    const Expr *angles[] = {expr_degrees(&f, 0), expr_degrees(&f, 90), expr_degrees(&f, 0)};
    Basis basis = basis_define(&f, (AxisOrder){{AXIS_Z, AXIS_X, AXIS_Y}}, angles);
    Vector turned = basis_apply(&f, basis, vector_constant(&f, (Vec3){0, 0, 1}));
    assert_true(expr_is_constant(turned.x) && expr_is_constant(turned.z));
    assert_true(turned.x->value == 1 && turned.y->value == 0 && turned.z->value == 0);
    arena_free(&arena);
}

static void phong_follows_the_textbook(void **state) {
    (void)state;
    Arena arena = {0};
    Formula f = {.arena = &arena};
    Material material = {expr_number(&f, 0.3), expr_number(&f, 0.5), expr_number(&f, 0.8),
                         expr_number(&f, 2), SPECULAR_PHONG};
    Cosines cosines = {expr_input(&f, "--n-dot-l", UNIT_NONE, 0), expr_number(&f, 0.9),
                       expr_input(&f, "--l-dot-v", UNIT_NONE, 1)};
    const Expr *brightness = phong_define(&f, &material, cosines).brightness;
    assert_near(expr_evaluate(brightness, (double[]){0.5, 0.4}), 0.3 + 0.25 + 0.8 * 0.25, 1e-9);
    assert_near(expr_evaluate(brightness, (double[]){-0.1, -0.5}), 0.3, 1e-9);
    arena_free(&arena);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_folded_expression_equals_the_unfolded_one),
        cmocka_unit_test(a_quarter_turn_folds_to_exact_numbers),
        cmocka_unit_test(phong_follows_the_textbook),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
