#include "lesson/figure.h"

#include "cube/cube.h"
#include "diagram/readout.h"

#include <string.h>

/* As styles/lesson/panel.css lays them out, with the rule or the gap above. */
#define FIRST_READING_HEIGHT 32.5
#define READING_HEIGHT 24.5

const Dial DIALS[DIAL_COUNT] = {
    [DIAL_YAW] = {"yaw", "yaw", -180, 180, 3, 15, UNIT_DEG, true},
    [DIAL_PITCH] = {"pitch", "pitch", -90, 90, 2, 10, UNIT_DEG, true},
    [DIAL_ROLL] = {"roll", "roll", -180, 180, 3, 15, UNIT_DEG, true},
    [DIAL_AZIMUTH] = {"light-azimuth", "azimuth", -180, 180, 3, 15, UNIT_DEG, true},
    [DIAL_ELEVATION] = {"light-elevation", "elevation", -90, 90, 2, 10, UNIT_DEG, true},
    [DIAL_AMBIENT] = {"ambient", "ambient", 0, 1, 0.01, 0.05, UNIT_NONE, true},
    [DIAL_DIFFUSE] = {"diffuse", "diffuse", 0, 1, 0.01, 0.05, UNIT_NONE, true},
    [DIAL_SPECULAR] = {"specular", "specular", 0, 1, 0.01, 0.05, UNIT_NONE, true},
    [DIAL_SHININESS] = {"shininess", "shininess", 2, 50, 1, 2, UNIT_NONE, true},
    [DIAL_LOOK] = {"look", "from above", 0, 90, 1, 5, UNIT_DEG},
    [DIAL_PERSPECTIVE] = {"perspective", "perspective", 400, 1600, 10, 50, UNIT_NONE},
    [DIAL_DEPTH] = {"depth", "depth", -500, 50, 5, 25, UNIT_NONE},
    [DIAL_FOLD] = {"fold", "fold", 0, 1, 0.01, 0.05, UNIT_NONE},
    [DIAL_X] = {"x", "x", -100, 100, 5, 10, UNIT_NONE},
    [DIAL_Y] = {"y", "y", -100, 100, 5, 10, UNIT_NONE},
    [DIAL_Z] = {"z", "z", -100, 100, 5, 10, UNIT_NONE},
    [DIAL_ANGLE] = {"angle", "angle", -180, 180, 3, 15, UNIT_DEG},
    [DIAL_LAMP] = {"lamp", "the lamp’s angle", 10, 170, 2, 10, UNIT_DEG},
    [DIAL_SWING] = {"swing", "swing of A", -60, 60, 1, 5, UNIT_DEG},
    [DIAL_LEAN] = {"lean", "lean of B", -20, 20, 1, 5, UNIT_DEG},
    [DIAL_CORNER] = {"corner", "corner’s x", -120, -40, 2, 10, UNIT_NONE},
    [DIAL_ACROSS] = {"across", "across the face", -0.8, 0.8, 0.02, 0.1, UNIT_NONE},
    [DIAL_USE_AMBIENT] = {"use-ambient", "ambient"},
    [DIAL_USE_DIFFUSE] = {"use-diffuse", "diffuse"},
    [DIAL_USE_SPECULAR] = {"use-specular", "specular"},
    [DIAL_TRIANGLE] = {"triangle", "cut to a triangle"},
    [DIAL_TURNED] = {"turned", "turn both cubes"},
    [DIAL_RINGS] = {"rings", "darken the corners"}};

void figure_fix(Figure *figure, DialId id, double value) {
    figure->start[id] = value;
    figure->dials[id] = expr_constant(figure->f, value, DIALS[id].unit);
}

void figure_init(Figure *figure, Drawing *drawing) {
    const Setup *setup = &drawing->scene->setup;
    const double start[DIAL_COUNT] = {[DIAL_YAW] = setup->pose.angles[AXIS_Y],
                                      [DIAL_PITCH] = setup->pose.angles[AXIS_X],
                                      [DIAL_AZIMUTH] = setup->light.direction.azimuth,
                                      [DIAL_ELEVATION] = setup->light.direction.elevation,
                                      [DIAL_AMBIENT] = setup->light.ambient,
                                      [DIAL_DIFFUSE] = setup->light.diffuse,
                                      [DIAL_SPECULAR] = setup->light.specular,
                                      [DIAL_SHININESS] = setup->light.shininess,
                                      [DIAL_PERSPECTIVE] = setup->stage.perspective,
                                      [DIAL_USE_AMBIENT] = 1,
                                      [DIAL_USE_DIFFUSE] = 1,
                                      [DIAL_USE_SPECULAR] = 1};
    *figure = (Figure){.drawing = drawing,
                       .root = drawing_rule(drawing, ".lc-scene"),
                       .is_still = drawing->drive != DRIVE_PROPERTIES};
    figure->f = &figure->root->formula;
    for (DialId id = 0; id < DIAL_COUNT; id++)
        figure_fix(figure, id, start[id]);
}

/* Returns whether the dial has become a property. */
static bool name_dial(Figure *figure, DialId id, double start) {
    figure_fix(figure, id, start);
    if (figure->is_still)
        return false;
    const char *property = arena_format(figure->f->arena, "--lc-%s", DIALS[id].name);
    figure->dials[id] = expr_input(figure->f, property, DIALS[id].unit, id);
    return true;
}

