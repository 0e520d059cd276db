#include "places/row_place.h"

#include "places/coordinates.h"
#include "places/link.h"
#include "places/value.h"

#include <stdio.h>
#include <string.h>
#include <strings.h>

void row_name(const Features *features, size_t row, size_t column, char *name, size_t size) {
    size_t end =
        features->is_list && features->delimiter == ',' ? features_column_count(features) : 0;
    snprintf(name, size, "%s", features_cell(features, row, column));
    while (++column < end) {
        const char *cell = features_cell(features, row, column);
        size_t length = strlen(name);
        if (!*cell || cell_is_color(cell) || link_is_meant(cell) ||
            (features->lacks_header && value_parse(cell, DECIMAL_UNKNOWN, &(TypedValue){0})))
            break;
        snprintf(name + length, size - length, ", %s", cell);
    }
}

static bool add_sixtieths(const Features *features, size_t row, const AxisColumns *axis,
                          double *degrees, Error *error) {
    for (AxisPart part = AXIS_PART_MINUTES; part <= AXIS_PART_SECONDS; part++) {
        const char *cell = features_cell(features, row, axis->parts[part]);
        TypedValue value = {0};
        if (!value_is_missing(cell) &&
            (!value_parse(cell, strchr(cell, ',') ? DECIMAL_COMMA : DECIMAL_POINT, &value) ||
             fabs(value.number) > 60))
            return FAIL(error, "expected minutes or seconds, up to 60, not \"%.40s\"", cell);
        /* Within a degree of zero, the sign may be on the minutes. */
        double sign = *degrees == 0 && value.number < 0 ? -1 : *degrees;
        *degrees += copysign(value.number / (part == AXIS_PART_MINUTES ? 60 : 3600), sign);
    }
    return true;
}

static bool read_axis(const Features *features, size_t row, const AxisColumns *axis,
                      bool is_longitude, double *degrees, Error *error) {
    const char *cell = features_cell(features, row, axis->parts[AXIS_PART_DEGREES]);
    const char *beside = features_cell(features, row, axis->parts[AXIS_PART_SIDE]);
    Coordinate typed = {0};
    TypedValue large;
    /* Metres may have marks between their thousands, and the message for those is better. */
    if (!coordinate_parse(cell, &typed) && value_parse(cell, DECIMAL_UNKNOWN, &large) &&
        fabs(large.number) > 1000)
        typed = (Coordinate){large.number};
    else if (!coordinate_parse(cell, &typed) ||
             (typed.side && (typed.side == 'E' || typed.side == 'W') != is_longitude))
        return FAIL(error, "expected a %s such as %s, not \"%.40s\"",
                    is_longitude ? "longitude" : "latitude",
                    is_longitude ? "18.4 or 18°24'E" : "-33.9 or 33°54'S", cell);
    *degrees = typed.degrees * axis->factor;
    if (!add_sixtieths(features, row, axis, degrees, error))
        return false;
    char side = side_parse(beside);
    if (!side && !value_is_missing(beside))
        return FAIL(error, "expected N, S, E or W, not \"%.40s\"", beside);
    bool is_flipped = !typed.side && !side && (axis->side == 'S' || axis->side == 'W');
    if (is_flipped && *degrees < 0)
        return FAIL(error,
                    "%.40s under \"%.80s\" could be on either side; give the sign or the header's "
                    "%c, not both",
                    cell, features_column_name(features, axis->parts[AXIS_PART_DEGREES]),
                    axis->side);
    if (is_flipped || side == 'S' || side == 'W')
        *degrees = -fabs(*degrees);
    return true;
}

static const char *qualifier(const Features *features, size_t row, size_t column) {
    const char *cell = features_cell(features, row, column);
    return value_is_missing(cell) ? "" : cell;
}

/* A spreadsheet's last row, in which even the coordinates may be added up. */
static bool is_total(const Features *features, size_t row) {
    const char *first = features_cell(features, row, 0);
    return row > 0 && row + 1 == features_row_count(features) &&
           (strcasecmp(first, "total") == 0 || strcasecmp(first, "grand total") == 0 ||
            strcasecmp(first, "sum") == 0);
}

bool row_place_read(const Features *features, size_t row, const PlaceColumns *columns,
                    RowPlace *out, Error *error) {
    const AxisColumns *axes = columns->axes;
    out->kind = ROW_HAS_NO_PLACE;
    if (is_total(features, row))
        return true;
    if (columns->place == NOT_FOUND) {
        if (value_is_missing(features_cell(features, row, axes[0].parts[AXIS_PART_DEGREES])) ||
            value_is_missing(features_cell(features, row, axes[1].parts[AXIS_PART_DEGREES])))
            return true;
        out->kind = ROW_HAS_COORDINATES;
        return read_axis(features, row, &axes[0], false, &out->at.latitude, error) &&
               read_axis(features, row, &axes[1], true, &out->at.longitude, error) &&
               lat_lon_settle(&out->at, error);
    }
    row_name(features, row, columns->place, out->name, sizeof out->name);
    out->province = qualifier(features, row, columns->province);
    out->country = qualifier(features, row, columns->country);
    bool is_namibia =
        strcmp(out->name, "NA") == 0 && strlen(features_sample(features, columns->place)) == 2;
    if (value_is_missing(out->name) && !is_namibia)
        return true;
    out->kind = lat_lon_parse(out->name, columns->is_longitude_first, &out->at)
                    ? ROW_HAS_COORDINATES
                    : ROW_HAS_NAME;
    return out->kind == ROW_HAS_NAME || lat_lon_settle(&out->at, error);
}
