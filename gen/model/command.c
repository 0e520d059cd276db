#include "model/model.h"
#include "model/views.h"
#include "options/shared.h"
#include "publish/publish.h"

#define AT(field) .offset = offsetof(MeshOptions, field)

static const OptionGroup MODEL_OPTIONS = {
    .title = "Model",
    .is_own = true,
    .options = (const Option[]){
        {"up", "y|z|x", "y", "the axis that the model stands on", parse_choice, AT(up)},
        {"max-faces", "N", "2000", "simplify to at most N triangles or points", parse_integer,
         AT(max_faces), 1, MAX_FACES},
        {"sort", "auto|browser|ahead", "auto",
         "order the faces in the browser, or ahead of time, which is far faster", parse_choice,
         AT(sort)},
        {"faces", "auto|atlas", "auto",
         "atlas draws even flat colours from the picture, with no projective box", parse_choice,
         AT(faces)},
        {"double-sided", NULL, NULL, "show the backs of faces too", parse_switch,
         AT(is_double_sided)},
        {"pixelated", NULL, NULL, "keep a texture's pixels square and sharp", parse_switch,
         AT(is_pixelated)},
        {"points", NULL, NULL, "draw the vertices as dots, and no faces", parse_switch,
         AT(is_points)},
        {0}}};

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
    if (sort == SORT_AHEAD && motion_is_borrowed(&setup->motion))
        return FAIL_USAGE(error, "the host's keyframes turn the model as a whole, which needs "
                                 "--sort browser; for --sort ahead use --embed fragment");
    if (sort == SORT_AHEAD && setup->lighting == LIGHTING_BAKED &&
        reach_of(&setup->motion) == REACH_MOTION)
        return FAIL_USAGE(error, "with --lighting baked, --sort ahead follows only a yaw; give "
                                 "--spin a yaw alone, or use --sort browser");
    return true;
}

static bool run(const Request *asked, void *own, Report *report, Error *error) {
    Request request = *asked;
    Mesh mesh = {0};
    bool ok = mesh_load(&mesh, own, asked, report, error);
    if (ok)
        choose_defaults(&mesh, &request);
    Subject subject = mesh_subject(&mesh);
    ok = ok && request_settle(&request, error) && check_sort(mesh.options->sort, &request, error) &&
         publish(&subject, &request, report, error);
    mesh_free(&mesh);
    return ok;
}

const Command mesh_command = {
    .name = "mesh",
    .operands = "MODEL",
    .summary = "a lit 3D model",
    .description = "Makes a lit 3D model from an OBJ, glTF, GLB, STL or PLY file. A small model "
                   "gets live light, and turns by time and by scrolling. A large one gets "
                   "painted-on light, and spins.",
    .examples =
        (const char *const[]){
            "litcube mesh teapot.obj -o teapot.html",
            "litcube mesh scan.ply --up z --max-faces 1500 --size 300 -o scan.html",
            "litcube mesh ship.glb --embed inline --max-bytes 200k -o post.html", NULL},
    .least_inputs = 1,
    .most_inputs = 1,
    .own_size = sizeof(MeshOptions),
    .run = run,
    .groups = (const OptionGroup *const[]){&OUTPUT_OPTIONS, &MODEL_OPTIONS, &STAGE_OPTIONS,
                                           &OBJECT_OPTIONS, &MOTION_OPTIONS, &LIGHT_OPTIONS,
                                           &PICTURE_OPTIONS, &TEXT_OPTIONS, &EMBED_OPTIONS, NULL}};
