#ifndef LITCUBE_STAGE_STEER_H
#define LITCUBE_STAGE_STEER_H

#include "markup/css.h"

/* Gives keyframes to each top-level rule whose terms depend on `input`, as that goes from 0 to 1.
 * Unlike baked ones they keep every other input as a var(), and the rule keeps its own terms, for
 * when no animation runs. */
void css_steer(Sheet *sheet, const char *input);

#endif
