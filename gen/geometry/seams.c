#include "geometry/seams.h"

#include "geometry/paint.h"
#include "geometry/shared_edges.h"

#include <stdlib.h>

/* In px. Within one plane an overlap does not show, so it can be wide enough for a slanted view. */
#define GROWTH_UNORDERED 0.9
#define GROWTH_UNJOINED 0.4
#define GROWTH_UNDER 1.0
#define GROWTH_OVER 0.25
#define GROWTH_UNDER_IN_PLANE 1.8
#define GROWTH_OVER_IN_PLANE 0.8
#define LONGEST_MITRE 2.0

typedef double Growths[MAX_CORNERS];

/* Where the two edges of a corner meet once each has moved outward. */
static Vec3 corner_shift(Vec3 before, double first, Vec3 after, double second) {
    double cosine = vec3_dot(before, after), sine_squared = 1 - cosine * cosine;
    if (cosine > 0.8 || sine_squared < 1e-12)
        return vec3_scale(vec3_unit(vec3_add(before, after)), fmax(first, second));
    Vec3 shift = vec3_add(vec3_scale(before, (first - cosine * second) / sine_squared),
                          vec3_scale(after, (second - cosine * first) / sine_squared));
    return vec3_scale(shift,
                      fmin(1, LONGEST_MITRE * fmax(1, fmax(first, second)) / vec3_length(shift)));
}

static void grow(Facet *facet, const Growths growths, double usual, double pixel) {
    Facet grown = *facet;
    for (size_t i = 0; i < facet->count; i++) {
        size_t before = (i + facet->count - 1) % facet->count;
        double first = growths[before] > 0 ? growths[before] : usual;
        double second = growths[i] > 0 ? growths[i] : usual;
        grown.corners[i] =
            vec3_add(facet->corners[i], vec3_scale(corner_shift(facet_outward(facet, before), first,
                                                                facet_outward(facet, i), second),
                                                   pixel));
    }
    *facet = grown;
}

/* The share of its growth that an edge gets at its sharper end, where the mitre is cut short. */
static double share_grown(const Facet *facet, size_t edge) {
    Vec3 outward = facet_outward(facet, edge);
    double cosine =
        fmin(vec3_dot(outward, facet_outward(facet, (edge + 1) % facet->count)),
             vec3_dot(outward, facet_outward(facet, (edge + facet->count - 1) % facet->count)));
    return fmin(1, LONGEST_MITRE * sqrt(fmax(0, 1 + cosine) / 2));
}

static void widen(const Facets *facets, const SharedEdge *shared, bool is_paint_order,
                  Growths *growths) {
    const Facet *a = &facets->items[shared->facets[0]], *b = &facets->items[shared->facets[1]];
    bool is_in_plane = vec3_dot(a->normal, b->normal) > 0.9999 &&
                       color_distance(a->color, b->color) < 16 && shared->length > 8;
    double *under = &growths[shared->facets[0]][shared->edges[0]];
    double *over = &growths[shared->facets[1]][shared->edges[1]];
    double first = is_in_plane ? GROWTH_UNDER_IN_PLANE : GROWTH_UNDER;
    double second = is_in_plane ? GROWTH_OVER_IN_PLANE : GROWTH_OVER;
    if (!is_paint_order)
        first = second = GROWTH_UNORDERED;
    /* Each makes up for what a sliver beside it cannot do near its tip. */
    *under = fmax(*under, first + second * (1 - share_grown(b, shared->edges[1])));
    *over =
        fmax(*over, second + fmin(first, GROWTH_UNDER) * (1 - share_grown(a, shared->edges[0])));
}

bool facets_close_seams(Facets *facets, bool is_paint_order, double pixel, Error *error) {
    Growths *growths = calloc(facets->count + 1, sizeof *growths);
    Buffer found = {0};
    bool ok = (growths || FAIL_MEMORY(error)) && shared_edges_find(facets, &found, error);
    const SharedEdge *shared_edges = (const SharedEdge *)(void *)found.data;
    for (size_t i = 0; ok && i < found.length / sizeof *shared_edges; i++)
        widen(facets, &shared_edges[i], is_paint_order, growths);
    /* Where translucent facets overlap, the seam shows as a line. */
    for (size_t i = 0; ok && i < facets->count; i++)
        if (facets->items[i].cover != COVER_TRANSLUCENT)
            grow(&facets->items[i], growths[i], is_paint_order ? GROWTH_UNJOINED : GROWTH_UNORDERED,
                 pixel);
    free(growths);
    buffer_free(&found);
    return ok;
}
