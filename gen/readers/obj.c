/* The whole file is read before any face is made, as it may name a vertex or a material that comes
 * later. */
#include "readers/obj.h"

#include "readers/mtl.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#define NO_INDEX UINT32_MAX

typedef struct {
    uint32_t position, uv, normal;
} Reference;

/* Exporters write nan for values that nothing uses, so that is an error only once a face does.
 * Until then, x or u is nan, and y or v is the line's number. */
typedef struct {
    Vec3 at;
    float rgb[3];
    bool has_color;
    uint32_t last_vertex, last_uv, last_normal,
        last_material; /* most corners can share the one before */
} Position;

typedef struct {
    uint32_t corner_count, material, line;
} ObjFace;

typedef struct {
    Draft *draft;
    Materials materials;
    Buffer positions, uvs, normals, references, faces, corners;
    Buffer polypaint; /* the colours of a block of #MRGB lines */
    size_t position_count, uv_count, normal_count, triangle_count;
    uint32_t material, default_material;
    bool has_colors, has_byte_colors;
} Obj;

static bool read_position(Obj *obj, Statement *statement, Error *error) {
    double numbers[6] = {0};
    bool is_undefined = statement_clear_undefined(statement, 3);
    size_t count = statement_numbers(statement, 2, 6, numbers, error);
    if (count == 0 || !draft_check_size(++obj->position_count, 0, error))
        return false;
    Position position = {.at = {numbers[0], numbers[1], numbers[2]},
                         .has_color = count == 6,
                         .last_vertex = NO_INDEX};
    if (is_undefined)
        position.at = (Vec3){NAN, (double)statement->line};
    draft_survey(obj->draft, position.at);
    for (int i = 0; position.has_color && i < 3; i++) {
        position.rgb[i] = (float)numbers[3 + i];
        obj->has_byte_colors |= numbers[3 + i] >= 2;
    }
    obj->has_colors |= position.has_color;
    buffer_append(&obj->positions, &position, sizeof position);
    return true;
}

/* Each vertex has two hexadecimal digits for a mask, and six for its colour. */
static bool read_polypaint(Obj *obj, const char *digits, Error *error) {
    size_t length = strspn(digits, "0123456789abcdefABCDEF");
    if (digits[length] || length % 8 != 0)
        return FAIL(error, "#MRGB needs eight hexadecimal digits for each vertex");
    for (; *digits; digits += 8) {
        char text[8] = "#";
        Color color = {0};
        memcpy(text + 1, digits + 2, 6);
        color_parse(text, &color);
        buffer_append(&obj->polypaint, &color, sizeof color);
    }
    return !obj->polypaint.failed || FAIL_MEMORY(error);
}

/* A block follows the vertices that it paints, and an object before them may have had none. */
static void apply_polypaint(Obj *obj) {
    size_t count = obj->polypaint.length / sizeof(Color);
    size_t placed = obj->positions.length / sizeof(Position),
           first = placed > count ? placed - count : 0;
    for (size_t i = first; i < placed; i++) {
        Position *position = (Position *)obj->positions.data + i;
        Color color = ((const Color *)obj->polypaint.data)[i - first];
        memcpy(position->rgb, (float[]){color.r / 255.0F, color.g / 255.0F, color.b / 255.0F},
               sizeof position->rgb);
        position->has_color = obj->has_colors = true;
    }
    buffer_truncate(&obj->polypaint, 0);
}

static bool read_uv(Obj *obj, Statement *statement, Error *error) {
    double uv[2] = {0};
    bool is_undefined = statement_clear_undefined(statement, 2);
    if (!statement_numbers(statement, 1, 2, uv, error) ||
        !draft_check_size(++obj->uv_count, 0, error))
        return false;
    buffer_append(&obj->uvs, is_undefined ? (double[]){NAN, (double)statement->line} : uv,
                  sizeof uv);
    return true;
}

/* A normal that cannot be read is zero, which leaves its corners to be smoothed like any others. */
static bool read_normal(Obj *obj, Statement *statement, Error *error) {
    if (++obj->normal_count == 1)
        draft_uses(obj->draft, "vertex normals");
    if (!obj->draft->reading.wants_finish)
        return true;
    Vec3 given;
    bool is_whole = !statement_clear_undefined(statement, 3) &&
                    statement_number(statement, &given.x) &&
                    statement_number(statement, &given.y) && statement_number(statement, &given.z);
    buffer_append(&obj->normals, is_whole ? &given : &(Vec3){0}, sizeof given);
    return draft_check_size(obj->normal_count, 0, error);
}

