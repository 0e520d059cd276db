#include "pano/lens.h"

#include "base/number.h"

/* Meridians meet at a pole, so a view that must stay between two keeps this far from it. */
#define HIGHEST_BETWEEN_EDGES 75

/* In half squares. A tile that only touches the view is left out: its neighbour overlaps it. */
#define TOUCH 0.002

static double top_edge(Coverage coverage) {
    double edge = coverage.north + coverage.height / 2;
    return coverage_wraps(coverage) ? edge
                                    : fmin(edge, fmax(HIGHEST_BETWEEN_EDGES, coverage.north));
}

static double bottom_edge(Coverage coverage) {
    coverage.north = -coverage.north;
    return -top_edge(coverage);
}

/* How far the view reaches up and down, as a tangent. The middle of its top and bottom goes
 * farthest from the horizon, but toward the horizon its corners do. */
static const Expr *upright_reach(Formula *f, Coverage coverage, Lens lens) {
    bool has_horizon = top_edge(coverage) >= 0 && bottom_edge(coverage) <= 0;
    return has_horizon ? lens.down : expr_hypot(f, lens.across, lens.down, expr_number(f, 0));
}

static double half_tangent(double degrees) {
    return tan(radians(fmin(degrees, MAX_FOV) / 2));
}

Lens lens_define(Formula *f, Coverage coverage, const Expr *fov, const Expr *aspect,
                 const Expr *zoom) {
    double top = top_edge(coverage), bottom = bottom_edge(coverage);
    double widest = half_tangent(MAX_FOV);
    if (coverage.width < 180)
        widest = fmin(widest, tan(radians(coverage.width / 2)) * cos(radians(fmax(top, -bottom))));
    const Expr *tallest = expr_div(f, expr_number(f, half_tangent(top - bottom)),
                                   upright_reach(f, coverage, (Lens){expr_number(f, 1), aspect}));
    fov = expr_clamp(f, expr_degrees(f, 1), fov, expr_degrees(f, MAX_FOV));
    const Expr *most =
        expr_define(f, "--lc-widest", NULL, expr_min(f, expr_number(f, widest), tallest));
    const Expr *across = expr_min(f, expr_tan(f, expr_scale(f, 0.5, fov)), most);
    /* A story can zoom out, too. */
    across = expr_define(f, "--lc-half-width", "Half the view, on a plane 1 from the eye.",
                         expr_min(f, expr_div(f, across, zoom), most));
    return (Lens){across, expr_define(f, "--lc-half-height", NULL, expr_mul(f, across, aspect)),
                  zoom};
}

static Limits limits_define(Formula *f, const Panorama *panorama, Lens lens, Axis axis,
                            Limits tight) {
    Leeway leeway = panorama->leeway[axis];
    const char *name = axis_angle_name(axis);
    const Expr *low =
        leeway.low > 0 ? expr_sub(f, tight.low, expr_div(f, expr_degrees(f, leeway.low), lens.zoom))
                       : tight.low;
    const Expr *high =
        leeway.high > 0
            ? expr_add(f, tight.high, expr_div(f, expr_degrees(f, leeway.high), lens.zoom))
            : tight.high;
    low = expr_define(f, arena_format(f->arena, "--lc-least-%s", name), NULL, low);
    return (Limits){low, expr_define(f, arena_format(f->arena, "--lc-most-%s", name), NULL, high)};
}

Limits pitch_limits(Formula *f, const Panorama *panorama, Lens lens) {
    Coverage coverage = panorama->coverage;
    double top = top_edge(coverage), bottom = bottom_edge(coverage);
    const Expr *half = expr_atan2(f, upright_reach(f, coverage, lens), expr_number(f, 1));
    const Expr *low = expr_degrees(f, bottom), *high = expr_degrees(f, top);
    return limits_define(f, panorama, lens, AXIS_X,
                         (Limits){bottom > -90 ? expr_add(f, low, half) : low,
                                  top < 90 ? expr_sub(f, high, half) : high});
}

