/* What string.h lacks in POSIX. */
#ifndef LITCUBE_BASE_TEXT_H
#define LITCUBE_BASE_TEXT_H

#include <stdbool.h>

/* These three ignore the letter case of ASCII. */
bool starts_with(const char *text, const char *prefix);
bool ends_with(const char *text, const char *suffix);
const char *text_find(const char *text, const char *wanted); /* NULL if it is not there */

/* The first `wanted` in the text, or else the text's end. */
const char *text_until(const char *text, char wanted);

/* Like strcmp, but a run of digits counts as a number: 2.png comes before 10.png. */
int text_compare_naturally(const char *a, const char *b);

#endif
