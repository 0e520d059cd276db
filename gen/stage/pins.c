#include "stage/pins.h"

#include "base/number.h"
#include "stage/label_layout.h"
#include "stage/labels.h"
#include "stage/pin_sight.h"
#include "validate/references.h"

#include <stdlib.h>

/* The pins lie beside the body, which a subject may turn or clip, and define its pose again. */
static void share_pose(Drawing *drawing) {
    Css *shared = drawing->body_rule, *own = drawing_rule(drawing, ".lc-body");
    own->part = PART_POSE;
    for (const Css *node = shared->first; node; node = node->next)
        if (node->kind == CSS_DECLARATION)
            css_set(own, node->name, "%s", node->value);
    shared->first = shared->last = NULL;
    shared->name = ".lc-body, .lc-pins";
}

static void place_pins(Drawing *drawing) {
    const Setup *setup = &drawing->scene->setup;
    Css *rule = drawing_rule(drawing, ".lc-place");
    Formula *f = &rule->formula;
    const char *point = "translate3d(var(--lc-point))", *size = "";
    if (setup->stage.is_inside) {
        const Expr *focal =
            drawing->focal ? drawing->focal : expr_number(f, setup->stage.perspective);
        const char *reach = css_term(rule, expr_mul(f, expr_constant(f, 1, UNIT_PX), focal));
        point = arena_format(
            f->arena, "translate3d(calc(%s * var(%s)), calc(%s * var(%s)), calc(%s * var(%s)))",
            reach, PIN_NORMAL[0], reach, PIN_NORMAL[1], reach, PIN_NORMAL[2]);
    } else {
        Css *list = drawing_rule(drawing, ".lc-pins");
        css_comment(list, "Pins keep about their size, however the scene is scaled.");
        css_set(list, "--lc-room", "%s", drawing_room(drawing, "100cqw", "100cqh"));
        css_set(list, "--lc-scaled", "%s(%smax(0.01, tan(atan2(var(--lc-room), %dpx))))",
                setup->stage.box.is_full ? "calc" : "min", setup->stage.box.is_full ? "" : "1, ",
                setup->stage.box.width);
        css_set(list, "--lc-unscale", "calc(clamp(%s, var(--lc-scaled), %s) / var(--lc-scaled)%s)",
                NUM(LEAST_PIN_SCALE), NUM(MOST_PIN_SCALE),
                setup->motion.kinds & MOTION_STORY ? " / var(--lc-story-zoom)" : "");
        css_register(&drawing->sheet, "--lc-room", UNIT_PX, false);
        css_register(&drawing->sheet, "--lc-unscale", UNIT_NONE, true);
        size = " scale(var(--lc-unscale))";
    }
    css_set(rule, "transform", "%s%s%s%s", drawing_pose(drawing), point,
            drawing_unrotation(drawing, rule), size);
}

/* A pin with no text of its own still says, when asked, its value or where it leads. */
static bool has_label(const Place *place) {
    return *place->text || place->value || place->url;
}

static const char *label_of(Arena *arena, const Place *place) {
    return *place->text   ? place->text
           : place->value ? place->value
                          : url_encoded(arena, place->url);
}

static void add_dot(Drawing *drawing, Element *item, const Place *place) {
    Arena *arena = &drawing->arena;
    /* From inside no label is hidden. */
    if (place->url && !drawing->scene->setup.stage.is_inside)
        element_set(element_add(item, "span", "lc-catch"), "tabindex", "-1");
    Element *link = element_add(item, place->url ? "a" : "span", "lc-link");
    Element *dot = element_add(link, "span", "litcube-pin");
    if (!has_label(place))
        return;
    element_set(link, place->url ? "href" : "tabindex",
                place->url ? url_encoded(arena, place->url) : "0");
    if (*place->text && place->value)
        element_set(link, "title", place->value);
    Element *label = element_add(dot, "span", "lc-label");
    element_set(label, "dir", "auto");
    element_add_text(label, label_of(arena, place));
}

