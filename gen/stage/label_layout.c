#include "stage/label_layout.h"

#include "base/number.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

/* In px, as styles/stage/labels.css and pins.css have them. */
#define USUAL_DOT 12
#define LEAST_DOT 6
#define LARGEST_DOT 28
#define GAP 3
#define PADDING_X 8
#define PADDING_Y 3
#define WIDEST 234
#define LINE_HEIGHT 16.25

/* In px: kept free round a label in the poses that the author chose. */
#define SPARE 1.5

/* A story hides a label that is crowded in mid-view by its zoom, and nearer the rim by its lean. */
#define MID_VIEW_LEAN 0.55

enum { YAW_STEPS = 12, TILT_STEPS = 2, MOST_RETRIED = 60, RETRIES = 8 };
enum { MOST_GLANCES = (2 * YAW_STEPS + 1) * (2 * TILT_STEPS + 1) + MAX_STOPS + 1 };

/* In order of preference. */
static const double LABEL_SIDES[][2] = {{0, -1},      {0, 1},        {1, 0},      {-1, 0},
                                        {0.6, -1},    {-0.6, -1},    {0.6, 1},    {-0.6, 1},
                                        {1, -0.5},    {-1, -0.5},    {1, 0.5},    {-1, 0.5},
                                        {0.85, -0.9}, {-0.85, -0.9}, {0.85, 0.9}, {-0.85, 0.9}};
#define SIDE_CHOICES COUNT_OF(LABEL_SIDES)

/* A box by its middle and half its sides. */
typedef struct {
    double x, y, half_width, half_height;
} LabelBox;

/* A pose in which a label is tried. */
typedef struct {
    Vec3 right, down, out; /* where the object's axes point */
    double yaw, zoom;
    double lean; /* of the pin that is being placed */
    size_t number;
    bool is_chosen; /* by the author: the start, or a stop */
} Glance;

typedef struct {
    double x, y, lean;
    double size; /* how much perspective enlarges it */
    double radius;
} SeenPin;

typedef struct {
    const Setup *setup;
    const Pin *pins;
    size_t count;
    ScaleRange scales;
    LabelBox *texts; /* each about the origin; of no size where there is no text */
    LabelSpot *spots;
} LabelSearch;

double pin_dot_width(const Places *places, const Place *place) {
    return places->size_legend.title ? fmax(LEAST_DOT, LARGEST_DOT * place->size) : USUAL_DOT;
}

/* For the widest common system font. A letter of three bytes or more is most often a wide one. */
static LabelBox measure(const char *text) {
    double width = 0;
    for (const unsigned char *at = (const unsigned char *)text; *at; at++)
        width += *at >= 0xE0                   ? 13.5
                 : (*at & 0xC0) == 0x80        ? 0
                 : strchr("ijlI.,' ", *at)     ? 4.2
                 : strchr("frt-()", *at)       ? 5.4
                 : strchr("mwMW", *at)         ? 12.8
                 : isupper(*at) || *at >= 0xC0 ? 9.6
                                               : 8.3;
    double line = WIDEST - 2 * PADDING_X;
    return (LabelBox){0, 0, fmin(width, line) / 2, LINE_HEIGHT * ceil(width / line) / 2};
}

static Glance glance_at(Pose pose, double zoom, bool is_chosen) {
    AffineMap map = pose_map(&pose);
    return (Glance){map.x, map.y, map.z, pose.angles[AXIS_Y], zoom, .is_chosen = is_chosen};
}

static Vec3 turned(const Glance *g, Vec3 v) {
    return vec3_add(vec3_add(vec3_scale(g->right, v.x), vec3_scale(g->down, v.y)),
                    vec3_scale(g->out, v.z));
}

