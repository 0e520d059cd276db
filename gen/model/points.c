#include "model/model.h"

#include "base/number.h"
#include "model/holder.h"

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
    holder_add_bay(drawing);
    holder_draw(drawing, drawing->body, ".lc-body");
    css_include(&drawing->sheet, "model/points");
    Css *shared = drawing_rule(drawing, ".lc-body i");
    css_set(shared, "margin", "-%spx", number_text(holder_size_dots(drawing, shared), 2).text);
    pose_points(drawing, shared);
    for (const Face *dot = scene->faces; dot < scene->faces + scene->face_count; dot++) {
        Css *rule = drawing_style(drawing, element_add(drawing->body, "i", NULL));
        Vec3 centre = face_centre(dot);
        css_set(rule, "--lc-at", "%spx,%spx,%spx", number_text(centre.x, 1).text,
                number_text(centre.y, 1).text, number_text(centre.z, 1).text);
        css_set(rule, "color", "%s", color_text(dot->color).text);
    }
}
