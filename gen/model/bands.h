/* One paint order serves only so much tilt, so the pitch is cut into bands, each with its own.
 * Band 0 has the starting pitch, and its order is that of the markup. In any other, each face sinks
 * by some layers, through its z-index. A facet's `layers` holds them all, as digits. */
#ifndef LITCUBE_MODEL_BANDS_H
#define LITCUBE_MODEL_BANDS_H

#include "scene/setup.h"

#define BAND_DEGREES 45

/* Firefox counts in 24 bits, which hold four digits in this base. */
#define MAX_BANDS 5
#define LAYER_COUNT 64

/* From `first`, which is at most 0, to `last`, which is at least 0. */
typedef struct {
    int first, last;
} Bands;

/* The pitch travels half a turn at most. */
Bands bands_of(const Setup *setup);

/* The part of the pitch's travel that a band serves. */
Travel band_travel(const Setup *setup, int band);

/* What the band's digit of `layers` is worth. Band 0's is past them all, and so is always 0. */
unsigned band_digit(int band);

#endif
