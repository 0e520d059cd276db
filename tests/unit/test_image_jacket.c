#include "unit.h"

#include "image/cube_map.h"
#include "image/jacket.h"

enum { COVER = 200, SPINE = 31, HEIGHT = 300, LEFT = 10, MIDDLE = 120, RIGHT = 240 };

static const Vec3 TRIMMED = {0.02 * COVER, 0.02 * HEIGHT, 0.02 * SPINE}, UNKNOWN = {0};

/* Red says which panel a pixel is on, and green whether it is to be cut off. */
static Image jacket_with(int beside, int above) {
    Image image;
    assert_true(
        image_init(&image, 2 * (beside + COVER) + SPINE, HEIGHT + 2 * above, 3, &(Error){0}));
    for (int y = -above; y < HEIGHT + above; y++)
        for (int x = -beside; x < 2 * COVER + SPINE + beside; x++) {
            bool is_spare = x < 0 || x >= 2 * COVER + SPINE || y < 0 || y >= HEIGHT;
            uint8_t panel = x < COVER ? LEFT : x < COVER + SPINE ? MIDDLE : RIGHT;
            image_put(&image, x + beside, y + above, (Color){panel, is_spare, 0, 255});
        }
    return image;
}

static void assert_panel(const Image *face, int width, uint8_t panel) {
    assert_int_equal(face->width, width);
    assert_int_equal(face->height, HEIGHT);
    for (int i = 0; i < width * HEIGHT; i++)
        assert_memory_equal(image_at(face, i % width, i / width), ((uint8_t[]){panel, 0}), 2);
}

static void each_panel_is_cut_exactly_and_the_summary_says_how(void **state) {
    (void)state;
    const struct {
        int beside, above;
        Vec3 trimmed;
        const char *said;
    } cases[] = {{0, 0, TRIMMED, "no bleed"},
                 {9, 9, TRIMMED, "bleed of 9 px"},
                 {90, 0, TRIMMED, "90 px are cut from each side"},
                 {0, 0, UNKNOWN, "between its folds"}};
    for (size_t i = 0; i < 2 * COUNT_OF(cases); i++) {
        bool is_left = i % 2 == 0;
        Image jacket = jacket_with(cases[i / 2].beside, cases[i / 2].above),
              faces[SIDE_COUNT] = {{0}};
        Report report = {0};
        assert_true(jacket_is_likely(&jacket, cases[i / 2].trimmed));
        assert_true(jacket_cut(&jacket, "a.png", cases[i / 2].trimmed,
                               is_left ? BINDING_LEFT : BINDING_RIGHT, faces, &report,
                               &(Error){0}));
        assert_panel(&faces[SIDE_BACK], COVER, is_left ? LEFT : RIGHT);
        assert_panel(&faces[is_left ? SIDE_LEFT : SIDE_RIGHT], SPINE, MIDDLE);
        assert_panel(&faces[SIDE_FRONT], COVER, is_left ? RIGHT : LEFT);
        assert_contains(buffer_text(&report.lines), cases[i / 2].said);
        report_free(&report);
        faces_free(faces);
        image_free(&jacket);
    }
}

static void a_wide_book_s_front_is_no_jacket(void **state) {
    (void)state;
    assert_false(jacket_is_likely(&(Image){1100, 850}, (Vec3){11, 8.5, 0.5}));
    assert_true(jacket_is_likely(&(Image){2275, 875}, (Vec3){11, 8.5, 0.5}));
}

static void any_tiny_picture_is_cut_or_refused(void **state) {
    (void)state;
    static const Vec3 sizes[] = {{0}, {1, 1000, 1}, {1, 1, 1000}, {1000, 1, 1}, {2, 5, 1}};
    for (size_t i = 0; i < 64 * COUNT_OF(sizes); i++) {
        Image picture, faces[SIDE_COUNT] = {{0}};
        Report report = {0};
        Error error;
        assert_true(image_init(&picture, 1 + (int)(i % 8), 1 + (int)(i / 8 % 8), 3, &error));
        if (!jacket_cut(&picture, "a.png", sizes[i / 64], BINDING_LEFT, faces, &report, &error))
            assert_contains(error.message, "a.png: too small");
        report_free(&report);
        faces_free(faces);
        image_free(&picture);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_panel_is_cut_exactly_and_the_summary_says_how),
        cmocka_unit_test(a_wide_book_s_front_is_no_jacket),
        cmocka_unit_test(any_tiny_picture_is_cut_or_refused)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
