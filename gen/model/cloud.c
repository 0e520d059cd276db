#include "model/model.h"

#include "base/number.h"
#include "model/pins.h"
#include "model/views.h"

#include <stdlib.h>

typedef struct {
    Vec3 centre;
    Color color;
    double nearness;
    size_t index;
} Dot;

/* A vertex takes its material from a triangle that uses it. */
static void find_materials(const Model *model, uint32_t *materials) {
    for (size_t i = 0; i < model->triangle_count; i++)
        for (size_t corner = 0; corner < 3; corner++)
            materials[model->triangles[i].corners[corner]] = model->triangles[i].material;
}

static int farthest_first(const void *a, const void *b) {
    const Dot *first = a, *second = b;
    if (first->nearness != second->nearness)
        return first->nearness < second->nearness ? -1 : 1;
    return first->index < second->index ? -1 : 1;
}

static void make_squares(Scene *scene, const Camera *camera, const Dot *dots) {
    Vec3 right = {camera->x.x, camera->y.x, camera->z.x};
    Vec3 down = {camera->x.y, camera->y.y, camera->z.y};
    double size = scene->setup.stage.size;
    double radius = clamp(1, 0.4 * size / sqrt((double)scene->face_count), fmax(1, size / 60));
    for (size_t i = 0; i < scene->face_count; i++) {
        Face *face = &scene->faces[i];
        *face =
            (Face){.corner_count = 4, .normal = vec3_cross(right, down), .color = dots[i].color};
        for (size_t j = 0; j < 4; j++)
            face->corners[j] = vec3_combine(
                right, down, dots[i].centre,
                (Vec3){j == 1 || j == 2 ? radius : -radius, j > 1 ? radius : -radius, 1});
    }
}

bool cloud_make_scene(void *source, const Request *request, Fidelity fidelity, Scene *scene,
                      Report *report, Error *error) {
    const Exhibit *exhibit = source;
    const Model *model = exhibit->model;
    size_t total = model->vertex_count;
    size_t count =
        (size_t)ceil(fidelity.detail * fmin((double)total, (double)exhibit_max_faces(exhibit)));
    uint32_t *materials = arena_alloc(&scene->arena, total, sizeof *materials);
    Dot *dots = arena_alloc(&scene->arena, count, sizeof *dots);
    Arrangement *arrangement = scene->detail = arena_alloc(&scene->arena, 1, sizeof *arrangement);
    if (!materials || !dots || !arrangement)
        return FAIL_MEMORY(error);
    if (!scene_make_faces(scene, count, error))
        return false;
    Formula f = {.arena = &scene->arena};
    Rig rig = rig_at_start(&f, &scene->setup);
    Camera camera = camera_of(&rig, 1);
    find_materials(model, materials);
    for (size_t i = 0; i < count; i++) {
        size_t index = uneven_pick(i, count, total);
        const ModelVertex *vertex = &model->vertices[index];
        Vec3 centre = placement_apply(exhibit->placement, vertex);
        dots[i] =
            (Dot){centre,
                  material_color(&model->materials[materials[index]], vertex->color, vertex->uv[0],
                                 vertex->uv[1], exhibit->options->is_pixelated),
                  camera_sees(&camera, centre).z, index};
    }
    qsort(dots, count, sizeof *dots, farthest_first);
    make_squares(scene, &camera, dots);
    scene->is_prelit = true;
    scene->setup.reads_yaw = scene->setup.lighting != LIGHTING_FIXED;
    bool turns_whole = motion_is_borrowed(&request->setup.motion);
    arrangement->depth =
        exhibit->options->sort == SORT_BROWSER || turns_whole ? DEPTH_BY_BROWSER : DEPTH_BY_ORDER;
    report_line(report, "drew %zu of %s, unlit, sorted %s", count, COUNTED(total, "point"),
                arrangement->depth == DEPTH_BY_BROWSER ? "by the browser"
                                                       : "for the starting pose");
    return exhibit_make_pins(exhibit, &(Facets){0}, scene, report, error);
}
