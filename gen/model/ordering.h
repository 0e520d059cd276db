/* Orders things so that little weight is on the constraints that go unmet: a feedback arc set. */
#ifndef LITCUBE_MODEL_ORDERING_H
#define LITCUBE_MODEL_ORDERING_H

#include "base/error.h"

#include <stddef.h>
#include <stdint.h>

/* That `under` should come before `over`. */
typedef struct {
    uint32_t over, under, weight;
} Constraint;

/* A hash table, whose empty slots have no weight. Start with {0}. */
typedef struct {
    Constraint *slots;
    size_t count, capacity;
    bool failed;
} Constraints;

void constraints_free(Constraints *constraints);

/* Adds to the weight of a constraint. */
void constraints_add(Constraints *constraints, Constraint constraint);

/* Adds all of `from`, and frees it. */
void constraints_absorb(Constraints *constraints, Constraints *from);

/* Gives each of `count` things its place, from 0. */
bool ordering_solve(const Constraints *constraints, size_t count, size_t *places, Error *error);

/* Makes one order from another, by sinking each thing by some layers. Deepest first, and within a
 * layer as in `usual`, they meet every constraint that `places` meets. What nothing covers stays on
 * top, which is likely to be right for constraints that were missed. `layers` starts as zeroes. */
bool ordering_find_layers(const Constraints *constraints, const size_t *places, const size_t *usual,
                          size_t *layers, Error *error);

#endif
