#include "model/bands.h"

/* In degrees: the first and last bands reach this much further, to save a narrow one. */
#define SLACK 10

static int bands_to(double degrees) {
    return (int)fmax(0, ceil((degrees - SLACK) / BAND_DEGREES - 0.5));
}

Bands bands_of(const Setup *setup) {
    if (!setup_tilts(setup))
        return (Bands){0};
    int first = -(int)fmin(MAX_BANDS - 1, bands_to(-setup->motion.pitch.least));
    return (Bands){first, (int)fmin(first + MAX_BANDS - 1, bands_to(setup->motion.pitch.most))};
}

Travel band_travel(const Setup *setup, int band) {
    Bands bands = bands_of(setup);
    Travel travel = setup_tilts(setup) ? setup->motion.pitch : (Travel){0};
    if (band > bands.first)
        travel.least = (band - 0.5) * BAND_DEGREES;
    if (band < bands.last)
        travel.most = (band + 0.5) * BAND_DEGREES;
    return travel;
}

unsigned band_digit(int band) {
    return (unsigned)round(pow(LAYER_COUNT, (band - 1 + 2 * MAX_BANDS) % MAX_BANDS));
}
