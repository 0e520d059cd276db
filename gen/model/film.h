/* A model's animation as a strip of moments: where each of its vertices is in each. */
#ifndef LITCUBE_MODEL_FILM_H
#define LITCUBE_MODEL_FILM_H

#include "geometry/corners.h"

/* Start with {0}, which has no moments. */
typedef struct {
    Arena arena;
    double seconds;
    size_t count;
    double *shares;  /* of the animation that has passed at each moment: from 0 to 1, rising */
    size_t width;    /* the positions in one moment */
    Vec3 *positions; /* in the model's units */
    uint32_t *slots; /* for each of the animation's movers, its place in a moment, plus 1 */
} Film;

/* Follows the vertices of `model`, and so of whatever is simplified from it. The caller frees the
 * film, even on failure. */
bool film_shoot(Film *film, const Animation *animation, const Model *model, Error *error);
void film_free(Film *film);

static inline Vec3 film_position(const Film *film, size_t moment, const ModelVertex *vertex) {
    return film->positions[moment * film->width + film->slots[vertex->mover] - 1];
}

/* Around the moments from `first` up to `end`. */
Box3 film_bounds(const Film *film, size_t first, size_t end);

/* A copy of `model`, with normals, as it is when it is most spread out. The caller frees `out`,
 * even on failure. */
bool film_spread_out(const Film *film, const Model *model, Model *out, Error *error);

#endif
