#include "cube/layers.h"

#include "base/number.h"
#include "cube/cube.h"
#include "cube/globe_ramp.h"
#include "cube/normal_stack.h"
#include "cube/trim.h"
#include "cube/turntable.h"

#define GLINT_STOPS 16

/* |P| runs from 1 to √3. Dusk is so narrow that one value serves for the whole of it. */
#define TYPICAL_REACH 1.25

static const char *const NORMAL_CLASSES[] = {"lc-nx", "lc-ny", "lc-nz"};
static const char *const NORMAL_NAMES[] = {"--lc-n-x", "--lc-n-y", "--lc-n-z"};

/* One face's elements, rule and terms. */
typedef struct {
    Drawing *drawing;
    const Face *face;
    Css *rule;
    Formula *f;
    Vec3 right, down;
    const Expr *half; /* of the edge, as it is laid out */
    Phong phong;
} Paint;

static Css *layer_rule(const Paint *paint, const char *layer) {
    return drawing_rule(paint->drawing, ".lc-%s .%s", paint->face->name, layer);
}

static Vector in_face_axes(const Paint *paint, Vector a) {
    Formula *f = paint->f;
    return (Vector){vector_dot(f, a, vector_constant(f, paint->right)),
                    vector_dot(f, a, vector_constant(f, paint->down)),
                    vector_dot(f, a, vector_constant(f, paint->face->normal))};
}

/* A face's boxes for the day and, where it has lights, the night. */
typedef struct {
    Element *day, *night;
} DayAndNight;

static void add_normals(Element *parent, const char *classes) {
    Element *stack = element_add(parent, "div", classes);
    stack->is_compact = true;
    for (size_t i = 0; i < 3; i++)
        element_add(stack, "div", NORMAL_CLASSES[i]);
}

/* A layer can only darken. So the day is made as bright as it ever gets, and this is the share of
 * that which the layer takes away. */
static const Expr *brighten_day(const Paint *paint, const Expr *ambient, const Expr *diffuse) {
    Formula *f = paint->f;
    const Expr *fullest = expr_add(f, ambient, diffuse);
    css_set(layer_rule(paint, "lc-day"), "filter", "brightness(%s)",
            css_term(paint->rule, fullest));
    return expr_div(f, diffuse, expr_at_least(f, 1e-4, fullest));
}

static void light_relief(const Paint *paint, DayAndNight surface, Vector light,
                         const Expr *ambient) {
    Formula *f = paint->f;
    NormalStack stack = normal_stack_define(f, light);
    for (size_t i = 0; i < 3; i++) {
        Css *rule = layer_rule(paint, NORMAL_CLASSES[i]);
        css_set(rule, "filter", "invert(%s)", css_term(rule, stack.inversion[i]));
        if (i > 0)
            css_set(rule, "opacity", "%s", css_term(rule, stack.opacity[i]));
    }
    const char *to_n_dot_l = arena_format(f->arena, "brightness(%s) contrast(%s)",
                                          css_term(paint->rule, stack.brightness),
                                          css_term(paint->rule, stack.contrast));
    const Expr *share = brighten_day(paint, ambient, paint->drawing->lamp.knobs.material.diffuse);
    add_normals(surface.day, "lc-shade");
    css_set(layer_rule(paint, "lc-shade"), "filter", "%s invert(1) brightness(%s) invert(1)",
            to_n_dot_l, css_term(paint->rule, share));
    if (!surface.night)
        return;
    add_normals(surface.night, "lc-dusk");
    css_set(layer_rule(paint, "lc-dusk"), "filter", "invert(1) %s brightness(%d)", to_n_dot_l,
            DUSK_STEEPNESS);
}

/* Black where P·L is below `from`, and clear where it is above `to`. */
static const char *ramp_gradient(const Paint *paint, const GlobeRamp *ramp, double from,
                                 double to) {
    Formula *f = paint->f;
    const Css *rule = paint->rule;
    const Expr *half = expr_mul(f, expr_constant(f, 1, UNIT_PX), paint->half);
    return arena_format(
        f->arena, "linear-gradient(atan2(%s, %s), #000 calc(50%% + %s), #0000 calc(50%% + %s))",
        css_term(rule, ramp->light.x), css_term(rule, expr_neg(f, ramp->light.y)),
        css_term(rule, expr_mul(f, half, globe_ramp_place(f, ramp, from))),
        css_term(rule, expr_mul(f, half, globe_ramp_place(f, ramp, to))));
}

