/* Tables as spreadsheets save them: with any usual delimiter, and maybe a title over the header. */
#include "places/formats.h"

#include "base/text.h"
#include "places/coordinates.h"
#include "places/headers.h"
#include "places/value.h"

#include <csv.h>
#include <string.h>

/* The delimiter and the header are told from this many lines. */
enum { FIRST_LINES = 40 };

typedef struct {
    Features *features;
    size_t line, column; /* the line is the row's first */
    bool is_in_row;
} CsvCursor;

/* The one that is on the most lines, outside quotes. Commas come last: they may be decimal ones. */
static char find_delimiter(const char *text) {
    static const char delimiters[] = "\t;|,";
    size_t lines_with[4] = {0}, last_line[4] = {0}, line = 1, best = 3;
    bool is_quoted = false;
    for (const char *at = text; *at && line <= FIRST_LINES; at++) {
        const char *found = is_quoted ? NULL : strchr(delimiters, *at);
        /* A quote in the middle of a cell is a mark of seconds or inches. */
        if (*at == '"' && (is_quoted || at == text || strchr("\t;|, \r\n\"", at[-1])))
            is_quoted = !is_quoted;
        line += !is_quoted && (*at == '\n' || *at == '\r') && at[1] != '\n' && at[1] != '\r';
        if (found && last_line[found - delimiters] != line) {
            last_line[found - delimiters] = line;
            lines_with[found - delimiters]++;
        }
    }
    /* A title may have a comma, so commas must win by more than a line or two. */
    for (size_t i = 3; i-- > 0;)
        if (lines_with[i] > 0 &&
            (lines_with[i] >= lines_with[best] ||
             (best == 3 && lines_with[i] > 1 && lines_with[i] + 2 >= lines_with[best] &&
              last_line[i] >= last_line[best] && 2 * lines_with[i] > lines_with[best])))
            best = i;
    return delimiters[best];
}

static void take_cell(void *bytes, size_t length, void *context) {
    CsvCursor *cursor = context;
    if (cursor->column == 0)
        features_add_row(cursor->features, cursor->line);
    if (cursor->column <= MAX_FEATURE_COLUMNS)
        features_add_cell(cursor->features, cursor->column++, bytes, length);
}

static void end_row(int ending, void *context) {
    (void)ending;
    CsvCursor *cursor = context;
    Features *features = cursor->features;
    size_t count = features_row_count(features), filled = 0;
    cursor->is_in_row = false;
    if (count > 0 && features_row_width(features, count - 1, &filled) == 0)
        features_keep_rows(features, count - 1);
}

/* A line at a time, so that a row knows its line. A stray quote is text, as in 77°03'00"W; but once
 * a cell runs over lines it is an error, or one that is left open would swallow rows. */
static bool read_rows(Features *features, const char *text, Error *error) {
    struct csv_parser parser;
    CsvCursor cursor = {features};
    csv_init(&parser, 0);
    csv_set_delim(&parser, (unsigned char)features->delimiter);
    csv_set_blk_size(&parser, 1 << 16);
    bool is_parsed = true, ok = true;
    for (size_t length = 0, line = 1; is_parsed && ok && *text; text += length, line++) {
        length = strcspn(text, "\r\n");
        length += text[length] == '\r' && text[length + 1] == '\n' ? 2 : text[length] != '\0';
        csv_set_opts(&parser, cursor.is_in_row ? CSV_STRICT : 0);
        if (!cursor.is_in_row) {
            bool is_comment =
                text[0] == '#' && text[1] == ' ' && !memchr(text, features->delimiter, length);
            if (is_comment || strspn(text, " \t\r\n") >= length)
                continue;
            cursor = (CsvCursor){features, line, .is_in_row = true};
        }
        is_parsed = csv_parse(&parser, text, length, take_cell, end_row, &cursor) == length;
        ok = features_check(features, error) || FAIL_WITHIN(error, "%s", features->path);
    }
    csv_set_opts(&parser, CSV_STRICT | CSV_STRICT_FINI);
    if (ok && (!is_parsed || csv_fini(&parser, take_cell, end_row, &cursor) != 0))
        ok =
            csv_error(&parser) == CSV_EPARSE
                ? FAIL(error, "%s:%zu: a quotation mark is not closed", features->path, cursor.line)
                : FAIL_MEMORY(error);
    csv_free(&parser);
    return ok && features_check(features, error);
}

static bool is_year(const char *text) {
    return strlen(text) == 4 && strspn(text, "0123456789") == 4 && (*text == '1' || *text == '2');
}

