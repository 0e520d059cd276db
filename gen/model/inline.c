/* A model in style attributes alone. Its faces inherit from a mould, which is shorter than
 * repeating their styles. */
#include "model/model.h"

#include "base/number.h"
#include "model/holder.h"

static Element *add_mould(Drawing *drawing) {
    Element *mould = element_add(drawing->body, "div", "lc-mould");
    holder_draw(drawing, mould, ".lc-mould");
    return mould;
}

static Css *add_cast(Drawing *drawing, Element *mould, const char *tag) {
    Css *rule = drawing_style(drawing, element_add(mould, tag, NULL));
    css_set(rule, "all", "inherit");
    return rule;
}

/* No shared rule poses a face, so it is turned here unless a wrapper does that. */
static Face posed(const Drawing *drawing, const Face *face) {
    Face turned = *face;
    if (drawing->drive != DRIVE_NONE)
        return turned;
    Basis basis = drawing->rig.basis;
    Vec3 x = vector_evaluate(basis.x, NULL), y = vector_evaluate(basis.y, NULL);
    Vec3 z = vector_evaluate(basis.z, NULL);
    for (size_t i = 0; i < face->corner_count; i++)
        turned.corners[i] = vec3_combine(x, y, z, face->corners[i]);
    turned.normal = vec3_combine(x, y, z, face->normal);
    return turned;
}

void model_draw_inline(Drawing *drawing) {
    const Scene *scene = drawing->scene;
    const Picture *atlas = holder_atlas(scene);
    holder_draw_shadow(drawing, arrangement_of(scene)->depth == DEPTH_BY_BROWSER);
    Element *mould = add_mould(drawing);
    for (size_t i = 0; i < scene->face_count; i++) {
        Face face = posed(drawing, &scene->faces[i]);
        Css *rule = add_cast(drawing, mould, holder_tag(&face));
        css_set(rule, "transform", "matrix3d(%s)", holder_matrix(drawing, &face));
        if (face.texture)
            holder_show_cell(rule, &face, "background-position");
        else
            css_set(rule, atlas ? "background" : "color", "%s", color_text(face.color).text);
    }
    if (!atlas)
        return;
    css_include(&drawing->sheet, "model/inline-atlas");
    css_set(drawing_rule(drawing, ".lc-mould"), "background-image", "%s",
            drawing_url(drawing, atlas));
}

void points_draw_inline(Drawing *drawing) {
    const Scene *scene = drawing->scene;
    Element *mould = add_mould(drawing);
    css_include(&drawing->sheet, "model/points");
    Css *shared = drawing_rule(drawing, ".lc-mould");
    /* A point inherits the mould's margin, and stands in the mould too. */
    css_set(shared, "margin", "-%spx", number_text(holder_size_dots(drawing, shared) / 2, 2).text);
    for (size_t i = 0; i < scene->face_count; i++) {
        Face dot = posed(drawing, &scene->faces[i]);
        Vec3 centre = face_centre(&dot);
        Css *rule = add_cast(drawing, mould, "i");
        css_set(rule, "transform", "translate3d(%spx,%spx,%spx)", number_text(centre.x, 1).text,
                number_text(centre.y, 1).text, number_text(centre.z, 1).text);
        css_set(rule, "color", "%s", color_text(dot.color).text);
    }
}
