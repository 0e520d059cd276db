#include "unit.h"

#include "image/codec.h"
#include "image/sides.h"

static void file_names_say_which_side(void **state) {
    (void)state;
    assert_int_equal(side_from_path("back/skyFront.png", NAMING_WORDS), SIDE_FRONT);
    assert_int_equal(side_from_path("left_wing_top.png", NAMING_WORDS), SIDE_TOP);
    assert_int_equal(side_from_path("NEG-Y_512px.jpg", NAMING_WORDS), SIDE_BOTTOM);
    assert_int_equal(side_from_path("laptop.png", NAMING_WORDS), SIDE_COUNT);
    assert_int_equal(side_from_path("background.png", NAMING_WORDS), SIDE_COUNT);
}

static void lossless_formats_keep_every_pixel_and_a_cut_file_is_refused(void **state) {
    (void)state;
    static const Encoding encodings[] = {{FORMAT_PNG, 80}, {FORMAT_WEBP, 100}};
    Image image, decoded;
    Error error;
    assert_true(image_init(&image, 7, 5, 4, &error));
    for (int i = 0; i < 7 * 5 * 4; i++)
        image.pixels[i] = (uint8_t)(i * 37 % 255 + 1);
    for (size_t i = 0; i < COUNT_OF(encodings); i++) {
        Buffer file = {0};
        assert_true(image_encode(&image, encodings[i], &file, &error));
        assert_true(image_decode(file.data, file.length, IMAGE_COLOR, &decoded, &error));
        assert_memory_equal(decoded.pixels, image.pixels, 7 * 5 * 4);
        image_free(&decoded);
        for (size_t length = 0; length < file.length / 2; length++)
            assert_false(image_decode(file.data, length, IMAGE_COLOR, &decoded, &error));
        buffer_free(&file);
    }
    image_free(&image);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(file_names_say_which_side),
        cmocka_unit_test(lossless_formats_keep_every_pixel_and_a_cut_file_is_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
