/* What a globe shows: its equirectangular maps, and its air, sky and sun. */
#ifndef LITCUBE_GLOBE_WORLD_H
#define LITCUBE_GLOBE_WORLD_H

#include "globe/route.h"
#include "globe/sun.h"
#include "planet/planet.h"
#include "publish/request.h"

typedef struct {
    const char *night_map, *water_map, *cloud_map; /* "auto", "none", or a file */
    Color atmosphere;                              /* none if transparent */
    Behind sky;
    Sun sun;
    Routes routes;
} GlobeOptions;

typedef enum {
    MAP_DAY,
    MAP_NIGHT,
    MAP_WATER, /* the light's colour, opaque where the surface shines */
    MAP_ROUTES,
    MAP_COUNT
} MapKind;

/* Start with {0}. A map that is left out has no pixels. */
typedef struct {
    const GlobeOptions *options;
    Image maps[MAP_COUNT];
} World;

/* Reads the request's map, or the built-in earth, and the other maps that the options name. */
bool world_load(World *world, const GlobeOptions *options, const Request *request, Report *report,
                Error *error);
void world_free(World *world);

#endif
