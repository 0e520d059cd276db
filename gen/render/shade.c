#include "render/shade.h"

void shader_init(Shader *shader, const Scene *scene) {
    *shader = (Shader){.scene = scene, .formula = {.arena = &shader->arena}};
    Formula *f = &shader->formula;
    shader->rig = rig_at_start(f, &scene->setup);
    Cosines cosines = {expr_input(f, "--lc-n-dot-l", UNIT_NONE, 0),
                       expr_input(f, "--lc-n-dot-v", UNIT_NONE, 1),
                       expr_input(f, "--lc-l-dot-v", UNIT_NONE, 2)};
    Material material = shader->rig.knobs.material;
    shader->phong = phong_define(f, &material, cosines);
    material.specular = expr_number(f, scene->sheen);
    material.shininess = expr_scale(f, SHEEN_SHININESS, material.shininess);
    shader->sheen = phong_define(f, &material, cosines).shine;
}

bool shader_free(Shader *shader, Error *error) {
    bool failed = shader->arena.failed;
    arena_free(&shader->arena);
    return !failed || FAIL_MEMORY(error);
}

static Shade shade_normal(const Shader *shader, Vec3 normal) {
    if (shader->scene->setup.lighting == LIGHTING_NONE || shader->scene->is_prelit)
        return (Shade){.matte = 1};
    double cosines[] = {vec3_dot(normal, shader->light), vec3_dot(normal, shader->viewer),
                        vec3_dot(shader->light, shader->viewer)};
    return (Shade){expr_evaluate(shader->phong.matte, cosines),
                   expr_evaluate(shader->phong.shine, cosines),
                   expr_evaluate(shader->phong.darkness, cosines)};
}

static Vec3 in_face_axes(Shader *shader, Vector direction, Vec3 normal) {
    Vec3 local = vector_evaluate(basis_undo(&shader->formula, shader->rig.basis, direction), NULL);
    Vec3 right = vec3_unit(vec3_sub(shader->face->corners[1], shader->face->corners[0]));
    return (Vec3){vec3_dot(local, right), vec3_dot(local, vec3_cross(normal, right)),
                  vec3_dot(local, normal)};
}

void shader_take_face(Shader *shader, const Face *face) {
    Sight sight = rig_sight(&shader->formula, &shader->rig, face_centre(face));
    Vec3 normal = face->normal;
    shader->face = face;
    shader->light = in_face_axes(shader, sight.light, normal);
    shader->viewer = in_face_axes(shader, sight.viewer, normal);
    shader->flat = shade_normal(shader, (Vec3){0, 0, 1});
}

static Color sample(const Picture *picture, Uv uv) {
    return image_sample(&picture->image, uv.u, uv.v);
}

static Vec3 round_normal(Uv uv) {
    return vec3_unit((Vec3){2 * uv.u - 1, 2 * uv.v - 1, 1});
}

static Color under_sheen(const Shader *shader, Uv uv, Color paint) {
    Vec3 normal = round_normal(uv);
    double cosines[] = {vec3_dot(normal, shader->light), vec3_dot(normal, shader->viewer),
                        vec3_dot(shader->light, shader->viewer)};
    Color spot = shader->scene->setup.light.color;
    spot.a = color_byte(255 * expr_evaluate(shader->sheen, cosines));
    return color_over(spot, paint);
}

/* As in the page, relief bends the diffuse light and leaves the highlight smooth. */
static Shade shade_point(const Shader *shader, Uv uv) {
    const Picture *const *normals = shader->face->normals;
    Shade smooth =
        shader->scene->has_round_normals ? shade_normal(shader, round_normal(uv)) : shader->flat;
    if (!normals[0])
        return smooth;
    Shade shade = shade_normal(shader, (Vec3){sample(normals[0], uv).r / 127.5 - 1,
                                              sample(normals[1], uv).r / 127.5 - 1,
                                              sample(normals[2], uv).r / 127.5 - 1});
    shade.shine = smooth.shine;
    return shade;
}

Color shader_color(const Shader *shader, Uv uv) {
    const Face *face = shader->face;
    Shade shade = shade_point(shader, uv);
    bool is_glossy = face_is_glossy(shader->scene, face);
    double level = shade.matte + (is_glossy ? 0 : shade.shine);
    const Picture *paint = face->portrait ? face->portrait : face->texture;
    Color day = paint ? sample(paint, uv) : face->color;
    day = shader->scene->sheen > 0 ? under_sheen(shader, uv, day) : day;
    Color night = face->night ? sample(face->night, uv) : (Color){0};
    Color color = {color_byte(day.r * level + night.r * shade.darkness),
                   color_byte(day.g * level + night.g * shade.darkness),
                   color_byte(day.b * level + night.b * shade.darkness), day.a};
    if (!is_glossy)
        return color;
    Color gloss = shader->scene->setup.light.color;
    gloss.a = color_byte(fmin(1, shade.shine) * (face->water ? sample(face->water, uv).a : 255));
    return color_over(gloss, color);
}
