#include "markup/mesh_holder.h"

#include "base/number.h"

Element *holder_draw(Drawing *drawing) {
    const Scene *scene = drawing->scene;
    bool is_inline = drawing->form->embed == EMBED_INLINE;
    Element *holder = is_inline ? element_add(drawing->body, "div", "lc-mould") : drawing->body;
    const char *eye = NULL;
    holder->is_compact = true;
    css_include(&drawing->sheet, "mesh");
    if (is_inline)
        css_include(&drawing->sheet, "mesh-inline");
    if (scene->depth == DEPTH_BY_BROWSER) {
        css_include(&drawing->sheet, "mesh-sorted");
        eye = ".lc-view";
    } else if (scene->depth == DEPTH_BY_ORDER) {
        eye = is_inline ? ".lc-mould" : ".lc-body";
    }
    if (eye)
        css_set(drawing_rule(drawing, "%s", eye), "perspective", "%spx",
                NUM(scene->setup.stage.perspective));
    return holder;
}

Css *holder_add(Drawing *drawing, Element *parent, const char *tag) {
    Css *rule = drawing_style(drawing, element_add(parent, tag, NULL));
    if (drawing->form->embed == EMBED_INLINE)
        css_set(rule, "all", "inherit");
    return rule;
}

Face holder_turn(const Drawing *drawing, const Face *face) {
    Face turned = *face;
    if (drawing->form->embed != EMBED_INLINE || drawing->drive != DRIVE_NONE)
        return turned;
    Basis basis = drawing->rig.basis;
    Vec3 x = vector_evaluate(basis.x, NULL), y = vector_evaluate(basis.y, NULL);
    Vec3 z = vector_evaluate(basis.z, NULL);
    for (size_t i = 0; i < face->corner_count; i++)
        turned.corners[i] = vec3_combine(x, y, z, face->corners[i]);
    turned.normal = vec3_combine(x, y, z, face->normal);
    return turned;
}
