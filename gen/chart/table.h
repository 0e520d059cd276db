/* A chart's data as a table. Sighted readers see only the row of what they point at. */
#ifndef LITCUBE_CHART_TABLE_H
#define LITCUBE_CHART_TABLE_H

#include "chart/chart.h"
#include "stage/drawing.h"

void table_draw(Drawing *drawing, const Chart *chart);

/* The classes that tie an element to a datum, from 1. With 0, pointing at it clears the choice. */
const char *table_classes(Arena *arena, const Chart *chart, size_t datum);

#endif
