#include "lesson/step_scene.h"

#include "cube/cube.h"
#include "diagram/arrow.h"
#include "lesson/prose.h"

void step_adapt_setup(StepKind kind, Setup *setup) {
    setup->stage = (Stage){.box = {460, 430}, .size = STEP_CUBE_SIZE, .perspective = 1000};
    setup->pose = (Pose){{[AXIS_X] = -20, [AXIS_Y] = -30}, SETUP_BASE.pose.order};
    setup->motion.kinds = kind == STEP_SCROLLING ? MOTION_SCROLL_X : 0;
    setup->light = (Light){.direction = {-45, 30},
                           .color = SETUP_BASE.light.color,
                           .ambient = kind == STEP_GLOBE ? 0.15 : 0.4,
                           .diffuse = kind == STEP_GLOBE ? 0.85 : 0.6,
                           .shininess = 20};
    setup->lighting = LIGHTING_LIVE;
}

static void keep_layers(Face *face, bool keeps_normals) {
    face->water = face->night = NULL;
    for (size_t i = 0; i < COUNT_OF(face->normals) && !keeps_normals; i++)
        face->normals[i] = NULL;
}

void step_adapt_scene(const StepSource *source, Arena *arena, Scene *scene) {
    const Step *step = source->step;
    Words *words = &scene->setup.words;
    words->alt = prose_field(arena, step->name, "@scene ");
    if (!words->title)
        words->title = prose_field(arena, step->name, "# ");
    if (step->kind == STEP_FINISHED)
        return;
    if (source->is_in_lesson)
        words->credit = NULL;
    double shrink = STEP_CUBE_SIZE / scene->setup.stage.size;
    step_adapt_setup(step->kind, &scene->setup);
    scene->backdrop = NULL;
    scene->glow = (Color){0};
    scene->has_round_normals = step->kind == STEP_GLOBE;
    for (Face *face = scene->faces; face < scene->faces + scene->face_count; face++) {
        keep_layers(face, scene->has_round_normals);
        for (size_t i = 0; i < face->corner_count; i++)
            face->corners[i] = vec3_scale(face->corners[i], shrink);
    }
}

const char *step_sheet_name(Arena *arena, const Step *step) {
    return arena_format(arena, "%s.css", step->name);
}

static void add_link(Element *parent, const char *address, const char *rel, const char *text) {
    Element *link = element_add(parent, "a", NULL);
    element_set(link, "href", address);
    if (rel)
        element_set(link, "rel", rel);
    element_add_text(link, text);
}

static void link_to_step(Element *parent, const Step *step, const char *rel) {
    Arena *arena = parent->arena;
    add_link(parent, arena_format(arena, "%s.html", step->name), rel,
             prose_field(arena, step->name, "# "));
}

static void add_neighbours(Element *section, const Step *step) {
    Element *links = element_add(section, "nav", "lc-neighbours");
    element_set(links, "aria-label", "Steps");
    if (step > STEPS)
        link_to_step(links, step - 1, "prev");
    add_link(links, BUNDLE_PAGE "#contents", NULL, "All the steps");
    if (step[1].name)
        link_to_step(links, step + 1, "next");
}

/* A fragment's names are scoped, so its rules are not the ones that it shows. A folder has no
 * <style>, so that it runs under a strict Content Security Policy. */
static Editing editing_for(const StepSource *source, const Form *form) {
    if (form->embed != EMBED_PAGE || form->id || source->is_bare)
        return EDITING_NONE;
    if (!form->is_folder)
        return EDITING_TYPED;
    return source->is_in_lesson ? EDITING_ELSEWHERE : EDITING_IN_SHEET;
}

static void add_section(const Figure *figure, const StepSource *source) {
    Drawing *drawing = figure->drawing;
    const Step *step = source->step;
    ListingStyle style = {step->name, editing_for(source, drawing->form), source->is_in_lesson};
    element_init(&drawing->markup, &drawing->arena);
    Element *section =
        element_add(&drawing->markup, "section", source->is_bare ? "lc-step lc-bare" : "lc-step");
    listing_signpost(&drawing->sheet, style.editing);
    if (source->is_bare)
        element_append(section, drawing->root);
    else
        prose_add(section, step->name, figure, &style);
    if (source->has_neighbours)
        add_neighbours(section, step);
}

static void draw_figure(Drawing *drawing, Figure *figure) {
    drawing->sheet.part = PART_EXTRAS;
    arrows_prepare(drawing);
    figure_init(figure, drawing);
    ((const StepSource *)drawing->source)->step->draw(figure);
    panel_finish(&figure->panel);
}

static void draw_without_text(Drawing *drawing) {
    Figure figure;
    draw_figure(drawing, &figure);
}

void step_draw(Drawing *drawing) {
    const StepSource *source = drawing->source;
    Figure figure;
    drawing->sheet.part = PART_EXTRAS;
    if (!source->is_in_lesson)
        css_include(&drawing->sheet, "lesson/text");
    if (!source->is_in_lesson && drawing->form->embed == EMBED_PAGE)
        css_include(&drawing->sheet, "lesson/page");
    draw_figure(drawing, &figure);
    add_section(&figure, source);
}

static bool make_scene(void *context, const Request *request, Fidelity fidelity, Scene *scene,
                       Report *report, Error *error) {
    const StepSource *source = context;
    /* With any other lighting, the cube would lose its hidden faces and get its light painted on.
     */
    if (source->step->kind != STEP_FINISHED)
        scene->setup.lighting = LIGHTING_LIVE;
    if (!cube_make_scene(source->cube, request, fidelity, scene, report, error))
        return false;
    step_adapt_scene(source, &scene->arena, scene);
    scene_drop_unused_pictures(scene);
    return true;
}

Subject step_subject(StepSource *source) {
    return (Subject){source, make_scene, step_draw, draw_without_text};
}
