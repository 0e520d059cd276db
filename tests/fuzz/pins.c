/* A file of places, in any format: whatever is read lies on the globe, and its rings close. */
#include "places/label_point.h"
#include "places/read.h"
#include "places/row_place.h"
#include "places/topology.h"
#include "places/value.h"
#include "places/words.h"

#include <assert.h>
#include <string.h>

static void check_place(LatLon at) {
    assert(fabs(at.latitude) <= 90 && fabs(at.longitude) <= 180);
}

static void check_rows(const Features *features, RouteEnd end) {
    Error error;
    PlaceColumns places;
    TextColumns texts;
    if (!columns_find_place(features, (ColumnChoices){0}, end, &places, &error) ||
        !columns_find_text(features, (ColumnChoices){0}, &places, &texts, &error))
        return;
    for (size_t row = 0; row < features_row_count(features); row++) {
        RowPlace place;
        TypedValue value;
        const char *label = features_cell(features, row, texts.label);
        if (row_place_read(features, row, &places, &place, &error) &&
            place.kind == ROW_HAS_COORDINATES)
            check_place(place.at);
        assert(!value_parse(label, DECIMAL_UNKNOWN, &value) || isfinite(value.number));
        assert(!strstr(words_fold(label, strlen(label)).text, "  "));
    }
}

static Vec3 border_end(const Outlines *outlines, int32_t number) {
    Polyline line = outlines->borders[number < 0 ? ~number : number].line;
    assert(line.count >= 2);
    return line.points[number < 0 ? 0 : line.count - 1];
}

static void check_shape(const Outlines *outlines, Shape *shape) {
    Error error;
    for (const ShapeRing *ring = shape->rings; ring < shape->rings + shape->ring_count; ring++)
        for (size_t i = 0; i < ring->border_count; i++) {
            Vec3 start = border_end(outlines, ~ring->borders[(i + 1) % ring->border_count]);
            assert(vec3_length(vec3_sub(border_end(outlines, ring->borders[i]), start)) == 0);
        }
    if (shape_find_label(outlines, shape, &error))
        check_place(shape->label);
}

static void check_geometry(const Features *features) {
    Arena arena = {0};
    Error error;
    Outlines outlines;
    Shape *shapes = NULL;
    size_t count = 0;
    const Geometry *parts = features_parts(features, &count);
    for (size_t i = 0; i < count; i++)
        for (size_t j = 0; j < parts[i].count; j++)
            check_place(features_points(features, &parts[i])[j]);
    bool ok = topology_build(&arena, features, &outlines, &shapes, &error) &&
              outlines_simplify(&arena, &outlines, 0.01, &outlines, &error);
    for (size_t i = 0; ok && i < outlines.shape_count; i++)
        if (shapes[i].ring_count > 0)
            check_shape(&outlines, &shapes[i]);
    arena_free(&arena);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Features features = {"places"};
    Buffer content = {0};
    Error error;
    buffer_append(&content, data, size);
    if (features_parse(&features, &content, (FeatureOptions){0}, &error)) {
        check_rows(&features, END_NONE);
        check_rows(&features, END_FROM);
        check_geometry(&features);
    }
    features_free(&features);
    buffer_free(&content);
    return 0;
}
