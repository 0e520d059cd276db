#include "model/views.h"

#include "base/number.h"
#include "model/bands.h"

#define SILVER_RATIO 0.4142135623730951
#define BRONZE_RATIO 0.3027756377319946

typedef struct {
    size_t count;
    int side;
} Sampling;

static Sampling sampling_for(Viewing viewing) {
    static const Sampling usual[] = {[REACH_START] = {1, 900},
                                     [REACH_YAW] = {48, 224},
                                     [REACH_MOTION] = {MAX_VIEWS, 192},
                                     [REACH_BAND] = {MAX_VIEWS, 160},
                                     [REACH_ALL] = {MAX_VIEWS, 224}};
    /* Many small views find more of the faces that overlap than a few large ones. */
    if (viewing.band != 0)
        return (Sampling){80, 112};
    return viewing.tracks ? (Sampling){MAX_VIEWS, 192} : usual[viewing.reach];
}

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

static Knobs knobs_at(Formula *f, Viewing viewing, double step, double share) {
    const Setup *setup = viewing.setup;
    Reach reach = viewing.reach;
    Knobs knobs = knobs_at_start(f, setup);
    if (reach == REACH_YAW)
        knobs.angles[AXIS_Y] = expr_degrees(f, setup->pose.angles[AXIS_Y] + 360 * share);
    if (reach == REACH_ALL) {
        knobs.angles[AXIS_X] = expr_degrees(f, asin(clamp(-1, 2 * share - 1, 1)) * 180 / PI);
        knobs.angles[AXIS_Y] = expr_degrees(f, 360 * GOLDEN_RATIO * step);
    }
    if (reach != REACH_MOTION && reach != REACH_BAND)
        return knobs;
    Travel pitch = setup_tilts(setup) ? setup->motion.pitch : (Travel){0};
    /* Most readers stay at the starting pitch, so half of its band's views do. */
    if (reach == REACH_BAND)
        pitch = viewing.band == 0 && (int)step % 2 ? (Travel){0} : band_travel(setup, viewing.band);
    double reader = setup->motion.kinds & ~(unsigned)MOTION_SPIN ? 180 : 0;
    const Expr *turn = scattered(f, step * GOLDEN_RATIO, -reader, reader);
    /* The reader reaches every yaw, and a spin on top would only make the samples uneven. */
    share = reader > 0 && !motion_tumbles(&setup->motion) ? 0 : share;
    const Expr *tilt = scattered(f, step * SILVER_RATIO, pitch.least, pitch.most);
    return knobs_move(f, setup, knobs, (Progress){expr_number(f, share), turn, tilt});
}

static double radius_of(const Facets *facets, const Tracks *tracks, double share) {
    double square = 1e-6;
    for (const Facet *facet = facets->items; facet < facets->items + facets->count; facet++) {
        AffineMap map = tracks ? track_map(&tracks->items[facet->track], share) : AFFINE_IDENTITY;
        for (size_t i = 0; i < facet->count; i++) {
            Vec3 at = affine_point(&map, facet->corners[i]);
            square = vec3_dot(at, at) > square ? vec3_dot(at, at) : square;
        }
    }
    return sqrt(square);
}

bool views_init(Views *views, Viewing viewing, const Facets *facets, Error *error) {
    Arena arena = {0};
    Formula f = {.arena = &arena};
    Setup posed = *viewing.setup;
    if (viewing.reach == REACH_ALL)
        posed.pose.order = SETUP_BASE.pose.order;
    viewing.setup = &posed;
    Sampling sampling = sampling_for(viewing);
    views->count = sampling.count;
    views->tracks = viewing.tracks;
    double ratio = 0;
    for (size_t i = 0; i < views->count; i++) {
        double step = (double)i + viewing.phase;
        views->shares[i] = fmod(step * BRONZE_RATIO, 1);
        if (i == 0 || viewing.tracks)
            ratio = posed.stage.perspective / radius_of(facets, viewing.tracks, views->shares[i]);
        Rig rig =
            rig_define(&f, &f, &posed, knobs_at(&f, viewing, step, step / (double)views->count));
        Camera *camera = &views->cameras[i];
        *camera = camera_of(&rig, 1);
        camera->width = camera->height = sampling.side;
        camera->focal = camera->width / 2.0 * sqrt(fmax(0.01, ratio * ratio - 1));
    }
    bool failed = arena.failed;
    arena_free(&arena);
    return !failed || FAIL_MEMORY(error);
}
