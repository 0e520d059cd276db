#include "globe/framing.h"

#include "chart/sketch.h"

#include <string.h>

/* How much of the stage the places span. Labels need the rest. */
#define SHARE_WITH_LABELS 0.7
#define SHARE_WITHOUT 0.84

/* For what is too small to fit: near enough to say where it is. */
#define SPECK_ZOOM 4

/* The built-in outlines and dots have no more to show beyond these. */
#define MOST_FIT_FOR_COUNTRIES 14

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

double framing_fit(const Spread *spread, const Chart *chart, const Setup *setup, Report *report) {
    const Stage *stage = &setup->stage;
    double radius = stage->size / 2;
    if (!spread->is_regional || spread_count(spread) < 2)
        return 1;
    SeenBox box = spread_seen(spread, &setup->pose, stage->perspective / radius);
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
    AffineMap pose = pose_map(&setup->pose);
    return caps_meet((Cap){{0, 0, 1}, angle_in_view(&setup->stage, 1)},
                     (Cap){affine_vector(&pose, point), radius});
}
