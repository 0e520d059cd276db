#include "cube/cube.h"

#include "base/number.h"
#include "cube/layers.h"

/* Faces that only touch let the background through, so each moves this far inward. */
#define OVERLAP 0.5

/* The rotation that takes the front face to this one. */
static const char *turn_to(Arena *arena, Vec3 normal) {
    if (normal.y != 0)
        return arena_format(arena, "rotateX(%sdeg) ", NUM(-90 * normal.y));
    double degrees = atan2(normal.x, normal.z) * 180 / PI;
    return degrees == 0 ? "" : arena_format(arena, "rotateY(%sdeg) ", NUM(degrees));
}

const char *cube_face_placement(Arena *arena, Vec3 normal, double distance) {
    return arena_format(arena, "%stranslateZ(%spx)", turn_to(arena, normal), NUM(distance));
}

void cube_size_faces(Drawing *drawing) {
    css_include(&drawing->sheet, "cube/faces");
    css_set(drawing_rule(drawing, ".lc-face"), "inset", "%spx",
            NUM(-drawing->scene->setup.stage.size / 2));
}

Element *cube_add_face(Element *parent, const Face *face) {
    return element_add(parent, "div", arena_format(parent->arena, "lc-face lc-%s", face->name));
}

void cube_hide_backs(Drawing *drawing, Css *print, Basis pose, const Expr *perspective) {
    const Scene *scene = drawing->scene;
    Formula *f = &print->formula;
    const Expr *edge_on = expr_div(f, expr_number(f, scene->setup.stage.size / 2), perspective);
    for (const Face *face = scene->faces; face < scene->faces + scene->face_count; face++) {
        Vector normal = basis_apply(f, pose, vector_constant(f, face->normal));
        Css *rule = css_rule(print, ".lc-%s", face->name);
        css_set(rule, "opacity", "%s",
                css_term(rule, expr_is_positive(f, expr_sub(f, normal.z, edge_on))));
    }
}

/* Keyframes cannot tell which faces look away, so on paper they stop at the starting pose. */
static void hide_backs_in_print(Drawing *drawing) {
    const Scene *scene = drawing->scene;
    const Stage *stage = &scene->setup.stage;
    drawing->sheet.part = PART_EXTRAS;
    css_comment(&drawing->sheet.root, "On paper, backface-visibility is not enough.");
    Css *print = drawing_rule(drawing, "@media print");
    Formula *f = &print->formula;
    Basis basis = drawing->rig.basis;
    if (drawing->drive == DRIVE_KEYFRAMES) {
        css_set(css_rule(print, ".lc-view *"), "animation-name", "none !important");
        basis = rig_at_start(f, &scene->setup).basis;
    }
    cube_hide_backs(drawing, print, basis, expr_number(f, stage->perspective));
}

void cube_draw(Drawing *drawing) {
    const Scene *scene = drawing->scene;
    double half = scene->setup.stage.size / 2;
    Css *shared = drawing_rule(drawing, ".lc-face");
    cube_size_faces(drawing);
    CubeLayers layers;
    cube_layers_init(&layers, drawing, shared);
    const char *pose = drawing_pose(drawing);
    css_comment(
        &drawing->sheet.root,
        "Each face stands half a pixel short of its place, which closes the cracks between them.");
    for (size_t i = 0; i < scene->face_count; i++) {
        const Face *face = &scene->faces[i];
        Element *element = cube_add_face(drawing->body, face);
        Css *rule = drawing_rule(drawing, ".lc-%s", face->name);
        css_set(
            rule, "transform", "%s%s", pose,
            cube_face_placement(&drawing->arena, face->normal, half - fmin(OVERLAP, half / 10)));
        cube_layers_paint(&layers, face, element, rule);
    }
    hide_backs_in_print(drawing);
    cube_pictures_add(&layers);
}
