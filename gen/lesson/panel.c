#include "lesson/panel.h"

#include "base/number.h"
#include "diagram/readout.h"

#define FONT_SIZE 15.0 /* styles/lesson/panel.css has it too */

void panel_init(Panel *panel, Drawing *drawing) {
    css_include(&drawing->sheet, "lesson/panel");
    readouts_prepare(drawing);
    element_add_class(drawing->root, "lc-bench");
    *panel = (Panel){.drawing = drawing,
                     .element = element_add(drawing->root, "form", "lc-panel"),
                     .rule = drawing_rule(drawing, ":where(.lc-scene)")};
}

static const char *number_in(Arena *arena, double value) {
    return arena_format(arena, "%s", NUM(value));
}

static const char *listed(Arena *arena, const char *list, const char *item) {
    return list ? arena_format(arena, "%s, %s", list, item) : item;
}

static Element *add_input(Element *parent, const char *type, const char *label) {
    Element *input = element_add(parent, "input", NULL);
    element_set(input, "type", type);
    element_set(input, "aria-label", label);
    return input;
}

static void add_range(Drawing *drawing, Element *rail, const Dial *dial, double start,
                      const char *slide) {
    Arena *arena = &drawing->arena;
    Element *input = add_input(rail, "range", dial->label);
    element_set(input, "class", "lc-range");
    element_set(input, "min", number_in(arena, dial->low));
    element_set(input, "max", number_in(arena, dial->high));
    element_set(input, "step", number_in(arena, dial->step));
    element_set(input, "value", number_in(arena, start));
    css_set(drawing_rule(drawing, ".lc-dial-%s .lc-range::-webkit-slider-thumb", dial->name),
            "view-timeline", "%s x", slide);
    /* The timeline starts where the thumb would come into view: at the right. */
    Css *keyframes = drawing_rule(drawing, "@keyframes lc-slide-%s", dial->name);
    css_set(css_rule(keyframes, "from"), slide, "%s", NUM(dial->high));
    css_set(css_rule(keyframes, "to"), slide, "%s", NUM(dial->low));
}

static void add_notches(Drawing *drawing, Element *rail, const Dial *dial, double start,
                        const char *slide) {
    Arena *arena = &drawing->arena;
    Element *group = element_add(rail, "div", "lc-notches");
    element_set(group, "role", "radiogroup");
    element_set(group, "aria-label", dial->label);
    group->is_compact = true;
    long last = lround((dial->high - dial->low) / dial->notch);
    for (long i = 0; i <= last; i++) {
        double value = dial->low + (double)i * dial->notch;
        Element *input = add_input(group, "radio", number_in(arena, value));
        element_set(input, "name", dial->name);
        if (fabs(value - start) < dial->notch / 2)
            element_set(input, "checked", "checked");
        css_set(drawing_rule(drawing, ".lc-scene:has([name=\"%s\"]:nth-child(%ld):checked)",
                             dial->name, i + 1),
                slide, "%s", NUM(value));
    }
}

static void add_value(Drawing *drawing, Element *slider, const Dial *dial, const Expr *amount) {
    Element *title = element_add(slider, "div", "lc-title");
    element_set(title, "aria-hidden", "true");
    element_add_text(element_add(title, "span", NULL), dial->label);
    Element *value = element_add(title, "span", "lc-value");
    readout_add(drawing, value, dial->name, amount, dial->step >= 1);
    if (dial->unit == UNIT_DEG)
        element_add_text(value, "°");
}

void panel_add_slider(Panel *panel, const Dial *dial, double start) {
    Drawing *drawing = panel->drawing;
    Arena *arena = &drawing->arena;
    const char *property = arena_format(arena, "--lc-%s", dial->name);
    const char *slide = arena_format(arena, "--lc-slide-%s", dial->name);
    /* The value as a plain number, even where the property is an angle. */
    const char *amount = arena_format(arena, "--lc-amount-%s", dial->name);
    Element *slider =
        element_add(panel->element, "div", arena_format(arena, "lc-slider lc-dial-%s", dial->name));
    add_value(drawing, slider, dial, expr_input(&panel->rule->formula, amount, UNIT_NONE, 0));
    Element *rail = element_add(slider, "div", "lc-rail");
    add_range(drawing, rail, dial, start, slide);
    add_notches(drawing, rail, dial, start, slide);
    element_add(rail, "div", "lc-thumb");
    css_set(drawing_rule(drawing, ".lc-dial-%s .lc-thumb", dial->name), "left",
            "calc((100%% - 24px) * (var(%s) + %s) / %s)", amount, NUM(-dial->low),
            NUM(dial->high - dial->low));

    css_register(&drawing->sheet, slide, UNIT_NONE, false);
    css_register(&drawing->sheet, amount, UNIT_NONE, true);
    if (!dial->is_hook)
        css_register(&drawing->sheet, property, dial->unit, true);
    css_set(panel->rule, amount, "round(var(%s), %s)", slide, NUM(dial->step));
    css_set(panel->rule, property, dial->unit == UNIT_DEG ? "calc(1deg * var(%s))" : "var(%s)",
            amount);
    panel->names = listed(arena, panel->names, arena_format(arena, "lc-slide-%s", dial->name));
    panel->properties = listed(arena, panel->properties, slide);
}

void panel_add_switch(Panel *panel, const Dial *dial, bool is_on) {
    Drawing *drawing = panel->drawing;
    const char *property = arena_format(&drawing->arena, "--lc-%s", dial->name);
    if (!panel->switches)
        panel->switches = element_add(panel->element, "div", "lc-switches");
    Element *label = element_add(panel->switches, "label", "lc-switch");
    Element *input = element_add(label, "input", NULL);
    element_set(input, "type", "checkbox");
    element_set(input, "name", dial->name);
    if (is_on)
        element_set(input, "checked", "checked");
    element_add_text(label, dial->label);
    css_set(panel->rule, property, "0");
    css_set(drawing_rule(drawing, ".lc-scene:has([name=\"%s\"]:checked)", dial->name), property,
            "1");
}

Element *panel_add_result(Panel *panel, double height) {
    if (!panel->results)
        panel->results = element_add(element_add(panel->element, "div", "lc-results-place"), "div",
                                     "lc-results");
    panel->results_height += height;
    return panel->results;
}

void panel_finish(Panel *panel) {
    if (panel->results)
        css_set(panel->rule, "--lc-results-height", "%sem",
                number_text(panel->results_height / FONT_SIZE, 2).text);
    if (!panel->names)
        return;
    /* lc-can-drag runs on the first slider's timeline, as the lists repeat. */
    Css *rule = css_rule(drawing_rule(panel->drawing, "@supports (animation-timeline: view())"),
                         ".lc-bench");
    css_set(rule, "timeline-scope", "%s", panel->properties);
    css_set(rule, "animation-name", "%s, lc-can-drag", panel->names);
    css_set(rule, "animation-timeline", "%s", panel->properties);
    css_set(panel->rule, "transition-property", "%s", panel->properties);
}
