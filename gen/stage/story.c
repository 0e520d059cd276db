#include "stage/story.h"

#include "base/number.h"

/* A timeline's name is the same in every story, since each story's CSS reaches all paragraphs. */
#define TIMELINE "--litcube-stop-%zu"
#define PARAGRAPH "[data-litcube-stop=\"%zu\"]"
#define REACH ":has(.lc-scene):has([data-litcube-stop])"

/* In px: farther than two paragraphs lie apart. */
#define FAR 10000

enum { CHANNEL_COUNT = 4 };
static const char *const CHANNELS[CHANNEL_COUNT] = {"x", "y", "zoom", "progress"};

typedef struct {
    double values[CHANNEL_COUNT];
} StopView;

/* Each yaw is within half a turn of the one before, so that the story goes the shorter way. */
static void view_stops(const Setup *setup, StopView *views) {
    double yaw = 0;
    for (size_t i = 0; i < setup->places.stop_count; i++) {
        const Stop *stop = &setup->places.stops[i];
        Pose pose = setup_facing(setup, stop->at);
        yaw = setup_turn_to(setup, pose.angles[AXIS_Y], yaw);
        views[i] = (StopView){{yaw, pose.angles[AXIS_X] - setup->pose.angles[AXIS_X], stop->zoom,
                               (double)i / fmax(1, (double)setup->places.stop_count - 1)}};
    }
}

/* The lists of the animations that measure the scroll. */
typedef struct {
    Buffer names, timelines, ranges;
} Measures;

/* How far the window's middle is past a paragraph, or short of it. */
static const Expr *measure(Drawing *drawing, Measures *measures, bool is_past, size_t stop) {
    const char *name =
        arena_format(&drawing->arena, "--lc-%s-%zu", is_past ? "past" : "short-of", stop);
    const char *comma = measures->names.length > 0 ? ", " : "";
    css_register(&drawing->sheet, name, UNIT_NONE, false);
    css_set(css_rule(drawing_rule(drawing, "@keyframes %s", name + 2), is_past ? "to" : "from"),
            name, "%d", FAR);
    buffer_format(&measures->names, "%s%s", comma, name + 2);
    buffer_format(&measures->timelines, "%s" TIMELINE, comma, stop);
    if (is_past)
        buffer_format(&measures->ranges, "%scover 75%% cover calc(75%% + %dpx)", comma, FAR);
    else
        buffer_format(&measures->ranges, "%scover calc(25%% - %dpx) cover 25%%", comma, FAR);
    return expr_input(&drawing->body_rule->formula, name, UNIT_NONE, 0);
}

/* From 0 to 1 as the story goes from one stop to the next, with a gentle start and end. */
static const Expr *define_leg(Drawing *drawing, Formula *f, Measures *measures, size_t from) {
    const Expr *past = measure(drawing, measures, true, from),
               *ahead = measure(drawing, measures, false, from + 1);
    const Expr *half = expr_number(f, 0.5);
    const Expr *share = expr_div(f, past, expr_at_least(f, 0.01, expr_add(f, past, ahead)));
    share = expr_saturate(f, expr_add(f, half,
                                      expr_mul(f, expr_input(f, "--lc-haste", UNIT_NONE, 0),
                                               expr_sub(f, share, half))));
    return expr_define(
        f, arena_format(f->arena, "--lc-leg-%zu", from), NULL,
        expr_sub(f, half,
                 expr_mul(f, half, expr_cos(f, expr_mul(f, expr_degrees(f, 180), share)))));
}

