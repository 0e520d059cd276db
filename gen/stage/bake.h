#ifndef LITCUBE_STAGE_BAKE_H
#define LITCUBE_STAGE_BAKE_H

#include "markup/css.h"

/* Turns the terms of each rule that depend on `input`, and on nothing else, as it goes from 0 to 1,
 * into @keyframes, and names those in the rule. Of `steps` even samples it keeps the ones that
 * straight lines would miss. The rule keeps the values at `rest`, for where animations do not run.
 */
void css_bake(Sheet *sheet, const char *input, size_t steps, double rest);

#endif
