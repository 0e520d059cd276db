#include "places/matching.h"

#include "places/headers.h"
#include "places/value.h"
#include "places/words.h"

#include <string.h>
#include <strings.h>

/* So many of each are tried. */
enum { SAMPLE_ROWS = 300, SAMPLE_COLUMNS = 40, SAMPLE_PROPERTIES = 200 };

void matcher_free(Matcher *matcher) {
    key_map_free(&matcher->shape_named);
}

static uint64_t key_of(const char *name) {
    return name_key(name, strlen(name));
}

/* A key's second shape goes under its complement. */
static void add_key(Matcher *matcher, uint64_t key, size_t shape) {
    if (key && key_map_add(&matcher->shape_named, key, shape) != shape)
        key_map_add(&matcher->shape_named, ~key, shape);
}

static size_t find_key(const Matcher *matcher, uint64_t key) {
    return key_map_get(&matcher->shape_named, ~key) != NOT_FOUND
               ? SEVERAL_SHAPES
               : key_map_get(&matcher->shape_named, key);
}

/* A shape with a name that is built in also goes under that region's number, so TX finds Texas. */
static void index_shapes(Matcher *matcher, size_t property) {
    bool failed = matcher->shape_named.failed;
    key_map_free(&matcher->shape_named);
    matcher->shape_named.failed = failed;
    matcher->property = property;
    for (size_t row = 0; matcher->shapes && row < features_row_count(matcher->shapes); row++) {
        uint64_t key = key_of(features_cell(matcher->shapes, row, property));
        RegionNumbers regions = gazetteer_regions(matcher->gazetteer, key);
        add_key(matcher, key, row);
        for (size_t i = 0; i < regions.count; i++)
            add_key(matcher, regions.numbers[i] + 1, row);
    }
}

static bool looks_like_code(const char *name) {
    return !name[strspn(name, "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-._")];
}

size_t matcher_find(const Matcher *matcher, const char *name, bool *is_code) {
    *is_code = false;
    if (strcasecmp(name, "NA") == 0 ? !matcher->has_codes : value_is_missing(name))
        return NOT_FOUND;
    if (matcher->skips_numbers && !name[strspn(name, "0123456789")])
        return NOT_FOUND;
    if (!matcher->shapes)
        return gazetteer_country(matcher->gazetteer, name, is_code);
    uint64_t key = key_of(name);
    *is_code = looks_like_code(name);
    size_t shape = find_key(matcher, key);
    RegionNumbers regions = gazetteer_regions(matcher->gazetteer, key);
    for (size_t i = 0; i < regions.count && shape == NOT_FOUND; i++)
        shape = find_key(matcher, regions.numbers[i] + 1);
    return shape;
}

/* Any small number is some region's code, so numbers count only under a code's name. */
static bool may_match(const Matcher *matcher, size_t column) {
    const char *header = features_column_name(matcher->table, column);
    return !value_parse(features_sample(matcher->table, column), DECIMAL_UNKNOWN,
                        &(TypedValue){0}) ||
           (column == 0 && matcher->table->lacks_header) ||
           header_rank(header, ROLE_COUNTRY, END_NONE) ||
           header_rank(header, ROLE_CODE, END_NONE) ||
           (matcher->shapes &&
            strcasecmp(header, features_column_name(matcher->shapes, matcher->property)) == 0);
}

/* Twice the number of shapes that the column names, so that names can beat numbers by one. */
static size_t rate_column(const Matcher *matcher, size_t column, bool *has_codes) {
    size_t rows = features_row_count(matcher->table), stride = 1 + rows / SAMPLE_ROWS;
    KeyMap seen = {0};
    bool has_letters = false;
    *has_codes = rows == 1;
    for (size_t row = 0; row < rows; row += stride) {
        const char *cell = features_cell(matcher->table, row, column);
        bool is_code = false;
        size_t shape = matcher_find(matcher, cell, &is_code);
        if (shape < SEVERAL_SHAPES) {
            key_map_add(&seen, shape, 0);
            *has_codes |= is_code;
            has_letters |= cell[strspn(cell, "0123456789")] != '\0';
        }
    }
    size_t rating = seen.failed ? SIZE_MAX : 2 * seen.count + has_letters;
    key_map_free(&seen);
    /* Rows that are merely numbered under "id" would all match. */
    bool is_bare_id = strcasecmp(features_column_name(matcher->table, column), "id") == 0;
    return rating > 2 && rating != SIZE_MAX && is_bare_id && !has_letters ? 2 : rating;
}

bool matcher_prepare(Matcher *matcher, size_t column, Error *error) {
    size_t properties = matcher->shapes ? features_column_count(matcher->shapes) : 1;
    size_t columns = features_column_count(matcher->table), best = 0, best_property = 0;
    size_t first = column == NOT_FOUND ? 0 : column;
    size_t end = column != NOT_FOUND || matcher->table->is_list ? first + 1
                 : columns < SAMPLE_COLUMNS                     ? columns
                                                                : SAMPLE_COLUMNS;
    bool best_has_codes = features_row_count(matcher->table) == 1;
    matcher->column = first;
    for (size_t property = 0; property < properties && property < SAMPLE_PROPERTIES; property++) {
        index_shapes(matcher, property);
        for (size_t each = first; each < end; each++) {
            bool has_codes = false;
            size_t rating = column != NOT_FOUND || may_match(matcher, each)
                                ? rate_column(matcher, each, &has_codes)
                                : 0;
            if (rating > best) {
                best = rating;
                best_property = property;
                best_has_codes = has_codes;
                matcher->column = each;
            }
        }
    }
    matcher->has_codes = best_has_codes;
    index_shapes(matcher, best_property);
    matcher->skips_numbers = column == NOT_FOUND && !may_match(matcher, matcher->column);
    return (best != SIZE_MAX && !matcher->shape_named.failed) || FAIL_MEMORY(error);
}

void matcher_nearest(const Matcher *matcher, NearestName *nearest) {
    if (!matcher->shapes)
        gazetteer_nearest(matcher->gazetteer, true, nearest);
    for (size_t row = 0; matcher->shapes && row < features_row_count(matcher->shapes); row++) {
        const char *name = features_cell(matcher->shapes, row, matcher->property);
        if (!looks_like_code(name))
            nearest_name_consider(nearest, name, strlen(name));
    }
}
