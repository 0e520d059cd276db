#include "cube/cube.h"

#include "base/number.h"
#include "diagram/arrow.h"
#include "diagram/readout.h"
#include "formula/optics.h"

#define ARROW_SHARE 0.33 /* of the cube's edge */
#define FAINT 0.6

/* One face's group of arrows, which also holds its row of the table. */
typedef struct {
    Drawing *drawing;
    const Face *face;
    Element *element;
    Formula *f;
    Sight sight;
    Phong phong;
    const Expr *perspective, *is_seen;
} FaceProbe;

/* It stands in the stage's corner, but inside the body, whose properties it reads. */
static Element *add_row(Drawing *drawing, Element *parent, size_t index) {
    StageBox box = drawing->scene->setup.stage.box;
    Element *row = element_add(parent, "div", "lc-row");
    css_set(drawing_style(drawing, row), "transform", "translate(%spx, %spx) translateY(-%zu%%)",
            NUM(-box.width / 2.0), NUM(box.height / 2.0),
            100 * (drawing->scene->face_count + 1 - index));
    return row;
}

static void add_heading(Drawing *drawing) {
    bool is_phong = drawing->scene->setup.light.model == SPECULAR_PHONG;
    const char *titles[] = {"face", "N·L", is_phong ? "R·V" : "N·H", "bright"};
    Element *row = add_row(drawing, drawing->body, 0);
    for (size_t i = 0; i < COUNT_OF(titles); i++)
        element_add_inked(element_add(row, "div", "lc-cell"), titles[i]);
}

static void add_numbers(const FaceProbe *probe, size_t index) {
    Drawing *drawing = probe->drawing;
    const char *names[] = {"n-dot-l", "alignment", "brightness"}, *face = probe->face->name;
    const Expr *values[] = {probe->phong.n_dot_l, probe->phong.alignment, probe->phong.brightness};
    Element *row = add_row(drawing, probe->element, index + 1);
    element_add_text(element_add(row, "div", "lc-cell"), face);
    for (size_t i = 0; i < COUNT_OF(names); i++)
        readout_add(drawing, element_add(row, "div", "lc-cell"),
                    arena_format(&drawing->arena, "%s-%s", face, names[i]), values[i], false);
    Css *rule = drawing_rule(drawing, ".lc-probe-%s .lc-cell", face);
    css_set(rule, "opacity", "%s", css_term(rule, expr_at_least(probe->f, FAINT, probe->is_seen)));
}

static void add_arrows(const FaceProbe *probe, Vector centre, Vector normal) {
    static const char *const inks[] = {"l", "r", "n", "v"}, *const labels[] = {"L", "R", "N", "V"};
    Drawing *drawing = probe->drawing;
    Formula *f = probe->f;
    Vector mirrored =
        vector_define(f, "--lc-reflection", "R, the light's reflection.",
                      reflection_of(f, probe->sight.light, normal, probe->phong.n_dot_l));
    Vector directions[] = {probe->sight.light, mirrored, normal, probe->sight.viewer};
    /* A face in the shade reflects nothing. */
    const Expr *reflects = expr_mul(f, probe->is_seen, expr_is_positive(f, probe->phong.n_dot_l));
    const Stage *stage = &drawing->scene->setup.stage;
    for (size_t i = 0; i < COUNT_OF(inks); i++)
        arrow_draw(drawing, probe->element,
                   &(Arrow){.name = arena_format(f->arena, "%s-%s", probe->face->name, inks[i]),
                            .ink = inks[i],
                            .label = labels[i],
                            .from = centre,
                            .direction = directions[i],
                            .length = fmin(ARROW_SHARE * stage->size,
                                           (stage->perspective - stage->size / 2) / 2),
                            .perspective = probe->perspective,
                            .opacity = *inks[i] == 'r' ? reflects : probe->is_seen});
}

/* The name lies in the face's plane, in its top left corner. */
static void add_name(const FaceProbe *probe) {
    Drawing *drawing = probe->drawing;
    const Face *face = probe->face;
    Vec3 right = vec3_unit(vec3_sub(face->corners[1], face->corners[0]));
    Vec3 columns[] = {right, vec3_cross(face->normal, right), face->normal, face->corners[0]};
    Buffer matrix = {0};
    for (size_t i = 0; i < COUNT_OF(columns); i++)
        buffer_format(&matrix, "%s, %s, %s, %s", NUM(columns[i].x), NUM(columns[i].y),
                      NUM(columns[i].z), i < 3 ? "0, " : "1");
    element_add_text(element_add(probe->element, "div", "lc-name"), face->name);
    Css *rule = drawing_rule(drawing, ".lc-probe-%s .lc-name", face->name);
    css_set(rule, "opacity", "%s", css_term(rule, probe->is_seen));
    css_set(rule, "transform", "%smatrix3d(%s)", drawing_pose(drawing),
            arena_take(&drawing->arena, &matrix));
}

static void add_probe(Drawing *drawing, size_t index) {
    const Face *face = &drawing->scene->faces[index];
    const char *name = arena_format(&drawing->arena, "lc-probe-%s", face->name);
    Formula *f = &drawing_rule(drawing, ".%s", name)->formula;
    FaceProbe probe = {drawing, face, element_add(drawing->body, "div", name), f,
                       rig_sight(f, &drawing->rig, face_centre(face))};
    Vector centre = basis_apply(f, drawing->rig.basis, vector_constant(f, face_centre(face)));
    Vector normal = basis_apply(f, drawing->rig.basis, vector_constant(f, face->normal));
    probe.phong = rig_phong(f, &drawing->rig, probe.sight, face->normal);
    probe.perspective = expr_number(f, drawing->scene->setup.stage.perspective);
    probe.is_seen =
        expr_define(f, "--lc-is-seen", NULL, faces_eye(f, probe.perspective, centre, normal));
    add_name(&probe);
    add_arrows(&probe, centre, normal);
    add_numbers(&probe, index);
}

void cube_draw_debug(Drawing *drawing) {
    cube_draw(drawing);
    arrows_prepare(drawing);
    readouts_prepare(drawing);
    css_include(&drawing->sheet, "cube/debug");
    add_heading(drawing);
    for (size_t i = 0; i < drawing->scene->face_count; i++)
        add_probe(drawing, i);
}
