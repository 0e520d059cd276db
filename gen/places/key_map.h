/* Numbers, found by a key of 64 bits. Start with {0}. A failure is remembered, as in a Buffer. */
#ifndef LITCUBE_PLACES_KEY_MAP_H
#define LITCUBE_PLACES_KEY_MAP_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#define NOT_FOUND SIZE_MAX

typedef struct KeySlot KeySlot;

typedef struct {
    KeySlot *slots;
    size_t count, capacity;
    bool failed;
} KeyMap;

void key_map_free(KeyMap *map);

/* The key's number, or NOT_FOUND. */
size_t key_map_get(const KeyMap *map, uint64_t key);

/* Gives the key this number unless it has one, and returns the one that it then has. */
size_t key_map_add(KeyMap *map, uint64_t key, size_t number);

/* A hash, which stands for its text: among 100,000 texts, two agree once in 4 billion runs. */
uint64_t key_of_text(const char *text, size_t length);

#endif
