#include "readers/draft.h"

#include "geometry/weld.h"
#include "readers/polygon.h"

void draft_init(Draft *draft, const char *path, UpAxis up, Report *report) {
    *draft = (Draft){.path = path, .up = up, .report = report};
    companions_init(&draft->companions, path, report);
}

void draft_free(Draft *draft) {
    companions_free(&draft->companions);
    buffer_free(&draft->vertices);
    buffer_free(&draft->triangles);
    buffer_free(&draft->materials);
}

bool draft_check_size(size_t vertex_count, size_t triangle_count, Error *error) {
    if (vertex_count > MAX_MODEL_VERTICES)
        return FAIL(error, "the model is over the limit of %d vertices", MAX_MODEL_VERTICES);
    return triangle_count <= MAX_MODEL_TRIANGLES ||
           FAIL(error, "the model is over the limit of %d triangles", MAX_MODEL_TRIANGLES);
}

bool draft_add_vertex(Draft *draft, Vec3 position, const double uv[2], Color color, uint32_t *index,
                      Error *error) {
    position = stand_up(position, draft->up);
    double numbers[] = {position.x, position.y, position.z, uv[0], 1 - uv[1]};
    ModelVertex vertex = {.color = color};
    for (size_t i = 0; i < COUNT_OF(numbers); i++) {
        if (!(fabs(numbers[i]) <= MAX_MODEL_NUMBER))
            return FAIL(error, "a coordinate is %g, which cannot be drawn", numbers[i]);
        /* Adding zero turns -0 into 0, as vertices are compared by their bytes. */
        *(i < 3 ? &vertex.position[i] : &vertex.uv[i - 3]) = (float)numbers[i] + 0.0F;
    }
    *index = (uint32_t)(draft->vertices.length / sizeof vertex);
    if (!draft_check_size(*index + 1, 0, error))
        return false;
    buffer_append(&draft->vertices, &vertex, sizeof vertex);
    return !draft->vertices.failed || FAIL_MEMORY(error);
}

bool draft_add_material(Draft *draft, ModelMaterial material, uint32_t *index, Error *error) {
    *index = (uint32_t)(draft->materials.length / sizeof material);
    material.finish = PLAIN_FINISH;
    buffer_append(&draft->materials, &material, sizeof material);
    return !draft->materials.failed || FAIL_MEMORY(error);
}

bool draft_add_face(Draft *draft, const uint32_t *corners, size_t count, uint32_t material,
                    Error *error) {
    if (count < 3) {
        draft->lines_and_points++;
        return true;
    }
    const ModelVertex *vertices = (const ModelVertex *)draft->vertices.data;
    size_t first = draft->triangles.length / sizeof(ModelTriangle), kept = first;
    if (!draft_check_size(0, first + count - 2, error) ||
        !polygon_triangulate(vertices, corners, count, material, &draft->triangles, error))
        return false;
    ModelTriangle *triangles = (ModelTriangle *)draft->triangles.data;
    for (size_t i = first; i < first + count - 2; i++)
        if (triangle_has_area(vertices, &triangles[i]))
            triangles[kept++] = triangles[i];
    buffer_truncate(&draft->triangles, kept * sizeof *triangles);
    draft->faces_without_area += kept == first;
    return true;
}

static void *take(Buffer *buffer, size_t item_size, size_t *count) {
    void *items = buffer->data;
    *count = buffer->length / item_size;
    *buffer = (Buffer){0};
    return items;
}

static void report_count(const Draft *draft, const char *verb, size_t count, const char *one,
                         const char *many) {
    if (count > 0)
        report_line(draft->report, "%s %zu %s", verb, count, count == 1 ? one : many);
}

bool draft_finish(Draft *draft, Model *model, Error *error) {
    model->vertices = take(&draft->vertices, sizeof(ModelVertex), &model->vertex_count);
    model->triangles = take(&draft->triangles, sizeof(ModelTriangle), &model->triangle_count);
    model->materials = take(&draft->materials, sizeof(ModelMaterial), &model->material_count);
    model->textures = take(&draft->companions.textures, sizeof(Image *), &model->texture_count);
    model->up = draft->up;
    model->origin = draft->origin;
    if (draft->companions.arena.failed)
        return FAIL_MEMORY(error);
    if (model->vertex_count == 0)
        return FAIL(error, "the file has no faces or points");
    if (model->triangle_count == 0 && draft->faces_without_area > 0)
        return FAIL(error, "none of the faces has any area");
    const char *verb = arena_format(&draft->companions.arena, "read %s:", draft->path);
    if (model->triangle_count == 0) {
        report_count(draft, verb, model->vertex_count, "point", "points");
        return true;
    }
    report_count(draft, verb, model->triangle_count, "triangle", "triangles");
    report_count(draft, "dropped", draft->faces_without_area, "face with no area",
                 "faces with no area");
    report_count(draft, "dropped", draft->lines_and_points, "line, curve or point",
                 "lines, curves or points");
    return model_weld(model, error);
}
