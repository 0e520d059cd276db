/* No one method suits every model, so up to four are tried, and measured against the source:
 *   1. collapsing edges but keeping the seams between materials, UVs and colours, and so the paint;
 *   2. collapsing edges across seams, where there are so many that they hold the shape back;
 *   3. clustering vertices, which joins small parts that would vanish one by one;
 *   4. keeping a few triangles and enlarging them, where the others leave little, as of foliage.
 * The second and third lose the paint, which a Transfer then carries over from the source. */
#include "geometry/simplify.h"
#include "geometry/nearest.h"
#include "geometry/normals.h"
#include "geometry/thin.h"
#include "geometry/weld.h"

#include <meshoptimizer.h>
#include <stdlib.h>
#include <string.h>

#define TASK "simplifying"
#define SAMPLE_COUNT 4000
#define UNSEEN_DEVIATION 0.001 /* of the square root of the surface's area */
#define RUINOUS_DEVIATION 0.01
#define LEAST_AREA_KEPT 0.25
#define WORTHWHILE_GAIN 1.5
#define FINEST_RIM_GRID 2048
#define COARSEST_RIM_GRID 16
#define SCRATCH_PER_VERTEX 120
#define SCRATCH_PER_INDEX 32

typedef enum { KEEP_SEAMS, CROSS_SEAMS, CLUSTER } Method;

/* Equal bytes mean that two corners may be joined. */
typedef struct {
    ModelVertex vertex;
    uint32_t material;
} Junction;

typedef struct {
    Junction *junctions;
    uint32_t *indices;
    size_t junction_count, index_count;
} Shell;

typedef struct {
    const Model *source;
    Simplifying how;
    double area;
    Simplified best;
} Contest;

static void surface_free(Shell *surface) {
    free(surface->junctions);
    free(surface->indices);
    *surface = (Shell){0};
}

/* `by_sides` is NULL to keep the paint. Otherwise it names a material that shows one side, and one
 * that shows both, to stand for all the others. */
static Junction junction_at(const Model *model, size_t index, const uint32_t *by_sides) {
    const ModelTriangle *triangle = &model->triangles[index / 3];
    ModelVertex vertex = model->vertices[triangle->corners[index % 3]];
    const float *at = vertex.position;
    return by_sides ? (Junction){{{at[0], at[1], at[2]}, .mover = vertex.mover},
                                 by_sides[model->materials[triangle->material].is_double_sided]}
                    : (Junction){vertex, triangle->material};
}

/* Joins equal junctions and drops unused ones. */
static void surface_weld(Shell *surface, uint32_t *map) {
    size_t count = surface->junction_count;
    surface->junction_count = meshopt_generateVertexRemap(
        map, surface->indices, surface->index_count, surface->junctions, count, sizeof(Junction));
    meshopt_remapVertexBuffer(surface->junctions, surface->junctions, count, sizeof(Junction), map);
    meshopt_remapIndexBuffer(surface->indices, surface->indices, surface->index_count, map);
}

static bool surface_thin_fans(Shell *surface, uint32_t *map, Error *error) {
    bool is_thinned = true;
    for (unsigned cells = FINEST_RIM_GRID; is_thinned && cells >= COARSEST_RIM_GRID; cells /= 2) {
        TriangleList list = {surface->junctions, surface->junction_count, sizeof(Junction),
                             surface->indices, surface->index_count};
        if (!thin_fans(&list, cells, &is_thinned, error))
            return false;
        surface->index_count = list.index_count;
        if (is_thinned)
            surface_weld(surface, map);
    }
    return true;
}

static bool surface_init(Shell *surface, const Model *model, bool keeps_seams, Error *error) {
    size_t index_count = 3 * model->triangle_count, count = 0;
    *surface = (Shell){malloc(index_count * sizeof(Junction)),
                       malloc(index_count * sizeof(uint32_t)), 0, index_count};
    /* First the junction that each vertex last had, plus 1; then where each junction goes. */
    uint32_t *map = calloc(index_count + model->vertex_count, sizeof *map);
    bool ok = (surface->junctions && surface->indices && map) || FAIL_MEMORY(error);
    uint32_t by_sides[2] = {0};
    for (uint32_t i = 0; i < model->material_count; i++)
        by_sides[model->materials[i].is_double_sided] = i;
    for (size_t i = 0; ok && i < index_count; i++) {
        Junction junction = junction_at(model, i, keeps_seams ? NULL : by_sides);
        uint32_t *last = &map[model->triangles[i / 3].corners[i % 3]];
        if (!*last || surface->junctions[*last - 1].material != junction.material) {
            surface->junctions[count++] = junction;
            *last = (uint32_t)count;
        }
        surface->indices[i] = *last - 1;
    }
    ok = ok &&
         scratch_is_available(SCRATCH_PER_VERTEX * count + SCRATCH_PER_INDEX * index_count, error);
    surface->junction_count = count;
    if (ok)
        surface_weld(surface, map);
    ok = ok && surface_thin_fans(surface, map, error);
    free(map);
    return ok;
}

static size_t reduce(const Contest *contest, const Shell *surface, Method method, uint32_t *kept) {
    const float *positions = surface->junctions->vertex.position;
    size_t target = 3 * contest->how.max_triangles;
    if (target >= surface->index_count) {
        memcpy(kept, surface->indices, surface->index_count * sizeof *kept);
        return surface->index_count;
    }
    if (method == CLUSTER)
        return meshopt_simplifySloppy(kept, surface->indices, surface->index_count, positions,
                                      surface->junction_count, sizeof(Junction),
#if MESHOPTIMIZER_VERSION >= 250
                                      NULL, /* no vertex is locked */
#endif
                                      target, 1, NULL);
    return meshopt_simplify(kept, surface->indices, surface->index_count, positions,
                            surface->junction_count, sizeof(Junction), target, 1, 0, NULL);
}

