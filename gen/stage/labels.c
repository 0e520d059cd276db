#include "stage/labels.h"

#include "base/number.h"
#include "stage/label_layout.h"

/* In px: the narrowest window that is planned for. */
#define NARROWEST 320.0

enum { MOST_RANGES = 4 };

static const LabelSpot USUAL = {0, -1, LABEL_LEAN, 0, true};

/* Fills in where each range starts, and where the last ends. Returns how many there are. */
static size_t scale_ranges(const Stage *stage, double *scales) {
    static const double full[] = {1.4, 1.9, 3.6};
    bool is_square = stage->box.is_full && stage->is_fitted;
    double narrowest = NARROWEST / (is_square ? stage->box.height : stage->box.width);
    size_t count = 0;
    if (narrowest < LEAST_PIN_SCALE)
        scales[count++] = narrowest;
    scales[count] = LEAST_PIN_SCALE;
    for (size_t i = 0; i < (stage->box.is_full ? COUNT_OF(full) : 1); i++)
        scales[++count] = stage->box.is_full ? full[i] : 1;
    return count;
}

static Css *from_scale(Drawing *drawing, double scale) {
    const Stage *stage = &drawing->scene->setup.stage;
    double height = scale * stage->box.height;
    if (!stage->box.is_full)
        return drawing_rule(drawing, "@container (width >= %spx)", NUM(scale * stage->box.width));
    return drawing_rule(drawing, "@container (width >= %spx) and (height >= %spx)",
                        NUM(stage->is_fitted ? height : scale * stage->box.width), NUM(height));
}

static bool is_same(const LabelSpot *a, const LabelSpot *b) {
    return a->has_room == b->has_room && a->across == b->across && a->down == b->down &&
           a->lean == b->lean && a->least_zoom == b->least_zoom;
}

static void move_label(Css *rule, const LabelSpot *to, const LabelSpot *from) {
    if (to->has_room != from->has_room)
        css_set(rule, "--lc-unasked", "%s", to->has_room ? "none" : "scale(0)");
    if (to->across != from->across)
        css_set(rule, "--lc-across", "%s", NUM(to->across));
    if (to->down != from->down)
        css_set(rule, "--lc-down", "%s", NUM(to->down));
    if (to->least_zoom > 0)
        css_set(rule, LABEL_LEAN_INPUT, "max(%s, 20 * (%s - var(--lc-story-zoom)))", NUM(to->lean),
                NUM(to->least_zoom));
    else if (to->lean != from->lean || from->least_zoom > 0)
        css_set(rule, LABEL_LEAN_INPUT, "%s", NUM(to->lean));
}

void labels_draw(Drawing *drawing) {
    const Setup *setup = &drawing->scene->setup;
    css_include(&drawing->sheet, "stage/labels");
    css_set(drawing_rule(drawing, ".lc-pins"), LABEL_LEAN_INPUT, "%s", NUM(LABEL_LEAN));
    /* From inside, zooming pulls labels apart. */
    if (setup->stage.is_inside)
        return;
    double scales[MOST_RANGES + 1];
    const LabelSpot *before = NULL;
    size_t range_count = scale_ranges(&setup->stage, scales);
    for (size_t range = 0; range < range_count; range++) {
        const LabelSpot *spots = labels_lay_out(&drawing->arena, drawing->scene,
                                                (ScaleRange){scales[range], scales[range + 1]});
        Css *parent = before ? NULL : &drawing->sheet.root;
        for (size_t i = 0; spots && i < setup->places.pin_count; i++) {
            const LabelSpot *from = before ? &before[i] : &USUAL;
            if (!*drawing->scene->pins[i].place->text || is_same(&spots[i], from))
                continue;
            parent = parent ? parent : from_scale(drawing, scales[range]);
            move_label(css_rule(parent, ".lc-pin-%zu", i + 1), &spots[i], from);
        }
        before = spots;
    }
}
