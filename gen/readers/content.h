/* The bytes of a model's file, as text or as binary numbers. */
#ifndef LITCUBE_READERS_CONTENT_H
#define LITCUBE_READERS_CONTENT_H

#include "base/buffer.h"

#include <stdint.h>

#define BYTE_ORDER_MARK "\xEF\xBB\xBF"
#define NO_BREAK_SPACE "\xC2\xA0"
#define CUT_SHORT "the file is cut short"

/* These refuse an empty file, and text that is marked as UTF-16. Their errors name the file. */
bool content_read(const char *path, Buffer *content, Error *error);
bool content_check_encoding(const char *path, const Buffer *content, Error *error);

/* Past a byte-order mark and any blank space. */
const char *content_start(const Buffer *content);

/* The number of the line that holds `place`. It counts from the start, so it is for errors. */
size_t content_line(const Buffer *content, const char *place);

typedef struct {
    const char *start;
    size_t length; /* 0 at the end of the text */
} TextWord;

/* Takes the next word at *cursor, on whatever line it is. */
TextWord word_take(const char **cursor);

/* These ignore letter case. */
bool words_match(TextWord a, TextWord b);
bool word_is(TextWord word, const char *wanted);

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
