#ifndef LITCUBE_SUBJECT_EQUATION_H
#define LITCUBE_SUBJECT_EQUATION_H

#include "subject/figure.h"

/* Adds "name = value" as MathML, in the lesson's notation. */
void equation_add(Element *parent, const Fact *fact);

#endif
