/* A model's pins: where they lie, and the yaws at which the model does not cover them. */
#ifndef LITCUBE_MODEL_PINS_H
#define LITCUBE_MODEL_PINS_H

#include "model/model.h"

/* Where a pin lies, as the exhibit is now placed. */
Vec3 exhibit_pin_point(const Exhibit *exhibit, const Place *place);

/* Refuses a pin that is far from the model, which must be placed at a size of 1. */
bool exhibit_check_pins(const Exhibit *exhibit, const Places *places, Error *error);

/* Sets scene->pins. Only `facets` can cover them, and there may be none. */
bool exhibit_make_pins(const Exhibit *exhibit, const Facets *facets, Scene *scene, Report *report,
                       Error *error);

#endif
