#include "places/key_map.h"

#include <stdlib.h>

struct KeySlot {
    uint64_t key;
    size_t number_after; /* 0 in an empty slot */
};

/* SplitMix64's last step. */
static uint64_t stirred(uint64_t key) {
    key = (key ^ key >> 30) * 0xBF58476D1CE4E5B9U;
    key = (key ^ key >> 27) * 0x94D049BB133111EBU;
    return key ^ key >> 31;
}

static KeySlot *slot_for(const KeyMap *map, uint64_t key) {
    size_t at = (size_t)stirred(key) & (map->capacity - 1);
    while (map->slots[at].number_after && map->slots[at].key != key)
        at = (at + 1) & (map->capacity - 1);
    return &map->slots[at];
}

static bool grow(KeyMap *map) {
    KeyMap larger = {.count = map->count, .capacity = map->capacity ? 4 * map->capacity : 64};
    larger.slots = calloc(larger.capacity, sizeof *larger.slots);
    if (!larger.slots)
        return false;
    for (size_t i = 0; i < map->capacity; i++)
        if (map->slots[i].number_after)
            *slot_for(&larger, map->slots[i].key) = map->slots[i];
    free(map->slots);
    *map = larger;
    return true;
}

void key_map_free(KeyMap *map) {
    free(map->slots);
    *map = (KeyMap){0};
}

size_t key_map_get(const KeyMap *map, uint64_t key) {
    return map->slots ? slot_for(map, key)->number_after - 1 : NOT_FOUND;
}

size_t key_map_add(KeyMap *map, uint64_t key, size_t number) {
    if (map->failed || (2 * map->count >= map->capacity && !grow(map))) {
        map->failed = true;
        return number;
    }
    KeySlot *slot = slot_for(map, key);
    if (!slot->number_after) {
        *slot = (KeySlot){key, number + 1};
        map->count++;
    }
    return slot->number_after - 1;
}

/* FNV-1a. */
uint64_t key_of_text(const char *text, size_t length) {
    uint64_t hash = 0xCBF29CE484222325U;
    for (size_t i = 0; i < length; i++)
        hash = (hash ^ (unsigned char)text[i]) * 0x100000001B3U;
    return stirred(hash);
}
