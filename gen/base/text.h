/* Bytes as text, and what string.h lacks in POSIX. */
#ifndef LITCUBE_BASE_TEXT_H
#define LITCUBE_BASE_TEXT_H

#include "base/buffer.h"

/* What becomes of bytes that are not UTF-8, in a file with no encoding named. */
typedef enum {
    STRAY_BYTES_REFUSED, /* and so is a NUL */
    STRAY_BYTES_KEPT,    /* for text that no page shows, such as the names of other files */
    STRAY_BYTES_REPLACED /* by U+FFFD */
} StrayBytes;

/* Makes a file's content UTF-8, with no byte-order mark. A file that has such a mark, or UTF-8's
 * characters beyond ASCII, is Unicode. Any other is in `encoding`, which iconv must know, or with
 * NULL in UTF-8. An error names the path and the line. */
bool text_decode(Buffer *content, const char *path, const char *encoding, StrayBytes strays,
                 Error *error);

/* Reads one character of UTF-8 and moves past it. For a stray byte, it stays and returns -1. */
int text_take_character(const char **cursor);

/* The line, from 1, that `place` is on. */
size_t text_line(const char *text, const char *place);

/* These ignore the letter case of ASCII. */
bool starts_with_any_case(const char *text, const char *prefix);
bool ends_with_any_case(const char *text, const char *suffix);
const char *text_find(const char *text, const char *wanted); /* NULL if it is not there */

/* The first `wanted` in the text, or else the text's end. */
const char *text_until(const char *text, char wanted);

/* Levenshtein's distance, in bytes. Only the first 200 of `a` count. */
size_t text_distance(const char *a, const char *b);

/* Like strcmp, but a run of digits counts as a number: 2.png comes before 10.png. */
int text_compare_naturally(const char *a, const char *b);

#endif
