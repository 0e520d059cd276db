/* Pins, as they are typed and from files. */
#include "options/place_reader.h"

#include "options/option.h"
#include "places/link.h"

#include <string.h>

static bool take_comma(const char **cursor) {
    const char *at = *cursor + strspn(*cursor, " ");
    if (*at == ',')
        *cursor = at + 1 + strspn(at + 1, " ");
    return *at == ',';
}

static bool take_position(PlaceReader *reader, const char **at, PinSyntax syntax, Place *pin) {
    const char *text = *at;
    if (syntax == PIN_LAT_LON) {
        /* In "Paris,/texas/" the link is no province. */
        const char *comma = link_find_comma(text);
        const char *place = comma ? arena_copy(reader->arena, text, (size_t)(comma - text)) : text;
        const char *rest = place;
        bool ok = reader_take_place(reader, &rest, &pin->at, &pin->text);
        *at += rest - place;
        return ok;
    }
    if (syntax == PIN_X_Y_Z)
        return (number_scan(at, &pin->point.x) && take_comma(at) &&
                number_scan(at, &pin->point.y) && take_comma(at) &&
                number_scan(at, &pin->point.z)) ||
               reject_value(NULL, text, "X,Y,Z[,TEXT][,URL]", reader->error);
    bool ok = angle_scan(at, &pin->at.longitude) && take_comma(at) &&
              angle_scan(at, &pin->at.latitude) && fabs(pin->at.latitude) <= 90 &&
              fabs(pin->at.longitude) <= MAX_ANGLE;
    pin->at.longitude = remainder(pin->at.longitude, 360);
    return ok || reject_value(NULL, text, "YAW,PITCH[,TEXT][,URL], with a pitch from -90 to 90",
                              reader->error);
}

/* Straight after the place, "#1" and "/r/maps" are text unless the place's name is the label. */
static bool read_typed_pin(PlaceReader *reader, const char *typed, PinSyntax syntax, Place *pin) {
    const char *at = typed;
    if (!take_position(reader, &at, syntax, pin))
        return false;
    if (!take_comma(&at))
        return !at[strspn(at, " ")] ||
               reject_value(NULL, at, "a comma and the pin's text after its place", reader->error);
    if (link_is_absolute(at) || (*pin->text && link_is_meant(at) && !strchr(at, ',')))
        return reader_take_link(reader, at, &pin->url);
    const char *comma = link_find_comma(at), *link = comma;
    return parse_text(NULL,
                      arena_copy(reader->arena, at, comma ? (size_t)(comma - at) : strlen(at)),
                      &pin->text, reader->error) &&
           (!comma || (take_comma(&link) && reader_take_link(reader, link, &pin->url)));
}

static bool add_pin(PlaceReader *reader, Place pin) {
    if (reader_pin_count(reader) == MAX_PLACES)
        return FAIL(reader->error, "a scene holds at most %d places", MAX_PLACES);
    buffer_append(&reader->pins, &pin, sizeof pin);
    return !reader->pins.failed || FAIL_MEMORY(reader->error);
}

static bool read_typed_pins(PlaceReader *reader) {
    const PlaceArguments *given = reader->given;
    for (size_t i = 0; i < given->pins.count; i++) {
        Place pin = {.text = ""};
        reader->places->are_points = given->syntaxes[i] == PIN_X_Y_Z;
        if (!read_typed_pin(reader, given->pins.values[i], given->syntaxes[i], &pin))
            return reader_blame(reader, given->syntaxes[i] == PIN_YAW_PITCH ? "hotspot" : "pin");
        if (!add_pin(reader, pin))
            return false;
        /* Where a comma might have been taken otherwise. */
        if (pin.url || strchr(pin.text, ','))
            report_line(reader->report, "pin \"%s\": %s%s", pin.text,
                        pin.url ? "links to " : "no link", pin.url ? pin.url : "");
    }
    return true;
}

