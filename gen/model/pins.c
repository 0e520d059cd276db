#include "model/pins.h"

#include "base/number.h"
#include "base/parallel.h"
#include "model/occlusion.h"

#include <string.h>

/* In parts of the model's size. A pin on the file's surface can lie under the simplified one. */
#define SKIN 0.02
#define FARTHEST 1.0

/* At the starting pitch. Each pass looks from between the views of the others. */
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

/* What a turn at one tilt shows, in even steps from the starting yaw. */
typedef struct {
    int tilt;
    size_t steps;
    bool (*shows)[PASSES * MAX_VIEWS]; /* for each pin */
} Circuit;

typedef struct {
    const Scene *scene;
    const Facets *facets;
    Circuit *circuits;
} Inspection;

static void add_arcs(const Circuit *circuit, size_t pin, double start, Buffer *arcs) {
    const bool *shows = circuit->shows[pin], *gap = memchr(shows, false, circuit->steps);
    if (!gap) {
        buffer_append(arcs, &(YawArc){start, 180, circuit->tilt}, sizeof(YawArc));
        return;
    }
    double step = 360.0 / (double)circuit->steps;
    size_t first = (size_t)(gap - shows), run = 0;
    for (size_t i = first + 1; i <= first + circuit->steps; i++) {
        YawArc arc = {remainder(start + step * ((double)i - ((double)run + 1) / 2), 360),
                      step * (double)run / 2, circuit->tilt};
        if (!shows[i % circuit->steps] && run > 0)
            buffer_append(arcs, &arc, sizeof arc);
        run = shows[i % circuit->steps] ? run + 1 : 0;
    }
}

static bool look_all_round(void *context, size_t index, Error *error) {
    const Inspection *job = context;
    Circuit *circuit = &job->circuits[index];
    Setup setup = job->scene->setup;
    setup.pose.angles[AXIS_X] += ARC_TILT_DEGREES * circuit->tilt;
    size_t count = setup.places.pin_count, passes = circuit->tilt == 0 ? PASSES : 1;
    bool seen[MAX_PINS];
    Vec3 points[MAX_PINS];
    for (size_t i = 0; i < count; i++)
        points[i] = job->scene->pins[i].point;
    Sighting sighting = {points, count, SKIN * setup.stage.size, seen};
    for (size_t pass = 0; pass < passes; pass++) {
        Views views;
        if (!views_init(&views, (Viewing){&setup, REACH_YAW, NULL, (double)pass / PASSES},
                        job->facets, error))
            return false;
        circuit->steps = passes * views.count;
        for (size_t view = 0; view < views.count; view++) {
            if (!occlusion_sight(job->facets, &views, view, sighting, error))
                return false;
            for (size_t i = 0; i < count; i++)
                circuit->shows[i][view * passes + pass] = seen[i];
        }
    }
    return true;
}

bool exhibit_make_pins(const Exhibit *exhibit, const Facets *facets, Scene *scene, Report *report,
                       Error *error) {
    const Setup *setup = &scene->setup;
    size_t count = setup->places.pin_count;
    if (count == 0)
        return true;
    Travel travel = setup_tilts(setup) ? setup->motion.pitch : (Travel){0};
    int first = (int)round(travel.least / ARC_TILT_DEGREES);
    size_t tilts = (size_t)(round(travel.most / ARC_TILT_DEGREES) - first + 1);
    Circuit *circuits = arena_alloc(&scene->arena, tilts, sizeof *circuits);
    for (size_t i = 0; circuits && i < tilts; i++)
        circuits[i] = (Circuit){
            first + (int)i, .shows = arena_alloc(&scene->arena, count, sizeof *circuits->shows)};
    if (!circuits || scene->arena.failed || !scene_make_pins(scene, error))
        return FAIL_MEMORY(error);
    for (Pin *pin = scene->pins; pin < scene->pins + count; pin++)
        pin->point = exhibit_pin_point(exhibit, pin->place);
    if (!parallel_try(tilts, exhibit->jobs, look_all_round, &(Inspection){scene, facets, circuits},
                      error))
        return false;
    for (size_t i = 0; i < count; i++) {
        Pin *pin = &scene->pins[i];
        Buffer arcs = {0};
        for (const Circuit *circuit = circuits; circuit < circuits + tilts; circuit++)
            add_arcs(circuit, i, setup->pose.angles[AXIS_Y], &arcs);
        pin->arc_count = arcs.length / sizeof(YawArc);
        pin->arcs = arena_keep(&scene->arena, &arcs, sizeof(YawArc));
        if (!pin->arcs)
            return FAIL_MEMORY(error);
        if (pin->arc_count == 0)
            report_line(report, "warning: the model covers the pin \"%s\" in every pose",
                        pin->place->text);
    }
    return true;
}
