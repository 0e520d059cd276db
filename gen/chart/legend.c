#include "chart/draw.h"
#include "chart/table.h"

#include <string.h>

/* In px, as styles/stage/pins.css has them. */
#define SMALLEST_PIN 6
#define LARGEST_PIN 28

/* `title` may be NULL. */
static Element *add_scale(Element *legend, const char *title, const char *classes) {
    Element *scale = element_add(legend, "div", "lc-scale");
    if (title)
        element_add_text(element_add(scale, "b", "lc-scale-title"), title);
    return element_add(scale, "div", classes);
}

/* Returns the rule of its sample. */
static Css *add_item(Drawing *drawing, Element *list, const char *classes, const char *text) {
    Element *item = element_add(list, "span", "lc-item");
    Css *sample = drawing_style(drawing, element_add(item, "span", classes));
    element_add_text(element_add(item, "span", "lc-item-text"), text);
    element_add_text(item, " ");
    return sample;
}

static void add_colors(Drawing *drawing, Element *legend, const Chart *chart) {
    const ColorLegend *colors = &chart->places.color_legend;
    Element *list = add_scale(legend, colors->title, "lc-items");
    Element *swatches = colors->is_ramp ? element_add(list, "div", "lc-ramp") : list;
    for (const Swatch *swatch = colors->swatches; swatch < colors->swatches + colors->count;
         swatch++)
        css_set(
            add_item(drawing, swatches, "lc-sample", colors->is_ramp ? swatch->from : swatch->text),
            "background", "%s", color_text(swatch->color).text);
    const Places *places = &chart->places;
    if (places->area_count == 0 || chart->style == STYLE_PHOTO ||
        (!colors->has_gaps && places->area_count == places->outlines->shape_count))
        return;
    Css *plain =
        add_item(drawing, list, "lc-sample", setup_label(&drawing->scene->setup, LABEL_NO_DATA));
    css_set(plain, "background",
            drawing->form->embed == EMBED_INLINE ? "%s" : "var(--lc-land-color, %s)",
            color_text(chart->colors.land).text);
}

/* As large as the dots are in the middle of the stage. */
static const char *sample_width(Drawing *drawing, const Chart *chart, double size) {
    const Stage *stage = &drawing->scene->setup.stage;
    if (chart->places.pin_count == 0)
        return arena_format(&drawing->arena, "%.1fpx", fmax(SMALLEST_PIN, LARGEST_PIN * size));
    double width = chart_dot_width(chart, stage, size) / (1 - stage->size / 2 / stage->perspective);
    return stage->box.is_full
               ? arena_format(&drawing->arena, "%.2fvmin", 100 * width / stage->box.height)
               : arena_format(&drawing->arena, "%.1fpx", width);
}

static void add_sizes(Drawing *drawing, Element *legend, const Chart *chart) {
    const SizeLegend *sizes = &chart->places.size_legend;
    const char *before = chart->places.color_legend.title;
    bool is_named = before && strcmp(before, sizes->title) == 0;
    Element *list = add_scale(legend, is_named ? NULL : sizes->title, "lc-items");
    for (const SizeSample *sample = sizes->samples; sample < sizes->samples + sizes->count;
         sample++) {
        Css *rule = add_item(drawing, list, "lc-ringlet", sample->text);
        const char *width = sample_width(drawing, chart, sample->size);
        css_set(rule, "width", "%s", width);
        css_set(rule, "height", "%s", width);
    }
}

static void add_legend(Drawing *drawing, const Chart *chart) {
    css_include(&drawing->sheet, "chart/legend");
    if (drawing->scene->setup.stage.box.is_full)
        css_include(&drawing->sheet, "chart/full-legend");
    Element *legend = element_add(drawing->frame, "div", "litcube-legend lc-legend");
    element_move_after(legend, drawing->window);
    if (chart->places.color_legend.title)
        add_colors(drawing, legend, chart);
    if (chart->places.size_legend.title)
        add_sizes(drawing, legend, chart);
}

void chart_draw_key(Drawing *drawing, const Chart *chart) {
    SheetPart part = drawing->sheet.part;
    drawing->sheet.part = PART_EXTRAS;
    if (chart->places.color_legend.title || chart->places.size_legend.title)
        add_legend(drawing, chart);
    if (chart->datum_count > 0)
        table_draw(drawing, chart);
    drawing->sheet.part = part;
}
