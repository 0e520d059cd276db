/* An RGB colour space that a file gives in numbers, not as an ICC profile. */
#ifndef LITCUBE_IMAGE_COLOR_SPACE_H
#define LITCUBE_IMAGE_COLOR_SPACE_H

#include <stdbool.h>
#include <stdint.h>

typedef enum { CURVE_NONE, CURVE_POWER, CURVE_SRGB, CURVE_PQ, CURVE_HLG } ToneCurve;

typedef struct {
    double x, y;
} Chromaticity;

typedef struct {
    Chromaticity white, red, green, blue;
} Primaries;

/* {0} is none. */
typedef struct {
    Primaries primaries;
    ToneCurve curve;
    double power; /* for CURVE_POWER */
} ColorSpace;

/* From the four code points of ITU-T H.273, as in a PNG's cICP. False for ones it does not know. */
bool color_space_from_codes(const uint8_t codes[4], ColorSpace *out);

/* The light that a value from 0 to 1 stands for, with 1 for white. */
double color_space_light(const ColorSpace *space, double value);

/* The reverse for sRGB, from 0 to 1. */
double srgb_from_light(double light);

#endif
