#include "cube/source.h"

#include "base/number.h"
#include "cube/shape.h"

/* The depth that no picture gives, as a share of the front's shorter side. */
#define SLAB_DEPTH 0.2
#define BOOK_DEPTH 0.17

/* A picture that is longer than this for its width is taken for a spine or a flap. */
#define LONGEST_PHOTO 2.2

/* Scans of one object disagree by less than this factor. */
#define MOST_MISFIT 1.12

#define UNSEEN_STRETCH 0.01

static double aspect_of(const Image *picture) {
    return (double)picture->width / picture->height;
}

static double misfit(double aspect, double other) {
    return fmax(aspect / other, other / aspect);
}

bool picture_suits(const Image *picture, double aspect) {
    double pixel = 1 / fmin(picture->width, picture->height);
    return misfit(aspect_of(picture), aspect) <= 1 + fmax(UNSEEN_STRETCH, pixel);
}

/* The mean of what two opposite sides say, for a height of 1. Zero if neither has a picture. */
static double depth_from(const Cube *cube, Side one, Side other) {
    const Image *first = cube->pictures[one] ? cube->pictures[one] : cube->pictures[other];
    const Image *second = cube->pictures[other] ? cube->pictures[other] : first;
    if (!first)
        return 0;
    double aspect = sqrt(aspect_of(first) * aspect_of(second));
    return one == SIDE_TOP ? aspect_of(cube->pictures[SIDE_FRONT]) / aspect : aspect;
}

static Vec3 edges_from_pictures(const Cube *cube) {
    double width = aspect_of(cube->pictures[SIDE_FRONT]);
    double depth = depth_from(cube, SIDE_LEFT, SIDE_RIGHT);
    depth = depth > 0 ? depth : depth_from(cube, SIDE_TOP, SIDE_BOTTOM);
    depth = depth > 0 ? depth : fmin(width, 1) * (cube->options->spine ? BOOK_DEPTH : SLAB_DEPTH);
    return (Vec3){width, 1, depth};
}

static bool are_photos(const Cube *cube) {
    for (Side side = 0; side < SIDE_COUNT; side++)
        if (cube->pictures[side] && misfit(aspect_of(cube->pictures[side]), 1) > LONGEST_PHOTO)
            return false;
    return true;
}

static bool walls_agree(const Cube *cube, Vec3 edges) {
    for (Side side = 0; side < SIDE_TOP; side++)
        if (cube->pictures[side] &&
            misfit(aspect_of(cube->pictures[side]), side_aspect(side, edges)) > MOST_MISFIT)
            return false;
    return true;
}

/* Photos that came in order go round again, so that a photo cube has no blank face. */
static void repeat_photos(Cube *cube) {
    size_t count = 1;
    while (count < SIDE_COUNT && cube->pictures[count])
        count++;
    for (size_t side = count; count > 1 && side < SIDE_COUNT; side++) {
        cube->pictures[side] = cube->pictures[side - count];
        cube->names[side] = cube->names[side - count];
    }
}

static void report_fit(const Cube *cube, Report *report) {
    Vec3 edges = cube->edges;
    report_line(report, "a box of %s×%s×%s", number_text(edges.x, 3).text,
                number_text(edges.y, 3).text, number_text(edges.z, 3).text);
    for (Side side = 0; side < SIDE_COUNT; side++) {
        const Image *picture = cube->pictures[side];
        if (picture && !picture_suits(picture, side_aspect(side, edges)))
            report_line(report, "note: %s is %d×%d, not the shape of the %s face; %s",
                        cube->names[side], picture->width, picture->height, SIDES[side].name,
                        cube->options->dimensions.x > 0 ? "cropped to its centre"
                                                        : "shown whole, with a margin");
    }
}

void cube_measure(Cube *cube, bool are_named, Report *report) {
    cube->edges = CUBE_EDGES;
    if (!cube->options->is_box)
        return;
    bool may_be_album = !cube->options->spine && (are_photos(cube) || !are_named);
    if (may_be_album && !are_named && are_photos(cube))
        repeat_photos(cube);
    Vec3 edges = cube->options->dimensions;
    if (edges.x == 0 && !cube->pictures[SIDE_FRONT]) {
        edges = CUBE_EDGES;
    } else if (edges.x == 0) {
        edges = edges_from_pictures(cube);
        bool has_walls = cube->pictures[SIDE_LEFT] || cube->pictures[SIDE_RIGHT];
        bool is_one = cube->pictures[SIDE_FRONT] == cube->pictures[SIDE_RIGHT];
        if (is_one || (may_be_album && has_walls && !walls_agree(cube, edges)))
            edges = CUBE_EDGES;
    }
    edges = vec3_scale(edges, 1 / fmax(edges.x, fmax(edges.y, edges.z)));
    double least = 1.0 / MAX_EDGE_RATIO;
    cube->edges = (Vec3){fmax(edges.x, least), fmax(edges.y, least), fmax(edges.z, least)};
    report_fit(cube, report);
}
