#include "options/places.h"

#include "base/file.h"
#include "base/number.h"
#include "base/text.h"
#include "options/pin_files.h"

#include <ctype.h>
#include <string.h>

#define SPACES " \t\r\n"

/* Past this many, the summary only counts the pins. */
#define MOST_LISTED 100

static const char *past_spaces(const char *at) {
    return at + strspn(at, SPACES);
}

static bool take_comma(const char **cursor) {
    const char *at = past_spaces(*cursor);
    if (*at == ',')
        *cursor = past_spaces(at + 1);
    return *at == ',';
}

static bool starts_like_link(const char *text) {
    size_t letters = 0;
    while (isalpha((unsigned char)text[letters]))
        letters++;
    bool has_scheme = letters > 1 && text[letters] == ':' && !strchr(SPACES, text[letters + 1]);
    return has_scheme || starts_with(text, "./") || starts_with(text, "../") || *text == '/' ||
           *text == '#';
}

/* A text may hold commas too. After a comma and a space, a link must start or end like one.
 * Straight after a comma, any one word but a number will do. */
static const char *find_link_comma(const char *text) {
    for (const char *comma = text; (comma = strchr(comma, ',')); comma++)
        if (starts_like_link(past_spaces(comma + 1)))
            return comma;
    for (const char *comma = text; (comma = strchr(comma, ',')); comma++) {
        const char *rest = past_spaces(comma + 1);
        bool is_word =
            rest == comma + 1 && !strpbrk(rest, SPACES) && rest[strspn(rest, "0123456789.,:%")];
        bool is_last = !strchr(rest, ','), has_query = rest[strcspn(rest, "?#,")] != ',';
        if ((is_word && has_query) ||
            (is_last && (ends_with(rest, "/") || ends_with(rest, ".html"))))
            return comma;
    }
    return NULL;
}

bool lat_lon_read(const Option *option, const char **cursor, LatLon *at, Error *error) {
    const char *text = *cursor;
    if (!angle_scan(cursor, &at->latitude) || !take_comma(cursor) ||
        !angle_scan(cursor, &at->longitude))
        return reject_value(option, text, NULL, error);
    if (lat_lon_check(*at, error))
        return true;
    error->status = STATUS_USAGE;
    return false;
}

/* Leaves the place's text running on into its link. */
static bool read_pin(const Option *option, const char *text, PinSyntax syntax, Place *place,
                     Error *error) {
    const char *at = text;
    bool ok = true;
    if (syntax == PIN_LAT_LON && !lat_lon_read(option, &at, &place->at, error))
        return false;
    if (syntax == PIN_YAW_PITCH) {
        ok = angle_scan(&at, &place->at.longitude) && take_comma(&at) &&
             angle_scan(&at, &place->at.latitude);
        if (ok && (fabs(place->at.latitude) > 90 || fabs(place->at.longitude) > MAX_ANGLE))
            return reject_value(option, text, "YAW,PITCH,TEXT[,URL], with a pitch from -90 to 90",
                                error);
        place->at.longitude = remainder(place->at.longitude, 360);
    } else if (syntax == PIN_X_Y_Z) {
        ok = number_scan(&at, &place->point.x) && take_comma(&at) &&
             number_scan(&at, &place->point.y) && take_comma(&at) &&
             number_scan(&at, &place->point.z);
    }
    if (!ok || !take_comma(&at) || !*at || *at == ',')
        return reject_value(option, text, NULL, error);
    const char *comma = find_link_comma(at);
    return parse_text(option, at, &place->text, error) &&
           (!comma || parse_link(option, past_spaces(comma + 1), &place->url, error));
}

