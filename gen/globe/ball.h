/* A globe as a scene. It is a ball of tiles, with a coat of them for each map and for the chart,
 * and still pictures for the light. */
#ifndef LITCUBE_GLOBE_BALL_H
#define LITCUBE_GLOBE_BALL_H

#include "chart/sketch.h"
#include "globe/look.h"
#include "globe/tiling.h"
#include "publish/subject.h"

/* Its arrays go by a tile's number. */
typedef struct {
    const Picture *atlas; /* NULL if the coat is left out */
    bool is_opaque;       /* its format has no opacity, so each tile fills its rectangle */
    bool shows[MAX_TILES];
    /* A tile that a zoom shows has a picture of its own, so many times as fine as the atlas. */
    bool is_close[MAX_TILES];
    const Picture *close_ups[MAX_TILES];
    double close_scale;
} Coat;

typedef struct {
    const Picture *picture;          /* or NULL */
    double left, top, width, height; /* px from the stage's centre */
} Still;

/* A globe's Scene.detail. */
typedef struct {
    const World *world;
    Tiling tiling;
    bool is_near[MAX_TILES]; /* the tiles that a zoom shows */
    Coat coats[MAP_COUNT];
    Sketch *sketches; /* one for each tile, or NULL */
    bool has_svg;     /* they are not painted into the day's atlas */
    Still stills[STILL_COUNT];
    const char *masks[STILL_COUNT]; /* in place of those stills' pictures: gradients, or NULL */
    Still portrait; /* the whole globe, in place of the rest, where nothing can turn it */
    double outline; /* its radius in px */
    double sight;   /* as the Look's */
    bool shows_rim;
} Ball;

/* From the centre to a tile's middle, in px. Its corners stand above the sphere, so its middle
 * sinks a little below. */
double ball_tile_distance(const Ball *ball, const Setup *setup);

/* Where a pin or an arc meets the ground, in px from the centre. */
Vec3 ball_ground(const Ball *ball, const Setup *setup, Vec3 direction);

/* Each makes new images, which the caller frees. An atlas that shows nothing has no pixels. */
bool paint_atlas(const Look *look, const Tiling *tiling, MapKind kind, int jobs, Coat *coat,
                 Image *out, Error *error);
bool paint_close_ups(const Look *look, const Tiling *tiling, int jobs, Coat *coat, Image *out,
                     Error *error);
bool paint_still(const Look *look, StillKind kind, int side, Still *still, Image *out,
                 Error *error);

/* A Subject's make_scene, for a World. */
bool globe_make_scene(void *source, const Request *request, Fidelity fidelity, Scene *scene,
                      Report *report, Error *error);

void globe_draw(Drawing *drawing);

#endif
