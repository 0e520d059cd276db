/* JSON records, GeoJSON (RFC 7946) and TopoJSON. Their positions have the longitude first. */
#include "places/formats.h"

#include "base/text.h"
#include "places/coordinates.h"

#include <jansson.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>

/* Properties that lie deeper are left out. */
enum { DEEPEST_PROPERTY = 3, LONGEST_KEY = 200 };

typedef struct {
    Features *features;
    Error *error;
    const json_t *arcs; /* a topology's */
    LatLon scale, origin;
    bool is_quantized;
} JsonReader;

static bool has_type(const json_t *object, const char *type) {
    const char *name = json_string_value(json_object_get(object, "type"));
    return name && strcasecmp(name, type) == 0;
}

static NumberText json_number_text(const json_t *value) {
    NumberText out;
    snprintf(out.text, sizeof out.text, "%.15g", json_number_value(value));
    return out;
}

/* A member of a member is named as "location.name". */
static void add_value(Features *features, const char *name, json_t *value, int depth) {
    char text[LONGEST_KEY];
    const json_t *first = json_array_get(value, 0), *second = json_array_get(value, 1);
    if (json_is_string(value)) {
        features_add_property(features, name, json_string_value(value));
    } else if (json_is_number(value)) {
        features_add_property(features, name, json_number_text(value).text);
    } else if (json_is_boolean(value) || json_is_null(value)) {
        features_add_property(features, name,
                              json_is_null(value)   ? ""
                              : json_is_true(value) ? "true"
                                                    : "false");
    } else if (json_is_number(first) && json_is_number(second)) {
        snprintf(text, sizeof text, "[%s, %s]", json_number_text(first).text,
                 json_number_text(second).text);
        features_add_property(features, name, text);
    }
    for (void *each = json_object_iter(value); each && depth < DEEPEST_PROPERTY;
         each = json_object_iter_next(value, each)) {
        const char *key = json_object_iter_key(each);
        if (*name)
            snprintf(text, sizeof text, "%.99s.%.99s", name, key);
        add_value(features, *name ? text : key, json_object_iter_value(each), depth + 1);
    }
}

/* Some exporters put their numbers in quotes. */
static bool read_number(const json_t *value, double *number) {
    Coordinate typed = {json_number_value(value)};
    bool ok = json_is_number(value) ||
              (json_is_string(value) && coordinate_parse(json_string_value(value), &typed));
    *number = typed.degrees;
    return ok;
}

static bool read_position(const JsonReader *reader, const json_t *position, LatLon *at) {
    return (read_number(json_array_get(position, 0), &at->longitude) &&
            read_number(json_array_get(position, 1), &at->latitude)) ||
           FAIL(reader->error, "its coordinates are not [longitude, latitude], as numbers");
}

static bool add_place(const JsonReader *reader, LatLon at) {
    at = (LatLon){reader->origin.latitude + reader->scale.latitude * at.latitude,
                  reader->origin.longitude + reader->scale.longitude * at.longitude};
    if (!lat_lon_settle(&at, reader->error))
        return false;
    features_add_point(reader->features, at);
    return true;
}

/* Its first point is the last of the arc before it. */
static bool add_arc(const JsonReader *reader, const json_t *number, bool is_first) {
    double signed_index = json_number_value(number);
    double index = signed_index < 0 ? -1 - signed_index : signed_index;
    if (!json_is_number(number) || index < 0 || index >= (double)json_array_size(reader->arcs))
        return FAIL(reader->error, "it refers to an arc that the topology lacks");
    const json_t *arc = json_array_get(reader->arcs, (size_t)index);
    size_t count = json_array_size(arc);
    Buffer places = {0};
    LatLon *points = (LatLon *)buffer_extend(&places, (count + 1) * sizeof *points);
    bool ok = points || FAIL_MEMORY(reader->error);
    for (size_t i = 0; ok && i < count; i++) {
        ok = read_position(reader, json_array_get(arc, i), &points[i]);
        if (ok && reader->is_quantized && i > 0)
            points[i] = (LatLon){points[i - 1].latitude + points[i].latitude,
                                 points[i - 1].longitude + points[i].longitude};
    }
    for (size_t i = !is_first; ok && i < count; i++)
        ok = add_place(reader, points[signed_index < 0 ? count - 1 - i : i]);
    buffer_free(&places);
    return ok && features_check(reader->features, reader->error);
}

