#include "chart/draw.h"

#include "chart/table.h"
#include "validate/references.h"

#include <stdlib.h>
#include <string.h>

#define WIDTH_TEXT(mark) (number_text((mark)->width, 2).text)

/* A minus sign needs no space before it. */
static void add_tenths(Buffer *path, long tenths, bool is_parted) {
    buffer_format(path, "%s%ld", tenths < 0 ? "-" : is_parted ? " " : "", labs(tenths) / 10);
    if (tenths % 10 != 0)
        buffer_format(path, ".%ld", labs(tenths) % 10);
}

/* Steps, not places, which compress far better. A ring is filled whether it is closed or not, and a
 * line of no length with round ends is a dot. */
static const char *path_of(Arena *arena, const Mark *mark) {
    Buffer path = {0};
    long x = 0, y = 0;
    for (size_t i = 0; i < mark->count; i++) {
        const PlanePoint *point = &mark->points[i];
        long to_x = lroundf(10 * point->x), to_y = lroundf(10 * point->y);
        if (point->is_first)
            buffer_add_char(&path, 'm');
        add_tenths(&path, to_x - x, !point->is_first);
        add_tenths(&path, to_y - y, true);
        if (point->is_first && (i + 1 == mark->count || point[1].is_first))
            buffer_add(&path, "h0");
        x = to_x;
        y = to_y;
    }
    return arena_take(arena, &path);
}

static void add_mark(Drawing *drawing, Element *parent, const Chart *chart, const Mark *mark) {
    static const char *const classes[] = {"lc-land", "lc-stipple", "lc-border", "lc-route",
                                          "lc-spot"};
    Arena *arena = &drawing->arena;
    const char *url = mark->datum ? chart->data[mark->datum - 1].url : NULL;
    if (url) {
        /* The keyboard has the same link in the table. */
        parent = element_add(parent, "a", NULL);
        element_set(parent, "href", url_encoded(arena, url));
        element_set(parent, "tabindex", "-1");
    }
    Element *path = element_add(parent, "path", classes[mark->kind]);
    /* Under the user's own shapes, plain land would take the pointer that they let through. */
    bool clears =
        mark->kind == MARK_LAND && chart->datum_count > 0 && !chart->places.has_own_shapes;
    if (mark->datum)
        element_add_class(path, "lc-datum");
    if (mark->datum || clears)
        element_add_class(path, table_classes(arena, chart, mark->datum));
    if (mark->color.a > 0)
        element_set(path, "color", arena_format(arena, "%s", color_text(mark->color).text));
    if (mark->kind != MARK_LAND)
        element_set(path, "stroke-width", arena_format(arena, "%s", WIDTH_TEXT(mark)));
    element_set(path, "d", path_of(arena, mark));
}

void chart_draw_marks(Drawing *drawing, Element *parent, const Chart *chart, const Mark *marks,
                      double width, double height) {
    Element *svg = element_add(parent, "svg", "lc-marks");
    svg->is_compact = true;
    element_set(svg, "viewBox",
                arena_format(&drawing->arena, "%s %s %s %s", number_text(-width / 2, 2).text,
                             number_text(-height / 2, 2).text, number_text(width, 2).text,
                             number_text(height, 2).text));
    /* Where styles are stripped, it then takes no room. */
    element_set(svg, "width", "0");
    element_set(svg, "height", "0");
    for (const Mark *mark = marks; mark; mark = mark->next)
        add_mark(drawing, svg, chart, mark);
}

/* A story enlarges the whole scene, so lines and dots are made thinner by as much. */
static void keep_widths(Drawing *drawing, const Mark *marks, Buffer *known) {
    for (const Mark *mark = marks; mark; mark = mark->next) {
        const char *entry = arena_format(&drawing->arena, " %s ", WIDTH_TEXT(mark));
        if (mark->kind == MARK_LAND || mark->kind == MARK_STIPPLE ||
            strstr(buffer_text(known), entry))
            continue;
        buffer_add(known, entry);
        css_set(drawing_rule(drawing, ".lc-marks [stroke-width=\"%s\"]:not(.lc-stipple)",
                             WIDTH_TEXT(mark)),
                "stroke-width", "calc(%spx / var(--lc-nearer))", WIDTH_TEXT(mark));
    }
}

void chart_draw_styles(Drawing *drawing, const Chart *chart, const Sketch *sketches, size_t count) {
    const ChartColors *colors = &chart->colors;
    css_set(drawing->hooks, "--lc-land-color", "%s", color_text(colors->land).text);
    css_set(drawing->hooks, "--lc-sea-color", "%s", color_text(colors->sea).text);
    css_set(drawing->hooks, "--lc-route-color", "%s", color_text(colors->route).text);
    css_include(&drawing->sheet, "chart/marks");
    Color tint = chart_border_tint(chart);
    bool is_sea = memcmp(&tint, &colors->sea, sizeof tint) == 0;
    css_set(drawing_rule(drawing, ".lc-border"), "color",
            "color-mix(in srgb, var(--lc-land-color), %s %s%%)",
            is_sea ? "var(--lc-sea-color)" : color_text(tint).text, NUM(100 * BORDER_TINT_SHARE));
    if (chart->datum_count > 0)
        css_set(drawing_rule(drawing, ".lc-marks"), "--lc-flash", "%s",
                colors->sea.a == 255 && color_is_dark(colors->sea) ? "#fff" : "#123");
    if (chart_spot_opacity(chart) < 1)
        css_set(drawing_rule(drawing, ".lc-spot"), "stroke-opacity", "%s",
                NUM(chart_spot_opacity(chart)));
    if (!(drawing->scene->setup.motion.kinds & MOTION_STORY))
        return;
    css_include(&drawing->sheet, "chart/story");
    css_register(&drawing->sheet, "--lc-nearer", UNIT_NONE, true);
    Buffer known = {0};
    for (size_t i = 0; i < count; i++)
        for (MarkLevel level = 0; level < LEVEL_COUNT; level++)
            keep_widths(drawing, sketches[i].marks[level], &known);
    drawing->arena.failed |= known.failed;
    buffer_free(&known);
}
