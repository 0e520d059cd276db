/* A table from names to numbers. Start with {0}. */
#ifndef LITCUBE_READERS_NAMES_H
#define LITCUBE_READERS_NAMES_H

#include "base/error.h"

#include <stddef.h>

typedef struct {
    void *tree;
    size_t count;
} Names;

void names_free(Names *names);
bool names_find(const Names *names, const char *name, size_t *value);

/* Copies the name. One that is already there keeps its value. */
bool names_add(Names *names, const char *name, size_t value, Error *error);

#endif
