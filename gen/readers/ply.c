/* The whole file is read before any face is made: faces may come before vertices, and only the
 * largest colour tells what scale the colours are in. */
#include "readers/ply.h"

#include "base/number.h"
#include "base/text.h"
#include "geometry/paint.h"
#include "readers/ply_header.h"

#include <string.h>

#define NOT_MADE UINT32_MAX
#define FIRST_HARMONIC 0.28209479177387814 /* 1 / (2 √π) */

typedef struct {
    Vec3 position;
    float normal[3], rgb[3], uv[2];
    uint32_t made, made_material; /* in the draft */
} PlyVertex;

typedef struct {
    uint32_t corner_count, texture;
    float rgb[3];
    bool has_uvs;
} PlyFace;

/* The colours of the vertices, or of the faces. */
typedef struct {
    bool is_given, is_real, is_varied, is_splat;
    float first[3], largest;
} PlyColors;

typedef struct {
    Draft *draft;
    PlyFile file;
    Buffer vertices, faces, corners, corner_uvs, made_corners;
    size_t declared_vertices, triangle_count;
    PlyColors vertex_colors, face_colors;
    bool has_vertex_uvs;
    uint32_t materials[MAX_PLY_DECLARATIONS + 1]; /* for each texture, and then for none */
} Ply;

/* The numbers of one row, and the lengths of its lists. */
typedef struct {
    double values[PLY_OTHER_PROPERTY + 1];
} PlyRow;

static float as_float(double value) {
    return fabs(value) <= MAX_MODEL_NUMBER ? (float)value : NAN;
}

static bool keep_corner(Ply *ply, PlyKind kind, double index, Error *error) {
    bool ends_strip = kind == PLY_STRIPS && (index == -1 || index == UINT32_MAX);
    if (!ends_strip &&
        !(index >= 0 && index < (double)ply->declared_vertices && index == floor(index)))
        return FAIL(error, "vertex %.10g is out of range: the file has %zu, counted from 0", index,
                    ply->declared_vertices);
    buffer_append(&ply->corners, &(uint32_t){ends_strip ? NOT_MADE : (uint32_t)index},
                  sizeof(uint32_t));
    return true;
}

static bool read_list(Ply *ply, PlyKind kind, const PlyProperty *property, double *count,
                      Error *error) {
    bool is_corners = property->role == PLY_CORNERS && (kind == PLY_FACES || kind == PLY_STRIPS);
    if (!ply_read_number(&ply->file, property->count_type, count, error))
        return false;
    if (!(*count >= 0) || *count != floor(*count))
        return FAIL(error, "%.10g is not the length of a list", *count);
    if (*count > (double)(ply->file.end - ply->file.at))
        return FAIL(error, CUT_SHORT);
    if (is_corners && kind == PLY_FACES && *count > 2)
        ply->triangle_count += (size_t)*count - 2;
    bool ok = draft_check_size(0, ply->triangle_count, error);
    for (size_t i = 0; ok && i < (size_t)*count; i++) {
        double value;
        ok = ply_read_number(&ply->file, property->type, &value, error) &&
             (!is_corners || keep_corner(ply, kind, value, error));
        if (ok && kind == PLY_FACES && property->role == PLY_CORNER_UVS)
            buffer_append(&ply->corner_uvs, &(float){as_float(value)}, sizeof(float));
    }
    return ok;
}

static bool read_row(Ply *ply, const PlyElement *element, PlyRow *row, Error *error) {
    bool ok = element->property_count > 0 || FAIL(error, "an element has no properties");
    for (size_t i = 0; ok && i < element->property_count; i++) {
        const PlyProperty *property = &element->properties[i];
        double *value = &row->values[property->role];
        ok = property->is_list ? read_list(ply, element->kind, property, value, error)
                               : ply_read_number(&ply->file, property->type, value, error);
    }
    return ok;
}

static void keep_color(PlyColors *colors, const PlyRow *row, bool is_first, float rgb[3]) {
    for (size_t i = 0; colors->is_given && i < 3; i++) {
        rgb[i] = as_float(colors->is_splat
                              ? clamp(0, 0.5 + FIRST_HARMONIC * row->values[PLY_SPLAT_RED + i], 1)
                              : row->values[PLY_RED + i]);
        /* A byte that was declared signed. */
        rgb[i] += rgb[i] < 0 && !colors->is_real ? 256 : 0;
        if (is_first)
            colors->first[i] = rgb[i];
        colors->is_varied |= rgb[i] != colors->first[i];
        colors->largest = fmaxf(colors->largest, rgb[i]);
    }
}

