#include "cube/normal_stack.h"

NormalStack normal_stack_define(Formula *f, Vector light) {
    NormalStack stack;
    const Expr *parts[] = {light.x, light.y, light.z};
    const Expr *sum = expr_number(f, 1e-6);
    for (size_t i = 0; i < 3; i++) {
        const Expr *size = expr_abs(f, parts[i]);
        sum = expr_add(f, size, sum);
        stack.inversion[i] = expr_is_positive(f, expr_neg(f, parts[i]));
        stack.opacity[i] = i == 0 ? expr_number(f, 1) : expr_div(f, size, sum);
    }
    const Expr *one = expr_number(f, 1);
    stack.contrast = expr_define(f, "--lc-stretch", "Stretches the stacked normals to N·L.",
                                 expr_add(f, expr_scale(f, 2, sum), one));
    stack.brightness = expr_sub(f, one, expr_div(f, one, stack.contrast));
    return stack;
}