static void follow_scroll(Drawing *drawing, const StopView *views, size_t count) {
    Arena *arena = &drawing->arena;
    Css *guard = drawing_rule(drawing, "@supports (animation-timeline: view())");
    Css *window = css_rule(guard, ".lc-teller");
    Formula *f = &window->formula;
    Measures measures = {0};
    Buffer scope = {0};
    const Expr *sums[CHANNEL_COUNT];
    for (size_t c = 0; c < CHANNEL_COUNT; c++)
        sums[c] = expr_number(f, views->values[c]);
    for (size_t i = 0; i < count; i++) {
        buffer_format(&scope, "%s" TIMELINE, i > 0 ? ", " : "", i + 1);
        css_set(css_rule(guard, PARAGRAPH, i + 1), "view-timeline-name", TIMELINE, i + 1);
        const Expr *leg = i > 0 ? define_leg(drawing, f, &measures, i) : NULL;
        for (size_t c = 0; leg && c < CHANNEL_COUNT; c++)
            sums[c] = expr_add(f, sums[c],
                               expr_scale(f, views[i].values[c] - views[i - 1].values[c], leg));
    }
    css_comment(guard, "WebKit asks a :has() again only if told to: here, once the page is whole.");
    css_set(css_rule(guard, REACH
                     ", .litcube-story, body:nth-last-child(n), body:nth-last-child(n) " REACH),
            "timeline-scope", "%s", arena_take(arena, &scope));
    for (size_t c = 0; c < CHANNEL_COUNT; c++)
        css_set(window, arena_format(arena, "--lc-story-%s", CHANNELS[c]), "%s",
                css_term(window, sums[c]));
    if (count == 1)
        return;
    css_set(window, "animation-name", "%s", arena_take(arena, &measures.names));
    css_set(window, "animation-duration", "1ms");
    css_set(window, "animation-timing-function", "linear");
    css_set(window, "animation-fill-mode", "both");
    css_set(window, "animation-timeline", "%s", arena_take(arena, &measures.timelines));
    css_set(window, "animation-range", "%s", arena_take(arena, &measures.ranges));
}

static void choose_stop(Css *rule, StopView view, const char *wait) {
    for (size_t c = 0; c < CHANNEL_COUNT; c++)
        css_set(rule, arena_format(rule->sheet->arena, "--lc-stop-%s", CHANNELS[c]), "%s",
                NUM(view.values[c]));
    css_set(rule, "--lc-wait", "%s", wait);
}

/* Of rules that weigh the same the later wins: the pointer over the focus, and that over the
 * target. */
static void follow_pointer(Drawing *drawing, const StopView *views, size_t count) {
    static const char *const states[] = {"target", "focus-within", "hover"};
    Arena *arena = &drawing->arena;
    Css *guard = drawing_rule(drawing, "@supports not (animation-timeline: view())");
    choose_stop(css_rule(guard, REACH), views[0], "999999s");
    for (size_t state = 0; state < COUNT_OF(states); state++)
        for (size_t i = 0; i < count; i++)
            choose_stop(
                css_rule(guard, ":has(.lc-scene):has(" PARAGRAPH ":%s)", i + 1, states[state]),
                views[i], "0s");
    Css *frame = css_rule(guard, ".lc-frame");
    for (size_t c = 0; c < CHANNEL_COUNT; c++) {
        const char *held = arena_format(arena, "--lc-held-%s", CHANNELS[c]);
        css_set(frame, held, "var(--lc-stop-%s, %s)", CHANNELS[c], NUM(views->values[c]));
        css_register(&drawing->sheet, held, UNIT_NONE, true);
        css_register(&drawing->sheet, arena_format(arena, "--lc-story-%s", CHANNELS[c]), UNIT_NONE,
                     true);
    }
}

/* The tracker is 1 px high if it sees the first paragraph, and 1 px more for each gap that has
 * passed the reading line, which is taken from the top of the scene, as that sticks. If it sees
 * none, the pointer's stop counts. */
