/* What pins, routes and regions share when they come from a file. */
#include "options/place_reader.h"

#include "options/option.h"
#include "places/link.h"
#include "places/read.h"
#include "places/row_place.h"

#include <stdio.h>
#include <string.h>

enum { SAMPLE_ROWS = 10, MOST_FAULTS = 12 };

static size_t file_count(const PlaceArguments *given) {
    return given->pin_files.count + given->routes.count + (given->regions != NULL) +
           (given->shapes != NULL);
}

/* Among several files, a choice is for those that have the column. */
static const char *choice_for(const PlaceReader *reader, const Features *features,
                              const char *name) {
    bool applies = name && (file_count(reader->given) == 1 || strcmp(name, "none") == 0 ||
                            column_named(features, name) != NOT_FOUND);
    return applies ? name : NULL;
}

static void heed(const PlaceReader *reader, const char *choice, const char *option) {
    if (choice)
        setup_heed(&reader->request->setup, option);
}

bool place_file_open(PlaceReader *reader, const char *path, PlaceFile *file) {
    const PlaceArguments *given = reader->given;
    Features *features = &file->features;
    features->path = path;
    report_input(reader->report, path);
    setup_heed(&reader->request->setup, "encoding");
    if (!features_read(features, (FeatureOptions){reader->request->text_encoding, given->layer},
                       reader->error))
        return false;
    if (*features->layer)
        setup_heed(&reader->request->setup, "layer");
    if (features->other_layers > 0 && !given->layer)
        report_line(reader->report, "%s: read its object \"%s\"; --layer chooses another", path,
                    features->layer);
    file->choices = (ColumnChoices){choice_for(reader, features, given->columns.latitude),
                                    choice_for(reader, features, given->columns.longitude),
                                    choice_for(reader, features, given->columns.place),
                                    choice_for(reader, features, given->columns.label),
                                    choice_for(reader, features, given->columns.link)};
    file->texts = (TextColumns){NOT_FOUND, NOT_FOUND, NOT_FOUND};
    file->color_by = file->size_by = NOT_FOUND;
    return true;
}

void place_file_note(PlaceFile *file, const char *role, size_t column) {
    if (column != NOT_FOUND)
        buffer_format(&file->summary,
                      file->features.lacks_header ? "%s%s from column %s" : "%s%s from \"%.60s\"",
                      file->summary.length ? ", " : "", role,
                      features_column_name(&file->features, column));
}

static void warn_of(const PlaceReader *reader, const PlaceFile *file, struct RowTally tally,
                    const char *what, size_t column) {
    const Features *features = &file->features;
    const char *cell = tally.count ? features_cell(features, tally.first, column) : "";
    if (tally.count > 0)
        report_line(reader->report, "warning: %s %s; the first is %s%.60s%sat %s",
                    COUNTED(tally.count, "row has|rows have"), what, *cell ? "\"" : "", cell,
                    *cell ? "\", " : "", ROW(features, tally.first));
}

bool place_file_close(PlaceReader *reader, PlaceFile *file, bool ok) {
    if (ok && file->summary.length > 0)
        report_line(reader->report, "%s: %s", file->features.path, buffer_text(&file->summary));
    if (ok) {
        warn_of(reader, file, file->placeless, "no place, and so nothing to show",
                file->texts.label);
        warn_of(
            reader, file, file->odd_links,
            "no link, as a link starts with https://, www., ./, / or #, or ends with / or .html",
            file->texts.link);
        warn_of(reader, file, file->odd_colors, "a colour that is not known, and so the usual one",
                file->texts.color);
    }
    features_free(&file->features);
    buffer_free(&file->summary);
    return ok;
}

/* Beside a country, a name may be a town's, or a person's or a firm's. The first rows tell. */
static void prefer_towns(PlaceReader *reader, const Features *features, PlaceColumns *columns) {
    size_t label = column_for(features, ROLE_LABEL), towns = 0,
           count = features_row_count(features);
    if (columns->place == NOT_FOUND || columns->place != column_for(features, ROLE_COUNTRY) ||
        label == NOT_FOUND || label == columns->place)
        return;
    count = count < SAMPLE_ROWS ? count : SAMPLE_ROWS;
    for (size_t row = 0; row < count; row++) {
        char text[200];
        FoundPlace found;
        snprintf(text, sizeof text, "%.90s, %.90s", features_cell(features, row, label),
                 features_cell(features, row, columns->place));
        towns +=
            gazetteer_find(&reader->gazetteer, text, &found, &(Error){0}) && !text[found.length];
    }
    if (2 * towns >= count) {
        columns->country = columns->place;
        columns->place = label;
    }
}

