/* Regions: the countries or the user's own shapes, and a table's row for each. */
#include "options/place_reader.h"

#include "options/option.h"
#include "places/countries.h"
#include "places/label_point.h"
#include "places/matching.h"
#include "places/row_place.h"
#include "places/topology.h"

#include <string.h>
#include <strings.h>

enum { MOST_LISTED = 12, LONGEST_NAME = 200 };

typedef struct {
    PlaceReader *reader;
    PlaceFile *file;
    Matcher matcher;
    Area *areas;
    size_t *row_after; /* for each shape, 1 more than its row; 0 if it has none */
    Area **area_of;    /* for each shape, or NULL */
    Buffer strays;     /* the first of the names that match nothing */
    size_t stray_count;
} RegionJoin;

static bool add_area(PlaceReader *reader, PlaceFile *file, size_t row, Area *area) {
    reader->places->area_count++;
    if (!place_file_link_and_color(reader, file, row, &area->url, &area->color))
        return false;
    area->paint = area->color.a > 0 ? AREA_COLORED : AREA_HIGHLIGHTED;
    return place_file_keep_values(reader, file, row, area);
}

static bool read_shapes(PlaceReader *reader, PlaceFile *file, Outlines *outlines) {
    const Features *features = &file->features;
    Shape *shapes = NULL;
    if (!topology_build(reader->arena, features, outlines, &shapes, reader->error))
        return false;
    if (outlines->border_count == 0)
        return FAIL(reader->error, "%s: the file has no polygons%s", features->path,
                    features->has_geometry ? "; for points use --pins, and for lines --route"
                                           : "; a table goes to --regions");
    if (!(reader->given->regions ? place_file_find_label(reader, file)
                                 : place_file_find_texts(reader, file, NULL, true)))
        return false;
    for (size_t i = 0; i < outlines->shape_count; i++) {
        if (!place_file_text(reader, file, i, file->texts.label, &shapes[i].name) ||
            (shapes[i].ring_count > 0 && !shape_find_label(outlines, &shapes[i], reader->error)))
            return false;
        if (shapes[i].ring_count == 0)
            place_file_leave_out(file, i);
    }
    buffer_format(&file->summary, "%s%s", file->summary.length ? "; " : "",
                  COUNTED(outlines->shape_count - file->placeless.count, "shape"));
    return true;
}

static bool add_every_shape(PlaceReader *reader, PlaceFile *file, Area *areas) {
    const Outlines *outlines = reader->places->outlines;
    for (size_t i = 0; i < outlines->shape_count; i++) {
        Area *area = &areas[reader->places->area_count];
        *area = (Area){i, outlines->shapes[i].name};
        if (outlines->shapes[i].ring_count > 0 && !add_area(reader, file, i, area))
            return false;
    }
    return true;
}

static void add_stray(RegionJoin *join, const char *name, bool is_shared) {
    NearestName nearest = {name};
    if (join->stray_count++ >= 8 * MOST_LISTED)
        return;
    if (!is_shared)
        matcher_nearest(&join->matcher, &nearest);
    /* Past the first few, only those that look like slips are worth the room. */
    if (join->stray_count <= MOST_LISTED || *nearest.name)
        buffer_format(&join->strays, "%s\"%.60s\"", join->strays.length ? ", " : "", name);
    if (*nearest.name)
        buffer_format(&join->strays, " (%s?)", nearest.name);
    if (is_shared && join->stray_count <= MOST_LISTED)
        buffer_add(&join->strays, " (several have that name)");
}

/* Naming a region twice is harmless, as long as nothing has to be picked. */
static bool check_repeat(const RegionJoin *join, size_t shape, size_t row, const char *name) {
    const PlaceFile *file = join->file;
    const size_t columns[] = {file->color_by, file->texts.color, file->texts.link};
    size_t first = join->row_after[shape] - 1;
    const char *own = join->reader->places->outlines->shapes[shape].name;
    for (size_t i = 0; i < COUNT_OF(columns); i++)
        if (strcmp(features_cell(&file->features, first, columns[i]),
                   features_cell(&file->features, row, columns[i])) != 0)
            return FAIL(join->reader->error,
                        "%s: %.80s is repeated from %s, with another \"%.60s\"; keep one row for "
                        "each region, such as one year's",
                        ROW(&file->features, row), *own ? own : name, ROW(&file->features, first),
                        features_column_name(&file->features, columns[i]));
    /* England and Scotland together are not called England. */
    Area *area = join->area_of[shape];
    if (area && *own && file->texts.label == NOT_FOUND && strcmp(area->name, name) != 0)
        area->name = own;
    return true;
}

static bool join_name(RegionJoin *join, size_t row, const char *name) {
    PlaceReader *reader = join->reader;
    bool is_code = false;
    size_t shape = matcher_find(&join->matcher, name, &is_code);
    if (shape >= SEVERAL_SHAPES) {
        add_stray(join, name, shape == SEVERAL_SHAPES);
        return true;
    }
    if (join->row_after[shape])
        return check_repeat(join, shape, row, name);
    join->row_after[shape] = row + 1;
    const Shape *found = &reader->places->outlines->shapes[shape];
    if (join->matcher.shapes && found->ring_count == 0)
        return true;
    Area *area = join->area_of[shape] = &join->areas[reader->places->area_count];
    *area = (Area){shape, found->name};
    bool keeps_own = *found->name && (is_code || strcasecmp(name, found->name) == 0);
    if (!keeps_own &&
        !parse_text(NULL, arena_format(reader->arena, "%s", name), &area->name, reader->error))
        return FAIL_WITHIN(reader->error, "%s", ROW(&join->file->features, row));
    const char *label = "";
    if (!place_file_text(reader, join->file, row, join->file->texts.label, &label))
        return false;
    area->name = *label ? label : area->name;
    return add_area(reader, join->file, row, area);
}

