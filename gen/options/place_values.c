/* --color-by and --size-by: from a column's cells to colours, sizes and their legends. */
#include "options/place_reader.h"

#include "base/text.h"
#include "options/option.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

/* Of the cells that hold something, so many must be numbers for the column to be one of numbers. */
#define SHARE_OF_NUMBERS 0.75

static const Color OTHER_CATEGORIES = {0x77, 0x77, 0x77, 255};
static const Color PIN_WITH_NO_DATA = {0xAA, 0xAA, 0xAA, 255};

typedef struct {
    const char *option, *title;
    const ValueCell *cells;
    size_t count;
    size_t filled,
        words; /* the cells that are not missing, and those of them that are no numbers */
    const char *first_word;
    double *numbers; /* for each cell, or NAN */
    NumberSeries series;
} ReadColumn;

typedef struct {
    const char *text;
    size_t count, first;
} Category;

/* 1,234 has what the column's other numbers have. With none to go by, a file with semicolons or
 * tabs may be from a country where the comma is the decimal mark. */
static bool find_mark(const PlaceReader *reader, ReadColumn *column, DecimalMark *mark) {
    const ValueCell *doubtful = NULL;
    bool has[DECIMAL_COMMA + 1] = {0}, has_ambiguous = false;
    for (const ValueCell *cell = column->cells; cell < column->cells + column->count; cell++) {
        TypedValue value;
        if (!value_parse(cell->text, DECIMAL_UNKNOWN, &value))
            continue;
        has[value.shown] = true;
        has_ambiguous |= value.is_ambiguous;
        if (value.is_ambiguous && !doubtful &&
            (cell->delimiter == ';' || (cell->delimiter != ',' && strchr(cell->text, ','))))
            doubtful = cell;
    }
    *mark = reader->given->decimal_mark;
    if (has_ambiguous)
        setup_heed(&reader->request->setup, "decimal-mark");
    if (*mark == DECIMAL_UNKNOWN && has[DECIMAL_POINT] != has[DECIMAL_COMMA])
        *mark = has[DECIMAL_POINT] ? DECIMAL_POINT : DECIMAL_COMMA;
    return *mark != DECIMAL_UNKNOWN || !doubtful ||
           FAIL(reader->error,
                "--%s: in \"%.80s\", %.40s may have decimals or thousands; give --decimal-mark "
                "point or comma",
                column->option, column->title, doubtful->text);
}

static bool read_numbers(const PlaceReader *reader, ReadColumn *column) {
    DecimalMark mark = DECIMAL_UNKNOWN;
    double *sorted = arena_alloc(reader->arena, column->count, sizeof *sorted);
    column->numbers = arena_alloc(reader->arena, column->count, sizeof *column->numbers);
    column->series = (NumberSeries){sorted, 0, "", ""};
    if (!sorted || !column->numbers)
        return FAIL_MEMORY(reader->error);
    if (!find_mark(reader, column, &mark))
        return false;
    for (size_t i = 0; i < column->count; i++) {
        const char *text = column->cells[i].text;
        TypedValue value;
        column->numbers[i] = NAN;
        if (value_is_missing(text))
            continue;
        column->filled++;
        if (!value_parse(text, mark, &value)) {
            column->first_word = column->words++ ? column->first_word : text;
            continue;
        }
        column->numbers[i] = sorted[column->series.count++] = value.number;
        column->series.prefix = *value.prefix ? value.prefix : column->series.prefix;
        column->series.suffix = *value.suffix ? value.suffix : column->series.suffix;
    }
    qsort(sorted, column->series.count, sizeof *sorted, number_compare);
    return true;
}

static bool read_column(const PlaceReader *reader, const char *option, const char *name,
                        const ValueColumn *values, ReadColumn *out) {
    *out = (ReadColumn){option, values->title, (const ValueCell *)buffer_text(&values->cells),
                        values->cells.length / sizeof(ValueCell)};
    if (values->cells.failed)
        return FAIL_MEMORY(reader->error);
    if (reader->columns_seen.length == 0 ||
        (!values->title && values == &reader->sizes && reader->given->pin_files.count == 0))
        return FAIL_USAGE(reader->error, "--%s needs a file with that column: --pins%s", option,
                          values == &reader->colors ? ", --regions or --shapes" : "");
    if (!values->title)
        return FAIL(reader->error, "--%s: there is no column \"%.80s\"%s", option, name,
                    buffer_text(&reader->columns_seen));
    return parse_text(NULL, values->title, &out->title, reader->error) &&
           read_numbers(reader, out) &&
           (out->filled > 0 ||
            FAIL(reader->error, "--%s: the column \"%.80s\" has no values", option, out->title));
}

