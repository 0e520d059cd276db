#include "readers/import_check.h"

#include "base/text.h"
#include "readers/ply.h"

#include <ctype.h>
#include <string.h>

#define STL_HEADER_BYTES 84
#define STL_TRIANGLE_BYTES 50

static size_t word_at(const Buffer *content, size_t offset) {
    const uint8_t *at = (const uint8_t *)content->data + offset;
    return at[0] | (size_t)at[1] << 8 | (size_t)at[2] << 16 | (size_t)at[3] << 24;
}

static void drop_start(Buffer *content, size_t length) {
    memmove(content->data, content->data + length, content->length - length);
    buffer_truncate(content, content->length - length);
}

static void drop_text_preamble(Buffer *content) {
    size_t mark = starts_with(content->data, "\xEF\xBB\xBF") ? 3 : 0;
    drop_start(content, mark + strspn(content->data + mark, " \t\r\n"));
}

static bool check_gltf(Buffer *content, const char **alias, Error *error) {
    bool is_binary = content->length >= 20 && starts_with(content->data, "glTF");
    *alias = is_binary ? "model.glb" : "model.gltf";
    if (is_binary && word_at(content, 4) != 2)
        return FAIL(error, "only version 2 of glTF can be read");
    if (is_binary)
        return (word_at(content, 8) <= content->length &&
                word_at(content, 12) <= content->length) ||
               FAIL(error, "the file is cut short");
    drop_text_preamble(content);
    return content->data[0] == '{' || FAIL(error, "the file is not glTF");
}

static bool check_stl(Buffer *content, Error *error) {
    size_t count = content->length < STL_HEADER_BYTES ? 0 : word_at(content, 80);
    size_t length = STL_HEADER_BYTES + STL_TRIANGLE_BYTES * count;
    if (length <= content->length && memchr(content->data, 0, content->length)) {
        buffer_truncate(content, length); /* some programs pad the end */
        return draft_check_size(0, count, error);
    }
    drop_text_preamble(content);
    for (size_t i = 0; i < content->length; i++)
        content->data[i] = (char)tolower((unsigned char)content->data[i]);
    return (starts_with(content->data, "solid") && strstr(content->data, "endsolid")) ||
           FAIL(error, "the file is cut short, or is not STL");
}

bool import_check(Draft *draft, ImportFormat format, Buffer *content, const char **alias,
                  Error *error) {
    if (content->length == 0)
        return FAIL(error, "%s: the file is empty", draft->path);
    if (format == IMPORT_PLY) {
        *alias = "model.ply";
        drop_text_preamble(content);
        return ply_tidy(draft, content, error);
    }
    *alias = "model.stl";
    return (format == IMPORT_STL ? check_stl(content, error) : check_gltf(content, alias, error)) ||
           FAIL_WITHIN(error, "%s", draft->path);
}
