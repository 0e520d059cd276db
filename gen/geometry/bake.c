#include "geometry/bake.h"

#include <stdlib.h>

/* Of the square root of the surface's area. */
#define GRAIN 0.004
#define LEAST_SAMPLES 120

/* How many points may follow a trail before the original is searched again. */
#define TRAIL_USES 6

static bool follow(const Bake *bake, Vec3 point, Trail *trail) {
    Vec3 weights = corners_weights(corners_of(bake->original->model, trail->hit.triangle), point);
    if (weights.x < 0 || weights.y < 0 || weights.z < 0)
        return false;
    trail->hit.weights = weights;
    return true;
}

static SurfacePoint surface_under(const Bake *bake, BakePoint point, Trail *trail) {
    const Original *original = bake->original;
    if (bake->shape == original->model)
        return model_surface_at(bake->shape, point.triangle, point.weights, original->is_pixelated);
    Corners corners = corners_of(bake->shape, point.triangle);
    Vec3 at = corners_mix(corners, point.weights);
    if (trail->uses_left-- <= 0 || !follow(bake, at, trail)) {
        Vec3 normal = corners_mix(corner_normals_of(bake->shape, point.triangle), point.weights);
        Probe probe = {at, vec3_unit(normal), vec3_length(corners_normal(corners)) / 8,
                       bake->grain * bake->grain};
        *trail = (Trail){nearest_find(&original->nearest, probe, trail->hit.triangle), TRAIL_USES};
    }
    return model_surface_at(original->model, trail->hit.triangle, trail->hit.weights,
                            original->is_pixelated);
}

bool bake_init(Bake *bake, const Original *original, const Model *shape, bool has_backs, int jobs,
               Error *error) {
    double side = sqrt(model_area(shape));
    *bake = (Bake){original, shape, .grain = GRAIN * side,
                   .fineness = fmax(original->fineness, LEAST_SAMPLES / side)};
    bool *blocks = calloc(shape->triangle_count + 1, sizeof *blocks);
    if (!blocks)
        return FAIL_MEMORY(error);
    for (size_t i = 0; i < shape->triangle_count; i++) {
        BakePoint middle = {i, {1.0 / 3, 1.0 / 3, 1.0 / 3}};
        blocks[i] = surface_under(bake, middle, &(Trail){0}).color.a > 200;
    }
    bool ok =
        openness_init(&bake->openness, shape, (OpennessOptions){blocks, has_backs, jobs}, error);
    free(blocks);
    return ok;
}

void bake_free(Bake *bake) {
    openness_free(&bake->openness);
}

Color bake_color(const Bake *bake, BakePoint point, Trail *trail) {
    SurfacePoint surface = surface_under(bake, point, trail);
    if (point.is_back)
        surface.normal = vec3_scale(surface.normal, -1);
    return studio_shade(&bake->original->studio, &surface,
                        openness_at(&bake->openness, point.triangle, point.weights, point.is_back));
}
