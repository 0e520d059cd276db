#include "chart/chart.h"

#include "places/countries.h"

#include <stdlib.h>
#include <string.h>

#define AT(field) .offset = offsetof(ChartOptions, field)
#define RGBA(n)                                                                                    \
    { (n) >> 24 & 255, (n) >> 16 & 255, (n) >> 8 & 255, (n)&255 }

bool parse_color_choice(const Option *option, const char *text, void *field, Error *error) {
    ColorChoice *choice = field;
    choice->is_auto = strcmp(text, "auto") == 0;
    return choice->is_auto || parse_color(option, text, &choice->color, error);
}

const OptionGroup CHART_OPTIONS = {
    .title = "Drawing",
    .is_own = true,
    .options = (const Option[]){
        {"style", "auto|photo|dots|map", "auto",
         "a picture, land as dots, or land as shapes; auto is map for --regions and --shapes",
         parse_choice, AT(style)},
        {"land-color", "COLOR", "auto", "a colour, or transparent; auto suits the background",
         parse_color_choice, AT(land), .needs = "--style dots or map"},
        {"sea-color", "COLOR", "auto", "a colour, or transparent; auto suits the background",
         parse_color_choice, AT(sea), .needs = "--style dots or map"},
        {"route-color", "COLOR", "#ff5a47", "the routes' colour", parse_color, AT(route),
         .needs = "a --route"},
        {0}}};

/* A page that shows through may be dark or light, so its colours lie between. */
typedef enum { PAGE_DARK, PAGE_LIGHT, PAGE_UNKNOWN, PAGE_KINDS } PageKind;

static const struct {
    Color sea, land, dots, faint_dots, accent, glow, shade;
} PALETTES[PAGE_KINDS] = {
    {RGBA(0x0b1733ffU), RGBA(0x2b3650ffU), RGBA(0x86a2ffffU), RGBA(0x44527affU), RGBA(0x35d0baffU),
     RGBA(0x4f7dff70U), RGBA(0x02061799U)},
    {RGBA(0xecf3fbffU), RGBA(0xc3cad4ffU), RGBA(0x4f5fe0ffU), RGBA(0xb4bdccffU), RGBA(0x0e9488ffU),
     RGBA(0x6488d840U), RGBA(0x5f7db02eU)},
    {RGBA(0x7f9cf01fU), RGBA(0x99a4b5ffU), RGBA(0x6a7cf5ffU), RGBA(0x8e99adffU), RGBA(0x12a899ffU),
     RGBA(0x6a8cf540U), RGBA(0x6a7cf524U)}};

static void choose_colors(Chart *chart, const ChartOptions *options, const Setup *setup) {
    Color background = setup->stage.background;
    PageKind page = background.a < 255          ? PAGE_UNKNOWN
                    : color_is_dark(background) ? PAGE_DARK
                                                : PAGE_LIGHT;
    /* Where the data have colours, the dots of land stay in the background. */
    const Places *places = &setup->places;
    bool has_data =
        places->outlines || places->color_legend.title || places->pin_count > MOST_LOOSE_PINS;
    Color land = chart->style != STYLE_DOTS ? PALETTES[page].land
                 : has_data                 ? PALETTES[page].faint_dots
                                            : PALETTES[page].dots;
    chart->colors = (ChartColors){options->sea.is_auto ? PALETTES[page].sea : options->sea.color,
                                  options->land.is_auto ? land : options->land.color,
                                  options->route,
                                  PALETTES[page].accent,
                                  PALETTES[page].glow,
                                  PALETTES[page].shade};
    if (chart->style != STYLE_PHOTO) {
        setup_heed(setup, "land-color");
        setup_heed(setup, "sea-color");
    }
    if (setup->places.route_count > 0)
        setup_heed(setup, "route-color");
}

/* Links come first, then the largest dots, and then an even spread through the file. */
static size_t choose_named_dots(const Places *places, size_t most, Ranked *ranks, size_t *chosen) {
    size_t count = 0;
    for (size_t i = 0; i < places->pin_count; i++) {
        const Place *pin = &places->pins[i];
        double spread = fmod((double)i * 0.6180339887, 1);
        if (*pin->text || pin->value || pin->url)
            ranks[count++] = (Ranked){2 * (pin->url != NULL) + pin->size + spread / 1e6, i};
    }
    ranked_sort(ranks, count);
    for (size_t i = 0; i < count && i < most; i++)
        chosen[ranks[i].index] = 1;
    return count;
}

