#include "base/text.h"

#include <string.h>
#include <strings.h>

#define DIGITS "0123456789"

bool starts_with(const char *text, const char *prefix) {
    return strncasecmp(text, prefix, strlen(prefix)) == 0;
}

bool ends_with(const char *text, const char *suffix) {
    size_t length = strlen(text), tail = strlen(suffix);
    return length >= tail && strcasecmp(text + length - tail, suffix) == 0;
}

const char *text_find(const char *text, const char *wanted) {
    for (; *text; text++)
        if (starts_with(text, wanted))
            return text;
    return NULL;
}

const char *text_until(const char *text, char wanted) {
    const char *found = strchr(text, wanted);
    return found ? found : text + strlen(text);
}

int text_compare_naturally(const char *a, const char *b) {
    size_t same = 0;
    while (a[same] && a[same] == b[same])
        same++;
    size_t start = same;
    while (start > 0 && strchr(DIGITS, a[start - 1]))
        start--;
    size_t digits_a = strspn(a + start, DIGITS), digits_b = strspn(b + start, DIGITS);
    /* Numbers with leading zeros are padded to sort as text. */
    if (digits_a > 0 && digits_b > 0 && digits_a != digits_b && a[start] != '0' && b[start] != '0')
        return digits_a < digits_b ? -1 : 1;
    return strcmp(a + same, b + same);
}
