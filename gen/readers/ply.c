#include "readers/ply.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#define LINE_SIZE 1024
#define CUT_SHORT "the file is cut short"

typedef struct {
    const char *name, *other_name;
    size_t size;
    bool is_real;
} Type;

typedef struct {
    const Type *count_type, *type; /* only a list has a count */
} Property;

typedef struct {
    size_t rows, first_property, property_count;
} PlyElement;

typedef struct {
    Draft *draft;
    const char *at, *end;
    Buffer tidy;
    bool has_format, is_text, is_big_endian;
    PlyElement elements[MAX_PLY_DECLARATIONS];
    Property properties[MAX_PLY_DECLARATIONS];
    size_t element_count, property_count;
} Ply;

static const Type *type_named(const char *name) {
    static const Type types[] = {
        {"char", "int8", 1},           {"uchar", "uint8", 1},
        {"short", "int16", 2},         {"ushort", "uint16", 2},
        {"int", "int32", 4},           {"uint", "uint32", 4},
        {"float", "float32", 4, true}, {"double", "float64", 8, true},
    };
    for (size_t i = 0; i < COUNT_OF(types); i++)
        if (strcmp(name, types[i].name) == 0 || strcmp(name, types[i].other_name) == 0)
            return &types[i];
    return NULL;
}

static bool declare_element(Ply *ply, const char *name, const char *count, Error *error) {
    size_t rows = strtoull(count, NULL, 10);
    bool is_face = strcmp(name, "face") == 0;
    bool is_drawn = is_face || strcmp(name, "vertex") == 0 || strcmp(name, "tristrips") == 0;
    /* assimp passes over edges, but loses its place at an element whose name it does not know. One
     * of our own keeps the first byte of binary data safe. */
    if (ply->element_count == 0 && !ply->is_text)
        buffer_add(&ply->tidy, "element edge 1\nproperty uchar padding\n");
    buffer_format(&ply->tidy, "element %s %zu\n", is_drawn ? name : "edge", rows);
    ply->elements[ply->element_count++] = (PlyElement){rows, ply->property_count};
    return draft_check_size(is_face ? 0 : rows, is_face ? rows : 0, error);
}

static bool declare_property(Ply *ply, char words[5][32], Error *error) {
    bool is_list = strcmp(words[1], "list") == 0;
    Property property = {is_list ? type_named(words[2]) : NULL, type_named(words[is_list ? 3 : 1])};
    if (ply->element_count == 0 || !property.type || !*words[is_list ? 4 : 2] ||
        (is_list && (!property.count_type || property.count_type->is_real)))
        return FAIL(error, "the property is not one that PLY allows");
    ply->properties[ply->property_count++] = property;
    ply->elements[ply->element_count - 1].property_count++;
    buffer_format(&ply->tidy, "property %s %s", words[1], words[2]);
    if (is_list)
        buffer_format(&ply->tidy, " %s %s", words[3], words[4]);
    buffer_add_char(&ply->tidy, '\n');
    if (strcmp(words[4], "texcoord") == 0)
        report_line(ply->draft->report, "warning: a PLY file's UVs are read one to a vertex, so "
                                        "seams may smear; export it as .obj or .glb");
    return true;
}

static bool declare(Ply *ply, const char *line, Error *error) {
    char words[5][32] = {{0}};
    sscanf(line, "%31s %31s %31s %31s %31s", words[0], words[1], words[2], words[3], words[4]);
    if (ply->element_count == MAX_PLY_DECLARATIONS || ply->property_count == MAX_PLY_DECLARATIONS)
        return FAIL(error, "the header is over the limit of %d properties", MAX_PLY_DECLARATIONS);
    if (strcmp(words[0], "element") == 0)
        return declare_element(ply, words[1], words[2], error);
    if (strcmp(words[0], "property") == 0)
        return declare_property(ply, words, error);
    if (strcmp(words[0], "format") == 0 && !ply->has_format && ply->element_count == 0) {
        ply->is_text = strcmp(words[1], "ascii") == 0;
        ply->is_big_endian = strcmp(words[1], "binary_big_endian") == 0;
        ply->has_format =
            ply->is_text || ply->is_big_endian || strcmp(words[1], "binary_little_endian") == 0;
        if (ply->has_format)
            buffer_format(&ply->tidy, "format %s 1.0\n", words[1]);
    } else if (strcmp(words[1], "TextureFile") == 0 && ply->element_count == 0) {
        buffer_format(&ply->tidy, "comment %s\n", strstr(line, "TextureFile"));
    }
    return true;
}

