/* The bytes of a model's file, as text or as binary numbers. */
#ifndef LITCUBE_READERS_CONTENT_H
#define LITCUBE_READERS_CONTENT_H

#include "base/buffer.h"

#include <stdint.h>

#define NO_BREAK_SPACE "\xC2\xA0"
#define CUT_SHORT "the file is cut short"

/* Refuses an empty file. The error names it. */
bool content_read(const char *path, Buffer *content, Error *error);

/* Past any blank space. */
const char *content_start(const Buffer *content);

typedef struct {
    const char *start;
    size_t length; /* 0 at the end of the text */
} TextWord;

/* Takes the next word at *cursor, on whatever line it is. */
TextWord word_take(const char **cursor);

/* These ignore letter case. */
bool words_match(TextWord a, TextWord b);
bool word_is(TextWord word, const char *wanted);
bool word_is_among(TextWord word, const char *names); /* with a space between each two */

void lower_case(char *text);

/* Also reads nan and inf, and Visual C's spellings of them, such as -1.#IND00. */
bool word_number(TextWord word, double *value, Error *error);

typedef enum {
    BINARY_INT8,
    BINARY_UINT8,
    BINARY_INT16,
    BINARY_UINT16,
    BINARY_INT32,
    BINARY_UINT32,
    BINARY_FLOAT,
    BINARY_DOUBLE
} BinaryType;

static inline size_t binary_size(BinaryType type) {
    return type == BINARY_FLOAT ? 4 : (size_t)1 << (type / 2);
}

double binary_number(const void *bytes, BinaryType type, bool is_big_endian);

static inline size_t binary_word(const void *bytes) {
    return (size_t)binary_number(bytes, BINARY_UINT32, false);
}

#endif