bool chart_list_data(Chart *chart, double detail, Report *report, Error *error) {
    size_t most = (size_t)(MOST_NAMED_DOTS * detail);
    const Places *places = &chart->places;
    Arena *arena = &chart->arena;
    size_t shape_count = places->outlines ? places->outlines->shape_count : 0, count = 0;
    Datum *data = arena_alloc(arena, places->area_count + MOST_NAMED_DOTS, sizeof *data);
    size_t *shape_data = arena_alloc(arena, shape_count + 1, sizeof *shape_data);
    size_t *crowd_data = arena_alloc(arena, places->pin_count + 1, sizeof *crowd_data);
    Ranked *ranks = arena_alloc(arena, places->pin_count + 1, sizeof *ranks);
    if (!data || !shape_data || !crowd_data || !ranks)
        return FAIL_MEMORY(error);
    for (size_t i = 0; places->outlines && i < places->area_count; i++) {
        const Area *area = &places->areas[i];
        data[count++] = (Datum){area->name, area->value, area->url,
                                places->outlines->shapes[area->shape].label};
        shape_data[area->shape] = count;
    }
    size_t named = choose_named_dots(places, most, ranks, crowd_data);
    for (size_t i = 0; i < places->pin_count; i++)
        if (crowd_data[i]) {
            const Place *pin = &places->pins[i];
            data[count++] = (Datum){pin->text, pin->value, pin->url, pin->at};
            crowd_data[i] = count;
        }
    chart->data = data;
    chart->datum_count = count;
    chart->shape_data = shape_data;
    chart->crowd_data = crowd_data;
    if (named > most)
        report_line(report, "%zu places are drawn as dots; %zu show their labels when pointed at",
                    places->pin_count, most);
    else if (places->pin_count > 0)
        report_line(report, "%zu places are drawn as dots%s", places->pin_count,
                    named > 0 ? ", which show their labels when pointed at" : "");
    return true;
}

/* However skewed their sizes are, the dots together cover about as much. */
static double largest_dot(const Places *places) {
    double area = 0;
    for (size_t i = 0; i < places->pin_count; i++)
        area += places->pins[i].size * places->pins[i].size / (double)places->pin_count;
    return clamp(2, 1.8 / sqrt(fmax(1e-9, area)), 9);
}

bool chart_open(Chart *chart, const ChartOptions *options, Setup *setup, bool has_photo,
                Error *error) {
    Places *places = &setup->places;
    chart->style = options->style;
    if (chart->style == STYLE_AUTO)
        chart->style = places->outlines && !has_photo ? STYLE_MAP : STYLE_PHOTO;
    if (has_photo && chart->style != STYLE_PHOTO)
        return FAIL_USAGE(error, "--style dots and map draw the earth themselves; for a picture of "
                                 "your own, use --style photo");
    choose_colors(chart, options, setup);
    chart->places = *places;
    *(places->pin_count > MOST_LOOSE_PINS ? &places->pin_count : &chart->places.pin_count) = 0;
    places->drawn_count = chart->places.pin_count;
    chart->largest_dot = largest_dot(&chart->places);
    bool needs_countries =
        chart->style != STYLE_PHOTO && (!places->outlines || places->has_own_shapes);
    return !needs_countries || countries_load(&chart->arena, &chart->countries, error);
}

void chart_free(Chart *chart) {
    arena_free(&chart->arena);
}

bool chart_is_blank(const Chart *chart) {
    const Places *places = &chart->places;
    return chart->style == STYLE_PHOTO && !places->outlines && places->route_count == 0 &&
           places->pin_count == 0;
}

double chart_dot_width(const Chart *chart, const Stage *stage, double size) {
    double crowding = log10(fmax(1, (double)chart->places.pin_count / MOST_LOOSE_PINS));
    double plain = (stage->box.is_full ? 0.7 : 1) * 4.4 * pow(0.6, crowding);
    if (!chart->places.size_legend.title)
        return plain;
    /* In steps, so that dots of about one size can share a path. */
    return fmax(1, round(4 * chart->largest_dot * plain * size) / 4);
}

Color chart_border_tint(const Chart *chart) {
    bool has_sea = chart->style != STYLE_PHOTO && chart->colors.sea.a == 255;
    if (chart->colors.land.a == 0)
        return (Color){128, 138, 155, 255};
    return has_sea ? chart->colors.sea : (Color){255, 255, 255, 255};
}