static void light_globe(const Paint *paint, DayAndNight surface, Vector light) {
    Formula *f = paint->f;
    const Material *material = &paint->drawing->lamp.knobs.material;
    GlobeRamp ramp = globe_ramp_define(f, light);
    const Expr *share =
        brighten_day(paint, material->ambient, expr_scale(f, RAMP_HEIGHT, material->diffuse));
    element_add(surface.day, "div", "lc-shade");
    Css *shade = layer_rule(paint, "lc-shade");
    css_set(shade, "background-image", "%s", ramp_gradient(paint, &ramp, 0, RAMP_HEIGHT));
    css_set(shade, "opacity", "%s", css_term(shade, share));
    if (surface.night)
        css_set(layer_rule(paint, "lc-night"), "mask-image", "%s",
                ramp_gradient(paint, &ramp, -TYPICAL_REACH / DUSK_STEEPNESS, 0));
}

static void add_surface(const CubeLayers *layers, const Paint *paint, Element *element,
                        Sight sight) {
    const Face *face = paint->face;
    const Rig *lamp = &paint->drawing->lamp;
    bool is_glossy = face_is_glossy(paint->drawing->scene, face);
    Element *holder = element_add(element, "div", "lc-surface");
    DayAndNight surface = {element_add(holder, "div", "lc-day"), NULL};
    surface.night = face->night ? element_add(holder, "div", "lc-night") : NULL;
    Vector light = in_face_axes(paint, lamp->setup->light.distance > 0
                                           ? basis_undo(paint->f, lamp->basis, sight.light)
                                           : layers->light);
    if (face->normals[0]) {
        const Expr *ambient = lamp->knobs.material.ambient;
        light_relief(paint, surface, light,
                     is_glossy ? ambient : expr_add(paint->f, ambient, paint->phong.shine));
    } else if (paint->drawing->scene->is_globe) {
        light_globe(paint, surface, light);
    } else {
        css_set(layer_rule(paint, "lc-day"), "filter", "brightness(%s)",
                css_term(paint->rule, is_glossy ? paint->phong.matte : paint->phong.brightness));
        if (surface.night)
            css_set(layer_rule(paint, "lc-night"), "opacity", "%s",
                    css_term(paint->rule, paint->phong.darkness));
    }
}

/* Projects the gradient's plane onto the face from the cube's centre. */
static void place_glint(const Paint *paint, const Glint *glint) {
    Formula *f = paint->f;
    Css *rule = layer_rule(paint, "lc-glint");
    const Expr *half = paint->half, *per_half = expr_div(f, expr_number(f, 1), half);
    Vector a = in_face_axes(paint, glint->along), b = in_face_axes(paint, glint->across);
    Vector h = in_face_axes(paint, glint->centre);
    css_set(rule, "transform", "matrix3d(%s, %s, 0, %s, %s, %s, 0, %s, 0, 0, 1, 0, %s, %s, 0, %s)",
            css_term(rule, a.x), css_term(rule, a.y), css_term(rule, expr_mul(f, per_half, a.z)),
            css_term(rule, b.x), css_term(rule, b.y), css_term(rule, expr_mul(f, per_half, b.z)),
            css_term(rule, expr_mul(f, half, h.x)), css_term(rule, expr_mul(f, half, h.y)),
            css_term(rule, h.z));
}

/* cube-culling.css reads this. */
static void flag_facing(const Paint *paint) {
    Formula *f = paint->f;
    Vector normal =
        basis_apply(f, paint->drawing->rig.basis, vector_constant(f, paint->face->normal));
    css_set(paint->rule, "--lc-facing", "%s", css_term(paint->rule, expr_is_positive(f, normal.z)));
}

void cube_give_normal(Css *rule, Vector normal) {
    const Expr *parts[] = {normal.x, normal.y, normal.z};
    for (size_t i = 0; i < COUNT_OF(parts); i++)
        css_set(rule, NORMAL_NAMES[i], "%s", css_term(rule, parts[i]));
}

