#include "cube/layers.h"

#include "cube/cube.h"
#include "cube/round_light.h"
#include "cube/trim.h"

/* A sharp highlight comes and goes within a few degrees, and needs more keyframes. */
#define FEWEST_STEPS 36
#define MOST_STEPS 120
#define STEPS_PER_SHININESS 6

static const char *const NORMAL_CLASSES[] = {"lc-nx", "lc-ny", "lc-nz"};
static const char *const NORMAL_NAMES[] = {"--lc-n-x", "--lc-n-y", "--lc-n-z"};

/* One face's elements, rule and terms. */
typedef struct {
    Drawing *drawing;
    const Face *face;
    Css *rule;
    Formula *f;
    Element *surface, *day;
    Vector light; /* in the face's axes */
    Phong phong;
} Paint;

static Css *layer_rule(const Paint *paint, const char *layer) {
    return drawing_rule(paint->drawing, ".lc-%s .%s", paint->face->name, layer);
}

static void add_normals(Element *parent, const char *classes) {
    Element *stack = element_add(parent, "div", classes);
    stack->is_compact = true;
    for (size_t i = 0; i < 3; i++)
        element_add(stack, "div", NORMAL_CLASSES[i]);
}

/* A layer can only darken. So the day is made as bright as it ever gets, and this is the share of
 * that which the layer takes away. */
static const Expr *brighten_day(Css *day, const Expr *ambient, const Expr *diffuse) {
    Formula *f = &day->formula;
    const Expr *fullest = expr_add(f, ambient, diffuse);
    css_set(day, "filter", "brightness(%s)", css_term(day, fullest));
    return expr_div(f, diffuse, expr_at_least(f, 1e-4, fullest));
}

/* Three pictures hold (1 + n) / 2. Inverted where L's component is negative, and stacked with these
 * opacities, they average to 1/2 + N·L / 2S, where S = |a| + |b| + |c| for L = (a, b, c). Returns
 * the filters that stretch that to max(0, N·L). */
static const char *stack_normals(const Paint *paint) {
    Formula *f = paint->f;
    const Expr *parts[] = {paint->light.x, paint->light.y, paint->light.z};
    const Expr *sum = expr_number(f, 1e-6), *one = expr_number(f, 1);
    for (size_t i = 0; i < 3; i++) {
        Css *rule = layer_rule(paint, NORMAL_CLASSES[i]);
        const Expr *size = expr_abs(f, parts[i]);
        sum = expr_add(f, size, sum);
        css_set(rule, "filter", "invert(%s)",
                css_term(rule, expr_is_positive(f, expr_neg(f, parts[i]))));
        if (i > 0)
            css_set(rule, "opacity", "%s", css_term(rule, expr_div(f, size, sum)));
    }
    const Expr *stretch = expr_define(f, "--lc-stretch", "Stretches the stacked normals to N·L.",
                                      expr_add(f, expr_scale(f, 2, sum), one));
    return arena_format(f->arena, "brightness(%s) contrast(%s)",
                        css_term(paint->rule, expr_sub(f, one, expr_div(f, one, stretch))),
                        css_term(paint->rule, stretch));
}

static void light_relief(const Paint *paint, bool is_glossy) {
    const Material *material = &paint->drawing->lamp.knobs.material;
    const char *to_n_dot_l = stack_normals(paint);
    const Expr *share = brighten_day(
        layer_rule(paint, "lc-day"),
        is_glossy ? material->ambient : expr_add(paint->f, material->ambient, paint->phong.shine),
        material->diffuse);
    add_normals(paint->day, "lc-shade");
    css_set(layer_rule(paint, "lc-shade"), "filter", "%s invert(1) brightness(%s) invert(1)",
            to_n_dot_l, css_term(paint->rule, share));
    if (!paint->face->night)
        return;
    add_normals(paint->surface->last, "lc-dusk");
    css_set(layer_rule(paint, "lc-dusk"), "filter", "invert(1) %s brightness(%d)", to_n_dot_l,
            DUSK_STEEPNESS);
}

/* WebKit cannot blend a box that moves by itself. So a whole night side, with its lights added
 * already, fades in over the day. */
static void light_round_steered(const CubeLayers *layers, const Paint *paint) {
    element_add(element_add(paint->day, "div", "lc-shade"), "div", "lc-gradient");
    if (paint->face->normal.y == 0)
        element_add_class(paint->surface, "lc-wall");
    if (paint->face->night) {
        Element *mask = element_add(paint->surface, "div", "lc-nightfall");
        Element *upright = element_add(mask, "div", "lc-upright");
        element_add(upright, "div", "lc-day");
        element_add(upright, "div", "lc-night");
    }
    round_light_steer(paint->drawing, paint->face, paint->rule, paint->light, layers->half);
}

