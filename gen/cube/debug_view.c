#include "cube/cube.h"

#include "base/number.h"
#include "diagram/arrow.h"
#include "diagram/readout.h"
#include "formula/optics.h"

#define ARROW_SHARE 0.33 /* of the cube's edge */
#define FAINT 0.6
#define TABLE_HEIGHT 84 /* px; styles/cube/debug.css has it too */

/* The light at one face's centre, defined in a rule of its own. */
typedef struct {
    Drawing *drawing;
    const Face *face;
    Element *element;
    Formula *f;
    Sight sight;
    Vector centre, normal;
    Phong phong;
    const Expr *perspective, *is_seen;
} FaceProbe;

static FaceProbe add_probe(Drawing *drawing, Element *parent, const char *kind, const Face *face) {
    const char *name = arena_format(&drawing->arena, "lc-%s-%s", kind, face->name);
    Formula *f = &drawing_rule(drawing, ".%s", name)->formula;
    FaceProbe probe = {drawing, face, element_add(parent, "div", name), f,
                       rig_sight(f, &drawing->rig, face_centre(face))};
    probe.centre = basis_apply(f, drawing->rig.basis, vector_constant(f, face_centre(face)));
    probe.normal = basis_apply(f, drawing->rig.basis, vector_constant(f, face->normal));
    probe.phong = rig_phong(f, &drawing->rig, probe.sight, face->normal);
    probe.perspective = expr_number(f, drawing->scene->setup.stage.perspective);
    probe.is_seen = expr_define(f, "--lc-is-seen", NULL,
                                faces_eye(f, probe.perspective, probe.centre, probe.normal));
    return probe;
}

static void add_numbers(const FaceProbe *probe) {
    Drawing *drawing = probe->drawing;
    const char *names[] = {"n-dot-l", "alignment", "brightness"}, *face = probe->face->name;
    const Expr *values[] = {probe->phong.n_dot_l, probe->phong.alignment, probe->phong.brightness};
    element_add_text(element_add(probe->element, "div", NULL), face);
    for (size_t i = 0; i < COUNT_OF(names); i++)
        readout_add(drawing, element_add(probe->element, "div", NULL),
                    arena_format(&drawing->arena, "%s-%s", face, names[i]), values[i], false);
    Css *rule = drawing_rule(drawing, ".lc-column-%s", face);
    css_set(rule, "opacity", "%s", css_term(rule, expr_at_least(probe->f, FAINT, probe->is_seen)));
}

/* The stage grows by the table's height, and the scene keeps the rest. */
static void make_room(Drawing *drawing) {
    StageBox box = drawing->scene->setup.stage.box;
    if (box.is_full) {
        css_include(&drawing->sheet, "diagram/full-table");
        return;
    }
    css_set(drawing_rule(drawing, ".lc-frame"), "container-type", "inline-size");
    Css *window = drawing_rule(drawing, ".lc-window");
    css_set(window, "aspect-ratio", "auto");
    css_set(window, "height", "calc(%scqw + %dpx)", NUM(100.0 * box.height / box.width),
            TABLE_HEIGHT);
}

/* The view is scaled to fit, and the table must not be. So it stands in a second view and body,
 * which have no boxes, but compute the same pose. */
static void add_table(Drawing *drawing) {
    const Scene *scene = drawing->scene;
    bool is_phong = scene->setup.light.model == SPECULAR_PHONG;
    const char *titles[] = {"face", "N·L", is_phong ? "R·V" : "N·H", "bright"};
    Element *view = element_add(drawing->stage, "div", "lc-view lc-boxless");
    Element *table = element_add(element_add(view, "div", "lc-body lc-boxless"), "div", "lc-table");
    Element *headings = element_add(table, "div", NULL);
    for (size_t i = 0; i < COUNT_OF(titles); i++)
        element_add_inked(element_add(headings, "div", NULL), titles[i]);
    for (size_t i = 0; i < scene->face_count; i++) {
        FaceProbe probe = add_probe(drawing, table, "column", &scene->faces[i]);
        add_numbers(&probe);
    }
    make_room(drawing);
}

static void add_arrows(const FaceProbe *probe) {
    static const char *const inks[] = {"n", "l", "v", "r"}, *const labels[] = {"N", "L", "V", "R"};
    Formula *f = probe->f;
    Vector mirrored =
        vector_define(f, "--lc-reflection", "R, the light's reflection.",
                      reflection_of(f, probe->sight.light, probe->normal, probe->phong.n_dot_l));
    Vector directions[] = {probe->normal, probe->sight.light, probe->sight.viewer, mirrored};
    /* A face in the shade reflects nothing. */
    const Expr *reflects = expr_mul(f, probe->is_seen, expr_is_positive(f, probe->phong.n_dot_l));
    const Stage *stage = &probe->drawing->scene->setup.stage;
    ArrowGroup group = {probe->drawing, probe->element, f, probe->perspective};
    for (size_t i = 0; i < COUNT_OF(inks); i++)
        arrow_draw(&group,
                   &(Arrow){.name = arena_format(f->arena, "%s-%s", probe->face->name, inks[i]),
                            .ink = inks[i],
                            .label = labels[i],
                            .from = probe->centre,
                            .direction = directions[i],
                            .length = fmin(ARROW_SHARE * stage->size,
                                           (stage->perspective - stage->size / 2) / 2),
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

void cube_draw_debug(Drawing *drawing) {
    cube_draw(drawing);
    drawing->sheet.part = PART_EXTRAS;
    arrows_prepare(drawing);
    readouts_prepare(drawing);
    css_include(&drawing->sheet, "cube/debug");
    for (size_t i = 0; i < drawing->scene->face_count; i++) {
        FaceProbe probe = add_probe(drawing, drawing->body, "probe", &drawing->scene->faces[i]);
        add_name(&probe);
        add_arrows(&probe);
    }
    add_table(drawing);
}
