#include "chart/spread.h"

#include <stdlib.h>

/* In degrees from their middle: places that can all be seen at once. */
#define WIDEST_REGION 62

/* Places all over the globe spin past best when it is not tilted far. */
#define STEEPEST_TOUR 30

/* Far-flung places round a pole are no region: seen from above it, half of them are upside down. */
#define POLAR_LATITUDE 62
#define WIDEST_POLAR_REGION 36

#define MOST_SAMPLES 2000
#define MOST_RING_POINTS 48

static void add_point(Spread *spread, Vec3 point) {
    buffer_append(&spread->points, &point, sizeof point);
}

size_t spread_count(const Spread *spread) {
    return spread->points.length / sizeof(Vec3);
}

static void add_route(Spread *spread, Polyline line) {
    size_t stride = 1 + line.count / MOST_SAMPLES;
    for (size_t i = 0; i + 1 < line.count; i += stride) {
        add_point(spread, line.points[i]);
        add_point(spread, vec3_unit(vec3_add(line.points[i], line.points[i + 1])));
    }
    add_point(spread, line.points[line.count - 1]);
}

/* A country's far islands are left out, or France would span half the world. */
static void add_shape(Spread *spread, const Outlines *outlines, const Shape *shape) {
    Vec3 label = sphere_point(shape->label);
    double near = cos(fmin(PI, 1.6 * sqrt(shape->area) + radians(5)));
    for (const ShapeRing *ring = shape->rings; ring < shape->rings + shape->ring_count; ring++) {
        size_t count = outlines_ring_points(outlines, *ring, NULL);
        Vec3 *points = calloc(count + 1, sizeof *points);
        spread->points.failed |= !points;
        if (!points)
            return;
        outlines_ring_points(outlines, *ring, points);
        size_t stride = count < MOST_RING_POINTS && shape->ring_count > 1
                            ? count
                            : 1 + count / MOST_RING_POINTS;
        for (size_t i = 0; i < count; i += stride)
            if (vec3_dot(points[i], label) > near)
                add_point(spread, points[i]);
        free(points);
    }
}

static Vec3 mean_of(const Spread *spread) {
    const Vec3 *points = (const Vec3 *)spread->points.data;
    Vec3 sum = {0};
    for (size_t i = 0; i < spread_count(spread); i++)
        sum = vec3_add(sum, points[i]);
    return vec3_unit(sum);
}

/* One in a hundred of a crowd may lie far from the rest, and not widen the view. */
static void drop_strays(Spread *spread) {
    Vec3 *points = (Vec3 *)spread->points.data, mean = mean_of(spread);
    size_t count = spread_count(spread), kept = 0;
    double near = cos(radians(WIDEST_REGION));
    for (size_t i = 0; i < count; i++)
        kept += vec3_dot(points[i], mean) > near;
    if (kept < count - count / 100)
        return;
    kept = 0;
    for (size_t i = 0; i < count; i++)
        if (vec3_dot(points[i], mean) > near)
            points[kept++] = points[i];
    buffer_truncate(&spread->points, kept * sizeof *points);
}

static Vec3 farthest_from(const Spread *spread, Vec3 centre) {
    const Vec3 *points = (const Vec3 *)spread->points.data, *farthest = points;
    for (size_t i = 1; i < spread_count(spread); i++)
        if (vec3_dot(points[i], centre) < vec3_dot(*farthest, centre))
            farthest = &points[i];
    return *farthest;
}

SeenBox spread_seen(const Spread *spread, const Pose *pose, double eye) {
    const Vec3 *points = (const Vec3 *)spread->points.data;
    AffineMap map = pose_map(pose);
    SeenBox box = {HUGE_VAL, HUGE_VAL, -HUGE_VAL, -HUGE_VAL, 1};
    for (size_t i = 0; i < spread_count(spread); i++) {
        Vec3 at = affine_vector(&map, points[i]);
        double scale = 1 / (1 - at.z / eye);
        box = (SeenBox){fmin(box.left, scale * at.x), fmin(box.top, scale * at.y),
                        fmax(box.right, scale * at.x), fmax(box.bottom, scale * at.y),
                        fmin(box.least_z, at.z)};
    }
    return box;
}

/* The view that shows most of the first points well. */
static LatLon fullest_view(const Spread *spread, size_t count) {
    const Vec3 *points = (const Vec3 *)spread->points.data;
    LatLon best = {0};
    double most = -1;
    for (int latitude = STEEPEST_TOUR; latitude >= -STEEPEST_TOUR; latitude -= 15)
        for (int longitude = -180; longitude < 180; longitude += 10) {
            Vec3 centre = sphere_point((LatLon){latitude, longitude});
            double sum = 0;
            for (size_t i = 0; i < count; i += 1 + count / MOST_SAMPLES)
                sum += fmax(0, vec3_dot(points[i], centre) - 0.2);
            if (sum > most + 1e-9) {
                most = sum;
                best = (LatLon){latitude, longitude};
            }
        }
    return best;
}

/* Bădoiu and Clarkson's steps toward the centre of the smallest cap, then to that of the box. */
static void find_middle(Spread *spread, size_t place_count) {
    Vec3 centre = mean_of(spread);
    for (int step = 2; step < 40; step++)
        centre = vec3_unit(vec3_add(vec3_scale(centre, step - 1), farthest_from(spread, centre)));
    LatLon middle = sphere_place(centre);
    double widest = fabs(middle.latitude) > POLAR_LATITUDE ? WIDEST_POLAR_REGION : WIDEST_REGION;
    spread->is_regional = vec3_dot(farthest_from(spread, centre), centre) > cos(radians(widest));
    if (spread->is_regional) {
        Pose pose = setup_facing(&SETUP_BASE, middle);
        SeenBox box = spread_seen(spread, &pose, HUGE_VAL);
        Vec3 east = sphere_point((LatLon){0, middle.longitude + 90});
        Vec3 offset = {(box.left + box.right) / 2, (box.top + box.bottom) / 2, 1};
        middle = sphere_place(vec3_combine(east, vec3_cross(centre, east), centre, offset));
    } else {
        middle = fullest_view(spread, place_count);
    }
    spread->middle =
        (LatLon){round(1000 * middle.latitude) / 1000, round(1000 * middle.longitude) / 1000};
}

bool spread_measure(Spread *spread, const Chart *chart, const Setup *setup, Error *error) {
    const Places *places = &chart->places;
    for (size_t i = 0; i < places->pin_count; i++)
        add_point(spread, sphere_point(places->pins[i].at));
    drop_strays(spread);
    for (size_t i = 0; i < setup->places.pin_count; i++)
        add_point(spread, sphere_point(setup->places.pins[i].at));
    for (size_t i = 0; i < places->route_count; i++)
        add_route(spread, places->routes[i].line);
    const Outlines *outlines = places->outlines;
    for (size_t i = 0; i < places->area_count; i++)
        add_point(spread, sphere_point(outlines->shapes[places->areas[i].shape].label));
    size_t place_count = spread_count(spread);
    for (size_t i = 0; i < places->area_count; i++)
        add_shape(spread, outlines, &outlines->shapes[places->areas[i].shape]);
    for (size_t i = 0; places->has_own_shapes && !places->area_count && i < outlines->shape_count;
         i++)
        add_shape(spread, outlines, &outlines->shapes[i]);
    if (spread_count(spread) > 0)
        find_middle(spread, place_count > 0 ? place_count : spread_count(spread));
    return !spread->points.failed || FAIL_MEMORY(error);
}

void spread_free(Spread *spread) {
    buffer_free(&spread->points);
}
