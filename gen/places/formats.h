/* The reader of each format. An error names the file. */
#ifndef LITCUBE_PLACES_FORMATS_H
#define LITCUBE_PLACES_FORMATS_H

#include "places/features.h"

bool features_from_csv(Features *features, const char *text, Error *error);
bool features_from_json(Features *features, const char *text, const char *layer, Error *error);

/* Text that is not UTF-8 is in the encoding that it declares. */
bool features_from_xml(Features *features, const char *text, bool is_utf8, Error *error);

#endif
