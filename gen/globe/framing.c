#include "globe/framing.h"

#include "chart/sketch.h"

#include <stdlib.h>
#include <string.h>

/* In degrees from their middle: places that can all be seen at once. */
#define WIDEST_REGION 62

/* Places all over the globe spin past best when it is not tilted far. */
#define STEEPEST_TOUR 32

/* How much of the stage the places span. Labels need the rest. */
#define SHARE_WITH_LABELS 0.7
#define SHARE_WITHOUT 0.84

/* For what is too small to fit: near enough to say where it is. */
#define SPECK_ZOOM 4

/* The built-in outlines and dots have no more to show beyond these. */
#define MOST_FIT_FOR_COUNTRIES 14

#define MOST_ROUTE_POINTS 2000
#define MOST_RING_POINTS 48
#define EARTH_RADIUS_KM 6371

/* In px of a full stage, whose window may be four times as wide as it is high. */
#define FULL_SIGHT 800
#define FULL_CORNER 420

bool parse_zoom(const Option *option, const char *text, void *field, Error *error) {
    Zoom *zoom = field;
    zoom->kind = strcmp(text, "auto") == 0  ? ZOOM_AUTO
                 : strcmp(text, "fit") == 0 ? ZOOM_FIT
                                            : ZOOM_GIVEN;
    zoom->times = 1;
    return zoom->kind != ZOOM_GIVEN || parse_number(option, text, &zoom->times, error);
}

static void add_point(Spread *spread, Vec3 point) {
    buffer_append(&spread->points, &point, sizeof point);
}

static size_t point_count(const Spread *spread) {
    return spread->points.length / sizeof(Vec3);
}

static void add_route(Spread *spread, Polyline line) {
    size_t stride = 1 + line.count / MOST_ROUTE_POINTS;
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
    add_point(spread, label);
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
    for (size_t i = 0; i < point_count(spread); i++)
        sum = vec3_add(sum, points[i]);
    return vec3_unit(sum);
}

/* One in a hundred of a crowd may lie far from the rest, and not widen the view. */
static void drop_strays(Spread *spread) {
    Vec3 *points = (Vec3 *)spread->points.data, mean = mean_of(spread);
    size_t count = point_count(spread), kept = 0;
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
    for (size_t i = 1; i < point_count(spread); i++)
        if (vec3_dot(points[i], centre) < vec3_dot(*farthest, centre))
            farthest = &points[i];
    return *farthest;
}

/* The box around the points as they are seen in a pose, on a globe of radius 1. */
typedef struct {
    double left, top, right, bottom, least_z;
} SeenBox;

static SeenBox seen_box(const Spread *spread, const Pose *pose, double eye) {
    const Vec3 *points = (const Vec3 *)spread->points.data;
    Vec3 x = pose_apply(pose, (Vec3){1, 0, 0}), y = pose_apply(pose, (Vec3){0, 1, 0}),
         z = pose_apply(pose, (Vec3){0, 0, 1});
    SeenBox box = {HUGE_VAL, HUGE_VAL, -HUGE_VAL, -HUGE_VAL, 1};
    for (size_t i = 0; i < point_count(spread); i++) {
        Vec3 at = vec3_combine(x, y, z, points[i]);
        double scale = 1 / (1 - at.z / eye);
        box = (SeenBox){fmin(box.left, scale * at.x), fmin(box.top, scale * at.y),
                        fmax(box.right, scale * at.x), fmax(box.bottom, scale * at.y),
                        fmin(box.least_z, at.z)};
    }
    return box;
}

