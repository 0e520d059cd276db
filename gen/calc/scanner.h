/* Reads the words of a CSS value, and points at the place of a mistake. */
#ifndef LITCUBE_CALC_SCANNER_H
#define LITCUBE_CALC_SCANNER_H

#include "base/error.h"

#include <stddef.h>

typedef struct {
    const char *title; /* "the transform" */
    const char *text;
    const char *at; /* never at a space or a comment, once scanner_skip has been called */
    Error *error;
} Scanner;

/* Moves past `length` bytes, and any spaces and comments after them. */
void scanner_skip(Scanner *scanner, size_t length);

/* The length of the name at the cursor, or 0. */
size_t scanner_name_length(const Scanner *scanner);

/* These move on only if they match. Letter case is ignored. */
bool scanner_take(Scanner *scanner, char sign);
bool scanner_take_word(Scanner *scanner, const char *word);
bool scanner_take_call(Scanner *scanner, const char *function); /* its name and "(" */

/* Sets the error, with the text around `place` and a caret under it. */
void scanner_point(const Scanner *scanner, const char *place, const char *format, ...)
    PRINTF_LIKE(3, 4);

/* Says that `wanted` is missing at the cursor, and what stands there. */
void scanner_miss(const Scanner *scanner, const char *wanted);

#define FAIL_AT(scanner, ...) (scanner_point(scanner, __VA_ARGS__), false)
#define FAIL_EXPECTING(scanner, wanted) (scanner_miss(scanner, wanted), false)

#endif
