/* A globe as a scene. It is a ball of tiles, with a coat of them for each map, and still pictures
 * for the light. */
#ifndef LITCUBE_GLOBE_BALL_H
#define LITCUBE_GLOBE_BALL_H

#include "globe/look.h"
#include "globe/tiling.h"
#include "publish/subject.h"

typedef struct {
    const Picture *atlas; /* NULL if the coat is left out */
    bool shows[MAX_RINGS][MAX_RING_TILES];
} Coat;

typedef struct {
    const Picture *picture;          /* or NULL */
    double left, top, width, height; /* px from the stage's centre */
} Still;

/* A globe's Scene.detail. */
typedef struct {
    Tiling tiling;
    Coat coats[MAP_COUNT];
    const Picture *cells; /* masks the day's tiles, where their format has no opacity; or NULL */
    Still stills[STILL_COUNT];
    Still portrait; /* the whole globe, in place of the rest, where nothing can turn it */
    double outline; /* its radius in px */
} Ball;

/* Each makes a new image, which the caller frees. An atlas that shows nothing has no pixels. */
bool paint_atlas(const Look *look, const Tiling *tiling, MapKind kind, int jobs, Coat *coat,
                 Image *out, Error *error);
bool paint_still(const Look *look, StillKind kind, int side, Still *still, Image *out,
                 Error *error);

/* The starting pose, with its halo, into a square image. */
void paint_portrait(const Look *look, int jobs, Image *image);
Still portrait_box(const Look *look);

/* A Subject's make_scene, for a World. */
bool globe_make_scene(void *source, const Request *request, Fidelity fidelity, Scene *scene,
                      Report *report, Error *error);

void globe_draw(Drawing *drawing);

#endif
