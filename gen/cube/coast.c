#include "cube/coast.h"

#include "base/number.h"
#include "base/vec3.h"

enum { GRID = 128, HALF_WET = 128, DRY = 40, WET = 215 };

/* In square cells: twice the area that leaving out one corner may add or lose. */
#define NEGLIGIBLE 0.6

typedef struct {
    int x, y;
} GridStep;

typedef struct {
    unsigned char wetness[GRID][GRID];
    bool is_traced[GRID][GRID]; /* the cell's left side */
    Buffer text;
} Coast;

static GridStep step(GridStep from, GridStep by) {
    return (GridStep){from.x + by.x, from.y + by.y};
}

static int wetness_at(const Coast *coast, GridStep cell) {
    bool is_within = cell.x >= 0 && cell.x < GRID && cell.y >= 0 && cell.y < GRID;
    return is_within ? coast->wetness[cell.y][cell.x] : 0;
}

static Vec3 shore_between(const Coast *coast, GridStep cell, GridStep out) {
    double wet = wetness_at(coast, cell), dry = wetness_at(coast, step(cell, out));
    double share = (wet - HALF_WET + 0.5) / (wet - dry);
    return (Vec3){cell.x + 0.5 + share * out.x, cell.y + 0.5 + share * out.y, 0};
}

static void add_corner(Coast *coast, Vec3 at) {
    buffer_format(&coast->text, ", %s%% %s%%", number_text(100 * at.x / GRID, 1).text,
                  number_text(100 * at.y / GRID, 1).text);
}

/* Walks round from a wet cell's left side. Each loop returns to the origin, so the joins cancel. */
static void trace_loop(Coast *coast, GridStep start) {
    GridStep cell = start, out = {-1, 0};
    Vec3 first = shore_between(coast, cell, out), kept = first, last = first;
    add_corner(coast, first);
    do {
        coast->is_traced[cell.y][cell.x] |= out.x < 0;
        GridStep along = {-out.y, out.x}, ahead = step(cell, along);
        if (wetness_at(coast, step(ahead, out)) >= HALF_WET) {
            cell = step(ahead, out);
            out = (GridStep){-along.x, -along.y};
        } else if (wetness_at(coast, ahead) >= HALF_WET) {
            cell = ahead;
        } else {
            out = along;
        }
        Vec3 next = shore_between(coast, cell, out);
        if (fabs(vec3_cross(vec3_sub(last, kept), vec3_sub(next, kept)).z) > NEGLIGIBLE)
            add_corner(coast, kept = last);
        last = next;
    } while (cell.x != start.x || cell.y != start.y || out.x >= 0);
    add_corner(coast, first);
    buffer_add(&coast->text, ", 0 0");
}

const char *coast_polygon(Arena *arena, const Image *water) {
    Coast coast = {0};
    int damp = 0;
    for (int y = 0; y < GRID; y++)
        for (int x = 0; x < GRID; x++) {
            coast.wetness[y][x] = image_sample(water, (x + 0.5) / GRID, (y + 0.5) / GRID).a;
            damp += coast.wetness[y][x] > DRY && coast.wetness[y][x] < WET;
        }
    if (damp > GRID * GRID / 3)
        return NULL;
    buffer_add(&coast.text, "polygon(evenodd, 0 0");
    for (int y = 0; y < GRID; y++)
        for (int x = 0; x < GRID; x++)
            if (coast.wetness[y][x] >= HALF_WET && !coast.is_traced[y][x] &&
                wetness_at(&coast, (GridStep){x - 1, y}) < HALF_WET)
                trace_loop(&coast, (GridStep){x, y});
    buffer_add(&coast.text, ")");
    return arena_take(arena, &coast.text);
}