/* Bădoiu and Clarkson's steps toward the centre of the smallest cap, then to that of the box. */
static void find_middle(Spread *spread) {
    Vec3 mean = mean_of(spread), centre = mean;
    for (int step = 2; step < 40; step++)
        centre = vec3_unit(vec3_add(vec3_scale(centre, step - 1), farthest_from(spread, centre)));
    spread->is_regional =
        vec3_dot(farthest_from(spread, centre), centre) > cos(radians(WIDEST_REGION));
    LatLon middle = sphere_place(spread->is_regional ? centre : mean);
    if (spread->is_regional) {
        Pose pose = setup_facing(&SETUP_BASE, middle);
        SeenBox box = seen_box(spread, &pose, HUGE_VAL);
        Vec3 east = sphere_point((LatLon){0, middle.longitude + 90});
        Vec3 offset = {(box.left + box.right) / 2, (box.top + box.bottom) / 2, 1};
        middle = sphere_place(vec3_combine(east, vec3_cross(centre, east), centre, offset));
    } else {
        middle.latitude = clamp(-STEEPEST_TOUR, middle.latitude, STEEPEST_TOUR);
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
        add_shape(spread, outlines, &outlines->shapes[places->areas[i].shape]);
    for (size_t i = 0; places->has_own_shapes && !places->area_count && i < outlines->shape_count;
         i++)
        add_shape(spread, outlines, &outlines->shapes[i]);
    if (point_count(spread) > 0)
        find_middle(spread);
    return !spread->points.failed || FAIL_MEMORY(error);
}

void spread_free(Spread *spread) {
    buffer_free(&spread->points);
}

double framing_fit(const Spread *spread, const Chart *chart, const Setup *setup, Report *report) {
    const Stage *stage = &setup->stage;
    double radius = stage->size / 2;
    if (!spread->is_regional || point_count(spread) < 2)
        return 1;
    SeenBox box = seen_box(spread, &setup->pose, stage->perspective / radius);
    if (box.least_z < 0)
        return 1;
    double span = hypot(box.right - box.left, box.bottom - box.top);
    if (span * radius * MAX_ZOOM < 4 * SMALLEST_ROUTE) {
        report_line(
            report,
            "warning: the places span only %.2g° (%.2g km on the earth), which is too little "
            "for a globe: it zooms %d times at most. A marker shows where they are",
            span * (1 - radius / stage->perspective) * 180 / PI,
            span * (1 - radius / stage->perspective) * EARTH_RADIUS_KM, MAX_ZOOM);
        return SPECK_ZOOM;
    }
    /* A full stage may be an upright phone's, which shows only the square in its middle. */
    double width = stage->box.is_full ? stage->box.height : stage->box.width;
    double share = setup->places.pin_count > 0 ? SHARE_WITH_LABELS : SHARE_WITHOUT;
    double zoom =
        share / radius / 2 /
        fmax(fmax(-box.left, box.right) / width, fmax(-box.top, box.bottom) / stage->box.height);
    bool has_only_countries = !chart->places.has_own_shapes && chart->places.route_count == 0 &&
                              chart->places.pin_count + setup->places.pin_count == 0;
    zoom = floor(10 * fmin(zoom, has_only_countries ? MOST_FIT_FOR_COUNTRIES : MAX_ZOOM)) / 10;
    return zoom > SLIGHT_ZOOM ? zoom : 1;
}

void framing_zoom(Setup *setup, double zoom) {
    Motion *motion = &setup->motion;
    setup->stage.size *= zoom;
    setup->stage.perspective *= zoom;
    setup->light.distance *= zoom;
    motion->drag_per_px /= zoom;
    motion->yaw.per_px /= zoom;
    motion->pitch.per_px /= zoom;
    motion->yaw.most = fmax(180, motion->yaw.most / zoom);
    motion->yaw.least = -motion->yaw.most;
}

double framing_story_zoom(const Setup *setup) {
    double zoom = 1;
    for (size_t i = 0; i < setup->places.stop_count; i++)
        zoom = fmax(zoom, setup->places.stops[i].zoom);
    return zoom;
}

double framing_sight(const Setup *setup) {
    StageBox box = setup->stage.box;
    double least = 1;
    for (size_t i = 0; i < setup->places.stop_count; i++)
        least = fmin(least, setup->places.stops[i].zoom);
    return ceil((box.is_full ? FULL_SIGHT : fmax(box.width, box.height) / 2 + 2) / least);
}

/* The angle from the middle of the stage to its corner, and a little more for a first drag. */
static double angle_in_view(const Stage *stage, double zoom) {
    double corner =
        stage->box.is_full ? FULL_CORNER : hypot(stage->box.width, stage->box.height) / 2;
    return asin(fmin(1, 1.1 * corner / (zoom * stage->size / 2)));
}

bool framing_shows(const Setup *setup, double zoom, Vec3 point, double radius) {
    const Places *places = &setup->places;
    for (const Stop *stop = places->stops; stop && stop < places->stops + places->stop_count;
         stop++)
        if (zoom * stop->zoom > SLIGHT_ZOOM &&
            caps_meet((Cap){sphere_point(stop->at), angle_in_view(&setup->stage, stop->zoom)},
                      (Cap){point, radius}))
            return true;
    if (zoom <= SLIGHT_ZOOM)
        return false;
    /* A spin brings each place to the longitude that faces the reader. */
    bool spins = setup->motion.kinds & (MOTION_SPIN | MOTION_PAGE);
    if (spins)
        point = sphere_point((LatLon){sphere_place(point).latitude, -setup->pose.angles[AXIS_Y]});
    return caps_meet((Cap){{0, 0, 1}, angle_in_view(&setup->stage, 1)},
                     (Cap){pose_apply(&setup->pose, point), radius});
}
