#include "chart/pencil.h"

#include <stdlib.h>
#include <string.h>

/* Of a dot of land, in spacings. One that shows data is bolder. */
#define STIPPLE_WIDTH 0.56
#define COLORED_STIPPLE_WIDTH 0.76

/* The height of a row of dots, in units. Sorted so, each is a short step from the last. */
#define ROW_HEIGHT 8

static int along_rows(const void *a, const void *b) {
    const PlanePoint *first = a, *second = b;
    float row = floorf(first->y / ROW_HEIGHT) - floorf(second->y / ROW_HEIGHT);
    float order = row != 0                ? row
                  : first->x != second->x ? first->x - second->x
                                          : first->y - second->y;
    return (order > 0) - (order < 0);
}

static size_t sort_dots(PlanePoint *dots, size_t count) {
    qsort(dots, count, sizeof *dots, along_rows);
    size_t kept = 1;
    for (size_t i = 1; i < count; i++)
        if (along_rows(&dots[kept - 1], &dots[i]) != 0)
            dots[kept++] = dots[i];
    return kept;
}

void pencil_finish(Pencil *pencil, Mark mark) {
    Buffer *points = &pencil->points;
    pencil->arena->failed |= points->failed;
    if (points->length == 0)
        return;
    Mark *kept = arena_alloc(pencil->arena, 1, sizeof *kept);
    PlanePoint *copy = arena_alloc(pencil->arena, points->length / sizeof *copy, sizeof *copy);
    if (kept && copy) {
        *kept = mark;
        kept->points = memcpy(copy, points->data, points->length);
        kept->count = points->length / sizeof *copy;
        if (mark.kind == MARK_SPOT)
            kept->count = sort_dots(copy, kept->count);
        *pencil->end = kept;
        pencil->end = &kept->next;
    }
    buffer_truncate(points, 0);
}

void pencil_add_dot(Pencil *pencil, Vec3 point, double width) {
    PlanePoint dot;
    if (plane_finds(pencil->plane, point, pencil->plane->is_cut ? width / 2 : 0, &dot))
        buffer_append(&pencil->points, &dot, sizeof dot);
}

static bool covers(const Mark *land, PlanePoint at) {
    bool is_inside = false;
    for (size_t i = 0, first = 0; i < land->count; i++) {
        first = land->points[i].is_first ? i : first;
        bool is_last = i + 1 == land->count || land->points[i + 1].is_first;
        PlanePoint a = land->points[i], b = land->points[is_last ? first : i + 1];
        if ((a.y > at.y) != (b.y > at.y) && at.x < a.x + (at.y - a.y) / (b.y - a.y) * (b.x - a.x))
            is_inside = !is_inside;
    }
    return is_inside;
}

double stipple_width(const Plane *plane, bool is_colored) {
    return (is_colored ? COLORED_STIPPLE_WIDTH : STIPPLE_WIDTH) * plane->spacing * plane->radius;
}

/* Rows of latitude, each half a step along from the last. */
static void add_round_lattice(Pencil *pencil) {
    double width = stipple_width(pencil->plane, true);
    double step = pencil->plane->spacing * 180 / PI, rise = step * sqrt(3) / 2;
    double reach = pencil->cap.radius * 180 / PI;
    LatLon centre = sphere_place(pencil->cap.centre);
    double spread = fabs(centre.latitude) + reach >= 90
                        ? 180
                        : asin(sin(radians(reach)) / cos(radians(centre.latitude))) * 180 / PI;
    for (int row = (int)ceil(fmax(-90, centre.latitude - reach) / rise);
         row * rise <= fmin(90, centre.latitude + reach); row++) {
        double count = fmax(1, round(360 * cos(radians(row * rise)) / step)), gap = 360 / count;
        double first = floor((centre.longitude - spread) / gap) + (row % 2 != 0) / 2.0;
        for (int i = 0; i < fmin(count, 2 * spread / gap + 2); i++)
            pencil_add_dot(pencil, sphere_point((LatLon){row * rise, (first + i) * gap}), width);
    }
}

static void add_square_lattice(Pencil *pencil) {
    const Plane *plane = pencil->plane;
    int count = (int)ceil(1 / plane->spacing);
    double gap = plane->radius / count;
    for (int row = -count; row < count; row++)
        for (int column = -count; column < count; column++)
            pencil_add_dot(pencil, plane_direction(plane, (column + 0.5) * gap, (row + 0.5) * gap),
                           0);
}

void pencil_stipple(Pencil *pencil, const Mark *land) {
    const Plane *plane = pencil->plane;
    (plane->is_face ? add_square_lattice : add_round_lattice)(pencil);
    Buffer lattice = pencil->points;
    pencil->points = (Buffer){0};
    const PlanePoint *dots = (const PlanePoint *)lattice.data;
    size_t count = lattice.length / sizeof *dots;
    const Mark **owners = calloc(count + 1, sizeof(const Mark *));
    pencil->arena->failed |= lattice.failed || !owners;
    for (const Mark *mark = land; mark && owners; mark = mark->next)
        for (size_t i = 0; i < count; i++)
            owners[i] = covers(mark, dots[i]) ? mark : owners[i];
    for (const Mark *mark = land; mark && owners; mark = mark->next) {
        for (size_t i = 0; i < count; i++)
            if (owners[i] == mark)
                buffer_append(&pencil->points, &dots[i], sizeof *dots);
        pencil_finish(pencil, (Mark){MARK_STIPPLE, mark->color,
                                     stipple_width(plane, mark->color.a > 0), mark->datum});
    }
    free((void *)owners);
    buffer_free(&lattice);
}

struct CrowdDot {
    Vec3 point;
    Color color;
    double width; /* in px of the stage */
    size_t datum;
};

/* Small dots go over large ones. Those that compare equal share a mark. */
static int under_first(const void *a, const void *b) {
    const CrowdDot *first = a, *second = b;
    if (first->width != second->width)
        return first->width > second->width ? -1 : 1;
    if (first->datum != second->datum)
        return first->datum < second->datum ? -1 : 1;
    return memcmp(&first->color, &second->color, sizeof first->color);
}

const CrowdDot *crowd_arrange(Arena *arena, const Chart *chart, const Stage *stage) {
    size_t count = chart->places.pin_count;
    CrowdDot *dots = arena_alloc(arena, count + 1, sizeof *dots);
    if (!dots)
        return NULL;
    for (size_t i = 0; i < count; i++) {
        const Place *pin = &chart->places.pins[i];
        dots[i] = (CrowdDot){sphere_point(pin->at), pin->color.a > 0 ? pin->color : USUAL_DOT_COLOR,
                             chart_dot_width(chart, stage, pin->size), chart->crowd_data[i]};
    }
    qsort(dots, count, sizeof *dots, under_first);
    return dots;
}

static void finish_dots_like(Pencil *pencil, const CrowdDot *dot) {
    pencil_finish(pencil,
                  (Mark){MARK_SPOT, dot->color, dot->width * pencil->plane->px, dot->datum});
}

void pencil_add_crowd(Pencil *pencil, const CrowdDot *dots) {
    double near = cos(1.1 * pencil->cap.radius);
    const CrowdDot *last = dots;
    for (const CrowdDot *dot = dots; dot < dots + pencil->chart->places.pin_count; dot++) {
        if (vec3_dot(dot->point, pencil->cap.centre) < near)
            continue;
        if (under_first(last, dot) != 0)
            finish_dots_like(pencil, last);
        pencil_add_dot(pencil, dot->point, dot->width * pencil->plane->px);
        last = dot;
    }
    finish_dots_like(pencil, last);
}
