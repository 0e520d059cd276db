#include "image/formats.h"

#include <png.h>
#include <string.h>

typedef struct {
    const uint8_t *bytes;
    size_t remaining;
} PngSource;

static void on_error(png_structp png, png_const_charp message) {
    error_set(png_get_error_ptr(png), STATUS_FAILED, "cannot read the PNG: %s", message);
    png_longjmp(png, 1);
}

static void on_warning(png_structp png, png_const_charp message) {
    (void)png;
    (void)message;
}

static void on_read(png_structp png, png_bytep out, size_t length) {
    PngSource *source = png_get_io_ptr(png);
    if (length > source->remaining)
        png_error(png, "the file is truncated");
    memcpy(out, source->bytes, length);
    source->bytes += length;
    source->remaining -= length;
}

static void read_metadata(png_structp png, png_infop info, ImageUse use, Decoded *out) {
    png_charp name = NULL;
    png_bytep data = NULL;
    png_uint_32 length = 0;
    int compression = 0;
    double gamma = 0;
    if (png_get_iCCP(png, info, &name, &compression, &data, &length))
        buffer_append(&out->profile, data, length);
    else if (use == IMAGE_COLOR && png_get_gAMA(png, info, &gamma))
        png_set_gamma(png, PNG_DEFAULT_sRGB, gamma);
    if (png_get_eXIf_1(png, info, &length, &data)) {
        buffer_append(&out->exif, "Exif\0", 6);
        buffer_append(&out->exif, data, length);
    }
    png_textp texts = NULL;
    for (int i = png_get_text(png, info, &texts, NULL); i-- > 0;)
        if (out->xmp.length == 0 && strcmp(texts[i].key, "XML:com.adobe.xmp") == 0)
            buffer_add(&out->xmp, texts[i].text);
}

static bool read_png(png_structp png, png_infop info, ImageUse use, Decoded *out, Error *error) {
    if (setjmp(png_jmpbuf(png)))
        return false;
    png_set_user_limits(png, PNG_UINT_31_MAX, PNG_UINT_31_MAX);
    png_read_info(png, info);
    bool has_alpha = (png_get_color_type(png, info) & PNG_COLOR_MASK_ALPHA) ||
                     png_get_valid(png, info, PNG_INFO_tRNS);
    if (!image_init(&out->image, (int)png_get_image_width(png, info),
                    (int)png_get_image_height(png, info), has_alpha ? 4 : 3, error))
        return false;
    read_metadata(png, info, use, out);
    png_set_expand(png);
    png_set_scale_16(png);
    png_set_gray_to_rgb(png);
    int passes = png_set_interlace_handling(png);
    png_read_update_info(png, info);
    for (int pass = 0; pass < passes; pass++)
        for (int y = 0; y < out->image.height; y++)
            png_read_row(png, image_at(&out->image, 0, y), NULL);
    return true;
}

bool png_decode(const uint8_t *bytes, size_t length, ImageUse use, Decoded *out, Error *error) {
    PngSource source = {bytes, length};
    png_structp png = png_create_read_struct(PNG_LIBPNG_VER_STRING, error, on_error, on_warning);
    png_infop info = png_create_info_struct(png);
    png_set_read_fn(png, &source, on_read);
    bool ok = info ? read_png(png, info, use, out, error) : FAIL_MEMORY(error);
    png_destroy_read_struct(&png, &info, NULL);
    return ok;
}

bool png_encode(const Image *image, Buffer *out, Error *error) {
    png_image png = {.version = PNG_IMAGE_VERSION,
                     .width = (png_uint_32)image->width,
                     .height = (png_uint_32)image->height,
                     .format = image->channels == 4 ? PNG_FORMAT_RGBA : PNG_FORMAT_RGB};
    size_t start = out->length;
    png_alloc_size_t length = PNG_IMAGE_PNG_SIZE_MAX(png);
    char *room = buffer_extend(out, length);
    if (!room)
        return FAIL_MEMORY(error);
    if (!png_image_write_to_memory(&png, room, &length, 0, image->pixels, 0, NULL))
        return FAIL(error, "cannot make a PNG: %s", png.message);
    buffer_truncate(out, start + length);
    return true;
}
