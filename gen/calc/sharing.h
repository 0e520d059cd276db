/* Names what a long formula uses more than once, so that its text grows in step with its input. */
#ifndef LITCUBE_CALC_SHARING_H
#define LITCUBE_CALC_SHARING_H

#include "formula/vector.h"

/* Sets aside, in a draft, a value that may be used again. `stem` is one letter, a to z. */
const Expr *share(Formula *draft, const char *stem, const Expr *value);

/* The stems are x, y and z. */
Vector share_vector(Formula *draft, Vector value);

/* Returns `result` with what the draft used only once put back in place. The rest is defined in
 * `out`, as PREFIX, its stem and a number. This spoils the draft. */
Vector sharing_settle(Formula *draft, Vector result, const char *prefix, Formula *out);

#endif
