/* A chart as flat marks on planes. Pages and posters are both made from these. */
#ifndef LITCUBE_CHART_SKETCH_H
#define LITCUBE_CHART_SKETCH_H

#include "chart/chart.h"
#include "chart/mark.h"

/* Dots stand out past their plane's cell, so every plane's spots go over every plane's ground. */
typedef enum { LEVEL_GROUND, LEVEL_SPOTS, LEVEL_COUNT } MarkLevel;

typedef struct {
    Plane plane;
    Mark *marks[LEVEL_COUNT]; /* or NULL */
} Sketch;

/* Fills in the marks of sketches that have their planes. They are made in the arena. */
bool chart_sketch(Arena *arena, const Chart *chart, const Stage *stage, Sketch *sketches,
                  size_t count, Error *error);

/* In px of the stage. */
double chart_route_width(const Chart *chart, const Stage *stage);

/* A route that spans fewer px than this is drawn as a dot. */
#define SMALLEST_ROUTE 5

/* How much of what lies under a spot it hides. */
double chart_spot_opacity(const Chart *chart);

#endif
