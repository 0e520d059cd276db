#include "image/fisheye.h"

#include <math.h>

enum { STEPS = 40, DARKEST_LIT = 28 };

/* In half sides of a lens's square. Its circle may be a little larger or smaller than that. */
#define OUTSIDE 1.12
#define INSIDE 0.88

/* A map with black poles is dark in its corners too, but also this far above and below the middle.
 */
#define CAP 0.55

static bool holds_circle(const Image *image, int left, int top, int side) {
    int corners = 0, lit_corners = 0, caps = 0, lit_caps = 0;
    for (int row = 0; row < STEPS; row++)
        for (int column = 0; column < STEPS; column++) {
            double u = (column + 0.5) / STEPS, v = (row + 0.5) / STEPS;
            double radius = hypot(2 * u - 1, 2 * v - 1);
            Color color = image_get(image, left + (int)(u * side), top + (int)(v * side));
            bool is_lit = color.r + color.g + color.b >= 3 * DARKEST_LIT;
            bool is_corner = radius > OUTSIDE, is_cap = radius < INSIDE && fabs(2 * v - 1) > CAP;
            corners += is_corner;
            lit_corners += is_corner && is_lit;
            caps += is_cap;
            lit_caps += is_cap && is_lit;
        }
    return lit_corners <= corners / 50 && lit_caps >= caps / 3;
}

static bool holds_pair(const Image *image, int top) {
    int side = image->width / 2;
    return holds_circle(image, 0, top, side) && holds_circle(image, side, top, side);
}

/* A frame of 16:9 video has a band to spare, below the circles or on both sides of them. */
static int count_circles(const Image *image) {
    int width = image->width, height = image->height, spare = height - width / 2;
    if (width >= STEPS && spare >= 0 && spare <= height / 8)
        return holds_pair(image, 0) || holds_pair(image, spare / 2) ? 2 : 0;
    if (height == 2 * width)
        return holds_circle(image, 0, 0, width) && holds_circle(image, 0, width, width) ? 2 : 0;
    return width >= height && holds_circle(image, (width - height) / 2, 0, height) &&
           2 * width <= 3 * height;
}

bool fisheye_refuse(const Image *image, Error *error) {
    int circles = count_circles(image);
    return circles == 0 ||
           FAIL(error,
                "this looks like a camera's raw fisheye frame, %s on black; stitch it into an "
                "equirectangular photo first, with the camera's app or Hugin, or give --layout to "
                "read it as it is",
                circles == 2 ? "two circles" : "a circle");
}
