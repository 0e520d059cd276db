#include "model/face_matrix.h"

#include "base/number.h"
#include "geometry/facet.h"

#include <string.h>

#define LARGEST_SCALE 1e7
#define MOST_DECIMALS 3

/* How far, in px, a triangle's fourth corner may stand out from its longest edge. */
#define BULGE 0.4

typedef struct {
    Vec3 corners[4]; /* for the box's top left, top right, bottom right and bottom left */
    double weights[4];
    double width, height;
    bool is_triangle;
} Target;

typedef struct {
    Vec3 point;
    double weight;
} Column;

static Target target_of(const Face *face, int width, int height) {
    Target target = {.width = width, .height = height, .is_triangle = face->corner_count == 3};
    const Vec3 *p = face->corners;
    if (!target.is_triangle) {
        memcpy(target.corners, p, sizeof target.corners);
        quad_weights(p, face->normal, target.weights);
        return target;
    }
    double longest = 0;
    for (size_t i = 0; i < 3; i++) {
        double length = vec3_length(vec3_sub(p[(i + 1) % 3], p[(i + 2) % 3]));
        if (length <= longest)
            continue;
        longest = length;
        target.corners[0] = p[i];
        target.corners[1] = p[(i + 1) % 3];
        target.corners[3] = p[(i + 2) % 3];
    }
    /* Whole multiples of the box's side make whole numbers in the matrix. */
    double rise = vec3_length(vec3_cross(vec3_sub(p[1], p[0]), vec3_sub(p[2], p[0]))) / longest;
    target.weights[1] = target.weights[3] = 1 + width * fmax(1, ceil(rise / (2 * BULGE * width)));
    return target;
}

static Vec3 rounded(Vec3 a) {
    return (Vec3){round(a.x), round(a.y), round(a.z)};
}

/* The column that carries `origin` to a corner in `side` steps. */
static Column column_to(Column origin, Vec3 corner, double weight, double side, double fineness) {
    double step = round(fineness * origin.weight * (weight - 1) / side) / fineness;
    Vec3 reached = vec3_scale(corner, origin.weight + side * step);
    return (Column){rounded(vec3_scale(vec3_sub(reached, origin.point), 1 / side)), step};
}

static bool is_near(const Target *target, const Column columns[3], size_t corner, double limit) {
    Vec3 at = {corner == 1 || corner == 2 ? target->width : 0, corner > 1 ? target->height : 0, 1};
    double weight = vec3_dot(at, (Vec3){columns[0].weight, columns[1].weight, columns[2].weight});
    Vec3 miss = vec3_sub(vec3_combine(columns[0].point, columns[1].point, columns[2].point, at),
                         vec3_scale(target->corners[corner], weight));
    return weight > 0 && vec3_dot(miss, miss) <= limit * limit * weight * weight;
}

static bool fits_at(const Target *target, double scale, double tolerance, Column columns[3]) {
    columns[2] = (Column){rounded(vec3_scale(target->corners[0], scale)), scale};
    if (!is_near(target, columns, 0, tolerance))
        return false;
    for (int decimals = 0; decimals <= (target->is_triangle ? 0 : MOST_DECIMALS); decimals++) {
        double fineness = pow(10, decimals);
        columns[0] =
            column_to(columns[2], target->corners[1], target->weights[1], target->width, fineness);
        columns[1] =
            column_to(columns[2], target->corners[3], target->weights[3], target->height, fineness);
        if (is_near(target, columns, 1, tolerance) && is_near(target, columns, 3, tolerance) &&
            (target->is_triangle || is_near(target, columns, 2, tolerance)))
            return true;
    }
    return false;
}

static void add_number(Buffer *out, double value, const char *after) {
    NumberText number = number_text(fabs(value), MOST_DECIMALS);
    buffer_format(out, "%s%s%s", value < 0 ? "-" : "",
                  number.text + (strncmp(number.text, "0.", 2) == 0), after);
}

static void add_column(Buffer *out, Column column, const char *after) {
    add_number(out, column.point.x, ",");
    add_number(out, column.point.y, ",");
    add_number(out, column.point.z, ",");
    add_number(out, column.weight, after);
}

/* A box has no depth, so its third column has only to point out of the front. */
static Column outward_axis(Vec3 normal) {
    static const Vec3 axes[] = {{1, 0, 0},  {0, 1, 0},  {0, 0, 1},
                                {-1, 0, 0}, {0, -1, 0}, {0, 0, -1}};
    size_t i = 0;
    while (i + 1 < COUNT_OF(axes) && vec3_dot(axes[i], normal) < 0.5)
        i++;
    return (Column){axes[i]};
}

void face_matrix(Buffer *out, const Face *face, int width, int height, double tolerance) {
    Target target = target_of(face, width, height);
    Column columns[3] = {0};
    double scale = 1;
    while (!fits_at(&target, scale, tolerance, columns) && scale < LARGEST_SCALE)
        scale = floor(1.01 * scale) + 1;
    add_column(out, columns[0], ",");
    add_column(out, columns[1], ",");
    add_column(out, outward_axis(face->normal), ",");
    add_column(out, columns[2], "");
}