static SeenPin see(const LabelSearch *search, const Pin *pin, const Glance *glance) {
    double eye = search->setup->stage.perspective;
    Vec3 at = turned(glance, pin->point);
    double size = eye / fmax(eye / 2, eye - at.z);
    double lean =
        pin->arcs ? -1 : turned(glance, pin->normal).z - vec3_dot(pin->normal, pin->point) / eye;
    for (size_t i = 0; pin->arcs && i < pin->arc_count; i++)
        if (pin->arcs[i].tilt == 0 &&
            fabs(remainder(glance->yaw - pin->arcs[i].middle, 360)) < pin->arcs[i].half_width)
            lean = 1;
    /* Mirrored poses must tie, whatever the C library's last digit. */
    lean = round(lean * 1e6) / 1e6;
    return (SeenPin){at.x * size * glance->zoom, at.y * size * glance->zoom, lean, size,
                     pin_dot_width(&search->setup->places, pin->place) / 2};
}

/* A full stage is sure to show only the square in its middle. */
static LabelBox stage_box(const Setup *setup) {
    StageBox box = setup->stage.box;
    bool is_square = box.is_full && setup->stage.is_fitted;
    return (LabelBox){0, 0, (is_square ? box.height : box.width) / 2.0, box.height / 2.0};
}

static int by_falling_lean(const void *a, const void *b) {
    const Glance *first = a, *second = b;
    if (first->lean == second->lean)
        return (first->number > second->number) - (first->number < second->number);
    return first->lean < second->lean ? 1 : -1;
}

/* The poses in which the reader can bring a pin across the stage. */
static size_t add_turns(const LabelSearch *search, const Pin *pin, Glance *glances, size_t count) {
    const Setup *setup = search->setup;
    double radius = vec3_length(pin->point), level = hypot(pin->point.x, pin->point.z);
    double half_view = fmin(75, asin(fmin(1, stage_box(setup).half_height / radius)) * 180 / PI);
    double half_turn = pin->arcs ? 180 : fmin(180, half_view * radius / fmax(level, 1e-9));
    double start = setup->pose.angles[AXIS_X];
    int tilts = setup_tilts(setup) && !pin->arcs ? TILT_STEPS : 0;
    for (int tilt = -tilts; tilt <= tilts; tilt++)
        for (int step = -YAW_STEPS; step <= YAW_STEPS; step++) {
            Pose pose = setup->pose;
            pose.angles[AXIS_Y] =
                half_turn * step / YAW_STEPS - atan2(pin->point.x, pin->point.z) * 180 / PI;
            if (tilts)
                pose.angles[AXIS_X] = fmin(
                    fmax(atan2(pin->point.y, level) * 180 / PI + half_view * tilt / (tilts + 0.5),
                         start + setup->motion.pitch.least),
                    start + setup->motion.pitch.most);
            glances[count++] = glance_at(pose, 1, false);
        }
    return count;
}

/* Those that show the pin, the squarest first. */
static size_t find_glances(const LabelSearch *search, const Pin *pin, Glance *glances) {
    const Setup *setup = search->setup;
    const Places *places = &setup->places;
    size_t count = 0, kept = 0;
    for (const Stop *stop = places->stops; count < places->stop_count; stop++)
        glances[count++] = glance_at(setup_facing(setup, stop->at), stop->zoom, true);
    if (count == 0)
        glances[count++] = glance_at(setup->pose, 1, true);
    if (setup->motion.kinds & ~(unsigned)MOTION_STORY)
        count = add_turns(search, pin, glances, count);
    LabelBox stage = stage_box(setup);
    for (size_t i = 0; i < count; i++) {
        SeenPin seen = see(search, pin, &glances[i]);
        glances[i].lean = seen.lean;
        glances[i].number = i;
        if (seen.lean > LABEL_LEAN && fabs(seen.x) < stage.half_width &&
            fabs(seen.y) < stage.half_height)
            glances[kept++] = glances[i];
    }
    qsort(glances, kept, sizeof *glances, by_falling_lean);
    return kept;
}

static bool spot_shows(const LabelSpot *spot, double lean, double zoom) {
    return spot->has_room && lean > spot->lean && zoom >= spot->least_zoom;
}

/* Between two boxes; below zero if they overlap. */
static double gap_between(LabelBox a, LabelBox b) {
    double x = fabs(a.x - b.x) - a.half_width - b.half_width,
           y = fabs(a.y - b.y) - a.half_height - b.half_height;
    return x > 0 && y > 0 ? sqrt(x * x + y * y) : x > y ? x : y;
}

