#include "model/model.h"

#include "geometry/simplify.h"
#include "readers/readers.h"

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

bool mesh_load(Mesh *mesh, const MeshOptions *options, const Request *request, Report *report,
               Error *error) {
    *mesh = (Mesh){.options = options, .model = &mesh->original};
    if (!model_load(&mesh->original, request->inputs[0], options->up, report, error))
        return false;
    mesh->is_cloud = options->is_points || mesh->original.triangle_count == 0;
    mesh->placement = placement_of(&mesh->original, request->setup.stage.size);
    return limit_faces(mesh, report, error);
}

void mesh_free(Mesh *mesh) {
    model_free(&mesh->simplified);
    model_free(&mesh->original);
}

Subject mesh_subject(Mesh *mesh) {
    return mesh->is_cloud ? (Subject){mesh, cloud_make_scene, points_draw, points_draw_inline}
                          : (Subject){mesh, mesh_make_scene, mesh_draw, mesh_draw_inline};
}
