/* Files of pins. An error names the file, and the line or the feature. */
#ifndef LITCUBE_OPTIONS_PIN_FILES_H
#define LITCUBE_OPTIONS_PIN_FILES_H

#include "options/pin_list.h"

bool pins_read_csv(PinList *list, const char *path, const char *text, Error *error);
bool pins_read_geojson(PinList *list, const char *path, const char *text, Error *error);

#endif