/* Leaves `shape` without triangles if the method does not reach the target. */
static bool make_shape(const Contest *contest, const Shell *surface, Method method, Model *shape,
                       Error *error) {
    uint32_t *kept = calloc(surface->index_count + 1, sizeof *kept);
    if (!kept)
        return FAIL_MEMORY(error);
    size_t count = reduce(contest, surface, method, kept) / 3;
    count = count <= contest->how.max_triangles ? count : 0;
    bool ok = model_init_like(shape, contest->source, 3 * count, count, error);
    shape->triangle_count = 0;
    for (uint32_t i = 0; ok && i < 3 * count; i += 3) {
        for (uint32_t corner = i; corner < i + 3; corner++)
            shape->vertices[corner] = surface->junctions[kept[corner]].vertex;
        ModelTriangle triangle = {{i, i + 1, i + 2}, surface->junctions[kept[i]].material};
        if (triangle_has_area(shape->vertices, &triangle))
            shape->triangles[shape->triangle_count++] = triangle;
    }
    free(kept);
    return ok;
}

/* The root mean square distance to `shape` from points spread evenly over the source. */
static bool measure(const Contest *contest, const Model *shape, double *deviation, Error *error) {
    Nearest nearest;
    if (!nearest_init(&nearest, shape, error))
        return false;
    double passed = 0, sum = 0, penalty = contest->area / (double)contest->how.max_triangles / 4;
    size_t taken = 0;
    for (size_t i = 0; i < contest->source->triangle_count; i++) {
        passed += triangle_area(contest->source, i) / contest->area * SAMPLE_COUNT;
        for (; (double)taken + 0.5 < passed; taken++) {
            /* Steps by the plastic number's powers fill a square evenly; it folds to a triangle. */
            double b = fmod((double)taken * 0.7548776662, 1);
            double c = fmod((double)taken * 0.5698402910, 1);
            Vec3 weights = b + c > 1 ? (Vec3){b + c - 1, 1 - b, 1 - c} : (Vec3){1 - b - c, b, c};
            Corners corners = corners_of(contest->source, i);
            Probe probe = {corners_mix(corners, weights), corners_normal(corners), penalty};
            sum += nearest_find(&nearest, probe, NO_HIT).distance_squared;
        }
    }
    nearest_free(&nearest);
    *deviation = sqrt(sum / SAMPLE_COUNT / contest->area);
    return true;
}

/* Takes over `shape`. A later method has to be clearly better to win. */
static bool judge(Contest *contest, Model *shape, bool has_paint, Error *error) {
    double deviation = INFINITY;
    bool ok = shape->triangle_count == 0 || measure(contest, shape, &deviation, error);
    if (deviation * WORTHWHILE_GAIN < contest->best.deviation) {
        Model beaten = contest->best.model;
        contest->best = (Simplified){*shape, has_paint && contest->how.wants_paint, deviation};
        *shape = beaten;
    }
    model_free(shape);
    return ok;
}

static bool enter(Contest *contest, const Shell *surface, Method method, Error *error) {
    Model shape = {0};
    report_progress(contest->how.report, TASK, ((int)method + 0.5) / (CLUSTER + 2));
    bool ok = make_shape(contest, surface, method, &shape, error) &&
              judge(contest, &shape, method == KEEP_SEAMS, error);
    model_free(&shape);
    return ok;
}

static bool is_exact(const Contest *contest) {
    return contest->best.deviation < UNSEEN_DEVIATION;
}

/* Clustering would join parts that move apart, so it is a last resort for those. */
static bool wants_clusters(const Contest *contest) {
    bool moves = false;
    for (size_t i = 0; i < contest->source->vertex_count; i++)
        moves |= contest->source->vertices[i].mover > 0;
    return moves ? contest->best.deviation > RUINOUS_DEVIATION : !is_exact(contest);
}

static bool hold(Contest *contest, Error *error) {
    Shell surface = {0};
    bool ok = !contest->how.wants_paint || (surface_init(&surface, contest->source, true, error) &&
                                            enter(contest, &surface, KEEP_SEAMS, error));
    size_t count_with_seams = surface.junction_count;
    surface_free(&surface);
    if (!ok || is_exact(contest))
        return ok;
    ok = surface_init(&surface, contest->source, false, error) &&
         (surface.junction_count == count_with_seams ||
          enter(contest, &surface, CROSS_SEAMS, error)) &&
         (!wants_clusters(contest) || enter(contest, &surface, CLUSTER, error));
    surface_free(&surface);
    if (!ok || model_area(&contest->best.model) > LEAST_AREA_KEPT * contest->area)
        return ok;
    Model shape = {0};
    ok = thin_triangles(contest->source, contest->how.max_triangles, &shape, error) &&
         judge(contest, &shape, true, error);
    model_free(&shape);
    return ok && (contest->best.model.triangle_count > 0 ||
                  FAIL(error, "the model's faces are too thin to simplify"));
}

bool model_simplify(const Model *model, Simplifying how, Simplified *out, Error *error) {
    *out = (Simplified){.has_paint = true};
    if (model->triangle_count == 0)
        return thin_points(model, how.max_triangles, &out->model, error);
    Contest contest = {model, how, model_area(model), {.deviation = INFINITY}};
    report_progress(how.report, TASK, 0);
    bool ok = hold(&contest, error);
    report_progress(how.report, TASK, 1);
    *out = contest.best;
    return ok && model_weld(&out->model, error) &&
           (out->has_paint || model_fill_normals(&out->model, SHAPE_CREASE, error));
}
