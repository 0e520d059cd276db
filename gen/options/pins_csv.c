/* CSV as spreadsheets save it: with commas, semicolons or tabs, and maybe a title over the header.
 */
#include "options/pin_files.h"

#include "base/number.h"
#include "base/text.h"

#include <csv.h>
#include <ctype.h>
#include <string.h>
#include <strings.h>

#define MAX_COLUMNS 256
#define NO_COLUMN MAX_COLUMNS
#define NO_BREAK_SPACE "\xC2\xA0"

typedef struct {
    PinList *list;
    Arena row_arena;
    const char *cells[MAX_COLUMNS];
    size_t cell_count;
    size_t columns[FIELD_COUNT];
    bool has_columns;
    size_t width; /* of the header, or 0 for none */
    size_t line, row_line;
    bool failed;
    Error *error;
} PinTable;

static const char *cell_of(const PinTable *table, PinField field) {
    size_t column = table->columns[field];
    return column < table->cell_count ? table->cells[column] : "";
}

static bool skip(const char **cursor, const char *mark) {
    bool is_there = starts_with(*cursor, mark);
    *cursor += is_there ? strlen(mark) : 0;
    *cursor += strspn(*cursor, " ");
    return is_there;
}

/* Such as -33.9, "−33,9", 33.9°S or 33°54'S. Degrees never reach a thousand, so a comma is a point.
 */
static bool read_degrees(const char *cell, const char *compass, double *degrees) {
    static const char *const marks[][2] = {{"°", "º"}, {"'", "′"}, {"\"", "″"}};
    char text[64] = "";
    skip(&cell, "'");
    bool is_negative = skip(&cell, "−") || skip(&cell, "–") || skip(&cell, "-");
    if (strlen(cell) >= sizeof text)
        return false;
    for (size_t i = 0; cell[i]; i++)
        text[i] = cell[i] == ',' ? '.' : cell[i];
    const char *at = text;
    size_t parts = 0;
    *degrees = 0;
    for (double part; parts < COUNT_OF(marks) && *at != '-' && number_scan(&at, &part);) {
        *degrees += part / pow(60, (double)parts);
        bool is_marked = skip(&at, marks[parts][0]) || skip(&at, marks[parts][1]);
        parts++;
        if (!is_marked)
            break;
    }
    const char *side = *at && !is_negative ? strchr(compass, toupper((unsigned char)*at)) : NULL;
    *degrees *= is_negative || side == compass + 1 ? -1 : 1;
    return parts > 0 && !at[side != NULL];
}

/* "Latitude (°N)" and "lat_deg" are latitudes too, but "Latest" is not. */
static size_t find_column(const PinTable *table, PinField field) {
    for (int is_loose = 0; is_loose < 2; is_loose++)
        for (const char *const *name = PIN_FIELDS[field]; *name; name++)
            for (size_t i = 0; i < table->cell_count; i++) {
                const char *rest =
                    starts_with(table->cells[i], *name) ? table->cells[i] + strlen(*name) : NULL;
                if (rest && (!*rest || (is_loose && !isalnum((unsigned char)*rest) &&
                                        !strpbrk(rest, ",;\t"))))
                    return i;
            }
    return NO_COLUMN;
}

/* Without a header the columns are in the order of --pin. Returns whether this row is data. */
static bool find_columns(PinTable *table) {
    double degrees;
    bool is_data = table->cell_count >= 2 && read_degrees(table->cells[0], "NS", &degrees) &&
                   read_degrees(table->cells[1], "EW", &degrees);
    for (PinField field = 0; field < FIELD_COUNT; field++)
        table->columns[field] = is_data ? field : find_column(table, field);
    table->has_columns =
        table->columns[FIELD_LATITUDE] != NO_COLUMN && table->columns[FIELD_LONGITUDE] != NO_COLUMN;
    table->width = is_data ? 0 : table->cell_count;
    return is_data;
}

static bool is_header(const PinTable *table) {
    return find_column(table, FIELD_LATITUDE) == table->columns[FIELD_LATITUDE] &&
           find_column(table, FIELD_LONGITUDE) == table->columns[FIELD_LONGITUDE];
}

