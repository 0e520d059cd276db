#include "cli/command.h"

#include "cli/shared_options.h"
#include "subject/mesh.h"
#include "subject/publish.h"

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

static bool run(Request *request, void *own, Report *report, Error *error) {
    Mesh mesh = {0};
    bool ok = mesh_load(&mesh, own, request, report, error);
    Subject subject = mesh_subject(&mesh);
    ok = ok && publish(&subject, request, report, error);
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
