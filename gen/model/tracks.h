/* An animation as keyframes. Triangles that move as one piece share a track. */
#ifndef LITCUBE_MODEL_TRACKS_H
#define LITCUBE_MODEL_TRACKS_H

#include "geometry/surface_paint.h"
#include "model/film.h"
#include "model/posture.h"

/* The track of what never moves. It has no keys. */
#define STILL_TRACK 0

typedef struct {
    double share; /* of the animation that has passed */
    Posture posture;
} TrackKey;

typedef struct {
    AffineMap from_rest; /* from the placed model into the axes that the postures move */
    AxisOrder order;
    Posture reach; /* see posture_round */
    TrackKey *keys;
    size_t key_count;
} PartTrack;

typedef struct {
    PartTrack *items;
    size_t count;
    uint32_t *of_triangles;
    double seconds;
} Tracks;

/* Gives each track a key for every moment of the film. Those are in `scratch`, until
 * tracks_thin_keys; the rest is in `arena`. Either remembers a failure. */
Tracks tracks_find(Arena *arena, Arena *scratch, const Film *film, const Model *model,
                   Placement placement);

/* Keeps the keys that hold every corner within about `tolerance` px of its path, and rounds their
 * numbers. Neighbours stay together whatever the tolerance. `scale` is the placement's. */
void tracks_thin_keys(Arena *arena, Tracks *tracks, const Film *film, double scale,
                      double tolerance);

/* From the placed model to where the browser shows it, once `share` of the animation has passed. */
AffineMap track_map(const PartTrack *track, double share);

/* Copies the facets as they are then. */
void tracks_pose(const Tracks *tracks, double share, const Facets *facets, Facet *posed);

#endif
