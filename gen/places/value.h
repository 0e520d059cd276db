/* Values as people type them: 1,234.5, 12,5, 45%, $3.2M, or a mark for none. */
#ifndef LITCUBE_PLACES_VALUE_H
#define LITCUBE_PLACES_VALUE_H

#include <stdbool.h>

typedef enum { DECIMAL_UNKNOWN, DECIMAL_POINT, DECIMAL_COMMA } DecimalMark;

typedef struct {
    double number;
    DecimalMark shown;           /* what its spelling proves */
    bool is_ambiguous;           /* as 1,234 is */
    const char *prefix, *suffix; /* a currency and "%", or "" */
} TypedValue;

/* Nothing, or such as NA, null or "..". */
bool value_is_missing(const char *text);

/* `mark` decides only what is ambiguous; if it is unknown, that is the point. */
bool value_parse(const char *text, DecimalMark mark, TypedValue *out);

#endif
