/* The moving light on a model's faces. Fixed light is in their paint already. */
#ifndef LITCUBE_MODEL_LIGHT_H
#define LITCUBE_MODEL_LIGHT_H

#include "stage/drawing.h"

typedef struct {
    Drawing *drawing;
    const char *rotation;
    bool is_shared;       /* one rule lights every face, from the normal in its style */
    const Face **classes; /* one of each so far; NULL unless classes light and colour the faces */
    size_t class_count;
} ModelLight;

/* `faces` is the rule for them all. A face has one set of keyframes, so its `rotation`, if that is
 * not NULL, is declared wherever its light is. */
void model_light_init(ModelLight *light, Drawing *drawing, Css *faces, const char *rotation);

/* `rule` is the face's own. */
void model_light_face(ModelLight *light, const Face *face, Css *rule);

#endif
