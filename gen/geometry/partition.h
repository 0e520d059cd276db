/* A paint order that is exact from every side: a binary space partition.
 *
 * Each node paints what is behind its plane, then its own facets, then what is in front. That is
 * right while the eye is in front. From behind, the node's facets are hidden and the front part has
 * only to go to the bottom, so that part is a Tier: a run of facets that sinks. */
#ifndef LITCUBE_GEOMETRY_PARTITION_H
#define LITCUBE_GEOMETRY_PARTITION_H

#include "geometry/facet.h"

/* Tiers nest, and are listed as they start. A later one sinks below an earlier one. */
typedef struct {
    size_t first, end; /* of its facets */
    Vec3 normal;       /* it sinks while normal · eye < offset */
    double offset;
} Tier;

/* Cuts and orders the facets, and appends Tiers. Where that takes more than `most` facets, or tiers
 * nested too deeply for HTML, it clears *fits and changes nothing. */
bool facets_partition(Facets *facets, size_t most, Buffer *tiers, bool *fits, Error *error);

#endif