static bool holds_numbers(const ReadColumn *column) {
    return (double)column->series.count >= SHARE_OF_NUMBERS * (double)column->filled;
}

static bool need_numbers(const PlaceReader *reader, const ReadColumn *column) {
    if (!holds_numbers(column))
        return FAIL(reader->error, "--%s: expected numbers in \"%.80s\", not \"%.40s\"",
                    column->option, column->title, column->first_word);
    if (column->words > 0)
        report_line(
            reader->report, "warning: --%s: %s no number, and so no data; the first is \"%.40s\"",
            column->option, COUNTED(column->words, "value is|values are"), column->first_word);
    return true;
}

static void add_pin_value(const PlaceReader *reader, const ReadColumn *column,
                          const ValueCell *cell) {
    Place *pin = &reader_pins(reader)[cell->pin];
    const char *value = arena_format(reader->arena, "%s %s", column->title, cell->text);
    if (!pin->value)
        pin->value = value;
    else if (strcmp(pin->value, value) != 0)
        pin->value = arena_format(reader->arena, "%s, %s", pin->value, value);
}

/* With no swatch, it has no data. */
static void paint(const PlaceReader *reader, const ReadColumn *column, const ValueCell *cell,
                  const Swatch *swatch) {
    reader->places->color_legend.has_gaps |= !swatch;
    if (cell->area) {
        cell->area->paint = swatch ? AREA_COLORED : AREA_NO_DATA;
        cell->area->color = swatch ? swatch->color : (Color){0};
        cell->area->value = swatch ? cell->text : NULL;
    } else if (swatch) {
        reader_pins(reader)[cell->pin].color = swatch->color;
        add_pin_value(reader, column, cell);
    } else {
        reader_pins(reader)[cell->pin].color = PIN_WITH_NO_DATA;
    }
}

static bool color_by_numbers(const PlaceReader *reader, const ReadColumn *column) {
    ColorLegend *legend = &reader->places->color_legend;
    Color background = reader->request->setup.stage.background;
    ScaleOptions options = reader->given->scale;
    options.is_on_dark = background.a > 127 && color_is_dark(background);
    Breaks breaks;
    setup_heed(&reader->request->setup, "breaks");
    if (!need_numbers(reader, column) ||
        !scale_of_numbers(reader->arena, column->series, options, &breaks, legend, reader->error))
        return false;
    for (size_t i = 0; i < column->count; i++)
        paint(reader, column, &column->cells[i],
              isnan(column->numbers[i])
                  ? NULL
                  : &legend->swatches[breaks_class_of(&breaks, column->numbers[i])]);
    return true;
}

/* Letter case makes no new category, but A+ is not A-. */
static uint64_t category_key(const char *text) {
    char lower[200] = "";
    size_t length = strnlen(text, sizeof lower);
    for (size_t i = 0; i < length; i++)
        lower[i] = (char)tolower((unsigned char)text[i]);
    return key_of_text(lower, length);
}

static int compare_by_count(const void *a, const void *b) {
    const Category *one = a, *other = b;
    return one->count != other->count  ? (one->count < other->count ? 1 : -1)
           : one->first < other->first ? -1
                                       : 1;
}

static int compare_by_text(const void *a, const void *b) {
    return text_compare_naturally(((const Category *)a)->text, ((const Category *)b)->text);
}

/* "None" and "unknown" are answers here. */
static bool is_category(const char *text) {
    return !value_is_missing(text) || strcasecmp(text, "none") == 0 ||
           strcasecmp(text, "unknown") == 0;
}

