#include "stage/controls.h"

#include "base/number.h"
#include "stage/steps.h"

#define TILT_OF_BUTTONS 65

/* In degrees from the middle. */
#define WELL_IN_VIEW 35

Element *controls_add_group(Drawing *drawing, const char *name, const char *label) {
    Element *group = element_add(drawing->controls, "span", name);
    element_set(group, "role", "radiogroup");
    element_set(group, "aria-label", label);
    return group;
}

const char *controls_add_choice(Drawing *drawing, Element *group, const char *text) {
    const char *name = element_get(group, "class");
    int position = 1;
    for (const Element *label = group->first; label; label = label->next)
        position++;
    Element *button = element_add(group, "label", "lc-button");
    Element *input = element_add(button, "input", NULL);
    element_set(input, "type", "radio");
    element_add_text(button, text);
    if (!name)
        return "";
    element_set(input, "name", name);
    element_set(input, "value", text);
    if (position == 1)
        element_set(input, "checked", "checked");
    return arena_format(&drawing->arena, ".lc-frame:has(.%s > :nth-child(%d) > :checked)", name,
                        position);
}

static void add_view(Drawing *drawing, Element *group, const char *text, char axis,
                     double degrees) {
    const char *chosen = controls_add_choice(drawing, group, text);
    css_set(drawing_rule(drawing, "%s", chosen), axis == 'x' ? "--lc-view-x" : "--lc-view-y", "%s",
            NUM(degrees));
}

/* From inside, looking up shows the top; from outside, tipping the object forward does. */
static void add_top_and_bottom(Drawing *drawing, Element *group) {
    const Setup *setup = &drawing->scene->setup;
    double top = setup->stage.is_inside ? TILT_OF_BUTTONS : -TILT_OF_BUTTONS,
           start = setup->pose.angles[AXIS_X];
    add_view(drawing, group, setup_label(setup, LABEL_TOP), 'y', top - start);
    add_view(drawing, group, setup_label(setup, LABEL_BOTTOM), 'y', -top - start);
}

static void add_views(Drawing *drawing) {
    const Setup *setup = &drawing->scene->setup;
    Travel yaw = setup->motion.yaw;
    css_include(&drawing->sheet, "stage/views");
    drawing_register_pair(drawing, "--lc-view", UNIT_NONE);
    Element *group = controls_add_group(drawing, "lc-views", setup_label(setup, LABEL_VIEWS));
    controls_add_choice(drawing, group, "0°");
    if (yaw.most - yaw.least < 360) {
        add_view(drawing, group, setup_label(setup, LABEL_LEFT), 'x', yaw.least);
        add_view(drawing, group, setup_label(setup, LABEL_RIGHT), 'x', yaw.most);
    } else {
        for (int angle = 90; angle < 360; angle += 90)
            add_view(drawing, group, arena_format(&drawing->arena, "%d°", angle), 'x', angle);
    }
    if (setup->motion.kinds & MOTION_SCROLL_Y)
        add_top_and_bottom(drawing, group);
}

static Element *add_tilt_group(Drawing *drawing) {
    const Setup *setup = &drawing->scene->setup;
    Element *group = controls_add_group(drawing, "lc-tilts", setup_label(setup, LABEL_VIEWS));
    controls_add_choice(drawing, group, setup_label(setup, LABEL_LEVEL));
    return group;
}

/* A finger cannot tilt a scene that leaves upright swipes to the page. So if places lie too far up
 * or down, buttons go to the farthest. */
static void add_tilts_to_places(Drawing *drawing) {
    const Setup *setup = &drawing->scene->setup;
    double near = fmin(WELL_IN_VIEW, 0.4 * setup->stage.box.height * setup->motion.drag_per_px);
    double up = setup->stage.is_inside ? 1 : -1, highest = 0, lowest = 0;
    const Places *places = &setup->places;
    size_t pin_count = places->pin_count + places->drawn_count;
    for (size_t i = 0; i < pin_count + places->area_count; i++) {
        LatLon at = i < pin_count
                        ? places->pins[i].at
                        : places->outlines->shapes[places->areas[i - pin_count].shape].label;
        double rise = at.latitude - up * setup->pose.angles[AXIS_X];
        highest = fmax(highest, rise);
        lowest = fmin(lowest, rise);
    }
    if (highest <= near && lowest >= -near)
        return;
    Element *group = add_tilt_group(drawing);
    if (highest > near)
        add_view(drawing, group, setup_label(setup, LABEL_TOP), 'y', up * (highest - near / 3));
    if (lowest < -near)
        add_view(drawing, group, setup_label(setup, LABEL_BOTTOM), 'y', up * (lowest + near / 3));
}