static void keep_vertex(Ply *ply, const PlyRow *row) {
    const double *values = row->values;
    PlyVertex vertex = {{values[PLY_X], values[PLY_Y], values[PLY_Z]},
                        .uv = {as_float(values[PLY_U]), as_float(values[PLY_V])},
                        .made = NOT_MADE};
    for (size_t i = 0; i < 3; i++)
        vertex.normal[i] = as_float(values[PLY_NORMAL_X + i]);
    keep_color(&ply->vertex_colors, row, ply->vertices.length == 0, vertex.rgb);
    buffer_append(&ply->vertices, &vertex, sizeof vertex);
}

static void keep_face(Ply *ply, const PlyRow *row) {
    double texture = row->values[PLY_TEXTURE_NUMBER];
    size_t uv_count = (size_t)row->values[PLY_CORNER_UVS];
    PlyFace face = {(uint32_t)row->values[PLY_CORNERS],
                    texture >= 0 && texture < MAX_PLY_DECLARATIONS ? (uint32_t)texture : NOT_MADE};
    face.has_uvs = uv_count == 2 * (size_t)face.corner_count;
    if (!face.has_uvs)
        buffer_truncate(&ply->corner_uvs, ply->corner_uvs.length - uv_count * sizeof(float));
    keep_color(&ply->face_colors, row, ply->faces.length == 0, face.rgb);
    buffer_append(&ply->faces, &face, sizeof face);
}

/* Replaces the strips that were just read with their triangles. */
static bool keep_strips(Ply *ply, size_t length, Error *error) {
    if (length == 0 || ply->corners.failed)
        return true;
    size_t start = ply->corners.length - length * sizeof(uint32_t);
    const uint32_t *strip = (const uint32_t *)(ply->corners.data + start);
    Buffer triangles = {0};
    bool ok = true;
    for (size_t i = 0, run = 0; ok && i < length; i++) {
        run = strip[i] == NOT_MADE ? 0 : run + 1;
        if (run < 3)
            continue;
        uint32_t corners[] = {strip[i - 1 - run % 2], strip[i - 2 + run % 2], strip[i]};
        buffer_append(&triangles, corners, sizeof corners);
        buffer_append(&ply->faces, &(PlyFace){3}, sizeof(PlyFace));
        ok = draft_check_size(0, ++ply->triangle_count, error);
    }
    buffer_truncate(&ply->corners, start);
    buffer_append(&ply->corners, triangles.data, triangles.length);
    ply->corners.failed |= triangles.failed;
    buffer_free(&triangles);
    return ok;
}

static PlyColors colors_of(const PlyElement *element) {
    const PlyProperty *red = ply_property(element, PLY_RED);
    if (!red && ply_property(element, PLY_SPLAT_RED))
        return (PlyColors){.is_given = true, .is_real = true, .is_splat = true};
    return (PlyColors){red != NULL, red && red->type >= BINARY_FLOAT};
}

static bool start_element(Ply *ply, const PlyElement *element, Error *error) {
    if (element->kind == PLY_EDGES)
        ply->draft->lines_and_points += element->rows;
    if (element->kind == PLY_FACES)
        ply->face_colors = colors_of(element);
    if (element->kind == PLY_FACES || element->kind == PLY_STRIPS)
        return ply_property(element, PLY_CORNERS) ||
               FAIL(error, "the faces have no list named vertex_indices");
    if (element->kind != PLY_VERTICES)
        return true;
    ply->vertex_colors = colors_of(element);
    ply->has_vertex_uvs = ply_property(element, PLY_U) && ply_property(element, PLY_V);
    if (ply_property(element, PLY_NORMAL_X))
        draft_uses(ply->draft, "vertex normals");
    return (ply_property(element, PLY_X) && ply_property(element, PLY_Y)) ||
           FAIL(error, "the vertices have no x and y");
}

