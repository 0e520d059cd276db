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
    double scale;  /* the image's pixels for each px of the tiling */
    bool is_apart; /* it is of the close-ups, which have an image each */
    Coat *coat;
    Image *images; /* the atlas, or one for each tile */
    bool *failures;
} Painting;

typedef struct {
    const Ring *ring;
    PlaneCell cell;
    double share, cosine, sine; /* of the turn that takes the ring's first tile here */
    Image *image;
    int left, top;
    bool *shows;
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
    RowReach reach =
        cell_reach(&tile->cell, y, painting->coat->is_opaque ? 2 * half : OVERLAP / scale);
    int end = pixel_from(half + clamp(-half, reach.right, half), scale);
    bool shows = false;
    for (int x = pixel_from(half + clamp(-half, reach.left, half), scale); x < end; x++) {
        Spot spot = spot_turned(spots[x], tile->share, tile->cosine, tile->sine);
        Color color = look_coat(painting->look, painting->kind, &spot);
        if (painting->kind == MAP_NIGHT && color.a > 0)
            color.a = light_opacity(color.a,
                                    scale * cell_depth(&tile->cell, (x + 0.5) / scale - half, y));
        else if (painting->kind == MAP_WATER)
            color.a = color_byte(255 * round(color.a / 255.0 * OPACITY_LEVELS) / OPACITY_LEVELS);
        if (color.a > 0)
            image_put(tile->image, tile->left + x, tile->top + row, color);
        shows |= color.a > 0;
    }
    return shows;
}

static Tile tile_at(const Painting *painting, const Ring *ring, int index) {
    bool is_apart = painting->is_apart;
    double share = (double)index / ring->count, scale = is_apart ? 0 : painting->scale;
    return (Tile){ring,
                  tile_cell(painting->tiling, ring, index),
                  share,
                  cos(2 * PI * share),
                  sin(2 * PI * share),
                  &painting->images[is_apart ? ring->first + index : 0],
                  (int)((ring->left + index * ring->width) * scale),
                  (int)(ring->top * scale),
                  &painting->coat->shows[ring->first + index]};
}

/* A ring's tiles differ only by a turn about the axis, so they share their trigonometry. */
static bool paint_tiles(const Painting *painting, const Ring *ring, const Tile *tiles, int count) {
    double scale = painting->scale;
    PlaneAxes axes = tile_axes(ring, 0);
    Spot *spots = calloc((size_t)ceil(ring->width * scale), sizeof *spots);
    for (int row = 0; spots && count > 0 && row < ring->height * scale; row++) {
        Vec3 at = {0, (row + 0.5) / scale - ring->height / 2.0, painting->tiling->radius};
        for (int x = 0; x < ring->width * scale; x++) {
            at.x = (x + 0.5) / scale - ring->width / 2.0;
            spots[x] = spot_toward(vec3_unit(vec3_combine(axes.right, axes.down, axes.out, at)));
        }
        for (int i = 0; i < count; i++)
            *tiles[i].shows |= paint_row(painting, &tiles[i], spots, row, at.y);
    }
    bool ok = spots != NULL;
    free(spots);
    return ok;
}

static void paint_ring(void *context, size_t number) {
    const Painting *painting = context;
    const Ring *ring = &painting->tiling->rings[number];
    Tile tiles[MAX_RING_TILES];
    int count = 0;
    for (int i = 0; i < ring->count; i++)
        if (painting->coat->is_close[ring->first + i] == painting->is_apart)
            tiles[count++] = tile_at(painting, ring, i);
    painting->failures[number] = !paint_tiles(painting, ring, tiles, count);
}

static bool paint_rings(Painting painting, int jobs, Error *error) {
    bool failures[MAX_RINGS] = {0};
    painting.failures = failures;
    parallel_for(painting.tiling->ring_count, jobs, paint_ring, &painting);
    return !memchr(failures, true, sizeof failures) || FAIL_MEMORY(error);
}

bool paint_atlas(const Look *look, const Tiling *tiling, MapKind kind, int jobs, Coat *coat,
                 Image *out, Error *error) {
    double scale = coat_scale(kind);
    bool ok = image_init(out, (int)(tiling->width * scale), (int)(tiling->height * scale),
                         coat->is_opaque ? 3 : 4, error) &&
              paint_rings((Painting){look, tiling, kind, scale, false, coat, out}, jobs, error);
    if (!ok || (kind != MAP_DAY && !memchr(coat->shows, true, sizeof coat->shows)))
        image_free(out);
    return ok;
}

bool paint_close_ups(const Look *look, const Tiling *tiling, int jobs, Coat *coat, Image *out,
                     Error *error) {
    double scale = coat->close_scale;
    for (const Ring *ring = tiling->rings; ring < tiling->rings + tiling->ring_count; ring++)
        for (int i = ring->first; i < ring->first + ring->count; i++)
            if (coat->is_close[i] &&
                !image_init(&out[i], (int)(ring->width * scale), (int)(ring->height * scale),
                            coat->is_opaque ? 3 : 4, error))
                return false;
    return paint_rings((Painting){look, tiling, MAP_DAY, scale, true, coat, out}, jobs, error);
}
