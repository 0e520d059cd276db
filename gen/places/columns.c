#include "places/columns.h"

#include "base/color.h"
#include "places/coordinates.h"
#include "places/link.h"
#include "places/value.h"
#include "places/words.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum { SAMPLE_ROWS = 200, MOST_LISTED = 24 };

size_t column_named(const Features *features, const char *name) {
    size_t count = features_column_count(features), found = NOT_FOUND;
    for (size_t column = count; column-- > 0;) {
        const char *own = features_column_name(features, column);
        if (strcmp(own, name) == 0)
            return column;
        if (strcasecmp(own, name) == 0)
            found = column;
    }
    char *end = NULL;
    unsigned long number = strtoul(name, &end, 10);
    return found == NOT_FOUND && !*end && number >= 1 && number <= count ? number - 1 : found;
}

void columns_list(const Features *features, Buffer *out) {
    size_t count = features_column_count(features);
    for (size_t column = 0; column < count; column++) {
        /* A wide table's last columns are its latest years. */
        bool is_listed = column < MOST_LISTED - 4 || column + 4 >= count;
        if (is_listed || column == MOST_LISTED - 4)
            buffer_format(out, "%s%.30s", column ? ", " : "",
                          is_listed ? features_column_name(features, column) : "...");
    }
}

bool column_choose(const Features *features, const char *option, const char *name, size_t *column,
                   Error *error) {
    *column = column_named(features, name);
    if (*column != NOT_FOUND || strcmp(name, "none") == 0)
        return true;
    Buffer names = {0};
    columns_list(features, &names);
    error_set(error, STATUS_FAILED, "--%s: %s has no column \"%.80s\"; it has %s", option,
              features->path, name, names.length ? buffer_text(&names) : "none");
    buffer_free(&names);
    return false;
}

static bool holds_pairs(const Features *features, size_t column) {
    return lat_lon_parse(features_sample(features, column), false, &(LatLon){0});
}

static size_t find_role(const Features *features, ColumnRole role, RouteEnd end) {
    size_t found = NOT_FOUND, best = SIZE_MAX;
    for (size_t column = 0; column < features_column_count(features); column++) {
        size_t rank = header_rank(features_column_name(features, column), role, end);
        if (rank == 0 || rank >= best)
            continue;
        /* A "location" may hold either. A name such as "1,2" is still a name. */
        bool may_be_pair = header_rank(features_column_name(features, column), ROLE_PAIR, end);
        if (!may_be_pair || holds_pairs(features, column) == (role == ROLE_PAIR)) {
            found = column;
            best = rank;
        }
    }
    return found;
}

size_t column_for(const Features *features, ColumnRole role) {
    return find_role(features, role, END_NONE);
}

static size_t sample_count(const Features *features) {
    size_t count = features_row_count(features);
    return count < SAMPLE_ROWS ? count : SAMPLE_ROWS;
}

static bool holds_sides(const Features *features, size_t column, bool is_longitude) {
    size_t found = 0;
    for (size_t row = 0; row < sample_count(features); row++) {
        const char *cell = features_cell(features, row, column);
        char side = side_parse(cell);
        if (side ? (side == 'E' || side == 'W') != is_longitude : !value_is_missing(cell))
            return false;
        found += side != 0;
    }
    return found > 0;
}

static AxisColumns no_axis(void) {
    return (AxisColumns){{NOT_FOUND, NOT_FOUND, NOT_FOUND, NOT_FOUND}, .factor = 1};
}

/* Straight after the part before it, a bare "min" will do, and "lat_s" is no south. Beside a
 * "lat_max", a "lat_min" is the least. */
static size_t find_sixtieths(const Features *features, size_t before, bool is_longitude,
                             AxisPart part) {
    size_t found = NOT_FOUND;
    for (size_t column = features_column_count(features); column-- > before + 1;) {
        const char *name = features_column_name(features, column);
        FoldedWords words = words_of_header(name);
        AxisHeader header = header_axis(name, is_longitude, END_NONE);
        bool is_bare =
            words_rank(part == AXIS_PART_MINUTES ? "min minutes " : "sec seconds ", words.text) &&
            !strchr(words.text, ' ')[1];
        bool is_s = part == AXIS_PART_SECONDS && header.side == 'S' &&
                    !holds_sides(features, column, is_longitude);
        if (header.rank && words_meet(words.text, "max "))
            return NOT_FOUND;
        if ((header.rank && header.part == part) || (column == before + 1 && (is_bare || is_s)))
            found = column;
    }
    return found;
}

