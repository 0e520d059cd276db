#include "readers/names.h"

#include <search.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    const char *name;
    size_t value;
    char storage[];
} NameEntry;

static int compare_entries(const void *a, const void *b) {
    return strcmp(((const NameEntry *)a)->name, ((const NameEntry *)b)->name);
}

void names_free(Names *names) {
    while (names->tree) {
        NameEntry *entry = *(NameEntry **)names->tree;
        tdelete(entry, &names->tree, compare_entries);
        free(entry);
    }
    *names = (Names){0};
}

bool names_find(const Names *names, const char *name, size_t *value) {
    NameEntry **found = tfind(&(NameEntry){.name = name}, &names->tree, compare_entries);
    if (found)
        *value = (*found)->value;
    return found != NULL;
}

bool names_add(Names *names, const char *name, size_t value, Error *error) {
    size_t size = strlen(name) + 1;
    NameEntry *entry = malloc(sizeof *entry + size);
    if (!entry)
        return FAIL_MEMORY(error);
    entry->name = memcpy(entry->storage, name, size);
    entry->value = value;
    NameEntry **placed = tsearch(entry, &names->tree, compare_entries);
    if (placed && *placed == entry)
        names->count++;
    else
        free(entry);
    return placed || FAIL_MEMORY(error);
}
