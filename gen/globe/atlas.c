#include "globe/ball.h"

#include "base/parallel.h"

#include <string.h>

/* In an atlas's pixels: how far a tile is painted past its cell, so that no crack shows. */
#define OVERLAP 1.5

/* WebP keeps opacity without loss, so it is cheap only in few levels. */
#define OPACITY_LEVELS 8

typedef struct {
    const Look *look;
    const Tiling *tiling;
    MapKind kind;
    Coat *coat;
    Image *image;
} Painting;

double coat_scale(MapKind kind) {
    return kind == MAP_WATER ? 0.5 : kind == MAP_NIGHT ? 0.75 : 1;
}

/* The levels are closer among faint lights, where the eye sees more of a step. */
static uint8_t opacity_level(MapKind kind, double alpha) {
    if (kind != MAP_NIGHT)
        return color_byte(255 * round(alpha / 255 * OPACITY_LEVELS) / OPACITY_LEVELS);
    double root = floor(sqrt(alpha / 255) * 2 * OPACITY_LEVELS + 0.5) / (2 * OPACITY_LEVELS);
    return root < 0.15 ? 0 : color_byte(255 * root * root);
}

/* `depth` is how far the spot is inside its cell. Lights would be twice as bright where two tiles
 * overlap, so there each fades into the next. */
static Color texel(const Painting *painting, const Spot *spot, double depth) {
    Color color = look_coat(painting->look, painting->kind, spot);
    if (painting->kind != MAP_DAY && color.a > 0)
        color.a = opacity_level(painting->kind, painting->kind == MAP_NIGHT
                                                    ? color.a * clamp(0, depth + 0.5, 1)
                                                    : color.a);
    return color;
}

/* The first pixel whose centre is past a place in the tiling. */
static int pixel_from(int place, double scale) {
    return (int)ceil(place * scale - 0.5);
}

static void paint_tile(void *context, size_t number) {
    const Painting *painting = context;
    size_t ring_number = number / MAX_RING_TILES;
    const Ring *ring = &painting->tiling->rings[ring_number];
    int index = (int)(number % MAX_RING_TILES), left = ring->left + index * ring->width;
    if (index >= ring->count)
        return;
    TileAxes axes = tile_axes(ring, index);
    Cell cell = tile_cell(painting->tiling, ring, index);
    double across = (double)painting->image->width / painting->tiling->width;
    double down = (double)painting->image->height / painting->tiling->height;
    int x_end = pixel_from(left + ring->width, across);
    int y_end = pixel_from(ring->top + ring->height, down);
    bool shows = false;
    for (int y = pixel_from(ring->top, down); y < y_end; y++)
        for (int x = pixel_from(left, across); x < x_end; x++) {
            Vec3 at = {(x + 0.5) / across - left - ring->width / 2.0,
                       (y + 0.5) / down - ring->top - ring->height / 2.0, painting->tiling->radius};
            double depth = cell_depth(&cell, at.x, at.y) * across;
            if (depth < -OVERLAP)
                continue;
            Spot spot = spot_toward(vec3_unit(vec3_combine(axes.right, axes.down, axes.out, at)));
            Color color = texel(painting, &spot, depth);
            if (color.a > 0)
                image_put(painting->image, x, y, color);
            shows |= color.a > 0;
        }
    painting->coat->shows[ring_number][index] = shows;
}

bool paint_atlas(const Look *look, const Tiling *tiling, MapKind kind, int jobs, Coat *coat,
                 Image *out, Error *error) {
    if (!image_init(out, (int)ceil(tiling->width * coat_scale(kind)),
                    (int)ceil(tiling->height * coat_scale(kind)), 4, error))
        return false;
    Painting painting = {look, tiling, kind, coat, out};
    parallel_for(tiling->ring_count * MAX_RING_TILES, jobs, paint_tile, &painting);
    if (!memchr(coat->shows, true, sizeof coat->shows))
        image_free(out);
    return true;
}
