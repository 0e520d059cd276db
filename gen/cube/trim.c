#include "cube/trim.h"

#include "base/number.h"
#include "image/sides.h"
#include "validate/references.h"

#include <string.h>

/* A face in focus is this many degrees from square on, so that the box keeps its depth. */
#define ASKEW 15

static void make_link(Drawing *drawing, const FaceLink *link, Element *element) {
    const char *name = arena_copy(&drawing->arena, link->name, link->name_length);
    element->tag = "a";
    element_add_class(element, "lc-linked");
    element_set(element, "href", url_encoded(&drawing->arena, link->url));
    element_set(element, "aria-label", name);
    element_set(element, "title", name);
    drawing_expose_links(drawing);
}

void trim_face(Drawing *drawing, const Magnifier *magnifier, const Face *face, Element *element,
               Css *rule) {
    const Trim *trim = trim_of(drawing->scene);
    if (!trim)
        return;
    if (trim->radius > 0 && (face->texture || trim->is_hollow))
        css_set(rule, "border-radius", "%s", magnified(magnifier, rule, trim->radius));
    for (Side side = 0; side < SIDE_COUNT; side++)
        if (trim->links[side].url && strcmp(face->name, SIDES[side].name) == 0)
            make_link(drawing, &trim->links[side], element);
}

/* It replaces the pose, wherever the spin and the reader have taken that. */
static void turn_to_focus(Drawing *drawing, Side side) {
    Vec3 normal = SIDES[side].normal;
    double angles[] = {[AXIS_X] = normal.y != 0 ? normal.y * (90 - ASKEW) : -ASKEW,
                       [AXIS_Y] = -atan2(normal.x, normal.z) * 180 / PI - ASKEW};
    const char *view =
        arena_format(&drawing->arena, ".lc-view:has(.lc-%s:focus-visible)", SIDES[side].name);
    Css *rule = drawing_rule(drawing, "%s, %s > *", view, view);
    for (Axis axis = AXIS_X; axis <= AXIS_Y; axis++)
        if (drawing->rig.knobs.angles[axis]->definition)
            css_set(rule, drawing->rig.knobs.angles[axis]->name, "%sdeg", NUM(angles[axis]));
    css_set(drawing_rule(drawing, "%s *", view), "animation-name", "none");
}

void trim_style_links(Drawing *drawing) {
    const Trim *trim = trim_of(drawing->scene);
    bool has_links = false,
         can_turn = drawing->drive == DRIVE_PROPERTIES || drawing->drive == DRIVE_STEERED;
    drawing->sheet.part = PART_EXTRAS;
    for (Side side = 0; trim && side < SIDE_COUNT; side++) {
        has_links |= trim->links[side].url != NULL;
        if (trim->links[side].url && can_turn)
            turn_to_focus(drawing, side);
    }
    if (has_links)
        css_include(&drawing->sheet, "cube/links");
}
