#include "places/features.h"

#include "places/value.h"

#include <stdio.h>
#include <string.h>

enum { SAMPLED_ROWS = 1000 };

/* A row has only the cells that hold something, since JSON's records need not agree. */
typedef struct {
    uint32_t column, text;
} TableCell;

typedef struct {
    size_t number, first, count;
} TableRow;

static TableRow *rows_of(const Features *features) {
    return (TableRow *)features->rows.data;
}

static bool has_failed(const Features *features) {
    return features->names.failed || features->rows.failed || features->cells.failed ||
           features->text.failed || features->parts.failed || features->points.failed ||
           features->columns.failed;
}

void features_free(Features *features) {
    Buffer *buffers[] = {&features->names, &features->rows,  &features->cells,
                         &features->text,  &features->parts, &features->points};
    for (size_t i = 0; i < COUNT_OF(buffers); i++)
        buffer_free(buffers[i]);
    key_map_free(&features->columns);
}

size_t features_column_count(const Features *features) {
    return features->names.length / sizeof(uint32_t);
}

size_t features_row_count(const Features *features) {
    return features->rows.length / sizeof(TableRow);
}

const char *features_column_name(const Features *features, size_t column) {
    return features->text.data + ((const uint32_t *)features->names.data)[column];
}

const char *features_cell(const Features *features, size_t row, size_t column) {
    const TableCell *cells = (const TableCell *)features->cells.data;
    const TableRow *found = &rows_of(features)[row];
    size_t low = found->first, end = column == NOT_FOUND ? low : low + found->count;
    /* A table's cells are in order. */
    while (features->delimiter && end - low > 4) {
        size_t middle = (low + end) / 2;
        *(cells[middle].column > column ? &end : &low) = middle;
    }
    for (size_t i = low; i < end; i++)
        if (cells[i].column == column)
            return features->text.data + cells[i].text;
    return "";
}

const char *features_sample(const Features *features, size_t column) {
    for (size_t row = 0; row < features_row_count(features) && row < SAMPLED_ROWS; row++)
        if (!value_is_missing(features_cell(features, row, column)))
            return features_cell(features, row, column);
    return "";
}

size_t features_row_width(const Features *features, size_t row, size_t *filled) {
    const TableRow *found = &rows_of(features)[row];
    *filled = found->count;
    return found->count
               ? ((const TableCell *)features->cells.data)[found->first + found->count - 1].column +
                     1
               : 0;
}

const Geometry *features_parts(const Features *features, size_t *count) {
    *count = features->parts.length / sizeof(Geometry);
    return (const Geometry *)buffer_text(&features->parts);
}

const LatLon *features_points(const Features *features, const Geometry *part) {
    return (const LatLon *)buffer_text(&features->points) + part->first;
}

RowText features_row_text(const Features *features, size_t row) {
    RowText out;
    size_t number = rows_of(features)[row].number;
    if (features->row_noun)
        snprintf(out.text, sizeof out.text, "%.340s: %s %zu", features->path, features->row_noun,
                 number);
    else
        snprintf(out.text, sizeof out.text, "%.340s:%zu", features->path, number);
    return out;
}

void features_add_row(Features *features, size_t number) {
    buffer_append(&features->rows, &(TableRow){number, features->cells.length / sizeof(TableCell)},
                  sizeof(TableRow));
}

void features_move_row(Features *features, size_t from, size_t to) {
    rows_of(features)[to] = rows_of(features)[from];
}

void features_keep_rows(Features *features, size_t count) {
    buffer_truncate(&features->rows, count * sizeof(TableRow));
}

/* The length of the white space that starts here. No-break spaces count, and those of no width. */
static size_t space_at(const char *at, const char *end) {
    static const char *const wide[] = {"\u00A0", "\u202F", "\u2009", "\u200B", "\uFEFF"};
    if (!(*at & 0x80))
        return *at == ' ' || (*at >= '\t' && *at <= '\r');
    for (size_t i = 0; i < COUNT_OF(wide); i++)
        if (*at == *wide[i] && (size_t)(end - at) >= strlen(wide[i]) &&
            memcmp(at, wide[i], strlen(wide[i])) == 0)
            return strlen(wide[i]);
    return 0;
}

static uint32_t add_text(Features *features, const char *text, size_t length) {
    size_t start = features->text.length, kept = 0;
    char *out = buffer_extend(&features->text, length + 1);
    if (!out)
        return 0;
    for (const char *end = text + length; text < end;) {
        size_t space = space_at(text, end);
        if (!space || (kept > 0 && out[kept - 1] != ' '))
            out[kept++] = (char)(space ? ' ' : *text);
        text += space ? space : 1;
    }
    kept -= kept > 0 && out[kept - 1] == ' ';
    out[kept] = '\0';
    buffer_truncate(&features->text, start + kept + 1);
    return (uint32_t)start;
}

void features_add_column(Features *features, const char *name) {
    buffer_append(&features->names, &(uint32_t){add_text(features, name, strlen(name))},
                  sizeof(uint32_t));
}

void features_add_cell(Features *features, size_t column, const char *text, size_t length) {
    if (length == 0)
        return;
    TableCell cell = {(uint32_t)column, add_text(features, text, length)};
    if (has_failed(features) || !features->text.data[cell.text])
        return;
    buffer_append(&features->cells, &cell, sizeof cell);
    rows_of(features)[features_row_count(features) - 1].count += !features->cells.failed;
}

void features_add_property(Features *features, const char *name, const char *text) {
    size_t count = features_column_count(features);
    size_t column = key_map_add(&features->columns, key_of_text(name, strlen(name)), count);
    if (column == count)
        features_add_column(features, name);
    features_add_cell(features, column, text, strlen(text));
}

void features_add_part(Features *features, GeometryKind kind) {
    Geometry part = {kind, features_row_count(features) - 1,
                     features->points.length / sizeof(LatLon)};
    buffer_append(&features->parts, &part, sizeof part);
}

void features_add_point(Features *features, LatLon point) {
    buffer_append(&features->points, &point, sizeof point);
    if (!has_failed(features))
        ((Geometry *)(features->parts.data + features->parts.length))[-1].count++;
}

bool features_check(const Features *features, Error *error) {
    if (features_row_count(features) > MAX_FEATURE_ROWS)
        return FAIL(error, "the file has over %d rows", MAX_FEATURE_ROWS);
    if (features_column_count(features) > MAX_FEATURE_COLUMNS)
        return FAIL(error, "the file has over %d columns", MAX_FEATURE_COLUMNS);
    if (features->points.length / sizeof(LatLon) > MAX_FEATURE_POINTS)
        return FAIL(error, "the file has over %d points", MAX_FEATURE_POINTS);
    return !has_failed(features) || FAIL_MEMORY(error);
}
