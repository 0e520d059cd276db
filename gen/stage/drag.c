#include "stage/drag.h"

#include "base/number.h"

/* Firefox's grip is scaled to one cell, and then moves in steps of a tenth of that. */
typedef struct {
    int columns, rows;
} Finder;

static Finder finder_of(const Drawing *drawing) {
    return drawing->scene->setup.stage.box.is_full ? (Finder){28, 16} : (Finder){14, 10};
}

static void map_cells(Drawing *drawing, Css *guard, const char *tag, const char *property,
                      int count) {
    css_register(&drawing->sheet, property, UNIT_NONE, true);
    for (int cell = 1; cell <= count; cell++)
        css_set(css_rule(guard, ".lc-holder:has(> .lc-finder %s:nth-child(%d):hover)", tag, cell),
                property, "%d", cell);
}

static bool scrolls(const Motion *motion, char axis) {
    return axis == 'x' || (motion->kinds & MOTION_SCROLL_Y);
}

/* The degrees from the gears before this one, and from its own scroller. */
static const char *scrolled(Drawing *drawing, char axis, Travel travel) {
    const Motion *motion = &drawing->scene->setup.motion;
    Arena *arena = &drawing->arena;
    const char *own = arena_format(arena, "var(--lc-scroll-%c)", axis), *sum = own;
    if (travel_has_ends(travel) && scrolls(motion, axis)) {
        const char *spare = arena_format(arena, "%s * var(--lc-spare, 0)", NUM(travel.spare));
        sum = arena_format(
            arena, "%s + %d * (1 - var(--lc-roomy-%c)) * (%s - clamp(%s - %s, %s, %s + %s))", own,
            LIP_GAIN - 1, axis, own, NUM(travel.least), spare, own, NUM(travel.most), spare);
    }
    return motion->most_zoom > 1 ? arena_format(arena, "var(--lc-before-%c) + %s", axis, sum) : sum;
}

/* Dragging one way is scrolling the other. */
static void sum_axis(Drawing *drawing, Css *reading, char axis, Travel travel) {
    css_set(reading, arena_format(&drawing->arena, "--lc-moved-%c", axis),
            "calc(%s %c %s * tan(atan2(var(--lc-pull-%c), 10000px)) / var(--lc-reach))",
            scrolled(drawing, axis, travel), travel.per_px > 0 ? '-' : '+',
            NUM(10000 * drawing->scene->setup.motion.drag_per_px), axis);
}

/* Where an angle has ends the handle stops with the view, so that dragging back takes effect at
 * once. Where the scroller is roomy it gives way instead, and the handle stops before its track
 * ends.
 */
static void stop_handle(Drawing *drawing, Css *handle, char axis, const char *extent,
                        Travel travel) {
    if (!travel_has_ends(travel))
        return;
    Arena *arena = &drawing->arena;
    const Motion *motion = &drawing->scene->setup.motion;
    double way = travel.per_px > 0 ? -1 : 1, range = travel.most - travel.least;
    const char *slack =
        scrolls(motion, axis) ? arena_format(arena, "var(--lc-roomy-%c)", axis) : "0";
    const char *others = arena_format(arena, "(1 - %s) * (%s + var(--lc-view-%c))", slack,
                                      scrolled(drawing, axis, travel), axis);
    const char *more =
        arena_format(arena, "(%s * var(--lc-spare, 0) + %s * var(--lc-give, 0) + %.0f * %s)",
                     NUM(travel.spare), NUM(range), fmax(0, ENDLESS_TURN - 2 * range), slack);
    for (int is_most = 0; is_most < 2; is_most++) {
        bool rises = is_most == (way > 0);
        css_set(handle, arena_format(arena, "%s-%s", is_most ? "max" : "min", extent),
                "calc(var(--lc-rest) + (%s %c %s - %s) * %spx * var(--lc-reach) / "
                "var(--lc-step-%c))",
                NUM(rises ? travel.most : travel.least), rises ? '+' : '-', more, others,
                NUM(way / motion->drag_per_px), axis);
    }
}

void drag_style(Drawing *drawing, const char *room) {
    const Setup *setup = &drawing->scene->setup;
    const Motion *motion = &setup->motion;
    Finder finder = finder_of(drawing);
    css_include(&drawing->sheet, "stage/drag");
    drawing_register_pair(drawing, "--lc-pull", UNIT_PX);
    drawing_register_pair(drawing, "--lc-moved", UNIT_NONE);
    css_register(&drawing->sheet, "--lc-reach", UNIT_NONE, true);
    css_comment(
        &drawing->sheet.root,
        "A scene that is shown larger takes a longer drag. tan(atan2()) divides two lengths.");
    Css *holder = drawing_rule(drawing, ".lc-holder"),
        *reading = drawing_rule(drawing, ".lc-reading");
    css_set(holder, "--lc-reach", "calc(var(--lc-fineness, 1) * max(0.01, tan(atan2(%s, %dpx))))",
            room, setup->stage.box.width);
    css_set(holder, "--lc-columns", "%d", finder.columns);
    css_set(holder, "--lc-rows", "%d", finder.rows);
    Css *handle = drawing_rule(drawing, ".lc-scroller .lc-handle");
    css_set(handle, "resize", "%s", setup_drags_pitch(setup) ? "both" : "horizontal");
    sum_axis(drawing, reading, 'x', motion->yaw);
    stop_handle(drawing, handle, 'x', "width", motion->yaw);
    if (setup_drags_pitch(setup)) {
        sum_axis(drawing, reading, 'y', motion->pitch);
        stop_handle(drawing, handle, 'y', "height", motion->pitch);
    }
    Css *guard = drawing_rule(drawing, "@supports not selector(::-webkit-resizer)");
    map_cells(drawing, guard, "i", "--lc-column", finder.columns);
    map_cells(drawing, guard, "b", "--lc-row", finder.rows);
}

Element *drag_add(Drawing *drawing, Element *port) {
    Finder finder = finder_of(drawing);
    Element *holder = element_add(port, "div", "lc-holder");
    Element *cells = element_add(holder, "div", "lc-finder");
    cells->is_compact = true;
    for (int row = 0; row < finder.rows; row++) {
        Element *line = element_add(cells, "b", NULL);
        for (int column = 0; column < finder.columns; column++)
            element_add(line, "i", NULL);
    }
    element_add(holder, "div", "lc-handle");
    Element *hold = element_add(element_add(holder, "div", "lc-gauge"), "div", "lc-hold");
    return element_add(hold, "div", "lc-reading");
}
