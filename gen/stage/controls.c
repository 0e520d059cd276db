#include "stage/controls.h"

#include "base/number.h"

static Element *add_button(Element *parent, const char *classes, const char *type,
                           const char *text) {
    Element *label = element_add(parent, "label", classes);
    Element *input = element_add(label, "input", NULL);
    element_set(input, "type", type);
    element_add_text(label, text);
    return input;
}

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
    Element *input = add_button(group, "lc-button", "radio", text);
    if (!name)
        return "";
    element_set(input, "name", name);
    element_set(input, "value", text);
    if (position == 1)
        element_set(input, "checked", "checked");
    return arena_format(&drawing->arena, ".lc-frame:has(.%s > :nth-child(%d) > :checked)", name,
                        position);
}

typedef struct {
    Drawing *drawing;
    Element *group;
    Css *guard;
} ViewButtons;

static void add_view(const ViewButtons *views, const char *text, const char *property,
                     double progress) {
    const char *chosen = controls_add_choice(views->drawing, views->group, text);
    css_set(css_rule(views->guard, "%s", chosen), property, "%s", NUM(progress));
}

static void add_views(Drawing *drawing) {
    const Motion *motion = &drawing->scene->setup.motion;
    css_include(&drawing->sheet, "stage/views");
    ViewButtons views = {drawing, controls_add_group(drawing, "lc-views", "Turn the view"),
                         drawing_rule(drawing, "@supports not (animation-timeline: scroll())")};
    double reach = motion->kinds & MOTION_SCROLL_X ? fabs(motion->yaw_reach) : PAGE_REACH;
    controls_add_choice(drawing, views.group, reach > 0 ? "0°" : "Ahead");
    for (int angle = 90; reach > 0 && angle < 360; angle += 90)
        add_view(&views, arena_format(&drawing->arena, "%d°", angle), "--lc-view-x", angle / reach);
    /* A scroller with no reach of its own runs between two edges. */
    if (reach == 0) {
        add_view(&views, "Left", "--lc-view-x", -1);
        add_view(&views, "Right", "--lc-view-x", 1);
    }
    if (motion->kinds & MOTION_SCROLL_Y) {
        add_view(&views, "Top", "--lc-view-y", -0.75);
        add_view(&views, "Bottom", "--lc-view-y", 0.85);
    }
}

void controls_draw(Drawing *drawing) {
    unsigned drivers = setup_drivers(&drawing->scene->setup);
    if (drivers == 0 || drawing->drive == DRIVE_BORROWED)
        return;
    css_include(&drawing->sheet, "stage/controls");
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
        css_include(&drawing->sheet, "stage/pause");
        add_button(drawing->controls, "lc-button lc-pause", "checkbox", "Pause");
    }
}
