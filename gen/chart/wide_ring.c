#include "chart/wide_ring.h"

/* In radians. The fence lies past any cell's corners; what is beyond it is drawn in onto it. */
#define FENCE 1.25
#define STEP 0.1

typedef struct {
    PlaneAxes axes;
    Buffer points; /* of Vec3 */
    double area;   /* signed, as seen from the centre: positive for clockwise */
} Fenced;

static void add_on_fence(Fenced *fenced, double bearing) {
    const PlaneAxes *axes = &fenced->axes;
    Vec3 point =
        vec3_combine(axes->right, axes->down, axes->out,
                     (Vec3){sin(FENCE) * cos(bearing), sin(FENCE) * sin(bearing), cos(FENCE)});
    buffer_append(&fenced->points, &point, sizeof point);
}

static double bearing_of(const PlaneAxes *axes, Vec3 point) {
    return atan2(vec3_dot(point, axes->down), vec3_dot(point, axes->right));
}

static void add_step(Fenced *fenced, Vec3 from, Vec3 to) {
    Vec3 centre = fenced->axes.out;
    fenced->area += 2 * atan2(vec3_dot(centre, vec3_cross(from, to)),
                              1 + vec3_dot(centre, vec3_add(from, to)) + vec3_dot(from, to));
    if (vec3_dot(centre, to) > cos(FENCE)) {
        buffer_append(&fenced->points, &to, sizeof to);
        return;
    }
    double start = bearing_of(&fenced->axes, from);
    double sweep = remainder(bearing_of(&fenced->axes, to) - start, 2 * PI);
    for (int i = 1, count = 1 + (int)(fabs(sweep) / STEP); i <= count; i++)
        add_on_fence(fenced, start + sweep * i / count);
}

static void hand_over(const Plane *plane, Fenced *fenced, Buffer *points) {
    points->failed |= fenced->points.failed;
    plane_add_ring(
        plane, (Polyline){(const Vec3 *)fenced->points.data, fenced->points.length / sizeof(Vec3)},
        points);
    buffer_free(&fenced->points);
}

void plane_add_wide_ring(const Plane *plane, Polyline ring, bool is_hole, Buffer *points) {
    /* A little off the plane's centre, whose far side may lie just on a map's seam. */
    Vec3 out = plane_direction(plane, 0.0013 * plane->radius, 0.0007 * plane->radius);
    Vec3 right = vec3_unit(vec3_cross(plane->axes.down, out));
    Fenced fenced = {{right, vec3_cross(out, right), out}};
    for (size_t i = 0; i < ring.count; i++) {
        Vec3 from = ring.points[i], to = ring.points[(i + 1) % ring.count], last = from;
        double half_tangent =
            vec3_length(vec3_sub(to, from)) / fmax(1e-3, vec3_length(vec3_add(to, from)));
        int count = 1 + (int)(2 * half_tangent / STEP);
        for (int n = 1; n <= count; n++) {
            Vec3 next = vec3_unit(vec3_add(vec3_scale(from, count - n), vec3_scale(to, n)));
            add_step(&fenced, last, next);
            last = next;
        }
    }
    hand_over(plane, &fenced, points);
    /* A ring around the far side of the sphere seems to run backwards, around its own outside. */
    double way = is_hole ? 1 : -1;
    for (int i = 0; fenced.area * way < 0 && i < 24; i++)
        add_on_fence(&fenced, way * 2 * PI * i / 24);
    hand_over(plane, &fenced, points);
}
