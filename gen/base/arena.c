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

const char *arena_take(Arena *arena, Buffer *buffer) {
    arena->failed |= buffer->failed;
    const char *text = arena_copy(arena, buffer_text(buffer), buffer->length);
    buffer_free(buffer);
    return text;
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
