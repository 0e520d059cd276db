#include "markup/mesh_points.h"

#include "base/number.h"
#include "markup/mesh_holder.h"

/* Turns to the point, and back again. */
static void pose_points(Drawing *drawing, Css *rule) {
    const char *back = "";
    for (size_t i = 0; i < AXIS_COUNT; i++) {
        Axis axis = drawing->scene->setup.pose.order.axes[i];
        const Expr *angle = drawing->rig.knobs.angles[axis];
        if (!expr_is_constant(angle) || angle->value != 0)
            back = arena_format(&drawing->arena, " %s(%s)%s", axis_function_name(axis),
                                css_term(rule, expr_neg(&rule->formula, angle)), back);
    }
    css_set(rule, "transform", "%stranslate3d(var(--lc-at))%s", drawing_rotation(drawing), back);
}

void points_draw(Drawing *drawing) {
    const Scene *scene = drawing->scene;
    bool is_inline = drawing->form->embed == EMBED_INLINE;
    Element *holder = holder_draw(drawing);
    css_include(&drawing->sheet, "mesh-points");
    Css *shared = drawing_rule(drawing, "%s", is_inline ? ".lc-mould" : ".lc-body i");
    double radius = vec3_length(vec3_sub(scene->faces->corners[1], scene->faces->corners[0])) / 2;
    css_set(shared, "padding", "%spx", number_text(radius, 1).text);
    /* An inline point inherits the mould's margin, and stands in the mould too. */
    css_set(shared, "margin", "-%spx", number_text(is_inline ? radius / 2 : radius, 2).text);
    if (!is_inline)
        pose_points(drawing, shared);
    for (size_t i = 0; i < scene->face_count; i++) {
        Css *rule = holder_add(drawing, holder, "i");
        Face turned = holder_turn(drawing, &scene->faces[i]);
        Vec3 centre = face_centre(&turned);
        css_set(rule, is_inline ? "transform" : "--lc-at",
                is_inline ? "translate3d(%spx,%spx,%spx)" : "%spx,%spx,%spx",
                number_text(centre.x, 1).text, number_text(centre.y, 1).text,
                number_text(centre.z, 1).text);
        css_set(rule, "color", "%s", color_text(turned.color).text);
    }
}
