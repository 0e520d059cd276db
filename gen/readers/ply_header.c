#include "readers/ply_header.h"

#include "base/text.h"
#include "readers/draft.h"

#include <string.h>

#define LINE_WORDS 5

/* Its place in the table, or the table's length. */
static size_t look_up(TextWord word, const char *const *table, size_t count) {
    size_t place = 0;
    while (place < count && !word_is_among(word, table[place]))
        place++;
    return place;
}

static bool find_type(TextWord word, BinaryType *type) {
    static const char *const names[] = {"char int8",     "uchar uint8",   "short int16",
                                        "ushort uint16", "int int32",     "uint uint32",
                                        "float float32", "double float64"};
    *type = (BinaryType)look_up(word, names, COUNT_OF(names));
    return *type <= BINARY_DOUBLE;
}

static PlyRole role_of(TextWord word, bool is_list) {
    static const char *const names[] = {
        [PLY_X] = "x",
        [PLY_Y] = "y",
        [PLY_Z] = "z",
        [PLY_NORMAL_X] = "nx normal_x",
        [PLY_NORMAL_Y] = "ny normal_y",
        [PLY_NORMAL_Z] = "nz normal_z",
        [PLY_RED] = "red r diffuse_red",
        [PLY_GREEN] = "green g diffuse_green",
        [PLY_BLUE] = "blue b diffuse_blue",
        [PLY_SPLAT_RED] = "f_dc_0",
        [PLY_SPLAT_GREEN] = "f_dc_1",
        [PLY_SPLAT_BLUE] = "f_dc_2",
        [PLY_ALPHA] = "alpha a diffuse_alpha",
        [PLY_U] = "u s tx texture_u texture_s",
        [PLY_V] = "v t ty texture_v texture_t",
        [PLY_TEXTURE_NUMBER] = "texnumber",
        [PLY_CORNERS] = "vertex_indices vertex_index",
        [PLY_CORNER_UVS] = "texcoord",
    };
    PlyRole role = (PlyRole)look_up(word, names, COUNT_OF(names));
    return is_list == (role >= PLY_CORNERS) ? role : PLY_OTHER_PROPERTY;
}

const PlyProperty *ply_property(const PlyElement *element, PlyRole role) {
    for (size_t i = 0; i < element->property_count; i++)
        if (element->properties[i].role == role)
            return &element->properties[i];
    return NULL;
}

static bool declare_element(PlyFile *file, const TextWord *words, Error *error) {
    static const char *const names[] = {"vertex", "face", "tristrips", "edge"};
    PlyKind kind = (PlyKind)look_up(words[1], names, COUNT_OF(names));
    double count;
    if (!word_number(words[2], &count, error) || !(count >= 0) || count != floor(count))
        return FAIL(error, "an element needs a name and a count");
    size_t rows = (size_t)fmin(count, UINT32_MAX);
    file->elements[file->element_count++] =
        (PlyElement){kind, rows, .properties = &file->properties[file->property_count]};
    return draft_check_size(kind == PLY_FACES ? 0 : rows, kind == PLY_FACES ? rows : 0, error);
}

static bool declare_property(PlyFile *file, const TextWord *words, Error *error) {
    bool is_list = word_is(words[1], "list");
    TextWord name = words[is_list ? 4 : 2];
    PlyProperty property = {role_of(name, is_list), is_list};
    if (file->element_count == 0 || name.length == 0 ||
        !find_type(words[is_list ? 3 : 1], &property.type) ||
        (is_list && !find_type(words[2], &property.count_type)))
        return FAIL(error, "the property is not one that PLY allows");
    PlyElement *element = &file->elements[file->element_count - 1];
    if (ply_property(element, property.role))
        property.role = PLY_OTHER_PROPERTY;
    file->properties[file->property_count++] = property;
    element->property_count++;
    return true;
}

/* The name is the rest of the line, spaces included. */
static void declare_texture(PlyFile *file, const char *start, const char *end, Arena *arena) {
    while (end > start && (end[-1] == ' ' || end[-1] == '\t'))
        end--;
    file->textures[file->texture_count++] = arena_copy(arena, start, (size_t)(end - start));
}

static bool declare(PlyFile *file, const TextWord *words, const char *end, Arena *arena,
                    Error *error) {
    if (file->element_count == MAX_PLY_DECLARATIONS ||
        file->property_count == MAX_PLY_DECLARATIONS || file->texture_count == MAX_PLY_DECLARATIONS)
        return FAIL(error, "the header is over the limit of %d elements, properties or textures",
                    MAX_PLY_DECLARATIONS);
    if (word_is(words[0], "element"))
        return declare_element(file, words, error);
    if (word_is(words[0], "property"))
        return declare_property(file, words, error);
    if (word_is(words[0], "format") && !file->has_format) {
        file->is_text = word_is(words[1], "ascii");
        file->is_big_endian = word_is(words[1], "binary_big_endian");
        file->has_format =
            file->is_text || file->is_big_endian || word_is(words[1], "binary_little_endian");
    } else if (word_is(words[1], "TextureFile") && words[2].length > 0) {
        declare_texture(file, words[2].start, end, arena);
    }
    return true;
}

static bool has_no_break_space(const char *at, const char *end) {
    while (at < end && !starts_with_any_case(at, NO_BREAK_SPACE))
        at++;
    return at < end;
}

bool ply_read_header(PlyFile *file, Arena *arena, Error *error) {
    if (!starts_with_any_case(file->at, "ply"))
        return FAIL(error, "the file is not PLY");
    /* Binary data may start with a line feed, so the first line says how lines end. */
    bool ends_in_return_alone = starts_with_any_case(file->at, "ply\r") && file->at[4] != '\n';
    for (bool is_last = false; !is_last;) {
        const char *cursor = file->at, *end = cursor + strcspn(cursor, "\r\n");
        if (!*end)
            return FAIL(error, end < file->end ? "the header has a NUL byte, or no end_header"
                                               : "the header has no end");
        TextWord words[LINE_WORDS] = {{0}};
        for (size_t i = 0; i < LINE_WORDS && cursor + strspn(cursor, " \t\v\f") < end; i++)
            words[i] = word_take(&cursor);
        if (!word_is(words[0], "comment") && has_no_break_space(file->at, end))
            return FAIL(error, "the line has a no-break space; replace it with a plain one");
        if (!declare(file, words, end, arena, error))
            return false;
        is_last = word_is(words[0], "end_header");
        file->at = end + (!ends_in_return_alone && starts_with_any_case(end, "\r\n") ? 2 : 1);
    }
    return file->has_format || FAIL(error, "the header names no format");
}

bool ply_read_number(PlyFile *file, BinaryType type, double *value, Error *error) {
    if (file->is_text)
        return word_number(word_take(&file->at), value, error);
    if (binary_size(type) > (size_t)(file->end - file->at))
        return FAIL(error, CUT_SHORT);
    *value = binary_number(file->at, type, file->is_big_endian);
    file->at += binary_size(type);
    return true;
}
