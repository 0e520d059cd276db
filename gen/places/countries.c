/* For each country, outlines.gz has its name and a NUL, and then zigzag varints: its label's
 * latitude and longitude, and its number of rings. Each ring has its number of points, less than 0
 * for a hole, and the step to each of them. */
#include "places/countries.h"

#include "places/packed.h"
#include "places/topology.h"

#include <stdlib.h>
#include <string.h>

#define STEPS_A_DEGREE 256.0

static int take_number(const char **cursor) {
    unsigned value = 0, byte = 0x80;
    for (unsigned shift = 0; byte & 0x80; shift += 7) {
        byte = (unsigned char)*(*cursor)++;
        value |= (byte & 0x7F) << shift;
    }
    return value & 1 ? ~(int)(value >> 1) : (int)(value >> 1);
}

static void take_step(const char **cursor, LatLon *place) {
    place->latitude += take_number(cursor) / STEPS_A_DEGREE;
    place->longitude += take_number(cursor) / STEPS_A_DEGREE;
}

static Shape take_country(const char **cursor, Features *features) {
    Shape shape = {.name = *cursor};
    *cursor += strlen(*cursor) + 1;
    take_step(cursor, &shape.label);
    features_add_row(features, 0);
    LatLon place = shape.label;
    for (int rings = take_number(cursor); rings > 0; rings--) {
        int count = take_number(cursor);
        features_add_part(features, count < 0 ? GEOMETRY_HOLE : GEOMETRY_RING);
        for (count = abs(count); count > 0; count--) {
            take_step(cursor, &place);
            features_add_point(features, place);
        }
    }
    return shape;
}

bool countries_load(Arena *arena, Outlines *out, Error *error) {
    size_t length = 0;
    const char *data = packed_read(arena, "gen/places/data/outlines.gz", &length);
    if (!data)
        return FAIL_MEMORY(error);
    Features features = {"the countries"};
    Buffer named = {0};
    for (const char *at = data; at < data + length;) {
        Shape shape = take_country(&at, &features);
        buffer_append(&named, &shape, sizeof shape);
    }
    const Shape *labelled = (const Shape *)buffer_text(&named);
    Shape *shapes = NULL;
    bool ok = (!named.failed || FAIL_MEMORY(error)) && features_check(&features, error) &&
              topology_build(arena, &features, out, &shapes, error);
    for (size_t i = 0; ok && i < named.length / sizeof(Shape); i++) {
        shapes[i].name = labelled[i].name;
        shapes[i].label = labelled[i].label;
    }
    buffer_free(&named);
    features_free(&features);
    return ok;
}