static bool is_matched(const RegionJoin *join, const char *name) {
    return matcher_find(&join->matcher, name, &(bool){0}) != NOT_FOUND;
}

/* In a list, a line with commas is one name if it can be. Otherwise it is several, or a name and
 * what there is to say of it. */
static bool join_row(RegionJoin *join, size_t row) {
    const PlaceFile *file = join->file;
    const Features *table = &file->features;
    size_t first = join->matcher.column, filled = 0,
           width = features_row_width(table, row, &filled);
    char name[LONGEST_NAME];
    row_name(table, row, first, name, sizeof name);
    if (!*name) {
        place_file_leave_out(join->file, row);
        return true;
    }
    if (!table->is_list || is_matched(join, name))
        return join_name(join, row, name);
    size_t matches = 0;
    for (size_t column = first + 1; column < width; column++)
        matches += is_matched(join, features_cell(table, row, column));
    if (matches == 0)
        return join_name(join, row,
                         is_matched(join, features_cell(table, row, first)) &&
                                 file->color_by != NOT_FOUND
                             ? features_cell(table, row, first)
                             : name);
    bool ok = true;
    for (size_t column = first; ok && column < width; column++)
        ok = !*features_cell(table, row, column) ||
             join_name(join, row, features_cell(table, row, column));
    return ok;
}

static bool report_strays(const RegionJoin *join) {
    const PlaceReader *reader = join->reader;
    const char *path = join->file->features.path,
               *kind = join->matcher.shapes ? "shape" : "country";
    const char *more = join->stray_count > MOST_LISTED ? ", ..." : "";
    if (reader->places->area_count == 0)
        return FAIL(reader->error, "%s: no row names a %s%s%.600s; %s", path, kind,
                    join->stray_count ? ": " : "", buffer_text(&join->strays),
                    join->matcher.shapes ? "--place-column chooses the column"
                                         : "for other regions, give their --shapes");
    if (join->stray_count > 0)
        report_line(reader->report, "warning: %s: %s no %s: %s%s", path,
                    COUNTED(join->stray_count, "name matches|names match"), kind,
                    buffer_text(&join->strays), more);
    return true;
}

static bool join_table(RegionJoin *join) {
    PlaceReader *reader = join->reader;
    PlaceFile *file = join->file;
    const Features *table = &file->features;
    size_t column = NOT_FOUND;
    if (features_row_count(table) == 0 || features_column_count(table) == 0)
        return FAIL(reader->error, "%s: the file names no regions", table->path);
    if ((file->choices.place &&
         !column_choose(table, "place-column", file->choices.place, &column, reader->error)) ||
        !matcher_prepare(&join->matcher, column, reader->error))
        return false;
    if (file->choices.place)
        setup_heed(&reader->request->setup, "place-column");
    place_file_note(file, "regions", join->matcher.column);
    if (join->matcher.shapes && features_column_count(join->matcher.shapes) > 0)
        buffer_format(&file->summary, " (the shapes' \"%.60s\")",
                      features_column_name(join->matcher.shapes, join->matcher.property));
    bool ok = place_file_find_texts(reader, file, NULL, file->choices.label != NULL);
    for (size_t row = 0; ok && row < features_row_count(table); row++)
        ok = join_row(join, row);
    buffer_format(&file->summary, "; %s", COUNTED(reader->places->area_count, "region"));
    return ok && report_strays(join);
}

static bool read_table(PlaceReader *reader, const Features *shapes, Area *areas) {
    size_t count = reader->places->outlines->shape_count;
    PlaceFile file = {0};
    RegionJoin join = {reader,
                       &file,
                       {&file.features, &reader->gazetteer, shapes},
                       areas,
                       arena_alloc(reader->arena, count, sizeof(size_t)),
                       arena_alloc(reader->arena, count, sizeof(Area *))};
    bool ok =
        ((join.row_after && join.area_of) || FAIL_MEMORY(reader->error)) &&
        (shapes ? gazetteer_load : gazetteer_load_countries)(&reader->gazetteer, reader->error) &&
        place_file_open(reader, reader->given->regions, &file) && join_table(&join);
    matcher_free(&join.matcher);
    buffer_free(&join.strays);
    return place_file_close(reader, &file, ok);
}

bool reader_read_regions(PlaceReader *reader) {
    const PlaceArguments *given = reader->given;
    if (!given->regions && !given->shapes)
        return true;
    PlaceFile shapes = {0};
    Outlines *outlines = arena_alloc(reader->arena, 1, sizeof *outlines);
    bool ok = (outlines || FAIL_MEMORY(reader->error)) &&
              (given->shapes ? place_file_open(reader, given->shapes, &shapes) &&
                                   read_shapes(reader, &shapes, outlines)
                             : countries_load(reader->arena, outlines, reader->error));
    Area *areas = ok ? arena_alloc(reader->arena, outlines->shape_count + 1, sizeof *areas) : NULL;
    reader->places->outlines = outlines;
    reader->places->has_own_shapes = given->shapes != NULL;
    reader->places->areas = areas;
    ok = ok && (areas || FAIL_MEMORY(reader->error)) &&
         (given->regions ? read_table(reader, given->shapes ? &shapes.features : NULL, areas)
                         : add_every_shape(reader, &shapes, areas));
    return place_file_close(reader, &shapes, ok);
}
