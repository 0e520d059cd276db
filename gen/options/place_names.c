/* A place, wherever one is asked for. */
#include "options/place_reader.h"

#include "options/option.h"
#include "places/coordinates.h"
#include "places/words.h"

#include <ctype.h>
#include <string.h>

/* The summary says what so many names were taken for. */
enum { MOST_REPORTED = 300 };

void reader_free(PlaceReader *reader) {
    buffer_free(&reader->pins);
    key_map_free(&reader->pin_named);
    gazetteer_free(&reader->gazetteer);
    key_map_free(&reader->names_reported);
    buffer_free(&reader->colors.cells);
    buffer_free(&reader->sizes.cells);
    buffer_free(&reader->columns_seen);
}

bool reader_blame(const PlaceReader *reader, const char *option) {
    if (strcmp(reader->error->message, "out of memory") == 0)
        return false;
    reader->error->status = STATUS_USAGE;
    return FAIL_WITHIN(reader->error, "--%s", option);
}

static const char *past_spaces(const char *at) {
    return at + strspn(at, " \t\r\n");
}

static void report_name(PlaceReader *reader, const char *text, const FoundPlace *found) {
    size_t count = reader->names_reported.count;
    if (count > MOST_REPORTED ||
        key_map_add(&reader->names_reported, key_of_text(text, found->length), count) != count)
        return;
    if (count == MOST_REPORTED)
        report_line(reader->report, "and so on for the other names");
    else
        report_line(reader->report, "\"%.*s\" is %s, at %s,%s", (int)found->length, text,
                    found->full_name, number_text(found->at.latitude, 2).text,
                    number_text(found->at.longitude, 2).text);
}

/* As it was typed, unless that was a code or had no capitals. */
static const char *label_of(PlaceReader *reader, const char *text, const FoundPlace *found) {
    size_t length = found->name_length;
    while (length > 0 && text[length - 1] == ' ')
        length--;
    bool is_hasty = islower((unsigned char)*text) &&
                    name_key(text, length) == name_key(found->name, strlen(found->name));
    return found->is_code || is_hasty ? arena_format(reader->arena, "%s", found->name)
                                      : arena_copy(reader->arena, text, length);
}

bool reader_take_place(PlaceReader *reader, const char **cursor, LatLon *at, const char **label) {
    const char *text = past_spaces(*cursor);
    FoundPlace found;
    *label = "";
    if (lat_lon_scan(cursor, at)) {
        *cursor = past_spaces(*cursor);
        return lat_lon_settle(at, reader->error);
    }
    /* A script's missing number is not the town of Nan. */
    bool is_nan =
        (strncmp(text, "nan", 3) == 0 || strncmp(text, "NaN", 3) == 0) && strchr(",:", text[3]);
    if (!*text || is_nan || strchr("0123456789+-.,", *text))
        return reject_value(NULL, text, "a place as LAT,LON, such as 48.86,2.35, or its name",
                            reader->error);
    if (!parse_text(NULL, text, &(const char *){NULL}, reader->error) ||
        !gazetteer_find(&reader->gazetteer, text, &found, reader->error))
        return false;
    report_name(reader, text, &found);
    *at = found.at;
    *label = label_of(reader, text, &found);
    *cursor = text + found.length;
    return true;
}

/* A second pin of the name, in another place, goes under the key's complement. */
void reader_name_pin(PlaceReader *reader, const char *name, size_t pin) {
    uint64_t key = name_key(name, strlen(name));
    const Place *pins = reader_pins(reader);
    size_t first = key ? key_map_add(&reader->pin_named, key, pin) : pin;
    if (pins[first].at.latitude != pins[pin].at.latitude ||
        pins[first].at.longitude != pins[pin].at.longitude)
        key_map_add(&reader->pin_named, ~key, pin);
}

/* The whole text, or else what comes before its last comma, which may be a zoom's. */
static size_t find_pin(PlaceReader *reader, const char *text, size_t *length, uint64_t *key) {
    for (size_t i = 0; !reader->knows_labels && i < reader_pin_count(reader); i++)
        reader_name_pin(reader, reader_pins(reader)[i].text, i);
    reader->knows_labels = true;
    const char *comma = strrchr(text, ',');
    *length = strlen(text);
    *key = name_key(text, *length);
    if (key_map_get(&reader->pin_named, *key) == NOT_FOUND && comma &&
        number_scan(&(const char *){comma + 1}, &(double){0})) {
        *length = (size_t)(comma - text);
        *key = name_key(text, *length);
    }
    return key_map_get(&reader->pin_named, *key);
}

bool reader_take_known(PlaceReader *reader, const char **cursor, LatLon *at) {
    size_t length = 0;
    uint64_t key = 0;
    size_t pin = reader->places->are_points || lat_lon_scan(&(const char *){*cursor}, at)
                     ? NOT_FOUND
                     : find_pin(reader, *cursor, &length, &key);
    if (reader->pin_named.failed)
        return FAIL_MEMORY(reader->error);
    if (pin == NOT_FOUND)
        return reader_take_place(reader, cursor, at, &(const char *){NULL});
    if (key_map_get(&reader->pin_named, ~key) != NOT_FOUND)
        return FAIL(reader->error, "\"%.*s\" is the name of several pins; give LAT,LON",
                    (int)length, *cursor);
    *at = reader_pins(reader)[pin].at;
    *cursor += length;
    return true;
}

bool reader_take_view(PlaceReader *reader, const char **cursor, LatLon *at) {
    static const LatLon middles[] = {{0, 0}, {0, 90}, {0, 180}, {0, -90}, {90, 0}, {-90, 0}};
    size_t length = strcspn(*cursor, ",");
    FoldedWords words = words_fold(*cursor, length);
    size_t face = words_rank("front right back left top bottom ", words.text);
    if (face == 0 || strchr(words.text, ' ')[1])
        return reader_take_known(reader, cursor, at);
    *at = middles[face - 1];
    *cursor += length;
    return true;
}