static bool add_run(const JsonReader *reader, GeometryKind kind, const json_t *run) {
    LatLon at;
    const json_t *first = json_array_get(run, 0);
    if (!first || json_is_null(first))
        return true;
    features_add_part(reader->features, kind);
    if (kind == GEOMETRY_POINT)
        return read_position(reader, run, &at) && add_place(reader, at);
    bool ok = true;
    for (size_t i = 0; ok && i < json_array_size(run); i++)
        ok = reader->arcs
                 ? add_arc(reader, json_array_get(run, i), i == 0)
                 : read_position(reader, json_array_get(run, i), &at) && add_place(reader, at);
    return ok;
}

/* The runs lie `depth` arrays down. In a polygon, those after the first are holes. */
static bool add_runs(const JsonReader *reader, GeometryKind kind, const json_t *runs, int depth) {
    bool ok = depth > 0 || add_run(reader, kind, runs);
    for (size_t i = 0; ok && depth > 0 && i < json_array_size(runs); i++)
        ok = add_runs(reader, kind == GEOMETRY_RING && depth == 1 && i > 0 ? GEOMETRY_HOLE : kind,
                      json_array_get(runs, i), depth - 1);
    return ok;
}

static bool add_geometry(const JsonReader *reader, const json_t *geometry) {
    static const struct {
        const char *type;
        GeometryKind kind;
        int depth;
    } types[] = {{"Point", GEOMETRY_POINT, 0},     {"MultiPoint", GEOMETRY_POINT, 1},
                 {"LineString", GEOMETRY_LINE, 0}, {"MultiLineString", GEOMETRY_LINE, 1},
                 {"Polygon", GEOMETRY_RING, 1},    {"MultiPolygon", GEOMETRY_RING, 2}};
    for (size_t i = 0; i < COUNT_OF(types); i++)
        if (has_type(geometry, types[i].type)) {
            bool has_arcs = reader->arcs && types[i].kind != GEOMETRY_POINT;
            reader->features->has_geometry = true;
            return add_runs(reader, types[i].kind,
                            json_object_get(geometry, has_arcs ? "arcs" : "coordinates"),
                            types[i].depth);
        }
    const json_t *parts = json_object_get(geometry, "geometries");
    bool ok = true;
    for (size_t i = 0; ok && i < json_array_size(parts); i++)
        ok = add_geometry(reader, json_array_get(parts, i));
    return ok;
}

static bool is_geometry(const json_t *item) {
    return json_object_get(item, "type") &&
           (json_object_get(item, "coordinates") || json_object_get(item, "geometries") ||
            json_object_get(item, "arcs"));
}

/* A feature, a geometry, a record or a name; `key` is its name in an object of them, or NULL. */
static bool add_item(const JsonReader *reader, const char *key, json_t *item) {
    Features *features = reader->features;
    size_t number = features_row_count(features) + 1;
    json_t *properties = json_object_get(item, "properties");
    const json_t *geometry = json_object_get(item, "geometry");
    bool is_feature = has_type(item, "Feature") || (geometry && properties) || reader->arcs;
    features->row_noun = is_feature || features->has_geometry ? "feature" : "record";
    features_add_row(features, number);
    if (key)
        features_add_property(features, "name", key);
    if (!is_feature)
        add_value(features, json_is_object(item) ? "" : key ? "value" : "name", item, 0);
    if (is_feature && json_is_object(properties))
        add_value(features, "", properties, 0);
    if (is_feature && !json_object_get(properties, "id") && json_object_get(item, "id"))
        add_value(features, "id", json_object_get(item, "id"), DEEPEST_PROPERTY);
    return (add_geometry(reader, is_geometry(item) ? item : geometry) ||
            FAIL_WITHIN(reader->error, "%s: feature %zu", features->path, number)) &&
           (features_check(features, reader->error) ||
            FAIL_WITHIN(reader->error, "%s", features->path));
}