static void add_pin(Drawing *drawing, Element *list, const Pin *pin, const char *name) {
    Arena *arena = &drawing->arena;
    const Stage *stage = &drawing->scene->setup.stage;
    const Place *place = pin->place;
    Element *item = element_add(list, "li", arena_format(arena, "lc-place %s", name));
    item->is_compact = true;
    add_dot(drawing, item, place);

    Css *rule = drawing_rule(drawing, ".%s", name);
    if (!*place->text)
        css_set(rule, "--lc-unasked", "scale(0)");
    if (drawing->scene->setup.places.size_legend.title)
        css_set(rule, "--lc-dot", "%spx",
                number_text(pin_dot_width(&drawing->scene->setup.places, place), 1).text);
    Vec3 way = stage->is_inside ? vec3_unit(pin->point) : pin->normal;
    double parts[] = {way.x, way.y, way.z};
    for (size_t i = 0; i < COUNT_OF(parts) && !pin->arcs; i++)
        css_set(rule, PIN_NORMAL[i], "%s", number_text(parts[i], stage->is_inside ? 5 : 3).text);
    if (!stage->is_inside)
        css_set(rule, "--lc-point", "calc(%s * 1px), calc(%s * 1px), calc(%s * 1px)",
                number_text(pin->point.x, 2).text, number_text(pin->point.y, 2).text,
                number_text(pin->point.z, 2).text);
    if (pin->arcs)
        pin_hide_by_arcs(drawing, pin, arena_format(arena, ".%s > *", name));
    else if (!stage->is_inside)
        css_set(rule, PIN_HORIZON, "%s",
                number_text(vec3_dot(pin->normal, pin->point) / stage->perspective, 3).text);
    if (place->color.a > 0)
        css_set(rule, "--lc-tint", "%s", color_text(place->color).text);
}

/* A model's pin shows best in the middle of its widest arc, at the least tilt that shows it. */
static Pose pose_showing(const Setup *setup, const Pin *pin) {
    if (!setup->places.are_points)
        return setup_facing(setup, pin->place->at);
    Pose pose = setup->pose;
    pose.angles[AXIS_Y] = -atan2(pin->point.x, pin->point.z) * 180 / PI;
    const YawArc *best = NULL;
    for (const YawArc *arc = pin->arcs; arc && arc < pin->arcs + pin->arc_count; arc++)
        if (!best || abs(arc->tilt) < abs(best->tilt) ||
            (abs(arc->tilt) == abs(best->tilt) && arc->half_width > best->half_width))
            best = arc;
    if (best && best->half_width < 180)
        pose.angles[AXIS_Y] = best->middle;
    if (best)
        pose.angles[AXIS_X] += ARC_TILT_DEGREES * best->tilt;
    return pose;
}

static void turn_to_focus(Drawing *drawing) {
    static const char *const pairs[] = {"--lc-own", "--lc-odd", "--lc-even", "--lc-base",
                                        "--lc-goal"};
    const Setup *setup = &drawing->scene->setup;
    css_include(&drawing->sheet, "stage/pin-focus");
    for (size_t i = 0; i < COUNT_OF(pairs); i++)
        drawing_register_pair(drawing, pairs[i], UNIT_NONE);
    for (size_t i = 0; i + 1 < COUNT_OF(pairs); i++)
        css_register(&drawing->sheet, arena_format(&drawing->arena, "%s-z", pairs[i]), UNIT_NONE,
                     true);
    css_register(&drawing->sheet, "--lc-focus", UNIT_NONE, true);
    css_register(&drawing->sheet, "--lc-aiming", UNIT_NONE, true);
    /* From inside it cuts: the browser would scroll toward a pin that was still off the stage. */
    if (!setup->stage.is_inside)
        css_set(css_rule(drawing_rule(drawing, "@media (prefers-reduced-motion: no-preference)"),
                         ".lc-stage"),
                "--lc-glide", "0.6s");
    double yaw = 0;
    for (size_t i = 0; i < setup->places.pin_count; i++) {
        if (!has_label(drawing->scene->pins[i].place))
            continue;
        Pose pose = pose_showing(setup, &drawing->scene->pins[i]);
        yaw = setup_turn_to(setup, pose.angles[AXIS_Y], yaw);
        Css *rule = drawing_rule(drawing, ".lc-stage:has(.lc-pin-%zu > :focus-visible)", i + 1);
        css_set(rule, "--lc-goal-x", "%s", number_text(yaw, 2).text);
        css_set(rule, "--lc-goal-y", "%s",
                number_text(pose.angles[AXIS_X] - setup->pose.angles[AXIS_X], 2).text);
    }
}

void pins_draw(Drawing *drawing) {
    const Scene *scene = drawing->scene;
    const Setup *setup = &scene->setup;
    if (!scene->pins || setup->places.pin_count == 0)
        return;
    drawing->sheet.part = PART_PINS;
    share_pose(drawing);
    drawing_expose_links(drawing);
    place_pins(drawing);
    if (setup->stage.is_inside)
        pins_fit_inside(drawing);
    else if (!scene->pins->arcs)
        pins_hide_by_normal(drawing);
    css_include(&drawing->sheet, "stage/pins");
    Element *list = element_add(drawing->view, "ul", "lc-pins");
    element_set(list, "aria-label", setup_label(setup, LABEL_PINS));
    for (size_t i = 0; i < setup->places.pin_count; i++)
        add_pin(drawing, list, &scene->pins[i], arena_format(&drawing->arena, "lc-pin-%zu", i + 1));
    labels_draw(drawing);
    turn_to_focus(drawing);
}
