#include "globe/ball.h"

#include "base/parallel.h"

#include <stdlib.h>
#include <string.h>

/* In an atlas's pixels: how far a tile is painted past its cell, so that no crack shows. */
#define OVERLAP 1.5

/* WebP keeps opacity without loss, so it is cheap only in few levels. */
#define OPACITY_LEVELS 4
#define LIGHT_LEVELS 10

typedef struct {
    const Look *look;
    const Tiling *tiling;
    MapKind kind;
    double scale; /* the image's pixels for each px of the tiling */
    Coat *coat;
    Image *image;
    Spot *spots; /* a row's worth for each ring */
} Painting;

typedef struct {
    const Ring *ring;
    int index;
    TileCell cell;
    double share, cosine, sine; /* of the turn that takes the ring's first tile here */
} Tile;

/* TILE_SIDE_STEP keeps a tile to whole pixels at each of these. */
static double coat_scale(MapKind kind) {
    return kind == MAP_WATER ? 0.5 : kind == MAP_NIGHT ? 0.75 : 1;
}

/* Lights would be twice as bright where two tiles overlap, so there each fades into the next. Their
 * levels are closer among faint ones, where the eye sees more of a step. */
static uint8_t light_opacity(double alpha, double depth) {
    double level = round(LIGHT_LEVELS * sqrt(alpha / 255 * clamp(0, depth + 0.5, 1)));
    return level < 2 ? 0 : color_byte(255 * level * level / (LIGHT_LEVELS * LIGHT_LEVELS));
}

/* The first pixel whose centre is past a place in the tiling. */
static int pixel_from(double place, double scale) {
    return (int)ceil(place * scale - 0.5);
}

/* `spots` are those of the ring's first tile, along the row that is `y` below its centre. */
static bool paint_row(const Painting *painting, const Tile *tile, const Spot *spots, int row,
                      double y) {
    double scale = painting->scale, half = tile->ring->width / 2.0;
    int first = (int)((tile->ring->left + tile->index * tile->ring->width) * scale);
    RowReach reach = cell_reach(&tile->cell, y, OVERLAP / scale);
    int end = pixel_from(half + clamp(-half, reach.right, half), scale);
    bool shows = false;
    for (int x = pixel_from(half + clamp(-half, reach.left, half), scale); x < end; x++) {
        Spot spot = spot_turned(spots[x], tile->share, tile->cosine, tile->sine);
        Color color = look_coat(painting->look, painting->kind, &spot);
        if (painting->kind == MAP_NIGHT && color.a > 0)
            color.a = light_opacity(color.a,
                                    scale * cell_depth(&tile->cell, (x + 0.5) / scale - half, y));
        else if (color.a % 255 != 0)
            color.a = color_byte(255 * round(color.a / 255.0 * OPACITY_LEVELS) / OPACITY_LEVELS);
        if (color.a > 0)
            image_put(painting->image, first + x, row, color);
        shows |= color.a > 0;
    }
    return shows;
}

/* A ring's tiles differ only by a turn about the axis, so they share their trigonometry. */
static void paint_ring(void *context, size_t number) {
    const Painting *painting = context;
    const Ring *ring = &painting->tiling->rings[number];
    double scale = painting->scale;
    Tile tiles[MAX_RING_TILES];
    for (int i = 0; i < ring->count; i++) {
        double share = (double)i / ring->count;
        tiles[i] = (Tile){ring,
                          i,
                          tile_cell(painting->tiling, ring, i),
                          share,
                          cos(2 * PI * share),
                          sin(2 * PI * share)};
    }
    TileAxes axes = tile_axes(ring, 0);
    Spot *spots = painting->spots + number * (size_t)painting->image->width;
    for (int row = 0; row < ring->height * scale; row++) {
        Vec3 at = {0, (row + 0.5) / scale - ring->height / 2.0, painting->tiling->radius};
        for (int x = 0; x < ring->width * scale; x++) {
            at.x = (x + 0.5) / scale - ring->width / 2.0;
            spots[x] = spot_toward(vec3_unit(vec3_combine(axes.right, axes.down, axes.out, at)));
        }
        for (int i = 0; i < ring->count; i++)
            painting->coat->shows[number][i] |=
                paint_row(painting, &tiles[i], spots, (int)(ring->top * scale) + row, at.y);
    }
}

bool paint_atlas(const Look *look, const Tiling *tiling, MapKind kind, int jobs, Coat *coat,
                 Image *out, Error *error) {
    double scale = coat_scale(kind);
    if (!image_init(out, (int)(tiling->width * scale), (int)(tiling->height * scale), 4, error))
        return false;
    Spot *spots = calloc(tiling->ring_count * (size_t)out->width, sizeof *spots);
    if (!spots) {
        image_free(out);
        return FAIL_MEMORY(error);
    }
    Painting painting = {look, tiling, kind, scale, coat, out, spots};
    parallel_for(tiling->ring_count, jobs, paint_ring, &painting);
    free(spots);
    if (!memchr(coat->shows, true, sizeof coat->shows))
        image_free(out);
    return true;
}
