#include "markup/mesh_faces.h"

#include "base/number.h"
#include "markup/face_matrix.h"
#include "markup/mesh_holder.h"
#include "markup/mesh_light.h"

#define FACES ".lc-body :is(i, b)"

/* Makes the sign of a distance in px decide a z-index outright. */
#define TIER_GAIN 1000.0

typedef struct {
    Drawing *drawing;
    const Picture *atlas;
    bool is_inline;
    MeshLight light;
    Vector eye; /* in the object's axes */
} Writer;

/* The browser runs an animation of `rotate` off the main thread. It applies outside `transform`,
 * so the axis is tilted by the rotations that come before the yaw. */
static const char *pose_for_yaw(Drawing *drawing, Vec3 *axis) {
    const Pose *pose = &drawing->scene->setup.pose;
    Formula f = {.arena = &drawing->arena};
    Vector upright = vector_constant(&f, (Vec3){0, 1, 0});
    const char *functions = "";
    bool is_outside = false;
    for (size_t i = AXIS_COUNT; i-- > 0;) {
        Axis about = pose->order.axes[i];
        const Expr *angle = expr_degrees(&f, pose->angles[about]);
        is_outside |= about == AXIS_Y;
        if (about == AXIS_Y || pose->angles[about] == 0)
            continue;
        functions = arena_format(f.arena, "%s(%sdeg) %s", axis_function_name(about),
                                 NUM(pose->angles[about]), functions);
        if (is_outside)
            upright = vector_rotate(&f, upright, about, expr_sin(&f, angle), expr_cos(&f, angle));
    }
    *axis = vector_evaluate(upright, NULL);
    return functions;
}

/* Returns the value of `rotate` that each face must have, or NULL. */
static const char *pose_faces(Drawing *drawing, Css *faces) {
    const char *pose = "", *rotation = NULL;
    Depth depth = drawing->scene->depth;
    if (depth == DEPTH_BY_BROWSER) {
        if (*drawing_rotation(drawing))
            css_set(drawing->body_rule, "transform", "%s", drawing_rotation(drawing));
    } else if (drawing->drive == DRIVE_KEYFRAMES) {
        Vec3 axis;
        pose = pose_for_yaw(drawing, &axis);
        rotation = arena_format(&drawing->arena, "%s %s %s %s", NUM(axis.x), NUM(axis.y),
                                NUM(axis.z), css_term(faces, drawing->rig.knobs.angles[AXIS_Y]));
    } else {
        pose = depth == DEPTH_BY_TIERS ? drawing_pose(drawing) : drawing_rotation(drawing);
    }
    css_set(faces, "transform", "%smatrix3d(var(--lc-m))", pose);
    if (depth != DEPTH_BY_BROWSER && setup_drivers(&drawing->scene->setup))
        css_set(faces, "will-change", "transform");
    return rotation;
}

static Region cell_of(const Face *face) {
    const Image *image = &face->texture->image;
    const Uv *uv = face->uvs;
    return (Region){(int)round(uv[0].u * image->width), (int)round(uv[0].v * image->height),
                    (int)round((uv[2].u - uv[0].u) * image->width),
                    (int)round((uv[2].v - uv[0].v) * image->height)};
}

static void add_face(Writer *writer, Element *parent, const Face *face) {
    Drawing *drawing = writer->drawing;
    Css *rule = holder_add(drawing, parent, face->texture ? "b" : "i");
    Region box = face->texture ? cell_of(face) : (Region){0, 0, PLAIN_BOX, PLAIN_BOX};
    Face turned = holder_turn(drawing, face);
    Buffer matrix = {0};
    face_matrix(&matrix, &turned, box.width, box.height, drawing->scene->tolerance);
    css_set(rule, writer->is_inline ? "transform" : "--lc-m",
            writer->is_inline ? "matrix3d(%s)" : "%s", arena_take(&drawing->arena, &matrix));
    if (face->texture) {
        css_set(rule, writer->is_inline ? "background-position" : "--lc-at", "%dpx %dpx", -box.left,
                -box.top);
        if (box.width == box.height)
            css_set(rule, "padding", "%dpx", box.width / 2);
        else
            css_set(rule, "padding", "%dpx %dpx", box.height / 2, box.width / 2);
    } else if (!writer->light.classes) {
        css_set(rule, writer->is_inline && writer->atlas ? "background" : "color", "%s",
                color_text(face->color).text);
    }
    mesh_light_face(&writer->light, face, rule);
}

static Element *add_tier(Writer *writer, Element *parent, size_t index) {
    Drawing *drawing = writer->drawing;
    const Tier *tier = &drawing->scene->tiers[index];
    Element *element = element_add(parent, "div", NULL);
    Css *rule = drawing_style(drawing, element);
    Formula *f = &rule->formula;
    double gain = TIER_GAIN * ceil((double)(index + 1) / 100);
    Vec3 n = vec3_scale(tier->normal, gain);
    const Expr *height = expr_sub(
        f,
        vector_dot(f, writer->eye, vector_constant(f, (Vec3){round(n.x), round(n.y), round(n.z)})),
        expr_number(f, round(gain * tier->offset)));
    css_set(rule, "z-index", "%s",
            css_term(rule,
                     expr_clamp(f, expr_number(f, -1 - (double)index), height, expr_number(f, 0))));
    return element;
}

/* Adds faces up to `end`. The cursors are the next face and the next tier. */
static void add_run(Writer *writer, Element *parent, size_t end, size_t *face, size_t *tier) {
    const Scene *scene = writer->drawing->scene;
    while (*face < end) {
        if (*tier < scene->tier_count && scene->tiers[*tier].first == *face) {
            size_t index = (*tier)++;
            add_run(writer, add_tier(writer, parent, index), scene->tiers[index].end, face, tier);
        } else {
            add_face(writer, parent, &scene->faces[(*face)++]);
        }
    }
}

static Vector define_eye(Drawing *drawing) {
    Formula *f = &drawing->body_rule->formula;
    Vector eye = vector_constant(f, (Vec3){0, 0, drawing->scene->setup.stage.perspective});
    css_include(&drawing->sheet, "mesh-tiers");
    return vector_define(f, "--lc-eye", "The eye, in the model's axes.",
                         basis_undo(f, drawing->rig.basis, eye));
}

void mesh_draw(Drawing *drawing) {
    const Scene *scene = drawing->scene;
    Writer writer = {drawing, .is_inline = drawing->form->embed == EMBED_INLINE};
    for (size_t i = 0; i < scene->face_count && !writer.atlas; i++)
        writer.atlas = scene->faces[i].texture;
    Element *holder = holder_draw(drawing);
    Css *faces = drawing_rule(drawing, FACES);
    const char *rotation = NULL;
    if (!writer.is_inline) {
        css_include(&drawing->sheet, "mesh-faces");
        rotation = pose_faces(drawing, faces);
    }
    if (drawing->form->embed == EMBED_FRAGMENT)
        css_include(&drawing->sheet, "mesh-print");
    mesh_light_init(&writer.light, drawing, faces, rotation);
    if (scene->tier_count > 0)
        writer.eye = define_eye(drawing);
    size_t face = 0, tier = 0;
    add_run(&writer, holder, scene->face_count, &face, &tier);
    if (!writer.atlas)
        return;
    css_include(&drawing->sheet, writer.is_inline ? "mesh-inline-atlas" : "mesh-atlas");
    css_set(drawing_rule(drawing, "%s", writer.is_inline ? ".lc-mould" : ".lc-body b"),
            "background-image", "%s", drawing_url(drawing, writer.atlas));
}
