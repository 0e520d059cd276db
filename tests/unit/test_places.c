#include "unit.h"

#include "base/text.h"
#include "places/coordinates.h"
#include "places/countries.h"
#include "places/gazetteer.h"
#include "places/label_point.h"
#include "places/read.h"
#include "places/scale.h"
#include "places/topology.h"
#include "places/value.h"

#define SQUARE_DEGREE (radians(1) * radians(1))

static void a_place_has_many_spellings(void **state) {
    (void)state;
    const char *right[] = {"-12.05,-77.05",          "12.05S 77.05W",
                           "W 77.05, S 12.05",       "12°03'00\"S 77°3′W",
                           "S 12° 03.0 W 077° 03.0", "−12,05; −77,05",
                           "(-12.05, 282.95)",       "POINT Z (-77.05 -12.05 9)",
                           "geo:-12.05,-77.05",      "12.05 south, 77.05 west"};
    const char *wrong[] = {"", "12.05", "12N 77S", "1,2,3", "nan,1", "Seoul 1", "--1,2"};
    for (size_t i = 0; i < COUNT_OF(right); i++) {
        LatLon at = {0};
        assert_true(lat_lon_parse(right[i], false, &at) && lat_lon_settle(&at, &(Error){0}));
        assert_true(at.latitude == -12.05 && at.longitude == -77.05);
    }
    for (size_t i = 0; i < COUNT_OF(wrong); i++)
        assert_false(lat_lon_parse(wrong[i], false, &(LatLon){0}));
}

static void values_read_as_people_type_them(void **state) {
    (void)state;
    const char *right[] = {"1234.5",  "1,234.5",   "1.234,5", "1 234,5",   "1'234.5",
                           "1234,5%", "$1,234.50", "1.2345k", "1.2345E+3", "+1234.5 €"};
    const char *wrong[] = {"..", "1.2.2024", "12-14", "<5", "1e999", "3 4", "k"};
    TypedValue value;
    for (size_t i = 0; i < COUNT_OF(right); i++) {
        assert_true(value_parse(right[i], DECIMAL_UNKNOWN, &value) && !value.is_ambiguous);
        assert_near(value.number, 1234.5, 1e-9);
    }
    for (size_t i = 0; i < COUNT_OF(wrong); i++)
        assert_false(value_parse(wrong[i], DECIMAL_UNKNOWN, &value));
    assert_true(value_parse("(1,234)", DECIMAL_POINT, &value) && value.number == -1234);
    assert_true(value_parse("1,250", DECIMAL_COMMA, &value) && value.number == 1.25 &&
                value.is_ambiguous);
}

static void bytes_become_text_or_a_message_with_the_line(void **state) {
    (void)state;
    const struct {
        const char *bytes;
        size_t length;
        const char *encoding;
        StrayBytes strays;
        const char *text;
    } cases[] = {{"\xFF\xFE\xF8\0", 4, NULL, STRAY_BYTES_REFUSED, "ø"},
                 {"\xEF\xBB\xBFø", 5, "koi8-r", STRAY_BYTES_REFUSED, "ø"},
                 {"\xF8", 1, "windows-1252", STRAY_BYTES_REFUSED, "ø"},
                 {"ø", 2, "windows-1252", STRAY_BYTES_REFUSED, "ø"},
                 {"a\xF8z", 3, NULL, STRAY_BYTES_REPLACED, "a\uFFFDz"},
                 {"\xF8", 1, NULL, STRAY_BYTES_KEPT, "\xF8"},
                 {"a\r\n\xED\xA0\x80", 6, NULL, STRAY_BYTES_REFUSED, NULL},
                 {"\xFE\xFF\0\n\xD8\0\0a", 8, NULL, STRAY_BYTES_KEPT, NULL}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Buffer content = {0};
        Error error = {0};
        buffer_append(&content, cases[i].bytes, cases[i].length);
        assert_int_equal(text_decode(&content, "f", cases[i].encoding, cases[i].strays, &error),
                         cases[i].text != NULL);
        if (cases[i].text)
            assert_string_equal(buffer_text(&content), cases[i].text);
        else
            assert_contains(error.message, "f:2: ");
        buffer_free(&content);
    }
}

