/* Which of a model's triangles meet along which edges. */
#ifndef LITCUBE_GEOMETRY_ADJACENCY_H
#define LITCUBE_GEOMETRY_ADJACENCY_H

#include "geometry/model.h"

/* An edge is numbered as the corner that it starts from: 3 × its triangle + its place there. */
typedef struct {
    const Model *model;
    uint32_t *places;   /* for each vertex, a number that all at its position share */
    uint32_t *partners; /* for each edge, the one other that joins the same two places */
} Adjacency;

/* The caller frees `adjacency` even on failure. */
bool adjacency_init(Adjacency *adjacency, const Model *model, Error *error);
void adjacency_free(Adjacency *adjacency);

/* Fails at a border, and where more than two triangles meet, as between solids that touch. */
bool adjacency_cross(const Adjacency *adjacency, size_t edge, size_t *partner);

/* Whether two partners run in opposite ways, so that their triangles look to the same side. */
bool adjacency_agrees(const Adjacency *adjacency, size_t edge, size_t partner);

#endif