static LabelBox dot_box(SeenPin pin, double spread) {
    return (LabelBox){pin.x * spread, pin.y * spread, pin.radius * pin.size, pin.radius * pin.size};
}

static LabelBox label_box(LabelBox text, const LabelSpot *spot, SeenPin pin, double spread) {
    double half_width = text.half_width + PADDING_X, half_height = text.half_height + PADDING_Y;
    return (LabelBox){pin.x * spread + pin.size * spot->across * (half_width + pin.radius + GAP),
                      pin.y * spread + pin.size * spot->down * (half_height + pin.radius + GAP),
                      pin.size * half_width, pin.size * half_height};
}

static LabelBox text_box(LabelBox label, SeenPin pin) {
    return (LabelBox){label.x, label.y, label.half_width - PADDING_X * pin.size,
                      label.half_height - PADDING_Y * pin.size};
}

static bool leaves_stage(const Setup *setup, const Glance *glance, LabelBox label, double spread) {
    LabelBox stage = stage_box(setup);
    /* An object that is larger than its stage takes its dots out too. */
    bool is_whole = setup->stage.size <= 2 * stage.half_height;
    return (glance->is_chosen || is_whole) &&
           (fabs(label.x) + label.half_width > stage.half_width * spread ||
            fabs(label.y) + label.half_height > stage.half_height * spread);
}

/* Marks the spots that something is in the way of. `spread` is the px of a label in one of the
 * stage. */
static void find_clashes(const LabelSearch *search, size_t index, const LabelSpot *spots,
                         const Glance *glance, double spread, bool *clashes) {
    SeenPin own = see(search, &search->pins[index], glance);
    LabelBox labels[SIDE_CHOICES], dot = dot_box(own, spread), text = search->texts[index];
    LabelBox reach = {dot.x, dot.y, 2 * own.size * (text.half_width + PADDING_X + own.radius + GAP),
                      2 * own.size * (text.half_height + PADDING_Y + own.radius + GAP)};
    double spare = glance->is_chosen ? SPARE : 0;
    for (size_t i = 0; i < SIDE_CHOICES; i++) {
        labels[i] = label_box(text, &spots[i], own, spread);
        clashes[i] |= leaves_stage(search->setup, glance, labels[i], spread);
    }
    for (size_t other = 0; other < search->count; other++) {
        SeenPin seen = see(search, &search->pins[other], glance);
        if (other == index || seen.lean <= 0)
            continue;
        const LabelSpot *taken = &search->spots[other];
        LabelBox its_dot = dot_box(seen, spread),
                 its_label = label_box(search->texts[other], taken, seen, spread);
        /* A model's label cannot hide for a moment, so it may pass over a dot. */
        bool meets_dot =
            (glance->is_chosen || !search->pins[index].arcs) && gap_between(reach, its_dot) < 0;
        bool meets_label =
            spot_shows(taken, seen.lean, glance->zoom) && gap_between(reach, its_label) < 0;
        for (size_t i = 0; (meets_dot || meets_label) && i < SIDE_CHOICES; i++) {
            LabelBox words = text_box(labels[i], own);
            clashes[i] =
                clashes[i] || (meets_label && gap_between(labels[i], its_label) < spare) ||
                (meets_dot && gap_between(labels[i], its_dot) < spare) ||
                (meets_dot && gap_between(words, its_dot) < gap_between(words, dot) + spare);
        }
    }
}

static double spread_at(double scale) {
    return scale / fmin(fmax(scale, LEAST_PIN_SCALE), MOST_PIN_SCALE);
}

