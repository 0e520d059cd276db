#include "image/color_space.h"

#include "base/error.h"

#include <math.h>
#include <stddef.h>

#define D65                                                                                        \
    { 0.3127, 0.3290 }

/* Where ITU-R BT.2408 puts the white of paper: in PQ's cd/m², and as an HLG value. */
#define PQ_WHITE 203
#define HLG_WHITE 0.75

static const struct {
    uint8_t code;
    Primaries primaries;
} PRIMARIES[] = {{1, {D65, {0.64, 0.33}, {0.3, 0.6}, {0.15, 0.06}}},                /* sRGB */
                 {5, {D65, {0.64, 0.33}, {0.29, 0.6}, {0.15, 0.06}}},               /* PAL */
                 {6, {D65, {0.63, 0.34}, {0.31, 0.595}, {0.155, 0.07}}},            /* NTSC */
                 {9, {D65, {0.708, 0.292}, {0.17, 0.797}, {0.131, 0.046}}},         /* BT.2020 */
                 {11, {{0.314, 0.351}, {0.68, 0.32}, {0.265, 0.69}, {0.15, 0.06}}}, /* DCI-P3 */
                 {12, {D65, {0.68, 0.32}, {0.265, 0.69}, {0.15, 0.06}}}};           /* Display P3 */

/* Codes 1, 6, 14 and 15 are video's curve, which Firefox and WebKit show as sRGB's. */
static const struct {
    uint8_t code;
    ToneCurve curve;
    double power;
} CURVES[] = {{1, CURVE_SRGB},     {4, CURVE_POWER, 2.2}, {5, CURVE_POWER, 2.8}, {6, CURVE_SRGB},
              {8, CURVE_POWER, 1}, {13, CURVE_SRGB},      {14, CURVE_SRGB},      {15, CURVE_SRGB},
              {16, CURVE_PQ},      {18, CURVE_HLG}};

bool color_space_from_codes(const uint8_t codes[4], ColorSpace *out) {
    bool is_full_range_rgb = codes[2] == 0 && codes[3] == 1;
    for (size_t i = 0; is_full_range_rgb && i < COUNT_OF(PRIMARIES); i++)
        for (size_t j = 0; j < COUNT_OF(CURVES); j++)
            if (PRIMARIES[i].code == codes[0] && CURVES[j].code == codes[1]) {
                *out = (ColorSpace){PRIMARIES[i].primaries, CURVES[j].curve, CURVES[j].power};
                return true;
            }
    return false;
}

/* These two are from ITU-R BT.2100. */
static double pq_light(double value) {
    double root = pow(value, 1 / 78.84375);
    return 10000 * pow(fmax(0, root - 0.8359375) / (18.8515625 - 18.6875 * root), 16384.0 / 2610);
}

static double hlg_light(double value) {
    return value <= 0.5 ? value * value / 3
                        : (exp((value - 0.55991073) / 0.17883277) + 0.28466892) / 12;
}

double color_space_light(const ColorSpace *space, double value) {
    switch (space->curve) {
    case CURVE_POWER:
        return pow(value, space->power);
    case CURVE_PQ:
        return fmin(1, pq_light(value) / PQ_WHITE);
    case CURVE_HLG:
        return fmin(1, pow(hlg_light(value) / hlg_light(HLG_WHITE), 1.2));
    default:
        return value <= 0.04045 ? value / 12.92 : pow((value + 0.055) / 1.055, 2.4);
    }
}

double srgb_from_light(double light) {
    return light <= 0.0031308 ? 12.92 * light : 1.055 * pow(light, 1 / 2.4) - 0.055;
}
