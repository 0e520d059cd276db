#include "geometry/model.h"

#include <stdlib.h>

void model_free(Model *model) {
    for (size_t i = 0; i < model->texture_count; i++) {
        image_free(model->textures[i]);
        free(model->textures[i]);
    }
    for (size_t i = 0; i < COUNT_OF(model->uv_sets); i++)
        free(model->uv_sets[i]);
    animation_free(model->animation);
    free(model->normals);
    free(model->textures);
    free(model->materials);
    free(model->triangles);
    free(model->vertices);
    *model = (Model){0};
}

void model_move_triangle(Model *model, size_t from, size_t to) {
    model->triangles[to] = model->triangles[from];
    if (model->normals)
        model->normals[to] = model->normals[from];
    for (size_t set = 0; set < COUNT_OF(model->uv_sets); set++)
        if (model->uv_sets[set])
            model->uv_sets[set][to] = model->uv_sets[set][from];
}

Vec3 stand_up(Vec3 at, UpAxis up) {
    const Vec3 stood[] = {[UP_Y] = at,
                          [UP_Z] = {at.x, at.z, -at.y},
                          [UP_X] = {-at.y, at.x, at.z},
                          [UP_MINUS_Y] = {-at.x, -at.y, at.z},
                          [UP_MINUS_Z] = {at.x, -at.z, at.y},
                          [UP_MINUS_X] = {at.y, -at.x, at.z}};
    return stood[up];
}

Vec3 model_point_from_file(const Model *model, Vec3 point) {
    return stand_up(vec3_sub(point, model->origin), model->up);
}