static bool read_element(Ply *ply, const PlyElement *element, const Buffer *content, Error *error) {
    bool ok = element->rows == 0 || start_element(ply, element, error);
    double least_alpha = INFINITY;
    for (size_t i = 0; ok && i < element->rows; i++) {
        PlyRow row = {.values[PLY_ALPHA] = INFINITY};
        ok = read_row(ply, element, &row, error) &&
             (element->kind != PLY_STRIPS ||
              keep_strips(ply, (size_t)row.values[PLY_CORNERS], error));
        if (ok && element->kind == PLY_VERTICES)
            keep_vertex(ply, &row);
        if (ok && element->kind == PLY_FACES)
            keep_face(ply, &row);
        least_alpha = fmin(least_alpha, row.values[PLY_ALPHA]);
        draft_progress(ply->draft, "reading", i,
                       (double)(ply->file.at - content->data) / (double)content->length);
    }
    if (least_alpha < (colors_of(element).is_real ? 1 : 255))
        draft_note_unused(ply->draft, "the colours' alpha");
    return ok;
}

static bool read_content(Ply *ply, const Buffer *content, Error *error) {
    PlyFile *file = &ply->file;
    file->at = content_start(content);
    file->end = content->data + content->length;
    bool has_header = ply_read_header(file, &ply->draft->companions.arena, error), ok = has_header;
    for (size_t i = 0; i < file->element_count; i++)
        ply->declared_vertices +=
            file->elements[i].kind == PLY_VERTICES ? file->elements[i].rows : 0;
    ok = ok && draft_check_size(ply->declared_vertices, 0, error);
    for (size_t i = 0; ok && i < file->element_count; i++)
        ok = read_element(ply, &file->elements[i], content, error);
    if (!ok && has_header && !file->is_text)
        return FAIL_WITHIN(error, "%s", ply->draft->path);
    if (!ok)
        return FAIL_WITHIN(error, "%s:%zu", ply->draft->path, text_line(content->data, file->at));
    return !(ply->vertices.failed || ply->faces.failed || ply->corners.failed ||
             ply->corner_uvs.failed) ||
           FAIL_MEMORY(error);
}

/* A type does not tell the scale: there are floats up to 255, and 16-bit integers too. */
static Color color_of(const PlyColors *colors, const float rgb[3]) {
    if (!colors->is_given)
        return WHITE_PAINT;
    double scale = colors->largest > 256                    ? 1.0 / 257
                   : colors->is_real && colors->largest < 2 ? 255
                                                            : 1;
    return (Color){color_byte(scale * rgb[0]), color_byte(scale * rgb[1]),
                   color_byte(scale * rgb[2]), 255};
}

static bool find_material(Ply *ply, size_t texture, bool has_uvs, uint32_t *index, Error *error) {
    Draft *draft = ply->draft;
    bool is_named = texture < ply->file.texture_count;
    uint32_t *made = &ply->materials[is_named && has_uvs ? texture : MAX_PLY_DECLARATIONS];
    if (*made == NOT_MADE) {
        ModelMaterial material = {WHITE_PAINT, .finish = PLAIN_FINISH};
        const char *name = is_named ? ply->file.textures[texture] : NULL;
        if (name && !has_uvs)
            report_line(draft->report, "warning: faces with no UVs cannot show the texture %s",
                        name);
        else if (name && !companions_texture(&draft->companions, draft->companions.folder, name,
                                             IMAGE_COLOR, &material.texture, error))
            return false;
        if (!material.texture && !ply->vertex_colors.is_given && !ply->face_colors.is_given)
            material.color = GREY_PAINT;
        if (!draft_add_material(draft, material, made, error))
            return false;
    }
    *index = *made;
    return true;
}

static bool is_textured(const Ply *ply, uint32_t material) {
    return ((const ModelMaterial *)ply->draft->materials.data)[material].texture;
}

/* `uv` is NULL where there is no texture. */
static DraftVertex painted(const PlyVertex *vertex, Color color, const float *uv) {
    return (DraftVertex){vertex->position,
                         color,
                         {uv ? uv[0] : 0, uv ? 1.0 - uv[1] : 0},
                         {vertex->normal[0], vertex->normal[1], vertex->normal[2]}};
}

/* Editors write both kinds of colour, and leave the kind that is not in use all alike. */
static bool prefers_face_colors(const Ply *ply) {
    const PlyColors *vertices = &ply->vertex_colors;
    return ply->face_colors.is_given && !vertices->is_varied &&
           (ply->face_colors.is_varied ||
            color_distance(color_of(vertices, vertices->first), WHITE_PAINT) == 0);
}

