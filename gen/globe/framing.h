/* What a globe opens on, and how near. */
#ifndef LITCUBE_GLOBE_FRAMING_H
#define LITCUBE_GLOBE_FRAMING_H

#include "chart/spread.h"

#define MAX_ZOOM 64

typedef struct {
    enum { ZOOM_AUTO, ZOOM_FIT, ZOOM_GIVEN } kind;
    double times;
} Zoom;

bool parse_zoom(const Option *option, const char *text, void *field, Error *error);

/* For a settled and fitted setup: the zoom at which the places fill its stage. */
double framing_fit(const Spread *spread, const Chart *chart, const Setup *setup, Report *report);

/* Makes the globe so many times as large, and the eye as much farther from its centre. */
void framing_zoom(Setup *setup, double zoom);

/* The largest zoom of a story's stops, or 1. */
double framing_story_zoom(const Setup *setup);

/* How far from its centre the stage can show anything, in px along an axis. */
double framing_sight(const Setup *setup);

/* Whether a zoomed view shows what is within `radius` of a point, or comes near it. */
bool framing_shows(const Setup *setup, double zoom, Vec3 point, double radius);

/* Up to this, a zoom is too slight to favour any part of the globe. */
#define SLIGHT_ZOOM 1.25

#endif
