#include "cube/box.h"

#include "base/number.h"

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
static double depth_from(const Box *box, Side one, Side other) {
    const Image *first = box->pictures[one] ? box->pictures[one] : box->pictures[other];
    const Image *second = box->pictures[other] ? box->pictures[other] : first;
    if (!first)
        return 0;
    double aspect = sqrt(aspect_of(first) * aspect_of(second));
    return one == SIDE_TOP ? aspect_of(box->pictures[SIDE_FRONT]) / aspect : aspect;
}

static Vec3 edges_from_pictures(const Box *box) {
    double width = aspect_of(box->pictures[SIDE_FRONT]);
    double depth = depth_from(box, SIDE_LEFT, SIDE_RIGHT);
    depth = depth > 0 ? depth : depth_from(box, SIDE_TOP, SIDE_BOTTOM);
    depth = depth > 0 ? depth : fmin(width, 1) * (box->options->is_book ? BOOK_DEPTH : SLAB_DEPTH);
    return (Vec3){width, 1, depth};
}

static bool are_photos(const Box *box) {
    for (Side side = 0; side < SIDE_COUNT; side++)
        if (box->pictures[side] && misfit(aspect_of(box->pictures[side]), 1) > LONGEST_PHOTO)
            return false;
    return true;
}

static bool walls_agree(const Box *box, Vec3 edges) {
    for (Side side = 0; side < SIDE_TOP; side++)
        if (box->pictures[side] &&
            misfit(aspect_of(box->pictures[side]), side_aspect(side, edges)) > MOST_MISFIT)
            return false;
    return true;
}

/* Photos that came in order go round again, so that a photo cube has no blank face. */
static void repeat_photos(Box *box) {
    size_t count = 1;
    while (count < SIDE_COUNT && box->pictures[count])
        count++;
    for (size_t side = count; count > 1 && side < SIDE_COUNT; side++) {
        box->pictures[side] = box->pictures[side - count];
        box->names[side] = box->names[side - count];
    }
}

static void report_fit(const Box *box, Report *report) {
    Vec3 edges = box->edges;
    report_line(report, "a box of %s×%s×%s", number_text(edges.x, 3).text,
                number_text(edges.y, 3).text, number_text(edges.z, 3).text);
    for (Side side = 0; side < SIDE_COUNT; side++) {
        const Image *picture = box->pictures[side];
        if (picture && !picture_suits(picture, side_aspect(side, edges)))
            report_line(report, "note: %s is %d×%d, not the shape of the %s face; %s",
                        box->names[side], picture->width, picture->height, SIDES[side].name,
                        box->options->dimensions.x > 0 ? "cropped to its centre"
                                                       : "shown whole, with a margin");
    }
}

void box_measure(Box *box, bool are_named, Report *report) {
    bool may_be_album = !box->options->is_book && (are_photos(box) || !are_named);
    if (may_be_album && !are_named && are_photos(box))
        repeat_photos(box);
    Vec3 edges = box->options->dimensions;
    if (edges.x == 0) {
        edges = edges_from_pictures(box);
        bool has_walls = box->pictures[SIDE_LEFT] || box->pictures[SIDE_RIGHT];
        bool is_one = box->pictures[SIDE_FRONT] == box->pictures[SIDE_RIGHT];
        if (is_one || (may_be_album && has_walls && !walls_agree(box, edges)))
            edges = CUBE_EDGES;
    }
    edges = vec3_scale(edges, 1 / fmax(edges.x, fmax(edges.y, edges.z)));
    double least = 1.0 / MAX_EDGE_RATIO;
    box->edges = (Vec3){fmax(edges.x, least), fmax(edges.y, least), fmax(edges.z, least)};
    report_fit(box, report);
}
