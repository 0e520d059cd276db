#ifndef LITCUBE_MARKUP_CUBE_PICTURES_H
#define LITCUBE_MARKUP_CUBE_PICTURES_H

#include "markup/cube_layers.h"

/* Gives each layer its picture. Call it last, so that a reader meets the maths before the data. */
void cube_pictures_add(const CubeLayers *layers);

#endif
