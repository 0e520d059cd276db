#include "cube/round_light.h"

#include "cube/globe_ramp.h"

#define GLINT_STOPS 16
#define FAINTEST 0.002
#define WIDEST_TANGENT 4.0

/* |P| runs from 1 to √3. Dusk is so narrow that one value serves for the whole of it. */
#define TYPICAL_REACH 1.25

/* styles/cube/moving-light.css has this too. */
#define RAMP_PX 64

/* The ramp swings round quickly as the light passes over a face's middle. */
#define RAMP_STEPS 72

/* The tangent of the angle from H at which the highlight has died away. */
static double rim_tangent(const Light *light) {
    double alignment = pow(FAINTEST / fmax(1, light->specular), 1 / light->shininess);
    return fmin(tan(acos(alignment) / (light->model == SPECULAR_PHONG ? 2 : 1)), WIDEST_TANGENT);
}

/* With the light behind the viewer, N·L and N·V are both the cosine of the angle from H. */
static const char *glint_stops(Formula *f, const Light *light) {
    const Expr *one = expr_number(f, 1);
    Material material = {one, one, expr_number(f, fmax(1, light->specular)),
                         expr_number(f, light->shininess), light->model};
    Buffer stops = {0};
    for (int i = 0; i <= GLINT_STOPS; i++) {
        const Expr *cosine = expr_number(f, cos(atan(rim_tangent(light) * i / GLINT_STOPS)));
        double shine = phong_define(f, &material, (Cosines){cosine, cosine, one}).shine->value;
        Color color = light->color;
        color.a = i < GLINT_STOPS ? color_byte(255 * shine) : 0;
        buffer_format(&stops, ", %s", color_text(color).text);
    }
    return arena_take(f->arena, &stops);
}

static const char *in_px(Css *rule, const Expr *half, const Expr *halves) {
    Formula *f = &rule->formula;
    return css_term(rule, expr_mul(f, expr_mul(f, expr_constant(f, 1, UNIT_PX), half), halves));
}

void round_light_glint(Drawing *drawing, const Expr *half) {
    Light shape = drawing->scene->setup.light, *light = &shape;
    double sheen = drawing->scene->sheen;
    if (sheen > 0) {
        shape.specular = sheen;
        shape.shininess *= SHEEN_SHININESS;
    }
    const Material *material = &drawing->lamp.knobs.material;
    Vector to = drawing->lamp.light;
    Formula *f = &drawing->light_rule->formula;
    const Expr *one = expr_number(f, 1);
    const Expr *apart = expr_atan2(f, expr_hypot(f, to.x, to.y, expr_number(f, 1e-3)), to.z);
    const Expr *angle =
        expr_define(f, "--lc-half-angle", "H is halfway from V to L.", expr_scale(f, 0.5, apart));
    const Expr *sharpening = expr_div(f, expr_number(f, drawing->scene->setup.light.shininess),
                                      expr_at_least(f, 0.1, material->shininess));
    const Expr *radius = expr_define(f, "--lc-glint-radius", NULL,
                                     expr_scale(f, rim_tangent(light), expr_sqrt(f, sharpening)));
    /* Phong's highlight widens across the plane of L and V as the light goes round. */
    const Expr *cosine = expr_at_least(f, 0.01, expr_cos(f, angle));
    const Expr *width = light->model == SPECULAR_PHONG ? expr_div(f, radius, cosine) : radius;
    /* The gradient does not stop at the day's edge, so it fades as the light goes behind. */
    const Expr *fade = expr_saturate(f, expr_sub(f, expr_scale(f, 4, cosine), expr_number(f, 0.5)));
    css_comment(&drawing->sheet.root, "The highlight stands at H, however the cube turns. Each "
                                      "face shows it as seen from the centre.");
    Css *rule = drawing_rule(drawing, ".lc-glint");
    const char *reach = in_px(rule, half, one);
    css_set(rule, "background", "radial-gradient(closest-side%s)", glint_stops(f, light));
    css_set(rule, "opacity", "%s",
            css_term(rule, expr_mul(f, expr_scale(f, 1 / fmax(1, light->specular), fade),
                                    sheen > 0 ? expr_number(f, sheen) : material->specular)));
    css_set(rule, "transform",
            "perspective(%s) translateZ(%s) scaleZ(-1) var(--lc-unturn)%s rotateZ(%s) rotateY(%s) "
            "translateZ(%s) scale(%s, %s)",
            reach, reach, drawing_unrotation(drawing, rule),
            css_term(rule, expr_atan2(f, to.y, to.x)), css_term(rule, angle), reach,
            css_term(rule, radius), css_term(rule, width));
}

