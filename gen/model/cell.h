/* One cell of the atlas. For atlas.c. */
#ifndef LITCUBE_MODEL_CELL_H
#define LITCUBE_MODEL_CELL_H

#include "model/atlas.h"

/* Texels of the cell's own paint around it, which keep its neighbours from bleeding in. */
#define GUTTER 1

/* Chooses the cell's box, and the texels that it wants. */
void cell_plan(Cell *cell, const Skin *skin, AtlasOptions options);

/* Fills the cell's region and its gutter. */
void cell_paint(const Cell *cell, const Skin *skin, Image *atlas);

#endif
