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
static void limit_pitch(const Mesh *mesh, Setup *setup) {
    double low = setup->pose.angles[AXIS_X], high = low;
    for (size_t i = 0; i < setup->places.stop_count; i++) {
        double pitch = setup_facing(setup, setup->places.stops[i].at).angles[AXIS_X];
        low = fmin(low, pitch);
        high = fmax(high, pitch);
    }
    if (!(setup->motion.kinds & MOTION_SCROLL_Y))
        setup_limit_pitch(setup, low, high);
    else if (mesh_keeps_one_order(mesh, setup))
        setup_limit_pitch(setup, low - ORDERED_TILT, high + ORDERED_TILT);
}

bool mesh_keeps_one_order(const Mesh *mesh, const Setup *setup) {
    return (mesh_is_in_studio(mesh) || (setup->motion.kinds & MOTION_STORY)) &&
           setup->lighting == LIGHTING_FIXED && mesh->options->sort != SORT_BROWSER &&
           !motion_tumbles(&setup->motion) && mesh->model->triangle_count > MOST_LIVE_TRIANGLES;
}

bool mesh_place(Mesh *mesh, Setup *setup, Report *report, Error *error) {
    const Model *model = mesh->model;
    const Places *places = &setup->places;
    size_t count = model->vertex_count < MOST_HULL_POINTS ? model->vertex_count : MOST_HULL_POINTS;
    mesh->placement = placement_of(&mesh->whole, 1);
    if (!mesh_check_pins(mesh, places, error))
        return false;
    limit_pitch(mesh, setup);
    setup->stage.has_shadow &= !mesh->is_cloud;
    Arena arena = {0};
    Vec3 *points = arena_alloc(&arena, count + places->pin_count, sizeof *points);
    if (points) {
        for (size_t i = 0; i < count; i++)
            points[i] = placement_apply(
                mesh->placement, &model->vertices[(uint64_t)i * model->vertex_count / count]);
        for (size_t i = 0; i < places->pin_count; i++)
            points[count + i] = mesh_pin_point(mesh, &places->pins[i]);
        stage_fit(setup, shadow_hull(&arena, setup, (Hull){points, count + places->pin_count}),
                  report);
    }
    mesh->placement.scale = placement_of(&mesh->whole, setup->stage.size).scale;
    bool ok = !arena.failed || FAIL_MEMORY(error);
    arena_free(&arena);
    return ok;
}
