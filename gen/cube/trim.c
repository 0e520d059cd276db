#include "cube/trim.h"

#include "base/number.h"
#include "image/sides.h"
#include "validate/references.h"

#include <string.h>

static void make_link(Drawing *drawing, const Link *link, Element *element) {
    const char *name = arena_copy(&drawing->arena, link->name, link->name_length);
    element->tag = "a";
    element_add_class(element, "lc-link");
    element_set(element, "href", url_encoded(&drawing->arena, link->url));
    element_set(element, "aria-label", name);
    element_set(element, "title", name);
    /* To a screen reader, an image has nothing inside it. */
    if (strcmp(element_get(drawing->stage, "role"), "img") == 0)
        element_set(drawing->stage, "role", "group");
}

void trim_face(Drawing *drawing, const Face *face, Element *element, Css *rule) {
    const Trim *trim = trim_of(drawing->scene);
    if (!trim)
        return;
    if (trim->radius > 0 && (face->texture || trim->is_hollow))
        css_set(rule, "border-radius", "%spx", number_text(trim->radius, 2).text);
    for (Side side = 0; side < SIDE_COUNT; side++)
        if (trim->links[side].url && strcmp(face->name, SIDES[side].name) == 0)
            make_link(drawing, &trim->links[side], element);
}