static AxisColumns axis_at(const Features *features, size_t column, bool is_longitude) {
    AxisColumns axis = no_axis();
    AxisHeader header = header_axis(features_column_name(features, column), is_longitude, END_NONE);
    axis.parts[AXIS_PART_DEGREES] = column;
    axis.side = header.side;
    axis.factor = header.rank ? header.factor : 1;
    bool is_whole = !strpbrk(features_sample(features, column), ".,°");
    for (AxisPart part = AXIS_PART_MINUTES;
         is_whole && part <= AXIS_PART_SECONDS && column != NOT_FOUND; part++)
        column = axis.parts[part] = find_sixtieths(features, column, is_longitude, part);
    return axis;
}

static size_t find_degrees(const Features *features, bool is_longitude, RouteEnd end) {
    size_t found = NOT_FOUND, best = SIZE_MAX;
    for (size_t column = 0; column < features_column_count(features); column++) {
        AxisHeader header = header_axis(features_column_name(features, column), is_longitude, end);
        if (!header.rank || header.part == AXIS_PART_SIDE)
            continue;
        /* "Long name" is no longitude, but a bad cell under "lon" is to be reported. */
        bool has_degrees = coordinate_parse(features_sample(features, column), &(Coordinate){0});
        size_t rank =
            header.rank + (header.part == AXIS_PART_DEGREES ? 0 : 50) + (has_degrees ? 0 : 200);
        if (rank < best && (has_degrees || header.rank == 1)) {
            found = column;
            best = rank;
        }
    }
    return found;
}

/* Of several, the nearest to its degrees. */
static size_t find_sides(const Features *features, size_t degrees, bool is_longitude) {
    size_t count = features_column_count(features);
    for (size_t step = 1; step < 2 * count; step++) {
        size_t column = step % 2 ? degrees + (step + 1) / 2 : degrees - step / 2;
        if (column < count && holds_sides(features, column, is_longitude))
            return column;
    }
    return NOT_FOUND;
}

/* A lone column of S may be sizes, and a pair of them the wind. So each must be named for what it
 * is, or both must stand by their numbers. */
static void add_sides(const Features *features, AxisColumns *axes) {
    size_t sides[2];
    bool is_near[2];
    for (size_t i = 0; i < 2; i++) {
        sides[i] = find_sides(features, axes[i].parts[AXIS_PART_DEGREES], i == 1);
        is_near[i] = sides[i] != NOT_FOUND && sides[i] + 3 > axes[i].parts[AXIS_PART_DEGREES] &&
                     sides[i] < axes[i].parts[AXIS_PART_DEGREES] + 4;
    }
    for (size_t i = 0; i < 2; i++) {
        const char *name = sides[i] == NOT_FOUND ? "" : features_column_name(features, sides[i]);
        FoldedWords words = words_of_header(name);
        if ((is_near[0] && is_near[1]) || header_axis(name, i == 1, END_NONE).rank ||
            words_meet(words.text, "ns ew hem hemi hemisphere ") ||
            words_meet(words.text, i ? "e east " : "n north "))
            axes[i].parts[AXIS_PART_SIDE] = sides[i];
    }
}

/* With no header: 0 if this column and the next are no coordinates, and 2 if they have fractions.
 */
static int rate_as_coordinates(const Features *features, size_t column) {
    int rating = 2;
    for (size_t i = column; i <= column + 1; i++) {
        bool has_fraction = false;
        if (!coordinate_parse(features_sample(features, i), &(Coordinate){0}))
            return 0;
        for (size_t row = 0; row < sample_count(features); row++) {
            const char *cell = features_cell(features, row, i);
            has_fraction |= !value_is_missing(cell) && cell[strspn(cell, "-0123456789")];
        }
        rating = has_fraction ? rating : 1;
    }
    return rating;
}

static bool find_unnamed(const Features *features, size_t *degrees, size_t *place, Error *error) {
    size_t count = features_column_count(features), ties = 0;
    int best = 0;
    for (size_t column = 0; column + 1 < count; column++) {
        int rating = rate_as_coordinates(features, column);
        ties += rating > 0 && rating == best;
        if (rating > best) {
            best = rating;
            ties = 0;
            degrees[0] = column;
            degrees[1] = column + 1;
        }
    }
    for (size_t column = count; best == 0 && column-- > 0;)
        if (holds_pairs(features, column) ||
            (column == 0 && *place == NOT_FOUND && features->is_list))
            *place = column;
    /* As in "Lima,-12.05,S,77.05,W". */
    for (size_t column = 0; best == 0 && column + 3 < count; column++)
        if (holds_sides(features, column + 1, false) && holds_sides(features, column + 3, true)) {
            degrees[0] = column;
            degrees[1] = column + 2;
        }
    return ties == 0 ||
           FAIL(error,
                "%s: with no header, it is ambiguous which numbers are the place; start "
                "with a line such as id,lat,lon,name, or give --lat-column and "
                "--lon-column their numbers",
                features->path);
}

