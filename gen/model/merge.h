#ifndef LITCUBE_MODEL_MERGE_H
#define LITCUBE_MODEL_MERGE_H

#include "model/skin.h"

/* Joins the facets that skin_wrap made wherever they lie in one plane, their paint runs on, and the
 * result is convex. Surveys what is left, and drops what is wholly transparent. */
bool facets_merge(Facets *facets, Skin *skin, Error *error);

#endif
