#include "model/import_check.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define STL_HEADER_BYTES 84
#define STL_TRIANGLE_BYTES 50
#define MAX_PLY_PROPERTIES 256

typedef struct {
    size_t rows, first_property, property_count;
} PlyElement;

typedef struct {
    size_t count_size, size; /* a list starts with its count */
} PlyProperty;

typedef struct {
    const char *at, *end;
    bool is_text, is_big_endian;
    PlyElement elements[MAX_PLY_PROPERTIES];
    PlyProperty properties[MAX_PLY_PROPERTIES];
    size_t element_count, property_count;
} Ply;

static bool starts_with(const char *text, const char *prefix) {
    return strncasecmp(text, prefix, strlen(prefix)) == 0;
}

static size_t integer_at(const char *bytes, size_t size, bool is_big_endian) {
    size_t value = 0;
    for (size_t i = 0; i < size; i++)
        value = value << 8 | (uint8_t)bytes[is_big_endian ? i : size - 1 - i];
    return value;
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
    if (is_binary && integer_at(content->data + 4, 4, false) != 2)
        return FAIL(error, "only version 2 of glTF can be read");
    if (is_binary)
        return (integer_at(content->data + 8, 4, false) <= content->length &&
                integer_at(content->data + 12, 4, false) <= content->length) ||
               FAIL(error, "the file is cut short");
    drop_text_preamble(content);
    return content->data[0] == '{' || FAIL(error, "the file is not glTF");
}

static bool check_stl(Buffer *content, Error *error) {
    size_t count =
        content->length < STL_HEADER_BYTES ? 0 : integer_at(content->data + 80, 4, false);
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

static size_t ply_type_size(const char *type) {
    static const char *const sizes[] = {" char uchar int8 uint8 ", " short ushort int16 uint16 ",
                                        " int uint float int32 uint32 float32 ",
                                        " double float64 "};
    char spaced[40];
    snprintf(spaced, sizeof spaced, " %s ", type);
    for (size_t i = 0; i < COUNT_OF(sizes); i++)
        if (strstr(sizes[i], spaced))
            return (size_t)1 << i;
    return 0;
}

static bool read_ply_declaration(Ply *ply, const char *line, Error *error) {
    char words[4][32] = {{0}};
    sscanf(line, "%31s %31s %31s %31s", words[0], words[1], words[2], words[3]);
    if (ply->element_count == MAX_PLY_PROPERTIES || ply->property_count == MAX_PLY_PROPERTIES)
        return FAIL(error, "the header is over the limit of %d properties", MAX_PLY_PROPERTIES);
    if (strcmp(words[0], "format") == 0) {
        ply->is_text = strcmp(words[1], "ascii") == 0;
        ply->is_big_endian = strcmp(words[1], "binary_big_endian") == 0;
    } else if (strcmp(words[0], "element") == 0) {
        size_t rows = strtoull(words[2], NULL, 10);
        bool is_face = strcmp(words[1], "face") == 0;
        ply->elements[ply->element_count++] = (PlyElement){rows, ply->property_count};
        return draft_check_size(is_face ? 0 : rows, is_face ? rows : 0, error);
    } else if (strcmp(words[0], "property") == 0) {
        bool is_list = strcmp(words[1], "list") == 0;
        PlyProperty property = {is_list ? ply_type_size(words[2]) : 0,
                                ply_type_size(words[is_list ? 3 : 1])};
        if (ply->element_count == 0 || !property.size || (is_list && !property.count_size))
            return FAIL(error, "the header has a bad line: %.60s", line);
        ply->properties[ply->property_count++] = property;
        ply->elements[ply->element_count - 1].property_count++;
    }
    return true;
}

static bool read_ply_header(Ply *ply, Error *error) {
    for (char line[256] = ""; !starts_with(line, "end_header");) {
        size_t length = strcspn(ply->at, "\r\n");
        if (!ply->at[length])
            return FAIL(error, "the header has no end");
        snprintf(line, sizeof line, "%.*s", (int)(length < 255 ? length : 255), ply->at);
        ply->at += length + (starts_with(ply->at + length, "\r\n") ? 2 : 1);
        if (!read_ply_declaration(ply, line, error))
            return false;
    }
    return true;
}

/* Moves past one number, and gives its value in case it is the length of a list. */
static bool skip_ply_number(Ply *ply, size_t size, size_t *value) {
    if (ply->is_text) {
        char *after;
        double number = strtod(ply->at, &after);
        bool is_number = after > ply->at && (!*after || isspace((unsigned char)*after));
        *value = number > 0 && number < UINT32_MAX ? (size_t)number : 0;
        ply->at = after;
        return is_number;
    }
    if (size > (size_t)(ply->end - ply->at))
        return false;
    *value = integer_at(ply->at, size, ply->is_big_endian);
    ply->at += size;
    return true;
}

static bool skip_ply_row(Ply *ply, const PlyElement *element) {
    bool ok = element->property_count > 0;
    for (size_t i = 0; ok && i < element->property_count; i++) {
        const PlyProperty *property = &ply->properties[element->first_property + i];
        size_t count = 1, unused;
        ok = !property->count_size || skip_ply_number(ply, property->count_size, &count);
        for (; ok && count > 0; count--)
            ok = skip_ply_number(ply, property->size, &unused);
    }
    return ok;
}

static bool check_ply(Buffer *content, Error *error) {
    drop_text_preamble(content);
    if (!starts_with(content->data, "ply"))
        return FAIL(error, "the file is not PLY");
    Ply ply = {content->data, content->data + content->length};
    if (!read_ply_header(&ply, error))
        return false;
    for (size_t i = 0; i < ply.element_count; i++)
        for (size_t row = 0; row < ply.elements[i].rows; row++)
            if (!skip_ply_row(&ply, &ply.elements[i]))
                return FAIL(error,
                            "the file is cut short or has a bad number, in row %zu of "
                            "element %zu",
                            row + 1, i + 1);
    /* assimp misreads a last line that has no end. */
    if (ply.is_text)
        buffer_add_char(content, '\n');
    return !content->failed || FAIL_MEMORY(error);
}

bool import_check(ImportFormat format, Buffer *content, const char **alias, Error *error) {
    if (content->length == 0)
        return FAIL(error, "the file is empty");
    if (format == IMPORT_GLTF)
        return check_gltf(content, alias, error);
    *alias = format == IMPORT_STL ? "model.stl" : "model.ply";
    return format == IMPORT_STL ? check_stl(content, error) : check_ply(content, error);
}
