/* Scales from numbers to colours and sizes. */
#ifndef LITCUBE_PLACES_SCALE_H
#define LITCUBE_PLACES_SCALE_H

#include "base/arena.h"
#include "places/legend.h"

#define MAX_BREAKS 11
#define MAX_SCALE_COLORS 12

typedef enum { SCALE_AUTO, SCALE_SEQUENTIAL, SCALE_DIVERGING, SCALE_CATEGORICAL } ScaleKind;

/* A value that is on a break belongs to the class above it. */
typedef struct {
    double at[MAX_BREAKS]; /* rising */
    size_t count;
} Breaks;

typedef struct {
    Color colors[MAX_SCALE_COLORS];
    size_t count;
} Palette;

/* Where there are no breaks or no colours, litcube chooses. */
typedef struct {
    ScaleKind kind;
    Breaks breaks;
    Palette palette;
    bool is_on_dark; /* then high values are bright */
} ScaleOptions;

/* One or more numbers, from low to high, with what stands before and after each in a legend. */
typedef struct {
    const double *sorted;
    size_t count;
    const char *prefix, *suffix;
} NumberSeries;

/* Fills in the breaks, and the legend's swatches: one more than there are breaks. */
bool scale_of_numbers(Arena *arena, NumberSeries series, ScaleOptions options, Breaks *breaks,
                      ColorLegend *legend, Error *error);
size_t breaks_class_of(const Breaks *breaks, double value);

/* For categories, which readers with any common colour blindness can tell apart. */
extern const Palette CATEGORY_PALETTE;

/* A dot's area is in step with its value. */
double scale_size(double value, double largest);
void scale_size_legend(Arena *arena, NumberSeries series, SizeLegend *legend);

#endif
