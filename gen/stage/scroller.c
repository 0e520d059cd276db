#include "stage/scroller.h"

#include "base/number.h"
#include "stage/drag.h"

/* A full stage on a desktop is about this many times its own size. Its real size will not do: a
 * phone's changes as it turns. */
#define DESKTOP_GEAR 2.5

/* In px: more than the other inputs can add. The probe is this large while they add nothing. */
#define PROBE_REST 100000

/* One axis of the scroller. */
typedef struct {
    char name;
    const char *side, *extent;
    double start, length; /* px, and even, so that the first pose is exact in every gear */
    double per_px;
    double spare; /* px at each end; see Travel */
    double slack; /* px at each end, for undoing what other inputs add; 0 if it has no ends */
} Rail;

static Rail rail_of(const Motion *motion, bool is_upright) {
    Travel travel = is_upright ? motion->pitch : motion->yaw;
    bool scrolls = motion->kinds & (is_upright ? MOTION_SCROLL_Y : MOTION_SCROLL_X);
    double px = scrolls / fabs(travel.per_px);
    return (Rail){is_upright ? 'y' : 'x',
                  is_upright ? "top" : "left",
                  is_upright ? "height" : "width",
                  2 * round(px * (travel.per_px > 0 ? -travel.least : travel.most) / 2),
                  2 * round(px * (travel.most - travel.least) / 2),
                  travel.per_px,
                  16 * ceil(px * travel.spare / 16),
                  travel_has_ends(travel) ? 2 * round(px * ENDLESS_TURN / 2) : 0};
}

/* Some px of a rail, and `ends` times what the gear opens at each end, all times `scale`. */
static const char *with_ends(Arena *arena, Rail rail, double px, int ends, double scale) {
    const char *sum = arena_format(arena, "%s", NUM(px * scale));
    if (rail.spare > 0)
        sum = arena_format(arena, "%s + %s * var(--lc-spare, 0)", sum,
                           NUM(ends * rail.spare * scale));
    if (rail.slack > 0)
        sum =
            arena_format(arena, "%s + %s * var(--lc-slack-%c)", sum, NUM(ends * scale), rail.name);
    return rail.spare + rail.slack > 0 ? arena_format(arena, "calc(%s)", sum) : sum;
}

static void style_rail(Drawing *drawing, Rail rail) {
    Arena *arena = &drawing->arena;
    const char *property = arena_format(arena, "--lc-scroll-%c", rail.name);
    const char *origin = with_ends(arena, rail, rail.start, 1, 1);
    css_set(drawing_rule(drawing, ".lc-scroller"), arena_format(arena, "--lc-length-%c", rail.name),
            "calc(%s * 1px)", with_ends(arena, rail, rail.length, 2, 1));
    css_set(drawing_rule(drawing, ".lc-start"), rail.side, "calc(var(--lc-gear) * %s * 1px)",
            origin);
    if (rail.slack > 0)
        css_set(drawing_rule(drawing, ".lc-scroller"),
                arena_format(arena, "--lc-slack-%c", rail.name),
                "max(%.0f * var(--lc-roomy-%c), %.0f * var(--lc-lip))", rail.slack, rail.name,
                2 * ceil((rail.length + 2 * rail.spare) / LIP_GAIN / 2));
    if (rail.length + rail.spare == 0)
        return;
    Css *keyframes = drawing_rule(drawing, "@keyframes lc-scroll-%c", rail.name);
    css_set(css_rule(keyframes, "from"), property, "%s",
            with_ends(arena, rail, rail.start, 1, -rail.per_px));
    css_set(css_rule(keyframes, "to"), property, "%s",
            with_ends(arena, rail, rail.length - rail.start, 1, rail.per_px));
    Css *guard = drawing_rule(
        drawing, "@supports (anchor-name: --a) and (not (animation-timeline: scroll()))");
    css_set(css_rule(guard, ".lc-port"), property,
            "calc(%s * var(--lc-measured) * tan(atan2(var(--lc-offset-%c) - %s * 1px, 10000px)))",
            NUM(10000 * rail.per_px), rail.name, origin);
}

