#include "cube/glint.h"

#define FAINTEST 0.002
#define WIDEST_TANGENT 4.0

/* The tangent of the angle from H at which the highlight has died away. */
static double rim_tangent(GlintShape shape) {
    double alignment = pow(FAINTEST / fmax(1, shape.specular), 1 / shape.shininess);
    double angle = shape.model == SPECULAR_PHONG ? acos(alignment) / 2 : acos(alignment);
    return fmin(tan(angle), WIDEST_TANGENT);
}

double glint_profile(GlintShape shape, double radius) {
    Arena arena = {0};
    Formula f = {.arena = &arena};
    /* With the light behind the viewer, N·L and N·V are both the cosine of the angle from H. */
    const Expr *cosine = expr_number(&f, cos(atan(radius * rim_tangent(shape))));
    const Expr *one = expr_number(&f, 1);
    Material material = {one, one, expr_number(&f, fmax(1, shape.specular)),
                         expr_number(&f, shape.shininess), shape.model};
    double shine = phong_define(&f, &material, (Cosines){cosine, cosine, one}).shine->value;
    arena_free(&arena);
    return radius < 1 ? fmin(1, shine) : 0;
}

Glint glint_define(Formula *f, GlintShape shape, const Material *material, Basis basis,
                   Vector light) {
    /* `side` is L seen from the viewer, at length 1. The nudge keeps it defined when L = ±V. */
    Vector flat = {expr_add(f, light.x, expr_number(f, 1e-4)), light.y, expr_number(f, 0)};
    Vector side = vector_define_unit(f, "--lc-side", "The light's bearing on the screen.", flat);
    const Expr *half = expr_number(f, 0.5), *rise = expr_scale(f, 0.5, light.z);
    const char *comment = "H is halfway from V to L.";
    const Expr *cosine = expr_define(f, "--lc-cos-half", comment,
                                     expr_sqrt(f, expr_at_least(f, 1e-4, expr_add(f, half, rise))));
    const Expr *sine = expr_define(f, "--lc-sin-half", comment,
                                   expr_sqrt(f, expr_at_least(f, 0, expr_sub(f, half, rise))));
    const Expr *sharpening =
        expr_div(f, expr_number(f, shape.shininess), expr_at_least(f, 0.1, material->shininess));
    const Expr *radius = expr_define(f, "--lc-glint-radius", NULL,
                                     expr_scale(f, rim_tangent(shape), expr_sqrt(f, sharpening)));
    Vector centre = {expr_mul(f, side.x, sine), expr_mul(f, side.y, sine), cosine};
    Vector along = {expr_mul(f, side.x, cosine), expr_mul(f, side.y, cosine), expr_neg(f, sine)};
    Vector across = {expr_neg(f, side.y), side.x, side.z};
    /* Phong's highlight widens across the plane of L and V as the light goes round. */
    const Expr *width = shape.model == SPECULAR_PHONG ? expr_div(f, radius, cosine) : radius;

    centre = vector_define(f, "--lc-half", comment, centre);
    along =
        vector_define(f, "--lc-along", "The glint's two radii.", vector_scale(f, radius, along));
    across = vector_define(f, "--lc-across", NULL, vector_scale(f, width, across));

    Glint glint;
    glint.centre =
        vector_define(f, "--lc-glint", "The glint's centre and radii, in the cube's axes.",
                      basis_undo(f, basis, centre));
    glint.along = vector_define(f, "--lc-glint-along", NULL, basis_undo(f, basis, along));
    glint.across = vector_define(f, "--lc-glint-across", NULL, basis_undo(f, basis, across));
    /* The gradient does not stop at the day's edge, so it fades as the light goes behind. */
    const Expr *fade = expr_saturate(f, expr_sub(f, expr_scale(f, 4, cosine), half));
    glint.opacity = expr_define(
        f, "--lc-glint-opacity", NULL,
        expr_mul(f, expr_scale(f, 1 / fmax(1, shape.specular), material->specular), fade));
    return glint;
}
