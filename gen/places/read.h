/* Reads CSV and its kin, JSON records, GeoJSON, TopoJSON, GPX and KML. The content tells which. */
#ifndef LITCUBE_PLACES_READ_H
#define LITCUBE_PLACES_READ_H

#include "places/features.h"

typedef struct {
    const char *encoding; /* of text that is not Unicode, or NULL */
    const char *layer;    /* a topology's object, or NULL for the one with the most in it */
} FeatureOptions;

/* `features` has its path, and is to be freed even on failure. An error names the file. */
bool features_read(Features *features, FeatureOptions options, Error *error);

/* The same, for a file's content, which it changes. */
bool features_parse(Features *features, Buffer *content, FeatureOptions options, Error *error);

#endif