static void light_surface(const CubeLayers *layers, const Paint *paint, bool is_glossy) {
    if (paint->face->night)
        element_add(paint->surface, "div", "lc-night");
    if (paint->face->normals[0]) {
        light_relief(paint, is_glossy);
    } else if (paint->drawing->scene->has_round_normals) {
        element_add(paint->day, "div", "lc-shade");
        round_light_paint(paint->drawing, paint->face, paint->rule, paint->light, layers->half);
    } else {
        css_set(layer_rule(paint, "lc-day"), "filter", "brightness(%s)",
                css_term(paint->rule, is_glossy ? paint->phong.matte : paint->phong.brightness));
        if (paint->face->night)
            css_set(layer_rule(paint, "lc-night"), "opacity", "%s",
                    css_term(paint->rule, paint->phong.darkness));
    }
}

static void add_glint(const Paint *paint, Element *element) {
    element_add(element_add(element, "div", "lc-gloss"), "div", "lc-glint");
    css_set(paint->rule, "--lc-unturn", "%s",
            cube_face_turn(paint->f->arena, paint->face->normal, -1));
}

static void add_layers(const CubeLayers *layers, Paint *paint, Element *element, Vector light) {
    Formula *f = paint->f;
    const Face *face = paint->face;
    const Scene *scene = paint->drawing->scene;
    Vec3 right = vec3_unit(vec3_sub(face->corners[1], face->corners[0]));
    Basis axes = {vector_constant(f, right), vector_constant(f, vec3_cross(face->normal, right)),
                  vector_constant(f, face->normal)};
    paint->light = basis_undo(f, axes, light);
    paint->surface = element_add(element, "div", "lc-surface");
    paint->day = element_add(paint->surface, "div", "lc-day");
    /* styles/cube/culling.css reads this. */
    const Expr *facing = expr_is_positive(f, basis_apply(f, paint->drawing->rig.basis, axes.z).z);
    if (layers->is_culled)
        css_set(paint->rule, "--lc-facing", "%s", css_term(paint->rule, facing));
    if (layers->is_steered)
        light_round_steered(layers, paint);
    else
        light_surface(layers, paint, face_is_glossy(scene, face));
    if (scene->has_round_normals) {
        add_glint(paint, element);
    } else if (face->water) {
        element_add(element, "div", "lc-gloss");
        css_set(layer_rule(paint, "lc-gloss"), "opacity", "%s",
                css_term(paint->rule, paint->phong.shine));
    }
}

void cube_give_normal(Css *rule, Vector normal) {
    const Expr *parts[] = {normal.x, normal.y, normal.z};
    for (size_t i = 0; i < COUNT_OF(parts); i++)
        css_set(rule, NORMAL_NAMES[i], "%s", css_term(rule, parts[i]));
}

void cube_layers_paint(const CubeLayers *layers, const Face *face, Element *element, Css *rule) {
    Drawing *drawing = layers->drawing;
    const Rig *lamp = &drawing->lamp;
    Formula *f = &rule->formula;
    Paint paint = {drawing, face, rule, f, .phong = layers->phong};
    if (drawing->scene->is_prelit || (layers->is_layered && !face->texture))
        return;
    Sight sight = layers->sight;
    Vector normal = vector_constant(f, face->normal);
    if (layers->shares_phong) {
        cube_give_normal(rule, layers->is_steered ? normal : basis_apply(f, lamp->basis, normal));
    } else {
        sight = rig_sight(f, lamp, face_centre(face));
        paint.phong = rig_phong(f, lamp, sight, face->normal);
    }
    if (drawing->scene->sheen > 0 && side_of_face(face) < SIDE_COUNT)
        add_glint(&paint, element);
    if (layers->is_layered)
        add_layers(layers, &paint, element,
                   lamp->setup->light.distance > 0 ? basis_undo(f, lamp->basis, sight.light)
                                                   : layers->light);
    else if (!layers->shares_phong)
        css_set(rule, "filter", "brightness(%s)", css_term(rule, paint.phong.brightness));
}

/* A direction in the cube's axes: in a steered drawing, at a yaw of 0. */
static Vector in_own_axes(const CubeLayers *layers, const char *name, const char *comment,
                          Vector seen) {
    Formula *f = &layers->drawing->light_rule->formula;
    Vector own = basis_undo(f, layers->drawing->lamp.basis, seen);
    const Expr *zero = expr_number(f, 0);
    return vector_define(f, name, comment,
                         (Vector){expr_substitute(f, own.x, TURNS_INPUT, zero),
                                  expr_substitute(f, own.y, TURNS_INPUT, zero),
                                  expr_substitute(f, own.z, TURNS_INPUT, zero)});
}

/* The dot product of a normal that turns by `yaw` with a direction that stays. */
static const Expr *wave(Formula *f, const char *name, const char *comment, Vector n, Vector to,
                        const Expr *yaw) {
    const Expr *mean =
        expr_define(f, arena_format(f->arena, "%s-0", name), comment, expr_mul(f, n.y, to.y));
    const Expr *by_cos = expr_define(f, arena_format(f->arena, "%s-1", name), NULL,
                                     expr_add(f, expr_mul(f, n.x, to.x), expr_mul(f, n.z, to.z)));
    const Expr *by_sin = expr_define(f, arena_format(f->arena, "%s-2", name), NULL,
                                     expr_sub(f, expr_mul(f, n.z, to.x), expr_mul(f, n.x, to.z)));
    return expr_add(f, expr_add(f, mean, expr_mul(f, expr_cos(f, yaw), by_cos)),
                    expr_mul(f, expr_sin(f, yaw), by_sin));
}