bool place_file_find_places(PlaceReader *reader, PlaceFile *file, RouteEnd end, PlaceColumns *out) {
    static const char *const roles[2][4] = {
        {"latitude", "its minutes", "its seconds", "north or south"},
        {"longitude", "its minutes", "its seconds", "east or west"}};
    ColumnChoices choices = end == END_NONE ? file->choices : (ColumnChoices){0};
    if (!columns_find_place(&file->features, choices, end, out, reader->error))
        return false;
    if (end == END_NONE && !choices.place)
        prefer_towns(reader, &file->features, out);
    heed(reader, choices.place, "place-column");
    heed(reader, out->place == NOT_FOUND ? choices.latitude : NULL, "lat-column");
    heed(reader, out->place == NOT_FOUND ? choices.longitude : NULL, "lon-column");
    for (size_t axis = 0; axis < 2; axis++)
        for (AxisPart part = 0; part <= AXIS_PART_SIDE; part++)
            place_file_note(file, roles[axis][part], out->axes[axis].parts[part]);
    place_file_note(file,
                    end == END_FROM ? "starts"
                    : end == END_TO ? "ends"
                                    : "places",
                    out->place);
    place_file_note(file, "provinces", out->province);
    place_file_note(file, "countries", out->country);
    return true;
}

bool place_file_need_places(PlaceReader *reader, PlaceFile *file) {
    if (!place_file_find_places(reader, file, END_NONE, &file->places))
        return false;
    if (columns_have_place(&file->places))
        return true;
    Buffer names = {0};
    columns_list(&file->features, &names);
    error_set(
        reader->error, STATUS_FAILED,
        "%s: found no columns of latitude and longitude, or of cities or countries, among %s; "
        "name them with --lat-column and --lon-column, or --place-column",
        file->features.path, names.length ? buffer_text(&names) : "none");
    buffer_free(&names);
    return false;
}

static size_t find_values(PlaceReader *reader, PlaceFile *file, const char *name,
                          ValueColumn *values) {
    size_t column = name ? column_named(&file->features, name) : NOT_FOUND;
    if (column != NOT_FOUND && !values->title)
        values->title =
            arena_format(reader->arena, "%s", features_column_name(&file->features, column));
    return column;
}

bool place_file_find_texts(PlaceReader *reader, PlaceFile *file, const PlaceColumns *places,
                           bool has_labels) {
    const Features *features = &file->features;
    file->choices.label = has_labels ? file->choices.label : "none";
    if (!columns_find_text(features, file->choices, places, &file->texts, reader->error))
        return false;
    heed(reader, has_labels ? file->choices.label : NULL, "label-column");
    heed(reader, file->choices.link, "link-column");
    file->color_by = find_values(reader, file, reader->given->color_by, &reader->colors);
    file->texts.color = file->color_by == NOT_FOUND ? file->texts.color : NOT_FOUND;
    place_file_note(file, "labels", file->texts.label);
    place_file_note(file, "links", file->texts.link);
    place_file_note(file, "colours",
                    file->color_by == NOT_FOUND ? file->texts.color : file->color_by);
    buffer_format(&reader->columns_seen, "; %s has %s", features->path,
                  features_column_count(features) ? "" : "none");
    columns_list(features, &reader->columns_seen);
    return true;
}

bool place_file_find_label(PlaceReader *reader, PlaceFile *file) {
    TextColumns texts;
    if (!columns_find_text(&file->features, (ColumnChoices){.label = file->choices.label}, NULL,
                           &texts, reader->error))
        return false;
    heed(reader, file->choices.label, "label-column");
    file->texts.label = texts.label;
    place_file_note(file, "labels", texts.label);
    return true;
}

void place_file_find_sizes(PlaceReader *reader, PlaceFile *file) {
    file->size_by = find_values(reader, file, reader->given->size_by, &reader->sizes);
    place_file_note(file, "sizes", file->size_by);
}

static void tally_row(struct RowTally *tally, size_t row) {
    tally->first = tally->count++ ? tally->first : row;
}

void place_file_leave_out(PlaceFile *file, size_t row) {
    tally_row(&file->placeless, row);
}