static bool add_row(PinTable *table, Error *error) {
    const char *latitude = cell_of(table, FIELD_LATITUDE),
               *longitude = cell_of(table, FIELD_LONGITUDE);
    size_t filled = table->cell_count;
    while (filled > 0 && !*table->cells[filled - 1])
        filled--;
    if ((!*latitude && !*longitude) || is_header(table)) {
        table->list->passed_over += filled > 0 && !*latitude;
        return true;
    }
    if (table->width > 0 && filled > table->width)
        return FAIL(error,
                    "the row has more cells than the header; put a text with a comma in quotes");
    if (table->columns[FIELD_TEXT] == NO_COLUMN)
        return FAIL(error, "no column has the labels; call one name or label");
    Place place = {.text = cell_of(table, FIELD_TEXT), .url = cell_of(table, FIELD_URL)};
    if (!read_degrees(latitude, "NS", &place.at.latitude))
        return FAIL(error, "expected a latitude such as -33.9, not \"%.40s\"", latitude);
    if (!read_degrees(longitude, "EW", &place.at.longitude))
        return FAIL(error, "expected a longitude such as 18.4, not \"%.40s\"", longitude);
    return pin_list_add(table->list, place, cell_of(table, FIELD_COLOR), error);
}

static void take_cell(void *bytes, size_t length, void *context) {
    PinTable *table = context;
    const char *start = length > 0 ? bytes : "";
    while (length > 0 && (*start == ' ' || (length > 1 && starts_with(start, NO_BREAK_SPACE)))) {
        length -= *start == ' ' ? 1 : 2;
        start += *start == ' ' ? 1 : 2;
    }
    while (length > 0 && (start[length - 1] == ' ' ||
                          (length > 1 && starts_with(start + length - 2, NO_BREAK_SPACE))))
        length -= start[length - 1] == ' ' ? 1 : 2;
    if (table->cell_count == 0)
        table->row_line = table->line;
    if (table->cell_count < MAX_COLUMNS)
        table->cells[table->cell_count++] = arena_copy(&table->row_arena, start, length);
}

static void take_row(int ending, void *context) {
    (void)ending;
    PinTable *table = context;
    if (!table->failed && table->row_arena.failed)
        table->failed = !FAIL_MEMORY(table->error);
    else if (!table->failed && (table->has_columns || find_columns(table)))
        table->failed = !add_row(table, table->error);
    table->cell_count = 0;
    arena_free(&table->row_arena);
}

/* A line at a time, so that an error can name it. */
static void read_table(PinTable *table, const char *text, char delimiter) {
    struct csv_parser parser;
    csv_init(&parser, CSV_STRICT_FINI | CSV_STRICT);
    csv_set_delim(&parser, (unsigned char)delimiter);
    bool is_whole = true;
    while (*text && is_whole && !table->failed) {
        size_t length = strcspn(text, "\r\n");
        length += starts_with(text + length, "\r\n") ? 2 : text[length] != '\0';
        table->line++;
        is_whole = csv_parse(&parser, text, length, take_cell, take_row, table) == length;
        text += length;
    }
    if (!table->failed && (!is_whole || csv_fini(&parser, take_cell, take_row, table) != 0)) {
        table->row_line = table->line;
        table->failed = !FAIL(table->error, "%s",
                              csv_error(&parser) == CSV_EPARSE
                                  ? "a quotation mark is out of place or not closed"
                                  : "out of memory");
    }
    csv_free(&parser);
    arena_free(&table->row_arena);
}

/* The delimiter is the one that gives the columns. Commas come last: they may be decimal ones. */
bool pins_read_csv(PinList *list, const char *path, const char *text, Error *error) {
    for (const char *delimiter = "\t;|,"; *delimiter; delimiter++) {
        PinTable table = {.list = list, .error = error};
        read_table(&table, text, *delimiter);
        if (table.has_columns)
            return !table.failed || FAIL_WITHIN(error, "%s:%zu", path, table.row_line);
    }
    return FAIL(error,
                "%s: found no columns of latitude and longitude; start with a header such as "
                "lat,lon,name,url",
                path);
}
