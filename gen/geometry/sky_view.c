#include "geometry/sky_view.h"

#include "base/number.h"
#include "base/parallel.h"
#include "geometry/corners.h"
#include "geometry/studio.h"

#include <stdlib.h>

#define DIRECTIONS 96
#define MAP_SIDE 224
#define GOLDEN_ANGLE 2.399963229728653

/* In texels. A point stands this far off its surface, which would otherwise shade it. */
#define LIFT 1.3
/* What is this far in front of a point hides it wholly. */
#define SOFTNESS 1.5F
/* Heights are kept in steps of this many to a texel. */
#define HEIGHT_STEPS 128.0F
/* A triangle that faces the light less than this covers no texel. */
#define EDGE_ON 1e-6

typedef struct DepthMap {
    Vec3 across, down, toward; /* toward the light */
    double radiance;
    uint16_t heights[MAP_SIDE][MAP_SIDE]; /* of what is nearest to the light; 0 for nothing */
} DepthMap;

typedef struct {
    const SkyView *view;
    const Model *model;
    const bool *blocks;
} SkySurvey;

/* `offset` is from the model's centre, in texels. */
static Vec3 on_map(const DepthMap *map, Vec3 offset) {
    return (Vec3){vec3_dot(offset, map->across) + MAP_SIDE / 2.0,
                  vec3_dot(offset, map->down) + MAP_SIDE / 2.0,
                  vec3_dot(offset, map->toward) + MAP_SIDE / 2.0};
}

static Vec3 offset_of(const SkyView *view, Vec3 point) {
    return vec3_scale(vec3_sub(point, view->centre), view->scale);
}

/* The change from one row to the next. A level edge spans no row. */
static Vec3 slope_between(Vec3 from, Vec3 to) {
    return vec3_scale(vec3_sub(to, from), to.y > from.y ? 1 / (to.y - from.y) : 0);
}

static Vec3 at_row(Vec3 from, Vec3 slope, int row) {
    return vec3_add(from, vec3_scale(slope, row - from.y));
}

/* Heights are in 65536ths of a step, which spares a conversion for each texel. */
static void draw_row(uint16_t *heights, Vec3 from, int last, double slope) {
    int x = (int)from.x + 1;
    int64_t fine = (int64_t)(65536 * HEIGHT_STEPS * (from.z + slope * (x - from.x)));
    for (int64_t step = (int64_t)(65536 * HEIGHT_STEPS * slope); x <= last; x++, fine += step) {
        uint16_t height = (uint16_t)(fine >> 16);
        heights[x] = height > heights[x] ? height : heights[x];
    }
}

static void draw_triangle(DepthMap *map, Vec3 at[3]) {
    for (int i = 0; i < 3; i++)
        if (at[i % 2].y > at[i % 2 + 1].y) {
            Vec3 held = at[i % 2];
            at[i % 2] = at[i % 2 + 1];
            at[i % 2 + 1] = held;
        }
    Vec3 normal = corners_normal((Corners){at[0], at[1], at[2]});
    if (fabs(normal.z) <= EDGE_ON * fabs(normal.x))
        return;
    double slope = -normal.x / normal.z;
    Vec3 whole = slope_between(at[0], at[2]);
    for (int part = 0; part < 2; part++) {
        Vec3 piece = slope_between(at[part], at[part + 1]);
        for (int row = (int)at[part].y + 1; row <= (int)at[part + 1].y; row++) {
            Vec3 a = at_row(at[0], whole, row), b = at_row(at[part], piece, row);
            draw_row(map->heights[row], normal.z > 0 ? a : b, (int)(normal.z > 0 ? b : a).x, slope);
        }
    }
}

static void draw_map(void *context, size_t index) {
    const SkySurvey *survey = context;
    DepthMap *map = &survey->view->maps[index];
    double height = 1 - (2 * (double)index + 1) / DIRECTIONS, level = sqrt(1 - height * height);
    double angle = GOLDEN_ANGLE * (double)index;
    map->toward = (Vec3){level * cos(angle), height, level * sin(angle)};
    map->across = (Vec3){-sin(angle), 0, cos(angle)};
    map->down = vec3_cross(map->toward, map->across);
    /* The root evens the lamps out, or each of their few directions would cast a shadow of its own.
     */
    map->radiance = sqrt(studio_radiance(height));
    for (size_t i = 0; i < survey->model->triangle_count; i++) {
        if (!survey->blocks[i])
            continue;
        Corners corners = corners_of(survey->model, i);
        draw_triangle(map, (Vec3[]){on_map(map, offset_of(survey->view, corners.a)),
                                    on_map(map, offset_of(survey->view, corners.b)),
                                    on_map(map, offset_of(survey->view, corners.c))});
    }
}

bool sky_view_init(SkyView *view, const Model *model, const bool *blocks, int jobs, Error *error) {
    Box3 box = model_bounds(model);
    *view = (SkyView){calloc(DIRECTIONS, sizeof(DepthMap)),
                      vec3_scale(vec3_add(box.low, box.high), 0.5)};
    if (!view->maps)
        return FAIL_MEMORY(error);
    double radius = 0;
    for (size_t i = 0; i < 3 * model->triangle_count; i++) {
        const ModelVertex *vertex = &model->vertices[model->triangles[i / 3].corners[i % 3]];
        radius = fmax(radius, vec3_length(vec3_sub(vertex_position(vertex), view->centre)));
    }
    view->scale = (MAP_SIDE / 2.0 - LIFT - 2) / radius;
    parallel_for(DIRECTIONS, jobs, draw_map, &(SkySurvey){view, model, blocks});
    return true;
}

void sky_view_free(SkyView *view) {
    free(view->maps);
    *view = (SkyView){0};
}

static float cover_by(uint16_t height, float own) {
    float cover = ((float)height / HEIGHT_STEPS - own) / SOFTNESS;
    return cover > 1 ? 1 : cover > 0 ? cover : 0;
}

/* The four texels around the point each have their say. */
static double cover_in(const DepthMap *map, Vec3 at) {
    int x = (int)clamp(0, at.x, MAP_SIDE - 2), y = (int)clamp(0, at.y, MAP_SIDE - 2);
    const uint16_t *upper = &map->heights[y][x], *lower = &map->heights[y + 1][x];
    double right = at.x - x, down = at.y - y;
    float own = (float)at.z;
    return (1 - down) * ((1 - right) * cover_by(upper[0], own) + right * cover_by(upper[1], own)) +
           down * ((1 - right) * cover_by(lower[0], own) + right * cover_by(lower[1], own));
}

double sky_view_openness(const SkyView *view, Vec3 point, Vec3 normal) {
    Vec3 offset = vec3_add(offset_of(view, point), vec3_scale(normal, LIFT));
    double lost = 0, total = 0;
    for (const DepthMap *map = view->maps; map < view->maps + DIRECTIONS; map++) {
        double weight = map->radiance * vec3_dot(normal, map->toward);
        if (weight <= 0)
            continue;
        lost += weight * cover_in(map, on_map(map, offset));
        total += weight;
    }
    return total > 0 ? 1 - lost / total : 1;
}
