#include "geometry/cell.h"

#include "base/number.h"

#include <string.h>

/* Past this, a projective box spreads its texels too unevenly. */
#define MOST_DISTORTION 2.5
#define PROBE_LINES 12
#define PROBE_SPACING 4 /* px */
#define LONGEST_PROBE 256
#define SMOOTH_ERROR 3 /* of 255 */
#define LIKE_COLOURS 6
#define PAINTED_MARGIN 3 /* texels outside an outline */
#define CUT_MARGIN 0.5   /* px */

/* The projection from the unit square onto a cell's box. */
typedef struct {
    Vec3 origin, across, down;
    double across_weight, down_weight;
} CellProjection;

static CellProjection projection_of(const Cell *cell) {
    double weights[4];
    quad_weights(cell->corners, cell->facet->normal, weights);
    Vec3 origin = cell->corners[0];
    return (CellProjection){origin, vec3_sub(vec3_scale(cell->corners[1], weights[1]), origin),
                            vec3_sub(vec3_scale(cell->corners[3], weights[3]), origin),
                            weights[1] - 1, weights[3] - 1};
}

static Vec3 project(const CellProjection *p, double u, double v) {
    double weight = 1 + u * p->across_weight + v * p->down_weight;
    return vec3_scale(vec3_combine(p->across, p->down, p->origin, (Vec3){u, v, 1}),
                      1 / (weight > 0.1 ? weight : 0.1));
}

/* The smallest rectangle around a convex polygon lies along one of its edges. */
static void fit_rectangle(Cell *cell) {
    const Facet *facet = cell->facet;
    double least = INFINITY;
    for (size_t edge = 0; edge < facet->count; edge++) {
        Vec3 down = vec3_scale(facet_outward(facet, edge), -1), start = facet->corners[edge];
        Vec3 right = vec3_cross(down, facet->normal);
        double left = 0, end = 0, bottom = 0;
        for (size_t i = 0; i < facet->count; i++) {
            Vec3 offset = vec3_sub(facet->corners[i], start);
            left = fmin(left, vec3_dot(offset, right));
            end = fmax(end, vec3_dot(offset, right));
            bottom = fmax(bottom, vec3_dot(offset, down));
        }
        /* Of equal areas, the low and wide one packs best. */
        double cost = (end - left) * (bottom + 0.01) + 0.1 * bottom;
        if (cost >= least || end == left)
            continue;
        least = cost;
        for (size_t i = 0; i < 4; i++)
            cell->corners[i] =
                vec3_combine(right, down, start,
                             (Vec3){i == 1 || i == 2 ? end + CUT_MARGIN : left - CUT_MARGIN,
                                    i < 2 ? -CUT_MARGIN : bottom + CUT_MARGIN, 1});
    }
}

static double side_length(const Cell *cell, size_t from) {
    const Vec3 *p = cell->corners;
    return fmax(vec3_length(vec3_sub(p[from + 1], p[from])),
                vec3_length(vec3_sub(p[(from + 3) % 4], p[from + 2])));
}

static bool is_smooth(const Color *line, int count, int stride) {
    for (int i = stride; i + stride < count; i++) {
        ColorSum sum = {0};
        color_sum_add(&sum, line[i - stride], 0.5);
        color_sum_add(&sum, line[i + stride], 0.5);
        if (color_distance(line[i], color_sum_mean(sum)) > SMOOTH_ERROR)
            return false;
    }
    return true;
}