/* Hides each spot from the glances in which it clashes. */
static void try_spots(const LabelSearch *search, size_t index, const Glance *glances, size_t count,
                      LabelSpot *spots) {
    double most_zoom = 0;
    for (size_t i = 0; i < count; i++)
        most_zoom = fmax(most_zoom, glances[i].zoom);
    for (const Glance *glance = glances; glance < glances + count; glance++) {
        bool clashes[SIDE_CHOICES], is_open = false;
        for (size_t i = 0; i < SIDE_CHOICES; i++) {
            clashes[i] = !spot_shows(&spots[i], glance->lean, glance->zoom);
            is_open |= !clashes[i];
        }
        if (!is_open)
            continue;
        find_clashes(search, index, spots, glance, spread_at(search->scales.least), clashes);
        find_clashes(search, index, spots, glance, spread_at(search->scales.most), clashes);
        for (size_t i = 0; i < SIDE_CHOICES; i++) {
            if (!clashes[i] || !spot_shows(&spots[i], glance->lean, glance->zoom))
                continue;
            if (glance->lean > MID_VIEW_LEAN && glance->zoom < most_zoom)
                spots[i].least_zoom = 1.1 * glance->zoom;
            else
                spots[i].lean = ceil(50 * glance->lean) / 50;
        }
    }
}

/* Above all, a label should be whole in the poses that the author chose. */
static double worth_of(const LabelSpot *spot, const Glance *glances, size_t count) {
    double worth = 0;
    for (const Glance *glance = glances; glance < glances + count; glance++)
        if (spot_shows(spot, glance->lean - (spot->lean > LABEL_LEAN ? LABEL_FADE : 0),
                       glance->zoom))
            worth += glance->is_chosen ? MOST_GLANCES : 1;
    return worth;
}

/* Returns what the label is worth where it goes, as a share of what it could be. */
static double place_label(LabelSearch *search, size_t index) {
    Glance glances[MOST_GLANCES];
    LabelSpot spots[SIDE_CHOICES];
    size_t count = find_glances(search, &search->pins[index], glances), best = 0;
    for (size_t i = 0; i < SIDE_CHOICES; i++)
        spots[i] = (LabelSpot){LABEL_SIDES[i][0], LABEL_SIDES[i][1], LABEL_LEAN, 0, true};
    double most = worth_of(spots, glances, count);
    try_spots(search, index, glances, count, spots);
    double worth = worth_of(spots, glances, count);
    for (size_t i = 1; i < SIDE_CHOICES; i++)
        if (worth_of(&spots[i], glances, count) > 1.05 * worth) {
            best = i;
            worth = worth_of(&spots[i], glances, count);
        }
    search->spots[index] = spots[best];
    search->spots[index].has_room = worth > 0 || count == 0;
    return most > 0 ? worth / most : 1;
}

/* Places them in order, and moves those that came off badly to the front for another try. */
static double place_all(LabelSearch *search, size_t *order) {
    double total = 0;
    for (size_t i = 0; i < search->count; i++)
        search->spots[i] = (LabelSpot){0, -1, LABEL_LEAN};
    for (size_t i = 0; i < search->count; i++) {
        size_t index = order[i];
        double share = search->texts[index].half_width > 0 ? place_label(search, index) : 1;
        total += share > 0.5 ? 1 : share;
        if (share <= 0.5) {
            memmove(order + 1, order, i * sizeof *order);
            order[0] = index;
        }
    }
    return total;
}

const LabelSpot *labels_lay_out(Arena *arena, const Scene *scene, ScaleRange scales) {
    size_t count = scene->setup.places.pin_count;
    LabelSearch search = {&scene->setup,
                          scene->pins,
                          count,
                          scales,
                          arena_alloc(arena, count, sizeof(LabelBox)),
                          arena_alloc(arena, count, sizeof(LabelSpot))};
    LabelSpot *best = arena_alloc(arena, count, sizeof *best);
    size_t *order = arena_alloc(arena, count, sizeof *order);
    if (!search.texts || !search.spots || !best || !order)
        return NULL;
    for (size_t i = 0; i < count; i++) {
        search.texts[i] = measure(scene->pins[i].place->text);
        order[i] = i;
    }
    double most = -1;
    for (int tries = count <= MOST_RETRIED ? RETRIES : 1; tries > 0 && most < (double)count;
         tries--) {
        double total = place_all(&search, order);
        /* The author's order gives way only for most of a label more. */
        if (total > most + 0.5) {
            most = total;
            memcpy(best, search.spots, count * sizeof *best);
        }
    }
    return best;
}
