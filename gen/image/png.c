#include "image/formats.h"

#include <png.h>
#include <string.h>

typedef struct {
    const uint8_t *bytes;
    size_t remaining;
} PngSource;

static void on_error(png_structp png, png_const_charp message) {
    if (png_get_error_ptr(png))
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

/* libpng would merge these by rules that differ between its versions, and from a browser's. */
static const png_byte COLOR_CHUNKS[] = "cICP\0sRGB\0cHRM\0gAMA";

static const png_byte *find_chunk(png_structp png, png_infop info, const char *name, size_t size) {
    png_unknown_chunkp chunks = NULL;
    int count = png_get_unknown_chunks(png, info, &chunks);
    for (int i = 0; i < count; i++)
        if (memcmp(chunks[i].name, name, 4) == 0 && chunks[i].size == size)
            return chunks[i].data;
    return NULL;
}

static double fraction_at(const png_byte *bytes) {
    return png_get_uint_32(bytes) / 100000.0;
}

static Chromaticity chromaticity_at(const png_byte *bytes) {
    return (Chromaticity){fraction_at(bytes), fraction_at(bytes + 4)};
}

/* The first of cICP, iCCP, sRGB and gAMA counts. Browsers heed cHRM only beside gAMA. */
static void read_colors(png_structp png, png_infop info, Decoded *out) {
    const png_byte *codes = find_chunk(png, info, "cICP", 4);
    if (codes && color_space_from_codes(codes, &out->space))
        return;
    png_charp name = NULL;
    png_bytep profile = NULL;
    png_uint_32 length = 0;
    int compression = 0;
    if (png_get_iCCP(png, info, &name, &compression, &profile, &length)) {
        buffer_append(&out->profile, profile, length);
        return;
    }
    const png_byte *gamma = find_chunk(png, info, "gAMA", 4);
    const png_byte *corners = find_chunk(png, info, "cHRM", 32);
    double encoding = gamma ? fraction_at(gamma) : 0;
    if (find_chunk(png, info, "sRGB", 1) || encoding < 0.01 || encoding > 100)
        return;
    if (corners)
        out->space = (ColorSpace){{chromaticity_at(corners), chromaticity_at(corners + 8),
                                   chromaticity_at(corners + 16), chromaticity_at(corners + 24)},
                                  CURVE_POWER,
                                  1 / encoding};
    else
        png_set_gamma(png, PNG_DEFAULT_sRGB, encoding);
}

static void read_exif(png_structp png, png_infop info, Buffer *exif) {
    png_bytep data = NULL;
    png_uint_32 length = 0;
    if (png_get_eXIf_1(png, info, &length, &data))
        buffer_append(exif, data, length);
}

/* XMP may follow the pixels. They are whole by now, so a fault in what is left does not count. */
static void read_xmp(png_structp png, png_infop info, Buffer *xmp) {
    png_set_error_fn(png, NULL, on_error, on_warning);
    if (!setjmp(png_jmpbuf(png)))
        png_read_end(png, info);
    png_textp texts = NULL;
    for (int i = png_get_text(png, info, &texts, NULL); i-- > 0;)
        if (xmp->length == 0 && strcmp(texts[i].key, "XML:com.adobe.xmp") == 0)
            buffer_add(xmp, texts[i].text);
}

static bool read_png(png_structp png, png_infop info, ImageUse use, Decoded *out, Error *error) {
    if (setjmp(png_jmpbuf(png)))
        return false;
    png_set_user_limits(png, PNG_UINT_31_MAX, PNG_UINT_31_MAX);
    png_set_keep_unknown_chunks(png, PNG_HANDLE_CHUNK_ALWAYS, COLOR_CHUNKS,
                                sizeof COLOR_CHUNKS / 5);
    png_read_info(png, info);
    bool has_alpha = (png_get_color_type(png, info) & PNG_COLOR_MASK_ALPHA) ||
                     png_get_valid(png, info, PNG_INFO_tRNS);
    if (!image_init(&out->image, (int)png_get_image_width(png, info),
                    (int)png_get_image_height(png, info), has_alpha ? 4 : 3, error))
        return false;
    if (use == IMAGE_COLOR)
        read_colors(png, info, out);
    read_exif(png, info, &out->exif);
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
    if (ok)
        read_xmp(png, info, &out->xmp);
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
