/* The whole file is read before any face is made, as it may name a vertex or a material that comes
 * later. */
#include "readers/obj.h"

#include "readers/mtl.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#define NO_INDEX UINT32_MAX
#define FAR_FROM_ORIGIN 100 /* times the model's size */

typedef struct {
    Vec3 at;
    float rgb[3];
    bool has_color;
    uint32_t last_vertex, last_uv, last_material; /* most corners can share the one before */
} Position;

typedef struct {
    uint32_t position, uv;
} Reference;

typedef struct {
    uint32_t corner_count, material, line;
} ObjFace;

typedef struct {
    Draft *draft;
    Materials materials;
    Buffer positions, uvs, references, faces, corners;
    size_t position_count, uv_count, triangle_count;
    uint32_t material, default_material;
    bool has_colors, has_byte_colors;
} Obj;

static bool read_position(Obj *obj, Statement *statement, Error *error) {
    double numbers[6] = {0};
    size_t count = statement_numbers(statement, 2, 6, numbers, error);
    if (count == 0 || !draft_check_size(++obj->position_count, 0, error))
        return false;
    Position position = {.at = {numbers[0], numbers[1], numbers[2]},
                         .has_color = count == 6,
                         .last_vertex = NO_INDEX};
    for (int i = 0; position.has_color && i < 3; i++) {
        position.rgb[i] = (float)numbers[3 + i];
        obj->has_byte_colors |= numbers[3 + i] >= 2;
    }
    obj->has_colors |= position.has_color;
    buffer_append(&obj->positions, &position, sizeof position);
    return true;
}

static bool read_uv(Obj *obj, Statement *statement, Error *error) {
    double uv[2] = {0};
    if (!statement_numbers(statement, 1, 2, uv, error) ||
        !draft_check_size(++obj->uv_count, 0, error))
        return false;
    buffer_append(&obj->uvs, uv, sizeof uv);
    return true;
}

/* Reads "1", "1/2", "1//3" or "1/2/3". Faces are lit by their own normals, so the third is unused.
 */
static bool read_reference(const Obj *obj, char *word, Reference *reference, Error *error) {
    const size_t counts[] = {obj->position_count, obj->uv_count};
    uint32_t indices[] = {NO_INDEX, NO_INDEX};
    char *at = word;
    for (int part = 0; part < 3 && (part == 0 || *at == '/'); part++) {
        at += part > 0;
        if (!isdigit((unsigned char)at[*at == '-' || *at == '+']))
            continue;
        long long number = strtoll(at, &at, 10);
        if (part == 2)
            break;
        long long index = number < 0 ? (long long)counts[part] + number : number - 1;
        if (index < 0 || index >= MAX_MODEL_VERTICES)
            return FAIL(error, "the index in \"%.40s\" is out of range", word);
        indices[part] = (uint32_t)index;
    }
    *reference = (Reference){indices[0], indices[1]};
    return (!*at && indices[0] != NO_INDEX) ||
           FAIL(error, "\"%.40s\" is not a corner such as 1, 1/2, 1//3 or 1/2/3", word);
}

static bool read_face(Obj *obj, Statement *statement, Error *error) {
    ObjFace face = {0, obj->material, (uint32_t)statement->line};
    for (char *word; (word = statement_word(statement));) {
        Reference reference;
        obj->triangle_count += ++face.corner_count > 2;
        if (!draft_check_size(0, obj->triangle_count, error) ||
            !read_reference(obj, word, &reference, error))
            return false;
        buffer_append(&obj->references, &reference, sizeof reference);
    }
    buffer_append(&obj->faces, &face, sizeof face);
    return face.corner_count >= 3 || FAIL(error, "a face needs three corners or more");
}

static bool read_statement(void *context, Statement *statement, Error *error) {
    static const char *const undrawn[] = {"l", "p", "curv", "surf"};
    Obj *obj = context;
    const char *keyword = statement->keyword;
    if (strcmp(keyword, "v") == 0)
        return read_position(obj, statement, error);
    if (strcmp(keyword, "f") == 0)
        return read_face(obj, statement, error);
    if (strcmp(keyword, "vt") == 0)
        return read_uv(obj, statement, error);
    if (strcmp(keyword, "usemtl") == 0)
        return materials_number(&obj->materials, statement->rest, &obj->material, error);
    if (strcmp(keyword, "mtllib") == 0)
        return materials_read(&obj->materials, statement, error);
    for (size_t i = 0; i < COUNT_OF(undrawn); i++)
        obj->draft->lines_and_points += strcmp(keyword, undrawn[i]) == 0;
    return true;
}

/* A survey gives map coordinates, in which a float cannot tell neighbouring vertices apart. */
static Vec3 bring_near_origin(Position *positions, size_t count) {
    double size = 0;
    Vec3 first = count > 0 ? positions->at : (Vec3){0};
    for (size_t i = 0; i < count; i++)
        size = fmax(size, vec3_length(vec3_sub(positions[i].at, first)));
    if (size == 0 || vec3_length(first) <= FAR_FROM_ORIGIN * size)
        return (Vec3){0};
    for (size_t i = 0; i < count; i++)
        positions[i].at = vec3_sub(positions[i].at, first);
    return first;
}

