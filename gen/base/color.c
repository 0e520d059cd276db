#include "base/color.h"

#include "base/error.h"
#include "base/number.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

static const struct {
    const char *name, *digits;
} NAMED[] = {
#include "base/color_names.inc"
};

static bool parse_hex(const char *digits, Color *color) {
    size_t length = strlen(digits);
    if (strspn(digits, "0123456789abcdefABCDEF") != length ||
        (length != 3 && length != 4 && length != 6 && length != 8))
        return false;
    size_t step = length <= 4 ? 1 : 2;
    uint8_t channels[4] = {0, 0, 0, 255};
    for (size_t i = 0; i < length / step; i++) {
        char pair[] = {digits[i * step], digits[i * step + step - 1], '\0'};
        channels[i] = (uint8_t)strtoul(pair, NULL, 16);
    }
    *color = (Color){channels[0], channels[1], channels[2], channels[3]};
    return true;
}

static bool parse_channels(const char *at, Color *color) {
    uint8_t channels[4] = {0, 0, 0, 255};
    size_t count = 0;
    for (double value = 0; count < 4 && number_scan(&at, &value); count++) {
        bool percent = *at == '%';
        channels[count] = color_byte(value * (percent ? 2.55 : count == 3 ? 255 : 1));
        at += percent;
        at += strspn(at, " ,/");
    }
    *color = (Color){channels[0], channels[1], channels[2], channels[3]};
    return count >= 3 && strcmp(at, ")") == 0;
}

bool color_parse(const char *text, Color *color) {
    for (size_t i = 0; i < COUNT_OF(NAMED); i++)
        if (strcasecmp(text, NAMED[i].name) == 0)
            return parse_hex(NAMED[i].digits, color);
    if (strncasecmp(text, "rgb(", 4) == 0 || strncasecmp(text, "rgba(", 5) == 0)
        return parse_channels(strchr(text, '(') + 1, color);
    /* The # is optional because a shell takes it for the start of a comment. */
    return parse_hex(text + (text[0] == '#'), color);
}

ColorText color_text(Color color) {
    ColorText out;
    bool is_short = !(color.r % 17 || color.g % 17 || color.b % 17 || color.a % 17);
    if (is_short)
        snprintf(out.text, sizeof out.text, "#%x%x%x%x", color.r & 15, color.g & 15, color.b & 15,
                 color.a & 15);
    else
        snprintf(out.text, sizeof out.text, "#%02x%02x%02x%02x", color.r, color.g, color.b,
                 color.a);
    if (color.a == 255)
        out.text[is_short ? 4 : 7] = '\0';
    return out;
}

static double linear_light(uint8_t channel) {
    double value = channel / 255.0;
    return value <= 0.04045 ? value / 12.92 : pow((value + 0.055) / 1.055, 2.4);
}

bool color_is_dark(Color color) {
    double luminance = 0.2126 * linear_light(color.r) + 0.7152 * linear_light(color.g) +
                       0.0722 * linear_light(color.b);
    return luminance < 0.179;
}
