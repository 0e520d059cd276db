/* Growing bytes. Start with {0}. A failed append is remembered: check `failed` once, at the end. */
#ifndef LITCUBE_BASE_BUFFER_H
#define LITCUBE_BASE_BUFFER_H

#include "base/error.h"

#include <stdarg.h>
#include <stddef.h>

typedef struct {
    char *data; /* always followed by a NUL, or NULL while empty */
    size_t length;
    size_t capacity;
    bool failed;
} Buffer;

void buffer_free(Buffer *buffer);

/* Adds `length` unset bytes and returns them, or NULL. */
char *buffer_extend(Buffer *buffer, size_t length);
void buffer_append(Buffer *buffer, const void *bytes, size_t length);
void buffer_add(Buffer *buffer, const char *text);
void buffer_add_char(Buffer *buffer, char character);
void buffer_add_base64(Buffer *buffer, const void *bytes, size_t length);
void buffer_format(Buffer *buffer, const char *format, ...) PRINTF_LIKE(2, 3);
void buffer_vformat(Buffer *buffer, const char *format, va_list arguments) PRINTF_LIKE(2, 0);
void buffer_truncate(Buffer *buffer, size_t length);

/* The content as a string that the buffer still owns; never NULL. */
const char *buffer_text(const Buffer *buffer);

#endif