/* A point at 0,0 with no name is how programs say that they have no place. */
static bool add_row(PlaceReader *reader, PlaceFile *file, size_t row, LatLon at, size_t code) {
    Place pin = {at};
    if (!place_file_text(reader, file, row, file->texts.label, &pin.text))
        return false;
    if (at.latitude == 0 && at.longitude == 0 && !*pin.text) {
        place_file_leave_out(file, row);
        return true;
    }
    if (!place_file_link_and_color(reader, file, row, &pin.url, &pin.color) ||
        !place_file_keep_values(reader, file, row, NULL))
        return false;
    if (!add_pin(reader, pin))
        return FAIL_WITHIN(reader->error, "%s", ROW(&file->features, row));
    if (code != NOT_FOUND)
        reader_name_pin(reader, features_cell(&file->features, row, code),
                        reader_pin_count(reader) - 1);
    return true;
}

static bool is_also_drawn(const PlaceArguments *given, const char *path) {
    for (size_t i = 0; i < given->routes.count; i++)
        if (strcmp(given->routes.values[i], path) == 0)
            return true;
    return given->shapes && strcmp(given->shapes, path) == 0;
}

static bool add_points(PlaceReader *reader, PlaceFile *file, size_t code) {
    const Features *features = &file->features;
    size_t count = 0, others = 0;
    const Geometry *part = features_parts(features, &count), *end = part + count;
    for (size_t row = 0; row < features_row_count(features); row++) {
        bool has_point = false, has_other = false;
        for (; part < end && part->row == row; part++) {
            has_point |= part->kind == GEOMETRY_POINT && part->count > 0;
            has_other |= part->kind != GEOMETRY_POINT;
            if (part->kind == GEOMETRY_POINT && part->count > 0 &&
                !add_row(reader, file, row, *features_points(features, part), code))
                return false;
        }
        others += has_other && !has_point;
        if (!has_point && !has_other)
            place_file_leave_out(file, row);
    }
    if (others > 0 && !is_also_drawn(reader->given, features->path))
        report_line(reader->report, "warning: %s: passed over %s; --route and --shapes draw those",
                    features->path, COUNTED(others, "line or area|lines or areas"));
    return true;
}

static bool add_rows(PlaceReader *reader, PlaceFile *file, size_t code) {
    for (size_t row = 0; row < features_row_count(&file->features); row++) {
        LatLon at;
        bool is_placed = false;
        if (!place_file_locate(reader, file, &file->places, row, false, &at, &is_placed) ||
            (is_placed && !add_row(reader, file, row, at, code)))
            return false;
    }
    return true;
}

static bool read_pin_file(PlaceReader *reader, PlaceFile *file) {
    const Features *features = &file->features;
    size_t before = reader_pin_count(reader);
    const PlaceArguments *given = reader->given;
    bool is_table = !features->has_geometry || file->choices.place || file->choices.latitude;
    if (features_row_count(features) == 0)
        return FAIL(reader->error, "%s: the file has no pins", features->path);
    if ((is_table && !place_file_need_places(reader, file)) ||
        !place_file_find_texts(reader, file, is_table ? &file->places : NULL, true))
        return false;
    place_file_find_sizes(reader, file);
    if (file->texts.label == NOT_FOUND && !file->choices.label)
        buffer_format(&file->summary, "%sno labels, which --label-column would give",
                      file->summary.length ? ", " : "");
    /* So that a table of flights can name its airports. */
    size_t code =
        given->routes.count + given->stops.count > 0 ? column_for(features, ROLE_CODE) : NOT_FOUND;
    if (!(is_table ? add_rows : add_points)(reader, file, code))
        return false;
    buffer_format(&file->summary, "%s%s", file->summary.length ? "; " : "",
                  COUNTED(reader_pin_count(reader) - before, "pin"));
    return reader_pin_count(reader) > before ||
           FAIL(reader->error, "%s: the file has no pins%s", features->path,
                is_table ? ": no row has a place"
                         : "; for lines use --route, and for areas --shapes");
}

bool reader_read_pins(PlaceReader *reader) {
    bool ok = read_typed_pins(reader);
    for (size_t i = 0; ok && i < reader->given->pin_files.count; i++) {
        PlaceFile file = {0};
        ok = place_file_open(reader, reader->given->pin_files.values[i], &file) &&
             read_pin_file(reader, &file);
        ok = place_file_close(reader, &file, ok);
    }
    return ok;
}
