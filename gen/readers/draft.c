#include "readers/draft.h"

#include "geometry/corners.h"
#include "geometry/weld.h"
#include "readers/polygon.h"

#include <stdlib.h>
#include <string.h>

#define FAR_FROM_ORIGIN 100 /* times the model's size */
#define MOST_UNUSED_NAMED 24

bool draft_init(Draft *draft, const char *path, ModelReading reading, Report *report,
                Error *error) {
    *draft = (Draft){.path = path, .reading = reading, .report = report};
    return companions_init(&draft->companions, path, reading.texture_folder, report, error);
}

void draft_free(Draft *draft) {
    companions_free(&draft->companions);
    buffer_free(&draft->vertices);
    buffer_free(&draft->triangles);
    buffer_free(&draft->materials);
    buffer_free(&draft->normals);
    for (size_t i = 0; i < COUNT_OF(draft->uv_sets); i++)
        buffer_free(&draft->uv_sets[i]);
    animation_free(draft->animation);
    movers_free(&draft->movers);
    names_free(&draft->unused);
    buffer_free(&draft->unused_list);
}

/* --encoding may be meant for a file of pins, and would garble ASCII if it is UTF-16 or Shift JIS.
 */
bool draft_decode(const Draft *draft, const char *path, Buffer *text, StrayBytes strays,
                  Error *error) {
    size_t plain = 0;
    while (draft->reading.encoding && plain < text->length && (signed char)text->data[plain] > 0)
        plain++;
    const char *encoding = plain < text->length ? draft->reading.encoding : NULL;
    if (encoding)
        given_heed(draft->reading.given, "encoding");
    return text_decode(text, path, encoding, strays, error);
}

bool draft_check_size(size_t vertex_count, size_t triangle_count, Error *error) {
    if (vertex_count > MAX_MODEL_VERTICES)
        return FAIL(error, "the model is over the limit of %d vertices", MAX_MODEL_VERTICES);
    return triangle_count <= MAX_MODEL_TRIANGLES ||
           FAIL(error, "the model is over the limit of %d triangles", MAX_MODEL_TRIANGLES);
}

void draft_survey(Draft *draft, Vec3 position) {
    if (!(vec3_length(position) <= MAX_MODEL_NUMBER))
        return;
    if (!draft->is_surveyed)
        draft->first_surveyed = position;
    draft->is_surveyed = true;
    double distance = vec3_length(vec3_sub(position, draft->first_surveyed));
    if (distance <= draft->reach)
        return;
    draft->reach = distance;
    bool is_far = vec3_length(draft->first_surveyed) > FAR_FROM_ORIGIN * distance;
    draft->origin = is_far ? draft->first_surveyed : (Vec3){0};
}

/* Earlier vertices that have no such item get zeros. */
static bool put_item(Buffer *items, size_t index, const void *item, size_t size) {
    size_t gap = index * size - items->length;
    char *room = buffer_extend(items, gap + size);
    if (room)
        memcpy((char *)memset(room, 0, gap) + gap, item, size);
    return room != NULL;
}

static bool add_finish(Draft *draft, const DraftVertex *vertex, size_t index) {
    bool ok = true;
    double length = vec3_length(vertex->normal);
    if (length > 0 && isfinite(length)) {
        Vec3 unit = stand_up(vec3_scale(vertex->normal, 1 / length), draft->reading.up);
        float normal[] = {(float)unit.x, (float)unit.y, (float)unit.z};
        ok = put_item(&draft->normals, index, normal, sizeof normal);
    }
    for (size_t i = 0; ok && i < vertex->uv_set_count; i++)
        if (isfinite(vertex->uv_sets[i][0] + vertex->uv_sets[i][1]))
            ok = put_item(&draft->uv_sets[i], index, vertex->uv_sets[i], sizeof vertex->uv_sets[i]);
    return ok;
}

bool draft_add_vertex(Draft *draft, const DraftVertex *vertex, uint32_t *index, Error *error) {
    Vec3 position = stand_up(vec3_sub(vertex->position, draft->origin), draft->reading.up);
    double numbers[] = {position.x, position.y, position.z, vertex->uv[0], vertex->uv[1]};
    ModelVertex kept = {.color = vertex->color, .mover = vertex->mover};
    for (size_t i = 0; i < COUNT_OF(numbers); i++) {
        if (!(fabs(numbers[i]) <= MAX_MODEL_NUMBER))
            return FAIL(error, "a coordinate is %g, which cannot be drawn", numbers[i]);
        /* Adding zero turns -0 into 0, as vertices are compared by their bytes. */
        *(i < 3 ? &kept.position[i] : &kept.uv[i - 3]) = (float)numbers[i] + 0.0F;
    }
    *index = (uint32_t)(draft->vertices.length / sizeof kept);
    if (!draft_check_size(*index + 1, 0, error))
        return false;
    buffer_append(&draft->vertices, &kept, sizeof kept);
    return (!draft->vertices.failed &&
            (!draft->reading.wants_finish || add_finish(draft, vertex, *index))) ||
           FAIL_MEMORY(error);
}

bool draft_add_point(Draft *draft, const DraftVertex *point, Error *error) {
    uint32_t unused;
    bool has_place = isfinite(point->position.x + point->position.y + point->position.z);
    draft->points_without_place += !has_place;
    return !has_place || draft_add_vertex(draft, point, &unused, error);
}

