/* What a globe shows: its equirectangular maps and its chart, and its air, sky and sun. */
#ifndef LITCUBE_GLOBE_WORLD_H
#define LITCUBE_GLOBE_WORLD_H

#include "chart/chart.h"
#include "globe/framing.h"
#include "globe/sun.h"
#include "planet/planet.h"
#include "publish/request.h"

typedef enum { ROUTES_ON_GROUND, ROUTES_AS_ARCS } RouteStyle;

typedef struct {
    ChartOptions chart;
    const char *night_map, *cloud_map; /* "auto", "none", or a file */
    const char *water_map;             /* likewise, or NULL */
    ColorChoice atmosphere;
    Behind sky;
    Sun sun;
    Zoom zoom;
    RouteStyle route_style;
} GlobeOptions;

typedef enum {
    MAP_DAY,
    MAP_NIGHT,
    MAP_WATER, /* the light's colour, opaque where the surface shines */
    MAP_COUNT
} MapKind;

/* Start with {0}. A map that is left out has no pixels. */
typedef struct {
    const GlobeOptions *options;
    Image maps[MAP_COUNT];
    Chart chart;
    Behind sky;
    Color air;   /* none if transparent */
    double zoom; /* which the stage's size and perspective already hold */
} World;

/* Whether its surface is a picture, and not drawn. */
static inline bool world_is_photo(const World *world) {
    return world->chart.style == STYLE_PHOTO;
}

/* Whether it has a map of where its surface shines. */
bool world_has_water(const World *world, const Request *request);

/* For a photo: reads the request's map, or the built-in earth, and those that the options name. */
bool world_load(World *world, const Request *request, Report *report, Error *error);
void world_free(World *world);

#endif
