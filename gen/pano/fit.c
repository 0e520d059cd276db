#include "pano/pano.h"

#include "base/number.h"
#include "pano/lens.h"

/* A desktop window's height over its width. */
#define WIDE_WINDOW 0.48
#define TALL_WINDOW 0.75

/* In half widths of the view: how far inside its edge a hotspot can be brought. */
#define HOTSPOT_MARGIN 0.06

/* In degrees, for a view of 90°. */
#define LEEWAY_STEP 0.5

/* The same direction, within half a turn of the picture's middle. */
static double near_middle(Coverage coverage, double yaw) {
    return coverage_wraps(coverage) ? yaw : coverage.east + remainder(yaw - coverage.east, 360);
}

static bool check_hotspots(const Places *places, Coverage coverage, Error *error) {
    for (size_t i = 0; i < places->pin_count; i++) {
        const Place *pin = &places->pins[i];
        if (coverage_distance(coverage, map_direction(pin->at.longitude, pin->at.latitude)) > 0.01)
            return FAIL_USAGE(
                error,
                "the hotspot \"%s\", at a yaw of %s and a pitch of %s, is outside the picture",
                pin->text, NUM(pin->at.longitude), NUM(pin->at.latitude));
    }
    return true;
}

/* What a view covers, and the degrees between which it stays inside the picture. */
typedef struct {
    double half_width;      /* a tangent */
    double low[2], high[2]; /* indexed by AXIS_X and AXIS_Y */
} Scope;

/* By the formulas that keep the live view inside. The yaw's limits are those nearest `pitch`. */
static Scope scope_of(Formula *f, const Panorama *panorama, double aspect, double pitch) {
    Coverage coverage = panorama->coverage;
    Lens lens = lens_define(f, coverage, expr_degrees(f, panorama->fov), expr_number(f, aspect),
                            expr_number(f, 1));
    Limits upright = pitch_limits(f, panorama, lens);
    Limits across = yaw_limits(f, panorama, lens, limits_apply(f, upright, expr_degrees(f, pitch)));
    return (Scope){lens.across->value,
                   {upright.low->value, across.low->value},
                   {upright.high->value, across.high->value}};
}

static double aspect_of(StageBox box) {
    return (double)box.height / box.width;
}

/* The shapes that the stage may have: its own, or those of usual windows. */
static double extreme_aspect(StageBox box, bool is_tall) {
    return !box.is_full ? aspect_of(box) : is_tall ? TALL_WINDOW : WIDE_WINDOW;
}

/* Turns as far toward a hotspot as the view may. If it is not well inside, allows a little more. */
static bool give_leeway(Formula *f, Panorama *panorama, double aspect, LatLon at) {
    Scope scope = scope_of(f, panorama, aspect, at.latitude);
    double east = near_middle(panorama->coverage, at.longitude);
    double yaw = coverage_wraps(panorama->coverage)
                     ? east
                     : clamp(scope.low[AXIS_Y], east, scope.high[AXIS_Y]);
    double pitch = clamp(scope.low[AXIS_X], at.latitude, scope.high[AXIS_X]);
    Vec3 way = map_direction(east - yaw, at.latitude);
    double ahead = vec3_dot(way, map_direction(0, pitch)),
           up = vec3_dot(way, map_direction(0, pitch + 90));
    double margin = HOTSPOT_MARGIN * scope.half_width, step = LEEWAY_STEP * scope.half_width;
    bool is_beside = yaw != east && fabs(way.x) > ahead * (scope.half_width - margin);
    bool is_beyond =
        pitch != at.latitude && fabs(up) > ahead * (scope.half_width * aspect - margin);
    Leeway *leeway = panorama->leeway;
    *(east < yaw ? &leeway[AXIS_Y].low : &leeway[AXIS_Y].high) += is_beside * step;
    *(at.latitude < pitch ? &leeway[AXIS_X].low : &leeway[AXIS_X].high) += is_beyond * step;
    return is_beside || is_beyond;
}

/* A flat view that stays inside a partial picture misses its corners. */
static void reach_hotspots(Formula *f, const Setup *setup, Panorama *panorama) {
    for (size_t i = 0; i < setup->places.pin_count; i++)
        for (int is_tall = 0; is_tall < 2; is_tall++)
            while (!f->arena->failed &&
                   give_leeway(f, panorama, extreme_aspect(setup->stage.box, is_tall),
                               setup->places.pins[i].at))
                continue;
}