static bool add_items(const JsonReader *reader, json_t *items) {
    bool ok = true;
    for (size_t i = 0; ok && i < json_array_size(items); i++)
        ok = add_item(reader, NULL, json_array_get(items, i));
    for (void *each = json_object_iter(items); ok && each;
         each = json_object_iter_next(items, each))
        ok = add_item(reader, json_object_iter_key(each), json_object_iter_value(each));
    return ok;
}

static bool add_topology(JsonReader reader, const json_t *root, const char *layer) {
    Features *features = reader.features;
    json_t *objects = json_object_get(root, "objects"), *chosen = NULL;
    const json_t *transform = json_object_get(root, "transform");
    Buffer names = {0};
    for (void *each = json_object_iter(objects); each;
         each = json_object_iter_next(objects, each)) {
        const char *name = json_object_iter_key(each);
        json_t *object = json_object_iter_value(each);
        buffer_format(&names, "%s%s", names.length ? ", " : "", name);
        if (layer ? strcmp(name, layer) == 0
                  : !chosen || json_array_size(json_object_get(object, "geometries")) >
                                   json_array_size(json_object_get(chosen, "geometries"))) {
            chosen = object;
            snprintf(features->layer, sizeof features->layer, "%s", name);
        }
    }
    bool ok = chosen || FAIL(reader.error, "the topology has no object \"%.80s\"; it has: %.300s",
                             layer ? layer : "", buffer_text(&names));
    buffer_free(&names);
    features->other_layers = json_object_size(objects) - ok;
    reader.arcs = json_object_get(root, "arcs");
    reader.is_quantized = json_is_object(transform);
    if (ok && reader.is_quantized)
        ok = read_position(&reader, json_object_get(transform, "scale"), &reader.scale) &&
             read_position(&reader, json_object_get(transform, "translate"), &reader.origin);
    if (!ok)
        return FAIL_WITHIN(reader.error, "%s", features->path);
    json_t *geometries = json_object_get(chosen, "geometries");
    return geometries ? add_items(&reader, geometries) : add_item(&reader, NULL, chosen);
}

/* The longest array of objects in a wrapper such as {"data": {"places": [...]}}, or NULL. */
static json_t *find_records(json_t *value, int depth) {
    json_t *longest = json_is_object(json_array_get(value, 0)) ? value : NULL;
    for (void *each = json_object_iter(value); each && depth < DEEPEST_PROPERTY;
         each = json_object_iter_next(value, each)) {
        json_t *found = find_records(json_object_iter_value(each), depth + 1);
        longest = json_array_size(found) > json_array_size(longest) ? found : longest;
    }
    return longest;
}

static bool add_document(const JsonReader *reader, json_t *root, bool is_alone, const char *layer) {
    json_t *items = json_is_array(root) ? root : json_object_get(root, "features");
    if (has_type(root, "Topology"))
        return add_topology(*reader, root, layer);
    if (!items && (!is_alone || is_geometry(root) || has_type(root, "Feature") ||
                   json_object_get(root, "lat") || json_object_get(root, "latitude")))
        return add_item(reader, NULL, root);
    items = items ? items : find_records(root, 0);
    return add_items(reader, items ? items : root);
}

/* There may be a document on each line. */
bool features_from_json(Features *features, const char *text, const char *layer, Error *error) {
    const JsonReader reader = {features, error, .scale = {1, 1}};
    bool ok = true;
    for (const char *at = text; ok && *at;) {
        json_error_t fault;
        json_t *root = json_loads(at, JSON_DECODE_INT_AS_REAL | JSON_DISABLE_EOF_CHECK, &fault);
        if (!root)
            return FAIL(error, "%s:%zu: not valid JSON: %s", features->path,
                        text_line(text, at + fault.position), fault.text);
        const char *next = at + fault.position;
        next += strspn(next, " \t\r\n");
        ok = add_document(&reader, root, at == text && !*next, layer);
        json_decref(root);
        at = next;
    }
    return ok;
}