/* The texels that one direction needs: fewer than one a px where straight ramps fill the gaps. */
static double texels_along(const Cell *cell, const SurfacePaint *surface, size_t side,
                           AtlasOptions options) {
    double length = side_length(cell, side), most = length * options.texels_per_px;
    double least = cell->shape == CELL_WHOLE ? 0 : length * options.texels_per_px_of_outline;
    if (surface->is_pixelated || least >= most)
        return most;
    CellProjection projection = projection_of(cell);
    Brush brush = surface_paint_brush(surface, cell->facet);
    int lines = (int)clamp(2, side_length(cell, 1 - side) / PROBE_SPACING, PROBE_LINES);
    int count = (int)clamp(3, fmin(length, most), LONGEST_PROBE), stride = 4;
    for (int i = 0; i < lines && stride > 0; i++) {
        Color line[LONGEST_PROBE];
        double beside = (i + 0.5) / lines;
        int inside = cell->shape == CELL_HALF ? (int)(count * (1 - beside)) : count;
        for (int j = 0; j < inside; j++) {
            double along = (j + 0.5) / count;
            line[j] = brush_color(&brush, side == 0 ? project(&projection, along, beside)
                                                    : project(&projection, beside, along));
        }
        while (stride > 0 && !is_smooth(line, inside, stride))
            stride /= 2;
    }
    return stride == 0 ? most : clamp(least, (double)count / stride, most);
}

/* The box is a parallelogram on the two short edges. */
static void fit_half(Cell *cell) {
    const Vec3 *p = cell->facet->corners;
    size_t apex = 0;
    double lengths[3];
    for (size_t i = 0; i < 3; i++) {
        lengths[i] = vec3_length(vec3_sub(p[(i + 1) % 3], p[(i + 2) % 3]));
        apex = lengths[i] > lengths[apex] ? i : apex;
    }
    cell->corners[0] = p[apex];
    cell->corners[1] = p[(apex + 1) % 3];
    cell->corners[3] = p[(apex + 2) % 3];
    cell->corners[2] = vec3_sub(vec3_add(cell->corners[1], cell->corners[3]), p[apex]);
}

/* A quad starts at the corner that makes its cell wider than high. */
static void fit_whole(Cell *cell) {
    memcpy(cell->corners, cell->facet->corners, sizeof cell->corners);
    if (side_length(cell, 0) < side_length(cell, 1))
        for (size_t i = 0; i < 4; i++)
            cell->corners[i] = cell->facet->corners[(i + 1) % 4];
}

void cell_plan(Cell *cell, const SurfacePaint *surface, AtlasOptions options) {
    const Facet *facet = cell->facet;
    bool is_whole =
        facet->count == 4 && quad_distortion(facet->corners, facet->normal) <=
                                 (options.is_affine ? AFFINE_DISTORTION : MOST_DISTORTION);
    cell->shape = is_whole ? CELL_WHOLE : facet->count == 3 ? CELL_HALF : CELL_CUT;
    (is_whole ? fit_whole : facet->count == 3 ? fit_half : fit_rectangle)(cell);
    cell->across = texels_along(cell, surface, 0, options);
    cell->down = texels_along(cell, surface, 1, options);
}

typedef struct {
    const Cell *cell;
    Image *atlas;
    Brush brush;
    CellProjection projection;
    Vec3 outward[MAX_CORNERS];
    double texels_per_px;
    int samples;
    bool fills_in;
} CellPainter;

/* Of a texel's centre, in texels; negative outside. */
static double depth_inside(const CellPainter *painter, int x, int y) {
    const Cell *cell = painter->cell;
    double u = (x + 0.5) / cell->region.width, v = (y + 0.5) / cell->region.height;
    double least = INFINITY;
    if (cell->shape == CELL_HALF)
        return (1 - u - v) * (cell->region.width < cell->region.height ? cell->region.width
                                                                       : cell->region.height);
    for (size_t i = 0; cell->shape == CELL_CUT && i < cell->facet->count; i++) {
        Vec3 point = project(&painter->projection, u, v);
        double depth = vec3_dot(vec3_sub(cell->facet->corners[i], point), painter->outward[i]);
        least = depth < least ? depth : least;
    }
    return least * painter->texels_per_px;
}

