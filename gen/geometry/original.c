#include "geometry/original.h"

#include "base/number.h"
#include "base/parallel.h"
#include "geometry/normals.h"

/* Of the surface: a triangle so large is a wall however it leans, as on a pyramid. */
#define BROAD_SHARE 0.02

/* Shares of the surface. */
typedef struct {
    double flat, pale; /* with a flat normal; with no colour of its own to show its form */
    double boxy;       /* flat, and upright, level or broad */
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
        if (model->normals && is_flat(corner_normals_of(model, i))) {
            double rise = fabs(corner_normals_of(model, i).a.y);
            census.flat += share;
            census.boxy += rise < 0.05 || rise > 0.99 || share > BROAD_SHARE ? share : 0;
        }
        census.pale +=
            !material->texture && color.g > 160 && color_distance(color, grey) < 32 ? share : 0;
        census.texels += fmax(1, triangle_texels(model, triangle));
    }
    return census;
}

static bool is_opaque(const Model *model) {
    bool is_opaque = true;
    for (size_t i = 0; i < model->material_count; i++)
        is_opaque &= model->materials[i].color.a == 255;
    for (size_t i = 0; i < model->texture_count; i++)
        is_opaque &= model->textures[i]->channels == 3;
    for (size_t i = 0; i < model->vertex_count; i++)
        is_opaque &= model->vertices[i].color.a == 255;
    return is_opaque;
}

typedef struct {
    Original *original;
    Model *model;
    OriginalOptions options;
} Preparation;

static bool prepare_part(void *context, size_t part, Error *error) {
    const Preparation *job = context;
    return part == 0   ? nearest_init(&job->original->nearest, job->model, error)
           : part == 1 ? adjacency_init(&job->original->adjacency, job->model, error)
                       : model_fill_normals(job->model, job->options.crease, error);
}

bool original_init(Original *original, Model *model, OriginalOptions options, Error *error) {
    *original = (Original){model, .is_lit = options.is_lit, .is_pixelated = options.is_pixelated,
                           .is_opaque = is_opaque(model)};
    if (!parallel_try(options.is_lit ? 3 : 2, options.jobs, prepare_part,
                      &(Preparation){original, model, options}, error))
        return false;
    double area = model_area(model);
    Census census = census_of(model, area);
    original->fineness = sqrt(census.texels / area);
    original->flat_share = census.flat;
    /* Light that is the same all round cannot tell one wall of a box from the next. */
    if (options.is_lit)
        studio_init(&original->studio,
                    (StudioLook){options.exposure, clamp(0, 2 * census.pale - 1, 1),
                                 clamp(0, 3 * census.boxy - 0.3, 1)});
    return true;
}

void original_free(Original *original) {
    nearest_free(&original->nearest);
    adjacency_free(&original->adjacency);
}
