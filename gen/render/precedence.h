/* Orders things so that little weight is on the wishes that go unmet: a feedback arc set. */
#ifndef LITCUBE_RENDER_PRECEDENCE_H
#define LITCUBE_RENDER_PRECEDENCE_H

#include "base/error.h"

#include <stddef.h>
#include <stdint.h>

/* That `under` should come before `over`. */
typedef struct {
    uint32_t over, under, weight;
} Wish;

/* A hash table, whose empty slots have no weight. Start with {0}. */
typedef struct {
    Wish *slots;
    size_t count, capacity;
    bool failed;
} Wishes;

void wishes_free(Wishes *wishes);

/* Adds to the weight of a wish. */
void wishes_add(Wishes *wishes, Wish wish);

/* Gives each of `count` things its place, from 0. */
bool precedence_solve(const Wishes *wishes, size_t count, size_t *places, Error *error);

#endif
