#include "cube/cube.h"

#include "base/number.h"
#include "cube/card_draw.h"
#include "cube/drawn.h"
#include "cube/layers.h"
#include "stage/shadow.h"

/* Faces that only touch let the background through, so each moves this far inward. */
#define OVERLAP 0.5

/* A face that is no whole number of px may lose a little more, when a browser rounds it. */
#define ROUNDED_OVERLAP 0.85

/* Perspective enlarges the nearest face, and would blur text that had no pixels to spare. */
#define TEXT_FINENESS 1.5

#define GLOW_STOPS 12

const char *cube_face_turn(Arena *arena, Vec3 normal, double way) {
    if (normal.y != 0)
        return arena_format(arena, "rotateX(%sdeg)", NUM(-90 * way * normal.y));
    return arena_format(arena, "rotateY(%sdeg)", NUM(way * atan2(normal.x, normal.z) * 180 / PI));
}

const char *cube_face_placement(Arena *arena, Vec3 normal, double distance) {
    const char *move = arena_format(arena, "translateZ(%spx)", NUM(distance));
    return normal.z > 0 ? move
                        : arena_format(arena, "%s %s", cube_face_turn(arena, normal, 1), move);
}

static void size_faces(Drawing *drawing, const Magnifier *magnifier) {
    css_include(&drawing->sheet, "cube/faces");
    Css *rule = drawing_rule(drawing, ".lc-face");
    css_set(rule, "inset", "%s", magnified(magnifier, rule, -drawing->scene->setup.stage.size / 2));
}

void cube_size_faces(Drawing *drawing) {
    size_faces(drawing, &(Magnifier){expr_number(&drawing->body_rule->formula, 1), ""});
}

Element *cube_add_face(Element *parent, const Face *face) {
    return element_add(parent, "div", arena_format(parent->arena, "lc-face lc-%s", face->name));
}

void cube_hide_backs(Drawing *drawing, Css *print, Basis pose, const Expr *perspective) {
    const Scene *scene = drawing->scene;
    Formula *f = &print->formula;
    for (const Face *face = scene->faces; face < scene->faces + scene->face_count; face++) {
        const Expr *edge_on =
            expr_div(f, expr_number(f, vec3_dot(face->corners[0], face->normal)), perspective);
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
    if (drawing->drive == DRIVE_KEYFRAMES || drawing->drive == DRIVE_STEERED) {
        css_set(css_rule(print, ".lc-view *"), "animation-name", "none !important");
        basis = rig_at_start(f, &scene->setup).basis;
    }
    cube_hide_backs(drawing, print, basis, expr_number(f, stage->perspective));
}

static void place_face(Drawing *drawing, const Magnifier *magnifier, const Face *face, Css *rule) {
    Vec3 right = vec3_sub(face->corners[1], face->corners[0]);
    Vec3 down = vec3_sub(face->corners[3], face->corners[0]), centre = face_centre(face);
    double width = vec3_length(right), height = vec3_length(down);
    double size = drawing->scene->setup.stage.size, distance = vec3_dot(centre, face->normal);
    if (fabs(width - size) + fabs(height - size) > 1e-6)
        css_set(rule, "inset", "%s %s", magnified(magnifier, rule, -height / 2),
                magnified(magnifier, rule, -width / 2));
    double aside = vec3_dot(centre, right) / width;
    bool is_rounded = *magnifier->undo || fmod(width, 1) != 0 || fmod(height, 1) != 0;
    double overlap =
        copysign(fmin(is_rounded ? ROUNDED_OVERLAP : OVERLAP, fabs(distance) / 10), distance);
    const char *place = cube_face_placement(&drawing->arena, face->normal,
                                            *magnifier->undo ? distance : distance - overlap);
    if (fabs(aside) > 1e-6)
        place = arena_format(&drawing->arena, "%s translateX(%spx)", place, NUM(aside));
    if (*magnifier->undo)
        place = arena_format(&drawing->arena, "%s%s translateZ(%spx)", place, magnifier->undo,
                             NUM(-overlap));
    if (drawing->drive == DRIVE_STEERED)
        css_set(rule, "--lc-place", "%s", place);
    else
        css_set(rule, "transform", "%s%s", drawing_pose(drawing), place);
}

/* It is round and still: one that hugged the outline would be blurred again on every frame. */
static void add_glow(Drawing *drawing) {
    const Scene *scene = drawing->scene;
    double reach = GLOW_REACH_IN_SIZES * scene->setup.stage.size;
    Buffer stops = {0};
    for (int i = 0; i <= GLOW_STOPS; i++)
        buffer_format(&stops, ", %s",
                      color_text(scene_glow_at(scene, reach * i / GLOW_STOPS)).text);
    element_move_first(element_add(drawing->view, "div", "lc-air"));
    Css *rule = drawing_rule(drawing, ".lc-air");
    css_set(rule, "position", "absolute");
    css_set(rule, "inset", "%spx", NUM(-round(reach)));
    css_set(rule, "background", "radial-gradient(closest-side%s)",
            arena_take(&drawing->arena, &stops));
}

void cube_draw(Drawing *drawing) {
    const Scene *scene = drawing->scene;
    Css *shared = drawing_rule(drawing, ".lc-face");
    Magnifier magnifier =
        magnifier_define(drawing, trim_of(scene)->cube->has_cards ? TEXT_FINENESS : 1);
    size_faces(drawing, &magnifier);
    CubeLayers layers;
    cube_layers_init(&layers, drawing, shared, magnifier);
    if (layers.is_steered)
        css_set(shared, "transform", "%svar(--lc-place)", drawing_pose(drawing));
    shadow_draw(drawing);
    if (scene->glow.a > 0)
        add_glow(drawing);
    css_comment(
        &drawing->sheet.root,
        "Each face stands a little short of its place, which closes the cracks between them.");
    Element *sides[SIDE_COUNT + 1] = {0};
    for (size_t i = 0; i < scene->face_count; i++) {
        const Face *face = &scene->faces[i];
        Element *element = sides[side_of_face(face)] = cube_add_face(drawing->body, face);
        Css *rule = drawing_rule(drawing, ".lc-%s", face->name);
        place_face(drawing, &magnifier, face, rule);
        if (face->color.a > 0)
            css_set(rule, "background-color", "%s", color_text(face->color).text);
        cube_layers_paint(&layers, face, element, rule);
        trim_face(drawing, &magnifier, face, element, rule);
    }
    if (layers.is_steered && layers.shares_phong) {
        css_comment(&drawing->sheet.root,
                    "The spin does not change these two faces' light. With no "
                    "keyframes for it, a drag has fewer to work out again.");
        css_set(drawing_rule(drawing, ".lc-top, .lc-bottom"), "transform", "%svar(--lc-place)",
                drawing_pose(drawing));
    }
    trim_style_links(drawing);
    hide_backs_in_print(drawing);
    cube_pictures_add(&layers);
    if (trim_of(scene)->cube->has_chart)
        drawn_cube_draw(drawing, sides);
    if (trim_of(scene)->cube->has_cards)
        cards_draw(drawing, &magnifier, sides);
}