static bool keep_pin(const Option *option, const char *text, PinSyntax syntax,
                     PlaceArguments *places, Error *error) {
    if (places->pin_count == MAX_PINS)
        return FAIL_USAGE(error, "a scene holds at most %d", MAX_PINS);
    places->syntaxes[places->pin_count] = (unsigned char)syntax;
    places->pins[places->pin_count++] = text;
    return read_pin(option, text, syntax, &(Place){0}, error);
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

static bool parse_look_at(const Option *option, const char *text, void *field, Error *error) {
    const char *at = text;
    return lat_lon_read(option, &at, field, error) &&
           (!*past_spaces(at) || reject_value(option, text, NULL, error));
}

static bool parse_stop(const Option *option, const char *text, void *field, Error *error) {
    PlaceArguments *places = field;
    if (places->stop_count == MAX_STOPS)
        return FAIL_USAGE(error, "a story holds at most %d", MAX_STOPS);
    Stop *stop = &places->stops[places->stop_count++];
    const char *at = text;
    stop->zoom = 1;
    if (!lat_lon_read(option, &at, &stop->at, error))
        return false;
    return take_comma(&at) ? parse_number(option, at, &stop->zoom, error)
                           : !*past_spaces(at) || reject_value(option, text, NULL, error);
}

#define AT(field) .offset = offsetof(Request, field)
#define LOOK_AT                                                                                    \
    {                                                                                              \
        "look-at", "LAT,LON", NULL, "start with this place in the middle, and north up",           \
            parse_look_at, AT(places.look_at)                                                      \
    }
#define PIN_COLOR                                                                                  \
    {                                                                                              \
        "pin-color", "COLOR", NULL, "the dot of each pin that has no colour of its own",           \
            parse_color, AT(places.pin_color)                                                      \
    }
#define STOP                                                                                       \
    {                                                                                              \
        "stop", "LAT,LON[,ZOOM]", NULL,                                                            \
            "a place in --motion story; give it once for each paragraph", parse_stop, AT(places),  \
            0.25, MAX_STOP_ZOOM                                                                    \
    }

const OptionGroup PLACE_OPTIONS = {
    .title = "Places",
    .options = (const Option[]){
        LOOK_AT,
        {"pin", "LAT,LON,TEXT[,URL]", NULL, "a label or a link at a place; give it once for each",
         parse_pin, AT(places)},
        {"pins", "FILE", NULL, "pins from a CSV or GeoJSON file", parse_path, AT(places.pin_file)},
        PIN_COLOR,
        STOP,
        {0}}};

const OptionGroup MODEL_PLACE_OPTIONS = {
    .title = "Places",
    .options = (const Option[]){
        LOOK_AT,
        {"pin", "X,Y,Z,TEXT[,URL]", NULL,
         "a label or a link at a point, in the file's own units; give it once for each",
         parse_model_pin, AT(places)},
        PIN_COLOR,
        STOP,
        {0}}};

static bool read_pin_file(PinList *list, const char *path, Report *report, Error *error) {
    Buffer content = {0};
    size_t before = list->count;
    report_input(report, path);
    bool ok = file_read(path, MAX_PIN_FILE_BYTES, &content, error);
    const char *text = buffer_text(&content);
    if (ok && strlen(text) < content.length)
        ok = FAIL(error, "%s: this is UTF-16 or a spreadsheet's own format; save it as CSV UTF-8",
                  path);
    text += starts_with(text, "\xEF\xBB\xBF") ? 3 : 0;
    ok = ok && (*past_spaces(text) == '{' || ends_with(path, "json")
                    ? pins_read_geojson
                    : pins_read_csv)(list, path, text, error);
    if (ok && list->count == before)
        ok = FAIL(error, "%s: the file has no pins", path);
    if (ok && list->passed_over > 0)
        report_line(report, "warning: %s: passed over %s with no point", path,
                    COUNTED(list->passed_over, "record"));
    buffer_free(&content);
    return ok;
}

static void list_pins(const PinList *list, Report *report) {
    for (size_t i = 0; i < list->count && list->count <= MOST_LISTED; i++)
        report_line(report, "pin \"%s\": %s%s", list->pins[i].text,
                    list->pins[i].url ? "links to " : "no link",
                    list->pins[i].url ? list->pins[i].url : "");
    if (list->count > MOST_LISTED)
        report_line(report, "%zu pins", list->count);
}

bool places_read(Arena *arena, Request *request, Report *report, Error *error) {
    const PlaceArguments *given = &request->places;
    PinList list = {arena, arena_alloc(arena, MAX_PINS, sizeof(Place))};
    if (!list.pins)
        return FAIL_MEMORY(error);
    for (size_t i = 0; i < given->pin_count; i++) {
        Place place = {.text = ""};
        if (!read_pin(&(Option){.placeholder = ""}, given->pins[i], given->syntaxes[i], &place,
                      error))
            return false;
        if (place.url)
            place.text =
                arena_copy(arena, place.text, (size_t)(find_link_comma(place.text) - place.text));
        if (!pin_list_add(&list, place, NULL, error))
            return false;
    }
    if (given->pin_file && !read_pin_file(&list, given->pin_file, report, error))
        return false;
    for (size_t i = 0; i < list.count; i++)
        if (list.pins[i].color.a == 0)
            list.pins[i].color = given->pin_color;
    list_pins(&list, report);
    request->setup.places = (Places){list.pins, list.count, given->stops, given->stop_count,
                                     given->pin_count > 0 && given->syntaxes[0] == PIN_X_Y_Z};
    if (given->stop_count > 0 && !request_has(request, "motion"))
        request->setup.motion.kinds = MOTION_STORY;
    return true;
}
