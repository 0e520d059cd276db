/* Many small allocations that are freed together. Start with {0}. Not for sharing between threads.
 * A failure is remembered: check `failed` once, before using what was built. */
#ifndef LITCUBE_BASE_ARENA_H
#define LITCUBE_BASE_ARENA_H

#include "base/buffer.h"

typedef struct ArenaBlock ArenaBlock;

typedef struct {
    ArenaBlock *blocks;
    bool failed;
} Arena;

void arena_free(Arena *arena);

/* Zeroed memory, or NULL. */
void *arena_alloc(Arena *arena, size_t count, size_t size);

/* These return a string that the arena owns, or "" once memory has run out. */
const char *arena_copy(Arena *arena, const char *text, size_t length);
const char *arena_format(Arena *arena, const char *format, ...) PRINTF_LIKE(2, 3);
const char *arena_vformat(Arena *arena, const char *format, va_list arguments) PRINTF_LIKE(2, 0);

/* Moves a buffer's text, or its failure, into the arena, and frees the buffer. */
const char *arena_take(Arena *arena, Buffer *buffer);

/* The same for a buffer of items, which one of zeroes then follows. NULL on failure. */
void *arena_keep(Arena *arena, Buffer *items, size_t item_size);

#endif