/* The commonest come first. */
static size_t list_categories(const ReadColumn *column, Category *categories, bool *failed) {
    KeyMap numbers = {0};
    size_t count = 0;
    for (size_t i = 0; i < column->count; i++) {
        const char *text = column->cells[i].text;
        if (!is_category(text))
            continue;
        size_t number = key_map_add(&numbers, category_key(text), count);
        if (number == count)
            categories[count++] = (Category){text, 0, i};
        categories[number].count++;
    }
    *failed = numbers.failed;
    key_map_free(&numbers);
    qsort(categories, count, sizeof *categories, compare_by_count);
    return count;
}

static bool color_by_categories(const PlaceReader *reader, const ReadColumn *column) {
    const Palette *palette =
        reader->given->scale.palette.count ? &reader->given->scale.palette : &CATEGORY_PALETTE;
    Category *categories = arena_alloc(reader->arena, column->count, sizeof *categories);
    Swatch *swatches = arena_alloc(reader->arena, palette->count + 1, sizeof *swatches);
    bool failed = !categories || !swatches;
    size_t count = failed ? 0 : list_categories(column, categories, &failed);
    if (failed)
        return FAIL_MEMORY(reader->error);
    size_t shown = count < palette->count ? count : palette->count;
    uint64_t keys[MAX_SCALE_COLORS] = {0};
    qsort(categories, shown, sizeof *categories, compare_by_text);
    bool are_colors = palette == &CATEGORY_PALETTE;
    for (size_t i = 0; i < shown; i++) {
        keys[i] = category_key(categories[i].text);
        swatches[i] = (Swatch){.text = categories[i].text, ""};
        are_colors = are_colors && color_parse(categories[i].text, &swatches[i].color);
    }
    for (size_t i = 0; i < shown && !are_colors; i++)
        swatches[i].color = palette->colors[i];
    swatches[shown] = (Swatch){OTHER_CATEGORIES, "…", ""};
    if (count > shown)
        report_line(reader->report,
                    "warning: --color-by: \"%.80s\" has %zu categories and there are %zu colours, "
                    "so the rarest share a grey",
                    column->title, count, shown);
    for (const ValueCell *cell = column->cells; cell < column->cells + column->count; cell++) {
        size_t found = 0;
        for (uint64_t key = category_key(cell->text); found < shown && keys[found] != key;)
            found++;
        paint(reader, column, cell, is_category(cell->text) ? &swatches[found] : NULL);
    }
    reader->places->color_legend.swatches = swatches;
    reader->places->color_legend.count = shown + (count > shown);
    return true;
}

static bool apply_colors(const PlaceReader *reader) {
    ScaleKind kind = reader->given->scale.kind;
    ReadColumn column;
    if (!read_column(reader, "color-by", reader->given->color_by, &reader->colors, &column))
        return false;
    setup_heed(&reader->request->setup, "scale");
    setup_heed(&reader->request->setup, "palette");
    reader->places->color_legend.title = column.title;
    return kind == SCALE_CATEGORICAL || (kind == SCALE_AUTO && !holds_numbers(&column))
               ? color_by_categories(reader, &column)
               : color_by_numbers(reader, &column);
}

static bool apply_sizes(const PlaceReader *reader) {
    ReadColumn column;
    if (!read_column(reader, "size-by", reader->given->size_by, &reader->sizes, &column) ||
        !need_numbers(reader, &column))
        return false;
    double largest = column.series.sorted[column.series.count - 1];
    if (largest <= 0)
        return FAIL(reader->error,
                    "--size-by: \"%.80s\" has no number above 0 to give a dot an area",
                    column.title);
    for (size_t i = 0; i < column.count; i++)
        if (!isnan(column.numbers[i])) {
            reader_pins(reader)[column.cells[i].pin].size = scale_size(column.numbers[i], largest);
            add_pin_value(reader, &column, &column.cells[i]);
        }
    reader->places->size_legend.title = column.title;
    scale_size_legend(reader->arena, column.series, &reader->places->size_legend);
    return true;
}

bool reader_apply_values(PlaceReader *reader) {
    if (reader->arena->failed)
        return FAIL_MEMORY(reader->error);
    return (!reader->given->color_by || apply_colors(reader)) &&
           (!reader->given->size_by || apply_sizes(reader));
}