static void follow_anchors(Drawing *drawing, const StopView *views, size_t count) {
    Arena *arena = &drawing->arena;
    Css *guard = drawing_rule(drawing, "@supports not (animation-timeline: view())");
    Css *teller = css_rule(guard, ".lc-teller");
    Formula *f = &teller->formula;
    Buffer scope = {0}, height = {0};
    for (size_t i = 1; i <= count; i++) {
        css_set(css_rule(guard, PARAGRAPH, i), "anchor-name", TIMELINE, i);
        buffer_format(&scope, "%s" TIMELINE, i > 1 ? ", " : "", i);
        if (i < count)
            buffer_format(&height,
                          " - clamp(0px, 60 * (anchor(" TIMELINE " bottom, 0px) + anchor(" TIMELINE
                          " top, -999999px) - 2 * (anchor(--lc-story top) - "
                          "var(--lc-reading-line, 50vh))), 1px)",
                          i, i + 1);
    }
    css_set(css_rule(guard, REACH), "anchor-scope", "%s", arena_take(arena, &scope));
    css_set(css_rule(guard, ".lc-tracker"), "bottom",
            "calc(anchor(top) - min(1px, 9999999px + anchor(" TIMELINE " top, -9999999px))%s)",
            (size_t)1, arena_take(arena, &height));
    css_register(&drawing->sheet, "--lc-tracked", UNIT_PX, false);
    css_set(teller, "--lc-at-stop", "round(1000 * tan(atan2(var(--lc-tracked), 1000px)), 1)");
    css_register(&drawing->sheet, "--lc-at-stop", UNIT_NONE, false);
    const Expr *at = expr_input(f, "--lc-at-stop", UNIT_NONE, 0);
    for (size_t c = 0; c < CHANNEL_COUNT; c++) {
        const Expr *held =
            expr_input(f, arena_format(arena, "--lc-held-%s", CHANNELS[c]), UNIT_NONE, 0);
        const Expr *sum = held, *before = held;
        for (size_t i = 0; i < count; i++) {
            const Expr *value = expr_number(f, views[i].values[c]);
            const Expr *reached = expr_saturate(f, expr_sub(f, at, expr_number(f, (double)i)));
            sum = expr_add(f, sum, expr_mul(f, expr_sub(f, value, before), reached));
            before = value;
        }
        css_set(teller, arena_format(arena, "--lc-story-%s", CHANNELS[c]), "%s",
                css_term(teller, sum));
    }
}

static void offer_layout(Drawing *drawing) {
    const Stage *stage = &drawing->scene->setup.stage;
    css_include(&drawing->sheet, "stage/story-layout");
    Css *root = drawing_rule(drawing, ".lc-scene");
    css_set(root, "--lc-aspect", "%s", NUM((double)stage->box.width / stage->box.height));
    css_set(root, "--lc-backing", "%s", color_text(stage->background).text);
    if (stage->background.a > 127)
        css_set(root, "--lc-on-backing", "%s", color_is_dark(stage->background) ? "#fff" : "#000");
}

Element *story_add_teller(Drawing *drawing) {
    return element_add(element_add(drawing->window, "div", "lc-tracker"), "div",
                       "lc-window lc-teller");
}

void story_add_paragraphs(Drawing *drawing, Element *parent) {
    for (size_t i = 1; i <= drawing->scene->setup.places.stop_count; i++)
        element_set(element_add(parent, "div", NULL), "data-litcube-stop",
                    arena_format(&drawing->arena, "%zu", i));
}

void story_draw(Drawing *drawing) {
    const Setup *setup = &drawing->scene->setup;
    StopView views[MAX_STOPS] = {0};
    view_stops(setup, views);
    css_include(&drawing->sheet, "stage/story");
    follow_scroll(drawing, views, setup->places.stop_count);
    follow_pointer(drawing, views, setup->places.stop_count);
    follow_anchors(drawing, views, setup->places.stop_count);
    if (drawing->form->embed == EMBED_FRAGMENT)
        offer_layout(drawing);
    if (!setup->stage.is_inside)
        css_set(drawing_rule(drawing, ".lc-view"), "scale", "var(--lc-story-zoom)");
}
