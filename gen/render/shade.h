/* The colour of a point on a face at the starting pose, from the formulas that the CSS prints. */
#ifndef LITCUBE_RENDER_SHADE_H
#define LITCUBE_RENDER_SHADE_H

#include "scene/rig.h"

typedef struct {
    double matte, shine, darkness;
} Shade;

typedef struct {
    Arena arena;
    Formula formula;
    const Scene *scene;
    Rig rig;
    Phong phong;       /* of the three cosines, as inputs */
    const Expr *sheen; /* likewise */
    /* The face in hand, with L and V in its own axes. */
    const Face *face;
    Vec3 light, viewer;
    Shade flat;
} Shader;

/* Keep the shader where it is until shader_free, which says whether memory held out. */
void shader_init(Shader *shader, const Scene *scene);
bool shader_free(Shader *shader, Error *error);

void shader_take_face(Shader *shader, const Face *face);
Color shader_color(const Shader *shader, Uv uv);

#endif
