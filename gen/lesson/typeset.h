/* Lays CSS out in short lines, for a reader. */
#ifndef LITCUBE_LESSON_TYPESET_H
#define LITCUBE_LESSON_TYPESET_H

#include "markup/css.h"

/* The rules in `holder`, whose values are final text. `scope` goes before each selector. */
const char *typeset_rules(const Css *holder, const char *scope);

#endif
