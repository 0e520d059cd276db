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

/* Dragging one way is scrolling the other. */
static void sum_axis(Drawing *drawing, Css *reading, char axis, Travel travel) {
    const Motion *motion = &drawing->scene->setup.motion;
    const char *before =
        motion->most_zoom > 1 ? arena_format(&drawing->arena, "var(--lc-before-%c) + ", axis) : "";
    css_set(reading, arena_format(&drawing->arena, "--lc-moved-%c", axis),
            "calc(%svar(--lc-scroll-%c) %c %s * tan(atan2(var(--lc-pull-%c), 10000px)) / "
            "var(--lc-reach))",
            before, axis, travel.per_px > 0 ? '-' : '+', NUM(10000 * motion->drag_per_px), axis);
}

/* Where an angle has ends the handle stops too, so that dragging back takes effect at once. */
static void stop_handle(Drawing *drawing, Css *handle, char axis, const char *extent,
                        Travel travel) {
    if (travel.most - travel.least >= 2 * ENDLESS_TURN)
        return;
    double per_px = drawing->scene->setup.motion.drag_per_px;
    double back = travel.per_px > 0 ? travel.most : -travel.least,
           on = travel.most - travel.least - back;
    for (int is_most = 0; is_most < 2; is_most++)
        css_set(handle, arena_format(&drawing->arena, "%s-%s", is_most ? "max" : "min", extent),
                "calc(var(--lc-rest) %c (%.0fpx + %.0fpx * var(--lc-spare, 0)) * var(--lc-reach) / "
                "var(--lc-step-%c))",
                is_most ? '+' : '-', (is_most ? on : back) / per_px, travel.spare / per_px, axis);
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
    css_set(handle, "resize", "%s", motion->kinds & MOTION_SCROLL_Y ? "both" : "horizontal");
    sum_axis(drawing, reading, 'x', motion->yaw);
    stop_handle(drawing, handle, 'x', "width", motion->yaw);
    if (motion->kinds & MOTION_SCROLL_Y) {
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
    return element_add(element_add(holder, "div", "lc-gauge"), "div", "lc-reading");
}
