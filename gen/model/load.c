#include "model/model.h"

#include "geometry/simplify.h"
#include "readers/readers.h"

/* Triangles, or the points of a file that has nothing else. */
static size_t parts_of(const Model *model) {
    return model->triangle_count > 0 ? model->triangle_count : model->vertex_count;
}

bool mesh_simplify(const Mesh *mesh, const Model *model, size_t max_triangles, const Report *report,
                   Model *out, Error *error) {
    return (mesh_is_in_studio(mesh) ? original_simplify : model_simplify_reporting)(
        model, max_triangles, report, out, error);
}

static bool limit_faces(Mesh *mesh, Report *report, Error *error) {
    size_t most = (size_t)mesh->options->max_faces;
    bool has_triangles = mesh->whole.triangle_count > 0;
    if ((mesh->is_cloud && has_triangles) || parts_of(&mesh->whole) <= most)
        return true;
    if (!mesh_simplify(mesh, &mesh->whole, most, report, &mesh->simplified, error))
        return false;
    mesh->model = &mesh->simplified;
    if ((has_triangles ? mesh->model->triangle_count : mesh->model->vertex_count) == 0)
        return FAIL(error, "--max-faces %zu is too few: nothing is left of the model", most);
    report_line(report, "simplified %s to %zu, for --max-faces %zu",
                COUNTED(parts_of(&mesh->whole), has_triangles ? "triangle" : "point"),
                parts_of(mesh->model), most);
    return true;
}

bool mesh_load(Mesh *mesh, const MeshOptions *options, const Request *request, Report *report,
               Error *error) {
    *mesh = (Mesh){.options = options, .model = &mesh->whole};
    bool wants_studio = options->shading == SHADING_STUDIO && !options->is_points;
    if (!model_read(&mesh->whole, request->inputs[0],
                    (ModelReading){options->up, wants_studio, options->pose, options->drops_strays},
                    report, error))
        return false;
    mesh->is_cloud = options->is_points || mesh->whole.triangle_count == 0;
    OriginalOptions look = {options->crease, options->exposure, options->is_pixelated};
    return (!wants_studio || mesh->is_cloud ||
            original_init(&mesh->original, &mesh->whole, look, error)) &&
           limit_faces(mesh, report, error);
}

void mesh_free(Mesh *mesh) {
    original_free(&mesh->original);
    model_free(&mesh->simplified);
    model_free(&mesh->whole);
}

Subject mesh_subject(Mesh *mesh) {
    return mesh->is_cloud ? (Subject){mesh, cloud_make_scene, points_draw, points_draw_inline}
                          : (Subject){mesh, mesh_make_scene, mesh_draw, mesh_draw_inline};
}
