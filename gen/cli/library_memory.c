#include "cli/library_memory.h"

#include "base/error.h"

#include <jansson.h>
#include <libxml/xmlmemory.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void *checked(void *memory, size_t size) {
    if (!memory && size > 0) {
        fputs("litcube: out of memory\n", stderr);
        _Exit(STATUS_FAILED);
    }
    return memory;
}

static void *allocate(size_t size) {
    return checked(malloc(size), size);
}

static void *reallocate(void *old, size_t size) {
    return checked(realloc(old, size), size);
}

static char *duplicate(const char *text) {
    return checked(strdup(text), 1);
}

void library_memory_guard(void) {
    xmlMemSetup(free, allocate, reallocate, duplicate);
    json_set_alloc_funcs(allocate, free);
}
