#ifndef LITCUBE_SUBJECT_EXPLAIN_H
#define LITCUBE_SUBJECT_EXPLAIN_H

#include "scene/setup.h"

/* Appends a table of the light at the centre of each of a cube's faces, in the starting pose. */
void explain_cube(Buffer *out, const Setup *setup);

#endif
