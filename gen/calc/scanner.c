#include "calc/scanner.h"

#include <ctype.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>

enum { SHOWN_BEFORE = 48, SHOWN_AFTER = 24, LONGEST_QUOTE = 32 };

/* A no-break space comes along with CSS that is copied from a web page. */
static size_t blank_length(const char *at) {
    const char *comment_end = strncmp(at, "/*", 2) == 0 ? strstr(at + 2, "*/") : NULL;
    if (comment_end)
        return (size_t)(comment_end + 2 - at);
    return strncmp(at, "\u00a0", 2) == 0 ? 2 : strspn(at, " \t\r\n\f");
}

void scanner_skip(Scanner *scanner, size_t length) {
    do
        scanner->at += length;
    while ((length = blank_length(scanner->at)) > 0);
}

static bool is_name_byte(const char *at) {
    unsigned char byte = (unsigned char)*at;
    return isalnum(byte) || byte == '-' || byte == '_' || (byte >= 0x80 && !blank_length(at));
}

size_t scanner_name_length(const Scanner *scanner) {
    size_t length = 0;
    while (is_name_byte(scanner->at + length))
        length++;
    return length;
}

bool scanner_take(Scanner *scanner, char sign) {
    bool matches = *scanner->at == sign;
    scanner_skip(scanner, matches);
    return matches;
}

bool scanner_take_word(Scanner *scanner, const char *word) {
    size_t length = strlen(word);
    bool matches =
        strncasecmp(scanner->at, word, length) == 0 && !is_name_byte(scanner->at + length);
    scanner_skip(scanner, matches ? length : 0);
    return matches;
}

bool scanner_take_call(Scanner *scanner, const char *function) {
    Scanner ahead = *scanner;
    if (!scanner_take_word(&ahead, function) || !scanner_take(&ahead, '('))
        return false;
    *scanner = ahead;
    return true;
}

static bool continues_character(char byte) {
    return ((unsigned char)byte & 0xc0) == 0x80;
}

/* Goes on by up to `count` characters of UTF-8. */
static const char *advance(const char *at, int count) {
    for (; *at && count > 0; count--)
        do
            at++;
        while (continues_character(*at));
    return at;
}

void scanner_point(const Scanner *scanner, const char *place, const char *format, ...) {
    char problem[256], line[4 * (SHOWN_BEFORE + SHOWN_AFTER) + 1];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(problem, sizeof problem, format, arguments);
    va_end(arguments);

    int before = 0;
    for (const char *at = scanner->text; at < place; at = advance(at, 1))
        before++;
    int hidden = before > SHOWN_BEFORE ? before - SHOWN_BEFORE : 0;
    const char *start = advance(scanner->text, hidden), *end = advance(place, SHOWN_AFTER);
    snprintf(line, sizeof line, "%.*s", (int)(end - start), start);
    for (char *at = line; *at; at++)
        if (iscntrl((unsigned char)*at))
            *at = ' ';
    const char *lead = hidden ? "  ..." : "  ";
    error_set(scanner->error, STATUS_FAILED, "%s, column %d: %s\n%s%s%s\n%*s^", scanner->title,
              before + 1, problem, lead, line, *end ? "..." : "",
              (int)strlen(lead) + before - hidden, "");
}

void scanner_miss(const Scanner *scanner, const char *wanted) {
    const char *at = scanner->at;
    int length = (int)scanner_name_length(scanner);
    int longest = (int)(advance(at, LONGEST_QUOTE) - at);
    if (!*at)
        scanner_point(scanner, at, "expected %s, but the text ends", wanted);
    else if (iscntrl((unsigned char)*at))
        scanner_point(scanner, at, "expected %s, not a control character", wanted);
    else
        scanner_point(scanner, at, "expected %s, not \"%.*s\"", wanted,
                      length > longest ? longest : length + !length, at);
}
