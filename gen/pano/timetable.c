#include "pano/timetable.h"

#include "base/number.h"

#define LARGEST_KEPT_LEVEL 4096

/* Tiles come in this many batches a turn, each at least so many turns ahead of its time. */
#define BATCHES 8
#define LEAD 0.01

#define NEVER 100000

typedef struct {
    const Expr *east, *north;
    const Expr *radius;           /* of the cone that holds it */
    const Expr *lowest, *highest; /* latitudes */
} Cone;

/* The middle of the view's top and bottom goes farthest from the horizon, but toward the horizon
 * its corners do. */
static Cone view_cone(Drawing *drawing, Formula *f, Lens lens) {
    const Expr *const *angles = drawing->rig.knobs.angles;
    const Expr *zero = expr_number(f, 0), *one = expr_number(f, 1), *level = expr_degrees(f, 0);
    const Expr *clock = expr_input(f, "--lc-clock", UNIT_NONE, 0), *north = angles[AXIS_X];
    const Expr *east = expr_define(f, "--lc-view-east", "The view, before any spin.",
                                   expr_substitute(f, angles[AXIS_Y], TURNS_INPUT, clock));
    const Expr *radius =
        expr_define(f, "--lc-view-radius", NULL,
                    expr_atan2(f, expr_hypot(f, lens.across, lens.down, zero), one));
    const Expr *rolled = expr_mul(f, lens.across, expr_abs(f, expr_sin(f, angles[AXIS_Z])));
    const Expr *up = expr_atan2(f, expr_add(f, lens.down, rolled), one);
    return (Cone){east, north, radius,
                  expr_define(f, "--lc-view-lowest", NULL,
                              expr_max(f, expr_sub(f, north, radius),
                                       expr_min(f, expr_sub(f, north, up), level))),
                  expr_define(f, "--lc-view-highest", NULL,
                              expr_min(f, expr_add(f, north, radius),
                                       expr_max(f, expr_add(f, north, up), level)))};
}

/* Its middle is in half tiles, and its corners are √2 of those from there. */
static Cone tile_cone(Formula *f) {
    const Expr *x = expr_input(f, "--lc-tile-x", UNIT_NONE, 0);
    const Expr *y = expr_input(f, "--lc-tile-y", UNIT_NONE, 0);
    const Expr *z = expr_input(f, "--lc-tile-z", UNIT_NONE, 0);
    const Expr *north =
        expr_define(f, "--lc-tile-north", NULL,
                    expr_atan2(f, expr_neg(f, y), expr_hypot(f, x, z, expr_number(f, 0))));
    const Expr *radius = expr_define(
        f, "--lc-tile-radius", NULL,
        expr_binary(f, EXPR_ASIN, UNIT_DEG,
                    expr_div(f, expr_number(f, sqrt(2)), expr_hypot(f, x, y, z)), NULL));
    return (Cone){expr_atan2(f, x, z), north, radius, expr_sub(f, north, radius),
                  expr_add(f, north, radius)};
}

static void place_tiles(Css *guard) {
    for (Side side = 0; side < SIDE_COUNT; side++) {
        const SideAxes *axes = &SIDES[side];
        Css *rule = css_rule(guard, ".lc-%s .lc-of-%d", axes->name, LEAST_GRID);
        Formula *f = &rule->formula;
        Basis face = {vector_constant(f, axes->right), vector_constant(f, axes->down),
                      vector_constant(f, axes->normal)};
        Vector middle = basis_apply(f, face,
                                    (Vector){expr_input(f, "--lc-u", UNIT_NONE, 0),
                                             expr_input(f, "--lc-v", UNIT_NONE, 0),
                                             expr_number(f, LEAST_GRID)});
        css_set(rule, "--lc-tile-x", "%s", css_term(rule, middle.x));
        css_set(rule, "--lc-tile-y", "%s", css_term(rule, middle.y));
        css_set(rule, "--lc-tile-z", "%s", css_term(rule, middle.z));
    }
}

/* In cycles of the spin. The cones touch while their yaws differ by less than some angle, whose
 * cosine the spherical law of cosines gives. */
static const Expr *wait_for(Drawing *drawing, Formula *f, const Panorama *panorama,
                            const PanoView *view, Cone eye) {
    Cone tile = tile_cone(f);
    const Expr *one = expr_number(f, 1);
    const Expr *cosine = expr_div(
        f,
        expr_sub(f, expr_cos(f, expr_add(f, eye.radius, tile.radius)),
                 expr_mul(f, expr_sin(f, eye.north), expr_sin(f, tile.north))),
        expr_at_least(f, 0.001, expr_mul(f, expr_cos(f, eye.north), expr_cos(f, tile.north))));
    const Expr *touch =
        expr_define(f, "--lc-touch", NULL,
                    expr_turns(f, expr_binary(f, EXPR_ACOS, UNIT_DEG,
                                              expr_clamp(f, expr_neg(f, one), cosine, one), NULL)));
    const Expr *apart = expr_sub(f, tile.east, eye.east), *wait;
    if (coverage_wraps(panorama->coverage)) {
        double way = copysign(1, drawing->scene->setup.motion.spin[AXIS_Y]);
        const Expr *ahead = expr_add(f, expr_scale(f, way, expr_turns(f, apart)), touch);
        wait =
            expr_sub(f, expr_binary(f, EXPR_MOD, UNIT_NONE, ahead, one), expr_scale(f, 2, touch));
    } else {
        /* A sway may go either way, at no more than its pace. */
        const Expr *aside =
            expr_turns(f, expr_binary(f, EXPR_ACOS, UNIT_DEG, expr_cos(f, apart), NULL));
        wait = expr_div(f, expr_scale(f, 2 * PI, expr_sub(f, aside, touch)),
                        expr_at_least(f, 0.001, view->pace));
    }
    wait = expr_binary(f, EXPR_ROUND_DOWN, UNIT_NONE, expr_sub(f, wait, expr_number(f, LEAD)),
                       expr_number(f, 1.0 / BATCHES));
    const Expr *gap =
        expr_max(f, expr_sub(f, tile.lowest, eye.highest), expr_sub(f, eye.lowest, tile.highest));
    return expr_add(f, wait, expr_scale(f, NEVER, expr_is_positive(f, expr_turns(f, gap))));
}

void pano_timetable_draw(Drawing *drawing, const Panorama *panorama, const PanoView *view,
                         Lens lens) {
    const Pyramid *pyramid = &panorama->pyramid;
    int kept = 0;
    while (kept < pyramid->level_count && pyramid->levels[kept].size <= LARGEST_KEPT_LEVEL)
        kept++;
    css_include(&drawing->sheet, "pano/timetable");
    Css *guard =
        drawing_rule(drawing, "@supports not ((-moz-orient: inline) or " SUPPORTS_WEBKIT ")");
    css_set(css_rule(guard, ".lc-sphere"), "--lc-asleep", "clamp(0, %d - var(--lc-level), 1)",
            kept + 1);
    css_set(css_rule(guard, ".lc-side .lc-of-%d", LEAST_GRID), "animation-name", "lc-tile-due");
    Cone eye = view_cone(drawing, &drawing_rule(drawing, ".lc-sight")->formula, lens);
    Css *asleep = drawing_rule(drawing, "@container style(--lc-asleep: 1)");
    place_tiles(asleep);
    Css *rule = css_rule(asleep, ".lc-sight .lc-side .lc-of-%d", LEAST_GRID);
    css_set(rule, "animation-delay", "calc(var(--lc-duration) * %s)",
            css_term(rule, wait_for(drawing, &rule->formula, panorama, view, eye)));
}
