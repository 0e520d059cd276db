#include "formula/phong.h"

Vector light_direction(Formula *f, const Expr *azimuth, const Expr *elevation) {
    const Expr *level = expr_cos(f, elevation);
    return (Vector){expr_mul(f, expr_sin(f, azimuth), level), expr_neg(f, expr_sin(f, elevation)),
                    expr_mul(f, expr_cos(f, azimuth), level)};
}

static const Expr *define_alignment(Formula *f, SpecularModel model, Cosines c) {
    if (model == SPECULAR_PHONG)
        return expr_define(
            f, "--lc-r-dot-v", "R = 2 (N·L) N − L is the light's reflection, and V the viewer.",
            expr_sub(f, expr_mul(f, expr_scale(f, 2, c.n_dot_l), c.n_dot_v), c.l_dot_v));
    const Expr *squared_length = expr_add(f, expr_number(f, 2), expr_scale(f, 2, c.l_dot_v));
    return expr_define(f, "--lc-n-dot-h", "H = (L + V) / |L + V| is halfway from light to viewer.",
                       expr_div(f, expr_add(f, c.n_dot_l, c.n_dot_v),
                                expr_sqrt(f, expr_at_least(f, 1e-6, squared_length))));
}

Phong phong_define(Formula *f, const Material *material, Cosines cosines) {
    Phong terms;
    terms.n_dot_l = cosines.n_dot_l = expr_define(
        f, "--lc-n-dot-l", "How squarely the normal N faces the light L.", cosines.n_dot_l);
    terms.alignment = define_alignment(f, material->model, cosines);
    const Expr *diffuse = expr_mul(f, material->diffuse, expr_at_least(f, 0, terms.n_dot_l));
    terms.matte = expr_define(f, "--lc-matte", "Ambient plus diffuse light.",
                              expr_add(f, material->ambient, diffuse));
    const Expr *lobe = expr_pow(f, expr_at_least(f, 0, terms.alignment), material->shininess);
    terms.shine = expr_define(
        f, "--lc-shine",
        "The specular highlight. The clamp() is a steep step, from 0 in the shade to 1 in the "
        "light.",
        expr_mul(f, expr_mul(f, material->specular, lobe), expr_is_positive(f, terms.n_dot_l)));
    terms.brightness = expr_add(f, terms.matte, terms.shine);
    terms.darkness = expr_saturate(f, expr_scale(f, -DUSK_STEEPNESS, terms.n_dot_l));
    return terms;
}
