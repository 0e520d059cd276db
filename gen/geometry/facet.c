#include "geometry/facet.h"

/* In px. A corner this close to a plane is in it, which saves cutting off slivers. */
#define PLANE_THICKNESS 0.2

void facets_free(Facets *facets) {
    buffer_free(&facets->storage);
    *facets = (Facets){0};
}

void facets_add(Facets *facets, const Facet *facet) {
    buffer_append(&facets->storage, facet, sizeof *facet);
    facets->items = (Facet *)(void *)facets->storage.data;
    facets->count = facets->storage.length / sizeof *facet;
}

bool facets_replace(Facets *facets, Facets *replacement, Error *error) {
    facets_free(facets);
    *facets = *replacement;
    *replacement = (Facets){0};
    return !facets->storage.failed || FAIL_MEMORY(error);
}

/* Works along both sides at once, which makes fewer slivers than a fan does. */
static void add_ring(Facets *facets, Facet piece, const Vec3 *ring, size_t count, size_t most) {
    for (size_t low = 0, end = count; low + 2 < end;) {
        piece.count = end - low < most ? end - low : most;
        size_t back = piece.count / 2, front = piece.count - back;
        for (size_t i = 0; i < piece.count; i++)
            piece.corners[i] = ring[i < front ? low + i : end - piece.count + i];
        if (facet_area(&piece) > 1e-9)
            facets_add(facets, &piece);
        low += front - 1;
        end -= back - 1;
    }
}

void facets_add_pieces(Facets *facets, const Facet *facet, size_t most) {
    add_ring(facets, *facet, facet->corners, facet->count, most);
}

static double area_of(Vec3 a, Vec3 b, Vec3 c, Vec3 normal) {
    return vec3_dot(vec3_cross(vec3_sub(b, a), vec3_sub(c, a)), normal) / 2;
}

double facet_area(const Facet *facet) {
    double area = 0;
    for (size_t i = 2; i < facet->count; i++)
        area += area_of(facet->corners[0], facet->corners[i - 1], facet->corners[i], facet->normal);
    return area;
}

Vec3 facet_centre(const Facet *facet) {
    Vec3 sum = {0};
    for (size_t i = 0; i < facet->count; i++)
        sum = vec3_add(sum, facet->corners[i]);
    return vec3_scale(sum, 1.0 / (double)facet->count);
}

Vec3 facet_outward(const Facet *facet, size_t edge) {
    Vec3 along = vec3_sub(facet->corners[(edge + 1) % facet->count], facet->corners[edge]);
    return vec3_unit(vec3_cross(along, facet->normal));
}

static double height_over(const Facet *blade, Vec3 point) {
    double height = vec3_dot(vec3_sub(point, blade->corners[0]), blade->normal);
    return fabs(height) > PLANE_THICKNESS ? height : 0;
}

unsigned facet_sides(const Facet *facet, const Facet *blade) {
    unsigned sides = 0;
    for (size_t i = 0; i < facet->count; i++) {
        double height = height_over(blade, facet->corners[i]);
        sides |= height > 0 ? LIES_IN_FRONT : height < 0 ? LIES_BEHIND : 0;
    }
    return sides;
}

static void add_side(Facets *facets, const Facet *facet, const Facet *blade, double side) {
    Vec3 ring[2 * MAX_CORNERS] = {{0}};
    size_t count = 0;
    for (size_t i = 0; i < facet->count; i++) {
        Vec3 a = facet->corners[i], b = facet->corners[(i + 1) % facet->count];
        double from = side * height_over(blade, a), to = side * height_over(blade, b);
        if (from >= 0)
            ring[count++] = a;
        if (from * to < 0)
            ring[count++] = vec3_add(a, vec3_scale(vec3_sub(b, a), from / (from - to)));
    }
    add_ring(facets, *facet, ring, count, MAX_CORNERS);
}

void facet_split(const Facet *facet, const Facet *blade, Facets *front, Facets *behind) {
    add_side(behind, facet, blade, -1);
    add_side(front, facet, blade, 1);
}

void quad_weights(const Vec3 corners[4], Vec3 normal, double weights[4]) {
    double first = area_of(corners[1], corners[2], corners[3], normal);
    for (size_t i = 0; i < 4; i++)
        weights[i] =
            area_of(corners[(i + 1) % 4], corners[(i + 2) % 4], corners[(i + 3) % 4], normal) /
            first;
}

double quad_distortion(const Vec3 corners[4], Vec3 normal) {
    double weights[4], least = 1, most = 1;
    quad_weights(corners, normal, weights);
    for (size_t i = 0; i < 4; i++) {
        if (!(weights[i] > 0))
            return INFINITY;
        least = fmin(least, weights[i]);
        most = fmax(most, weights[i]);
    }
    return most / least;
}
