#include "readers/content.h"

#include "base/file.h"
#include "base/text.h"

#include <ctype.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#define LONGEST_QUOTE 40

bool content_read(const char *path, Buffer *content, Error *error) {
    return file_read(path, MAX_FILE_BYTES, content, error) &&
           (content->length > 0 || FAIL(error, "%s: the file is empty", path));
}

static bool is_space(char character) {
    return character == ' ' || (character >= '\t' && character <= '\r');
}

const char *content_start(const Buffer *content) {
    const char *text = buffer_text(content);
    return word_take(&text).start;
}

TextWord word_take(const char **cursor) {
    const char *start = *cursor;
    while (is_space(*start))
        start++;
    const char *end = start;
    while (*end && !is_space(*end))
        end++;
    if (end > start)
        *cursor = end;
    return (TextWord){start, (size_t)(end - start)};
}

void lower_case(char *text) {
    for (; *text; text++)
        *text = (char)tolower((unsigned char)*text);
}

bool words_match(TextWord a, TextWord b) {
    return a.length == b.length && strncasecmp(a.start, b.start, a.length) == 0;
}

bool word_is(TextWord word, const char *wanted) {
    return words_match(word, (TextWord){wanted, strlen(wanted)});
}

bool word_is_among(TextWord word, const char *names) {
    for (TextWord name; (name = word_take(&names)).length > 0;)
        if (words_match(name, word))
            return true;
    return false;
}

bool word_number(TextWord word, double *value, Error *error) {
    if (word.length == 0)
        return FAIL(error, CUT_SHORT);
    char *end;
    *value = strtod(word.start, &end);
    if (end == word.start + word.length)
        return true;
    *value = NAN;
    return (end > word.start && *end == '#') ||
           FAIL(error, "\"%.*s\" is not a number%s",
                (int)(word.length < LONGEST_QUOTE ? word.length : LONGEST_QUOTE), word.start,
                *end == ',' ? "; write a decimal point, and no commas"
                : starts_with_any_case(end, NO_BREAK_SPACE)
                    ? "; replace its no-break space with a plain one"
                    : "");
}

double binary_number(const void *bytes, BinaryType type, bool is_big_endian) {
    const uint8_t *at = bytes;
    size_t size = binary_size(type);
    uint64_t bits = 0;
    for (size_t i = 0; i < size; i++)
        bits = bits << 8 | at[is_big_endian ? i : size - 1 - i];
    if (type == BINARY_FLOAT) {
        float value;
        memcpy(&value, &(uint32_t){(uint32_t)bits}, sizeof value);
        return value;
    }
    if (type == BINARY_DOUBLE) {
        double value;
        memcpy(&value, &bits, sizeof value);
        return value;
    }
    double value = (double)bits;
    return type == BINARY_INT8 && bits > INT8_MAX     ? value - 0x1p8
           : type == BINARY_INT16 && bits > INT16_MAX ? value - 0x1p16
           : type == BINARY_INT32 && bits > INT32_MAX ? value - 0x1p32
                                                      : value;
}
