#include "geometry/transfer.h"

#include <stdlib.h>

/* Of the square root of the surface's area. */
#define GRAIN 0.004
#define LEAST_SAMPLES 120

/* How many points may follow a trail before the original is searched for something nearer. */
#define TRAIL_USES 6
#define MOST_SLIDES 16

/* A point along the normal is taken over one that is nearer by up to this factor, squared. */
#define LENIENCE 4

/* In deviations of the shape: a layer this far over another may be what shows in its place. */
#define LAYER_REACH 4

/* Goes from `hit` over the edges of the original to where the probe's normal meets it. That is far
 * quicker than a search, and does not smear a bump as the nearest point does. */
static bool slide(const Original *original, Probe probe, Hit *hit) {
    size_t triangle = hit->triangle;
    for (int step = 0; step < MOST_SLIDES; step++) {
        Crossing at;
        if (!corners_cross(corners_of(original->model, triangle), probe.point, probe.normal, &at))
            return false;
        if (crossing_is_inside(&at)) {
            *hit = (Hit){triangle, at.weights, at.distance * at.distance};
            return true;
        }
        Vec3 weights = at.weights;
        size_t edge = weights.x < weights.y && weights.x < weights.z ? 1
                      : weights.y < weights.z                        ? 2
                                                                     : 0,
               partner;
        if (!adjacency_cross(&original->adjacency, 3 * triangle + edge, &partner))
            return false;
        triangle = partner / 3;
    }
    return false;
}

/* Simplified layers cut through each other, as a coat and the body in it, so all take the paint of
 * the outermost. */
static void rise(const Transfer *transfer, Probe probe, Hit *hit) {
    const Original *original = transfer->original;
    Vec3 found = corners_mix(corners_of(original->model, hit->triangle), hit->weights);
    double height = vec3_dot(vec3_sub(found, probe.point), probe.normal);
    Hit over;
    if (nearest_find_outermost(&original->nearest, probe, height + transfer->reach / 100,
                               height + transfer->reach, &over) &&
        model_color_at(original->model, over.triangle, over.weights, false).a == 255)
        *hit = over;
}

static void follow(const Transfer *transfer, Probe probe, Trail *trail) {
    const Original *original = transfer->original;
    bool has_slid = slide(original, probe, &trail->hit);
    if (has_slid && trail->uses_left-- > 0)
        return;
    Hit known = trail->hit;
    known.distance_squared = has_slid ? known.distance_squared / LENIENCE : INFINITY;
    Hit near = nearest_find(&original->nearest, probe, known), along = near;
    if (near.distance_squared >= known.distance_squared)
        trail->uses_left = TRAIL_USES;
    else if (slide(original, probe, &along) &&
             along.distance_squared <= LENIENCE * near.distance_squared)
        *trail = (Trail){along, TRAIL_USES};
    else
        *trail = (Trail){near, 0};
    rise(transfer, probe, &trail->hit);
}

static SurfacePoint surface_under(const Transfer *transfer, ShapePoint point, Trail *trail) {
    const Original *original = transfer->original;
    if (transfer->shape == original->model)
        return model_surface_at(transfer->shape, point.triangle, point.weights,
                                original->is_pixelated);
    Corners corners = corners_of(transfer->shape, point.triangle);
    Vec3 normal = corners_mix(corner_normals_of(transfer->shape, point.triangle), point.weights);
    follow(transfer,
           (Probe){corners_mix(corners, point.weights), vec3_unit(normal),
                   vec3_length(corners_normal(corners)) / 8, transfer->grain * transfer->grain},
           trail);
    return model_surface_at(original->model, trail->hit.triangle, trail->hit.weights,
                            original->is_pixelated);
}

bool transfer_init(Transfer *transfer, const Original *original, const Model *shape,
                   double deviation, const Model *posed, OpennessOptions options, Error *error) {
    double side = sqrt(model_area(shape));
    *transfer =
        (Transfer){original, shape, .grain = GRAIN * side, .reach = LAYER_REACH * deviation * side,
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
    bool ok = openness_init(&transfer->openness, posed, blocks, options, error);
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
