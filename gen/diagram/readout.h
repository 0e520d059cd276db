/* Numbers that the browser computes, and shows with CSS counters. */
#ifndef LITCUBE_DIAGRAM_READOUT_H
#define LITCUBE_DIAGRAM_READOUT_H

#include "stage/drawing.h"

/* Once, before the first readout. */
void readouts_prepare(Drawing *drawing);

/* Shows a value with no unit, to two decimal places or to none. `name` is unique in the drawing. */
void readout_add(Drawing *drawing, Element *parent, const char *name, const Expr *value,
                 bool is_whole);

/* Adds text in which the letters N, L, R, V, A, B, C and P have their arrows' colours. */
void element_add_inked(Element *parent, const char *text);

#endif
