#include "model/views.h"

#include "base/number.h"

#define GOLDEN_RATIO 0.6180339887498949
#define SILVER_RATIO 0.4142135623730951

static const struct {
    size_t count;
    int side;
} SAMPLING[] = {[REACH_START] = {1, 900},
                [REACH_YAW] = {48, 224},
                [REACH_MOTION] = {96, 224},
                [REACH_ALL] = {MAX_VIEWS, 224}};

bool motion_tumbles(const Motion *motion) {
    return (motion->kinds & MOTION_SPIN) &&
           (motion->spin[AXIS_X] != 0 || motion->spin[AXIS_Z] != 0);
}

Reach reach_of(const Motion *motion) {
    if ((motion->kinds & (MOTION_SCROLL_Y | MOTION_STORY)) || motion_tumbles(motion))
        return REACH_MOTION;
    return motion->kinds ? REACH_YAW : REACH_START;
}

/* Steps of an irrational size fill a range evenly, however many are taken. */
static const Expr *scattered(Formula *f, double steps, double least, double most) {
    return expr_degrees(f, least + (most - least) * fmod(steps, 1));
}

static Knobs knobs_at(Formula *f, const Setup *setup, Reach reach, double step, double share) {
    Knobs knobs = knobs_at_start(f, setup);
    if (reach == REACH_YAW)
        knobs.angles[AXIS_Y] = expr_degrees(f, setup->pose.angles[AXIS_Y] + 360 * share);
    if (reach == REACH_ALL) {
        knobs.angles[AXIS_X] = expr_degrees(f, asin(clamp(-1, 2 * share - 1, 1)) * 180 / PI);
        knobs.angles[AXIS_Y] = expr_degrees(f, 360 * GOLDEN_RATIO * step);
    }
    if (reach != REACH_MOTION)
        return knobs;
    Travel pitch = setup_tilts(setup) ? setup->motion.pitch : (Travel){0};
    double reader = setup->motion.kinds & ~(unsigned)MOTION_SPIN ? 180 : 0;
    const Expr *turn = scattered(f, step * GOLDEN_RATIO, -reader, reader);
    const Expr *tilt = scattered(f, step * SILVER_RATIO, pitch.least, pitch.most);
    return knobs_move(f, setup, knobs, (Progress){expr_number(f, share), turn, tilt});
}

static double radius_of(const Facets *facets) {
    double radius = 1e-3;
    for (size_t i = 0; i < facets->count; i++)
        for (size_t j = 0; j < facets->items[i].count; j++)
            radius = fmax(radius, vec3_length(facets->items[i].corners[j]));
    return radius;
}

bool views_init(Views *views, const Setup *setup, Reach reach, double phase, const Facets *facets,
                Error *error) {
    Arena arena = {0};
    Formula f = {.arena = &arena};
    Setup posed = *setup;
    if (reach == REACH_ALL)
        posed.pose.order = SETUP_BASE.pose.order;
    double ratio = setup->stage.perspective / radius_of(facets);
    views->count = SAMPLING[reach].count;
    for (size_t i = 0; i < views->count; i++) {
        double step = (double)i + phase;
        Rig rig = rig_define(&f, &f, &posed,
                             knobs_at(&f, &posed, reach, step, step / (double)views->count));
        Camera *camera = &views->cameras[i];
        *camera = camera_of(&rig, 1);
        camera->width = camera->height = SAMPLING[reach].side;
        camera->focal = camera->width / 2.0 * sqrt(fmax(0.01, ratio * ratio - 1));
    }
    bool failed = arena.failed;
    arena_free(&arena);
    return !failed || FAIL_MEMORY(error);
}
