#include "options/option.h"

#include "base/color.h"
#include "base/number.h"
#include "places/link.h"
#include "validate/references.h"

#include <ctype.h>
#include <libxml/chvalid.h>
#include <libxml/xmlstring.h>
#include <math.h>
#include <string.h>
#include <strings.h>

bool reject_value(const Option *option, const char *text, const char *wanted, Error *error) {
    return FAIL_USAGE(error, "expected %s, not \"%.80s\"", wanted ? wanted : option->placeholder,
                      text);
}

bool parse_switch(const Option *option, const char *text, void *field, Error *error) {
    *(bool *)field = true;
    return !*text || reject_value(option, text, "no value", error);
}

bool parse_choice(const Option *option, const char *text, void *field, Error *error) {
    unsigned index = 0;
    for (const char *at = option->placeholder; *at; index++, at += *at == '|') {
        size_t length = strcspn(at, "|");
        if (strlen(text) == length && strncasecmp(at, text, length) == 0) {
            memcpy(field, &index, sizeof index);
            return true;
        }
        at += length;
    }
    return reject_value(option, text, NULL, error);
}

bool parse_preset(const Option *option, const char *text, void *field, Error *error) {
    (void)field;
    return parse_choice(option, text, &(unsigned){0}, error);
}

typedef struct {
    const char *suffix;
    double factor;
} Suffix;

/* `suffixes` ends with the empty one. */
static bool parse_quantity(const Option *option, const char *text, const Suffix *suffixes,
                           const char *wanted, double *value, Error *error) {
    const char *at = text;
    if (!number_scan(&at, value))
        return reject_value(option, text, wanted, error);
    while (*suffixes->suffix && strcasecmp(at, suffixes->suffix) != 0)
        suffixes++;
    if (*at && !*suffixes->suffix)
        return reject_value(option, text, wanted, error);
    *value *= suffixes->factor;
    return (*value >= option->low && *value <= option->high) ||
           FAIL_USAGE(error, "%.80s is not between %s and %s", text, NUM(option->low),
                      NUM(option->high));
}

bool parse_number(const Option *option, const char *text, void *field, Error *error) {
    return parse_quantity(option, text, (const Suffix[]){{"", 1}}, "a number such as 0.5", field,
                          error);
}

bool parse_pixels(const Option *option, const char *text, void *field, Error *error) {
    return parse_quantity(option, text, (const Suffix[]){{"px", 1}, {"", 1}}, "a length in px",
                          field, error);
}

bool parse_seconds(const Option *option, const char *text, void *field, Error *error) {
    return parse_quantity(option, text, (const Suffix[]){{"s", 1}, {"ms", 0.001}, {"", 1}},
                          "a time such as 20s or 500ms", field, error);
}

bool parse_integer(const Option *option, const char *text, void *field, Error *error) {
    double value = 0;
    static const Suffix suffixes[] = {{"px", 1}, {"", 1}};
    bool is_length = strcmp(option->placeholder, "PX") == 0;
    if (!parse_quantity(option, text, is_length ? suffixes : suffixes + 1, "a whole number", &value,
                        error))
        return false;
    *(int *)field = (int)value;
    return value == floor(value) || reject_value(option, text, "a whole number", error);
}

bool parse_bytes(const Option *option, const char *text, void *field, Error *error) {
    static const Suffix suffixes[] = {{"k", 1e3},    {"kb", 1e3},      {"m", 1e6}, {"mb", 1e6},
                                      {"kib", 1024}, {"mib", 1048576}, {"", 1}};
    double value = 0;
    if (!parse_quantity(option, text, suffixes, "a size such as 40000 or 200k", &value, error))
        return false;
    *(size_t *)field = (size_t)(value + 1e-6);
    return true;
}

bool parse_angles(const char *text, size_t least, size_t most, double *degrees) {
    for (size_t count = 0; count < most; text++) {
        if (!angle_scan(&text, &degrees[count]) || fabs(degrees[count++]) > MAX_ANGLE)
            return false;
        text += strspn(text, " ");
        if (*text != ',')
            return !*text && count >= least;
    }
    return false;
}

bool parse_angle(const Option *option, const char *text, void *field, Error *error) {
    double *degrees = field;
    if (!parse_angles(text, 1, 1, degrees))
        return reject_value(option, text, "an angle such as 30deg or 0.25turn, within 1000 turns",
                            error);
    return option->low == option->high || (*degrees >= option->low && *degrees <= option->high) ||
           FAIL_USAGE(error, "%.80s is not between %sdeg and %sdeg", text, NUM(option->low),
                      NUM(option->high));
}

bool parse_color(const Option *option, const char *text, void *field, Error *error) {
    return color_parse(strcmp(text, "none") == 0 ? "transparent" : text, field) ||
           reject_value(option, text, "a colour such as '#ff8800', 'rgb(255 136 0)' or orange",
                        error);
}

bool parse_path(const Option *option, const char *text, void *field, Error *error) {
    *(const char **)field = text;
    return *text || reject_value(option, text, "a path", error);
}

bool parse_text(const Option *option, const char *text, void *field, Error *error) {
    (void)option;
    *(const char **)field = text;
    int remaining = (int)strnlen(text, MAX_TEXT_BYTES + 1);
    if (remaining > MAX_TEXT_BYTES)
        return FAIL_USAGE(error, "the text is over the limit of %d bytes", MAX_TEXT_BYTES);
    for (int length = 0; remaining > 0; text += length, remaining -= length) {
        length = remaining;
        int character = xmlGetUTF8Char((const xmlChar *)text, &length);
        if (character < 0)
            return FAIL_USAGE(error, "the text is not UTF-8");
        if (!xmlIsCharQ(character))
            return FAIL_USAGE(error, "a page cannot hold the character U+%04X",
                              (unsigned)character);
    }
    return true;
}

bool parse_name(const Option *option, const char *text, void *field, Error *error) {
    size_t length = 0;
    while (isalnum((unsigned char)text[length]) || text[length] == '-' || text[length] == '_')
        length++;
    *(const char **)field = text;
    return (length > 0 && length <= 64 && !text[length]) ||
           reject_value(option, text, "up to 64 letters, digits, - and _", error);
}

bool parse_link(const Option *option, const char *text, void *field, Error *error) {
    return parse_text(option, text, field, error) && link_check(text, error);
}

bool parse_url(const Option *option, const char *text, void *field, Error *error) {
    return parse_link(option, text, field, error) &&
           (url_is_web(text) ||
            reject_value(option, text, "an http, https or relative URL", error)) &&
           (!strchr(text, ' ') || reject_value(option, text, "a URL with %20 for a space", error));
}
