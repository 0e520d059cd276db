#include "stage/stage.h"

#include "base/number.h"
#include "stage/controls.h"
#include "stage/motion.h"
#include "stage/scroller.h"
#include "stage/steps.h"
#include "stage/story.h"

/* Scales the scene to the room that it has. Where one length cannot be divided by another, moving
 * the scene away does the same; but WebKit then flattens what is inside, so it is second choice. */
static void fit_view(Drawing *drawing, const char *room) {
    StageBox box = drawing->scene->setup.stage.box;
    Css *parent = &drawing->sheet.root;
    css_comment(parent, "Scales the scene to the room that it has.");
    if (!box.is_full) {
        parent = css_rule(parent, "@container (width < %dpx)", box.width);
        parent->is_optional_guard = true;
    }
    Css *rule = css_rule(parent, ".lc-view");
    css_set(rule, "transform", "perspective(%s) translateZ(calc(%s - %dpx))", room, room,
            box.width);
    Css *guard = css_rule(parent, "@supports (scale: calc(1em / 1px))");
    guard->is_optional_guard = true;
    css_set(css_rule(guard, ".lc-view"), "transform", "scale(calc(%s / %dpx))", room, box.width);
    if (!box.is_full)
        return;
    css_comment(parent, "Firefox would blur a scene that is brought nearer, but can divide so.");
    css_set(css_rule(css_rule(parent, "@supports (-moz-appearance: none)"), ".lc-view"),
            "transform", "scale(tan(atan2(%s, %dpx)))", room, box.width);
}

static void size_boxes(Drawing *drawing) {
    StageBox box = drawing->scene->setup.stage.box;
    if (!box.is_full) {
        css_set(drawing->hooks, "max-width", "%dpx", box.width);
        Css *window = drawing_rule(drawing, ".lc-window");
        css_set(window, "aspect-ratio", "%d / %d", box.width, box.height);
        css_set(window, "contain-intrinsic-width", "%dpx", box.width);
    }
    fit_view(drawing, drawing_room(drawing, "100cqw", "100cqh"));
}

static void paint_background(Drawing *drawing) {
    const Scene *scene = drawing->scene;
    Css *rule = drawing_rule(drawing, ".lc-stage");
    if (scene->setup.stage.background.a > 0)
        css_set(rule, "background-color", "%s", color_text(scene->setup.stage.background).text);
    if (scene->backdrop) {
        css_set(rule, "background-size", "cover");
        css_set(drawing_rule(drawing, ".lc-stage"), "background-image", "%s",
                drawing_url(drawing, scene->backdrop));
    }
}

static void add_caption(Drawing *drawing) {
    const Words *words = &drawing->scene->setup.words;
    bool has_caption = words->caption && *words->caption;
    bool has_credit = words->credit && *words->credit;
    if (!has_caption && !has_credit)
        return;
    css_include(&drawing->sheet, "stage/caption");
    Element *caption = element_add(drawing->frame, "figcaption", "lc-caption");
    element_set(caption, "dir", "auto");
    if (has_caption)
        element_add_text(caption, words->caption);
    if (has_caption && has_credit)
        element_add_text(caption, " ");
    if (has_credit)
        element_add_text(element_add(caption, "small", "lc-credit"), words->credit);
}

/* For an object that a zoom makes larger than the stage. A still zoom is cut off by a frame that
 * shows, unless the background is transparent. Returns the fade's width, or NULL. */
static const char *fade_width(const Setup *setup) {
    const Stage *stage = &setup->stage;
    if (stage->is_inside || stage->box.is_full)
        return NULL;
    if (stage->background.a == 0 && stage->size > fmin(stage->box.width, stage->box.height))
        return "9cqmin";
    for (size_t i = 0; i < setup->places.stop_count; i++)
        if (setup->places.stops[i].zoom > 1)
            return "calc(9cqmin * clamp(0, 8 * (var(--lc-story-zoom) - 1), 1))";
    return NULL;
}

/* Returns the view's parent: the stage, or a box in it if pins or a fade need one. */
static Element *add_aim(Drawing *drawing) {
    const Setup *setup = &drawing->scene->setup;
    const char *fade = drawing->form->embed == EMBED_INLINE ? NULL : fade_width(setup);
    if (fade) {
        css_include(&drawing->sheet, "stage/fade");
        css_set(drawing_rule(drawing, ".lc-aim"), "--lc-fade", "%s", fade);
    }
    return fade || setup->places.pin_count > 0 ? element_add(drawing->stage, "div", "lc-aim")
                                               : drawing->stage;
}

/* Adds the boxes that the reader moves, and returns the element that is to be the stage. */
static Element *add_inputs(Drawing *drawing) {
    unsigned kinds = drawing->scene->setup.motion.kinds;
    Element *holder = kinds & MOTION_STORY ? story_add_teller(drawing) : drawing->window;
    if (kinds & MOTION_FACES)
        return steps_draw(drawing);
    if (kinds & MOTION_SCROLL)
        return scroller_draw(drawing, holder,
                             drawing_room(drawing, "var(--lc-port-x)", "var(--lc-port-y)"));
    return element_add(holder, "div", NULL);
}

/* Until this element has been parsed, the scene is not shown. */
static void mark_end(Drawing *drawing) {
    bool is_inline = drawing->form->embed == EMBED_INLINE;
    css_include(&drawing->sheet, is_inline ? "stage/arrival-inline" : "stage/arrival");
    element_add(is_inline ? drawing->window : drawing->root, "div", "lc-end");
}

void stage_draw(Drawing *drawing) {
    const Setup *setup = &drawing->scene->setup;
    drawing->sheet.part = PART_KNOBS;
    css_comment(&drawing->sheet.root, "Defaults. Set any of these on .litcube to override them.");
    drawing->hooks = drawing_rule(drawing, ":where(.lc-scene)");
    drawing->sheet.part = PART_STAGE;
    css_include(&drawing->sheet, "stage/stage");
    size_boxes(drawing);
    paint_background(drawing);

    drawing->root = element_add(&drawing->markup, "div", "litcube lc-scene");
    drawing->frame = element_add(drawing->root, "figure", "lc-frame");
    drawing->window = element_add(drawing->frame, "div", "lc-window");
    drawing->sheet.part = PART_MOTION;
    drawing->stage = add_inputs(drawing);
    drawing->sheet.part = PART_STAGE;
    const char *role = element_get(drawing->stage, "class");
    element_set(drawing->stage, "class", "litcube-stage lc-stage");
    if (role)
        element_add_class(drawing->stage, role);
    element_set(drawing->stage, "role", "img");
    element_set(drawing->stage, "aria-label", setup->words.alt);
    drawing->view = element_add(add_aim(drawing), "div", "lc-view");
    drawing->body = element_add(drawing->view, "div", "lc-body");
    mark_end(drawing);
    drawing->sheet.part = PART_CONTROLS;
    controls_draw(drawing);
    add_caption(drawing);
    if (setup->stage.box.is_full)
        css_include(&drawing->sheet, "stage/full");
    motion_draw(drawing);
    drawing->sheet.part = PART_FACES;
}
