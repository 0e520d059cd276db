/* Prints expressions as MathML Core, without the enclosing <math>. */
#ifndef LITCUBE_FORMULA_MATHML_H
#define LITCUBE_FORMULA_MATHML_H

#include "formula/expr.h"

/* How a reader should see one custom property. */
typedef struct {
    const char *name;   /* "--lc-n-dot-l" */
    const char *markup; /* one MathML element; an <mrow> gets brackets in a product or a power */
} Symbol;

/* Appends one element. `symbols` ends with a zeroed entry, or is NULL. Other names are printed
 * without their dashes. */
void mathml_print(Buffer *out, const Expr *a, const Symbol *symbols);

#endif
