/* What any file of places comes to: a table, whose rows may have points, lines and polygons. */
#ifndef LITCUBE_PLACES_FEATURES_H
#define LITCUBE_PLACES_FEATURES_H

#include "base/arena.h"
#include "places/key_map.h"
#include "places/sphere.h"

#define MAX_PLACE_FILE_BYTES 200000000
#define MAX_FEATURE_ROWS 1000000
#define MAX_FEATURE_COLUMNS 20000
#define MAX_FEATURE_POINTS 5000000

typedef enum { GEOMETRY_POINT, GEOMETRY_LINE, GEOMETRY_RING, GEOMETRY_HOLE } GeometryKind;

/* A run of the features' points. A hole belongs to the last ring before it. */
typedef struct {
    GeometryKind kind;
    size_t row, first, count;
} Geometry;

/* Start with a path and {0}. Text from it lasts until features_free. */
typedef struct {
    const char *path;
    const char *row_noun; /* what rows are counted in, such as "feature"; NULL for lines */
    bool lacks_header;    /* then the columns are named 1, 2 and so on */
    bool has_geometry;    /* the format gives rows their places, even if none has one */
    bool is_list;         /* of names, so its commas may be part of them */
    char delimiter;       /* between a table's cells; 0 for the other formats */
    size_t other_layers;  /* of a topology, which were not read */
    char layer[64];       /* the one that was */
    Buffer names, rows, cells, text, parts, points;
    KeyMap columns;
} Features;

void features_free(Features *features);

size_t features_column_count(const Features *features);
size_t features_row_count(const Features *features);
const char *features_column_name(const Features *features, size_t column);

/* Trimmed, with single spaces. It is "" where there is nothing, and for the column NOT_FOUND. */
const char *features_cell(const Features *features, size_t row, size_t column);

/* The first value in the column, if there is one near the top; or "". */
const char *features_sample(const Features *features, size_t column);

/* In the order of their rows. */
const Geometry *features_parts(const Features *features, size_t *count);
const LatLon *features_points(const Features *features, const Geometry *part);

typedef struct {
    char text[400];
} RowText;

/* For printf arguments: "places.csv:7", or "places.json: feature 7". */
RowText features_row_text(const Features *features, size_t row);
#define ROW(features, row) (features_row_text(features, row).text)

/* For the readers. Cells, parts and points go to the last row, and `number` is its line or count.
 */
void features_add_row(Features *features, size_t number);
void features_add_cell(Features *features, size_t column, const char *text, size_t length);
void features_add_property(Features *features, const char *name, const char *text);
void features_add_part(Features *features, GeometryKind kind);
void features_add_point(Features *features, LatLon point);

/* Always adds a column, even if another has the name. */
void features_add_column(Features *features, const char *name);

/* How far a row's cells reach, and how many of them hold something. */
size_t features_row_width(const Features *features, size_t row, size_t *filled);

/* For a table with no geometry: moves a row up, and drops those after the first `count`. */
void features_move_row(Features *features, size_t from, size_t to);
void features_keep_rows(Features *features, size_t count);

/* Whether all that was added is there, and within the limits. */
bool features_check(const Features *features, Error *error);

#endif
