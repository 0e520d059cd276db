#include "model/pins.h"

#include "base/number.h"
#include "model/occlusion.h"

#include <string.h>

/* In parts of the model's size. A pin on the file's surface can lie under the simplified one. */
#define SKIN 0.02
#define FARTHEST 1.0

/* Each pass looks from between the views of the others. */
#define PASSES 3

Vec3 exhibit_pin_point(const Exhibit *exhibit, const Place *place) {
    return placement_point(exhibit->placement,
                           model_point_from_file(&exhibit->whole, place->point));
}

bool exhibit_check_pins(const Exhibit *exhibit, const Places *places, Error *error) {
    for (const Place *pin = places->pins; pin < places->pins + places->pin_count; pin++)
        if (!(vec3_length(exhibit_pin_point(exhibit, pin)) <= FARTHEST))
            return FAIL_USAGE(error,
                              "--pin \"%s\" lies far from the model; give X,Y,Z in the file's own "
                              "units, in which the model is %.3g across",
                              pin->text, 1 / exhibit->placement.scale);
    return true;
}

/* `shows` holds `count` even steps of a turn, from the yaw `start`. */
static size_t find_arcs(const bool *shows, size_t count, double start, YawArc *arcs) {
    const bool *gap = memchr(shows, false, count);
    if (!gap) {
        *arcs = (YawArc){start, 180};
        return 1;
    }
    double step = 360.0 / (double)count;
    size_t found = 0, first = (size_t)(gap - shows), run = 0;
    for (size_t i = first + 1; i <= first + count; i++) {
        if (!shows[i % count] && run > 0)
            arcs[found++] =
                (YawArc){remainder(start + step * ((double)i - ((double)run + 1) / 2), 360),
                         step * (double)run / 2};
        run = shows[i % count] ? run + 1 : 0;
    }
    return found;
}

/* Fills a row of `shows` for each pin, and says how long the rows are. */
static bool look_all_round(const Scene *scene, const Facets *facets, bool *shows, size_t *steps,
                           Error *error) {
    size_t count = scene->setup.places.pin_count;
    bool seen[MAX_PINS];
    Vec3 points[MAX_PINS];
    for (size_t i = 0; i < count; i++)
        points[i] = scene->pins[i].point;
    Sighting sighting = {points, count, SKIN * scene->setup.stage.size, seen};
    for (size_t pass = 0; pass < PASSES; pass++) {
        Views views;
        if (!views_init(&views, (Viewing){&scene->setup, REACH_YAW, NULL, (double)pass / PASSES},
                        facets, error))
            return false;
        *steps = PASSES * views.count;
        for (size_t view = 0; view < views.count; view++) {
            if (!occlusion_sight(facets, &views, view, sighting, error))
                return false;
            for (size_t i = 0; i < count; i++)
                shows[i * *steps + view * PASSES + pass] = seen[i];
        }
    }
    return true;
}

bool exhibit_make_pins(const Exhibit *exhibit, const Facets *facets, Scene *scene, Report *report,
                       Error *error) {
    size_t count = scene->setup.places.pin_count, steps = 0;
    if (count == 0)
        return true;
    bool *shows = arena_alloc(&scene->arena, count * PASSES, MAX_VIEWS);
    if (!shows || !scene_make_pins(scene, error))
        return FAIL_MEMORY(error);
    for (Pin *pin = scene->pins; pin < scene->pins + count; pin++)
        pin->point = exhibit_pin_point(exhibit, pin->place);
    if (!look_all_round(scene, facets, shows, &steps, error))
        return false;
    for (Pin *pin = scene->pins; pin < scene->pins + count; pin++, shows += steps) {
        YawArc *arcs = arena_alloc(&scene->arena, steps / 2, sizeof *arcs);
        if (!arcs)
            return FAIL_MEMORY(error);
        pin->arcs = arcs;
        pin->arc_count = find_arcs(shows, steps, scene->setup.pose.angles[AXIS_Y], arcs);
        if (pin->arc_count == 0)
            report_line(report, "warning: the model covers the pin \"%s\" at every yaw",
                        pin->place->text);
    }
    return true;
}