static Outlines outlines_of(Arena *arena, const char *text) {
    Features features = {"shapes"};
    Buffer content = {0};
    Error error;
    static const Shape none[2];
    Outlines outlines = {.shapes = none};
    Shape *shapes = NULL;
    buffer_add(&content, text);
    assert_true(features_parse(&features, &content, (FeatureOptions){0}, &error) &&
                topology_build(arena, &features, &outlines, &shapes, &error));
    for (size_t i = 0; i < outlines.shape_count; i++)
        assert_true(shape_find_label(&outlines, &shapes[i], &error));
    features_free(&features);
    buffer_free(&content);
    return outlines;
}

/* Above 0 if it runs anticlockwise round the place, seen from outside. */
static double turning(const Outlines *outlines, ShapeRing ring, LatLon about) {
    Vec3 points[2000];
    size_t count = outlines_ring_points(outlines, ring, points);
    double sum = 0;
    for (size_t i = 0; i < count; i++)
        sum += vec3_dot(vec3_cross(points[(i + 1) % count], points[i]), sphere_point(about));
    return sum;
}

static void polygons_mean_what_they_do_on_a_map(void **state) {
    (void)state;
    const double box = radians(20) * sin(radians(10)), cap = 2 * PI * (1 - sin(radians(80)));
    const struct {
        const char *rings;
        double area;
        LatLon middle;
    } cases[] = {{"[[0,0],[20,0],[20,10],[0,10],[0,0]]", box, {5, 10}},
                 {"[[0,0],[0,10],[20,10],[20,0]]", box, {5, 10}},
                 {"[[170,0],[-170,0],[-170,10],[170,10],[170,0]]", box, {5, 180}},
                 {"[[170,0],[190,0],[190,10],[170,10],[170,0]]", box, {5, 180}},
                 {"[[0,80],[-120,80],[120,80],[0,80]]", cap, {90, 0}},
                 {"[[-180,-80],[180,-80],[180,-90],[-180,-90],[-180,-80]]", cap, {-90, 0}},
                 {"[[-180,-80],[-60,-80],[60,-80],[180,-80],[-180,-80]]", cap, {-90, 0}},
                 {"[[0,0],[20,0],[20,10],[0,10]],[[1,1],[13,1],[13,9],[1,9]]",
                  box - radians(12) * (sin(radians(9)) - sin(radians(1))),
                  {5, 16.5}}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Arena arena = {0};
        Outlines outlines =
            outlines_of(&arena, arena_format(&arena, "{\"type\":\"Polygon\",\"coordinates\":[%s]}",
                                             cases[i].rings));
        const Shape *shape = outlines.shapes;
        assert_near(shape->area, cases[i].area, 0.1 * SQUARE_DEGREE);
        assert_near(
            vec3_length(vec3_sub(sphere_point(shape->label), sphere_point(cases[i].middle))), 0,
            radians(5.5));
        for (const ShapeRing *ring = shape->rings; ring < shape->rings + shape->ring_count; ring++)
            assert_int_equal(turning(&outlines, *ring, cases[i].middle) < 0, ring->is_hole);
        arena_free(&arena);
    }
}

static void neighbours_share_one_border(void **state) {
    (void)state;
    const char *files[] = {
        "{\"type\":\"Polygon\",\"coordinates\":[[[0,0],[5,0],[5.3,7],[0,7]]]}\n"
        "{\"type\":\"Polygon\",\"coordinates\":[[[9,0],[5,0],[5.3,7]]]}",
        "{\"type\":\"Topology\",\"transform\":{\"scale\":[0.1,1],\"translate\":[0,0]},\"objects\":{"
        "\"a\":"
        "{\"geometries\":[{\"type\":\"Polygon\",\"arcs\":[[0,1]]},{\"type\":\"Polygon\",\"arcs\":[["
        "-1,2]]}]}},"
        "\"arcs\":[[[50,0],[3,7]],[[53,7],[-53,0],[0,-7],[50,0]],[[50,0],[40,0],[-37,7]]]}"};
    for (size_t i = 0; i < COUNT_OF(files); i++) {
        Arena arena = {0};
        Outlines outlines = outlines_of(&arena, files[i]);
        size_t shared = 0;
        assert_int_equal(outlines.border_count, 3);
        for (size_t j = 0; j < outlines.border_count; j++)
            shared += outlines.borders[j].kind == BORDER_SHARED;
        assert_int_equal(shared, 1);
        assert_near(outlines.shapes[1].area, 14 * SQUARE_DEGREE, 0.1 * SQUARE_DEGREE);
        arena_free(&arena);
    }
}

