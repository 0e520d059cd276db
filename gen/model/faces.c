#include "model/model.h"

#include "model/gloss.h"
#include "model/holder.h"
#include "model/light.h"
#include "model/playback.h"
#include "model/posing.h"

#define FACES ".lc-body :is(i, b)"

/* Makes the sign of a distance in px decide a z-index outright. */
#define TIER_GAIN 1000.0

typedef struct {
    Drawing *drawing;
    ModelLight light;
    Vector eye; /* in the object's axes */
} FaceWriter;

static void add_face(FaceWriter *writer, Element *parent, size_t index) {
    Drawing *drawing = writer->drawing;
    const FaceRole *role = &arrangement_of(drawing->scene)->roles[index];
    const Face *face = role->in_track;
    const char *track =
        role->track == STILL_TRACK ? NULL : arena_format(&drawing->arena, "lc-t%u", role->track);
    Css *rule = drawing_style(drawing, element_add(parent, holder_tag(face), track));
    if (track)
        playback_place_box(rule, face);
    else
        css_set(rule, "--lc-m", "%s", holder_matrix(drawing, face));
    if (role->layers > 0)
        css_set(rule, "--lc-z", "%u", role->layers);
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
            add_face(writer, parent, (*face)++);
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
    holder_add_bay(drawing);
    holder_draw_shadow(drawing, arrangement_of(scene)->depth != DEPTH_BY_TIERS);
    holder_draw(drawing, drawing->body, ".lc-body");
    Css *faces = drawing_rule(drawing, FACES);
    css_include(&drawing->sheet, "model/faces");
    Posing posing = posing_draw(drawing, faces);
    if (arrangement_of(scene)->tracks)
        playback_draw(drawing, arrangement_of(scene)->tracks, faces, posing.functions, posing.spin);
    if (drawing->form->embed == EMBED_FRAGMENT)
        css_include(&drawing->sheet, "model/print");
    model_light_init(&writer.light, drawing, faces, posing.rotation);
    if (arrangement_of(scene)->tier_count > 0)
        writer.eye = define_eye(drawing);
    size_t face = 0, tier = 0;
    posing.parent->is_compact = true;
    add_run(&writer, posing.parent, drawn_face_count(scene), &face, &tier);
    if (arrangement_of(scene)->gloss)
        gloss_draw(drawing, arrangement_of(scene)->gloss);
    if (!atlas)
        return;
    css_include(&drawing->sheet, "model/atlas");
    css_set(drawing_rule(drawing, ".lc-body b"), "background-image", "%s",
            drawing_url(drawing, atlas));
}