static void add_zoom(Drawing *drawing) {
    const Setup *setup = &drawing->scene->setup;
    Element *group = controls_add_group(drawing, "lc-zoom", setup_label(setup, LABEL_ZOOM));
    controls_add_choice(drawing, group, "1×");
    for (int zoom = 2; zoom <= setup->motion.most_zoom; zoom *= 2) {
        const char *chosen =
            controls_add_choice(drawing, group, arena_format(&drawing->arena, "%d×", zoom));
        css_set(drawing_rule(drawing, "%s .lc-view", chosen), "--lc-zoom", "%d", zoom);
        if (!(setup->motion.kinds & MOTION_SCROLL))
            continue;
        css_parse(drawing_rule(drawing, "%s .lc-window > .lc-scroller", chosen),
                  "overflow: hidden; scroll-snap-type: none;");
        css_parse(drawing_rule(drawing, "%s .lc-gear-%d > * > .lc-lane", chosen, zoom),
                  "--lc-input-x: var(--lc-scroll-x); --lc-input-y: var(--lc-scroll-y);");
        css_parse(drawing_rule(drawing, "%s .lc-gear-%d", chosen, zoom),
                  "overflow: auto; scroll-snap-type: var(--lc-snap, none); pointer-events: auto;");
    }
}

static void add_hint(Drawing *drawing) {
    const Setup *setup = &drawing->scene->setup;
    css_include(&drawing->sheet, "stage/hint");
    Element *hint = element_add(drawing->controls, "span", "litcube-hint");
    element_add_text(element_add(hint, "span", "lc-by-mouse"), setup_label(setup, LABEL_DRAG));
    element_add_text(element_add(hint, "span", "lc-by-touch"), setup_label(setup, LABEL_SWIPE));
}

/* To a screen reader it stays "Pause", and is checked or not. */
static void add_pause(Drawing *drawing) {
    const Setup *setup = &drawing->scene->setup;
    css_include(&drawing->sheet, "stage/pause");
    Element *button = element_add(drawing->controls, "label", "lc-button lc-pause");
    Element *input = element_add(button, "input", NULL);
    button->is_compact = true;
    element_set(input, "type", "checkbox");
    element_set(input, "aria-label", setup_label(setup, LABEL_PAUSE));
    Element *words = element_add(button, "span", "lc-pause-words");
    element_add_text(element_add(words, "span", NULL), setup_label(setup, LABEL_PAUSE));
    element_add_text(element_add(words, "span", NULL), setup_label(setup, LABEL_PLAY));
}

void controls_draw(Drawing *drawing) {
    const Setup *setup = &drawing->scene->setup;
    unsigned drivers = setup_drivers(setup) & ~(unsigned)MOTION_STORY;
    if (setup->motion.acts && drawing->form->embed != EMBED_INLINE)
        drivers |= MOTION_SPIN;
    if (drivers == 0 || drawing->drive == DRIVE_BORROWED)
        return;
    css_include(&drawing->sheet, "stage/controls");
    drawing->controls = element_add(drawing->frame, "form", "lc-controls");
    /* Hidden where styles are stripped. Tailwind forces a plain `hidden`, but not this kind. */
    if (drawing->form->embed == EMBED_FRAGMENT)
        element_set(drawing->controls, "hidden", "until-found");
    if (drivers & MOTION_FACES)
        steps_add_buttons(drawing);
    if (drivers & MOTION_SCROLL)
        add_hint(drawing);
    if (drivers & (MOTION_SCROLL | MOTION_PAGE))
        add_views(drawing);
    if (drivers & MOTION_SPIN)
        add_pause(drawing);
    if ((drivers & MOTION_SCROLL) == MOTION_SCROLL_X && setup->motion.has_tilt_buttons &&
        setup_tilts(setup))
        add_top_and_bottom(drawing, add_tilt_group(drawing));
    else if ((drivers & MOTION_SCROLL) == MOTION_SCROLL_X && setup_drags_pitch(setup))
        add_tilts_to_places(drawing);
    if (setup->motion.most_zoom > 1)
        add_zoom(drawing);
}
