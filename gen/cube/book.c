#include "cube/book.h"

#include "base/number.h"
#include "cube/shape.h"

/* As shares of the cover's shorter side. */
#define BOARD 0.014
#define OVERHANG 0.017

/* As shares of the cover's width. */
#define HINGE 0.05
#define GROOVE 0.008

/* Sheets are sewn in gatherings, which show as lines. */
#define GATHERINGS 19

static const Color PAPER = {255, 251, 240, 255};

Book book_of(Vec3 edges, Side spine) {
    double shorter = fmin(edges.x, edges.y);
    double board = fmin(BOARD * shorter, edges.z / 8), overhang = OVERHANG * shorter;
    return (Book){.edges = edges,
                  .spine = spine,
                  .board = board,
                  .inside = {edges.x, edges.y, edges.z - 1.6 * board},
                  .block = {edges.x - overhang, edges.y - 2 * overhang, edges.z - 2 * board},
                  .block_move = vec3_scale(SIDES[spine].normal, overhang / 2)};
}

static double bell(double distance, double width) {
    return exp(-distance * distance / (width * width));
}

/* Toward white for a positive amount, and toward black for a negative one. */
static Color lighten(Color color, double amount) {
    uint8_t level = amount > 0 ? 255 : 0;
    return color_over((Color){level, level, level, color_byte(255 * fabs(amount))}, color);
}

/* `u` runs from the spine across a board, or across the spine itself. */
static double cover_relief(Side side, double u) {
    if (side != SIDE_FRONT && side != SIDE_BACK)
        return 0.1 * bell(u - 0.55, 0.22) - 0.22 * pow(2 * u - 1, 4);
    return 0.14 * bell(u - HINGE - 1.4 * GROOVE, GROOVE) - 0.26 * bell(u - HINGE, GROOVE) +
           0.1 * bell(u - HINGE / 3, HINGE / 3) - 0.16 * bell(u, GROOVE);
}

void book_shade_cover(Side spine, Side side, Image *image) {
    for (int x = 0; x < image->width; x++) {
        double u = (x + 0.5) / image->width;
        double amount = cover_relief(side, (side == SIDE_BACK) == (spine == SIDE_LEFT) ? 1 - u : u);
        for (int y = 0; fabs(amount) > 0.002 && y < image->height; y++)
            image_put(image, x, y, lighten(image_get(image, x, y), amount));
    }
}

/* From 0 to 2, for a point on the cube from -1 to 1. */
static double from_spine(const Book *book, Vec3 at) {
    return 1 - vec3_dot(at, SIDES[book->spine].normal);
}

bool book_cut_rim(const Book *book, Side side, const Image *cloth, Image *out, Error *error) {
    if (!image_init(out, cloth->width, cloth->height, 4, error))
        return false;
    Vec3 edges = book->edges;
    double pixel = edge_along(SIDES[side].right, edges) / out->width;
    for (int y = 0; y < out->height; y++)
        for (int x = 0; x < out->width; x++) {
            Vec3 at = side_point(side, (x + 0.5) / out->width, (y + 0.5) / out->height);
            double from_outside =
                fmin((1 - fabs(at.z)) * edges.z, from_spine(book, at) * edges.x) / 2;
            Color color = image_get(cloth, x, y);
            color.a = color_byte(255 * ((book->board - from_outside) / pixel + 1));
            image_put(out, x, y, color);
        }
    return true;
}

bool book_paint_pages(const Book *book, Side side, PixelSize size, Image *out, Error *error) {
    if (!image_init(out, size.width, size.height, 3, error))
        return false;
    for (int y = 0; y < size.height; y++)
        for (int x = 0; x < size.width; x++) {
            Vec3 at = side_point(side, (x + 0.5) / size.width, (y + 0.5) / size.height);
            double phase = PI * GATHERINGS * at.z;
            double lines = (0.5 + 0.5 * sin(phase + 1.3 * sin(0.37 * phase))) *
                           (0.7 + 0.3 * sin(0.61 * phase));
            double under_cover = 0.26 * pow(at.z, 6) + 0.2 * bell(from_spine(book, at), 0.08);
            image_put(out, x, y, lighten(PAPER, -0.09 * lines - under_cover));
        }
    return true;
}
