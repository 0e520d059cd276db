#include "lesson/lesson.h"

#include "cube/cube.h"
#include "lesson/joint_sheet.h"
#include "lesson/prose.h"
#include "lesson/step_scene.h"
#include "lesson/takeaway.h"
#include "markup/css_print.h"
#include "publish/document.h"
#include "publish/publish.h"
#include "stage/motion.h"

#include <string.h>

#define TEXTURE_SIZE 400

typedef struct {
    Arena arena;
    const Request *request;
    const Scene *finished;
    Bundle files;
    JointSheet styles;
    Element article; /* holds the page's content */
} Lesson;

/* The finished cube. The other steps start from this. */
static void set_up(Request *request) {
    Setup *setup = &request->setup;
    bool is_earth = request->input_count == 0;
    setup->stage = (Stage){{768, 500}, {1, 5, 25, 255}, .size = 250, .perspective = 1200};
    setup->pose.angles[AXIS_Y] = -42;
    setup->pose.angles[AXIS_X] = -24;
    setup->motion.kinds = request->form.embed == EMBED_INLINE ? 0 : MOTION_SPIN | MOTION_SCROLL_X;
    setup->motion.spin[AXIS_Y] = 360;
    setup->motion.duration = 40;
    setup->reads_yaw = true;
    setup->light = (Light){.direction = {-52, 22},
                           .color = SETUP_BASE.light.color,
                           .ambient = is_earth ? 0.13 : 0.25,
                           .diffuse = is_earth ? 1.15 : 0.85,
                           .specular = is_earth ? 0.55 : 0.3,
                           .shininess = 26};
    setup->words.lang = "en";
    if (request->texture_size == 0)
        request->texture_size = TEXTURE_SIZE;
}

static CubeOptions surface_for(const Request *request) {
    if (request->input_count > 0)
        return (CubeOptions){.normals = NORMALS_GLOBE, .sky = BEHIND_PLAIN};
    return (CubeOptions){.water_map = {{"auto"}, 1},
                         .night_map = {{"auto"}, 1},
                         .normals = NORMALS_GLOBE,
                         .atmosphere = {90, 165, 255, 160},
                         .sky = BEHIND_STARS};
}

static bool join_step(Lesson *lesson, Drawing *drawing, const Step *step, Error *error) {
    if (!document_finish(drawing, error))
        return false;
    Buffer text = {0};
    element_print(&text, &drawing->markup, drawing->form->minify);
    Element *holder = element_add(&lesson->article, "div", "lc-part");
    element_set(holder, "id", step->name);
    element_add_markup(holder, arena_take(&lesson->arena, &text));
    joint_sheet_add(&lesson->styles, step->name, &drawing->sheet);
    return true;
}

/* Into the lesson's page, or as a page of its own. The steps share the finished cube's pictures. */
static bool add_step(Lesson *lesson, const Step *step, bool is_in_lesson, Error *error) {
    StepSource source = {
        .step = step, .is_in_lesson = is_in_lesson, .has_neighbours = !is_in_lesson};
    Face faces[SIDE_COUNT];
    Scene scene = *lesson->finished;
    scene.faces = memcpy(faces, scene.faces, sizeof faces);
    scene.setup.words.title = NULL;
    step_adapt_scene(&source, &lesson->arena, &scene);
    Drawing drawing;
    Form form = lesson->request->form;
    form.sheet_name = step_sheet_name(&lesson->arena, step);
    document_open(&drawing, &scene, &form, &lesson->files);
    drawing.source = &source;
    step_draw(&drawing);
    motion_resolve(&drawing);
    bool ok =
        is_in_lesson
            ? join_step(lesson, &drawing, step, error)
            : document_write(&drawing, arena_format(&lesson->arena, "%s.html", step->name), error);
    drawing_free(&drawing);
    return ok;
}

static void add_contents(Lesson *lesson) {
    Arena *arena = &lesson->arena;
    Element *contents = element_add(&lesson->article, "nav", "lc-step");
    element_set(contents, "id", "contents");
    element_set(contents, "aria-label", "Steps");
    Element *list = element_add(contents, "ol", "lc-contents");
    for (const Step *step = STEPS + 1; step->name; step++) {
        Element *item = element_add(list, "li", NULL), *link = element_add(item, "a", NULL);
        item->is_compact = true;
        element_set(link, "href", arena_format(arena, "#%s", step->name));
        element_add_text(link, prose_field(arena, step->name, "# "));
    }
}

