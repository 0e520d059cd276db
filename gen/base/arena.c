#include "base/arena.h"

#include <stdint.h>
#include <stdlib.h>
#include <string.h>

enum { BLOCK_UNITS = 1024 };

struct ArenaBlock {
    ArenaBlock *next;
    size_t used, capacity;
    max_align_t units[];
};

void arena_free(Arena *arena) {
    while (arena->blocks) {
        ArenaBlock *next = arena->blocks->next;
        free(arena->blocks);
        arena->blocks = next;
    }
    arena->failed = false;
}

void *arena_alloc(Arena *arena, size_t count, size_t size) {
    if (arena->failed || (size > 0 && count > SIZE_MAX / 2 / size)) {
        arena->failed = true;
        return NULL;
    }
    size_t units = count * size / sizeof(max_align_t) + 1;
    ArenaBlock *block = arena->blocks;
    if (!block || block->capacity - block->used < units) {
        size_t capacity = units > BLOCK_UNITS ? units : BLOCK_UNITS;
        block = calloc(1, sizeof *block + capacity * sizeof(max_align_t));
        if (!block) {
            arena->failed = true;
            return NULL;
        }
        block->capacity = capacity;
        block->next = arena->blocks;
        arena->blocks = block;
    }
    block->used += units;
    return block->units + block->used - units;
}

const char *arena_copy(Arena *arena, const char *text, size_t length) {
    char *copy = arena_alloc(arena, length + 1, 1);
    return copy ? memcpy(copy, text, length) : "";
}

void *arena_keep(Arena *arena, Buffer *items, size_t item_size) {
    arena->failed |= items->failed;
    void *copy = arena_alloc(arena, items->length + item_size, 1);
    if (copy)
        memcpy(copy, buffer_text(items), items->length);
    buffer_free(items);
    return copy;
}

const char *arena_take(Arena *arena, Buffer *buffer) {
    const char *text = arena_keep(arena, buffer, 1);
    return text ? text : "";
}

const char *arena_vformat(Arena *arena, const char *format, va_list arguments) {
    Buffer text = {0};
    buffer_vformat(&text, format, arguments);
    return arena_take(arena, &text);
}

const char *arena_format(Arena *arena, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    const char *text = arena_vformat(arena, format, arguments);
    va_end(arguments);
    return text;
}
