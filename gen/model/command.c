#include "model/model.h"
#include "model/views.h"
#include "options/places.h"
#include "options/shadow.h"
#include "options/shared.h"
#include "publish/publish.h"

#include <string.h>

#define AT(field) .offset = offsetof(MeshOptions, field)

static bool parse_crease(const Option *option, const char *text, void *field, Error *error) {
    const double *degrees = field;
    return (parse_angle(option, text, field, error) && *degrees >= 0 && *degrees <= 180) ||
           reject_value(option, text, "an angle from 0 to 180deg", error);
}

static const OptionGroup MODEL_OPTIONS = {
    .title = "Model",
    .is_own = true,
    .options = (const Option[]){
        {"up", "y|z|x", "y", "the axis that the model stands on", parse_choice, AT(up)},
        {"preset", "studio|textbook", NULL, "studio shading, or the lesson's stage and light",
         parse_preset},
        {"pose", "ANIMATION[@SECONDS]", NULL,
         "show a moment of one of the file's animations, by its name or number", parse_text,
         AT(pose)},
        {"shading", "flat|studio", "flat",
         "light each face by Phong's formula, or paint on soft light with smooth normals",
         parse_choice, AT(shading)},
        {"crease", "ANGLE", "40deg",
         "in studio light, round off edges up to this, where the file has no normals", parse_crease,
         AT(crease)},
        {"exposure", "N", "1", "the brightness of studio light", parse_number, AT(exposure), 0, 10},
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
        {"drop-strays", NULL, NULL, "leave out scraps that lie far from the rest", parse_switch,
         AT(drops_strays)},
        {0}}};

static const char *const STUDIO[] = {"shading=studio", NULL};

/* Returns the name of an option that only Phong's formula can follow, or NULL. */
static const char *phong_option(const Request *request) {
    for (const Option *option = LIGHT_OPTIONS.options; option->name; option++)
        if (request_has(request, option->name) && strcmp(option->name, "lighting") != 0)
            return option->name;
    Lighting lighting = request->setup.lighting;
    return lighting == LIGHTING_LIVE || lighting == LIGHTING_BAKED ? "lighting" : NULL;
}

static bool choose_shading(MeshOptions *options, const Request *request, Report *report,
                           Error *error) {
    const char *option = phong_option(request);
    if (options->shading != SHADING_STUDIO || !option)
        return true;
    if (request_has(request, "shading"))
        return FAIL_USAGE(error, "studio light cannot follow --%s; drop one, or use --shading flat",
                          option);
    options->shading = SHADING_FLAT;
    report_line(report, "--%s selects flat shading in place of studio light", option);
    return true;
}

static void choose_defaults(const Mesh *mesh, bool is_turnable, Request *request) {
    Setup *setup = &request->setup;
    size_t count = mesh->is_cloud ? mesh->model->vertex_count : mesh->model->triangle_count;
    bool is_small = count <= MOST_LIVE_TRIANGLES;
    if (setup->lighting == LIGHTING_AUTO && (!is_small || mesh_is_in_studio(mesh)) &&
        !setup_moves_light(setup))
        setup->lighting = LIGHTING_FIXED;
    if ((setup->motion.kinds & MOTION_AUTO) && request->form.embed != EMBED_INLINE)
        setup->motion.kinds = (is_small || is_turnable) && setup->lighting != LIGHTING_BAKED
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
    MeshOptions *options = own;
    Request request = *asked;
    Mesh mesh = {0};
    bool is_turnable = options->shading == SHADING_STUDIO;
    bool ok = choose_shading(options, asked, report, error) &&
              mesh_load(&mesh, options, asked, report, error);
    if (ok)
        choose_defaults(&mesh, is_turnable, &request);
    Subject subject = mesh_subject(&mesh);
    ok = ok && request_settle(&request, error) && check_sort(options->sort, &request, error) &&
         mesh_place(&mesh, &request.setup, report, error) &&
         publish(&subject, &request, report, error);
    mesh_free(&mesh);
    return ok;
}

static const OptionGroup *const GROUPS[] = {&OUTPUT_OPTIONS, &MODEL_OPTIONS,  &STAGE_OPTIONS,
                                            &OBJECT_OPTIONS, &SHADOW_OPTIONS, &MODEL_PLACE_OPTIONS,
                                            &MOTION_OPTIONS, &LIGHT_OPTIONS,  &PICTURE_OPTIONS,
                                            &TEXT_OPTIONS,   &EMBED_OPTIONS,  NULL};

const Command model_command = {
    .name = "model",
    .operands = "MODEL",
    .summary = "a 3D model in studio light",
    .description = "Makes a product shot of an OBJ, glTF, GLB, STL or PLY file, which spins and "
                   "which readers can turn. It is mesh with other defaults: soft light painted on, "
                   "and a size that fits the stage. Any option of the light selects mesh's flat "
                   "shading instead.",
    .examples =
        (const char *const[]){"litcube model duck.glb -o duck.html",
                              "litcube model bracket.stl --up z --background white -o bracket.html",
                              "litcube model fox.glb --pose Run@0.3 --embed fragment -o post.html",
                              NULL},
    .least_inputs = 1,
    .most_inputs = 1,
    .own_size = sizeof(MeshOptions),
    .run = run,
    .groups = GROUPS,
    .defaults = STUDIO,
    .presets = (const Preset[]){{"studio", STUDIO}, {"textbook", TEXTBOOK}, {0}}};

const Command mesh_command = {
    .name = "mesh",
    .operands = "MODEL",
    .summary = "a Phong-lit 3D model, flat-shaded",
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
    .groups = GROUPS,
    .presets = (const Preset[]){{"studio", STUDIO}, {"textbook", TEXTBOOK}, {0}}};
