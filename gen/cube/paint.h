/* The pictures on a box's faces. Each function that returns bool makes a new image. */
#ifndef LITCUBE_CUBE_PAINT_H
#define LITCUBE_CUBE_PAINT_H

#include "image/image.h"
#include "image/sides.h"

typedef struct {
    int width, height;
} PixelSize;

bool paint_plain(Color color, PixelSize size, Image *out, Error *error);

/* The middle of a picture, as much as covers the size. */
bool paint_cropped(const Image *picture, PixelSize size, Image *out, Error *error);

/* All of a picture. Its margins are `mat`, or if that is transparent a blur of the picture. */
bool paint_whole(const Image *picture, PixelSize size, Color mat, Image *out, Error *error);

/* A side that has no picture, in colours that go on from the edges of the front. `fill` lies under
 * the front, and is opaque. */
bool paint_from_edges(const Image *front, Color fill, Side side, PixelSize size, Image *out,
                      Error *error);

/* Of what is not clear. */
Color paint_mean_color(const Image *picture);

/* White, or for a picture that would be lost on white, near black. */
Color paint_ground_for(const Image *picture);

/* Clears the corners, in place. `radius` is in pixels. */
bool paint_round_corners(Image *image, double radius, Error *error);

#endif
