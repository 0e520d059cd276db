/* The SIMD paths against plain arithmetic, at the sizes where they could pass an image's end. */
#include "unit.h"

#include "base/number.h"
#include "image/bilinear.h"
#include "image/map_faces.h"
#include "image/resize.h"

static Image noise(int width, int height, int channels) {
    Image image;
    Error error;
    uint32_t state = (uint32_t)(width * 31 + height);
    assert_true(image_init(&image, width, height, channels, &error));
    for (int i = 0; i < width * height * channels; i++) {
        state = state * 1664525 + 1013904223;
        image.pixels[i] = (uint8_t)(state >> 24);
    }
    return image;
}

static void assert_color(Color seen, Color wanted, double tolerance) {
    assert_near(seen.r, wanted.r, tolerance);
    assert_near(seen.g, wanted.g, tolerance);
    assert_near(seen.b, wanted.b, tolerance);
    assert_near(seen.a, wanted.a, tolerance);
}

static void halving_is_the_mean_of_each_block(void **state) {
    (void)state;
    for (int i = 0; i < 2 * 30 * 3; i++) {
        Image image = noise(1 + i / 2 % 30, 1 + i / 60, 3 + i % 2), half;
        Error error;
        assert_true(image_halve(&image, &half, &error));
        for (int y = 0; y < half.height; y++)
            for (int x = 0; x < half.width; x++)
                assert_color(
                    image_get(&half, x, y),
                    image_sample(&image, (2.0 * x + 1) / image.width, (2.0 * y + 1) / image.height),
                    1);
        image_free(&image);
        image_free(&half);
    }
}

/* One pixel at a time is too few for AVX2, so this holds that path to the portable one. */
static void a_row_of_samples_is_the_same_as_each_alone(void **state) {
    (void)state;
    enum { COUNT = 32 };
    Image map = noise(40, 30, 3);
    uint32_t seed = 1;
    for (int round = 0; round < 200; round++) {
        int32_t xs[COUNT], ys[COUNT];
        uint8_t row[3 * COUNT + 4], alone[3 + 4];
        for (int i = 0; i < COUNT; i++) {
            seed = seed * 1664525 + 1013904223;
            xs[i] = (int32_t)(seed >> 8) % (39 * SUBPIXELS) - round % 2 * SUBPIXELS;
            ys[i] = (int32_t)(seed >> 16) % (29 * SUBPIXELS + round % 3 * 50);
        }
        bilinear_row(&map, true, xs, ys, COUNT, row);
        for (size_t i = 0; i < COUNT; i++) {
            bilinear_row(&map, true, xs + i, ys + i, 1, alone);
            assert_memory_equal(row + 3 * i, alone, 3);
        }
    }
    image_free(&map);
}

static Color color_of(Vec3 direction) {
    Vec3 unit = vec3_unit(direction);
    return (Color){color_byte(127.5 + 127.5 * unit.x), color_byte(127.5 + 127.5 * unit.y),
                   color_byte(127.5 + 127.5 * unit.z), 255};
}

/* Only where the map covers a pixel's direction and those around it. */
static void assert_face_shows_directions(const Image *face, Side side, Coverage coverage) {
    Coverage inner = coverage;
    inner.width -= coverage_wraps(coverage) ? 0 : 10;
    inner.height -= coverage_wraps(coverage) ? 0 : 10;
    for (int y = 0; y < face->height; y++)
        for (int x = 0; x < face->width; x++) {
            Vec3 point = side_point(side, (x + 0.5) / face->width, (y + 0.5) / face->height);
            if (coverage_distance(inner, point) < 0.001)
                assert_color(image_get(face, x, y), color_of(point), 2);
        }
}

static void a_map_of_directions_projects_to_them(void **state) {
    (void)state;
    const Coverage coverages[] = {WHOLE_SPHERE, {150, 80, 170, 30}};
    const int sizes[] = {15, 33, 70, 131};
    for (size_t i = 0; i < 4 * COUNT_OF(sizes); i++) {
        Coverage coverage = coverages[i % 2];
        Image map = noise((int)coverage.width, (int)coverage.height, 3 + (int)i / 2 % 2);
        for (int y = 0; y < map.height; y++)
            for (int x = 0; x < map.width; x++)
                image_put(&map, x, y,
                          color_of(map_direction(coverage.east - coverage.width / 2 + x + 0.5,
                                                 coverage.north + coverage.height / 2 - y - 0.5)));
        Image faces[SIDE_COUNT] = {{0}};
        Error error;
        assert_true(map_faces(&map, coverage, sizes[i / 4] + 16, 2, faces, &error));
        for (Side side = 0; side < SIDE_COUNT; side++) {
            assert_face_shows_directions(&faces[side], side, coverage);
            image_free(&faces[side]);
        }
        image_free(&map);
    }
}

static void a_tiny_map_of_one_colour_stays_that_colour(void **state) {
    (void)state;
    for (int width = 1; width < 6; width++) {
        Image map = noise(width, (width + 1) / 2, 3), faces[SIDE_COUNT] = {{0}};
        Error error;
        memset(map.pixels, 255, (size_t)map.width * (size_t)map.height * 3);
        assert_true(map_faces(&map, WHOLE_SPHERE, 9, 1, faces, &error));
        for (Side side = 0; side < SIDE_COUNT; side++) {
            for (int i = 0; i < 9 * 9 * 3; i++)
                assert_int_equal(faces[side].pixels[i], 255);
            image_free(&faces[side]);
        }
        image_free(&map);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(halving_is_the_mean_of_each_block),
        cmocka_unit_test(a_row_of_samples_is_the_same_as_each_alone),
        cmocka_unit_test(a_map_of_directions_projects_to_them),
        cmocka_unit_test(a_tiny_map_of_one_colour_stays_that_colour)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
