#include "geometry/weld.h"

#include <float.h>
#include <meshoptimizer.h>
#include <stdlib.h>
#include <string.h>

bool model_init_like(Model *model, const Model *like, size_t vertex_count, size_t triangle_count,
                     Error *error) {
    *model = (Model){calloc(vertex_count + 1, sizeof(ModelVertex)),           vertex_count,
                     calloc(triangle_count + 1, sizeof(ModelTriangle)),       triangle_count,
                     calloc(like->material_count + 1, sizeof(ModelMaterial)), like->material_count};
    model->origin = like->origin;
    model->up = like->up;
    if (!model->vertices || !model->triangles || !model->materials)
        return FAIL_MEMORY(error);
    if (like->material_count > 0)
        memcpy(model->materials, like->materials, like->material_count * sizeof(ModelMaterial));
    return true;
}

bool triangle_has_area(const ModelVertex *vertices, const ModelTriangle *triangle) {
    Vec3 at[3];
    double reach = 0, outline = 0; /* sums of squares */
    for (int i = 0; i < 3; i++)
        at[i] = vertex_position(&vertices[triangle->corners[i]]);
    for (int i = 0; i < 3; i++) {
        Vec3 edge = vec3_sub(at[(i + 1) % 3], at[i]);
        reach += vec3_dot(at[i], at[i]) / 3;
        outline += vec3_dot(edge, edge) / 2;
    }
    Vec3 normal = vec3_cross(vec3_sub(at[1], at[0]), vec3_sub(at[2], at[0]));
    return vec3_dot(normal, normal) > outline * reach * FLT_EPSILON * FLT_EPSILON;
}

bool scratch_is_available(size_t bytes, Error *error) {
    void *volatile trial = malloc(bytes + 1);
    bool ok = trial != NULL;
    free(trial);
    return ok || FAIL_MEMORY(error);
}

bool model_weld(Model *model, Error *error) {
    size_t index_count = 3 * model->triangle_count, count = model->vertex_count;
    if (index_count == 0)
        return true;
    uint32_t *indices = malloc((index_count + count) * sizeof *indices);
    ModelVertex *welded = malloc(count * sizeof *welded);
    bool ok = indices && welded ? scratch_is_available(12 * count, error) : FAIL_MEMORY(error);
    if (ok) {
        uint32_t *remap = indices + index_count;
        for (size_t i = 0; i < index_count; i++)
            indices[i] = model->triangles[i / 3].corners[i % 3];
        model->vertex_count = meshopt_generateVertexRemap(remap, indices, index_count,
                                                          model->vertices, count, sizeof *welded);
        meshopt_remapVertexBuffer(welded, model->vertices, count, sizeof *welded, remap);
        for (size_t i = 0; i < index_count; i++)
            model->triangles[i / 3].corners[i % 3] = remap[indices[i]];
    }
    free(ok ? model->vertices : welded);
    if (ok)
        model->vertices = welded;
    free(indices);
    return ok;
}
