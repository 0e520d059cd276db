#include "image/codec.h"

#include "base/file.h"
#include "base/parallel.h"
#include "image/formats.h"
#include "image/hidden.h"

#include <libexif/exif-data.h>
#include <string.h>
#include <strings.h>

static bool has_mark(const uint8_t *bytes, size_t length, size_t offset, const char *mark) {
    return length >= offset + strlen(mark) && memcmp(bytes + offset, mark, strlen(mark)) == 0;
}

/* Its root may follow a declaration, a doctype and an editor's comment. */
static bool is_svg(const uint8_t *bytes, size_t length) {
    for (size_t offset = 0; offset < 1024; offset++)
        if (has_mark(bytes, length, offset, "<svg"))
            return true;
    return false;
}

static bool refuse(const uint8_t *bytes, size_t length, Error *error) {
    static const struct {
        size_t offset;
        const char *mark, *name, *instead;
    } others[] = {{4, "ftypavi", "AVIF", "JPEG or PNG"},
                  {4, "ftyphe", "HEIC", "JPEG"},
                  {4, "ftypmif", "HEIC or AVIF", "JPEG"},
                  {4, "ftyp", "video", "a JPEG of one frame"},
                  {4, "JXL ", "JPEG XL", "JPEG or PNG"},
                  {0, "\xff\x0a", "JPEG XL", "JPEG or PNG"},
                  {0, "GIF8", "GIF", "PNG"},
                  {0, "8BPS", "PSD", "PNG"},
                  {0, "DDS ", "DDS", "PNG"},
                  {1, "KTX ", "KTX", "PNG"},
                  {0, "v/1\x01", "OpenEXR", "JPEG or PNG"},
                  {0, "#?R", "Radiance HDR", "JPEG or PNG"},
                  {0, "%PDF", "PDF", "PNG"}};
    for (size_t i = 0; i < COUNT_OF(others); i++)
        if (has_mark(bytes, length, others[i].offset, others[i].mark))
            return FAIL(error, "%s is not supported; convert it to %s", others[i].name,
                        others[i].instead);
    return is_svg(bytes, length) ? FAIL(error, "SVG is not supported; convert it to PNG")
                                 : FAIL(error, "not a PNG, JPEG, WebP, TIFF, TGA or BMP image");
}

static bool decode_by_content(const uint8_t *bytes, size_t length, ImageUse use, Decoded *out,
                              Error *error) {
    if (length == 0)
        return FAIL(error, "the file is empty");
    if (has_mark(bytes, length, 0, "\x89PNG"))
        return png_decode(bytes, length, use, out, error);
    if (has_mark(bytes, length, 0, "\xff\xd8"))
        return jpeg_decode(bytes, length, out, error);
    if (has_mark(bytes, length, 0, "RIFF") && has_mark(bytes, length, 8, "WEBP"))
        return webp_decode(bytes, length, out, error);
    if (has_mark(bytes, length, 0, "II*") || has_mark(bytes, length, 0, "II+") ||
        (has_mark(bytes, length, 0, "MM") &&
         (has_mark(bytes, length, 3, "*") || has_mark(bytes, length, 3, "+"))))
        return tiff_decode(bytes, length, use, out, error);
    if (has_mark(bytes, length, 0, "BM") && bmp_has_runs(bytes, length))
        return bmp_runs_decode(bytes, length, out, error);
    if (has_mark(bytes, length, 0, "BM") || tga_is_likely(bytes, length))
        return bitmap_decode(bytes, length, out, error);
    return refuse(bytes, length, error);
}

/* libexif wants the mark that EXIF has in a JPEG. Other formats leave it out, but not always. */
static int exif_orientation(const Buffer *exif) {
    if (exif->length == 0)
        return 1;
    Buffer marked = {0};
    if (strcmp(exif->data, "Exif") != 0)
        buffer_append(&marked, "Exif\0", sizeof "Exif\0");
    buffer_append(&marked, exif->data, exif->length);
    ExifData *data = exif_data_new_from_data((const uint8_t *)marked.data, (unsigned)marked.length);
    buffer_free(&marked);
    if (!data)
        return 1;
    const ExifEntry *entry = exif_content_get_entry(data->ifd[EXIF_IFD_0], EXIF_TAG_ORIENTATION);
    int orientation =
        entry && entry->size >= 2 ? exif_get_short(entry->data, exif_data_get_byte_order(data)) : 1;
    exif_data_unref(data);
    return orientation;
}