/* A province that litcube does not know, or a wrong one, leaves the country to tell. */
static bool look_up(PlaceReader *reader, const RowPlace *place, bool may_name_pins, LatLon *at) {
    char text[sizeof place->name + 200];
    const char *rest = text;
    bool ok = false;
    for (int tries = *place->province ? 2 : 1; tries > 0 && (!ok || *rest); tries--) {
        snprintf(text, sizeof text, "%s%s%.90s%s%.90s", place->name, tries == 2 ? ", " : "",
                 tries == 2 ? place->province : "", *place->country ? ", " : "", place->country);
        rest = text;
        ok = may_name_pins ? reader_take_known(reader, &rest, at)
                           : reader_take_place(reader, &rest, at, &(const char *){NULL});
        /* A known province that lacks the town is no reason to take another of its name. */
        if (!ok && !*place->country)
            break;
    }
    return ok &&
           (!*rest || FAIL(reader->error,
                           "in \"%.200s\", \"%.80s\" is no country or province that litcube knows",
                           text, rest + strspn(rest, ", ")));
}

static bool blame_row(const PlaceReader *reader, const PlaceFile *file, size_t row) {
    reader->error->status = STATUS_FAILED;
    return FAIL_WITHIN(reader->error, "%s", ROW(&file->features, row));
}

/* So that a table's doubtful names can be mended in one go. */
static void list_later_faults(PlaceReader *reader, const Features *features,
                              const PlaceColumns *columns, size_t row, bool may_name_pins) {
    Error first = *reader->error;
    for (size_t count = 0; count < MOST_FAULTS && ++row < features_row_count(features);) {
        RowPlace place;
        size_t length = strlen(first.message);
        if (row_place_read(features, row, columns, &place, reader->error) &&
            place.kind == ROW_HAS_NAME && !look_up(reader, &place, may_name_pins, &place.at))
            snprintf(first.message + length, sizeof first.message - length, "%s\"%.40s\"",
                     count++ ? ", " : ". Further down, these fail too: ", place.name);
    }
    *reader->error = first;
}

bool place_file_locate(PlaceReader *reader, PlaceFile *file, const PlaceColumns *columns,
                       size_t row, bool may_name_pins, LatLon *at, bool *is_placed) {
    RowPlace place;
    if (!row_place_read(&file->features, row, columns, &place, reader->error))
        return blame_row(reader, file, row);
    if (place.kind == ROW_HAS_NAME && !look_up(reader, &place, may_name_pins, &place.at)) {
        list_later_faults(reader, &file->features, columns, row, may_name_pins);
        return blame_row(reader, file, row);
    }
    *is_placed = place.kind != ROW_HAS_NO_PLACE;
    if (*is_placed)
        *at = place.at;
    else
        place_file_leave_out(file, row);
    return true;
}

bool place_file_text(PlaceReader *reader, const PlaceFile *file, size_t row, size_t column,
                     const char **text) {
    const char *cell = features_cell(&file->features, row, column);
    return parse_text(NULL, *cell ? arena_copy(reader->arena, cell, strlen(cell)) : "", text,
                      reader->error) ||
           blame_row(reader, file, row);
}

bool place_file_link_and_color(PlaceReader *reader, PlaceFile *file, size_t row, const char **url,
                               Color *color) {
    const char *link = features_cell(&file->features, row, file->texts.link);
    const char *tint = features_cell(&file->features, row, file->texts.color);
    if (!value_is_missing(tint) && !color_parse(tint, color))
        tally_row(&file->odd_colors, row);
    if (value_is_missing(link))
        return true;
    if (link_is_on_a_disk(link) || (!link_is_meant(link) && !link_starts_with_host(link))) {
        tally_row(&file->odd_links, row);
        return true;
    }
    return reader_take_link(reader, link, url) || blame_row(reader, file, row);
}

bool reader_take_link(PlaceReader *reader, const char *text, const char **url) {
    return parse_text(NULL, link_complete(reader->arena, text), url, reader->error) &&
           link_check(*url, reader->error);
}

bool place_file_keep_values(PlaceReader *reader, const PlaceFile *file, size_t row, Area *area) {
    ValueColumn *values[] = {&reader->colors, &reader->sizes};
    const size_t columns[] = {file->color_by, file->size_by};
    for (size_t i = 0; i < COUNT_OF(columns); i++) {
        ValueCell cell = {"", file->features.delimiter, area, reader_pin_count(reader)};
        if (columns[i] != NOT_FOUND && !place_file_text(reader, file, row, columns[i], &cell.text))
            return false;
        if (columns[i] != NOT_FOUND)
            buffer_append(&values[i]->cells, &cell, sizeof cell);
    }
    return true;
}