bool draft_add_material(Draft *draft, ModelMaterial material, uint32_t *index, Error *error) {
    *index = (uint32_t)(draft->materials.length / sizeof material);
    if (*index > MAX_MODEL_MATERIALS)
        return FAIL(error, "the model is over the limit of %d materials", MAX_MODEL_MATERIALS);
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

void draft_note_unused(Draft *draft, const char *what) {
    size_t place = draft->unused.count;
    Error error;
    if (place == MOST_UNUSED_NAMED || names_find(&draft->unused, what, &place))
        return;
    buffer_format(&draft->unused_list, "%s%s", place > 0 ? ", " : "", what);
    draft->unused_list.failed |= !names_add(&draft->unused, what, place, &error);
}

bool draft_uses(Draft *draft, const char *what) {
    if (!draft->reading.wants_finish)
        draft_note_unused(draft, what);
    return draft->reading.wants_finish;
}

static void *take(Buffer *buffer, size_t item_size, size_t *count) {
    void *items = buffer->data;
    *count = buffer->length / item_size;
    *buffer = (Buffer){0};
    return items;
}

/* The vertices' items, laid out for each corner of each triangle; NULL if there are none. */
static void *by_corner(const Model *model, Buffer *items, size_t size, bool *ok) {
    if (items->length == 0)
        return NULL;
    char *spread = calloc(3 * model->triangle_count, size);
    for (size_t i = 0; spread && i < 3 * model->triangle_count; i++) {
        size_t offset = size * model->triangles[i / 3].corners[i % 3];
        if (offset < items->length)
            memcpy(spread + size * i, items->data + offset, size);
    }
    buffer_free(items);
    *ok &= spread != NULL;
    return spread;
}

static bool flatten_facets(Model *model) {
    for (size_t i = 0; i < model->triangle_count; i++) {
        if (!model->materials[model->triangles[i].material].is_faceted)
            continue;
        if (!model->normals)
            model->normals = calloc(model->triangle_count, sizeof *model->normals);
        if (!model->normals)
            return false;
        Vec3 unit = vec3_unit(corners_normal(corners_of(model, i)));
        for (size_t k = 0; k < 3; k++)
            memcpy(model->normals[i].at[k], (float[]){(float)unit.x, (float)unit.y, (float)unit.z},
                   sizeof(float[3]));
    }
    return true;
}

static bool take_finish(Draft *draft, Model *model, Error *error) {
    bool ok = true;
    model->normals = by_corner(model, &draft->normals, sizeof(float[3]), &ok);
    for (size_t i = 0; i < COUNT_OF(model->uv_sets); i++)
        model->uv_sets[i] = by_corner(model, &draft->uv_sets[i], sizeof(float[2]), &ok);
    return (ok && flatten_facets(model)) || FAIL_MEMORY(error);
}

static bool take_animation(Draft *draft, Model *model, Error *error) {
    Animation *animation = draft->animation;
    if (!animation)
        return true;
    animation->into_model =
        (AffineMap){stand_up((Vec3){1, 0, 0}, model->up), stand_up((Vec3){0, 1, 0}, model->up),
                    stand_up((Vec3){0, 0, 1}, model->up), model_point_from_file(model, (Vec3){0})};
    movers_store(&draft->movers, animation);
    if (!animation_complete(animation, error))
        return false;
    if (animation->moves_anything) {
        report_line(draft->report, "playing %s", animation->name);
        model->animation = animation;
        draft->animation = NULL;
        return true;
    }
    report_line(draft->report, "warning: the animation %s moves none of the model's vertices",
                animation->name);
    for (size_t i = 0; i < model->vertex_count; i++)
        model->vertices[i].mover = 0;
    return true;
}

static bool is_plain_grey(const Model *model) {
    for (size_t i = 0; i < model->material_count; i++)
        if (memcmp(&model->materials[i].color, &GREY_PAINT, sizeof(Color)) != 0)
            return false;
    for (size_t i = 0; i < model->vertex_count; i++)
        if (memcmp(&model->vertices[i].color, &WHITE_PAINT, sizeof(Color)) != 0)
            return false;
    return true;
}

static void report_dropped(const Draft *draft, size_t count, const char *noun) {
    if (count > 0)
        report_line(draft->report, "dropped %s", COUNTED(count, noun));
}

bool draft_finish(Draft *draft, Model *model, Error *error) {
    model->vertices = take(&draft->vertices, sizeof(ModelVertex), &model->vertex_count);
    model->triangles = take(&draft->triangles, sizeof(ModelTriangle), &model->triangle_count);
    model->materials = take(&draft->materials, sizeof(ModelMaterial), &model->material_count);
    model->textures = take(&draft->companions.textures, sizeof(Image *), &model->texture_count);
    model->up = draft->reading.up;
    model->origin = draft->origin;
    if (draft->companions.arena.failed || draft->unused_list.failed)
        return FAIL_MEMORY(error);
    if (model->vertex_count == 0)
        return FAIL(error, "the file has no faces or points");
    if (model->triangle_count == 0 && draft->faces_without_area > 0)
        return FAIL(error, "none of the faces has any area");
    bool is_cloud = model->triangle_count == 0;
    report_line(draft->report, "read %s: %s", draft->path,
                is_cloud ? COUNTED(model->vertex_count, "point")
                         : COUNTED(model->triangle_count, "triangle"));
    report_dropped(draft, draft->faces_without_area, "face with no area|faces with no area");
    report_dropped(draft, is_cloud ? 0 : draft->lines_and_points,
                   "line, curve or point|lines, curves or points");
    report_dropped(draft, draft->points_without_place,
                   "point that is not a number|points that are not numbers");
    if (!draft->has_material && is_plain_grey(model))
        report_line(draft->report, "note: the model has no material, so it is plain grey");
    if (draft->companions.uses_allowed_folder)
        given_heed(draft->reading.given, "texture-folder");
    if (draft->unused.count > 0)
        report_line(draft->report, "note: not used: %s", buffer_text(&draft->unused_list));
    return take_animation(draft, model, error) &&
           (is_cloud || (take_finish(draft, model, error) && model_weld(model, error)));
}