/* Black where P·L is below `from`, and clear where it is above `to`. */
static const char *ramp_gradient(Css *rule, const Expr *half, const GlobeRamp *ramp, double from,
                                 double to) {
    Formula *f = &rule->formula;
    return arena_format(
        f->arena, "linear-gradient(atan2(%s, %s), #000 calc(50%% + %s), #0000 calc(50%% + %s))",
        css_term(rule, ramp->light.x), css_term(rule, expr_neg(f, ramp->light.y)),
        in_px(rule, half, globe_ramp_place(f, ramp, from)),
        in_px(rule, half, globe_ramp_place(f, ramp, to)));
}

void round_light_paint(Drawing *drawing, const Face *face, Css *rule, Vector light,
                       const Expr *half) {
    GlobeRamp ramp = globe_ramp_define(&rule->formula, light);
    css_set(drawing_rule(drawing, ".lc-%s .lc-shade", face->name), "background-image", "%s",
            ramp_gradient(rule, half, &ramp, 0, RAMP_HEIGHT));
    if (face->night)
        css_set(drawing_rule(drawing, ".lc-%s .lc-night", face->name), "mask-image", "%s",
                ramp_gradient(rule, half, &ramp, -TYPICAL_REACH / DUSK_STEEPNESS, 0));
}

/* `rise` is the direction on the face in which P·L grows. */
static void move_ramps(Drawing *drawing, const char *faces, Vector light, const Expr *rise,
                       const Expr *half) {
    Css *ramp = drawing_rule(drawing, "%s .lc-gradient", faces);
    Formula *f = &ramp->formula;
    const Expr *slope = expr_hypot(f, light.x, light.y, expr_number(f, 0.03));
    const Expr *scale = expr_scale(f, 1.0 / RAMP_PX, half);
    css_set(ramp, "transform", "rotate(%s) scale(%s, %s) translateX(%s)", css_term(ramp, rise),
            css_term(ramp, expr_div(f, scale, slope)), css_term(ramp, scale),
            in_px(ramp, expr_number(f, -RAMP_PX), light.z));
    ramp->steps = RAMP_STEPS;
    if (!drawing->scene->faces[drawing->scene->face_count - 1].night)
        return;
    /* Under this slope the edge of night is off the face, and need go no further. */
    const Expr *depth = expr_div(f, light.z, expr_at_least(f, 0.5, slope));
    Css *mask = drawing_rule(drawing, "%s .lc-nightfall", faces);
    css_set(mask, "transform", "rotate(%s) translateX(%s)", css_term(mask, rise),
            in_px(mask, expr_neg(f, half), depth));
    Css *back = drawing_rule(drawing, "%s .lc-upright", faces);
    css_set(back, "transform", "translateX(%s) rotate(%s)", in_px(back, half, depth),
            css_term(back, expr_neg(f, rise)));
}

void round_light_steer(Drawing *drawing, const Face *face, Css *rule, Vector light,
                       const Expr *half) {
    Formula *f = &rule->formula;
    const Expr *yaw = drawing->rig.knobs.angles[AXIS_Y];
    const Expr *parts[] = {light.x, light.y, light.z};
    for (size_t i = 0; i < COUNT_OF(parts); i++)
        parts[i] = expr_declare(f, arena_format(f->arena, "--lc-l-%c", "xyz"[i]),
                                i == 0 ? "L in this face's axes, at a yaw of 0." : NULL, parts[i]);
    light = (Vector){parts[0], parts[1], parts[2]};
    if (face->normal.y != 0) {
        const Expr *rise = expr_atan2(f, light.y, light.x);
        move_ramps(drawing, arena_format(f->arena, ".lc-%s", face->name), light,
                   expr_sub(f, rise, expr_scale(f, face->normal.y, yaw)), half);
        return;
    }
    /* The four walls share the front's keyframes, each with its own L. */
    for (size_t i = 0; i < COUNT_OF(parts); i++)
        expr_mark_used(parts[i], NULL);
    light = vector_rotate(f, light, AXIS_Y, expr_neg(f, expr_sin(f, yaw)), expr_cos(f, yaw));
    if (face->normal.z > 0)
        move_ramps(drawing, ".lc-wall", light, expr_atan2(f, light.y, light.x), half);
}
