/* What is drawn on a planet as shapes: land, regions, routes and a crowd of places.
 *
 *     chart_open      chooses the style and the colours, once a run
 *     chart_sketch    cuts the shapes to some tangent planes (sketch.h)
 *     chart_draw_*    writes those as SVG, with a legend and a table (draw.h)
 *     marks_paint     or paints them into a picture (paint.h) */
#ifndef LITCUBE_CHART_CHART_H
#define LITCUBE_CHART_CHART_H

#include "options/option.h"
#include "scene/setup.h"

/* More pins than this are drawn as dots, and are not elements of their own. */
#define MOST_LOOSE_PINS 300

/* The most dots of a crowd that keep their labels and links. */
#define MOST_NAMED_DOTS 1000

/* As styles/stage/pins.css has it. */
#define USUAL_DOT_COLOR ((Color){255, 90, 71, 255})

typedef enum { STYLE_AUTO, STYLE_PHOTO, STYLE_DOTS, STYLE_MAP } ChartStyle;

typedef struct {
    bool is_auto;
    Color color;
} ColorChoice;

/* For a ColorChoice: a colour, or "auto". */
bool parse_color_choice(const Option *option, const char *text, void *field, Error *error);

typedef struct {
    ChartStyle style;
    ColorChoice land, sea;
    Color route;
} ChartOptions;

/* For a command whose own struct starts with a ChartOptions. */
extern const OptionGroup CHART_OPTIONS;

typedef struct {
    Color sea, land, route;
    Color accent; /* of regions that are only named */
    Color glow;   /* an atmosphere that suits the rest */
    Color shade;  /* toward the rim */
} ChartColors;

/* What a reader can point at. */
typedef struct {
    const char *name;
    const char *value, *url; /* or NULL */
    LatLon at;
} Datum;

/* Start with {0}. */
typedef struct {
    Arena arena;
    ChartStyle style; /* never STYLE_AUTO */
    ChartColors colors;
    Places places;      /* its pins are the crowd */
    Outlines countries; /* none over a photo, or where they are the places' own outlines */
    const Datum *data;  /* the areas, in their order, and then some of the crowd */
    size_t datum_count;
    const size_t *shape_data; /* for each shape of the places' outlines: its datum from 1, or 0 */
    const size_t *crowd_data; /* likewise for each of the crowd */
    double largest_dot;       /* of a crowd that has sizes, in widths of a plain one */
    bool raises_legs;         /* the subject draws the routes that are not tracks */
} Chart;

/* `has_photo` says that the user gave pictures. Where there are too many pins it takes them from
 * the setup, so call it before request_settle. */
bool chart_open(Chart *chart, const ChartOptions *options, Setup *setup, bool has_photo,
                Error *error);
void chart_free(Chart *chart);

/* Lists what a reader can point at, before each sketch. Under a `detail` of 1, fewer dots keep
 * their labels. */
bool chart_list_data(Chart *chart, double detail, Report *report, Error *error);

/* Whether there is nothing to draw but a photo. */
bool chart_is_blank(const Chart *chart);

/* Of a dot of the crowd, in px of the stage. `size` is a Place's. */
double chart_dot_width(const Chart *chart, const Stage *stage, double size);

/* Borders are the land's colour, this much of the way to `chart_border_tint`. */
#define BORDER_TINT_SHARE 0.65
Color chart_border_tint(const Chart *chart);

#endif
