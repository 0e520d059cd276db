#ifndef LITCUBE_LESSON_EQUATION_H
#define LITCUBE_LESSON_EQUATION_H

#include "lesson/figure.h"

/* Adds "name = value" as MathML, in the lesson's notation. */
void equation_add(Element *parent, const Fact *fact);

#endif
