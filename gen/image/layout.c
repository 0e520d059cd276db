#include "image/layout.h"

#include "image/face_edges.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    int columns, rows;
    int cells[SIDE_COUNT]; /* counted along the rows */
    bool is_back_upside_down;
} Grid;

static const Grid WIDE_CROSS = {4, 3, {5, 6, 7, 4, 1, 9}, false};
static const Grid TALL_CROSS = {3, 4, {4, 5, 10, 3, 1, 7}, true};

/* Right, left, top, bottom, front, back, unless an order is stated. */
static Grid packed_grid(const Image *image, Layout layout) {
    double length = fmax(image->width, image->height) / fmin(image->width, image->height);
    int across = layout == LAYOUT_SHEET || (layout >= LAYOUT_ORDERED && length < 3) ? 2 : 1;
    int columns = image->width > image->height ? SIDE_COUNT / across : across;
    Grid grid = {columns, SIDE_COUNT / columns, {4, 0, 5, 1, 2, 3}, false};
    for (Side side = 0; layout >= LAYOUT_ORDERED && side < SIDE_COUNT; side++)
        grid.cells[side] = layout_position(layout, side);
    return grid;
}

static Grid grid_for(const Image *image, Layout layout) {
    return layout != LAYOUT_CROSS         ? packed_grid(image, layout)
           : image->width > image->height ? WIDE_CROSS
                                          : TALL_CROSS;
}

/* Any name that a face's file may have. */
static Side side_from_word(const char *word, size_t length) {
    char name[16];
    snprintf(name, sizeof name, "%.*s", (int)length, word);
    return side_from_path(name, length == 1 ? NAMING_LETTERS : NAMING_WORDS);
}

bool layout_parse_order(const char *text, Layout *out) {
    static const char separators[] = ", /";
    bool has_initials = strlen(text) <= SIDE_COUNT + 2;
    unsigned seen = 0, positions = 0;
    for (unsigned position = 0; position < SIDE_COUNT; position++) {
        size_t length = has_initials && *text ? 1 : strcspn(text, separators);
        Side side = side_from_word(text, length);
        seen |= 1U << side;
        positions |= position << 3 * side;
        text += length + strspn(text + length, separators);
    }
    *out = (Layout)(LAYOUT_ORDERED + positions);
    return !*text && seen == (1U << SIDE_COUNT) - 1;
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
    const Grid *grid = image->width > image->height ? &WIDE_CROSS : &TALL_CROSS;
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

/* Most cameras' photos are 3:2 too. Their sixths do not close into a cube. */
static bool is_sheet(const Image *image) {
    Grid grid = grid_for(image, LAYOUT_SHEET);
    if (!has_ratio(image, grid.columns, grid.rows) || image->width < grid.columns)
        return false;
    const Image *images[SIDE_COUNT];
    Region regions[SIDE_COUNT];
    for (Side side = 0; side < SIDE_COUNT; side++) {
        images[side] = image;
        regions[side] = cell_region(image, &grid, grid.cells[side]);
    }
    return face_order_find(images, regions, KNOWN_NONE).is_sure;
}

bool shape_is_nearly_whole_map(int width, int height) {
    return abs(width - 2 * height) < 0.06 * 2 * height;
}

Layout layout_guess(const Image *image) {
    if (has_ratio(image, 2, 1))
        return LAYOUT_MAP;
    if (has_ratio(image, 6, 1) || has_ratio(image, 1, 6))
        return LAYOUT_STRIP;
    return is_cross(image) ? LAYOUT_CROSS : is_sheet(image) ? LAYOUT_SHEET : LAYOUT_SAME;
}

bool layout_cut(const Image *image, Layout layout, Image faces[SIDE_COUNT], int cells[SIDE_COUNT],
                Error *error) {
    Grid grid = grid_for(image, layout);
    if (image->width < grid.columns || image->height < grid.rows)
        return FAIL(error, "too small to cut into six faces");
    for (Side side = 0; side < SIDE_COUNT; side++) {
        cells[side] = grid.cells[side];
        if (!image_crop(image, cell_region(image, &grid, cells[side]), &faces[side], error))
            return false;
        image_drop_opaque_alpha(&faces[side]);
    }
    return !grid.is_back_upside_down || image_orient(&faces[SIDE_BACK], 3, error);
}
