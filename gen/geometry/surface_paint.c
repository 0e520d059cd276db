#include "geometry/surface_paint.h"

#include "base/number.h"
#include "base/parallel.h"

#include <stdlib.h>

/* The range, out of 255, that one colour can stand for. A small facet hides more. */
#define PLAIN_RANGE 5
#define PLAIN_RANGE_OF_SPECK 14
#define SMOOTH_SHARE 0.25 /* of those: in smooth shading, one colour shows as a facet */
#define SPECK_AREA 30.0
#define MOST_SURVEY_STEPS 256
#define GLANCE_PER_PX 0.1

Placement placement_of(Box3 box, double size) {
    Vec3 sides = vec3_sub(box.high, box.low);
    double longest = fmax(sides.x, fmax(sides.y, sides.z));
    return (Placement){vec3_scale(vec3_add(box.low, box.high), 0.5),
                       longest > 0 ? size / longest : 1};
}

Vec3 placement_point(Placement placement, Vec3 point) {
    Vec3 centre = placement.centre;
    return vec3_scale((Vec3){point.x - centre.x, centre.y - point.y, point.z - centre.z},
                      placement.scale);
}

Vec3 placement_apply(Placement placement, const ModelVertex *vertex) {
    return placement_point(placement, vertex_position(vertex));
}

static void wrap_triangle(SurfacePaint *surface, Placement placement, const ModelTriangle *triangle,
                          Facets *facets) {
    const Model *model = surface->model;
    Vec3 p[3];
    for (size_t i = 0; i < 3; i++)
        p[i] = placement_apply(placement, &model->vertices[triangle->corners[i]]);
    Vec3 second = vec3_sub(p[1], p[0]), third = vec3_sub(p[2], p[0]);
    Vec3 across = vec3_cross(second, third), back = vec3_unit(across);
    double twice_area = vec3_length(across);
    if (!(twice_area > 1e-8))
        return;
    PaintedTriangle side = {triangle,
                            p[0],
                            vec3_scale(vec3_cross(third, back), 1 / twice_area),
                            vec3_scale(vec3_cross(back, second), 1 / twice_area),
                            surface->transfer
                                ? surface->transfer->fineness / placement.scale
                                : sqrt(2 * triangle_texels(model, triangle) / twice_area),
                            NO_TRIANGLE};
    /* Turning y downward has reversed the winding. */
    Facet sides[] = {{3, {p[0], p[2], p[1]}, vec3_scale(back, -1)}, {3, {p[0], p[1], p[2]}, back}};
    bool has_back =
        surface->is_double_sided || model->materials[triangle->material].is_double_sided;
    for (size_t i = 0; i < (has_back ? 2 : 1); i++) {
        sides[i].source = (uint32_t)facets->count;
        sides[i].track = surface->tracks ? surface->tracks[triangle - model->triangles] : 0;
        side.is_back = i == 1;
        surface->triangles[facets->count] = side;
        facets_add(facets, &sides[i]);
    }
}

bool surface_paint_wrap(SurfacePaint *surface, Placement placement, Facets *facets, Error *error) {
    surface->triangles = calloc(2 * surface->model->triangle_count + 1, sizeof *surface->triangles);
    if (!surface->triangles)
        return FAIL_MEMORY(error);
    for (size_t i = 0; i < surface->model->triangle_count; i++)
        wrap_triangle(surface, placement, &surface->model->triangles[i], facets);
    return !facets->storage.failed || FAIL_MEMORY(error);
}

void surface_paint_free(SurfacePaint *surface) {
    free(surface->triangles);
    surface->triangles = NULL;
}

Brush surface_paint_brush(const SurfacePaint *surface, const Facet *facet) {
    return (Brush){surface, facet->source, facet->source};
}

/* Returns the least of the three, which is negative outside the triangle. */
static double find_shares(const PaintedTriangle *triangle, Vec3 point, double shares[3]) {
    Vec3 offset = vec3_sub(point, triangle->origin);
    shares[1] = vec3_dot(offset, triangle->to_second);
    shares[2] = vec3_dot(offset, triangle->to_third);
    shares[0] = 1 - shares[1] - shares[2];
    double least = shares[0] < shares[1] ? shares[0] : shares[1];
    return least < shares[2] ? least : shares[2];
}

static void find_triangle(Brush *brush, Vec3 point, double shares[3]) {
    const PaintedTriangle *triangles = brush->surface->triangles;
    double best = find_shares(&triangles[brush->last], point, shares);
    if (best >= 0)
        return;
    for (uint32_t i = brush->first; i != NO_TRIANGLE && best < 0; i = triangles[i].next) {
        double least = find_shares(&triangles[i], point, shares);
        if (least > best) {
            best = least;
            brush->last = i;
        }
    }
    find_shares(&triangles[brush->last], point, shares);
    double sum = 0;
    for (size_t i = 0; i < 3; i++)
        sum += shares[i] = shares[i] > 0 ? shares[i] : 0;
    for (size_t i = 0; i < 3; i++)
        shares[i] /= sum;
}