static bool add_face(Ply *ply, const PlyFace *face, const uint32_t *corners, const float *uvs,
                     Error *error) {
    uint32_t material;
    if (!find_material(ply, face->texture, uvs || ply->has_vertex_uvs, &material, error))
        return false;
    bool has_texture = is_textured(ply, material);
    bool is_by_face = !has_texture && prefers_face_colors(ply);
    bool is_shared = !is_by_face && !(has_texture && uvs);
    buffer_truncate(&ply->made_corners, 0);
    for (size_t i = 0; i < face->corner_count; i++) {
        PlyVertex *vertex = (PlyVertex *)ply->vertices.data + corners[i];
        if (!is_shared || vertex->made == NOT_MADE || vertex->made_material != material) {
            Color color = is_by_face ? color_of(&ply->face_colors, face->rgb)
                                     : color_of(&ply->vertex_colors, vertex->rgb);
            const float *uv = !has_texture ? NULL : uvs ? uvs + 2 * i : vertex->uv;
            DraftVertex whole = painted(vertex, color, uv);
            if (!draft_add_vertex(ply->draft, &whole, &vertex->made, error))
                return false;
            vertex->made_material = is_shared ? material : NOT_MADE;
        }
        buffer_append(&ply->made_corners, &vertex->made, sizeof vertex->made);
    }
    return (!ply->made_corners.failed || FAIL_MEMORY(error)) &&
           draft_add_face(ply->draft, (const uint32_t *)ply->made_corners.data, face->corner_count,
                          material, error);
}

static bool add_faces(Ply *ply, Error *error) {
    const PlyFace *faces = (const PlyFace *)ply->faces.data;
    const uint32_t *corners = (const uint32_t *)ply->corners.data;
    const float *uvs = (const float *)ply->corner_uvs.data;
    size_t count = ply->faces.length / sizeof *faces;
    for (size_t i = 0; i < count; corners += faces[i++].corner_count) {
        bool has_uvs = faces[i].has_uvs && faces[i].corner_count > 0;
        if (!add_face(ply, &faces[i], corners, has_uvs ? uvs : NULL, error))
            return FAIL_WITHIN(error, "face %zu", i + 1);
        if (has_uvs)
            uvs += 2 * (size_t)faces[i].corner_count;
        draft_progress(ply->draft, "making faces", i, (double)i / (double)count);
    }
    return true;
}

static bool add_points(Ply *ply, Error *error) {
    uint32_t material;
    bool ok = find_material(ply, 0, ply->has_vertex_uvs, &material, error);
    for (size_t i = 0; ok && i < ply->declared_vertices; i++) {
        const PlyVertex *vertex = (const PlyVertex *)ply->vertices.data + i;
        DraftVertex point = painted(vertex, color_of(&ply->vertex_colors, vertex->rgb),
                                    is_textured(ply, material) ? vertex->uv : NULL);
        ok = draft_add_point(ply->draft, &point, error);
    }
    return ok;
}

/* After a binary file's header come numbers, which no encoding may touch. */
static bool decode(const Draft *draft, Buffer *content, Error *error) {
    return strstr(content->data, "format binary")
               ? text_decode(content, draft->path, NULL, STRAY_BYTES_KEPT, error)
               : draft_decode(draft, draft->path, content, STRAY_BYTES_KEPT, error);
}

bool ply_read(Draft *draft, Error *error) {
    Ply ply = {draft};
    Buffer content = {0};
    memset(ply.materials, 0xFF, sizeof ply.materials);
    bool ok = content_read(draft->path, &content, error) && decode(draft, &content, error) &&
              read_content(&ply, &content, error);
    buffer_free(&content);
    for (size_t i = 0; ok && i < ply.declared_vertices; i++)
        draft_survey(draft, ((const PlyVertex *)ply.vertices.data)[i].position);
    ok = ok && ((ply.triangle_count > 0 ? add_faces(&ply, error) : add_points(&ply, error)) ||
                FAIL_WITHIN(error, "%s", draft->path));
    Buffer *buffers[] = {&ply.vertices, &ply.faces, &ply.corners, &ply.corner_uvs,
                         &ply.made_corners};
    for (size_t i = 0; i < COUNT_OF(buffers); i++)
        buffer_free(buffers[i]);
    return ok;
}