/* As waves, the terms fit one set of short keyframes for all faces. */
static Phong steered_phong(const CubeLayers *layers, Css *faces, Vector normal) {
    const Rig *lamp = &layers->drawing->lamp;
    Formula *f = &faces->formula;
    const Expr *yaw = lamp->knobs.angles[AXIS_Y];
    Vector viewer = in_own_axes(layers, "--lc-cube-viewer", "The viewer V, likewise.",
                                vector_constant(f, (Vec3){0, 0, 1}));
    const Expr *n_dot_l =
        wave(f, "--lc-l", "As the face turns, N·L is l0 + l1 cos(yaw) + l2 sin(yaw).", normal,
             layers->light, yaw);
    const Expr *n_dot_v = wave(f, "--lc-v", "So is N·V, with these.", normal, viewer, yaw);
    double wanted = STEPS_PER_SHININESS * lamp->setup->light.shininess;
    faces->steps =
        (int)clamp(FEWEST_STEPS, lamp->setup->light.specular > 0 ? wanted : 0, MOST_STEPS);
    return phong_define(f, &lamp->knobs.material, (Cosines){n_dot_l, n_dot_v, lamp->light.z});
}

static void share_phong(CubeLayers *layers, Css *faces) {
    const Rig *lamp = &layers->drawing->lamp;
    Formula *f = &faces->formula;
    Vector normal = {expr_input(f, NORMAL_NAMES[0], UNIT_NONE, 0),
                     expr_input(f, NORMAL_NAMES[1], UNIT_NONE, 0),
                     expr_input(f, NORMAL_NAMES[2], UNIT_NONE, 0)};
    layers->sight = rig_sight_turned(
        f, lamp, vector_scale(f, expr_number(f, lamp->setup->stage.size / 2), normal));
    layers->phong = layers->is_steered ? steered_phong(layers, faces, normal)
                                       : rig_phong_turned(f, lamp, layers->sight, normal);
    if (!layers->is_layered)
        css_set(faces, "filter", "brightness(%s)", css_term(faces, layers->phong.brightness));
}

static void share_round_light(const CubeLayers *layers) {
    Drawing *drawing = layers->drawing;
    const Material *material = &drawing->lamp.knobs.material;
    css_include(&drawing->sheet, "cube/globe");
    Css *day = drawing_rule(drawing, ".lc-day"), *shade = drawing_rule(drawing, ".lc-shade");
    const Expr *diffuse = expr_scale(&day->formula, RAMP_HEIGHT, material->diffuse);
    /* WebKit would apply `opacity` to each moving part of the shade, and so darken twice. */
    css_set(shade, "filter", "opacity(%s)",
            css_term(shade, brighten_day(day, material->ambient, diffuse)));
    if (!layers->is_steered)
        return;
    css_include(&drawing->sheet, "cube/moving-light");
    css_set(drawing_rule(drawing, ".lc-upright > .lc-day"), "filter", "brightness(%s)",
            css_term(day, material->ambient));
}

void cube_layers_init(CubeLayers *layers, Drawing *drawing, Css *faces, Magnifier magnifier) {
    const Scene *scene = drawing->scene;
    const Face *face = &scene->faces[scene->face_count - 1];
    bool is_steered = drawing->drive == DRIVE_STEERED;
    bool is_layered = face->water || face->night || face->normals[0] || scene->has_round_normals;
    /* Round normals are not one a face, and a box's normals do not say where a lamp finds it. */
    bool has_own_terms = scene->has_round_normals ||
                         (scene->setup.light.distance > 0 && trim_of(scene)->cube->options->is_box);
    *layers = (CubeLayers){
        .drawing = drawing,
        .half = expr_scale(&faces->formula, scene->setup.stage.size / 2, magnifier.factor),
        .is_layered = is_layered,
        .is_culled = is_layered && drawing->drive == DRIVE_PROPERTIES,
        .is_steered = is_steered,
        .shares_phong = (is_steered || drawing->drive == DRIVE_PROPERTIES) &&
                        scene->setup.lighting == LIGHTING_LIVE && !has_own_terms};
    layers->light = in_own_axes(layers, "--lc-cube-light",
                                is_steered ? "L in the cube's own axes, at a yaw of 0."
                                           : "L in the cube's own axes.",
                                drawing->lamp.light);
    if (layers->shares_phong)
        share_phong(layers, faces);
    if (is_layered || scene->sheen > 0)
        css_include(&drawing->sheet, "cube/layers");
    if (layers->is_culled)
        css_include(&drawing->sheet, "cube/culling");
    if (face->normals[0])
        css_include(&drawing->sheet, "cube/relief");
    else if (scene->has_round_normals)
        share_round_light(layers);
    if (scene->has_round_normals || scene->sheen > 0)
        round_light_glint(drawing, layers->half);
}