void cube_layers_paint(const CubeLayers *layers, const Face *face, Element *element, Css *rule) {
    Drawing *drawing = layers->drawing;
    Paint paint = {.drawing = drawing, .face = face, .rule = rule, .f = &rule->formula};
    paint.right = vec3_unit(vec3_sub(face->corners[1], face->corners[0]));
    paint.down = vec3_cross(face->normal, paint.right);
    paint.half =
        expr_scale(paint.f, drawing->scene->setup.stage.size / 2, layers->magnifier.factor);
    if (drawing->scene->is_prelit)
        return;
    Sight sight = layers->sight;
    paint.phong = layers->phong;
    if (layers->shares_keyframes) {
        cube_give_normal(rule, vector_constant(paint.f, face->normal));
    } else if (layers->shares_phong) {
        cube_give_normal(rule, basis_apply(paint.f, drawing->lamp.basis,
                                           vector_constant(paint.f, face->normal)));
    } else {
        sight = rig_sight(paint.f, &drawing->lamp, face_centre(face));
        paint.phong = rig_phong(paint.f, &drawing->lamp, sight, face->normal);
    }
    if (!layers->is_layered) {
        if (!layers->shares_phong)
            css_set(rule, "filter", "brightness(%s)", css_term(rule, paint.phong.brightness));
        return;
    }
    if (layers->is_culled)
        flag_facing(&paint);
    bool is_glossy = face_is_glossy(drawing->scene, face);
    add_surface(layers, &paint, element, sight);
    Element *gloss = is_glossy ? element_add(element, "div", "lc-gloss") : NULL;
    if (gloss && drawing->scene->is_globe) {
        element_add(gloss, "div", "lc-glint");
        place_glint(&paint, &layers->glint);
    } else if (gloss) {
        css_set(layer_rule(&paint, "lc-gloss"), "opacity", "%s", css_term(rule, paint.phong.shine));
    }
}

static Glint define_glint(Drawing *drawing) {
    const Light *light = &drawing->scene->setup.light;
    const Rig *lamp = &drawing->lamp;
    GlintShape shape = {light->model, light->specular, light->shininess};
    Glint glint = glint_define(&drawing->light_rule->formula, shape, &lamp->knobs.material,
                               lamp->basis, lamp->light);
    Buffer stops = {0};
    for (int i = 0; i <= GLINT_STOPS; i++) {
        Color color = light->color;
        color.a = color_byte(255 * glint_profile(shape, (double)i / GLINT_STOPS));
        buffer_format(&stops, ", %s", color_text(color).text);
    }
    Css *rule = drawing_rule(drawing, ".lc-glint");
    css_set(rule, "background", "radial-gradient(closest-side%s)",
            arena_take(&drawing->arena, &stops));
    css_set(rule, "opacity", "%s", css_term(rule, glint.opacity));
    return glint;
}

static Vector given_normal(Formula *f) {
    return (Vector){expr_input(f, NORMAL_NAMES[0], UNIT_NONE, 0),
                    expr_input(f, NORMAL_NAMES[1], UNIT_NONE, 0),
                    expr_input(f, NORMAL_NAMES[2], UNIT_NONE, 0)};
}

static void share_phong(CubeLayers *layers, Css *faces) {
    const Rig *lamp = &layers->drawing->lamp;
    Formula *f = &faces->formula;
    Vector normal = given_normal(f);
    layers->sight = rig_sight_turned(
        f, lamp, vector_scale(f, expr_number(f, lamp->setup->stage.size / 2), normal));
    layers->phong = rig_phong_turned(f, lamp, layers->sight, normal);
    if (!layers->is_layered)
        css_set(faces, "filter", "brightness(%s)", css_term(faces, layers->phong.brightness));
}

void cube_layers_init(CubeLayers *layers, Drawing *drawing, Css *faces, Magnifier magnifier) {
    const Face *face = drawing->scene->faces;
    *layers = (CubeLayers){.drawing = drawing, .magnifier = magnifier};
    layers->is_layered = face->water || face->night || face->normals[0] || drawing->scene->is_globe;
    layers->is_culled = layers->is_layered && drawing->drive == DRIVE_PROPERTIES;
    /* A smooth globe has no one normal a face, and a box's normals do not say where its faces are.
     */
    bool is_lamp_on_box = drawing->scene->setup.light.distance > 0 && trim_of(drawing->scene);
    layers->shares_phong = drawing->drive == DRIVE_PROPERTIES &&
                           drawing->scene->setup.lighting == LIGHTING_LIVE &&
                           !drawing->scene->is_globe && !is_lamp_on_box;
    if (layers->shares_phong)
        share_phong(layers, faces);
    layers->shares_keyframes = drawing->drive == DRIVE_STEERED && !layers->is_layered &&
                               drawing->scene->setup.lighting == LIGHTING_LIVE;
    if (layers->shares_keyframes)
        turntable_light(drawing, faces, given_normal(&faces->formula));
    layers->shares_phong |= layers->shares_keyframes;
    Formula *f = &drawing->light_rule->formula;
    layers->light = vector_define(f, "--lc-cube-light", "L in the cube's own axes.",
                                  basis_undo(f, drawing->lamp.basis, drawing->lamp.light));
    if (layers->is_layered)
        css_include(&drawing->sheet, "cube/layers");
    if (layers->is_culled)
        css_include(&drawing->sheet, "cube/culling");
    if (face->normals[0] || drawing->scene->is_globe)
        css_include(&drawing->sheet, face->normals[0] ? "cube/relief" : "cube/globe");
    if (drawing->scene->is_globe)
        layers->glint = define_glint(drawing);
}
