#include "model/posing.h"

#include "model/bands.h"
#include "model/model.h"
#include "model/pane.h"

/* The browser runs an animation of `rotate` off the main thread. It applies outside `transform`,
 * so its axis is tilted by the rotations that come before the yaw. Returns that axis. */
static const char *pose_but_for_yaw(Drawing *drawing, Css *faces, const Expr *const *angles,
                                    Posing *posing) {
    Formula *f = &drawing->body_rule->formula;
    Vector up = vector_constant(f, (Vec3){0, 1, 0});
    bool is_outside = false;
    for (size_t i = AXIS_COUNT; i-- > 0;) {
        Axis about = drawing->scene->setup.pose.order.axes[i];
        is_outside |= about == AXIS_Y;
        if (about == AXIS_Y || expr_is_zero(angles[about]))
            continue;
        posing->functions = arena_format(f->arena, "%s(%s) %s", axis_function_name(about),
                                         css_term(faces, angles[about]), posing->functions);
        if (is_outside)
            up =
                vector_rotate(f, up, about, expr_sin(f, angles[about]), expr_cos(f, angles[about]));
    }
    const char *x = css_term(faces, pane_hand_down(drawing, "--lc-up-x", up.x));
    const char *y = css_term(faces, pane_hand_down(drawing, "--lc-up-y", up.y));
    const char *z = css_term(faces, pane_hand_down(drawing, "--lc-up-z", up.z));
    return arena_format(f->arena, "%s %s %s", x, y, z);
}

/* Gives each face its layer in the band that the pitch is in, and returns that band's pitch. */
static const Expr *follow_band(Drawing *drawing, Css *faces) {
    const Setup *setup = &drawing->scene->setup;
    Formula *f = &drawing->body_rule->formula;
    const Expr *start = expr_degrees(f, setup->pose.angles[AXIS_X]), *one = expr_number(f, 1);
    Bands bands = bands_of(setup);
    if (bands.first == bands.last)
        return start;
    const Expr *tilt = expr_turns(f, expr_sub(f, drawing->rig.knobs.angles[AXIS_X], start));
    css_comment(drawing->body_rule,
                "Each band of pitch has a paint order of its own. A face's "
                "--lc-z says how far it sinks in each, as the digits of a number.");
    const Expr *band =
        pane_hand_down(drawing, "--lc-band",
                       expr_clamp(f, expr_number(f, bands.first),
                                  expr_binary(f, EXPR_ROUND, UNIT_NONE,
                                              expr_scale(f, 360.0 / BAND_DEGREES, tilt), one),
                                  expr_number(f, bands.last)));
    const Expr *base = expr_number(f, LAYER_COUNT);
    const Expr *place =
        expr_binary(f, EXPR_MOD, UNIT_NONE, expr_sub(f, band, one), expr_number(f, MAX_BANDS));
    const Expr *digit =
        pane_hand_down(drawing, "--lc-digit",
                       expr_binary(f, EXPR_ROUND, UNIT_NONE, expr_pow(f, base, place), one));
    const Expr *layers =
        expr_with_fallback(f, expr_input(f, "--lc-z", UNIT_NONE, 0), expr_number(f, 0));
    const Expr *sunk = expr_binary(
        f, EXPR_MOD, UNIT_NONE,
        expr_binary(f, EXPR_ROUND_DOWN, UNIT_NONE, expr_div(f, layers, digit), one), base);
    css_set(faces, "z-index", "%s", css_term(faces, expr_sub(f, base, sunk)));
    return pane_hand_down(drawing, "--lc-leaning",
                          expr_add(f, start, expr_mul(f, expr_degrees(f, BAND_DEGREES), band)));
}

/* Chromium takes long to restyle thousands of faces, or to shift their animations' delays. So their
 * spin keeps its time, and a pane takes the reader's turning. */
static void steer_faces(Drawing *drawing, Css *faces, Posing *posing) {
    const Setup *setup = &drawing->scene->setup;
    Formula *f = &drawing->body_rule->formula;
    bool has_pane = setup->motion.kinds != MOTION_SPIN || setup->places.pin_count > 0;
    if (has_pane)
        drawing->shelter = drawing_rule(drawing, ".lc-shelter");
    const Expr *held[] = {follow_band(drawing, faces), expr_degrees(f, setup->pose.angles[AXIS_Y]),
                          expr_degrees(f, setup->pose.angles[AXIS_Z])};
    if (has_pane)
        posing->parent = pane_draw(drawing, held);
    posing->functions = arena_format(f->arena, "rotateY(%s) ", css_term(faces, held[AXIS_Y]));
    const char *axis = pose_but_for_yaw(drawing, faces, held, posing);
    if (!(setup->motion.kinds & MOTION_SPIN))
        return;
    posing->spin = "lc-orbit";
    css_set(faces, "animation-name", "lc-orbit");
    css_set(faces, "animation-delay", "0s");
    Css *keyframes = drawing_rule(drawing, "@keyframes lc-orbit");
    for (int end = 0; end < 2; end++)
        css_set(css_rule(keyframes, end ? "to" : "from"), "rotate", "%s %ddeg", axis,
                end * (setup->motion.spin[AXIS_Y] < 0 ? -360 : 360));
}

static void turn_whole(Drawing *drawing, Posing *posing) {
    css_include(&drawing->sheet, "model/solid");
    if (*drawing_rotation(drawing))
        css_set(drawing_rule(drawing, ".lc-solid"), "transform", "%s", drawing_rotation(drawing));
    posing->parent = element_add(drawing->body, "div", "lc-solid");
}

Posing posing_draw(Drawing *drawing, Css *faces) {
    Posing posing = {drawing->body, "", NULL, "none"};
    const Expr *const *angles = drawing->rig.knobs.angles;
    Depth depth = arrangement_of(drawing->scene)->depth;
    if (depth == DEPTH_BY_BROWSER) {
        turn_whole(drawing, &posing);
    } else if (depth == DEPTH_BY_TIERS) {
        posing.functions = drawing_pose(drawing);
    } else if (drawing->drive == DRIVE_STEERED) {
        steer_faces(drawing, faces, &posing);
    } else if (drawing->drive == DRIVE_KEYFRAMES) {
        const char *axis = pose_but_for_yaw(drawing, faces, angles, &posing);
        posing.rotation =
            arena_format(&drawing->arena, "%s %s", axis, css_term(faces, angles[AXIS_Y]));
    } else {
        follow_band(drawing, faces);
        posing.functions = drawing_rotation(drawing);
    }
    css_set(faces, "transform", "%smatrix3d(var(--lc-m))", posing.functions);
    if (depth != DEPTH_BY_BROWSER && setup_drivers(&drawing->scene->setup))
        css_set(faces, "will-change", "transform");
    return posing;
}