static void a_simplified_line_stays_within_its_tolerance(void **state) {
    (void)state;
    static Vec3 points[5000];
    for (int i = 0; i < (int)COUNT_OF(points); i++)
        points[i] = sphere_point((LatLon){9 * sin(i / 300.0) + sin(i / 17.0), i / 50.0});
    Arena arena = {0};
    Polyline line;
    assert_true(
        polyline_simplify(&arena, (Polyline){points, COUNT_OF(points)}, 0.002, &line, &(Error){0}));
    assert_in_range(line.count, 50, 400);
    for (size_t i = 0, edge = 0; i < COUNT_OF(points); i++) {
        assert_true(edge + 1 < line.count);
        assert_near(
            sqrt(squared_distance_to_chord(points[i], line.points[edge], line.points[edge + 1])), 0,
            0.00201);
        edge += points[i].x == line.points[edge + 1].x;
    }
    arena_free(&arena);
}

static void each_country_has_its_own_name_and_outline(void **state) {
    (void)state;
    Arena arena = {0};
    Error error;
    Outlines outlines = {0};
    Gazetteer gazetteer = {0};
    double land = 0;
    assert_true(countries_load(&arena, &outlines, &error) &&
                gazetteer_load_countries(&gazetteer, &error));
    for (size_t i = 0; i < outlines.shape_count; i++) {
        assert_int_equal(gazetteer_country(&gazetteer, outlines.shapes[i].name, &(bool){0}), i);
        land += outlines.shapes[i].area;
    }
    assert_near(land / (4 * PI), 0.29, 0.005);
    gazetteer_free(&gazetteer);
    arena_free(&arena);
}

static double lightness(Color color) {
    double light = 0.2126 * pow(color.r / 255.0, 2.2) + 0.7152 * pow(color.g / 255.0, 2.2) +
                   0.0722 * pow(color.b / 255.0, 2.2);
    return 116 * cbrt(light) - 16;
}

/* From evenly spread values to ones that span many powers of ten. */
static void a_scale_spreads_any_values_over_even_steps_of_lightness(void **state) {
    (void)state;
    double values[200];
    for (int trial = 0; trial < 60; trial++) {
        double skew = 1 + trial % 10, unit = pow(10, trial % 7 - 3), start = trial % 3 * 37 * unit;
        for (size_t i = 0; i < COUNT_OF(values); i++)
            values[i] = start + unit * 1000 * pow((double)(i + 1) / 200, skew);
        Arena arena = {0};
        Breaks breaks;
        ColorLegend legend;
        size_t counts[MAX_BREAKS + 1] = {0};
        assert_true(scale_of_numbers(&arena, (NumberSeries){values, COUNT_OF(values), "", ""},
                                     (ScaleOptions){0}, &breaks, &legend, &(Error){0}));
        assert_in_range(legend.count, 4, 8);
        for (size_t i = 0; i < COUNT_OF(values); i++)
            assert_in_range(++counts[breaks_class_of(&breaks, values[i])], 1, 130);
        double step = (lightness(legend.swatches[0].color) -
                       lightness(legend.swatches[legend.count - 1].color)) /
                      (double)breaks.count;
        for (size_t i = 1; i < legend.count; i++)
            assert_near(lightness(legend.swatches[i - 1].color) -
                            lightness(legend.swatches[i].color),
                        step, 0.25 * step);
        arena_free(&arena);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_place_has_many_spellings),
        cmocka_unit_test(values_read_as_people_type_them),
        cmocka_unit_test(bytes_become_text_or_a_message_with_the_line),
        cmocka_unit_test(polygons_mean_what_they_do_on_a_map),
        cmocka_unit_test(neighbours_share_one_border),
        cmocka_unit_test(a_simplified_line_stays_within_its_tolerance),
        cmocka_unit_test(each_country_has_its_own_name_and_outline),
        cmocka_unit_test(a_scale_spreads_any_values_over_even_steps_of_lightness)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
