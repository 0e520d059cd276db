#include "model/light.h"

#include "base/number.h"

#include <string.h>

/* Normals within half a degree share a class. */
#define LEAST_COSINE 0.99996

static const char *const NORMAL_NAMES[] = {"--lc-nx", "--lc-ny", "--lc-nz"};

/* L and V are turned into the model's axes once, so that no face has to turn its normal. */
static void light_all(Drawing *drawing, Css *faces) {
    Formula *body = &drawing->light_rule->formula, *f = &faces->formula;
    const Rig *lamp = &drawing->lamp;
    Sight sight = rig_sight(body, lamp, (Vec3){0});
    Vector light = vector_define(body, "--lc-l", "L and V, in the model's axes.",
                                 basis_undo(body, lamp->basis, sight.light));
    Vector viewer =
        vector_define(body, "--lc-v", NULL, basis_undo(body, lamp->basis, sight.viewer));
    Vector normal = {expr_input(f, NORMAL_NAMES[0], UNIT_NONE, 0),
                     expr_input(f, NORMAL_NAMES[1], UNIT_NONE, 0),
                     expr_input(f, NORMAL_NAMES[2], UNIT_NONE, 0)};
    Phong phong =
        phong_define(f, &lamp->knobs.material,
                     (Cosines){vector_dot(f, normal, light), vector_dot(f, normal, viewer),
                               vector_dot(f, sight.light, sight.viewer)});
    css_set(faces, "filter", "brightness(%s)",
            css_term(faces, expr_define(f, "--lc-brightness", NULL, phong.brightness)));
    css_include(&drawing->sheet, "model/live");
}

void model_light_init(ModelLight *light, Drawing *drawing, Css *faces, const char *rotation) {
    const Scene *scene = drawing->scene;
    *light = (ModelLight){drawing, rotation};
    light->is_shared = scene->setup.lighting == LIGHTING_LIVE && scene->setup.light.distance == 0;
    if (light->is_shared)
        light_all(drawing, faces);
    else if (!scene->is_prelit)
        light->classes = arena_alloc(&drawing->arena, scene->face_count, sizeof(Face *));
    else if (rotation)
        css_set(faces, "rotate", "%s", rotation);
}

/* WebKit smears a projective triangle that has a filter, so a plain face is lit in its colour. */
static void light_class(Css *rule, const Face *face, const Expr *brightness) {
    if (face->texture) {
        css_set(rule, "filter", "brightness(%s)", css_term(rule, brightness));
        return;
    }
    Formula *f = &rule->formula;
    const char *terms[3];
    uint8_t channels[] = {face->color.r, face->color.g, face->color.b};
    for (size_t i = 0; i < 3; i++)
        terms[i] = css_term(
            rule, expr_min(f, expr_number(f, 1), expr_scale(f, channels[i] / 255.0, brightness)));
    const char *alpha = arena_format(f->arena, " / %s", NUM(face->color.a / 255.0));
    css_set(rule, "color", "color(srgb %s %s %s%s)", terms[0], terms[1], terms[2],
            face->color.a < 255 ? alpha : "");
}

static bool are_lit_alike(const Face *a, const Face *b) {
    return vec3_dot(a->normal, b->normal) > LEAST_COSINE && a->texture == b->texture &&
           memcmp(&a->color, &b->color, sizeof a->color) == 0;
}

/* Only under a distant light can faces in different places share a class. */
static size_t class_of(ModelLight *light, const Face *face) {
    Drawing *drawing = light->drawing;
    for (size_t i = 0; i < light->class_count && drawing->scene->setup.light.distance == 0; i++)
        if (are_lit_alike(light->classes[i], face))
            return i;
    Css *rule = drawing_rule(drawing, ".lc-n%zu", light->class_count);
    if (light->rotation)
        css_set(rule, "rotate", "%s", light->rotation);
    light_class(rule, face, rig_light_face(&rule->formula, &drawing->lamp, face).brightness);
    light->classes[light->class_count] = face;
    return light->class_count++;
}

void model_light_face(ModelLight *light, const Face *face, Css *rule) {
    double normal[] = {face->normal.x, face->normal.y, face->normal.z};
    for (size_t i = 0; i < 3 && light->is_shared; i++)
        css_set(rule, NORMAL_NAMES[i], "%s", number_text(normal[i], 3).text);
    if (light->classes)
        element_add_class(rule->element,
                          arena_format(&light->drawing->arena, "lc-n%zu", class_of(light, face)));
}
