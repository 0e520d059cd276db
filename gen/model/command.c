#include "model/model.h"
#include "model/views.h"
#include "options/places.h"
#include "options/shadow.h"
#include "options/shared.h"
#include "publish/publish.h"

#include <string.h>

#define AT(field) .offset = offsetof(ModelOptions, field)

static bool parse_crease(const Option *option, const char *text, void *field, Error *error) {
    double *degrees = field;
    *degrees = CREASE_AUTO;
    return strcmp(text, "auto") == 0 ||
           (parse_angle(option, text, field, error) && *degrees >= 0 && *degrees <= 180) ||
           reject_value(option, text, "an angle from 0 to 180deg", error);
}

static bool parse_max_faces(const Option *option, const char *text, void *field, Error *error) {
    *(int *)field = 0;
    return strcmp(text, "auto") == 0 || parse_integer(option, text, field, error);
}

static const OptionGroup MODEL_OPTIONS = {
    .title = "Model",
    .is_own = true,
    .options = (const Option[]){
        {"up", "y|z|x|-y|-z|-x", "y", "the axis that the model stands on", parse_choice, AT(up)},
        {"preset", "studio|textbook", NULL, "studio shading, or the lesson's stage and light",
         parse_preset},
        {"pose", "ANIMATION[@SECONDS]", NULL,
         "show a moment of one of the file's animations, by its name or number", parse_text,
         AT(pose)},
        {"animate", "ANIMATION", NULL,
         "play one of the file's animations, by its name or number: in a loop, or as the page "
         "scrolls",
         parse_text, AT(animation)},
        {"shading", "studio|flat", "studio",
         "paint on soft light with smooth normals, or light each face by Phong's formula",
         parse_choice, AT(shading)},
        {"crease", "ANGLE", "auto",
         "in studio light, round off edges up to this, where the file has no normals; auto is "
         "40deg, but 0 for glTF",
         parse_crease, AT(crease), .needs = "--shading studio, and a file without normals"},
        {"exposure", "N", "1", "the brightness of studio light", parse_number, AT(exposure), 0, 10,
         .needs = "--shading studio"},
        {"max-faces", "N", "auto",
         "simplify to at most N triangles or points; auto keeps what the eye can tell",
         parse_max_faces, AT(max_faces), 1, MAX_FACES},
        {"sort", "auto|browser|ahead", "auto",
         "order the faces in the browser, or ahead of time, which is far faster", parse_choice,
         AT(sort)},
        {"faces", "auto|atlas", "auto",
         "atlas draws even flat colours from the picture, with no projective box", parse_choice,
         AT(faces), .needs = "a face of one colour, or a quad that is no parallelogram"},
        {"double-sided", NULL, NULL, "show the backs of faces too", parse_switch,
         AT(is_double_sided)},
        {"pixelated", NULL, NULL, "keep a texture's pixels square and sharp", parse_switch,
         AT(is_pixelated), .needs = "a texture"},
        {"points", NULL, NULL, "draw the vertices as dots, and no faces", parse_switch,
         AT(is_points)},
        {"drop-strays", NULL, NULL, "leave out scraps that lie far from the rest", parse_switch,
         AT(drops_strays)},
        {"texture-folder", "DIR", NULL,
         "also take textures and materials from this folder, outside the model's own", parse_text,
         AT(texture_folder), .needs = "a model that names a file which only that folder holds"},
        {0}}};

/* Painted-on light is cheap, and so is the default wherever the browser would labour. */
static void choose_lighting(const Exhibit *exhibit, Setup *setup) {
    size_t count =
        exhibit->is_cloud ? exhibit->model->vertex_count : exhibit->model->triangle_count;
    if (exhibit_is_in_studio(exhibit)) {
        setup->lighting = LIGHTING_FIXED;
        setup->light = (Light){.color = setup->light.color};
    }
    if (setup->lighting == LIGHTING_AUTO &&
        (count > MOST_LIVE_TRIANGLES || exhibit->film.count > 0) && !setup_moves_light(setup))
        setup->lighting = LIGHTING_FIXED;
}

