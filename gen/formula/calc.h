/* Prints expressions as CSS. */
#ifndef LITCUBE_FORMULA_CALC_H
#define LITCUBE_FORMULA_CALC_H

#include "base/number.h"
#include "formula/expr.h"

/* Appends a whole CSS value: a number, a var(), a function such as max(), or a calc(). */
void calc_print(Buffer *out, const Expr *a);

const char *unit_suffix(Unit unit); /* "deg" */
const char *unit_syntax(Unit unit); /* "<angle>" */

/* "sin" for EXPR_SIN; NULL for what is not written as a function. */
const char *calc_function_name(ExprOp op);

/* "up" for EXPR_ROUND_UP: the word that round() takes first. NULL if there is none. */
const char *calc_rounding_name(ExprOp op);

/* Six decimals, or six significant digits where that is more. */
NumberText calc_number(double value);

#endif
