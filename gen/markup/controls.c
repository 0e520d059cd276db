#include "markup/controls.h"

#include "base/number.h"

static Element *add_button(Element *parent, const char *classes, const char *type,
                           const char *text) {
    Element *label = element_add(parent, "label", classes);
    Element *input = element_add(label, "input", NULL);
    element_set(input, "type", type);
    element_add_text(label, text);
    return input;
}

static Element *add_view(Element *group, const char *text) {
    Element *input = add_button(group, "lc-button", "radio", text);
    element_set(input, "name", "lc-view");
    return input;
}

static void add_turned_view(Css *guard, Element *group, const char *text, const char *property,
                            double progress) {
    Element *input = add_view(group, text);
    int position = 0;
    for (const Element *label = group->first; label; label = label->next)
        position++;
    element_set(input, "value", text);
    css_set(css_rule(guard, ".lc-frame:has(.lc-views > :nth-child(%d) > :checked)", position),
            property, "%s", NUM(progress));
}

static void add_views(Drawing *drawing) {
    const Motion *motion = &drawing->scene->setup.motion;
    css_include(&drawing->sheet, "views");
    Css *guard = drawing_rule(drawing, "@supports not (animation-timeline: scroll())");
    Element *group = element_add(drawing->controls, "span", "lc-views");
    element_set(group, "role", "radiogroup");
    element_set(group, "aria-label", "Turn the view");
    element_set(add_view(group, "0°"), "checked", "checked");
    double reach = motion->kinds & MOTION_SCROLL_X ? fabs(motion->yaw_reach) : PAGE_REACH;
    for (int angle = 90; angle < 360; angle += 90)
        add_turned_view(guard, group, arena_format(&drawing->arena, "%d°", angle), "--lc-view-x",
                        angle / fmax(1, reach));
    if (motion->kinds & MOTION_SCROLL_Y) {
        add_turned_view(guard, group, "Top", "--lc-view-y", -0.75);
        add_turned_view(guard, group, "Bottom", "--lc-view-y", 0.85);
    }
}

void controls_draw(Drawing *drawing) {
    unsigned drivers = setup_drivers(&drawing->scene->setup);
    if (drivers == 0 || drawing->form->embed == EMBED_INLINE)
        return;
    css_include(&drawing->sheet, "controls");
    drawing->controls = element_add(drawing->frame, "form", "lc-controls");
    /* Hidden where styles are stripped. Tailwind forces a plain `hidden`, but not this kind. */
    if (drawing->form->embed == EMBED_FRAGMENT)
        element_set(drawing->controls, "hidden", "until-found");
    if (drivers & MOTION_SCROLL)
        element_add_text(element_add(drawing->controls, "span", "lc-hint"),
                         drivers & MOTION_SCROLL_Y ? "Scroll or swipe to turn"
                                                   : "Scroll or swipe sideways to turn");
    if (drivers & (MOTION_SCROLL | MOTION_PAGE))
        add_views(drawing);
    if (drivers & MOTION_SPIN) {
        css_include(&drawing->sheet, "pause");
        add_button(drawing->controls, "lc-button lc-pause", "checkbox", "Pause");
    }
}
