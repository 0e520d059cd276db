#include "subject/mesh.h"

#include "markup/mesh_faces.h"
#include "markup/mesh_points.h"
#include "render/views.h"
#include "subject/cloud_scene.h"
#include "subject/mesh_scene.h"

/* The browser restyles every face on each frame of live light, and of two motions at once. */
#define MOST_LIVE_TRIANGLES 200

static void choose_defaults(const Mesh *mesh, Request *request) {
    Setup *setup = &request->setup;
    size_t count = mesh->is_cloud ? mesh->model->vertex_count : mesh->model->triangle_count;
    bool is_small = count <= MOST_LIVE_TRIANGLES;
    if (setup->lighting == LIGHTING_AUTO && !is_small && !setup_moves_light(setup))
        setup->lighting = LIGHTING_FIXED;
    if ((setup->motion.kinds & MOTION_AUTO) && request->form.embed != EMBED_INLINE)
        setup->motion.kinds = is_small && setup->lighting != LIGHTING_BAKED
                                  ? MOTION_SPIN | MOTION_SCROLL_X
                                  : MOTION_SPIN;
    if (!setup->words.alt)
        setup->words.alt = mesh->is_cloud ? "A cloud of points in 3D" : "A lit 3D model";
}

static bool check_sort(Sort sort, const Request *request, Error *error) {
    const Setup *setup = &request->setup;
    if (sort == SORT_AHEAD && request->form.embed == EMBED_INLINE && setup->motion.kinds)
        return FAIL_USAGE(error, "the host's keyframes turn the model as a whole, which needs "
                                 "--sort browser; for --sort ahead use --embed fragment");
    if (sort == SORT_AHEAD && setup->lighting == LIGHTING_BAKED &&
        reach_of(&setup->motion) == REACH_MOTION)
        return FAIL_USAGE(error, "with --lighting baked, --sort ahead follows only a yaw; give "
                                 "--spin a yaw alone, or use --sort browser");
    return true;
}

/* Triangles, or the points of a file that has nothing else. */
static size_t parts_of(const Model *model) {
    return model->triangle_count > 0 ? model->triangle_count : model->vertex_count;
}

static bool limit_faces(Mesh *mesh, Report *report, Error *error) {
    size_t most = (size_t)mesh->options->max_faces;
    bool has_triangles = mesh->original.triangle_count > 0;
    if ((mesh->is_cloud && has_triangles) || parts_of(&mesh->original) <= most)
        return true;
    if (!model_simplify(&mesh->original, most, &mesh->simplified, error))
        return false;
    mesh->model = &mesh->simplified;
    if ((has_triangles ? mesh->model->triangle_count : mesh->model->vertex_count) == 0)
        return FAIL(error, "--max-faces %zu is too few: nothing is left of the model", most);
    report_line(report, "simplified %zu %s to %zu, for --max-faces %zu", parts_of(&mesh->original),
                has_triangles ? "triangles" : "points", parts_of(mesh->model), most);
    return true;
}

bool mesh_load(Mesh *mesh, const MeshOptions *options, Request *request, Report *report,
               Error *error) {
    *mesh = (Mesh){.options = options, .model = &mesh->original};
    if (!model_load(&mesh->original, request->inputs[0], options->up, report, error))
        return false;
    mesh->is_cloud = options->is_points || mesh->original.triangle_count == 0;
    mesh->placement = placement_of(&mesh->original, request->setup.stage.size);
    if (!limit_faces(mesh, report, error))
        return false;
    choose_defaults(mesh, request);
    return request_settle(request, error) && check_sort(options->sort, request, error);
}

void mesh_free(Mesh *mesh) {
    model_free(&mesh->simplified);
    model_free(&mesh->original);
}

Subject mesh_subject(Mesh *mesh) {
    return mesh->is_cloud ? (Subject){mesh, cloud_make_scene, points_draw}
                          : (Subject){mesh, mesh_make_scene, mesh_draw};
}
