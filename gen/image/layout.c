#include "image/layout.h"

#include <stdlib.h>

typedef struct {
    int columns, rows;
    int cells[SIDE_COUNT]; /* counted along the rows */
    bool is_back_upside_down;
} Grid;

static const Grid WIDE_CROSS = {4, 3, {5, 6, 7, 4, 1, 9}, false};
static const Grid TALL_CROSS = {3, 4, {4, 5, 10, 3, 1, 7}, true};
static const Grid WIDE_STRIP = {6, 1, {4, 0, 5, 1, 2, 3}, false};
static const Grid TALL_STRIP = {1, 6, {4, 0, 5, 1, 2, 3}, false};

static const Grid *grid_for(const Image *image, Layout layout) {
    if (image->width > image->height)
        return layout == LAYOUT_CROSS ? &WIDE_CROSS : &WIDE_STRIP;
    return layout == LAYOUT_CROSS ? &TALL_CROSS : &TALL_STRIP;
}

/* Exporters round sizes, so a ratio may be off by a little. */
static bool has_ratio(const Image *image, int columns, int rows) {
    return fabs((double)image->width * rows / ((double)image->height * columns) - 1) < 0.01;
}

static Region cell_region(const Image *image, const Grid *grid, int cell) {
    int width = image->width / grid->columns, height = image->height / grid->rows;
    int side = width < height ? width : height;
    return (Region){cell % grid->columns * image->width / grid->columns + (width - side) / 2,
                    cell / grid->columns * image->height / grid->rows + (height - side) / 2, side,
                    side};
}

static bool looks_alike(Color a, Color b) {
    return (a.a < 8 && b.a < 8) ||
           abs(a.r - b.r) + abs(a.g - b.g) + abs(a.b - b.b) + abs(a.a - b.a) <= 18;
}

/* Samples the inside of a cell, away from outlines and JPEG ringing, and allows for a small logo.
 */
static bool is_blank(const Image *image, Region cell, Color blank) {
    enum { STEPS = 20 };
    int others = 0;
    for (int row = 2; row <= STEPS - 2; row++)
        for (int column = 2; column <= STEPS - 2; column++)
            others += !looks_alike(blank, image_get(image, cell.left + cell.width * column / STEPS,
                                                    cell.top + cell.height * row / STEPS));
    return others <= 6;
}

/* A small object on a plain backdrop has blank corners too, so most faces must hold something. */
static bool is_cross(const Image *image) {
    const Grid *grid = grid_for(image, LAYOUT_CROSS);
    if (!has_ratio(image, grid->columns, grid->rows) || image->width < grid->columns)
        return false;
    Region corner = cell_region(image, grid, 0);
    Color blank = image_get(image, corner.width / 2, corner.height / 2);
    int filled = 0;
    for (int cell = 0; cell < grid->columns * grid->rows; cell++) {
        bool is_face = false;
        for (Side side = 0; side < SIDE_COUNT; side++)
            is_face |= grid->cells[side] == cell;
        if (is_blank(image, cell_region(image, grid, cell), blank))
            continue;
        if (!is_face)
            return false;
        filled++;
    }
    return filled >= 4;
}

bool shape_is_nearly_whole_map(int width, int height) {
    return abs(width - 2 * height) < 0.06 * 2 * height;
}

Layout layout_guess(const Image *image) {
    if (has_ratio(image, 2, 1))
        return LAYOUT_MAP;
    if (has_ratio(image, 6, 1) || has_ratio(image, 1, 6))
        return LAYOUT_STRIP;
    return is_cross(image) ? LAYOUT_CROSS : LAYOUT_SAME;
}

bool layout_cut(const Image *image, Layout layout, Image faces[SIDE_COUNT], Error *error) {
    const Grid *grid = grid_for(image, layout);
    if (image->width < grid->columns || image->height < grid->rows)
        return FAIL(error, "too small to cut into six faces");
    for (Side side = 0; side < SIDE_COUNT; side++) {
        if (!image_crop(image, cell_region(image, grid, grid->cells[side]), &faces[side], error))
            return false;
        image_drop_opaque_alpha(&faces[side]);
    }
    return !grid->is_back_upside_down || image_orient(&faces[SIDE_BACK], 3, error);
}
