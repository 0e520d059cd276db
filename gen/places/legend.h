/* What the colours and the sizes on a map stand for. Its text is not yet escaped. */
#ifndef LITCUBE_PLACES_LEGEND_H
#define LITCUBE_PLACES_LEGEND_H

#include "base/color.h"

#include <stddef.h>

typedef struct {
    Color color;
    const char *text; /* a category, or a range such as "10 to 20" */
    const char *from; /* on a ramp, the break between the last swatch and this; "" for the first */
} Swatch;

typedef struct {
    const char *title; /* NULL if nothing is coloured by a column */
    const Swatch *swatches;
    size_t count;
    bool is_ramp;  /* the swatches are ranges of numbers, from low to high */
    bool has_gaps; /* some rows have no value */
} ColorLegend;

typedef struct {
    double size; /* as a Place's */
    const char *text;
} SizeSample;

typedef struct {
    const char *title;     /* NULL if nothing is sized by a column */
    SizeSample samples[3]; /* round values, from small to large */
    size_t count;
} SizeLegend;

#endif