static void fit_view(Formula *f, Setup *setup, const Panorama *panorama) {
    double *angles = setup->pose.angles;
    Scope scope = scope_of(f, panorama, aspect_of(setup->stage.box), angles[AXIS_X]);
    angles[AXIS_X] = clamp(scope.low[AXIS_X], angles[AXIS_X], scope.high[AXIS_X]);
    if (!coverage_wraps(panorama->coverage))
        angles[AXIS_Y] = clamp(scope.low[AXIS_Y], near_middle(panorama->coverage, angles[AXIS_Y]),
                               scope.high[AXIS_Y]);
    setup->stage.perspective = setup->stage.box.width / scope.half_width / 2;
}

/* The reader's travel ends where the view meets an edge: on a full stage, in a window of any usual
 * shape. What is left from there to the edge is spare. */
static void limit_travel(Formula *f, const Setup *setup, const Panorama *panorama, Axis axis,
                         Travel *travel) {
    StageBox box = setup->stage.box;
    Coverage coverage = panorama->coverage;
    Scope wide = scope_of(f, panorama, extreme_aspect(box, false), 0);
    Scope tall = scope_of(f, panorama, extreme_aspect(box, true), 0);
    double low = fmin(wide.low[axis], tall.low[axis]),
           high = fmax(wide.high[axis], tall.high[axis]);
    double middle = axis == AXIS_Y ? coverage.east : coverage.north;
    double half = (axis == AXIS_Y ? coverage.width : coverage.height) / 2;
    travel->least = fmin(0, low - setup->pose.angles[axis]);
    travel->most = fmax(0, high - setup->pose.angles[axis]);
    Leeway leeway = panorama->leeway[axis];
    travel->spare = fmax(low + leeway.low - (middle - half), middle + half - high + leeway.high);
}

/* The picture moves as far as the finger does, in the middle of the stage. */
static void fit_motion(Formula *f, Setup *setup, const Panorama *panorama) {
    Motion *motion = &setup->motion;
    double per_px = 180 / PI / setup->stage.perspective;
    motion->drag_per_px = motion->yaw.per_px = per_px;
    motion->pitch.per_px = -per_px;
    limit_travel(f, setup, panorama, AXIS_X, &motion->pitch);
    if (coverage_wraps(panorama->coverage))
        return;
    limit_travel(f, setup, panorama, AXIS_Y, &motion->yaw);
    /* The view sways once in each duration: by a turn's keyframes if it can, or else by calc(). */
    motion->spin[AXIS_Y] = 360;
    if (drive_for(setup) != DRIVE_STEERED)
        motion->spin[AXIS_Y] = 0;
}

static void fit_hints(Setup *setup) {
    const char **labels = setup->words.labels;
    if (!labels[LABEL_DRAG])
        labels[LABEL_DRAG] = "Drag to look around";
    if (!labels[LABEL_SWIPE])
        labels[LABEL_SWIPE] = setup->motion.kinds & MOTION_SCROLL_Y
                                  ? "Swipe to look around"
                                  : "Swipe sideways to look around";
    if (!labels[LABEL_KEYS])
        labels[LABEL_KEYS] = "Use the arrow keys to look around";
}

static bool check_inline(const Request *request, const Panorama *panorama, Error *error) {
    if (request->form.embed != EMBED_INLINE)
        return true;
    return request->setup.motion.kinds == 0 || coverage_wraps(panorama->coverage) ||
           FAIL_USAGE(error, "--host-keyframes would turn past the picture's edges; use --embed "
                             "fragment");
}

bool pano_fit(Pano *pano, Request *request, Error *error) {
    Panorama *panorama = &pano->panorama;
    if (!check_inline(request, panorama, error) ||
        !check_hotspots(&request->setup.places, panorama->coverage, error))
        return false;
    Arena arena = {0};
    Formula f = {.arena = &arena};
    reach_hotspots(&f, &request->setup, panorama);
    fit_view(&f, &request->setup, panorama);
    fit_motion(&f, &request->setup, panorama);
    fit_hints(&request->setup);
    bool ok = !arena.failed || FAIL_MEMORY(error);
    arena_free(&arena);
    return ok;
}
