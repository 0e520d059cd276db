/* GeoJSON (RFC 7946), whose positions have the longitude first. */
#include "options/pin_files.h"

#include "base/number.h"

#include <jansson.h>
#include <string.h>
#include <strings.h>

static bool is_type(const json_t *object, const char *type) {
    const char *name = json_string_value(json_object_get(object, "type"));
    return name && strcmp(name, type) == 0;
}

/* The first of `names` that the feature has, in any letter case, or "". */
static const char *property(Arena *arena, json_t *properties, const char *const *names) {
    for (; *names; names++)
        for (void *each = json_object_iter(properties); each;
             each = json_object_iter_next(properties, each)) {
            const json_t *value = json_object_iter_value(each);
            if (strcasecmp(json_object_iter_key(each), *names) != 0)
                continue;
            if (json_is_number(value))
                return arena_format(arena, "%s", NUM(json_number_value(value)));
            if (json_string_length(value) > 0)
                return json_string_value(value);
        }
    return "";
}

static bool add_position(PinList *list, const json_t *position, json_t *properties, Error *error) {
    const json_t *longitude = json_array_get(position, 0), *latitude = json_array_get(position, 1);
    if (!json_is_number(longitude) || !json_is_number(latitude))
        return FAIL(error, "its coordinates are not [longitude, latitude], as numbers");
    Place place = {.at = {json_number_value(latitude), json_number_value(longitude)},
                   .text = property(list->arena, properties, PIN_FIELDS[FIELD_TEXT]),
                   .url = property(list->arena, properties, PIN_FIELDS[FIELD_URL])};
    return pin_list_add(list, place, property(list->arena, properties, PIN_FIELDS[FIELD_COLOR]),
                        error);
}

/* Lines and areas have no one place, and are passed over. */
static bool add_geometry(PinList *list, const json_t *geometry, json_t *properties, Error *error) {
    const json_t *coordinates = json_object_get(geometry, "coordinates"),
                 *parts = json_object_get(geometry, "geometries");
    if (is_type(geometry, "Point"))
        return add_position(list, coordinates, properties, error);
    bool ok = true, is_many = is_type(geometry, "MultiPoint");
    for (size_t i = 0; ok && is_many && i < json_array_size(coordinates); i++)
        ok = add_position(list, json_array_get(coordinates, i), properties, error);
    for (size_t i = 0; ok && i < json_array_size(parts); i++)
        ok = add_geometry(list, json_array_get(parts, i), properties, error);
    list->passed_over += !is_many && !parts;
    return ok;
}

static bool add_feature(PinList *list, const json_t *feature, Error *error) {
    const json_t *geometry =
        is_type(feature, "Feature") ? json_object_get(feature, "geometry") : feature;
    return add_geometry(list, geometry, json_object_get(feature, "properties"), error);
}

bool pins_read_geojson(PinList *list, const char *path, const char *text, Error *error) {
    json_error_t problem;
    json_t *root = json_loads(text, JSON_DECODE_INT_AS_REAL, &problem);
    if (!root)
        return FAIL(error, "%s:%d: not valid JSON: %s", path, problem.line, problem.text);
    const json_t *features = json_object_get(root, "features");
    bool ok = features || add_feature(list, root, error) || FAIL_WITHIN(error, "%s", path);
    for (size_t i = 0; ok && i < json_array_size(features); i++)
        ok = add_feature(list, json_array_get(features, i), error) ||
             FAIL_WITHIN(error, "%s: feature %zu", path, i + 1);
    json_decref(root);
    return ok;
}