static void bound_rail(Drawing *drawing, Css *probe, Rail rail, const Expr *sum) {
    if (rail.slack == 0)
        return;
    Formula *f = &probe->formula;
    const Expr *own =
        expr_input(f, arena_format(f->arena, "--lc-input-%c", rail.name), UNIT_NONE, 0);
    css_set(probe, rail.extent, "calc(%dpx + %spx * %s)", PROBE_REST, NUM(1 / rail.per_px),
            css_term(probe, expr_sub(f, sum, own)));
    Css *bounds = drawing_rule(drawing, ".lc-bounds.lc-along-%c", rail.name);
    css_set(bounds, rail.side, "calc(var(--lc-gear) * (%.0fpx - anchor-size(--lc-probe %s, %dpx)))",
            rail.slack + PROBE_REST, rail.extent, PROBE_REST);
    css_set(bounds, "scroll-snap-align", "%s", rail.name == 'x' ? "none start" : "start none");
    rail.slack = 0;
    css_set(bounds, rail.extent, "calc(var(--lc-port-%c) + var(--lc-gear) * %s * 1px)", rail.name,
            with_ends(f->arena, rail, rail.length, 2, 1));
}

void scroller_bound(Drawing *drawing, const char *selector, const Expr *turn, const Expr *tilt) {
    const Motion *motion = &drawing->scene->setup.motion;
    if (rail_of(motion, false).slack + rail_of(motion, true).slack == 0)
        return;
    css_include(&drawing->sheet, "stage/bounds");
    drawing_register_pair(drawing, "--lc-input", UNIT_NONE);
    Css *probe = drawing_rule(drawing, "%s::before", selector);
    css_parse(probe,
              "content: \"\"; position: absolute; visibility: hidden; anchor-name: --lc-probe;");
    bound_rail(drawing, probe, rail_of(motion, false), turn);
    bound_rail(drawing, probe, rail_of(motion, true), tilt);
    bool page_scrolls =
        drawing->form->embed != EMBED_PAGE || (motion->kinds & (MOTION_PAGE | MOTION_STORY));
    if (!page_scrolls || !(motion->kinds & MOTION_SCROLL_Y))
        return;
    css_comment(&drawing->sheet.root, "In a post the scroller must end, so that the page goes on.");
    css_set(drawing_rule(drawing, ".lc-window > .lc-scroller"), "--lc-roomy-y", "0");
    css_set(drawing_rule(drawing, ".lc-window > .lc-scroller > .lc-along-y"), "display", "none");
}

static Element *add_scroller(Drawing *drawing, Element *parent, bool takes_keys) {
    Element *scroller = element_add(parent, "div", "lc-scroller");
    element_set(scroller, "tabindex", takes_keys ? "0" : "-1");
    if (takes_keys) {
        element_set(scroller, "role", "group");
        element_set(scroller, "aria-label", setup_label(&drawing->scene->setup, LABEL_KEYS));
    }
    element_set(scroller, "dir", "ltr");
    return scroller;
}

static Element *add_track(Element *parent, Element *scroller) {
    element_add(parent, "div", "lc-nudge");
    Element *track = element_add(scroller, "div", "lc-track");
    element_add(track, "div", "lc-start");
    element_add(track, "div", "lc-mark");
    return track;
}

