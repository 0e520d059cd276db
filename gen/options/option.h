/* Options as tables, which feed the parser, --help, the manual page and the completions. */
#ifndef LITCUBE_OPTIONS_OPTION_H
#define LITCUBE_OPTIONS_OPTION_H

#include "base/error.h"

#include <stddef.h>

typedef struct Option Option;

/* Reads `text` into `field`. An error need not name the option; the caller does. */
typedef bool (*ParseValue)(const Option *option, const char *text, void *field, Error *error);

struct Option {
    const char *name;        /* without its dashes */
    const char *placeholder; /* NULL for a switch; "a|b|c" lists the choices */
    const char *fallback;    /* parsed before the user's arguments, or NULL */
    const char *help;
    ParseValue parse;
    size_t offset;    /* of the field, in the group's target */
    double low, high; /* for numbers */
    char letter;      /* a short form, or 0 */
    /* For an option that matters only sometimes: what it takes, such as "--motion spin". If it is
     * given, and nothing calls setup_heed for it, a warning says so. */
    const char *needs;
};

typedef struct {
    const char *title;
    const Option *options; /* the last has no name */
    bool is_own;           /* its target is the command's own struct, not the Request */
} OptionGroup;

/* The field's type is in each comment. */
bool parse_switch(const Option *option, const char *text, void *field, Error *error);  /* bool */
bool parse_choice(const Option *option, const char *text, void *field, Error *error);  /* enum */
bool parse_integer(const Option *option, const char *text, void *field, Error *error); /* int */
bool parse_number(const Option *option, const char *text, void *field, Error *error);  /* double */
bool parse_pixels(const Option *option, const char *text, void *field, Error *error);  /* double */
bool parse_angle(const Option *option, const char *text, void *field, Error *error);   /* double */
bool parse_seconds(const Option *option, const char *text, void *field, Error *error); /* double */
bool parse_bytes(const Option *option, const char *text, void *field, Error *error);   /* size_t */
bool parse_color(const Option *option, const char *text, void *field, Error *error);   /* Color */

/* Only checks the name: the settings are the command's `presets`. */
bool parse_preset(const Option *option, const char *text, void *field, Error *error);

/* For a const char *. */
bool parse_path(const Option *option, const char *text, void *field, Error *error);
bool parse_text(const Option *option, const char *text, void *field, Error *error);
bool parse_name(const Option *option, const char *text, void *field, Error *error);
bool parse_url(const Option *option, const char *text, void *field, Error *error);

/* A URL that may hold spaces: write it through url_encoded(). */
bool parse_link(const Option *option, const char *text, void *field, Error *error);

#define MAX_ANGLE 360000
#define MAX_TEXT_BYTES 10000

/* Reads from `least` to `most` angles with commas between them, and leaves the rest as they are. */
bool parse_angles(const char *text, size_t least, size_t most, double *degrees);

/* Says what the option takes, from its placeholder or from `wanted`. */
bool reject_value(const Option *option, const char *text, const char *wanted, Error *error);

#endif
