#include "model/weld.h"

#include <meshoptimizer.h>
#include <stdlib.h>
#include <string.h>

bool model_simplify(const Model *model, size_t max_triangles, Model *out, Error *error) {
    size_t count = 3 * model->triangle_count, stride = sizeof(ModelVertex);
    *out = (Model){.vertices = malloc(model->vertex_count * stride),
                   .vertex_count = model->vertex_count,
                   .triangles = malloc((model->triangle_count + 1) * sizeof(ModelTriangle)),
                   .materials = malloc(model->material_count * sizeof(ModelMaterial)),
                   .material_count = model->material_count};
    uint32_t *indices = calloc(2 * count + model->vertex_count, sizeof *indices);
    bool ok = (indices && out->vertices && out->triangles && out->materials) || FAIL_MEMORY(error);
    if (ok) {
        uint32_t *kept = indices + count, *material_of = kept + count;
        const float *positions = model->vertices->position;
        memcpy(out->vertices, model->vertices, model->vertex_count * stride);
        memcpy(out->materials, model->materials, model->material_count * sizeof(ModelMaterial));
        for (size_t i = 0; i < count; i++) {
            indices[i] = model->triangles[i / 3].corners[i % 3];
            material_of[indices[i]] = model->triangles[i / 3].material;
        }
        size_t target = max_triangles < count / 3 ? 3 * max_triangles : count;
        size_t left = meshopt_simplify(kept, indices, count, positions, model->vertex_count, stride,
                                       target, 1, 0, NULL);
        if (left > target)
            left = meshopt_simplifySloppy(kept, indices, count, positions, model->vertex_count,
                                          stride, target, 1, NULL);
        for (size_t i = 0; i < left; i += 3) {
            ModelTriangle triangle = {{kept[i], kept[i + 1], kept[i + 2]}, material_of[kept[i]]};
            if (triangle_has_area(out->vertices, &triangle))
                out->triangles[out->triangle_count++] = triangle;
        }
    }
    free(indices);
    ok = ok && model_weld(out, error);
    if (!ok)
        model_free(out);
    return ok;
}
