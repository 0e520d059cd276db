/* Fills in starter.txt, whose first lines describe its marks. */
#ifndef LITCUBE_STARTER_TEMPLATE_H
#define LITCUBE_STARTER_TEMPLATE_H

#include "base/arena.h"

/* A list of these ends with one that has no name. A NULL or empty text is a slot that is off. */
typedef struct {
    const char *name, *text;
} TemplateSlot;

const char *template_fill(Arena *arena, const char *part, const TemplateSlot *slots);

#endif
