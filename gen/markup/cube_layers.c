#include "markup/cube_layers.h"

#include "base/number.h"
#include "formula/normal_stack.h"

#define GLINT_STOPS 16

static const char *const NORMAL_CLASSES[] = {"lc-nx", "lc-ny", "lc-nz"};

/* One face's elements, rule and terms. */
typedef struct {
    Drawing *drawing;
    const Face *face;
    Css *rule;
    Formula *f;
    Vec3 right, down;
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

static void add_normals(Element *parent, const char *classes) {
    Element *stack = element_add(parent, "div", classes);
    stack->is_compact = true;
    for (size_t i = 0; i < 3; i++)
        element_add(stack, "div", NORMAL_CLASSES[i]);
}

static void light_per_pixel(const Paint *paint, Sight sight, const Expr *ambient) {
    Formula *f = paint->f;
    const Rig *lamp = &paint->drawing->lamp;
    NormalStack stack =
        normal_stack_define(f, in_face_axes(paint, basis_undo(f, lamp->basis, sight.light)));
    for (size_t i = 0; i < 3; i++) {
        Css *rule = layer_rule(paint, NORMAL_CLASSES[i]);
        css_set(rule, "filter", "invert(%s)", css_term(rule, stack.inversion[i]));
        if (i > 0)
            css_set(rule, "opacity", "%s", css_term(rule, stack.opacity[i]));
    }
    const char *to_n_dot_l = arena_format(f->arena, "brightness(%s) contrast(%s)",
                                          css_term(paint->rule, stack.brightness),
                                          css_term(paint->rule, stack.contrast));
    /* A multiplied layer cannot brighten, so it holds the light as a share of the fullest. */
    const Expr *diffuse = lamp->knobs.material.diffuse;
    const Expr *fullest = expr_add(f, ambient, diffuse);
    const Expr *share = expr_div(f, diffuse, expr_at_least(f, 1e-4, fullest));
    css_set(layer_rule(paint, "lc-shade"), "filter", "%s invert(1) brightness(%s) invert(1)",
            to_n_dot_l, css_term(paint->rule, share));
    css_set(layer_rule(paint, "lc-day"), "filter", "brightness(%s)",
            css_term(paint->rule, fullest));
    if (paint->face->night)
        css_set(layer_rule(paint, "lc-dusk"), "filter", "invert(1) %s brightness(%d)", to_n_dot_l,
                DUSK_STEEPNESS);
}

static void add_surface(const Paint *paint, Element *element, Sight sight, bool is_glossy) {
    const Face *face = paint->face;
    Element *surface = element_add(element, "div", "lc-surface");
    Element *day = element_add(surface, "div", "lc-day");
    Element *night = face->night ? element_add(surface, "div", "lc-night") : NULL;
    if (face->normals[0]) {
        const Expr *ambient = paint->drawing->lamp.knobs.material.ambient;
        add_normals(day, "lc-shade");
        if (night)
            add_normals(night, "lc-dusk");
        light_per_pixel(paint, sight,
                        is_glossy ? ambient : expr_add(paint->f, ambient, paint->phong.shine));
        return;
    }
    css_set(layer_rule(paint, "lc-day"), "filter", "brightness(%s)",
            css_term(paint->rule, is_glossy ? paint->phong.matte : paint->phong.brightness));
    if (night)
        css_set(layer_rule(paint, "lc-night"), "opacity", "%s",
                css_term(paint->rule, paint->phong.darkness));
}

/* Projects the gradient's plane onto the face from the cube's centre. */
static void place_glint(const Paint *paint, const Glint *glint) {
    Formula *f = paint->f;
    Css *rule = layer_rule(paint, "lc-glint");
    double half = paint->drawing->scene->setup.stage.size / 2;
    Vector a = in_face_axes(paint, glint->along), b = in_face_axes(paint, glint->across);
    Vector h = in_face_axes(paint, glint->centre);
    css_set(rule, "transform", "matrix3d(%s, %s, 0, %s, %s, %s, 0, %s, 0, 0, 1, 0, %s, %s, 0, %s)",
            css_term(rule, a.x), css_term(rule, a.y), css_term(rule, expr_scale(f, 1 / half, a.z)),
            css_term(rule, b.x), css_term(rule, b.y), css_term(rule, expr_scale(f, 1 / half, b.z)),
            css_term(rule, expr_scale(f, half, h.x)), css_term(rule, expr_scale(f, half, h.y)),
            css_term(rule, h.z));
}

void cube_layers_paint(const CubeLayers *layers, const Face *face, Element *element, Css *rule) {
    Drawing *drawing = layers->drawing;
    Paint paint = {.drawing = drawing, .face = face, .rule = rule, .f = &rule->formula};
    paint.right = vec3_unit(vec3_sub(face->corners[1], face->corners[0]));
    paint.down = vec3_cross(face->normal, paint.right);
    if (drawing->scene->is_prelit)
        return;
    Sight sight = rig_sight(paint.f, &drawing->lamp, face_centre(face));
    paint.phong = rig_phong(paint.f, &drawing->lamp, sight, face->normal);
    if (!layers->is_layered) {
        css_set(rule, "filter", "brightness(%s)", css_term(rule, paint.phong.brightness));
        return;
    }
    bool is_glossy = face_is_glossy(drawing->scene, face);
    add_surface(&paint, element, sight, is_glossy);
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
    Glint glint = glint_define(&drawing->body_rule->formula, shape, &lamp->knobs.material,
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

void cube_layers_init(CubeLayers *layers, Drawing *drawing) {
    const Face *face = drawing->scene->faces;
    *layers = (CubeLayers){.drawing = drawing};
    layers->is_layered = face->water || face->night || face->normals[0];
    if (layers->is_layered)
        css_include(&drawing->sheet, "cube-layers");
    if (face->normals[0])
        css_include(&drawing->sheet, "cube-normals");
    if (drawing->scene->is_globe)
        layers->glint = define_glint(drawing);
}

static const Picture *picture_of(const Face *face, size_t layer) {
    const Picture *pictures[] = {face->texture,    face->night,      face->water,
                                 face->normals[0], face->normals[1], face->normals[2]};
    return pictures[layer];
}

void cube_layers_add_pictures(const CubeLayers *layers) {
    Drawing *drawing = layers->drawing;
    const Scene *scene = drawing->scene;
    const char *selectors[] = {layers->is_layered ? " .lc-day" : "",
                               " .lc-night",
                               " .lc-gloss",
                               " .lc-nx",
                               " .lc-ny",
                               " .lc-nz"};
    css_comment(&drawing->sheet.root, "The pictures.");
    for (size_t layer = 0; layer < COUNT_OF(selectors); layer++) {
        const Picture *first = picture_of(scene->faces, layer);
        bool is_shared = first == picture_of(&scene->faces[scene->face_count - 1], layer);
        bool is_mask = scene->is_globe && first == scene->faces->water;
        for (size_t i = 0; first && i < (is_shared ? 1 : scene->face_count); i++) {
            const Face *face = &scene->faces[i];
            css_set(drawing_rule(drawing, ".lc-%s%s", is_shared ? "face" : face->name,
                                 selectors[layer]),
                    is_mask ? "mask-image" : "background-image", "%s",
                    drawing_url(drawing, picture_of(face, layer)));
        }
    }
}
