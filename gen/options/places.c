#include "options/places.h"

#include "options/place_reader.h"

#include <stdio.h>
#include <string.h>

static bool parse_repeated(const Option *option, const char *text, void *field, Error *error) {
    RepeatedOption *list = field;
    if (list->count == MAX_PINS)
        return FAIL_USAGE(error, "it can be given %d times; a file holds more", MAX_PINS);
    list->values[list->count++] = text;
    return *text || reject_value(option, text, NULL, error);
}

static bool keep_pin(const Option *option, const char *text, PinSyntax syntax,
                     PlaceArguments *places, Error *error) {
    if (!parse_repeated(option, text, &places->pins, error))
        return false;
    places->syntaxes[places->pins.count - 1] = (unsigned char)syntax;
    return true;
}

static bool parse_pin(const Option *option, const char *text, void *field, Error *error) {
    return keep_pin(option, text, PIN_LAT_LON, field, error);
}

static bool parse_model_pin(const Option *option, const char *text, void *field, Error *error) {
    return keep_pin(option, text, PIN_X_Y_Z, field, error);
}

bool parse_hotspot(const Option *option, const char *text, void *field, Error *error) {
    return keep_pin(option, text, PIN_YAW_PITCH, field, error);
}

static bool parse_encoding(const Option *option, const char *text, void *field, Error *error) {
    /* iconv would pass over stray marks in a name, and take // for its own options. */
    return parse_name(option, text, field, error) ||
           reject_value(option, text, "a name such as windows-1252", error);
}

/* Copies the next item of a list with commas, which may stand within rgb(), and moves past it. */
static void take_item(const char **cursor, char *item, size_t size) {
    const char *at = *cursor + strspn(*cursor, " ");
    size_t length = strcspn(at, ",(");
    length = at[length] == '(' ? strcspn(at, ")") : length;
    length += strcspn(at + length, ",");
    snprintf(item, size, "%.*s", (int)length, at);
    *cursor = at[length] ? at + length + 1 : NULL;
}

static bool parse_breaks(const Option *option, const char *text, void *field, Error *error) {
    Breaks *breaks = field;
    char item[64];
    TypedValue value;
    breaks->count = 0;
    for (const char *at = text; at; breaks->at[breaks->count++] = value.number) {
        take_item(&at, item, sizeof item);
        if (breaks->count == MAX_BREAKS)
            return FAIL_USAGE(error, "a scale has at most %d breaks", MAX_BREAKS);
        if (!value_parse(item, DECIMAL_POINT, &value) ||
            (breaks->count > 0 && value.number <= breaks->at[breaks->count - 1]))
            return reject_value(option, text, "rising numbers, such as 10,50,2.5k", error);
    }
    return true;
}

static bool parse_palette(const Option *option, const char *text, void *field, Error *error) {
    Palette *palette = field;
    char item[64];
    palette->count = 0;
    for (const char *at = text; at;) {
        take_item(&at, item, sizeof item);
        if (palette->count == MAX_SCALE_COLORS)
            return FAIL_USAGE(error, "a scale has at most %d colours", MAX_SCALE_COLORS);
        if (!parse_color(option, item, &palette->colors[palette->count++], error))
            return false;
    }
    return palette->count > 1 ||
           reject_value(option, text, "two or more colours, such as white,teal", error);
}

#define AT(field) .offset = offsetof(Request, field)
#define LOOK_AT(help)                                                                              \
    { "look-at", "PLACE", NULL, help, parse_text, AT(places.look_at_text) }
#define PIN_COLOR                                                                                  \
    {                                                                                              \
        "pin-color", "COLOR", NULL, "the dot of each pin that has no colour of its own",           \
            parse_color, AT(places.pin_color), .needs = "a pin with no colour of its own"          \
    }
#define STOP                                                                                       \
    {                                                                                              \
        "stop", "PLACE[,ZOOM]", NULL,                                                              \
            "a place or a face of a story; give it once for each paragraph", parse_repeated,       \
            AT(places.stops)                                                                       \
    }
#define ENCODING                                                                                   \
    {                                                                                              \
        "encoding", "NAME", NULL, "of text files that are not Unicode, such as windows-1252",      \
            parse_encoding, AT(text_encoding), .needs = "a text file to read"                      \
    }
#define COLUMN(name, help, field)                                                                  \
    {                                                                                              \
        name, "COLUMN", NULL, help, parse_text, AT(places.columns.field),                          \
            .needs = "a table that has that column"                                                \
    }

const OptionGroup PLACE_OPTIONS = {
    .title = "Places",
    .options = (const Option[]){
        LOOK_AT("start with this place in the middle, and north up: LAT,LON or a name"),
        {"pin", "PLACE[,TEXT][,URL]", NULL, "a dot, with a label or a link; give it once for each",
         parse_pin, AT(places)},
        {"pins", "FILE", NULL,
         "pins from a table, JSON, GeoJSON, GPX or KML; give it once for each", parse_repeated,
         AT(places.pin_files)},
        PIN_COLOR,
        STOP,
        COLUMN("lat-column", "a table's latitudes, by name or number", latitude),
        COLUMN("lon-column", "its longitudes", longitude),
        COLUMN("place-column", "its names of places, or both coordinates in one cell", place),
        COLUMN("label-column", "its labels, or none", label),
        COLUMN("link-column", "its links, or none", link),
        ENCODING,
        {0}}};

