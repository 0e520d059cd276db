#include "cube/trim.h"

#include "base/number.h"
#include "cube/shape.h"
#include "validate/references.h"

#include <string.h>

/* A face in focus is this many degrees from square on, so that the box keeps its depth. */
#define ASKEW 15

/* In the stage's px: the button's text, and the room that the button takes around it, in em. */
#define BUTTON_TEXT 12
#define BUTTON_HEIGHT 3.2

/* One spot cannot take both a click and a drag, so the link is a button and the rest drags. */
static void add_button(Drawing *drawing, const Magnifier *magnifier, Side side, Element *face) {
    const Cube *cube = trim_of(drawing->scene)->cube;
    const FaceLink *link = &cube->options->links[side];
    Vec3 edges = vec3_scale(cube->edges, drawing->scene->setup.stage.size);
    double width = edge_along(SIDES[side].right, edges),
           height = edge_along(SIDES[side].down, edges);
    Element *button = element_add(face, "a", "lc-face-link");
    element_set(button, "href", url_encoded(&drawing->arena, link->url));
    element_set(button, "dir", "auto");
    element_add_text(button, arena_copy(&drawing->arena, link->name, link->name_length));
    element_add_class(face, "lc-linked");
    Css *rule = drawing_rule(drawing, ".lc-%s > .lc-face-link", SIDES[side].name);
    double text = fmin(BUTTON_TEXT * (drawing->scene->setup.stage.box.is_full ? 1 : 1.25),
                       fmin(width, height) / BUTTON_HEIGHT);
    css_set(rule, "font-size", "%s", magnified(magnifier, rule, text));
    if (width < height / 3)
        css_set(rule, "writing-mode", "vertical-rl");
    drawing_expose_links(drawing);
}

Side side_of_face(const Face *face) {
    Side side = 0;
    while (side < SIDE_COUNT && strcmp(face->name, SIDES[side].name) != 0)
        side++;
    return side;
}

void trim_face(Drawing *drawing, const Magnifier *magnifier, const Face *face, Element *element,
               Css *rule) {
    const Trim *trim = trim_of(drawing->scene);
    const CubeOptions *options = trim->cube->options;
    Side side = side_of_face(face);
    if (trim->radius > 0 && (side < SIDE_COUNT || options->fill.kind == FILL_INSIDE))
        css_set(rule, "border-radius", "%s", magnified(magnifier, rule, trim->radius));
    if (trim->radius > 0 && element->first)
        css_set(rule, "overflow", "hidden");
    if (side < SIDE_COUNT && options->links[side].url)
        add_button(drawing, magnifier, side, element);
}

/* It replaces the pose, wherever the spin and the reader have taken that. */
static void turn_to_focus(Drawing *drawing, Side side) {
    Vec3 normal = SIDES[side].normal;
    double angles[] = {[AXIS_X] = normal.y != 0 ? normal.y * (90 - ASKEW) : -ASKEW,
                       [AXIS_Y] = -atan2(normal.x, normal.z) * 180 / PI - ASKEW};
    const char *view =
        arena_format(&drawing->arena, ".lc-view:has(.lc-%s :focus-visible)", SIDES[side].name);
    Css *rule = drawing_rule(drawing, "%s, %s > *", view, view);
    for (Axis axis = AXIS_X; axis <= AXIS_Y; axis++)
        if (drawing->rig.knobs.angles[axis]->definition)
            css_set(rule, drawing->rig.knobs.angles[axis]->name, "%sdeg", NUM(angles[axis]));
    css_set(drawing_rule(drawing, "%s *", view), "animation-name", "none");
}

void trim_style_links(Drawing *drawing) {
    const Cube *cube = trim_of(drawing->scene)->cube;
    bool has_links = false, steps = drawing->scene->setup.motion.kinds & MOTION_FACES;
    drawing->sheet.part = PART_EXTRAS;
    for (Side side = 0; side < SIDE_COUNT; side++) {
        has_links |= cube->options->links[side].url != NULL;
        if ((cube->options->links[side].url || cube->cards[side]) && !steps &&
            (drawing->drive == DRIVE_PROPERTIES || drawing->drive == DRIVE_STEERED))
            turn_to_focus(drawing, side);
    }
    if (has_links)
        css_include(&drawing->sheet, "cube/links");
}