void figure_name(Figure *figure, DialId id, double value) {
    if (!name_dial(figure, id, value) || figure->f->arena->failed)
        return;
    for (Css *hook = figure->drawing->hooks->first; hook; hook = hook->next)
        if (strcmp(hook->name, figure->dials[id]->name) == 0)
            hook->value = css_term(hook, expr_constant(figure->f, value, DIALS[id].unit));
}

/* Returns whether the dial can have a control. */
static bool free_dial(Figure *figure, DialId id, double start) {
    if (name_dial(figure, id, start) && !figure->panel.drawing)
        panel_init(&figure->panel, figure->drawing);
    return !figure->is_still;
}

const Expr *figure_slider(Figure *figure, DialId id, double start) {
    if (free_dial(figure, id, start))
        panel_add_slider(&figure->panel, &DIALS[id], start);
    return figure->dials[id];
}

const Expr *figure_switch(Figure *figure, DialId id, bool is_on) {
    if (free_dial(figure, id, is_on))
        panel_add_switch(&figure->panel, &DIALS[id], is_on);
    return figure->dials[id];
}

static void add_fact(Figure *figure, const char *name, Vector value) {
    Fact *fact = arena_alloc(figure->f->arena, 1, sizeof *fact);
    if (fact) {
        *fact = (Fact){name, value, figure->facts};
        figure->facts = fact;
    }
}

void figure_note(Figure *figure, const char *name, const Expr *value) {
    add_fact(figure, name, (Vector){value});
}

static void figure_note_vector(Figure *figure, const char *name, Vector value) {
    const Expr *parts[] = {value.x, value.y, value.z};
    add_fact(figure, name, value);
    for (size_t i = 0; i < COUNT_OF(parts); i++)
        figure_note(figure, arena_format(figure->f->arena, "%s-%c", name, "xyz"[i]), parts[i]);
}

const Expr *figure_define(Figure *figure, Formula *f, const char *name, const Expr *value) {
    value = expr_define(f, arena_format(f->arena, "--lc-%s", name), NULL, value);
    figure_note(figure, name, value);
    return value;
}

Vector figure_define_vector(Figure *figure, Formula *f, const char *name, Vector value) {
    value = vector_define(f, arena_format(f->arena, "--lc-%s", name), NULL, value);
    figure_note_vector(figure, name, value);
    return value;
}

Vector figure_spell_vector(Figure *figure, Formula *f, const char *name, Vector value) {
    const Expr **parts[] = {&value.x, &value.y, &value.z};
    for (size_t i = 0; i < COUNT_OF(parts) && !figure->is_still; i++)
        *parts[i] =
            expr_declare(f, arena_format(f->arena, "--lc-%s-%c", name, "xyz"[i]), NULL, *parts[i]);
    figure_note_vector(figure, name, value);
    return value;
}

const Fact *figure_fact(const Figure *figure, const char *name) {
    const Fact *fact = figure->facts;
    while (fact && strcmp(fact->name, name) != 0)
        fact = fact->next;
    return fact;
}

Element *figure_add_stand_in(const Figure *figure, Element *parent) {
    if (!figure->all_faces || figure->is_still)
        return parent;
    Element *element = cube_add_face(parent, &figure->drawing->scene->faces[SIDE_FRONT]);
    element_add_class(element, "lc-stand-in");
    return element;
}

void figure_draw_arrow(Figure *figure, const Arrow *arrow) {
    Drawing *drawing = figure->drawing;
    if (!figure->arrows.drawing)
        figure->arrows = (ArrowGroup){
            drawing, element_add(figure_add_stand_in(figure, drawing->body), "div", "lc-arrows"),
            &drawing_rule(drawing, ".lc-arrows")->formula, figure->dials[DIAL_PERSPECTIVE]};
    arrow_draw(&figure->arrows, arrow);
}

void figure_read(Figure *figure, const char *name, const char *label) {
    const Fact *fact = figure_fact(figure, name);
    if (!figure->panel.drawing || !fact)
        return;
    Element *results =
        panel_add_result(&figure->panel, figure->readings ? READING_HEIGHT : FIRST_READING_HEIGHT);
    if (!figure->readings)
        figure->readings = element_add(figure_add_stand_in(figure, results), "div", "lc-readings");
    Element *row = element_add(figure->readings, "div", "lc-title");
    element_add_inked(element_add(row, "span", NULL), label);
    Element *value = element_add(row, "span", "lc-value");
    if (!fact->value.y) {
        readout_add(figure->drawing, value, name, fact->value.x, false);
        return;
    }
    const Expr *parts[] = {fact->value.x, fact->value.y, fact->value.z};
    element_add_class(value, "lc-vector");
    for (size_t i = 0; i < COUNT_OF(parts); i++) {
        element_add_text(value, i == 0 ? "(" : ",");
        readout_add(figure->drawing, value, arena_format(row->arena, "%s-%c", name, "xyz"[i]),
                    parts[i], false);
    }
    element_add_text(value, ")");
}

const Expr *unnamed(const Expr *value) {
    return value->definition ? value->definition->value : value;
}

const char *figure_pixels(Css *rule, const Expr *amount) {
    Formula *f = &rule->formula;
    return css_term(rule, expr_mul(f, expr_constant(f, 1, UNIT_PX), amount));
}