static Color mean_color(CellPainter *painter, int x, int y) {
    Region region = painter->cell->region;
    int samples = painter->samples;
    ColorSum sum = {0};
    for (int row = 0; row < samples; row++)
        for (int column = 0; column < samples; column++) {
            Vec3 point =
                project(&painter->projection, (x + (column + 0.5) / samples) / region.width,
                        (y + (row + 0.5) / samples) / region.height);
            color_sum_add(&sum, brush_color(&painter->brush, point), 1.0 / (samples * samples));
        }
    return color_sum_mean(sum);
}

static Color painted_at(const CellPainter *painter, int x, int y) {
    return image_get(painter->atlas, painter->cell->region.left + x, painter->cell->region.top + y);
}

/* A transferred texel is costly, so one that lies between two of like colour takes their mean. */
static bool fill_in(const CellPainter *painter, int x, int y, int dx, int dy, Color *color) {
    Region region = painter->cell->region;
    if (!painter->fills_in || dx + dy == 0 || x + dx >= region.width + GUTTER ||
        y + dy >= region.height + GUTTER)
        return false;
    Color a = painted_at(painter, x - dx, y - dy), b = painted_at(painter, x + dx, y + dy);
    /* Halves round up and down by turns, or they would add up to a tint. */
    int up = (x + y) / 2 & 1;
    *color = (Color){(uint8_t)((a.r + b.r + up) / 2), (uint8_t)((a.g + b.g + up) / 2),
                     (uint8_t)((a.b + b.b + up) / 2), a.a};
    return a.a == b.a && color_distance(a, b) <= LIKE_COLOURS;
}

/* Paints every other texel of every other row. With `dx` it paints the rest of those rows, and with
 * `dy` the rows between. */
static void paint_texels(CellPainter *painter, int dx, int dy) {
    const Cell *cell = painter->cell;
    Region region = cell->region;
    for (int y = dy - GUTTER; y < region.height + GUTTER; y += 2)
        for (int x = dx - GUTTER; x < region.width + GUTTER; x += 2 - dy) {
            Color color = cell->facet->color;
            if (depth_inside(painter, x, y) > -PAINTED_MARGIN &&
                !fill_in(painter, x, y, dx, dy, &color))
                color = mean_color(painter, x, y);
            image_put(painter->atlas, region.left + x, region.top + y, color);
        }
}

static Color finished(const CellPainter *painter, int x, int y) {
    Color color = painted_at(painter, x, y);
    Vec3 gain = painter->cell->gain;
    /* Few levels of alpha compress far better, and edges look no worse. */
    double cover = (int)(4 * clamp(0, depth_inside(painter, x, y) + 0.5, 1) + 0.501) / 4.0;
    return (Color){color_byte(color.r * gain.x), color_byte(color.g * gain.y),
                   color_byte(color.b * gain.z), color_byte(color.a * cover)};
}

void cell_paint(const Cell *cell, const SurfacePaint *surface, int most_samples, Image *atlas) {
    Region region = cell->region;
    CellPainter painter = {cell, atlas, surface_paint_brush(surface, cell->facet),
                           projection_of(cell)};
    painter.texels_per_px =
        fmax(region.width / side_length(cell, 0), region.height / side_length(cell, 1));
    painter.samples = (int)clamp(
        1, surface_paint_texels_per_px(surface, cell->facet) / painter.texels_per_px, most_samples);
    for (size_t i = 0; i < cell->facet->count; i++)
        painter.outward[i] = facet_outward(cell->facet, i);
    painter.fills_in = surface->transfer && !surface->is_pixelated && painter.texels_per_px >= 1;
    paint_texels(&painter, 0, 0);
    paint_texels(&painter, 1, 0);
    paint_texels(&painter, 0, 1);
    for (int y = -GUTTER; y < region.height + GUTTER; y++)
        for (int x = -GUTTER; x < region.width + GUTTER; x++)
            image_put(atlas, region.left + x, region.top + y, finished(&painter, x, y));
}
