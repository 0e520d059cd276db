#include "stage/scroller.h"

#include "base/number.h"
#include "stage/drag.h"

/* A full stage on a desktop is about this many times its own size. Its real size will not do: a
 * phone's changes as it turns. */
#define DESKTOP_GEAR 2.5

/* One axis of the scroller. */
typedef struct {
    char name;
    const char *side;
    double first, last; /* degrees at its two ends */
    double length;      /* px */
    double per_px;
    double spare; /* px at each end; see Travel */
} Rail;

static Rail rail_of(const Motion *motion, bool is_upright) {
    Travel travel = is_upright ? motion->pitch : motion->yaw;
    if (!(motion->kinds & (is_upright ? MOTION_SCROLL_Y : MOTION_SCROLL_X)))
        travel.least = travel.most = travel.spare = 0;
    bool rises = travel.per_px > 0;
    return (Rail){is_upright ? 'y' : 'x',
                  is_upright ? "top" : "left",
                  rises ? travel.least : travel.most,
                  rises ? travel.most : travel.least,
                  (travel.most - travel.least) / fabs(travel.per_px),
                  travel.per_px,
                  16 * ceil(travel.spare / fabs(travel.per_px) / 16)};
}

/* A number, and so much more as the gear opens the spare ends. */
static const char *with_spare(Arena *arena, double number, double more) {
    return more == 0
               ? arena_format(arena, "%s", NUM(number))
               : arena_format(arena, "calc(%s + %s * var(--lc-spare, 0))", NUM(number), NUM(more));
}

static void style_rail(Drawing *drawing, Rail rail) {
    Arena *arena = &drawing->arena;
    const char *property = arena_format(arena, "--lc-scroll-%c", rail.name);
    /* The start lies on a whole px, in every gear, so that the first pose is exact. */
    double share = rail.length > 0 ? rail.first / (rail.first - rail.last) : 0;
    double start = 2 * round(share * rail.length / 2), length = 2 * round(rail.length / 2);
    const char *origin = with_spare(arena, start, rail.spare);
    css_set(drawing_rule(drawing, ".lc-scroller"), arena_format(arena, "--lc-length-%c", rail.name),
            "calc(%s * 1px)", with_spare(arena, length, 2 * rail.spare));
    css_set(drawing_rule(drawing, ".lc-start"), rail.side, "calc(var(--lc-gear) * %s * 1px)",
            origin);
    if (length + rail.spare == 0)
        return;
    double per_px = rail.per_px, spare = rail.spare * per_px;
    Css *keyframes = drawing_rule(drawing, "@keyframes lc-scroll-%c", rail.name);
    css_set(css_rule(keyframes, "from"), property, "%s",
            with_spare(arena, -start * per_px, -spare));
    css_set(css_rule(keyframes, "to"), property, "%s",
            with_spare(arena, (length - start) * per_px, spare));
    Css *guard = drawing_rule(
        drawing, "@supports (anchor-name: --a) and (not (animation-timeline: scroll()))");
    css_set(css_rule(guard, ".lc-lane"), property,
            "calc(%s * tan(atan2(var(--lc-offset-%c) - %s * 1px, 10000px)))", NUM(10000 * per_px),
            rail.name, origin);
}

static Element *add_scroller(Drawing *drawing, Element *parent, bool takes_keys) {
    Element *scroller = element_add(parent, "div", "lc-scroller");
    element_set(scroller, "tabindex", takes_keys ? "0" : "-1");
    if (takes_keys) {
        element_set(scroller, "role", "group");
        element_set(scroller, "aria-label", setup_label(&drawing->scene->setup, LABEL_KEYS));
    }
    element_set(scroller, "dir", "ltr");
    return element_add(scroller, "div", "lc-track");
}

/* Keys scroll the nearest scroller that can, so the innermost takes them for all. */
static Element *add_gear(Drawing *drawing, Element *parent, int zoom) {
    Element *track =
        add_scroller(drawing, parent, 2 * zoom > drawing->scene->setup.motion.most_zoom);
    if (zoom > 1 && track->parent) {
        element_add_class(track->parent, arena_format(&drawing->arena, "lc-gear-%d", zoom));
        css_set(drawing_rule(drawing, ".lc-gear-%d", zoom), "--lc-gear",
                "calc(%d * var(--lc-first-gear))", zoom);
        css_set(drawing_rule(drawing, ".lc-gear-%d", zoom), "--lc-fineness", "%d", zoom);
        css_set(drawing_rule(drawing, ".lc-gear-%d", zoom), "--lc-spare", "%s",
                NUM(1 - 1.0 / zoom));
    }
    element_add(parent, "div", "lc-nudge");
    element_add(track, "div", "lc-start");
    element_add(track, "div", "lc-mark");
    Element *lane = element_add(element_add(track, "div", "lc-odometer"), "div", "lc-lane");
    return drag_add(drawing, element_add(lane, "div", "lc-port"));
}

/* The host's keyframes hold one turn, and start at the scroller's left end. */
static Element *add_borrowed_scroller(Drawing *drawing) {
    Css *track = drawing_rule(drawing, ".lc-track"), *port = drawing_rule(drawing, ".lc-port");
    css_set(track, "width", "calc(100%% + %.0fpx)",
            360 / fabs(drawing->scene->setup.motion.yaw.per_px));
    css_set(track, "height", "100%%");
    css_set(port, "width", "100cqw");
    return element_add(add_scroller(drawing, drawing->window, true), "div", "lc-port");
}

Element *scroller_draw(Drawing *drawing, const char *room) {
    const Setup *setup = &drawing->scene->setup;
    css_include(&drawing->sheet, "stage/scroller");
    if (drawing->drive == DRIVE_BORROWED)
        return add_borrowed_scroller(drawing);
    css_include(&drawing->sheet, "stage/scroll");
    drawing_register_pair(drawing, "--lc-port", UNIT_PX);
    drawing_register_pair(drawing, "--lc-offset", UNIT_PX);
    drawing_register_pair(drawing, "--lc-scroll", UNIT_NONE);
    Css *sizes = drawing_rule(drawing, ".lc-window > .lc-scroller");
    css_set(sizes, "--lc-first-gear", "1");
    css_set(sizes, "--lc-gear", "var(--lc-first-gear)");
    if (setup->stage.box.is_full)
        css_set(
            css_rule(drawing_rule(drawing, "@media (pointer: fine)"), ".lc-window > .lc-scroller"),
            "--lc-first-gear", "%s", NUM(DESKTOP_GEAR));
    style_rail(drawing, rail_of(&setup->motion, false));
    style_rail(drawing, rail_of(&setup->motion, true));
    drag_style(drawing, room);
    Element *inner = add_gear(drawing, drawing->window, 1);
    if (setup->motion.most_zoom > 1) {
        css_include(&drawing->sheet, "stage/gears");
        drawing_register_pair(drawing, "--lc-before", UNIT_NONE);
    }
    for (int zoom = 2; zoom <= setup->motion.most_zoom; zoom *= 2)
        inner = add_gear(drawing, inner, zoom);
    return inner;
}
