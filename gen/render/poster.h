/* A scene's starting pose as an image. */
#ifndef LITCUBE_RENDER_POSTER_H
#define LITCUBE_RENDER_POSTER_H

#include "scene/scene.h"

/* `scale` is pixels per CSS px. The caller frees `out`. */
bool poster_render(const Scene *scene, double scale, Image *out, Error *error);

#endif
