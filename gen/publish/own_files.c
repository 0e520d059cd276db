#include "publish/own_files.h"

#include "base/destination.h"
#include "base/file.h"
#include "base/text.h"
#include "image/codec.h"

#include <string.h>
#include <sys/stat.h>

#define SIGNATURE "litcube poster"
#define BYTES(literal) (literal), sizeof(literal) - 1

/* Each format's comment, whole. PNG's ends with its CRC. */
#define PNG_COMMENT "\0\0\0\x17tEXtSoftware\0" SIGNATURE "\x6a\x10\x23\x75"
#define JPEG_COMMENT "\xff\xfe\0\x10" SIGNATURE
#define WEBP_COMMENT "LITC\x0e\0\0\0" SIGNATURE

enum { AFTER_PNG_HEADER = 33, AFTER_JFIF_HEADER = 20, AFTER_RIFF_HEADER = 12 };

static void insert(Buffer *file, size_t offset, const void *bytes, size_t length) {
    if (!buffer_extend(file, length))
        return;
    memmove(file->data + offset + length, file->data + offset, file->length - length - offset);
    memcpy(file->data + offset, bytes, length);
}

static void put_little_endian(char *place, size_t value, size_t size) {
    for (size_t i = 0; i < size; i++)
        place[i] = (char)(value >> 8 * i & 0xFF);
}

/* Only the extended form of WebP may hold a chunk of our own. */
static void sign_webp(Buffer *file, const Image *image) {
    const char *first = file->data + AFTER_RIFF_HEADER;
    if (memcmp(first, "VP8X", 4) != 0) {
        char header[18] = "VP8X\x0a";
        put_little_endian(header + 12, (size_t)image->width - 1, 3);
        put_little_endian(header + 15, (size_t)image->height - 1, 3);
        insert(file, AFTER_RIFF_HEADER, header, sizeof header);
    }
    buffer_append(file, BYTES(WEBP_COMMENT));
    put_little_endian(file->data + 4, file->length - 8, 4);
}

void poster_sign(Buffer *poster, const Image *image, ImageFormat format) {
    if (format == FORMAT_PNG)
        insert(poster, AFTER_PNG_HEADER, BYTES(PNG_COMMENT));
    else if (format == FORMAT_JPEG)
        insert(poster, AFTER_JFIF_HEADER, BYTES(JPEG_COMMENT));
    else
        sign_webp(poster, image);
}

static bool has_at(const Buffer *file, size_t offset, const char *bytes, size_t length) {
    return offset <= file->length && length <= file->length - offset &&
           memcmp(file->data + offset, bytes, length) == 0;
}

static bool is_poster(const Buffer *file) {
    return has_at(file, AFTER_PNG_HEADER, BYTES(PNG_COMMENT)) ||
           has_at(file, AFTER_JFIF_HEADER, BYTES(JPEG_COMMENT)) ||
           has_at(file, file->length - (sizeof WEBP_COMMENT - 1), BYTES(WEBP_COMMENT));
}

#define OWN_STYLES "<style>/*<![CDATA[*/"
#define BLANKS " \r\n"

/* Whether the text is one element and no more. Our markup is XML, with no > in an attribute. */
static bool is_one_element(const char *text) {
    const char *at = text + strspn(text, BLANKS);
    if (*at != '<')
        return false;
    size_t depth = 0;
    do {
        const char *end = strchr(at, '>');
        if (!end)
            return false;
        if (at[1] == '/')
            depth--;
        else if (at[1] != '!' && end[-1] != '/')
            depth++;
        at = depth > 0 ? text_until(end, '<') : end + 1;
    } while (depth > 0);
    return !at[strspn(at, BLANKS)];
}

/* A post into which a fragment was pasted is the user's: it has words before or after the scene. */
static bool is_page(const Buffer *file) {
    const char *text = buffer_text(file);
    if (!strstr(text, "class=\"litcube"))
        return false;
    const char *styles = strstr(text, OWN_STYLES), *head_end = strstr(text, "</head>");
    if (starts_with_any_case(text, "<!DOCTYPE html>"))
        return styles && head_end && styles < head_end;
    const char *styles_end = styles == text ? strstr(text, "</style>") : NULL;
    return styles_end ? is_one_element(styles_end + strlen("</style>"))
                      : starts_with_any_case(text, "<div class=\"litcube") && is_one_element(text);
}

/* A device, a pipe or a descriptor is written through, and loses nothing. */
static bool check_replaceable(const char *path, bool (*is_own)(const Buffer *), const char *option,
                              const char *kind, Error *error) {
    struct stat status;
    if (stat(path, &status) != 0 || !S_ISREG(status.st_mode) || status.st_size == 0)
        return true;
    Arena arena = {0};
    Buffer file = {0};
    bool ok = destination_of(&arena, path).is_open ||
              (file_read(path, MAX_FILE_BYTES, &file, error) &&
               (is_own(&file) ||
                FAIL(error,
                     "%s would replace %s, which is not one of litcube's %s; choose another "
                     "name, or delete the file first",
                     option, path, kind)));
    buffer_free(&file);
    arena_free(&arena);
    return ok;
}

bool check_page_path(const char *path, Error *error) {
    ImageFormat format;
    if (format_from_extension(path_extension(path), &format))
        return FAIL(
            error, "%s is a picture's name, but -o writes HTML; for a picture, use --poster", path);
    return check_replaceable(path, is_page, "-o", "pages", error);
}

bool check_poster_path(const char *path, Error *error) {
    return check_replaceable(path, is_poster, "--poster", "posters", error);
}
