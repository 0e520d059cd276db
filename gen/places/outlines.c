#include "places/outlines.h"

typedef struct {
    size_t first, last;
} Stretch;

/* The point between the ends that is farthest out of tolerance, or else the first end. A long chord
 * lies deep inside the sphere, so edges stay short enough to be drawn flat. */
static size_t farthest(const Vec3 *points, Stretch stretch, double tolerance) {
    double most = tolerance * tolerance;
    size_t found = stretch.first;
    for (size_t i = stretch.first + 1; i < stretch.last; i++) {
        double distance =
            squared_distance_to_chord(points[i], points[stretch.first], points[stretch.last]);
        /* The margin keeps the last digits of one C library's sines from deciding a tie. */
        if (distance > most * (1 + 1e-6)) {
            most = distance;
            found = i;
        }
    }
    return found;
}

/* Douglas and Peucker's method takes the square of the length on a zigzag, so a line is taken in
 * pieces. That also bounds the stack. */
enum { LONGEST_STRETCH = 2048 };

static void simplify_into(Buffer *kept, Polyline line, double tolerance) {
    size_t ends[LONGEST_STRETCH];
    buffer_append(kept, line.points, sizeof(Vec3));
    for (size_t first = 0, depth = 0; first + 1 < line.count;) {
        if (depth == 0)
            ends[depth++] =
                line.count - first > LONGEST_STRETCH ? first + LONGEST_STRETCH : line.count - 1;
        size_t split = farthest(line.points, (Stretch){first, ends[depth - 1]}, tolerance);
        if (split > first) {
            ends[depth++] = split;
        } else {
            first = ends[--depth];
            buffer_append(kept, &line.points[first], sizeof(Vec3));
        }
    }
}

bool polyline_simplify(Arena *arena, Polyline line, double tolerance, Polyline *out, Error *error) {
    Buffer kept = {0};
    if (line.count > 0)
        simplify_into(&kept, line, tolerance);
    out->count = kept.length / sizeof(Vec3);
    out->points = (const Vec3 *)arena_take(arena, &kept);
    return !arena->failed || FAIL_MEMORY(error);
}

bool outlines_simplify(Arena *arena, const Outlines *outlines, double tolerance, Outlines *out,
                       Error *error) {
    Border *borders = arena_alloc(arena, outlines->border_count, sizeof *borders);
    if (!borders)
        return FAIL_MEMORY(error);
    for (size_t i = 0; i < outlines->border_count; i++) {
        borders[i].kind = outlines->borders[i].kind;
        if (!polyline_simplify(arena, outlines->borders[i].line, tolerance, &borders[i].line,
                               error))
            return false;
    }
    *out = *outlines;
    out->borders = borders;
    return true;
}

size_t outlines_ring_points(const Outlines *outlines, ShapeRing ring, Vec3 *points) {
    size_t count = 0;
    for (size_t i = 0; i < ring.border_count; i++) {
        int32_t number = ring.borders[i];
        Polyline line = outlines->borders[number < 0 ? ~number : number].line;
        for (size_t j = 0; points && j + 1 < line.count; j++)
            points[count + j] = line.points[number < 0 ? line.count - 1 - j : j];
        count += line.count - 1;
    }
    return count;
}
