#include "pano/pano.h"

#include "base/number.h"
#include "pano/lens.h"

/* The same direction, within half a turn of the picture's middle. */
static double near_middle(Coverage coverage, double yaw) {
    return coverage_wraps(coverage) ? yaw : coverage.east + remainder(yaw - coverage.east, 360);
}

static bool place_hotspots(Hotspots *hotspots, Coverage coverage, Error *error) {
    for (Hotspot *spot = hotspots->spots; spot < hotspots->spots + hotspots->count; spot++) {
        if (coverage_distance(coverage, map_direction(spot->yaw, spot->pitch)) > 0.01)
            return FAIL_USAGE(error, "--hotspot %s,%s is outside the picture", NUM(spot->yaw),
                              NUM(spot->pitch));
        spot->yaw = near_middle(coverage, spot->yaw);
    }
    return true;
}

/* The starting view, by the formulas that keep the live one inside the picture. */
static bool fit_view(Setup *setup, Coverage coverage, double fov, Error *error) {
    Arena arena = {0};
    Formula *f = &(Formula){.arena = &arena};
    StageBox box = setup->stage.box;
    double *angles = setup->pose.angles;
    const Expr *none = expr_number(f, 0);
    Lens lens = lens_define(f, coverage, expr_degrees(f, fov),
                            expr_number(f, (double)box.height / box.width), expr_number(f, 1));
    const Expr *pitch =
        limit_pitch(f, coverage, lens, (Steering){expr_degrees(f, angles[AXIS_X]), none});
    const Expr *yaw = expr_degrees(f, near_middle(coverage, angles[AXIS_Y]));
    angles[AXIS_X] = pitch->value;
    angles[AXIS_Y] = limit_yaw(f, coverage, lens, pitch, (Steering){yaw, none})->value;
    setup->stage.perspective = box.width / lens.across->value / 2;
    bool ok = !arena.failed || FAIL_MEMORY(error);
    arena_free(&arena);
    return ok;
}

/* The picture moves as far as the finger does, in the middle of the stage. */
static void fit_motion(Setup *setup, Coverage coverage) {
    Motion *motion = &setup->motion;
    double per_px = 180 / PI / setup->stage.perspective;
    double west = coverage.east - coverage.width / 2 - setup->pose.angles[AXIS_Y];
    motion->drag_per_px = motion->yaw.per_px = per_px;
    motion->pitch.per_px = -per_px;
    setup_limit_pitch(setup, coverage.north - coverage.height / 2,
                      coverage.north + coverage.height / 2);
    if (coverage_wraps(coverage))
        return;
    motion->yaw = (Travel){per_px, west, west + coverage.width};
    motion->spin[AXIS_Y] = 0;
}

static bool check_inline(const Request *request, const Panorama *panorama, Error *error) {
    if (request->form.embed != EMBED_INLINE)
        return true;
    if (panorama->hotspots->count > 0)
        return FAIL_USAGE(error, "--hotspot needs a style sheet; use --embed fragment");
    return request->setup.motion.kinds == 0 || coverage_wraps(panorama->coverage) ||
           FAIL_USAGE(error, "--host-keyframes would turn past the picture's edges; use --embed "
                             "fragment");
}

bool pano_fit(Pano *pano, Request *request, Error *error) {
    const Panorama *panorama = &pano->panorama;
    if (!check_inline(request, panorama, error) ||
        !place_hotspots(&pano->options->hotspots, panorama->coverage, error) ||
        !fit_view(&request->setup, panorama->coverage, panorama->fov, error))
        return false;
    fit_motion(&request->setup, panorama->coverage);
    return true;
}
