/* One CSS value as it was typed: a number, a var(), a calc() or a maths function. */
#ifndef LITCUBE_CALC_SYNTAX_H
#define LITCUBE_CALC_SYNTAX_H

#include "calc/scanner.h"
#include "formula/expr.h"

#define MAX_NESTING 32

typedef struct Syntax Syntax;

struct Syntax {
    ExprOp op;
    Syntax *operands[3]; /* a var()'s first is its fallback */
    const char *place;   /* in the scanner's text */
    double value;        /* a constant's, in px or degrees */
    Unit unit;           /* a constant's; quantity.c works out the rest */
    bool has_unit;       /* false while it depends on what a var() holds */
    bool is_percentage;  /* 50% has the value 0.5 */
    const char *name;    /* a var()'s */
};

/* NULL, with the scanner's error set, on failure. */
Syntax *syntax_read(Arena *arena, Scanner *scanner);

#endif
