#include "model/model.h"

#include "base/number.h"
#include "model/holder.h"
#include "model/light.h"
#include "model/pane.h"

#define FACES ".lc-body :is(i, b)"

/* Makes the sign of a distance in px decide a z-index outright. */
#define TIER_GAIN 1000.0

typedef struct {
    Drawing *drawing;
    ModelLight light;
    Vector eye; /* in the object's axes */
} FaceWriter;

/* The browser runs an animation of `rotate` off the main thread. It applies outside `transform`,
 * so the axis is tilted by the rotations that come before the yaw. */
static const char *pose_for_yaw(Drawing *drawing, const Pose *pose, Vec3 *axis) {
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

/* Whether keyframes hold the yaw, and nothing changes the other two angles. */
static bool turns_by_rotate(const Drawing *drawing) {
    const Expr *const *angles = drawing->rig.knobs.angles;
    return drawing->drive == DRIVE_KEYFRAMES ||
           (drawing->drive == DRIVE_STEERED && expr_is_constant(angles[AXIS_X]) &&
            expr_is_constant(angles[AXIS_Z]));
}

/* Chromium takes long to restyle thousands of faces, or to shift their animations' delays. So their
 * spin keeps its time, and a pane takes the reader's turning. */
static bool turns_by_pane(Drawing *drawing, Pane *pane) {
    return drawing->drive == DRIVE_STEERED && drawing->scene->setup.motion.kinds != MOTION_SPIN &&
           arrangement_of(drawing->scene)->depth == DEPTH_BY_ORDER && pane_plan(drawing, pane);
}

/* Returns the faces' rotate functions. */
static const char *pose_behind_pane(Drawing *drawing, Css *faces, const Pane *pane) {
    const Motion *motion = &drawing->scene->setup.motion;
    Vec3 axis;
    const char *pose = pose_for_yaw(drawing, &pane->pose, &axis);
    if (motion->kinds & MOTION_SPIN) {
        css_set(faces, "animation-name", "lc-orbit");
        css_set(faces, "animation-delay", "0s");
        Css *keyframes = drawing_rule(drawing, "@keyframes lc-orbit");
        for (int end = 0; end < 2; end++)
            css_set(css_rule(keyframes, end ? "to" : "from"), "rotate", "%s %s %s %ddeg",
                    NUM(axis.x), NUM(axis.y), NUM(axis.z),
                    end * (motion->spin[AXIS_Y] < 0 ? -360 : 360));
    }
    return arena_format(&drawing->arena, "%srotateY(var(--lc-facing)) ", pose);
}

/* Returns the value of `rotate` that each face must have, or NULL. */
static const char *pose_faces(Drawing *drawing, Css *faces, const Pane *pane) {
    const char *pose = "", *rotation = NULL;
    Depth depth = arrangement_of(drawing->scene)->depth;
    if (depth == DEPTH_BY_BROWSER) {
        css_include(&drawing->sheet, "model/solid");
        if (*drawing_rotation(drawing))
            css_set(drawing_rule(drawing, ".lc-solid"), "transform", "%s",
                    drawing_rotation(drawing));
    } else if (pane) {
        pose = pose_behind_pane(drawing, faces, pane);
    } else if (turns_by_rotate(drawing)) {
        Vec3 axis;
        pose = pose_for_yaw(drawing, &drawing->scene->setup.pose, &axis);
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

static void add_face(FaceWriter *writer, Element *parent, const Face *face) {
    Drawing *drawing = writer->drawing;
    Css *rule = drawing_style(drawing, element_add(parent, holder_tag(face), NULL));
    css_set(rule, "--lc-m", "%s", holder_matrix(drawing, face));
    if (face->texture)
        holder_show_cell(rule, face, "--lc-at");
    else if (!writer->light.classes)
        css_set(rule, "color", "%s", color_text(face->color).text);
    model_light_face(&writer->light, face, rule);
}

static Element *add_tier(FaceWriter *writer, Element *parent, size_t index) {
    Drawing *drawing = writer->drawing;
    const Tier *tier = &arrangement_of(drawing->scene)->tiers[index];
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
static void add_run(FaceWriter *writer, Element *parent, size_t end, size_t *face, size_t *tier) {
    const Scene *scene = writer->drawing->scene;
    while (*face < end) {
        if (*tier < arrangement_of(scene)->tier_count &&
            arrangement_of(scene)->tiers[*tier].first == *face) {
            size_t index = (*tier)++;
            add_run(writer, add_tier(writer, parent, index),
                    arrangement_of(scene)->tiers[index].end, face, tier);
        } else {
            add_face(writer, parent, &scene->faces[(*face)++]);
        }
    }
}

static Vector define_eye(Drawing *drawing) {
    Formula *f = &drawing->body_rule->formula;
    Vector eye = vector_constant(f, (Vec3){0, 0, drawing->scene->setup.stage.perspective});
    css_include(&drawing->sheet, "model/tiers");
    if (drawing->scene->shadow.texture)
        css_set(drawing_rule(drawing, ".lc-body .lc-shadow"), "z-index", "-%zu",
                arrangement_of(drawing->scene)->tier_count + 1);
    return vector_define(f, "--lc-eye", "The eye, in the model's axes.",
                         basis_undo(f, drawing->rig.basis, eye));
}

void model_draw(Drawing *drawing) {
    const Scene *scene = drawing->scene;
    const Picture *atlas = holder_atlas(scene);
    FaceWriter writer = {drawing};
    holder_draw_shadow(drawing, arrangement_of(scene)->depth != DEPTH_BY_TIERS);
    holder_draw(drawing, drawing->body, ".lc-body");
    Css *faces = drawing_rule(drawing, FACES);
    css_include(&drawing->sheet, "model/faces");
    Pane pane;
    bool has_pane = turns_by_pane(drawing, &pane);
    const char *rotation = pose_faces(drawing, faces, has_pane ? &pane : NULL);
    if (drawing->form->embed == EMBED_FRAGMENT)
        css_include(&drawing->sheet, "model/print");
    model_light_init(&writer.light, drawing, faces, rotation);
    if (arrangement_of(scene)->tier_count > 0)
        writer.eye = define_eye(drawing);
    size_t face = 0, tier = 0;
    bool turns_whole = arrangement_of(scene)->depth == DEPTH_BY_BROWSER;
    Element *parent = has_pane      ? pane_draw(drawing, &pane)
                      : turns_whole ? element_add(drawing->body, "div", "lc-solid")
                                    : drawing->body;
    parent->is_compact = true;
    add_run(&writer, parent, scene->face_count, &face, &tier);
    if (!atlas)
        return;
    css_include(&drawing->sheet, "model/atlas");
    css_set(drawing_rule(drawing, ".lc-body b"), "background-image", "%s",
            drawing_url(drawing, atlas));
}
