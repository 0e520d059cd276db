/* Reads one argument of a transform as an expression, and checks its units. */
#ifndef LITCUBE_CALC_QUANTITY_H
#define LITCUBE_CALC_QUANTITY_H

#include "calc/scanner.h"
#include "formula/expr.h"

/* An angle comes out as an angle, and all else as a number: a length is its count of px. */
typedef enum {
    QUANTITY_NUMBER,
    QUANTITY_FACTOR, /* a number or a percentage */
    QUANTITY_ANGLE,
    QUANTITY_LENGTH,
    QUANTITY_COORDINATE, /* a number or a length */
} Quantity;

/* A custom property that was read, and where it first stood. Its index is its slot. */
typedef struct Variable {
    const char *name;
    Scanner place;
    struct Variable *next;
} Variable;

/* Adds new names to the end of `variables`. NULL, with the scanner's error set, on failure. */
const Expr *quantity_read(Formula *f, Scanner *scanner, Quantity quantity, Variable **variables);

#endif
