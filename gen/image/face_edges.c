#include "image/face_edges.h"

#include <stdlib.h>

enum { STRETCHES = 32, SAMPLES = 8 };

/* Differences out of 255: across an edge that surely meets, and between two that look the same. */
#define SEAMLESS 5
#define INDIFFERENT 1

/* EXIF's numbers for no turn and for one, two and three quarters clockwise. */
static const int ORIENTATIONS[] = {1, 6, 3, 8};

typedef struct {
    Side side;
    const Image *image;
    int turns; /* quarters, clockwise */
} Placed;

static Color color_at(Placed face, Vec3 point) {
    double u = vec3_dot(point, SIDES[face.side].right), v = vec3_dot(point, SIDES[face.side].down);
    for (int turn = 0; turn < face.turns; turn++) {
        double before = u;
        u = v;
        v = -before;
    }
    return image_sample(face.image, (u + 1) / 2, (v + 1) / 2);
}

/* The mean difference across the edge of two neighbours, by stretches so that grain cancels. */
static double seam_between(Placed a, Placed b) {
    Vec3 first = SIDES[a.side].normal, second = SIDES[b.side].normal;
    double total = 0;
    for (int stretch = 0; stretch < STRETCHES; stretch++) {
        int red = 0, green = 0, blue = 0;
        for (int i = 0; i < SAMPLES; i++) {
            double along = 2 * (stretch * SAMPLES + i + 0.5) / (STRETCHES * SAMPLES) - 1;
            Vec3 point =
                vec3_combine(first, second, vec3_cross(first, second), (Vec3){1, 1, along});
            Color here = color_at(a, point), there = color_at(b, point);
            red += here.r - there.r;
            green += here.g - there.g;
            blue += here.b - there.b;
        }
        total += abs(red) + abs(green) + abs(blue);
    }
    return total / (3 * STRETCHES * SAMPLES);
}

/* Between a face and those of the four walls that it touches. */
static double seam_around(const Image faces[SIDE_COUNT], Placed face) {
    double total = 0, count = 0;
    for (Side wall = SIDE_FRONT; wall <= SIDE_LEFT; wall++)
        if (vec3_dot(SIDES[wall].normal, SIDES[face.side].normal) == 0) {
            total += seam_between(face, (Placed){wall, &faces[wall]});
            count++;
        }
    return total / count;
}

static double seam_of_walls(const Image faces[SIDE_COUNT], Side right, Side left) {
    return (seam_around(faces, (Placed){SIDE_RIGHT, &faces[right]}) +
            seam_around(faces, (Placed){SIDE_LEFT, &faces[left]})) /
           2;
}

static bool meets(double best, double worst) {
    return best <= SEAMLESS || best <= worst / 2;
}

/* Many sky boxes have a plain floor, which meets nothing and needs no turning. */
static bool turn_to_meet(Image faces[SIDE_COUNT], Side side, Error *error) {
    double best = INFINITY, worst = 0;
    int best_turns = 0;
    for (int turns = 0; turns < 4; turns++) {
        double seam = seam_around(faces, (Placed){side, &faces[side], turns});
        best_turns = seam < best ? turns : best_turns;
        best = fmin(best, seam);
        worst = fmax(worst, seam);
    }
    return (meets(best, worst) || worst - best <= INDIFFERENT ||
            FAIL(error, "no turn of the %s face meets the walls", SIDES[side].name)) &&
           image_orient(&faces[side], ORIENTATIONS[best_turns], error);
}

bool faces_join_edges(Image faces[SIDE_COUNT], bool *has_swapped, Error *error) {
    double named = seam_of_walls(faces, SIDE_RIGHT, SIDE_LEFT);
    double swapped = seam_of_walls(faces, SIDE_LEFT, SIDE_RIGHT);
    if (!meets(fmin(named, swapped), fmax(named, swapped)))
        return FAIL(error, "the four walls' edges meet in no order");
    *has_swapped = swapped < named;
    if (*has_swapped) {
        Image right = faces[SIDE_LEFT];
        faces[SIDE_LEFT] = faces[SIDE_RIGHT];
        faces[SIDE_RIGHT] = right;
    }
    return turn_to_meet(faces, SIDE_TOP, error) && turn_to_meet(faces, SIDE_BOTTOM, error);
}
