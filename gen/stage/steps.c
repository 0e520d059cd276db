#include "stage/steps.h"

#include "stage/scroller.h"

enum { FACE_COUNT = 6, STEPS_EACH_WAY = 3 * FACE_COUNT, PX_PER_STEP = 240 };

static const struct {
    const char *name;
    Label label;
} FACES[FACE_COUNT] = {{"front", LABEL_FRONT}, {"right", LABEL_RIGHT}, {"back", LABEL_BACK},
                       {"left", LABEL_LEFT},   {"top", LABEL_TOP},     {"bottom", LABEL_BOTTOM}};

static void add_rests(Element *track, const char *classes) {
    Element *row = element_add(track, "div", classes);
    row->is_compact = true;
    for (int step = 0; step <= 2 * STEPS_EACH_WAY; step++)
        element_add(row, "i", NULL);
}

/* While `state` holds inside the frame, the face is called to the front. */
static void call_face(Css *parent, int face, const char *state) {
    css_set(css_rule(parent, ".lc-frame:has(%s) .lc-port", state), "transition",
            "--lc-steps-at-%s 0s 999999s", FACES[face].name);
    Css *call = css_rule(parent, ".lc-frame:has(%s) .lc-call", state);
    css_set(call, "--lc-called", "calc(%d - mod(round(var(--lc-steps-at-%s), 1), %d))", face,
            FACES[face].name, FACE_COUNT);
    css_set(call, "transition", "none");
}

static void style_calls(Drawing *drawing) {
    Arena *arena = &drawing->arena;
    Css *port = drawing_rule(drawing, ".lc-port");
    for (int face = 0; face < FACE_COUNT; face++) {
        const char *held = arena_format(arena, "--lc-steps-at-%s", FACES[face].name);
        css_register(&drawing->sheet, held, UNIT_NONE, true);
        css_set(port, held, "calc(var(--lc-scroll-x) + var(--lc-scroll-y))");
        call_face(&drawing->sheet.root, face,
                  arena_format(arena, ".lc-%s :focus-visible, .lc-to-%s:is(:focus, :active)",
                               FACES[face].name, FACES[face].name));
    }
    css_comment(&drawing->sheet.root, "On an iPhone a tap leaves a button hovered, and no more.");
    Css *touch = drawing_rule(drawing, "@media (hover: none)");
    for (int face = 0; face < FACE_COUNT; face++)
        call_face(touch, face, arena_format(arena, ".lc-to-%s:hover", FACES[face].name));
}

Element *steps_draw(Drawing *drawing) {
    bool is_page = drawing->form->embed == EMBED_PAGE;
    Element *track = scroller_draw_steps(drawing, STEPS_EACH_WAY, PX_PER_STEP, is_page);
    add_rests(track, "lc-rests");
    if (is_page)
        add_rests(track, "lc-rests lc-upright");
    style_calls(drawing);
    css_include(&drawing->sheet, "stage/steps");
    Css *glide = drawing_rule(drawing, ".lc-glide");
    css_comment(glide,
                "Before it has snapped to its start, the scroller is at its end. That is 0.");
    for (const char *axis = "xy"; *axis; axis++)
        css_set(glide, arena_format(&drawing->arena, "--lc-steps-%c", *axis),
                "(var(--lc-scroll-%c) * clamp(0, 999 * (var(--lc-scroll-%c) + %d.99), 1))", *axis,
                *axis, STEPS_EACH_WAY - 1);
    css_register(&drawing->sheet, "--lc-called", UNIT_NONE, true);
    css_register(&drawing->sheet, "--lc-glided", UNIT_NONE, true);
    css_register(&drawing->sheet, "--lc-face", UNIT_NONE, false);
    Element *port = element_add(element_add(track, "div", "lc-lane"), "div", "lc-port");
    return element_add(element_add(element_add(port, "div", "lc-call"), "div", "lc-glide"), "div",
                       NULL);
}

void steps_add_buttons(Drawing *drawing) {
    const Setup *setup = &drawing->scene->setup;
    Element *group = element_add(drawing->controls, "span", "lc-to-faces");
    element_set(group, "role", "group");
    element_set(group, "aria-label", setup_label(setup, LABEL_VIEWS));
    for (int face = 0; face < FACE_COUNT; face++) {
        Element *button = element_add(
            group, "button", arena_format(&drawing->arena, "lc-button lc-to-%s", FACES[face].name));
        element_set(button, "type", "button");
        element_add_text(button, setup_label(setup, FACES[face].label));
    }
}