/* An array of two numbers is written in both orders, so its name or its range must tell. */
static bool find_pair_order(const Features *features, PlaceColumns *out, Error *error) {
    const char *name = features_column_name(features, out->place);
    int order = header_pair_order(name);
    bool is_array = *features_sample(features, out->place) == '[';
    LatLon at;
    for (size_t row = 0; order == 0 && is_array && row < features_row_count(features); row++)
        if (lat_lon_parse(features_cell(features, row, out->place), false, &at))
            order = (fabs(at.latitude) > 90) - (fabs(at.longitude) > 90);
    out->is_longitude_first = order > 0;
    return order != 0 || !is_array ||
           FAIL(error,
                "%s: \"%.80s\" may have the latitude or the longitude first; call it latlon "
                "or lonlat",
                features->path, name);
}

static void find_named_place(const Features *features, RouteEnd end, PlaceColumns *out) {
    static const ColumnRole roles[] = {ROLE_PAIR, ROLE_CITY, ROLE_LABEL, ROLE_COUNTRY, ROLE_CODE};
    for (size_t i = 0; i < COUNT_OF(roles) && out->place == NOT_FOUND; i++) {
        out->place = find_role(features, roles[i], end);
        /* Beside a country, a name is a person's or a firm's as often as a town's. */
        if (roles[i] == ROLE_LABEL && find_role(features, ROLE_COUNTRY, end) != NOT_FOUND)
            out->place = NOT_FOUND;
        for (size_t column = 0;
             roles[i] == ROLE_PAIR && end == END_NONE && column < features_column_count(features);
             column++)
            if (out->place == NOT_FOUND && strpbrk(features_sample(features, column), ".°(") &&
                strpbrk(features_sample(features, column), " ") && holds_pairs(features, column))
                out->place = column;
    }
    if (out->place == NOT_FOUND && end == END_NONE && features->is_list)
        out->place = 0;
}

bool columns_have_place(const PlaceColumns *columns) {
    return columns->place != NOT_FOUND || columns->axes[0].parts[AXIS_PART_DEGREES] != NOT_FOUND;
}

static bool find_axes(const Features *features, ColumnChoices choices, RouteEnd end,
                      PlaceColumns *out, Error *error) {
    size_t degrees[2] = {find_degrees(features, false, end), find_degrees(features, true, end)};
    if ((features->lacks_header && end == END_NONE && !(choices.latitude && choices.longitude) &&
         !find_unnamed(features, degrees, &out->place, error)) ||
        (choices.latitude &&
         !column_choose(features, "lat-column", choices.latitude, degrees, error)) ||
        (choices.longitude &&
         !column_choose(features, "lon-column", choices.longitude, degrees + 1, error)))
        return false;
    if (degrees[0] == NOT_FOUND || degrees[1] == NOT_FOUND)
        return true;
    for (size_t i = 0; i < 2; i++)
        out->axes[i] = axis_at(features, degrees[i], i == 1);
    /* After one axis alone, a "min" is the least of something. */
    for (size_t i = 0; i < 2; i++)
        if (out->axes[1 - i].parts[AXIS_PART_MINUTES] == NOT_FOUND)
            out->axes[i].parts[AXIS_PART_MINUTES] = out->axes[i].parts[AXIS_PART_SECONDS] =
                NOT_FOUND;
    add_sides(features, out->axes);
    out->place = NOT_FOUND;
    return true;
}

static bool is_fine_degrees(const char *cell) {
    const char *mark = strpbrk(cell, ".,");
    Coordinate typed;
    return mark && strspn(mark + 1, "0123456789") >= 2 && coordinate_parse(cell, &typed) &&
           fabs(typed.degrees) <= 180;
}