const OptionGroup MODEL_PLACE_OPTIONS = {
    .title = "Places",
    .options = (const Option[]){
        LOOK_AT("start facing a side, such as top, or LAT,LON"),
        {"pin", "X,Y,Z[,TEXT][,URL]", NULL,
         "a label or a link at a point, in the file's own units; give it once for each",
         parse_model_pin, AT(places)},
        PIN_COLOR,
        STOP,
        ENCODING,
        {0}}};

const OptionGroup MAP_DATA_OPTIONS = {
    .title = "Your data",
    .options = (const Option[]){
        {"route", "PLACE:PLACE|FILE", NULL,
         "a line through places, the pins or the stops, or a file's lines; give it once for each",
         parse_repeated, AT(places.routes)},
        {"regions", "FILE", NULL, "countries to highlight, or a table with a row for each",
         parse_path, AT(places.regions)},
        {"shapes", "FILE", NULL, "regions of your own, from GeoJSON, TopoJSON or KML", parse_path,
         AT(places.shapes)},
        {"layer", "OBJECT", NULL, "the object of a TopoJSON file to read, if not the largest",
         parse_text, AT(places.layer), .needs = "a TopoJSON file"},
        {"color-by", "COLUMN", NULL, "colour regions or pins by its numbers or categories",
         parse_text, AT(places.color_by)},
        {"size-by", "COLUMN", NULL, "give each dot an area in step with its number", parse_text,
         AT(places.size_by)},
        {"scale", "auto|sequential|diverging|categorical", "auto", "the kind of colours",
         parse_choice, AT(places.scale.kind), .needs = "--color-by"},
        {"breaks", "N,N,...", NULL, "the numbers at which the colour changes", parse_breaks,
         AT(places.scale.breaks), .needs = "--color-by, with a column of numbers"},
        {"palette", "COLOR,COLOR,...", NULL,
         "your own colours: from low to high, or a category each", parse_palette,
         AT(places.scale.palette), .needs = "--color-by"},
        {"decimal-mark", "auto|point|comma", "auto",
         "what 1,234 and 1.234 have, where a table does not show it", parse_choice,
         AT(places.decimal_mark), .needs = "--color-by or --size-by, with a number such as 1,234"},
        {0}}};

static bool read_stop(PlaceReader *reader, const char *text, Stop *stop) {
    static const Option zoom = {.low = 0.25, .high = MAX_STOP_ZOOM};
    const char *rest = text;
    stop->zoom = 1;
    return reader_take_view(reader, &rest, &stop->at) &&
           (!*rest || parse_number(&zoom, rest + (*rest == ','), &stop->zoom, reader->error));
}

static bool read_views(PlaceReader *reader, Request *request) {
    const PlaceArguments *given = reader->given;
    Stop *stops = arena_alloc(reader->arena, given->stops.count, sizeof *stops);
    if (!stops)
        return FAIL_MEMORY(reader->error);
    if (given->stops.count > MAX_STOPS)
        return FAIL_USAGE(reader->error, "--stop: a story holds at most %d", MAX_STOPS);
    for (size_t i = 0; i < given->stops.count; i++)
        if (!read_stop(reader, given->stops.values[i], &stops[i]))
            return reader_blame(reader, "stop");
    reader->places->stops = stops;
    reader->places->stop_count = given->stops.count;
    if (given->stops.count > 0 && !given_has(request->setup.given, "motion"))
        request->setup.motion.kinds = MOTION_STORY;
    const char *rest = given->look_at_text;
    return !rest ||
           (reader_take_view(reader, &rest, &request->places.look_at) &&
            (!*rest ||
             reject_value(NULL, given->look_at_text, "LAT,LON or a name", reader->error))) ||
           reader_blame(reader, "look-at");
}

static void color_plain_pins(const PlaceReader *reader) {
    for (Place *pin = reader_pins(reader); pin < reader_pins(reader) + reader_pin_count(reader);
         pin++)
        if (pin->color.a == 0) {
            pin->color = reader->given->pin_color;
            setup_heed(&reader->request->setup, "pin-color");
        }
}

bool places_read(Arena *arena, Request *request, Report *report, Error *error) {
    PlaceReader reader = {arena, request, &request->places, &request->setup.places, report, error};
    bool ok = reader_read_pins(&reader) && reader_read_regions(&reader) &&
              read_views(&reader, request) && reader_read_routes(&reader) &&
              reader_apply_values(&reader);
    if (ok) {
        color_plain_pins(&reader);
        reader.places->pin_count = reader_pin_count(&reader);
        reader.places->pins = (const Place *)arena_take(arena, &reader.pins);
    }
    reader_free(&reader);
    return ok && (!arena->failed || FAIL_MEMORY(error));
}
