#include "model/holder.h"

#include "base/number.h"
#include "model/face_matrix.h"
#include "model/model.h"
#include "stage/shadow.h"

void holder_add_bay(Drawing *drawing) {
    Element *bay = drawing->body;
    if (form_is_document(drawing->form) &&
        !(drawing->scene->setup.motion.kinds & (MOTION_SCROLL | MOTION_STORY)))
        return;
    css_include(&drawing->sheet, "model/bay");
    element_set(bay, "class", "lc-bay");
    element_set(bay, "inert", "");
    drawing->body = element_add(bay, "div", "lc-body");
}

void holder_draw(Drawing *drawing, Element *holder, const char *selector) {
    Depth depth = arrangement_of(drawing->scene)->depth;
    bool is_deep_inline = depth == DEPTH_BY_BROWSER && drawing->form->embed == EMBED_INLINE;
    holder->is_compact = true;
    css_include(&drawing->sheet, "model/body");
    if (holder != drawing->body)
        css_include(&drawing->sheet, "model/inline");
    if (depth == DEPTH_BY_BROWSER)
        css_include(&drawing->sheet, "model/sorted");
    if (depth != DEPTH_BY_TIERS)
        css_set(drawing_rule(drawing, "%s", is_deep_inline ? ".lc-view" : selector), "perspective",
                "%spx", NUM(drawing->scene->setup.stage.perspective));
}

void holder_draw_shadow(Drawing *drawing, bool has_eye) {
    const char *camera = drawing->camera;
    drawing->camera = has_eye ? "" : camera;
    shadow_draw(drawing);
    drawing->camera = camera;
}

const Picture *holder_atlas(const Scene *scene) {
    for (size_t i = 0; i < drawn_face_count(scene); i++)
        if (scene->faces[i].texture)
            return scene->faces[i].texture;
    return NULL;
}

const char *holder_tag(const Face *face) {
    return face->texture ? "b" : "i";
}

Region holder_cell(const Face *face) {
    const Image *image = &face->texture->image;
    const Uv *uv = face->uvs;
    return (Region){(int)round(uv[0].u * image->width), (int)round(uv[0].v * image->height),
                    (int)round((uv[2].u - uv[0].u) * image->width),
                    (int)round((uv[2].v - uv[0].v) * image->height)};
}

const char *holder_matrix(Drawing *drawing, const Face *face) {
    Region box = face->texture ? holder_cell(face) : (Region){0, 0, PLAIN_BOX, PLAIN_BOX};
    Buffer matrix = {0};
    face_matrix(&matrix, face, box.width, box.height, arrangement_of(drawing->scene)->tolerance);
    return arena_take(&drawing->arena, &matrix);
}

void holder_show_cell(Css *rule, const Face *face, const char *property) {
    Region box = holder_cell(face);
    css_set(rule, property, "%dpx %dpx", -box.left, -box.top);
    if (box.width == box.height)
        css_set(rule, "padding", "%dpx", box.width / 2);
    else
        css_set(rule, "padding", "%dpx %dpx", box.height / 2, box.width / 2);
}

double holder_size_dots(Drawing *drawing, Css *rule) {
    const Vec3 *corners = drawing->scene->faces->corners;
    double radius = vec3_length(vec3_sub(corners[1], corners[0])) / 2;
    css_set(rule, "padding", "%spx", number_text(radius, 1).text);
    return radius;
}