static Color color_of(const Obj *obj, const Position *position, bool has_material) {
    double scale = obj->has_byte_colors ? 1 : 255;
    if (!position->has_color)
        return obj->has_colors && !has_material ? GREY_PAINT : WHITE_PAINT;
    return (Color){color_byte(scale * position->rgb[0]), color_byte(scale * position->rgb[1]),
                   color_byte(scale * position->rgb[2]), 255};
}

static bool add_corner(Obj *obj, Reference reference, const MtlPaint *paint, Error *error) {
    Position *position = (Position *)obj->positions.data + reference.position;
    uint32_t uv_index = paint->is_textured ? reference.uv : NO_INDEX;
    if (position->last_vertex == NO_INDEX || position->last_uv != uv_index ||
        position->last_material != paint->material) {
        double uv[2] = {0, 1};
        for (size_t i = 0; paint->is_textured && i < 2; i++)
            uv[i] = paint->offset[i] +
                    paint->scale[i] * ((const double *)obj->uvs.data)[2 * (size_t)uv_index + i];
        Color color = color_of(obj, position, paint->material != obj->default_material);
        if (!draft_add_vertex(obj->draft, position->at, uv, color, &position->last_vertex, error))
            return false;
        position->last_uv = uv_index;
        position->last_material = paint->material;
    }
    buffer_append(&obj->corners, &position->last_vertex, sizeof(uint32_t));
    return !obj->corners.failed || FAIL_MEMORY(error);
}

static bool check_references(const Obj *obj, const Reference *references, size_t count,
                             bool *has_uvs, Error *error) {
    *has_uvs = true;
    for (const Reference *at = references; at < references + count; at++) {
        if (at->position >= obj->position_count)
            return FAIL(error, "vertex %u is out of range: the file has %zu", at->position + 1,
                        obj->position_count);
        if (at->uv != NO_INDEX && at->uv >= obj->uv_count && obj->uv_count > 0)
            return FAIL(error, "texture coordinate %u is out of range: the file has %zu",
                        at->uv + 1, obj->uv_count);
        *has_uvs &= at->uv < obj->uv_count;
    }
    return true;
}

static bool add_default_material(Obj *obj, Error *error) {
    ModelMaterial material = {.color = obj->has_colors ? WHITE_PAINT : GREY_PAINT};
    return obj->default_material != NO_MATERIAL ||
           draft_add_material(obj->draft, material, &obj->default_material, error);
}

static bool add_face(Obj *obj, const ObjFace *face, const Reference *references, Error *error) {
    MtlPaint paint = {.material = NO_MATERIAL};
    bool has_uvs, ok = check_references(obj, references, face->corner_count, &has_uvs, error);
    if (ok && face->material != NO_MATERIAL &&
        !materials_paint(&obj->materials, face->material, has_uvs, &paint, error))
        return false;
    if (ok && paint.material == NO_MATERIAL) {
        ok = add_default_material(obj, error);
        paint.material = obj->default_material;
    }
    buffer_truncate(&obj->corners, 0);
    for (size_t i = 0; ok && i < face->corner_count; i++)
        ok = add_corner(obj, references[i], &paint, error);
    return (ok && draft_add_face(obj->draft, (const uint32_t *)obj->corners.data,
                                 face->corner_count, paint.material, error)) ||
           FAIL_WITHIN(error, "%s:%u", obj->draft->path, face->line);
}

static bool add_points(Obj *obj, Error *error) {
    bool ok = add_default_material(obj, error);
    MtlPaint paint = {.material = obj->default_material};
    for (uint32_t i = 0; ok && i < obj->position_count; i++)
        ok = add_corner(obj, (Reference){i, NO_INDEX}, &paint, error);
    return ok;
}

static bool add_everything(Obj *obj, Error *error) {
    if (obj->positions.failed || obj->uvs.failed || obj->references.failed || obj->faces.failed)
        return FAIL_MEMORY(error);
    obj->draft->origin = bring_near_origin((Position *)obj->positions.data, obj->position_count);
    const ObjFace *faces = (const ObjFace *)obj->faces.data;
    const Reference *references = (const Reference *)obj->references.data;
    size_t face_count = obj->faces.length / sizeof *faces;
    for (size_t i = 0; i < face_count; references += faces[i++].corner_count)
        if (!add_face(obj, &faces[i], references, error))
            return false;
    return face_count > 0 || add_points(obj, error);
}

bool obj_read(Draft *draft, Error *error) {
    Obj obj = {draft, {.draft = draft}, .material = NO_MATERIAL, .default_material = NO_MATERIAL};
    bool ok =
        statements_read(draft->path, read_statement, &obj, error) && add_everything(&obj, error);
    materials_free(&obj.materials);
    Buffer *buffers[] = {&obj.positions, &obj.uvs, &obj.references, &obj.faces, &obj.corners};
    for (size_t i = 0; i < COUNT_OF(buffers); i++)
        buffer_free(buffers[i]);
    return ok;
}
