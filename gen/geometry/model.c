#include "geometry/model.h"

#include <stdlib.h>

void model_free(Model *model) {
    for (size_t i = 0; i < model->texture_count; i++) {
        image_free(model->textures[i]);
        free(model->textures[i]);
    }
    free(model->textures);
    free(model->materials);
    free(model->triangles);
    free(model->vertices);
    *model = (Model){0};
}
