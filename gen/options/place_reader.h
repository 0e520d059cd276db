/* The work of places_read: from options and files to a setup's places. */
#ifndef LITCUBE_OPTIONS_PLACE_READER_H
#define LITCUBE_OPTIONS_PLACE_READER_H

#include "places/gazetteer.h"
#include "publish/request.h"

/* A cell of --color-by's or --size-by's column, until the whole column is known. */
typedef struct {
    const char *text;
    char delimiter; /* of its table */
    Area *area;     /* or else it is a pin's */
    size_t pin;
} ValueCell;

typedef struct {
    const char *title; /* NULL until a file has had the column */
    Buffer cells;      /* of ValueCell */
} ValueColumn;

/* Start with the first six, and {0}. */
typedef struct {
    Arena *arena;
    const Request *request;
    const PlaceArguments *given;
    Places *places;
    Report *report;
    Error *error;
    Buffer pins;       /* of Place */
    KeyMap pin_named;  /* by its label or code */
    bool knows_labels; /* which are added once they are first needed */
    Gazetteer gazetteer;
    KeyMap names_reported;
    ValueColumn colors, sizes;
    Buffer columns_seen; /* for the error, if no file has such a column */
} PlaceReader;

/* A file that is being read. */
typedef struct {
    Features features;
    ColumnChoices choices; /* those that apply to it */
    PlaceColumns places;
    TextColumns texts;
    size_t color_by, size_by;
    Buffer summary; /* of the columns that are used */
    struct RowTally {
        size_t count, first;
    } placeless, odd_links, odd_colors;
} PlaceFile;

void reader_free(PlaceReader *reader);

static inline Place *reader_pins(const PlaceReader *reader) {
    return (Place *)buffer_text(&reader->pins);
}

static inline size_t reader_pin_count(const PlaceReader *reader) {
    return reader->pins.length / sizeof(Place);
}

/* Makes the error one of usage, names the option in it, and returns false. */
bool reader_blame(const PlaceReader *reader, const char *option);

/* Each reads a place at *cursor, and moves past it. The first takes LAT,LON or a built-in name, and
 * gives the label that a name makes. The next also takes a pin's name, and the last a face's. */
bool reader_take_place(PlaceReader *reader, const char **cursor, LatLon *at, const char **label);
bool reader_take_known(PlaceReader *reader, const char **cursor, LatLon *at);
bool reader_take_view(PlaceReader *reader, const char **cursor, LatLon *at);

bool reader_take_link(PlaceReader *reader, const char *text, const char **url);

/* Lets a pin be found by this name too. */
void reader_name_pin(PlaceReader *reader, const char *name, size_t pin);

/* `file` starts as {0}. Closing adds its summary and warnings if `ok`, and returns that. */
bool place_file_open(PlaceReader *reader, const char *path, PlaceFile *file);
bool place_file_close(PlaceReader *reader, PlaceFile *file, bool ok);

/* These find columns, and add them to the summary. */
bool place_file_find_places(PlaceReader *reader, PlaceFile *file, RouteEnd end, PlaceColumns *out);
bool place_file_need_places(PlaceReader *reader, PlaceFile *file); /* into its `places` */
bool place_file_find_texts(PlaceReader *reader, PlaceFile *file, const PlaceColumns *places,
                           bool has_labels);
bool place_file_find_label(PlaceReader *reader, PlaceFile *file);
void place_file_find_sizes(PlaceReader *reader, PlaceFile *file);
void place_file_note(PlaceFile *file, const char *role, size_t column);

/* A row with no place is counted, and is not `*is_placed`. Routes may name pins. */
bool place_file_locate(PlaceReader *reader, PlaceFile *file, const PlaceColumns *columns,
                       size_t row, bool may_name_pins, LatLon *at, bool *is_placed);
void place_file_leave_out(PlaceFile *file, size_t row);

/* A cell as text that a page can hold. */
bool place_file_text(PlaceReader *reader, const PlaceFile *file, size_t row, size_t column,
                     const char **text);
bool place_file_link_and_color(PlaceReader *reader, PlaceFile *file, size_t row, const char **url,
                               Color *color);

/* Keeps the row's values for an area, or else for the next pin. */
bool place_file_keep_values(PlaceReader *reader, const PlaceFile *file, size_t row, Area *area);

/* The steps, each in a file of its own. */
bool reader_read_pins(PlaceReader *reader);
bool reader_read_regions(PlaceReader *reader);
bool reader_read_routes(PlaceReader *reader);
bool reader_apply_values(PlaceReader *reader);

#endif