static void print_styles(Buffer *css, Lesson *lesson) {
    Sheet sheet;
    sheet_init(&sheet, &lesson->arena);
    css_include(&sheet, "lesson/text");
    css_include(&sheet, "lesson/page");
    css_include(&sheet, "lesson/whole");
    css_print(css, &sheet.root, lesson->styles.minify);
    sheet_free(&sheet);
    if (!lesson->arena.failed)
        joint_sheet_print(css, &lesson->styles);
}

static void write_page(Lesson *lesson, const Words *words) {
    const Form *form = &lesson->request->form;
    Buffer css = {0}, text = {0};
    Element holder;
    element_init(&holder, &lesson->arena);
    print_styles(&css, lesson);
    lesson->article.tag = "main";
    element_append(document_add_page(&holder, words, &css, form, &lesson->files), &lesson->article);
    if (!lesson->arena.failed)
        element_print(&text, &holder, form->minify);
    bundle_add(&lesson->files, BUNDLE_PAGE, &text);
    buffer_free(&css);
}

static bool write_lesson(Lesson *lesson, Error *error) {
    Words words = lesson->request->setup.words;
    if (!words.title || !*words.title)
        words.title = prose_field(&lesson->arena, "opening", "@title ");
    Element *header = element_add(&lesson->article, "header", "lc-step");
    element_add_text(element_add(header, "h1", NULL), words.title);
    prose_add(header, "opening", NULL, NULL);
    for (const Step *step = STEPS; step->name; step++) {
        if (!add_step(lesson, step, true, error) ||
            (lesson->request->form.is_folder && !add_step(lesson, step, false, error)))
            return false;
        if (step == STEPS)
            add_contents(lesson);
    }
    prose_add(element_add(&lesson->article, "section", "lc-step"), "closing", NULL, NULL);
    if (!takeaway_add(&lesson->article, &lesson->request->form, &lesson->files, error))
        return false;
    write_page(lesson, &words);
    return !lesson->arena.failed || FAIL_MEMORY(error);
}

static bool publish_whole(const StepSource *source, const Request *request, Report *report,
                          Error *error) {
    Scene scene;
    Lesson lesson = {.request = request, .finished = &scene};
    lesson.styles = (JointSheet){&lesson.arena, request->form.minify};
    element_init(&lesson.article, &lesson.arena);
    scene_init(&scene, &request->setup);
    bool ok = cube_make_scene(source->cube, request, (Fidelity){1, request->encoding.quality, 1},
                              &scene, report, error) &&
              scene_encode_pictures(&scene, request->jobs, error) && write_lesson(&lesson, error) &&
              deliver(request, &lesson.files, NULL, report, error);
    bundle_free(&lesson.files);
    arena_free(&lesson.arena);
    scene_free(&scene);
    return ok;
}

static bool check_form(const Request *request, const Step *step, Error *error) {
    const Form *form = &request->form;
    if (step && form->embed == EMBED_INLINE && step->kind > STEP_PLAIN)
        return FAIL_USAGE(error,
                          "--embed inline cannot carry the step %s, which has to move; use "
                          "--embed fragment",
                          step->name);
    const char *refused = form->embed != EMBED_PAGE ? "--embed"
                          : form->id                ? "--id"
                          : request->max_bytes      ? "--max-bytes"
                          : request->poster         ? "--poster"
                                                    : NULL;
    return step || !refused ||
           FAIL_USAGE(error, "the whole lesson is a page of its own; %s needs --step NAME",
                      refused);
}

bool lesson_publish(const Request *asked, LessonOptions chosen, Report *report, Error *error) {
    const Step *step = chosen.step;
    Request settled = *asked, *request = &settled;
    Cube cube = {0};
    CubeOptions options = surface_for(request);
    StepSource source = {&cube, step, chosen.is_bare};
    Subject subject = step_subject(&source);
    Arena arena = {0};
    set_up(request);
    if (step && request->form.embed != EMBED_INLINE)
        setup_heed(&request->setup, "bare");
    if (!step)
        setup_heed(&request->setup, "title");
    if (step && request->form.embed == EMBED_PAGE)
        request->form.sheet_name = step_sheet_name(&arena, step);
    bool ok = (!arena.failed || FAIL_MEMORY(error)) && check_form(request, step, error) &&
              request_settle(request, error) &&
              cube_load(&cube, &options, request, report, error) &&
              (step ? publish(&subject, request, report, error)
                    : publish_whole(&source, request, report, error));
    cube_free(&cube);
    arena_free(&arena);
    return ok;
}
