#include "geometry/original.h"

#include "base/number.h"
#include "geometry/normals.h"
#include "geometry/simplify.h"
#include "geometry/weld.h"

#include <stdlib.h>
#include <string.h>

/* In degrees. A simplified shape is coarse, so it has wider angles where it is meant to be round.
 */
#define SHAPE_CREASE 50

/* Shares of the surface. */
typedef struct {
    double flat, pale; /* with a flat normal; with no colour of its own to show its form */
    double texels;     /* or triangles, in all */
} Census;

static bool is_flat(Corners normals) {
    return vec3_dot(normals.a, normals.b) > 0.9995 && vec3_dot(normals.a, normals.c) > 0.9995;
}

static Census census_of(const Model *model, double whole_area) {
    Census census = {0};
    for (size_t i = 0; i < model->triangle_count; i++) {
        const ModelTriangle *triangle = &model->triangles[i];
        const ModelMaterial *material = &model->materials[triangle->material];
        Color color = color_multiply(material->color, model->vertices[triangle->corners[0]].color);
        Color grey = {color.g, color.g, color.g, color.a};
        double share = triangle_area(model, i) / whole_area;
        census.flat += is_flat(corner_normals_of(model, i)) ? share : 0;
        census.pale +=
            !material->texture && color.g > 160 && color_distance(color, grey) < 32 ? share : 0;
        census.texels += fmax(1, triangle_texels(model, triangle));
    }
    return census;
}

bool original_init(Original *original, Model *model, OriginalOptions options, Error *error) {
    *original = (Original){model, .is_pixelated = options.is_pixelated};
    if (!model_fill_normals(model, options.crease, error) ||
        !nearest_init(&original->nearest, model, error))
        return false;
    double area = model_area(model);
    Census census = census_of(model, area);
    original->fineness = sqrt(census.texels / area);
    /* Light that is the same all round cannot tell one wall of a box from the next. */
    studio_init(&original->studio, (StudioLook){options.exposure, clamp(0, 2 * census.pale - 1, 1),
                                                clamp(0, 3 * census.flat - 0.3, 1)});
    return true;
}

void original_free(Original *original) {
    nearest_free(&original->nearest);
}

bool original_simplify(const Model *model, size_t max_triangles, const Report *report, Model *shape,
                       Error *error) {
    /* Only whether a triangle has a back is kept of its material. */
    ModelMaterial sides[] = {{.is_double_sided = false}, {.is_double_sided = true}};
    Model bare = {0};
    bool ok = model_init_like(&bare, &(Model){.materials = sides, .material_count = 2},
                              model->vertex_count, model->triangle_count, error);
    for (size_t i = 0; ok && i < model->vertex_count; i++)
        memcpy(bare.vertices[i].position, model->vertices[i].position,
               sizeof bare.vertices->position);
    for (size_t i = 0; ok && i < model->triangle_count; i++) {
        bare.triangles[i] = model->triangles[i];
        bare.triangles[i].material = model->materials[model->triangles[i].material].is_double_sided;
    }
    ok = ok && model_simplify_reporting(&bare, max_triangles, report, shape, error) &&
         model_fill_normals(shape, SHAPE_CREASE, error);
    model_free(&bare);
    return ok;
}
