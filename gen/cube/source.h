/* What a cube or a box is made from: its options, and what was read. */
#ifndef LITCUBE_CUBE_SOURCE_H
#define LITCUBE_CUBE_SOURCE_H

#include "chart/chart.h"
#include "cube/card.h"
#include "cube/relief.h"
#include "options/option.h"
#include "planet/planet.h"
#include "publish/request.h"

/* The longest edge is at most this many times the shortest. */
#define MAX_EDGE_RATIO 1000

/* An IMAGES form that is given to an option. */
typedef struct {
    const char *paths[SIDE_COUNT];
    size_t count;
} ImageList;

typedef enum { NORMALS_FLAT, NORMALS_GLOBE } Normals;
typedef enum { FILL_AUTO, FILL_COLOR, FILL_INSIDE } FillKind;
typedef enum { SPINE_NONE, SPINE_LEFT, SPINE_RIGHT } Spine;

typedef struct {
    FillKind kind;
    Color color;
} Fill;

/* Where the link on a spine waits until the binding is known. */
#define SPINE_LINK SIDE_COUNT

/* The user's text, not yet escaped. */
typedef struct {
    const char *name;
    size_t name_length;
    const char *url; /* NULL for no link */
} FaceLink;

typedef struct {
    ChartOptions chart; /* first, for CHART_OPTIONS */
    bool is_box;        /* it takes its pictures' proportions, and needs only a front */
    Vec3 dimensions;    /* zero where the pictures decide */
    Spine spine;        /* a book has one */
    Fill fill;
    double radius;
    FaceLink links[SPINE_LINK + 1]; /* by side */
    ImageList water_map, night_map; /* "auto", "none", or images */
    ImageList normal_map, height_map;
    Normals normals;
    Green green;
    double relief;
    double sheen;     /* NAN for auto */
    Color atmosphere; /* none if transparent */
    Behind sky;
    bool debug, explain;
} CubeOptions;

static inline Side spine_side(const CubeOptions *options) {
    return options->spine == SPINE_RIGHT ? SIDE_RIGHT : SIDE_LEFT;
}

extern const OptionGroup FACE_OPTIONS, BOX_OPTIONS, SURFACE_OPTIONS, TEACHING_OPTIONS;

/* Start with {0}. */
typedef struct {
    const CubeOptions *options;
    CubeMap day;                       /* where the faces came as one whole */
    Image images[SIDE_COUNT];          /* where they came one by one */
    const Image *pictures[SIDE_COUNT]; /* of either; NULL for a blank side, and for a world map */
    const Card *cards[SIDE_COUNT];     /* NULL for a side that has no HTML */
    CardFiles card_files;
    Chart chart;
    bool has_cards, has_chart;
    const char *names[SIDE_COUNT];
    Vec3 edges; /* width, height and depth; the longest is 1 */
    CubeMap water, night, bumps;
    bool has_water, has_night, has_bumps;
    bool derives_water;
    double sheen;
    Arena arena;
} Cube;

/* Reads the request's inputs, of which it has some. `are_named` is false for pictures that were
 * taken in order. */
bool cube_read_faces(Cube *cube, const Request *request, bool *are_named, Report *report,
                     Error *error);

static inline bool cube_is_drawn(const Cube *cube) {
    return cube->has_chart && cube->chart.style != STYLE_PHOTO;
}

/* Of a side that has no picture, where the front has none to take colours from. */
Color cube_blank_color(const Cube *cube);

/* Sets the edges of a cube that has its pictures, and says how those will fit. */
void cube_measure(Cube *cube, bool are_named, Report *report);

/* Chooses the pose, the light and the motion that the request leaves to what the cube shows. */
bool cube_choose(Cube *cube, Request *request, Error *error);

/* Whether a picture has the shape of a face, but for the rounding of its pixels. */
bool picture_suits(const Image *picture, double aspect);

#endif