Limits yaw_limits(Formula *f, const Panorama *panorama, Lens lens, const Expr *pitch) {
    Coverage coverage = panorama->coverage;
    /* The corners nearest a pole span the most longitude. */
    const Expr *ahead =
        expr_sub(f, expr_cos(f, pitch), expr_mul(f, lens.down, expr_abs(f, expr_sin(f, pitch))));
    const Expr *half = expr_define(f, "--lc-half-span", NULL, expr_atan2(f, lens.across, ahead));
    return limits_define(
        f, panorama, lens, AXIS_Y,
        (Limits){expr_add(f, expr_degrees(f, coverage.east - coverage.width / 2), half),
                 expr_sub(f, expr_degrees(f, coverage.east + coverage.width / 2), half)});
}

const Expr *limits_apply(Formula *f, Limits limits, const Expr *angle) {
    return expr_clamp(f, limits.low, angle, limits.high);
}

Frustum frustum_define(Formula *f, Basis basis, Lens lens, const Expr *drift) {
    static const char *const names[FRUSTUM_PLANES] = {"left", "right", "top", "bottom", "eye"};
    const Expr *zero = expr_number(f, 0), *one = expr_number(f, 1), *less = expr_number(f, -1);
    const Expr *across = expr_neg(f, lens.across), *down = expr_neg(f, lens.down);
    const Vector inward[FRUSTUM_PLANES] = {{one, zero, across},
                                           {less, zero, across},
                                           {zero, one, down},
                                           {zero, less, down},
                                           {zero, zero, less}};
    Frustum frustum;
    for (size_t i = 0; i < FRUSTUM_PLANES; i++) {
        Vector normal = vector_define(f, arena_format(f->arena, "--lc-%s-in", names[i]),
                                      i == 0 ? "The planes that bound the view." : NULL,
                                      basis_undo(f, basis, inward[i]));
        const Expr *x = expr_abs(f, normal.x), *y = expr_abs(f, normal.y);
        const Expr *z = expr_abs(f, normal.z);
        frustum.normals[i] = normal;
        frustum.slack[i] =
            vector_define(f, arena_format(f->arena, "--lc-%s-slack", names[i]), NULL,
                          (Vector){expr_add(f, y, z), expr_add(f, x, z), expr_add(f, x, y)});
        /* No point of a side is more than √2 from the axis of the yaw. */
        frustum.sweep[i] = expr_define(
            f, arena_format(f->arena, "--lc-%s-sweep", names[i]), NULL,
            expr_mul(f, expr_scale(f, sqrt(2), drift), expr_hypot(f, normal.x, normal.z, zero)));
    }
    return frustum;
}

/* It is out of view if even its innermost corner is outside one of the planes. */
const Expr *frustum_sees(Formula *f, const Frustum *frustum, Side side, Square square) {
    const SideAxes *axes = &SIDES[side];
    Basis face = {vector_constant(f, seen_from_inside(axes->right)),
                  vector_constant(f, seen_from_inside(axes->down)),
                  vector_constant(f, seen_from_inside(axes->normal))};
    Vector middle = basis_apply(f, face, (Vector){square.u, square.v, square.grid});
    Vector axis = vector_constant(
        f, (Vec3){fabs(axes->normal.x), fabs(axes->normal.y), fabs(axes->normal.z)});
    const Expr *least = NULL;
    for (size_t i = 0; i < FRUSTUM_PLANES; i++) {
        const Expr *inside = expr_add(f, vector_dot(f, frustum->slack[i], axis),
                                      vector_dot(f, frustum->normals[i], middle));
        inside = expr_add(f, inside, expr_mul(f, frustum->sweep[i], square.grid));
        least = least ? expr_min(f, least, inside) : inside;
    }
    return expr_is_positive(f, expr_sub(f, least, expr_number(f, TOUCH)));
}
