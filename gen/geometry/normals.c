#include "geometry/normals.h"

#include "base/arena.h"
#include "base/number.h"
#include "geometry/corners.h"
#include "geometry/weld.h"

#include <meshoptimizer.h>
#include <stdlib.h>

/* The hub of a fan can have any number of faces, and a sample of them gives the same normal. */
#define MOST_NEIGHBOURS 48

/* A corner goes by 3 × its triangle + its place there. */
typedef struct {
    Model *model;
    uint32_t *places; /* for each corner, the first vertex at its position */
    uint32_t *ends;   /* for each such vertex, where its corners end in `corners` */
    uint32_t *corners;
    Vec3 *normals;  /* of each triangle */
    float *weights; /* of each corner */
} Fans;

static void gather(Fans *fans) {
    const Model *model = fans->model;
    size_t count = 3 * model->triangle_count;
    for (size_t i = 0; i < count; i++)
        fans->corners[i] = model->triangles[i / 3].corners[i % 3];
    meshopt_generateShadowIndexBuffer(fans->places, fans->corners, count, model->vertices,
                                      model->vertex_count, sizeof model->vertices->position,
                                      sizeof(ModelVertex));
    for (size_t i = 0; i < count; i++)
        fans->ends[fans->places[i] + 1]++;
    for (size_t i = 0; i < model->vertex_count; i++)
        fans->ends[i + 1] += fans->ends[i];
    for (size_t i = 0; i < count; i++)
        fans->corners[fans->ends[fans->places[i]]++] = (uint32_t)i;
}

/* By angle, so that it does not matter how a face was cut into triangles; and by width, so that a
 * broad face stays flat beside a narrow bevel. */
static void weigh(Fans *fans, size_t triangle) {
    Corners corners = corners_of(fans->model, triangle);
    Vec3 edges[] = {vec3_sub(corners.b, corners.a), vec3_sub(corners.c, corners.b),
                    vec3_sub(corners.a, corners.c)};
    Vec3 normal = corners_normal(corners);
    double twice_area = vec3_length(normal);
    fans->normals[triangle] = vec3_unit(normal);
    for (size_t i = 0; i < 3; i++)
        fans->weights[3 * triangle + i] =
            (float)(sqrt(twice_area) * atan2(twice_area, -vec3_dot(edges[i], edges[(i + 2) % 3])));
}

static Vec3 blend(const Fans *fans, size_t corner, double least_cosine) {
    uint32_t place = fans->places[corner], end = fans->ends[place];
    uint32_t start = place > 0 ? fans->ends[place - 1] : 0;
    Vec3 own = fans->normals[corner / 3], sum = {0};
    for (uint32_t i = start; i < end; i += 1 + (end - start) / MOST_NEIGHBOURS) {
        Vec3 other = fans->normals[fans->corners[i] / 3];
        if (vec3_dot(own, other) >= least_cosine)
            sum = vec3_add(sum, vec3_scale(other, fans->weights[fans->corners[i]]));
    }
    return vec3_dot(sum, sum) > 0 ? vec3_unit(sum) : own;
}

static float *missing_normal(const Model *model, size_t corner) {
    float *normal = model->normals[corner / 3].at[corner % 3];
    return normal[0] == 0 && normal[1] == 0 && normal[2] == 0 ? normal : NULL;
}

static void fill(Fans *fans, double crease) {
    const Model *model = fans->model;
    /* The margin keeps a regular shape whose angles are exactly the crease's from being patchy. */
    double least_cosine = cos(radians(fmin(crease, 180))) - 1e-4;
    gather(fans);
    for (size_t i = 0; i < model->triangle_count; i++)
        weigh(fans, i);
    for (size_t i = 0; i < 3 * model->triangle_count; i++) {
        float *normal = missing_normal(model, i);
        if (!normal)
            continue;
        Vec3 blended = blend(fans, i, least_cosine);
        normal[0] = (float)blended.x;
        normal[1] = (float)blended.y;
        normal[2] = (float)blended.z;
    }
}

bool model_lacks_normals(const Model *model) {
    size_t given = 0;
    while (model->normals && given < 3 * model->triangle_count && !missing_normal(model, given))
        given++;
    return given < 3 * model->triangle_count;
}

bool model_fill_normals(Model *model, double crease, Error *error) {
    size_t count = 3 * model->triangle_count;
    if (!model_lacks_normals(model))
        return true;
    if (!model->normals)
        model->normals = calloc(model->triangle_count + 1, sizeof *model->normals);
    if (!model->normals)
        return FAIL_MEMORY(error);
    Arena arena = {0};
    Fans fans = {model,
                 arena_alloc(&arena, count, sizeof(uint32_t)),
                 arena_alloc(&arena, model->vertex_count + 1, sizeof(uint32_t)),
                 arena_alloc(&arena, count, sizeof(uint32_t)),
                 arena_alloc(&arena, model->triangle_count, sizeof(Vec3)),
                 arena_alloc(&arena, count, sizeof(float))};
    bool ok =
        arena.failed ? FAIL_MEMORY(error) : scratch_is_available(16 * model->vertex_count, error);
    if (ok)
        fill(&fans, crease);
    arena_free(&arena);
    return ok;
}