/* A year is as likely to head a column. */
static bool is_datum(const char *text) {
    return !is_year(text) &&
           (coordinate_parse(text, &(Coordinate){0}) || lat_lon_parse(text, false, &(LatLon){0}) ||
            value_parse(text, DECIMAL_UNKNOWN, &(TypedValue){0}));
}

typedef struct {
    size_t filled, known, data, over_data;
} RowSurvey;

static RowSurvey survey_row(const Features *features, size_t row) {
    RowSurvey survey = {0};
    size_t width = features_row_width(features, row, &survey.filled);
    for (size_t column = 0; column < width; column++) {
        const char *cell = features_cell(features, row, column);
        const char *below =
            row + 1 < features_row_count(features) ? features_cell(features, row + 1, column) : "";
        survey.known += header_is_known(cell);
        survey.data += is_datum(cell);
        survey.over_data +=
            !value_is_missing(cell) && (is_datum(below) || (is_year(below) && !is_year(cell)));
    }
    return survey;
}

/* The table's first row, under any title. */
static size_t find_start(const Features *features, bool *is_header) {
    size_t count = features_row_count(features), widest = 0, first_wide = 0, filled = 0;
    count = count < FIRST_LINES ? count : FIRST_LINES;
    for (size_t row = 0; row < count; row++) {
        features_row_width(features, row, &filled);
        widest = filled > widest ? filled : widest;
    }
    while (survey_row(features, first_wide).filled * 2 <= widest)
        first_wide++;
    RowSurvey first = survey_row(features, first_wide);
    bool looks_like_header = first.data == 0 && first.over_data > 0;
    /* A title such as "Countries" heads a list of names, but not a table of numbers. */
    size_t header = NOT_FOUND, best = 0;
    for (size_t row = 0; row < count; row++) {
        RowSurvey survey = survey_row(features, row);
        bool is_wide = 2 * survey.filled > widest;
        bool may_head =
            survey.known > 1 ||
            (survey.known == 1 && survey.data == 0 &&
             (is_wide ? row <= first_wide + 2 : row == 0 && !first.data && !looks_like_header));
        if (may_head && 2 * survey.known + is_wide > best) {
            best = 2 * survey.known + is_wide;
            header = row;
        }
        if (is_wide &&
            (survey.data > 1 || (header == row && survey.over_data > 0 && survey.filled == widest)))
            break;
    }
    *is_header = header != NOT_FOUND || looks_like_header;
    /* In a list of names, only some have a comma. */
    return header != NOT_FOUND ? header : *is_header || first.data > 0 ? first_wide : 0;
}

static bool rows_agree(const Features *features, size_t row, size_t width) {
    size_t column = 0;
    while (column < width && strcmp(features_cell(features, row, column),
                                    features_column_name(features, column)) == 0)
        column++;
    return column == width;
}

static void name_columns(Features *features, size_t start, size_t width) {
    Buffer name = {0};
    for (size_t column = 0; column < width; column++) {
        buffer_truncate(&name, 0);
        if (features->lacks_header)
            buffer_format(&name, "%zu", column + 1);
        else
            buffer_add(&name, features_cell(features, start, column));
        features_add_column(features, buffer_text(&name));
    }
    features->names.failed |= name.failed;
    buffer_free(&name);
}

static bool take_header(Features *features, Error *error) {
    bool is_header = false;
    size_t start = find_start(features, &is_header), count = features_row_count(features);
    size_t filled = 0, named = features_row_width(features, start, &filled), width = named;
    features->lacks_header = !is_header;
    for (size_t row = start + 1; row < count; row++) {
        size_t reach = features_row_width(features, row, &filled);
        width = reach > width ? reach : width;
        if (is_header && named > 1 && reach > named)
            return FAIL(error,
                        "%s: the row has more cells than the header; put a text with a comma in "
                        "quotes",
                        ROW(features, row));
    }
    features->is_list = is_header ? named == 1 : survey_row(features, start).data == 0;
    name_columns(features, start, width);
    if (!features_check(features, error))
        return FAIL_WITHIN(error, "%s", features->path);
    /* Files that were joined end to end have their header again. */
    size_t kept = 0;
    for (size_t row = start; row < count; row++)
        if (!is_header || !rows_agree(features, row, width))
            features_move_row(features, row, kept++);
    features_keep_rows(features, kept);
    return true;
}

bool features_from_csv(Features *features, const char *text, Error *error) {
    /* Excel's way to name the delimiter. */
    bool is_named = starts_with_any_case(text, "sep=") && text[4] && strchr("\r\n", text[5]);
    features->delimiter = (char)(is_named ? text[4] : find_delimiter(text));
    return read_rows(features, is_named ? text + 5 : text, error) &&
           (features_row_count(features) == 0 || take_header(features, error));
}