/* A name is no stand-in for coordinates that were not understood: Paris may be in Texas. */
static bool check_for_coordinates(const Features *features, size_t place, Error *error) {
    for (size_t column = 0; column < features_column_count(features); column++) {
        const char *name = features_column_name(features, column);
        const char *sample = features_sample(features, column);
        bool is_pair = header_rank(name, ROLE_PAIR, END_NONE) && strchr(sample, '.') &&
                       strchr(sample, ',') && strpbrk(sample, "0123456789");
        bool is_axis =
            is_fine_degrees(sample) &&
            (words_meet(words_of_header(name).text, "n north e east ") ||
             header_axis(name, false, END_NONE).rank || header_axis(name, true, END_NONE).rank);
        if (column != place && (is_pair || is_axis))
            return FAIL(
                error,
                "%s: \"%.80s\" seems to hold coordinates, such as %.40s, that litcube cannot "
                "place; name their columns with --lat-column and --lon-column, or go by names "
                "with --place-column",
                features->path, name, sample);
    }
    return true;
}

bool columns_find_place(const Features *features, ColumnChoices choices, RouteEnd end,
                        PlaceColumns *out, Error *error) {
    *out = (PlaceColumns){{no_axis(), no_axis()}, NOT_FOUND, NOT_FOUND, NOT_FOUND};
    if (choices.place ? !column_choose(features, "place-column", choices.place, &out->place, error)
                      : !find_axes(features, choices, end, out, error))
        return false;
    if (!columns_have_place(out))
        find_named_place(features, end, out);
    if (out->place == NOT_FOUND)
        return true;
    if (!choices.place && end == END_NONE && !holds_pairs(features, out->place) &&
        !check_for_coordinates(features, out->place, error))
        return false;
    size_t province = find_role(features, ROLE_PROVINCE, end);
    size_t country = find_role(features, ROLE_COUNTRY, end);
    if (!holds_pairs(features, out->place) && country != out->place && province != out->place) {
        out->province = province;
        out->country = country;
    }
    return find_pair_order(features, out, error);
}

static bool is_part_of_place(const PlaceColumns *places, size_t column) {
    for (size_t i = 0; places && i < 2; i++)
        if (column == places->axes[i].parts[AXIS_PART_DEGREES] ||
            column == places->axes[i].parts[AXIS_PART_SIDE])
            return true;
    return places && column == places->place;
}

/* To CSS, Peru is a brown. */
bool cell_is_color(const char *cell) {
    return color_parse(cell, &(Color){0}) && strcasecmp(cell, "peru") != 0;
}

static bool holds_colors(const Features *features, size_t column) {
    for (size_t row = 0; row < sample_count(features); row++)
        if (!cell_is_color(features_cell(features, row, column)) &&
            !value_is_missing(features_cell(features, row, column)))
            return false;
    return true;
}

/* Links and colours show what they are. The label is the only other text, or as in --pin the one
 * after the place; an e-mail address is none. */
static bool find_unnamed_text(const Features *features, const PlaceColumns *places,
                              TextColumns *out) {
    size_t texts = 0;
    for (size_t column = features_column_count(features); column-- > 0;) {
        const char *sample = features_sample(features, column);
        if (is_part_of_place(places, column) || !*sample || (!places && column == 0))
            continue;
        bool follows_place = places && places->axes[1].parts[AXIS_PART_DEGREES] == 1 && column == 2;
        if (!follows_place && column > 0 && holds_colors(features, column)) {
            out->color = column;
        } else if (link_is_meant(sample) && (!follows_place || link_is_absolute(sample))) {
            out->link = column;
        } else if (places && !features->is_list && !strchr(sample, '@') &&
                   !value_parse(sample, DECIMAL_UNKNOWN, &(TypedValue){0})) {
            out->label = column;
            texts = follows_place ? 1 : texts + 1;
        }
    }
    return texts <= 1;
}

bool columns_find_text(const Features *features, ColumnChoices choices, const PlaceColumns *places,
                       TextColumns *out, Error *error) {
    *out = (TextColumns){column_for(features, ROLE_LABEL), column_for(features, ROLE_LINK),
                         column_for(features, ROLE_COLOR)};
    if (features->lacks_header && !find_unnamed_text(features, places, out) && !choices.label)
        return FAIL(
            error,
            "%s: with no header, it is ambiguous which text is the label; start with a line "
            "that names the columns, or give --label-column its number",
            features->path);
    if (out->label == NOT_FOUND && places && places->place != NOT_FOUND &&
        !holds_pairs(features, places->place))
        out->label = places->place;
    return (!choices.label ||
            column_choose(features, "label-column", choices.label, &out->label, error)) &&
           (!choices.link ||
            column_choose(features, "link-column", choices.link, &out->link, error));
}
