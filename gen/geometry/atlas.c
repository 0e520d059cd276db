#include "geometry/atlas.h"

#include "base/parallel.h"

#include <stdlib.h>

/* Lossy WebP codes colour in squares of this side, and smears whatever shares one. */
#define BLOCK 8
#define HUE_STEP 24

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
    cell_paint(&job->cells[index], job->surface, job->options.most_samples, job->atlas);
}

/* Like colours side by side compress best, and so do like outlines. */
static int tallest_first(const void *a, const void *b) {
    const Cell *first = *(Cell *const *)a, *second = *(Cell *const *)b;
    Color p = first->facet->color, q = second->facet->color;
    int keys[] = {second->region.height - first->region.height,
                  (int)first->shape - (int)second->shape,
                  second->region.width - first->region.width,
                  (p.r - p.g) / HUE_STEP - (q.r - q.g) / HUE_STEP,
                  (p.b - p.g) / HUE_STEP - (q.b - q.g) / HUE_STEP,
                  p.g - q.g};
    for (size_t i = 0; i < COUNT_OF(keys); i++)
        if (keys[i] != 0)
            return keys[i];
    return first < second ? -1 : 1;
}

/* With its gutters a cell fills whole blocks. Long sides come in few lengths, so that outlines
 * repeat. */
static int side_for(double texels) {
    double wanted = (texels + 2 * GUTTER) / BLOCK;
    int step = wanted < 6 ? 1 : wanted < 16 ? 2 : 4;
    return BLOCK * step * (int)fmax(1, floor(wanted / step + 0.65)) - 2 * GUTTER;
}

static Region size_of(const Cell *cell, double scale) {
    return (Region){.width = side_for(cell->across * scale),
                    .height = side_for(cell->down * scale)};
}

/* Puts the cells on shelves, and returns the size of the whole. */
static Region shelve(Cell **cells, size_t count, double scale) {
    double area = 0;
    Region whole = {0}; /* its left and top are where the next cell goes, if it fits */
    for (size_t i = 0; i < count; i++) {
        Region *region = &cells[i]->region;
        *region = size_of(cells[i], scale);
        area += (region->width + 2.0 * GUTTER) * (region->height + 2 * GUTTER);
        whole.width = (int)fmax(whole.width, region->width + 2 * GUTTER);
    }
    whole.width = (int)fmax(whole.width, BLOCK * ceil(1.05 * sqrt(area) / BLOCK));
    qsort(cells, count, sizeof(Cell *), tallest_first);
    for (size_t i = 0; i < count; i++) {
        Region *region = &cells[i]->region;
        if (whole.left + region->width + 2 * GUTTER > whole.width)
            whole = (Region){0, whole.height, whole.width, whole.height};
        region->left = whole.left + GUTTER;
        region->top = whole.top + GUTTER;
        whole.left += region->width + 2 * GUTTER;
        whole.height = (int)fmax(whole.height, region->top + region->height + GUTTER);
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