ShapePoint brush_find(Brush *brush, Vec3 point) {
    double shares[3];
    find_triangle(brush, point, shares);
    const PaintedTriangle *side = &brush->surface->triangles[brush->last];
    return (ShapePoint){(size_t)(side->triangle - brush->surface->model->triangles),
                        {shares[0], shares[1], shares[2]},
                        side->is_back};
}

Color brush_color(Brush *brush, Vec3 point) {
    const Model *model = brush->surface->model;
    ShapePoint at = brush_find(brush, point);
    return brush->surface->transfer
               ? transfer_color(brush->surface->transfer, at, &brush->trail)
               : model_color_at(model, at.triangle, at.weights, brush->surface->is_pixelated);
}

double surface_paint_texels_per_px(const SurfacePaint *surface, const Facet *facet) {
    double finest = 0;
    for (uint32_t i = facet->source; i != NO_TRIANGLE; i = surface->triangles[i].next)
        finest = fmax(finest, surface->triangles[i].texels_per_px);
    return finest;
}

typedef struct {
    Color low, high;
    ColorSum sum;
    double count, opaque, clear;
} Tally;

static void tally_color(Tally *tally, Color color) {
    uint8_t *low[] = {&tally->low.r, &tally->low.g, &tally->low.b, &tally->low.a};
    uint8_t *high[] = {&tally->high.r, &tally->high.g, &tally->high.b, &tally->high.a};
    uint8_t channels[] = {color.r, color.g, color.b, color.a};
    for (size_t i = 0; i < COUNT_OF(channels); i++) {
        *low[i] = channels[i] < *low[i] ? channels[i] : *low[i];
        *high[i] = channels[i] > *high[i] ? channels[i] : *high[i];
    }
    color_sum_add(&tally->sum, color, 1);
    tally->count++;
    tally->opaque += color.a > 250;
    tally->clear += color.a == 0;
}

static void tally_triangle(Tally *tally, Brush *brush, Vec3 a, Vec3 b, Vec3 c, double per_px) {
    int rows = (int)clamp(3, per_px * vec3_length(vec3_sub(b, a)), MOST_SURVEY_STEPS);
    double height = vec3_length(vec3_cross(vec3_unit(vec3_sub(b, a)), vec3_sub(c, a)));
    int columns = (int)clamp(3, per_px * height, MOST_SURVEY_STEPS);
    for (int row = 0; row < rows; row++)
        for (int column = 0; column < columns; column++) {
            double to_b = (row + 0.3) / rows, to_c = (column + 0.3) / columns;
            if (to_b + to_c < 1)
                tally_color(
                    tally,
                    brush_color(brush, vec3_combine(a, b, c, (Vec3){1 - to_b - to_c, to_b, to_c})));
        }
}

typedef struct {
    const SurfacePaint *surface;
    Facets *facets;
} FacetSurvey;

static Tally tally_facet(const SurfacePaint *surface, Facet *facet, double per_px) {
    Tally tally = {.low = {255, 255, 255, 255}};
    Brush brush = surface_paint_brush(surface, facet);
    for (size_t i = 2; i < facet->count; i++)
        tally_triangle(&tally, &brush, facet->corners[0], facet->corners[i - 1], facet->corners[i],
                       per_px);
    double smallness = fmin(1, sqrt(SPECK_AREA / facet->surveyed_area));
    double range = PLAIN_RANGE + smallness * (PLAIN_RANGE_OF_SPECK - PLAIN_RANGE);
    facet->is_plain = color_distance(tally.low, tally.high) <=
                      (surface_is_in_studio(surface) ? SMOOTH_SHARE * range : range);
    return tally;
}

static void survey_facet(void *context, size_t index) {
    const SurfacePaint *surface = ((FacetSurvey *)context)->surface;
    Facet *facet = &((FacetSurvey *)context)->facets->items[index];
    double area = facet_area(facet);
    if (facet->is_plain || facet->surveyed_area == area)
        return;
    facet->surveyed_area = area;
    /* Where nothing can be clear, a glance that finds two colours has found all that matters. */
    bool may_glance = surface->transfer && surface->transfer->original->is_opaque;
    Tally tally = may_glance ? tally_facet(surface, facet, GLANCE_PER_PX) : (Tally){0};
    if (!may_glance || facet->is_plain)
        tally = tally_facet(surface, facet,
                            clamp(0.1, 2 * surface_paint_texels_per_px(surface, facet), 0.7));
    facet->color = color_sum_mean(tally.sum);
    facet->color.a = color_byte(tally.sum.a / tally.count);
    facet->cover = tally.clear == tally.count                     ? COVER_NONE
                   : tally.opaque == tally.count                  ? COVER_SOLID
                   : 2 * tally.opaque > tally.count - tally.clear ? COVER_CUT_OUT
                                                                  : COVER_TRANSLUCENT;
}

void surface_paint_survey(const SurfacePaint *surface, Facets *facets) {
    parallel_for(facets->count, surface->jobs, survey_facet, &(FacetSurvey){surface, facets});
}
