/* sRGB colours. Users' colours are parsed and printed again, so their text never reaches a page. */
#ifndef LITCUBE_BASE_COLOR_H
#define LITCUBE_BASE_COLOR_H

#include <stdbool.h>
#include <stdint.h>

typedef struct {
    uint8_t r, g, b, a;
} Color;

typedef struct {
    char text[10];
} ColorText;

/* #rgb, #rgba, #rrggbb, #rrggbbaa, rgb(), rgba(), a CSS colour name, or transparent. */
bool color_parse(const char *text, Color *color);

/* The shortest hexadecimal form. */
ColorText color_text(Color color);

/* Whether white text has more contrast on it than black. */
bool color_is_dark(Color color);

static inline uint8_t color_byte(double value) {
    /* NOLINTNEXTLINE(bugprone-incorrect-roundings): right for positives, and lround is a call */
    return value >= 255 ? 255 : value > 0 ? (uint8_t)(value + 0.5) : 0;
}

/* Whatever its alpha. */
static inline bool color_is_white(Color color) {
    return (color.r & color.g & color.b) == 255;
}

/* Keeps the first colour's alpha. */
static inline Color color_multiply(Color color, Color tint) {
    return (Color){color_byte(color.r * tint.r / 255.0), color_byte(color.g * tint.g / 255.0),
                   color_byte(color.b * tint.b / 255.0), color.a};
}

#endif
