#include "globe/air.h"

#include "base/number.h"
#include "image/image.h"

#include <math.h>

/* So that the night side still has an outline. */
#define NIGHT_GLOW 0.12

double air_daylight(double n_dot_l) {
    double rise = clamp(0, (n_dot_l + 0.35) / 0.95, 1);
    return NIGHT_GLOW + (1 - NIGHT_GLOW) * rise * rise * (3 - 2 * rise);
}

static Color lit(Color air, double daylight, double thickness) {
    double pale = 0.5 * daylight * thickness * thickness;
    return (Color){
        color_byte(air.r + (255 - air.r) * pale), color_byte(air.g + (255 - air.g) * 1.3 * pale),
        color_byte(air.b + (255 - air.b) * pale), color_byte(air.a * daylight * thickness)};
}

Color air_over(Color air, double daylight, double facing) {
    Color haze = lit(air, daylight, 0.03 + 0.87 * pow(1 - facing, 2.4));
    /* Shade under a sky has its colour. */
    Color gloom = {air.r / 6, air.g / 4, air.b / 2, color_byte(air.a * 0.2 * (1 - daylight))};
    return color_over(haze, gloom);
}

Color air_around(Color air, double daylight, double height) {
    height = clamp(0, height, 1);
    return lit(air, daylight, 0.56 * exp(-13 * height) + 0.36 * pow(1 - height, 3.5));
}
