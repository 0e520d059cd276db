/* A box: a cube with its pictures' proportions. It is drawn by cube_draw. */
#ifndef LITCUBE_CUBE_BOX_H
#define LITCUBE_CUBE_BOX_H

#include "cube/cube.h"
#include "cube/shape.h"
#include "cube/trim.h"

/* The longest edge is at most this many times the shortest. */
#define MAX_EDGE_RATIO 1000

typedef enum { FILL_AUTO, FILL_COLOR, FILL_INSIDE } FillKind;

typedef struct {
    FillKind kind;
    Color color;
} Fill;

typedef struct {
    Vec3 dimensions; /* zero where the pictures decide */
    Fill fill;
    double radius;
    FaceLink links[SIDE_COUNT];
    bool is_book;
} BoxOptions;

/* What was read. Start with {0}. */
typedef struct {
    const BoxOptions *options;
    Image images[SIDE_COUNT];
    const Image *pictures[SIDE_COUNT]; /* of `images`; NULL for a side that has none */
    const char *names[SIDE_COUNT];
    Vec3 edges; /* width, height and depth; the longest is 1 */
    Arena arena;
} Box;

bool box_load(Box *box, const BoxOptions *options, const Request *request, Report *report,
              Error *error);
void box_free(Box *box);

/* Sets the edges of a box that has its pictures, and says how those will fit. `are_named` is false
 * for pictures that were taken in order. */
void box_measure(Box *box, bool are_named, Report *report);

/* Whether a picture has the shape of a face, but for the rounding of its pixels. */
bool picture_suits(const Image *picture, double aspect);

/* A Subject's make_scene, for a Box. */
bool box_make_scene(void *source, const Request *request, Fidelity fidelity, Scene *scene,
                    Report *report, Error *error);

#endif
