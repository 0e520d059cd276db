/* A lit 3D model, or a point cloud. */
#ifndef LITCUBE_MODEL_MODEL_H
#define LITCUBE_MODEL_MODEL_H

#include "geometry/partition.h"
#include "geometry/simplify.h"
#include "geometry/surface_paint.h"
#include "model/tracks.h"
#include "options/command.h"
#include "publish/subject.h"

/* The most that --max-faces can ask for. Browsers stall long before it. */
#define MAX_FACES 50000

/* The most that it stands for when it is left to litcube. */
#define USUAL_MAX_FACES 2000

/* So many spin and drag smoothly in every browser. */
#define LIVELY_TRIANGLES 800

/* The browser restyles every face on each frame of live light. */
#define MOST_LIVE_TRIANGLES 200

#define CREASE_AUTO (-1)

typedef enum { SORT_AUTO, SORT_BROWSER, SORT_AHEAD } Sort;
typedef enum { FACES_AUTO, FACES_ATLAS } FaceStyle;
typedef enum { SHADING_STUDIO, SHADING_FLAT } Shading;

typedef struct {
    UpAxis up;
    Sort sort;
    FaceStyle faces;
    Shading shading;
    int max_faces; /* 0 for as many as the eye can tell */
    double crease, exposure;
    const char *pose, *animation, *texture_folder;
    bool is_double_sided, is_pixelated, is_points, drops_strays;
} ModelOptions;

/* A model that was read, as it is to be shown. Start with {0}. */
typedef struct {
    const ModelOptions *options;
    Model whole;
    Simplified simplified;
    const Model *model; /* one of those two */
    Original original;  /* the whole one, where it is in studio light or lends its paint */
    Film film;          /* of `model`, if it is animated */
    Placement placement;
    int jobs;
    bool is_cloud;
} Exhibit;

/* What settles which face covers which. */
typedef enum {
    DEPTH_BY_ORDER,  /* each covers those before it */
    DEPTH_BY_TIERS,  /* the same, except where a tier sinks */
    DEPTH_BY_BROWSER /* preserve-3d */
} Depth;

/* What a face is besides its place and its paint; see Facet. */
typedef struct {
    uint32_t track, layers;
    const Face *in_track; /* it, in the axes that its track moves */
} FaceRole;

typedef struct Gloss Gloss;

/* A model's Scene.detail. */
typedef struct {
    Depth depth;
    const Tier *tiers;
    size_t tier_count;
    FaceRole *roles;      /* one for each face of a model, and none for a cloud */
    const Tracks *tracks; /* or NULL */
    const Gloss *gloss;   /* or NULL; with it the scene's last face is only for the poster */
    double tolerance;     /* how far, in px, a corner may move to save digits */
} Arrangement;

static inline const Arrangement *arrangement_of(const Scene *scene) {
    return scene->detail;
}

/* The faces that a page draws. */
static inline size_t drawn_face_count(const Scene *scene) {
    return scene->face_count - (arrangement_of(scene)->gloss != NULL);
}

extern const Command model_command, mesh_command;

static inline bool exhibit_is_in_studio(const Exhibit *exhibit) {
    return exhibit->original.is_lit;
}

bool exhibit_load(Exhibit *exhibit, const ModelOptions *options, const Request *request,
                  Report *report, Error *error);
void exhibit_free(Exhibit *exhibit);

/* Sizes the model for a settled setup, whose size it may set. */
bool exhibit_place(Exhibit *exhibit, Setup *setup, Report *report, Error *error);

static inline size_t exhibit_max_faces(const Exhibit *exhibit) {
    return exhibit->options->max_faces ? (size_t)exhibit->options->max_faces : USUAL_MAX_FACES;
}

/* Simplifies `exhibit->model` further. The caller frees `out->model`, even on failure. */
bool exhibit_simplify(Exhibit *exhibit, size_t max_triangles, const Report *report, Simplified *out,
                      Error *error);

static inline bool exhibit_has_paint(const Exhibit *exhibit) {
    return exhibit->model == &exhibit->whole ? !exhibit_is_in_studio(exhibit)
                                             : exhibit->simplified.has_paint;
}

Subject exhibit_subject(Exhibit *exhibit);

/* A Subject's make_scene, for an Exhibit that has triangles. */
bool model_make_scene(void *source, const Request *request, Fidelity fidelity, Scene *scene,
                      Report *report, Error *error);

/* A Subject's make_scene, for an Exhibit's vertices. Each is an unlit square that faces the viewer.
 */
bool cloud_make_scene(void *source, const Request *request, Fidelity fidelity, Scene *scene,
                      Report *report, Error *error);

/* Draws a model: an <i> for a face of one colour, and a <b> for a cell of the atlas. A face with a
 * texture is a quad that shows an upright box of it, and all share one texture. */
void model_draw(Drawing *drawing);

/* Draws each face, a square of one size, as a dot that keeps facing the viewer. */
void points_draw(Drawing *drawing);

/* The same two in style attributes alone. */
void model_draw_inline(Drawing *drawing);
void points_draw_inline(Drawing *drawing);

#endif
