/* The built-in names of countries and cities. Each list is unpacked when it is first needed. */
#ifndef LITCUBE_PLACES_GAZETTEER_H
#define LITCUBE_PLACES_GAZETTEER_H

#include "base/arena.h"
#include "places/key_map.h"
#include "places/sphere.h"

/* Start with {0}. */
typedef struct {
    Arena arena;
    Buffer entries, names;
    KeyMap first_name;
    bool has_countries, has_cities;
} Gazetteer;

void gazetteer_free(Gazetteer *gazetteer);

typedef struct {
    LatLon at;
    size_t length;      /* of the start of the text that named it */
    size_t name_length; /* of that start, without a province or a country */
    bool is_code;
    char name[80];       /* as in "Valencia" */
    char full_name[200]; /* as in "Valencia, Spain" */
} FoundPlace;

/* Finds "Kenya", "Lisbon" or "Cambridge, MA, USA". A comma and other text may follow. The error
 * lists the candidates, unless one has five times the people of the next; or the nearest name. */
bool gazetteer_find(Gazetteer *gazetteer, const char *text, FoundPlace *out, Error *error);

/* What follows knows only the names that have been loaded: the countries', or all. */
bool gazetteer_load_countries(Gazetteer *gazetteer, Error *error);
bool gazetteer_load(Gazetteer *gazetteer, Error *error);

typedef struct {
    size_t numbers[24];
    size_t count;
} RegionNumbers;

/* The countries and provinces that have a name with this name_key. */
RegionNumbers gazetteer_regions(const Gazetteer *gazetteer, uint64_t key);

/* The number of the country among the shapes of countries_load, or NOT_FOUND. */
size_t gazetteer_country(const Gazetteer *gazetteer, const char *name, bool *is_code);

/* The name that is spelled most like a wanted one. Start with that and {0}. */
typedef struct {
    const char *wanted;
    char name[80]; /* or "" if none comes close */
    size_t distance;
} NearestName;

void nearest_name_consider(NearestName *nearest, const char *name, size_t length);
void gazetteer_nearest(const Gazetteer *gazetteer, bool wants_country, NearestName *nearest);

#endif