/* Keys scroll the nearest scroller that can, so the innermost takes them for all. */
static Element *add_gear(Drawing *drawing, Element *parent, int zoom) {
    const Motion *motion = &drawing->scene->setup.motion;
    Element *scroller = add_scroller(drawing, parent, 2 * zoom > motion->most_zoom);
    if (zoom > 1) {
        element_add_class(scroller, arena_format(&drawing->arena, "lc-gear-%d", zoom));
        css_set(drawing_rule(drawing, ".lc-gear-%d", zoom), "--lc-gear",
                "calc(%d * var(--lc-first-gear))", zoom);
        css_set(drawing_rule(drawing, ".lc-gear-%d", zoom), "--lc-fineness", "%d", zoom);
        css_set(drawing_rule(drawing, ".lc-gear-%d", zoom), "--lc-spare", "%s",
                NUM(1 - 1.0 / zoom));
    }
    Element *track = add_track(parent, scroller);
    Element *port = element_add(element_add(track, "div", "lc-lane"), "div", "lc-port");
    if (rail_of(motion, false).slack > 0)
        element_add(scroller, "div", "lc-bounds lc-along-x");
    if (rail_of(motion, true).slack > 0)
        element_add(scroller, "div", "lc-bounds lc-along-y");
    return drag_add(drawing, port);
}

/* The host's keyframes hold one turn, and start at the scroller's left end. */
static Element *add_borrowed_scroller(Drawing *drawing) {
    Css *track = drawing_rule(drawing, ".lc-track"), *port = drawing_rule(drawing, ".lc-port");
    css_set(track, "width", "calc(100%% + %.0fpx)",
            360 / fabs(drawing->scene->setup.motion.yaw.per_px));
    css_set(track, "height", "100%%");
    css_set(port, "width", "100cqw");
    Element *lane = element_add(add_scroller(drawing, drawing->window, true), "div", "lc-track");
    return element_add(element_add(lane, "div", "lc-port"), "div", NULL);
}

static void style_scroller(Drawing *drawing, Rail across, Rail upright) {
    css_include(&drawing->sheet, "stage/scroll");
    drawing_register_pair(drawing, "--lc-port", UNIT_PX);
    drawing_register_pair(drawing, "--lc-offset", UNIT_PX);
    drawing_register_pair(drawing, "--lc-scroll", UNIT_NONE);
    style_rail(drawing, across);
    style_rail(drawing, upright);
}

Element *scroller_draw_steps(Drawing *drawing, int each_way, int px_per_step, bool has_y) {
    Travel travel = {1.0 / px_per_step, -each_way, each_way, 0};
    Motion motion = {
        .kinds = has_y ? MOTION_SCROLL : MOTION_SCROLL_X, .yaw = travel, .pitch = travel};
    Rail across = rail_of(&motion, false), upright = rail_of(&motion, true);
    across.slack = upright.slack = 0;
    css_include(&drawing->sheet, "stage/scroller");
    style_scroller(drawing, across, upright);
    return add_track(drawing->window, add_scroller(drawing, drawing->window, true));
}

Element *scroller_draw(Drawing *drawing, Element *window, const char *room) {
    const Setup *setup = &drawing->scene->setup;
    css_include(&drawing->sheet, "stage/scroller");
    if (drawing->drive == DRIVE_BORROWED)
        return add_borrowed_scroller(drawing);
    style_scroller(drawing, rail_of(&setup->motion, false), rail_of(&setup->motion, true));
    if (setup->stage.box.is_full)
        css_set(
            css_rule(drawing_rule(drawing, "@media (pointer: fine)"), ".lc-window > .lc-scroller"),
            "--lc-first-gear", "%s", NUM(DESKTOP_GEAR));
    /* There a scroll offset of 0 is a real place; see styles/stage/scroll.css. */
    if (travel_has_ends(setup->motion.yaw))
        css_set(drawing_rule(drawing, ".lc-window"), "--lc-nudge", "99999px");
    drag_style(drawing, room);
    Element *inner = add_gear(drawing, window, 1);
    if (setup->motion.most_zoom > 1) {
        css_include(&drawing->sheet, "stage/gears");
        drawing_register_pair(drawing, "--lc-before", UNIT_NONE);
    }
    for (int zoom = 2; zoom <= setup->motion.most_zoom; zoom *= 2)
        inner = add_gear(drawing, inner, zoom);
    return inner;
}
