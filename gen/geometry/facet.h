/* Facets: the flat, convex polygons that a model is drawn with, in px and in CSS's axes. */
#ifndef LITCUBE_GEOMETRY_FACET_H
#define LITCUBE_GEOMETRY_FACET_H

#include "base/buffer.h"
#include "base/color.h"
#include "base/vec3.h"

#define MAX_CORNERS 12

typedef enum { COVER_SOLID, COVER_CUT_OUT, COVER_TRANSLUCENT, COVER_NONE } Cover;

typedef struct {
    size_t count;
    Vec3 corners[MAX_CORNERS]; /* clockwise on screen, seen from the front */
    Vec3 normal;
    uint32_t source; /* the first of the surface's triangles that paint it */
    uint32_t track;  /* of an animation: facets that share one move as one */
    uint32_t layers; /* where it is painted in other orders than that of its list */
    Cover cover;
    bool is_plain;        /* all of one colour */
    Color color;          /* the mean */
    double surveyed_area; /* what it had when those three were found */
} Facet;

/* Start with {0}. A failed addition is remembered in `storage`. */
typedef struct {
    Facet *items;
    size_t count;
    Buffer storage;
} Facets;

void facets_free(Facets *facets);
void facets_add(Facets *facets, const Facet *facet);

/* Moves `replacement` into `facets`, and says whether memory held out for it. */
bool facets_replace(Facets *facets, Facets *replacement, Error *error);

/* Adds the facet in pieces with at most `most` corners each. */
void facets_add_pieces(Facets *facets, const Facet *facet, size_t most);

double facet_area(const Facet *facet);
Vec3 facet_centre(const Facet *facet);

/* The unit vector in the plane that points out of the edge from corner `edge` to the next. */
Vec3 facet_outward(const Facet *facet, size_t edge);

enum { LIES_IN_FRONT = 1, LIES_BEHIND = 2, LIES_ACROSS = LIES_IN_FRONT | LIES_BEHIND };

/* On which sides of the blade's plane a facet has corners; 0 if it lies in that plane. */
unsigned facet_sides(const Facet *facet, const Facet *blade);

/* For a facet that lies across the blade's plane. The two lists may be one. */
void facet_split(const Facet *facet, const Facet *blade, Facets *front, Facets *behind);

/* The homogeneous weights with which a square's corners project onto a flat quad's. They are all 1
 * for a parallelogram, and all positive if the quad is convex. */
void quad_weights(const Vec3 corners[4], Vec3 normal, double weights[4]);

/* The largest of those weights over the least: infinite unless the quad is convex. */
double quad_distortion(const Vec3 corners[4], Vec3 normal);

#endif