static bool read_header(Ply *ply, Error *error) {
    if (strncasecmp(ply->at, "ply", 3) != 0)
        return FAIL(error, "the file is not PLY");
    buffer_add(&ply->tidy, "ply\n");
    for (char line[LINE_SIZE] = ""; strncmp(line, "end_header", 10) != 0;) {
        size_t length = strcspn(ply->at, "\r\n");
        if (!ply->at[length])
            return FAIL(error, "the header has no end");
        snprintf(line, sizeof line, "%.*s", (int)(length < LINE_SIZE ? length : LINE_SIZE),
                 ply->at);
        if (!declare(ply, line, error))
            return false;
        ply->at += length + (strncmp(ply->at + length, "\r\n", 2) == 0 ? 2 : 1);
    }
    buffer_add(&ply->tidy, ply->is_text ? "end_header\n" : "end_header\n_");
    return ply->has_format || FAIL(error, "the header names no format");
}

/* Both give the number's value, in case it is the length of a list. */
static bool copy_text_number(Ply *ply, const Type *type, size_t *value, Error *error) {
    const char *start = ply->at + strspn(ply->at, " \t\r\n");
    if (!*start)
        return FAIL(error, CUT_SHORT);
    char *end;
    *value = 0;
    if (type->is_real)
        (void)strtod(start, &end);
    else
        *value = strtoull(start, &end, 10);
    ply->at = end;
    if (end == start || (*end && !isspace((unsigned char)*end)))
        return FAIL(error, "\"%.*s\" is not a number of the type %s",
                    (int)fmin((double)strcspn(start, " \t\r\n"), 40), start, type->name);
    buffer_append(&ply->tidy, start, (size_t)(end - start));
    buffer_add_char(&ply->tidy, ' ');
    return true;
}

static bool copy_number(Ply *ply, const Type *type, size_t *value, Error *error) {
    if (ply->is_text)
        return copy_text_number(ply, type, value, error);
    if (type->size > (size_t)(ply->end - ply->at))
        return FAIL(error, CUT_SHORT);
    *value = 0;
    for (size_t i = 0; i < type->size; i++)
        *value = *value << 8 | (uint8_t)ply->at[ply->is_big_endian ? i : type->size - 1 - i];
    buffer_append(&ply->tidy, ply->at, type->size);
    ply->at += type->size;
    return true;
}

static bool copy_row(Ply *ply, const PlyElement *element, Error *error) {
    bool ok = element->property_count > 0 || FAIL(error, "an element has no properties");
    for (size_t i = 0; ok && i < element->property_count; i++) {
        const Property *property = &ply->properties[element->first_property + i];
        size_t count = 1, unused;
        ok = !property->count_type || copy_number(ply, property->count_type, &count, error);
        for (; ok && count > 0; count--)
            ok = copy_number(ply, property->type, &unused, error);
    }
    if (ply->is_text)
        buffer_add_char(&ply->tidy, '\n');
    return ok;
}

static size_t line_at(const char *text, const char *place) {
    size_t line = 1;
    for (; text < place; text++)
        line += *text == '\n';
    return line;
}

bool ply_tidy(Draft *draft, Buffer *content, Error *error) {
    Ply ply = {draft, content->data, content->data + content->length};
    bool has_header = read_header(&ply, error), ok = has_header;
    for (size_t i = 0; ok && i < ply.element_count; i++)
        for (size_t row = 0; ok && row < ply.elements[i].rows; row++)
            ok = copy_row(&ply, &ply.elements[i], error);
    if (!ok && has_header && !ply.is_text)
        error_locate(error, "%s", draft->path);
    else if (!ok)
        error_locate(error, "%s:%zu", draft->path, line_at(content->data, ply.at));
    buffer_free(content);
    *content = ply.tidy;
    return ok && (!content->failed || FAIL_MEMORY(error));
}
