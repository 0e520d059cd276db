/* An animation's movers while a reader is adding them. Equal ones are kept once, so that vertices
 * which a file repeats for the sake of their normals can still be joined. Start with {0}. */
#ifndef LITCUBE_READERS_MOVERS_H
#define LITCUBE_READERS_MOVERS_H

#include "geometry/animation.h"

#define MAX_MOVER_PULLS 50000000 /* of joints and morph targets, on all vertices */

typedef struct {
    Buffer joints, movers, pulls, morphs;
    uint32_t *table; /* movers plus 1, by their hashes */
    size_t table_size;
} Movers;

void movers_free(Movers *movers);

/* Returns its index. */
uint32_t movers_add_joint(Movers *movers, Joint joint);

/* Makes a mover of the pulls and morphs that were appended since the last one. */
bool movers_add(Movers *movers, Vec3 position, uint32_t *index, Error *error);

/* Moves them into the animation, whose arena remembers any failure. */
void movers_store(Movers *movers, Animation *animation);

#endif
