#include "geometry/atlas.h"

#include "base/parallel.h"
#include "geometry/shelves.h"

#include <stdlib.h>

#define LEAST_CELL_SIDE 4
#define MOST_SLOPE 8

typedef struct {
    const SurfacePaint *surface;
    Cell *cells;
    AtlasOptions options;
    Image *atlas;
} Job;

static void plan_one(void *context, size_t index) {
    const Job *job = context;
    cell_plan(&job->cells[index], job->surface, job->options);
}

static void paint_one(void *context, size_t index) {
    const Job *job = context;
    cell_paint(&job->cells[index], job->surface, job->atlas);
}

static int tallest_first(const void *a, const void *b) {
    const Cell *first = *(Cell *const *)a, *second = *(Cell *const *)b;
    if (first->region.height != second->region.height)
        return second->region.height - first->region.height;
    /* Like colours side by side compress best. */
    Color p = first->facet->color, q = second->facet->color;
    int hue = (p.r - p.b) - (q.r - q.b);
    return hue != 0 ? hue : first < second ? -1 : 1;
}

static int even_side(double texels) {
    return 2 * (int)ceil(fmax(LEAST_CELL_SIDE, texels) / 2);
}

/* The diagonal of a half repeats exactly if one side is a multiple of the other. */
static Region size_of(const Cell *cell, double scale) {
    double across = cell->across * scale, down = cell->down * scale;
    if (cell->shape != CELL_HALF)
        return (Region){.width = even_side(across), .height = even_side(down)};
    double ratio = round(fmin(MOST_SLOPE, fmax(across, down) / fmin(across, down)));
    int least = even_side(fmax(sqrt(across * down / ratio), 0.7 * fmax(across, down) / ratio));
    return across > down ? (Region){.width = least * (int)ratio, .height = least}
                         : (Region){.width = least, .height = least * (int)ratio};
}

/* Puts the cells on shelves, and returns the size of the whole. */
static Region shelve(Cell **cells, size_t count, double scale) {
    double area = 0;
    Shelves whole = {0};
    for (size_t i = 0; i < count; i++) {
        Region *region = &cells[i]->region;
        *region = size_of(cells[i], scale);
        area += (region->width + 2.0 * GUTTER) * (region->height + 2 * GUTTER);
        whole.width = (int)fmax(whole.width, region->width + 2 * GUTTER);
    }
    whole.width = (int)fmax(whole.width, 1.1 * sqrt(area));
    qsort(cells, count, sizeof(Cell *), tallest_first);
    for (size_t i = 0; i < count; i++) {
        Region *region = &cells[i]->region;
        Region box = shelves_place(&whole, region->width + 2 * GUTTER, region->height + 2 * GUTTER);
        region->left = box.left + GUTTER;
        region->top = box.top + GUTTER;
    }
    return (Region){.width = whole.width, .height = whole.height};
}

/* Shrinks the cells until the whole fits, or until they can shrink no more. */
static bool pack(Cell *cells, size_t count, int longest_side, Region *whole, Error *error) {
    Cell **list = calloc(count + 1, sizeof(Cell *));
    if (!list)
        return FAIL_MEMORY(error);
    for (size_t i = 0; i < count; i++)
        list[i] = &cells[i];
    double scale = 1, excess = INFINITY;
    while (excess > 1 && scale > 1e-4) {
        *whole = shelve(list, count, scale);
        excess = fmax(whole->width, whole->height) / longest_side;
        scale *= 0.97 / excess;
    }
    free(list);
    return true;
}

bool atlas_paint(const SurfacePaint *surface, Cell *cells, size_t count, AtlasOptions options,
                 Image *atlas, Error *error) {
    Job job = {surface, cells, options, atlas};
    Region whole = {0};
    parallel_for(count, options.jobs, plan_one, &job);
    if (!pack(cells, count, options.longest_side, &whole, error) ||
        !image_init(atlas, whole.width, whole.height, 4, error))
        return false;
    parallel_for(count, options.jobs, paint_one, &job);
    return true;
}
