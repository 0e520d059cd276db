/* Puts a model on its stage: how far it tilts, and how large it is. */
#include "model/model.h"

#include "model/pins.h"
#include "model/views.h"
#include "stage/shadow.h"

/* A sample of so many points reaches as far as they all do. */
#define MOST_HULL_POINTS 12000

/* A reader can look straight down and straight up. A story goes only as far as its stops. */
static void limit_pitch(Setup *setup) {
    double start = setup->pose.angles[AXIS_X], low = start, high = start;
    for (size_t i = 0; i < setup->places.stop_count; i++) {
        double pitch = setup_facing(setup, setup->places.stops[i].at).angles[AXIS_X];
        low = fmin(low, pitch);
        high = fmax(high, pitch);
    }
    if (setup->motion.kinds & MOTION_SCROLL_Y)
        setup_limit_pitch(setup, fmax(-90, start - 180), fmin(90, start + 180));
    else
        setup_limit_pitch(setup, low, high);
}

static Box3 bounds_of(const Exhibit *exhibit) {
    const Film *film = &exhibit->film;
    return film->count > 0 ? film_bounds(film, 0, film->count) : model_bounds(&exhibit->whole);
}

bool exhibit_place(Exhibit *exhibit, Setup *setup, Report *report, Error *error) {
    const Model *model = exhibit->model;
    const Film *film = &exhibit->film;
    const Places *places = &setup->places;
    size_t total = film->count > 0 ? film->count * film->width : model->vertex_count;
    size_t count = total < MOST_HULL_POINTS ? total : MOST_HULL_POINTS;
    Box3 bounds = bounds_of(exhibit);
    exhibit->placement = placement_of(bounds, 1);
    if (!exhibit_check_pins(exhibit, places, error))
        return false;
    limit_pitch(setup);
    setup->stage.has_shadow &= !exhibit->is_cloud;
    Arena arena = {0};
    Vec3 *points = arena_alloc(&arena, count + places->pin_count, sizeof *points);
    if (points) {
        for (size_t i = 0; i < count; i++) {
            size_t at = uneven_pick(i, count, total);
            points[i] = placement_point(exhibit->placement,
                                        film->count > 0 ? film->positions[at]
                                                        : vertex_position(&model->vertices[at]));
        }
        for (size_t i = 0; i < places->pin_count; i++)
            points[count + i] = exhibit_pin_point(exhibit, &places->pins[i]);
        stage_fit(setup, shadow_hull(&arena, setup, (Hull){points, count + places->pin_count}),
                  report);
    }
    exhibit->placement = placement_of(bounds, setup->stage.size);
    bool ok = !arena.failed || FAIL_MEMORY(error);
    arena_free(&arena);
    return ok;
}
