#include "model/model.h"

#include "geometry/normals.h"
#include "readers/readers.h"

/* More than LIVELY_TRIANGLES are kept only where those would stray from the shape by more than the
 * eye forgives: see Simplified.deviation. */
#define FORGIVEN_DEVIATION 0.0025

#define USUAL_CREASE 40

/* Triangles, or the points of a file that has nothing else. */
static size_t parts_of(const Model *model) {
    return model->triangle_count > 0 ? model->triangle_count : model->vertex_count;
}

static bool prepare_original(Exhibit *exhibit, bool is_lit, Error *error) {
    const ModelOptions *options = exhibit->options;
    OriginalOptions look = {is_lit, options->crease == CREASE_AUTO ? USUAL_CREASE : options->crease,
                            options->exposure, options->is_pixelated, exhibit->jobs};
    return exhibit->original.model ||
           original_init(&exhibit->original, &exhibit->whole, look, error);
}

bool exhibit_simplify(Exhibit *exhibit, size_t max_triangles, const Report *report, Simplified *out,
                      Error *error) {
    Simplifying how = {max_triangles, exhibit_has_paint(exhibit), report};
    return model_simplify(exhibit->model, how, out, error) &&
           (out->has_paint || prepare_original(exhibit, false, error));
}

/* Takes the simpler shape if it strays by less than `forgiven`, and says how far it does. */
static bool try_shape(Exhibit *exhibit, size_t most, double forgiven, double *deviation,
                      const Report *report, Error *error) {
    *deviation = 0;
    if (parts_of(exhibit->model) <= most)
        return true;
    Simplified shape;
    bool ok = exhibit_simplify(exhibit, most, report, &shape, error);
    *deviation = shape.deviation;
    bool is_taken = ok && shape.deviation <= forgiven;
    model_free(is_taken ? &exhibit->simplified.model : &shape.model);
    if (is_taken) {
        exhibit->simplified = shape;
        exhibit->model = &exhibit->simplified.model;
    }
    return ok;
}

/* A surface's deviation falls in step with its triangles, which says how many a second try needs.
 */
static bool keep_what_shows(Exhibit *exhibit, const Report *report, Error *error) {
    /* A few over gain too little to be worth the loss of the author's own triangles. */
    if (4 * exhibit->model->triangle_count <= (size_t)5 * LIVELY_TRIANGLES)
        return true;
    double deviation;
    return try_shape(exhibit, LIVELY_TRIANGLES, FORGIVEN_DEVIATION, &deviation, report, error) &&
           (deviation <= FORGIVEN_DEVIATION ||
            try_shape(exhibit, (size_t)(LIVELY_TRIANGLES * deviation / FORGIVEN_DEVIATION),
                      1.25 * FORGIVEN_DEVIATION, &deviation, report, error));
}

static bool limit_faces(Exhibit *exhibit, Report *report, Error *error) {
    bool has_triangles = exhibit->whole.triangle_count > 0;
    double deviation;
    if (exhibit->is_cloud && has_triangles)
        return true;
    if (!try_shape(exhibit, exhibit_max_faces(exhibit), INFINITY, &deviation, report, error) ||
        (has_triangles && !exhibit->options->max_faces && !keep_what_shows(exhibit, report, error)))
        return false;
    if (exhibit->model != &exhibit->whole)
        report_line(report, "simplified %s to %zu; --max-faces sets how many",
                    COUNTED(parts_of(&exhibit->whole), has_triangles ? "triangle" : "point"),
                    parts_of(exhibit->model));
    return true;
}

bool exhibit_load(Exhibit *exhibit, const ModelOptions *options, const Request *request,
                  Report *report, Error *error) {
    *exhibit = (Exhibit){.options = options, .model = &exhibit->whole, .jobs = request->jobs};
    bool wants_studio = options->shading == SHADING_STUDIO && !options->is_points;
    ModelReading reading = {.up = options->up,
                            .wants_finish = wants_studio,
                            .pose = options->pose,
                            .animation = options->animation,
                            .drops_strays = options->drops_strays,
                            .texture_folder = options->texture_folder,
                            .encoding = request->text_encoding,
                            .given = request->setup.given,
                            .rounds_gltf = options->crease != CREASE_AUTO};
    if (!model_read(&exhibit->whole, request->inputs[0], reading, report, error))
        return false;
    exhibit->is_cloud = options->is_points || exhibit->whole.triangle_count == 0;
    wants_studio &= !exhibit->is_cloud;
    if (wants_studio && model_lacks_normals(&exhibit->whole))
        setup_heed(&request->setup, "crease");
    return (!wants_studio || prepare_original(exhibit, true, error)) &&
           limit_faces(exhibit, report, error) &&
           (!exhibit->whole.animation || exhibit->is_cloud ||
            film_shoot(&exhibit->film, exhibit->whole.animation, exhibit->model, error));
}

void exhibit_free(Exhibit *exhibit) {
    film_free(&exhibit->film);
    original_free(&exhibit->original);
    model_free(&exhibit->simplified.model);
    model_free(&exhibit->whole);
}

Subject exhibit_subject(Exhibit *exhibit) {
    return exhibit->is_cloud ? (Subject){exhibit, cloud_make_scene, points_draw, points_draw_inline}
                             : (Subject){exhibit, model_make_scene, model_draw, model_draw_inline};
}