static bool decode(const void *bytes, size_t length, ImageUse use, Image *out, Buffer *xmp,
                   Error *error) {
    Decoded decoded = {0};
    bool ok = decode_by_content(bytes, length, use, &decoded, error) &&
              (!(decoded.profile.failed || decoded.exif.failed || decoded.xmp.failed) ||
               FAIL_MEMORY(error));
    if (ok) {
        if (use == IMAGE_DATA)
            buffer_free(&decoded.profile);
        decoded_to_srgb(&decoded);
        image_drop_opaque_alpha(&decoded.image);
        if (use == IMAGE_COLOR && !image_is_faint(&decoded.image))
            image_clear_hidden(&decoded.image);
        int orientation =
            decoded.orientation ? decoded.orientation : exif_orientation(&decoded.exif);
        ok = image_orient(&decoded.image, orientation, error);
    }
    if (!ok)
        image_free(&decoded.image);
    *out = decoded.image;
    if (xmp)
        *xmp = decoded.xmp;
    else
        buffer_free(&decoded.xmp);
    buffer_free(&decoded.profile);
    buffer_free(&decoded.exif);
    return ok;
}

bool image_decode(const void *bytes, size_t length, ImageUse use, Image *out, Error *error) {
    return decode(bytes, length, use, out, NULL, error);
}

bool image_load(const char *path, ImageUse use, Image *out, Report *report, Error *error) {
    return image_load_with_xmp(path, use, out, NULL, report, error);
}

static bool load(const char *path, ImageUse use, Image *out, Buffer *xmp, Error *error) {
    Buffer content = {0};
    *out = (Image){0};
    bool ok = file_read(path, MAX_FILE_BYTES, &content, error) &&
              (decode(content.data, content.length, use, out, xmp, error) ||
               FAIL_WITHIN(error, "%s", path));
    buffer_free(&content);
    return ok;
}

bool image_load_with_xmp(const char *path, ImageUse use, Image *out, Buffer *xmp, Report *report,
                         Error *error) {
    report_input(report, path);
    report_progress(report, "reading a picture", SHARE_UNKNOWN);
    bool ok = load(path, use, out, xmp, error);
    report_progress(report, "reading a picture", 1);
    return ok;
}

typedef struct {
    const char *const *paths;
    ImageUse use;
    Image *images;
} Loading;

static bool load_side(void *context, size_t side, Error *error) {
    const Loading *job = context;
    return !job->paths[side] || load(job->paths[side], job->use, &job->images[side], NULL, error);
}

bool image_load_sides(const char *const paths[SIDE_COUNT], ImageUse use, int jobs,
                      Image out[SIDE_COUNT], Report *report, Error *error) {
    report_progress(report, "reading pictures", SHARE_UNKNOWN);
    bool ok = parallel_try(SIDE_COUNT, jobs, load_side, &(Loading){paths, use, out}, error);
    report_progress(report, "reading pictures", 1);
    for (Side side = 0; ok && side < SIDE_COUNT; side++)
        if (paths[side])
            report_input(report, paths[side]);
    return ok;
}

bool image_encode(const Image *image, Encoding encoding, Buffer *out, Error *error) {
    Image shown = {0};
    if (image->channels == 4) {
        if (!image_copy(image, &shown, error))
            return false;
        image_clear_hidden(&shown);
        if (encoding.format == FORMAT_WEBP && encoding.quality < 100)
            image_spread_shown(&shown);
        image = &shown;
    }
    bool ok = encoding.format == FORMAT_PNG    ? png_encode(image, out, error)
              : encoding.format == FORMAT_JPEG ? jpeg_encode(image, encoding, out, error)
                                               : webp_encode(image, encoding, out, error);
    image_free(&shown);
    return ok && (!out->failed || FAIL_MEMORY(error));
}

const char *format_extension(ImageFormat format) {
    return format == FORMAT_PNG ? "png" : format == FORMAT_JPEG ? "jpg" : "webp";
}

const char *format_media_type(ImageFormat format) {
    return format == FORMAT_PNG ? "image/png" : format == FORMAT_JPEG ? "image/jpeg" : "image/webp";
}

bool format_from_extension(const char *extension, ImageFormat *format) {
    if (strcasecmp(extension, "jpeg") == 0)
        extension = "jpg";
    for (*format = FORMAT_WEBP; *format <= FORMAT_PNG; (*format)++)
        if (strcasecmp(extension, format_extension(*format)) == 0)
            return true;
    return false;
}
