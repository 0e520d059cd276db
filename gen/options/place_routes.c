/* Routes: through places that are typed, through the pins or the stops, or from a file. */
#include "options/place_reader.h"

#include "options/option.h"
#include "places/coordinates.h"

#include <string.h>
#include <unistd.h>

/* A table with more rows than this is a recording, not a list of places. */
enum { MOST_WAYPOINTS = 200 };

typedef struct {
    PlaceReader *reader;
    Buffer routes; /* of Route */
    Buffer points; /* of Vec3: the route that is being added */
} RouteList;

static size_t route_count(const RouteList *list) {
    return list->routes.length / sizeof(Route);
}

static bool add_point(RouteList *list, LatLon place) {
    Vec3 point = sphere_point(place);
    const Vec3 *last =
        list->points.length ? (const Vec3 *)(list->points.data + list->points.length) - 1 : NULL;
    if (last && vec3_length(vec3_add(*last, point)) < 1e-6)
        return FAIL(list->reader->error, "every way between opposite places is as short as any "
                                         "other; give a place between them");
    if (!last || vec3_length(vec3_sub(*last, point)) > 0)
        buffer_append(&list->points, &point, sizeof point);
    return true;
}

/* One that goes nowhere is dropped. */
static void end_route(RouteList *list, bool is_track) {
    size_t count = list->points.length / sizeof(Vec3);
    Route route = {{(const Vec3 *)arena_take(list->reader->arena, &list->points), count}, is_track};
    if (count > 1)
        buffer_append(&list->routes, &route, sizeof route);
}

static bool add_typed(RouteList *list, const char *text) {
    PlaceReader *reader = list->reader;
    for (const char *at = text; *at; at += strspn(at, ":;, ")) {
        const char *piece = arena_copy(reader->arena, at, strcspn(at, ":")), *rest = piece;
        LatLon place;
        if (!reader_take_known(reader, &rest, &place))
            return false;
        if (*rest && !lat_lon_scan(&(const char *){rest + strspn(rest, ";, ")}, &(LatLon){0}))
            return reject_value(NULL, text,
                                "places with a colon between them, such as Oslo:35.7,139.7",
                                reader->error);
        if (!add_point(list, place))
            return false;
        at += rest > piece ? (size_t)(rest - piece) : strlen(at);
    }
    end_route(list, false);
    return true;
}

static bool add_joined(RouteList *list, bool joins_pins) {
    const PlaceReader *reader = list->reader;
    size_t count = joins_pins ? reader_pin_count(reader) : reader->places->stop_count;
    if (count < 2)
        return FAIL(reader->error, joins_pins ? "pins needs two or more pins"
                                              : "stops needs --stop two or more times");
    for (size_t i = 0; i < count; i++)
        if (!add_point(list, joins_pins ? reader_pins(reader)[i].at : reader->places->stops[i].at))
            return false;
    end_route(list, count > MAX_PINS);
    return true;
}

static void note_unshown_points(const PlaceReader *reader, const Features *features) {
    size_t count = 0, points = 0;
    const Geometry *parts = features_parts(features, &count);
    for (size_t i = 0; i < count; i++)
        points += parts[i].kind == GEOMETRY_POINT ? parts[i].count : 0;
    if (points > 0 && reader_pin_count(reader) == 0)
        report_line(reader->report,
                    "note: the route's file also has %s; give it to --pins too for those",
                    COUNTED(points, "point"));
}

/* Its lines; or if it has none, a line through its points. */
static bool add_geometry(RouteList *list, const Features *features) {
    size_t count = 0;
    const Geometry *parts = features_parts(features, &count);
    GeometryKind kind = GEOMETRY_POINT;
    for (size_t i = 0; i < count; i++)
        kind = parts[i].kind == GEOMETRY_LINE && parts[i].count > 0 ? GEOMETRY_LINE : kind;
    if (kind == GEOMETRY_LINE)
        note_unshown_points(list->reader, features);
    for (const Geometry *part = parts; part < parts + count; part++) {
        for (size_t i = 0; part->kind == kind && i < part->count; i++)
            if (!add_point(list, features_points(features, part)[i]))
                return FAIL_WITHIN(list->reader->error, "%s", ROW(features, part->row));
        if (kind == GEOMETRY_LINE)
            end_route(list, part->count > 2);
    }
    end_route(list, count > MOST_WAYPOINTS);
    return true;
}

/* With `ends` of 2, each row is a route. With 1, all the rows are one. */
static bool add_rows(RouteList *list, PlaceFile *file, const PlaceColumns *columns, size_t ends) {
    size_t count = features_row_count(&file->features);
    for (size_t row = 0; row < count; row++) {
        bool is_placed = true;
        for (size_t end = 0; end < ends && is_placed; end++) {
            LatLon place;
            if (!place_file_locate(list->reader, file, &columns[end], row, true, &place,
                                   &is_placed))
                return false;
            if (is_placed && !add_point(list, place))
                return FAIL_WITHIN(list->reader->error, "%s", ROW(&file->features, row));
        }
        if (ends == 2)
            end_route(list, false);
    }
    end_route(list, count > MOST_WAYPOINTS);
    return true;
}

static bool add_table(RouteList *list, PlaceFile *file) {
    PlaceColumns ends[2];
    if (!place_file_find_places(list->reader, file, END_FROM, &ends[0]) ||
        !place_file_find_places(list->reader, file, END_TO, &ends[1]))
        return false;
    if (!file->features.lacks_header && columns_have_place(&ends[0]) &&
        columns_have_place(&ends[1]))
        return add_rows(list, file, ends, 2);
    buffer_truncate(&file->summary, 0);
    return place_file_need_places(list->reader, file) && add_rows(list, file, &file->places, 1);
}

static bool add_file(RouteList *list, const char *path) {
    PlaceReader *reader = list->reader;
    PlaceFile file = {0};
    size_t before = route_count(list);
    bool ok = place_file_open(reader, path, &file) &&
              (file.features.has_geometry ? add_geometry(list, &file.features)
                                          : add_table(list, &file)) &&
              (route_count(list) > before || list->routes.failed ||
               FAIL(reader->error, "%s: the file has no line, and no two places to join", path));
    buffer_format(&file.summary, "%s%s", file.summary.length ? "; " : "",
                  COUNTED(route_count(list) - before, "route"));
    return place_file_close(reader, &file, ok);
}

static bool is_path(const char *text) {
    return access(text, F_OK) == 0 ||
           (!strchr(text, ':') && strpbrk(text, "./") && !lat_lon_scan(&text, &(LatLon){0}));
}

static bool add_route(RouteList *list, const char *text) {
    size_t before = route_count(list);
    bool joins = strcmp(text, "pins") == 0 || strcmp(text, "stops") == 0;
    if (!joins && is_path(text))
        return add_file(list, text);
    return ((joins ? add_joined(list, *text == 'p') : add_typed(list, text)) &&
            (route_count(list) > before || list->routes.failed ||
             reject_value(NULL, text, "a file, or two or more places, such as Oslo:35.7,139.7",
                          list->reader->error))) ||
           reader_blame(list->reader, "route");
}

bool reader_read_routes(PlaceReader *reader) {
    RouteList list = {reader};
    bool ok = true;
    for (size_t i = 0; ok && i < reader->given->routes.count; i++)
        ok = add_route(&list, reader->given->routes.values[i]);
    reader->places->route_count = route_count(&list);
    reader->places->routes = (const Route *)arena_take(reader->arena, &list.routes);
    buffer_free(&list.points);
    return reader->arena->failed ? FAIL_MEMORY(reader->error) : ok;
}