/* Reads "1", "1/2", "1//3" or "1/2/3". */
static bool read_reference(const Obj *obj, char *word, Reference *reference, Error *error) {
    const size_t counts[] = {obj->position_count, obj->uv_count, obj->normal_count};
    uint32_t indices[] = {NO_INDEX, NO_INDEX, NO_INDEX};
    char *at = word;
    for (int part = 0; part < 3 && (part == 0 || *at == '/'); part++) {
        at += part > 0;
        if (!isdigit((unsigned char)at[*at == '-' || *at == '+']))
            continue;
        long long number = strtoll(at, &at, 10);
        long long index = number < 0 ? (long long)counts[part] + number : number - 1;
        if (index >= 0 && index < MAX_MODEL_VERTICES)
            indices[part] = (uint32_t)index;
        else if (part < 2)
            return FAIL(error, "the index in \"%.40s\" is out of range", word);
    }
    *reference = (Reference){indices[0], indices[1], indices[2]};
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
    if (strcmp(keyword, "mrgb") == 0)
        return read_polypaint(obj, statement->rest, error);
    if (obj->polypaint.length > 0)
        apply_polypaint(obj);
    if (strcmp(keyword, "v") == 0)
        return read_position(obj, statement, error);
    if (strcmp(keyword, "f") == 0)
        return read_face(obj, statement, error);
    if (strcmp(keyword, "vt") == 0)
        return read_uv(obj, statement, error);
    if (strcmp(keyword, "vn") == 0)
        return read_normal(obj, statement, error);
    if (strcmp(keyword, "usemtl") == 0)
        return materials_number(&obj->materials, statement->rest, &obj->material, error);
    if (strcmp(keyword, "mtllib") == 0)
        return materials_read(&obj->materials, statement, error);
    for (size_t i = 0; i < COUNT_OF(undrawn); i++)
        obj->draft->lines_and_points += strcmp(keyword, undrawn[i]) == 0;
    return true;
}

static Color color_of(const Obj *obj, const Position *position, bool has_material) {
    double scale = obj->has_byte_colors ? 1 : 255;
    if (!position->has_color)
        return obj->has_colors && !has_material ? GREY_PAINT : WHITE_PAINT;
    return (Color){color_byte(scale * position->rgb[0]), color_byte(scale * position->rgb[1]),
                   color_byte(scale * position->rgb[2]), 255};
}

static bool set_uvs(const Obj *obj, uint32_t index, const MtlPaint *paint, DraftVertex *vertex,
                    Error *error) {
    const double *uv = (const double *)obj->uvs.data + 2 * (size_t)index;
    if (isnan(uv[0]))
        return FAIL(error,
                    "the face uses the texture coordinate on line %.0f, which is not a number",
                    uv[1]);
    if (paint->texture) {
        vertex->uv[0] = paint->texture->offset[0] + paint->texture->scale[0] * uv[0];
        vertex->uv[1] = 1 - (paint->texture->offset[1] + paint->texture->scale[1] * uv[1]);
    }
    vertex->uv_set_count = paint->has_maps;
    vertex->uv_sets[0][0] = (float)uv[0];
    vertex->uv_sets[0][1] = (float)uv[1];
    return true;
}

static bool add_corner(Obj *obj, Reference reference, const MtlPaint *paint, Error *error) {
    Position *position = (Position *)obj->positions.data + reference.position;
    uint32_t uv = paint->texture || paint->has_maps ? reference.uv : NO_INDEX;
    uint32_t normal =
        reference.normal < obj->normals.length / sizeof(Vec3) ? reference.normal : NO_INDEX;
    if (isnan(position->at.x))
        return FAIL(error, "the face uses the vertex on line %.0f, which is not a number",
                    position->at.y);
    if (position->last_vertex == NO_INDEX || position->last_uv != uv ||
        position->last_normal != normal || position->last_material != paint->material) {
        DraftVertex vertex = {position->at,
                              color_of(obj, position, paint->material != obj->default_material)};
        if (normal != NO_INDEX)
            vertex.normal = ((const Vec3 *)obj->normals.data)[normal];
        if ((uv != NO_INDEX && !set_uvs(obj, uv, paint, &vertex, error)) ||
            !draft_add_vertex(obj->draft, &vertex, &position->last_vertex, error))
            return false;
        position->last_uv = uv;
        position->last_normal = normal;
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
    ModelMaterial material = {.color = obj->has_colors ? WHITE_PAINT : GREY_PAINT,
                              .finish = PLAIN_FINISH};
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
    const Position *positions = (const Position *)obj->positions.data;
    for (size_t i = 0; ok && i < obj->position_count; i++)
        ok = draft_add_point(obj->draft,
                             &(DraftVertex){positions[i].at, color_of(obj, &positions[i], false)},
                             error);
    return ok;
}

static bool add_everything(Obj *obj, Error *error) {
    if (obj->positions.failed || obj->uvs.failed || obj->normals.failed || obj->references.failed ||
        obj->faces.failed)
        return FAIL_MEMORY(error);
    apply_polypaint(obj);
    const ObjFace *faces = (const ObjFace *)obj->faces.data;
    const Reference *references = (const Reference *)obj->references.data;
    size_t face_count = obj->faces.length / sizeof *faces;
    for (size_t i = 0; i < face_count; references += faces[i++].corner_count) {
        if (!add_face(obj, &faces[i], references, error))
            return false;
        draft_progress(obj->draft, "making faces", i, (double)i / (double)face_count);
    }
    return face_count > 0 || add_points(obj, error);
}

bool obj_read(Draft *draft, Error *error) {
    Obj obj = {draft, {.draft = draft}, .material = NO_MATERIAL, .default_material = NO_MATERIAL};
    bool ok = statements_read(draft, draft->path, read_statement, &obj, error) &&
              add_everything(&obj, error);
    materials_free(&obj.materials);
    Buffer *buffers[] = {&obj.positions, &obj.uvs,     &obj.normals,  &obj.references,
                         &obj.faces,     &obj.corners, &obj.polypaint};
    for (size_t i = 0; i < COUNT_OF(buffers); i++)
        buffer_free(buffers[i]);
    return ok;
}
