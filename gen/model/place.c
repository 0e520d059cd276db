/* Puts a model on its stage: how far it tilts, and how large it is. */
#include "model/model.h"

#include "model/pins.h"
#include "model/views.h"
#include "stage/shadow.h"

/* Only a cloud has more, and a sample of it reaches as far. */
#define MOST_HULL_POINTS ((size_t)3 * MAX_FACES)

/* In degrees each way: as far as one paint order serves most models. */
#define ORDERED_TILT 25

/* A story goes only as high and as low as its stops. */
static void limit_pitch(const Exhibit *exhibit, Setup *setup) {
    double low = setup->pose.angles[AXIS_X], high = low;
    for (size_t i = 0; i < setup->places.stop_count; i++) {
        double pitch = setup_facing(setup, setup->places.stops[i].at).angles[AXIS_X];
        low = fmin(low, pitch);
        high = fmax(high, pitch);
    }
    if (!(setup->motion.kinds & MOTION_SCROLL_Y))
        setup_limit_pitch(setup, low, high);
    else if (exhibit_keeps_one_order(exhibit, setup))
        setup_limit_pitch(setup, low - ORDERED_TILT, high + ORDERED_TILT);
}

bool exhibit_keeps_one_order(const Exhibit *exhibit, const Setup *setup) {
    return setup->lighting == LIGHTING_FIXED && exhibit->options->sort != SORT_BROWSER &&
           !motion_tumbles(&setup->motion) && exhibit->model->triangle_count > MOST_LIVE_TRIANGLES;
}

bool exhibit_place(Exhibit *exhibit, Setup *setup, Report *report, Error *error) {
    const Model *model = exhibit->model;
    const Places *places = &setup->places;
    size_t count = model->vertex_count < MOST_HULL_POINTS ? model->vertex_count : MOST_HULL_POINTS;
    exhibit->placement = placement_of(&exhibit->whole, 1);
    if (!exhibit_check_pins(exhibit, places, error))
        return false;
    limit_pitch(exhibit, setup);
    setup->stage.has_shadow &= !exhibit->is_cloud;
    Arena arena = {0};
    Vec3 *points = arena_alloc(&arena, count + places->pin_count, sizeof *points);
    if (points) {
        for (size_t i = 0; i < count; i++)
            points[i] = placement_apply(
                exhibit->placement, &model->vertices[(uint64_t)i * model->vertex_count / count]);
        for (size_t i = 0; i < places->pin_count; i++)
            points[count + i] = exhibit_pin_point(exhibit, &places->pins[i]);
        stage_fit(setup, shadow_hull(&arena, setup, (Hull){points, count + places->pin_count}),
                  report);
    }
    exhibit->placement.scale = placement_of(&exhibit->whole, setup->stage.size).scale;
    bool ok = !arena.failed || FAIL_MEMORY(error);
    arena_free(&arena);
    return ok;
}
