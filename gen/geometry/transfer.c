#include "geometry/transfer.h"

#include <stdlib.h>

/* Of the square root of the surface's area. */
#define GRAIN 0.004
#define LEAST_SAMPLES 120

/* How many points may follow a trail before the original is searched again. */
#define TRAIL_USES 6

static bool follow(const Transfer *transfer, Vec3 point, Trail *trail) {
    Vec3 weights =
        corners_weights(corners_of(transfer->original->model, trail->hit.triangle), point);
    if (weights.x < 0 || weights.y < 0 || weights.z < 0)
        return false;
    trail->hit.weights = weights;
    return true;
}

static SurfacePoint surface_under(const Transfer *transfer, ShapePoint point, Trail *trail) {
    const Original *original = transfer->original;
    if (transfer->shape == original->model)
        return model_surface_at(transfer->shape, point.triangle, point.weights,
                                original->is_pixelated);
    Corners corners = corners_of(transfer->shape, point.triangle);
    Vec3 at = corners_mix(corners, point.weights);
    if (trail->uses_left-- <= 0 || !follow(transfer, at, trail)) {
        Vec3 normal =
            corners_mix(corner_normals_of(transfer->shape, point.triangle), point.weights);
        Probe probe = {at, vec3_unit(normal), vec3_length(corners_normal(corners)) / 8,
                       transfer->grain * transfer->grain};
        *trail = (Trail){nearest_find(&original->nearest, probe, trail->hit.triangle), TRAIL_USES};
    }
    return model_surface_at(original->model, trail->hit.triangle, trail->hit.weights,
                            original->is_pixelated);
}

bool transfer_init(Transfer *transfer, const Original *original, const Model *shape,
                   const Model *posed, bool has_backs, int jobs, Error *error) {
    double side = sqrt(model_area(shape));
    *transfer = (Transfer){original, shape, .grain = GRAIN * side,
                           .fineness = fmax(original->fineness, LEAST_SAMPLES / side)};
    if (!original->is_lit)
        return true;
    bool *blocks = calloc(shape->triangle_count + 1, sizeof *blocks);
    if (!blocks)
        return FAIL_MEMORY(error);
    for (size_t i = 0; i < shape->triangle_count; i++) {
        ShapePoint middle = {i, {1.0 / 3, 1.0 / 3, 1.0 / 3}};
        blocks[i] = surface_under(transfer, middle, &(Trail){0}).color.a > 200;
    }
    bool ok = openness_init(&transfer->openness, posed, (OpennessOptions){blocks, has_backs, jobs},
                            error);
    free(blocks);
    return ok;
}

void transfer_free(Transfer *transfer) {
    openness_free(&transfer->openness);
}

OpenPoint transfer_point(const Transfer *transfer, ShapePoint point, Trail *trail) {
    SurfacePoint surface = surface_under(transfer, point, trail);
    if (point.is_back)
        surface.normal = vec3_scale(surface.normal, -1);
    return (OpenPoint){
        surface, openness_at(&transfer->openness, point.triangle, point.weights, point.is_back)};
}

Color transfer_color(const Transfer *transfer, ShapePoint point, Trail *trail) {
    if (!transfer->original->is_lit)
        return surface_under(transfer, point, trail).color;
    OpenPoint at = transfer_point(transfer, point, trail);
    return studio_shade(&transfer->original->studio, &at, NULL);
}
