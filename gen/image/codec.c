#include "image/codec.h"

#include "base/file.h"
#include "image/formats.h"

#include <libexif/exif-data.h>
#include <string.h>
#include <strings.h>

static bool has_mark(const uint8_t *bytes, size_t length, size_t offset, const char *mark) {
    return length >= offset + strlen(mark) && memcmp(bytes + offset, mark, strlen(mark)) == 0;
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
    if (has_mark(bytes, length, 4, "ftyp"))
        return FAIL(error, "%s is not supported; convert it to JPEG, PNG or WebP",
                    has_mark(bytes, length, 8, "avi") ? "AVIF" : "HEIC");
    return FAIL(error, "not a PNG, JPEG or WebP image");
}

static int exif_orientation(const Buffer *exif) {
    if (exif->length == 0)
        return 1;
    ExifData *data = exif_data_new_from_data((const uint8_t *)exif->data, (unsigned)exif->length);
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
        ok = image_orient(&decoded.image, exif_orientation(&decoded.exif), error);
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

bool image_load_with_xmp(const char *path, ImageUse use, Image *out, Buffer *xmp, Report *report,
                         Error *error) {
    Buffer content = {0};
    *out = (Image){0};
    report_input(report, path);
    bool ok = file_read(path, MAX_FILE_BYTES, &content, error) &&
              (decode(content.data, content.length, use, out, xmp, error) ||
               FAIL_WITHIN(error, "%s", path));
    buffer_free(&content);
    return ok;
}

bool image_encode(const Image *image, Encoding encoding, Buffer *out, Error *error) {
    bool ok = encoding.format == FORMAT_PNG    ? png_encode(image, out, error)
              : encoding.format == FORMAT_JPEG ? jpeg_encode(image, encoding, out, error)
                                               : webp_encode(image, encoding, out, error);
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
