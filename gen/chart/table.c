#include "chart/table.h"

#include "validate/references.h"

#include <string.h>

/* In px of the stage: how far from the middle a row's place may end up, once it has the focus. */
#define AIM_SLACK 20

/* A datum's number is two digits, so that n rows need about 4·√n rules, and not 2·n. */
static size_t digit_base(const Chart *chart) {
    return (size_t)sqrt((double)chart->datum_count) + 1;
}

const char *table_classes(Arena *arena, const Chart *chart, size_t datum) {
    size_t base = digit_base(chart);
    return arena_format(arena, "lc-h%zu lc-l%zu", datum / base, datum % base);
}

static void match_digits(Drawing *drawing, const Chart *chart) {
    static const char *const digits[] = {"high", "low"};
    for (size_t d = 0; d < COUNT_OF(digits); d++) {
        const char *name = arena_format(&drawing->arena, "--lc-%s", digits[d]);
        css_register(&drawing->sheet, name, UNIT_NONE, true);
        for (size_t n = 0; n < digit_base(chart); n++) {
            css_set(
                drawing_rule(
                    drawing,
                    ".lc-window:has(.lc-%c%zu:is(:hover, :focus-within)) :is(.lc-body, .lc-data)",
                    *digits[d], n),
                name, "%zu", n);
            Css *others = css_rule(drawing_rule(drawing, "@container not style(%s: %zu)", name, n),
                                   ".lc-%c%zu", *digits[d], n);
            css_set(others, "--lc-on", "0");
            css_set(others, "pointer-events", "auto");
        }
    }
}

/* Angles are rounded, so that rows share their rules. `known` lists the classes that have one. */
static void aim_axis(Drawing *drawing, Element *row, char axis, double degrees, Buffer *known) {
    double step = fmin(10, 4 * AIM_SLACK / drawing->scene->setup.stage.size * 180 / PI);
    long number = lround((degrees + 180) / step);
    const char *name = arena_format(&drawing->arena, "lc-%c%ld", axis, number);
    const char *entry = arena_format(&drawing->arena, "%s ", name);
    element_add_class(row, name);
    if (strstr(buffer_text(known), entry))
        return;
    buffer_add(known, entry);
    css_set(drawing_rule(drawing, ".lc-window:has(.%s :focus) .lc-view", name),
            axis == 'x' ? "--lc-turn" : "--lc-tilt", "%s",
            number_text((double)number * step - 180, 2).text);
}

/* Radio buttons make one tab stop of all the rows, and the arrow keys go through them. */
static Element *add_handle(Drawing *drawing, Element *cell, const Datum *datum) {
    if (datum->url) {
        Element *link = element_add(cell, "a", NULL);
        element_set(link, "href", url_encoded(&drawing->arena, datum->url));
        return link;
    }
    if (drawing->form->embed == EMBED_INLINE)
        return cell;
    Element *label = element_add(cell, "label", NULL), *input = element_add(label, "input", NULL);
    element_set(input, "type", "radio");
    element_set(input, "name", "place");
    return label;
}

static const char *name_of(Arena *arena, const Datum *datum) {
    return *datum->name ? datum->name
                        : arena_format(arena, "%s, %s", number_text(datum->at.latitude, 1).text,
                                       number_text(datum->at.longitude, 1).text);
}

static void add_rows(Drawing *drawing, Element *table, const Chart *chart) {
    const Setup *setup = &drawing->scene->setup;
    bool has_values = false;
    for (size_t i = 0; i < chart->datum_count; i++)
        has_values |= chart->data[i].value != NULL;
    Buffer known = {0};
    Element *body = element_add(table, "tbody", NULL);
    for (size_t i = 0; i < chart->datum_count; i++) {
        const Datum *datum = &chart->data[i];
        Element *row = element_add(body, "tr", table_classes(&drawing->arena, chart, i + 1));
        Element *head = element_add(row, "th", NULL);
        row->is_compact = true;
        element_set(head, "scope", "row");
        element_add_text(add_handle(drawing, head, datum), name_of(&drawing->arena, datum));
        if (has_values)
            element_add_text(element_add(row, "td", NULL),
                             datum->value ? datum->value : setup_label(setup, LABEL_NO_DATA));
        if (!setup->has_hooks)
            continue;
        Pose pose = setup_facing(setup, datum->at);
        aim_axis(drawing, row, 'x', setup_turn_to(setup, pose.angles[AXIS_Y], 0), &known);
        aim_axis(drawing, row, 'y', pose.angles[AXIS_X] - setup->pose.angles[AXIS_X], &known);
    }
    drawing->arena.failed |= known.failed;
    buffer_free(&known);
}

void table_draw(Drawing *drawing, const Chart *chart) {
    const char *title = chart->places.color_legend.title;
    bool is_inline = drawing->form->embed == EMBED_INLINE;
    css_include(&drawing->sheet, is_inline ? "chart/unseen-table" : "chart/table");
    if (!is_inline)
        match_digits(drawing, chart);
    /* There, a full stage has its caption. */
    if (!is_inline && drawing->scene->setup.stage.box.is_full)
        css_set(css_rule(drawing_rule(drawing, "@media (width < 760px)"), ".lc-data"), "top",
                "56px");
    /* A form of its own keeps its radio buttons apart from those of another scene. */
    Element *holder = element_add(drawing->window, is_inline ? "div" : "form", "lc-data");
    if (!is_inline)
        element_set(holder, "autocomplete", "off");
    Element *table = element_add(holder, "table", NULL);
    element_add_text(element_add(table, "caption", NULL),
                     title ? title : setup_label(&drawing->scene->setup, LABEL_PINS));
    add_rows(drawing, table, chart);
}
