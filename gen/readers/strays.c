#include "readers/strays.h"

#include "base/number.h"

#include "geometry/corners.h"
#include "geometry/weld.h"

#include <stdlib.h>

#define SAMPLE_COUNT 1001
#define CORE_SHARE 0.75   /* of the parts, which lie within the core's radius */
#define STRAY_DISTANCE 6  /* times that radius */
#define STRAY_GAP 3       /* times a stray's own size: a wide floor is no stray */
#define LEAST_SHRINKING 3 /* of the rest, for strays to matter */
#define MOST_STRAY_AREA 0.25

/* A part is a triangle, or a point of a cloud. */
typedef struct {
    Vec3 middle;
    double radius;
} PartBall;

static size_t count_parts(const Model *model) {
    return model->triangle_count > 0 ? model->triangle_count : model->vertex_count;
}

static double squared_gap(Vec3 a, Vec3 b) {
    return vec3_dot(vec3_sub(a, b), vec3_sub(a, b));
}

static PartBall ball_of(const Model *model, size_t part) {
    if (model->triangle_count == 0)
        return (PartBall){vertex_position(&model->vertices[part])};
    Corners corners = corners_of(model, part);
    Vec3 middle = corners_mix(corners, (Vec3){1.0 / 3, 1.0 / 3, 1.0 / 3});
    return (PartBall){
        middle, sqrt(fmax(squared_gap(middle, corners.a),
                          fmax(squared_gap(middle, corners.b), squared_gap(middle, corners.c))))};
}

static double reach_from(Vec3 point, PartBall ball) {
    return sqrt(squared_gap(point, ball.middle)) + ball.radius;
}

static double quantile(double *numbers, size_t count, double share) {
    qsort(numbers, count, sizeof *numbers, number_compare);
    return numbers[(size_t)(share * (double)(count - 1))];
}

/* Medians, which a few strays cannot move. */
static PartBall find_core(const Model *model) {
    size_t parts = count_parts(model), count = parts < SAMPLE_COUNT ? parts : SAMPLE_COUNT;
    double numbers[3][SAMPLE_COUNT];
    for (size_t i = 0; i < count; i++) {
        Vec3 middle = ball_of(model, (size_t)((uint64_t)i * parts / count)).middle;
        numbers[0][i] = middle.x;
        numbers[1][i] = middle.y;
        numbers[2][i] = middle.z;
    }
    Vec3 middle = {quantile(numbers[0], count, 0.5), quantile(numbers[1], count, 0.5),
                   quantile(numbers[2], count, 0.5)};
    for (size_t i = 0; i < count; i++)
        numbers[0][i] = reach_from(middle, ball_of(model, (size_t)((uint64_t)i * parts / count)));
    return (PartBall){middle, quantile(numbers[0], count, CORE_SHARE)};
}

static bool is_stray(PartBall core, PartBall ball) {
    return sqrt(squared_gap(core.middle, ball.middle)) >
           STRAY_DISTANCE * core.radius + STRAY_GAP * ball.radius;
}

static void drop(Model *model, PartBall core) {
    size_t kept = 0;
    for (size_t i = 0; i < count_parts(model); i++) {
        if (is_stray(core, ball_of(model, i)))
            continue;
        if (model->triangle_count == 0)
            model->vertices[kept] = model->vertices[i];
        else
            model_move_triangle(model, i, kept);
        kept++;
    }
    *(model->triangle_count > 0 ? &model->triangle_count : &model->vertex_count) = kept;
}

bool model_check_strays(Model *model, bool drops_them, Report *report, Error *error) {
    PartBall core = find_core(model);
    double reaches[2] = {0}, areas[2] = {0}; /* of the rest, and of the strays */
    size_t count = 0;
    for (size_t i = 0; i < count_parts(model); i++) {
        PartBall ball = ball_of(model, i);
        bool is_far = is_stray(core, ball);
        count += is_far;
        reaches[is_far] = fmax(reaches[is_far], reach_from(core.middle, ball));
        areas[is_far] += model->triangle_count > 0 ? triangle_area(model, i) : 1;
    }
    if (core.radius == 0 || reaches[1] <= LEAST_SHRINKING * reaches[0] ||
        areas[1] > MOST_STRAY_AREA * (areas[0] + areas[1])) {
        if (drops_them)
            report_line(report, "--drop-strays found nothing to drop");
        return true;
    }
    const char *noun = model->triangle_count > 0 ? "stray triangle" : "stray point";
    if (!drops_them) {
        report_line(
            report,
            "warning: the model looks small because of %s far from the rest; try --drop-strays",
            COUNTED(count, noun));
        return true;
    }
    report_line(report, "dropped %s far from the rest", COUNTED(count, noun));
    drop(model, core);
    return model_weld(model, error);
}