static void heed_options(const Exhibit *exhibit, const Setup *setup) {
    static const char *const for_faces[] = {"shading", "faces", "double-sided", "shadow",
                                            "light-color"};
    static const char faces[] = "a model with faces, and no --points";
    bool is_in_studio = exhibit_is_in_studio(exhibit);
    bool is_painted = setup->lighting == LIGHTING_AUTO || setup->lighting == LIGHTING_FIXED;
    for (const Option *option = LIGHT_OPTIONS.options; option->name; option++) {
        bool is_lighting = strcmp(option->name, "lighting") == 0;
        if (exhibit->is_cloud && !is_lighting)
            setup_ignore(setup, option->name, faces);
        else if (is_in_studio && !(is_lighting && is_painted))
            setup_ignore(setup, option->name, "--shading flat");
    }
    setup_heed(setup, "light-color");
    for (size_t i = 0; exhibit->is_cloud && i < COUNT_OF(for_faces); i++)
        setup_ignore(setup, for_faces[i], faces);
    if (is_in_studio)
        setup_heed(setup, "exposure");
    if (exhibit->whole.texture_count > 0)
        setup_heed(setup, "pixelated");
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

static bool check_animation(const Exhibit *exhibit, const Request *request, Error *error) {
    if (!exhibit->whole.animation)
        return true;
    if (exhibit->is_cloud)
        return FAIL_USAGE(error,
                          "--animate moves faces, and not points; for one moment use --pose");
    if (request->form.embed == EMBED_INLINE)
        return FAIL_USAGE(error, "--animate needs a style sheet; use --embed fragment, or --pose");
    return request->setup.lighting == LIGHTING_FIXED ||
           FAIL_USAGE(error,
                      "--animate needs painted-on light: --lighting fixed, and no --light-spin");
}

static bool run(const Request *asked, void *own, Report *report, Error *error) {
    ModelOptions *options = own;
    Request request = *asked;
    Exhibit exhibit = {0};
    bool ok = exhibit_load(&exhibit, options, asked, report, error);
    if (ok)
        choose_lighting(&exhibit, &request.setup);
    if (!request.setup.words.alt)
        request.setup.words.alt = exhibit.is_cloud ? "A cloud of points in 3D" : "A lit 3D model";
    request.setup.motion.acts =
        exhibit.film.count > 0 && !(request.setup.motion.kinds & (MOTION_PAGE | MOTION_STORY));
    Subject subject = exhibit_subject(&exhibit);
    ok = ok && request_settle(&request, error);
    if (ok)
        heed_options(&exhibit, &asked->setup);
    ok = ok && check_sort(options->sort, &request, error) &&
         check_animation(&exhibit, &request, error) &&
         exhibit_place(&exhibit, &request.setup, report, error) &&
         publish(&subject, &request, report, error);
    exhibit_free(&exhibit);
    return ok;
}

static const OptionGroup *const GROUPS[] = {&OUTPUT_OPTIONS, &MODEL_OPTIONS,  &STAGE_OPTIONS,
                                            &OBJECT_OPTIONS, &SHADOW_OPTIONS, &MODEL_PLACE_OPTIONS,
                                            &MOTION_OPTIONS, &LIGHT_OPTIONS,  &PICTURE_OPTIONS,
                                            &TEXT_OPTIONS,   &EMBED_OPTIONS,  NULL};

static const char *const OMITS[] = {"embed=starter", "motion=faces", NULL};

static const Preset PRESETS[] = {
    {"studio", (const char *const[]){"shading=studio", NULL}}, {"textbook", TEXTBOOK}, {0}};

const Command model_command = {
    .name = "model",
    .operands = "MODEL",
    .summary = "a 3D model in studio light",
    .description = "Makes a product shot of an OBJ, glTF, GLB, STL or PLY file, which spins and "
                   "which readers can turn. Its soft light is painted on. The options of Phong's "
                   "light need --shading flat.",
    .examples =
        (const char *const[]){"litcube model duck.glb -o duck.html",
                              "litcube model bracket.stl --up z --background white -o bracket.html",
                              "litcube model fox.glb --animate Walk --embed fragment -o post.html",
                              NULL},
    .least_inputs = 1,
    .most_inputs = 1,
    .own_size = sizeof(ModelOptions),
    .run = run,
    .groups = GROUPS,
    .presets = PRESETS,
    .omits = OMITS};

const Command mesh_command = {
    .name = "mesh",
    .operands = "MODEL",
    .summary = "short for model --shading flat: facets in Phong light",
    .description = "Is model with --shading flat: each face is lit by Phong's formula. A small "
                   "model gets live light, and a large one has it painted on.",
    .examples =
        (const char *const[]){
            "litcube mesh teapot.obj -o teapot.html",
            "litcube mesh scan.ply --up z --max-faces 1500 --size 300 -o scan.html",
            "litcube mesh ship.glb --embed inline --max-bytes 200k -o post.html", NULL},
    .least_inputs = 1,
    .most_inputs = 1,
    .own_size = sizeof(ModelOptions),
    .run = run,
    .groups = GROUPS,
    .defaults = (const char *const[]){"shading=flat", NULL},
    .presets = PRESETS,
    .omits = OMITS};
