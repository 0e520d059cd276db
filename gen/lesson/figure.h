/* One lesson step's scene, with its dials and the facts that its text can quote. */
#ifndef LITCUBE_LESSON_FIGURE_H
#define LITCUBE_LESSON_FIGURE_H

#include "diagram/arrow.h"
#include "image/sides.h"
#include "lesson/panel.h"

typedef enum {
    DIAL_YAW,
    DIAL_PITCH,
    DIAL_ROLL,
    DIAL_AZIMUTH,
    DIAL_ELEVATION,
    DIAL_AMBIENT,
    DIAL_DIFFUSE,
    DIAL_SPECULAR,
    DIAL_SHININESS,
    DIAL_LOOK,
    DIAL_PERSPECTIVE,
    DIAL_DEPTH,
    DIAL_FOLD,
    DIAL_X,
    DIAL_Y,
    DIAL_Z,
    DIAL_ANGLE,
    DIAL_LAMP,
    DIAL_SWING,
    DIAL_LEAN,
    DIAL_CORNER,
    DIAL_ACROSS,
    DIAL_USE_AMBIENT,
    DIAL_USE_DIFFUSE,
    DIAL_USE_SPECULAR,
    DIAL_TRIANGLE,
    DIAL_TURNED,
    DIAL_RINGS,
    DIAL_COUNT
} DialId;

extern const Dial DIALS[DIAL_COUNT];

/* A number, whose `y` and `z` are NULL, or a vector. Its inputs' slots are DialIds. */
typedef struct Fact {
    const char *name;
    Vector value;
    struct Fact *next;
} Fact;

typedef struct {
    Drawing *drawing;
    Css *root;  /* what is defined here, both the stage and the panel can read */
    Formula *f; /* the root's */
    Css *all_faces, *faces[SIDE_COUNT]; /* where there is a cube */
    Panel panel;
    Element *readings;
    ArrowGroup arrows;
    const Expr *dials[DIAL_COUNT]; /* constants, but for those with a control or a name */
    double start[DIAL_COUNT];
    Fact *facts;
    bool is_still; /* every term is a plain number */
} Figure;

/* The dials start from the drawing's setup. */
void figure_init(Figure *figure, Drawing *drawing);

/* Each gives a dial its value. A drawing that cannot move gets no controls and no readings. */
void figure_fix(Figure *figure, DialId id, double value);
const Expr *figure_slider(Figure *figure, DialId id, double start);
const Expr *figure_switch(Figure *figure, DialId id, bool is_on);

/* Gives a hook its value, and no control, so that the formulas have its name. */
void figure_name(Figure *figure, DialId id, double value);

/* Makes a value known to the text. Of two with one name, the later holds. */
void figure_note(Figure *figure, const char *name, const Expr *value);

/* Defines --lc-NAME in `f`, and notes it; for a vector, NAME-x, NAME-y and NAME-z too. */
const Expr *figure_define(Figure *figure, Formula *f, const char *name, const Expr *value);
Vector figure_define_vector(Figure *figure, Formula *f, const char *name, Vector value);

/* The same, but where the scene is live its constant parts get names too, so that a formula keeps
 * its general form. */
Vector figure_spell_vector(Figure *figure, Formula *f, const char *name, Vector value);

/* NULL if there is none. */
const Fact *figure_fact(const Figure *figure, const char *name);

/* Adds an element with no box that the front face's rules match, where there is a cube. What is
 * inside it reads that face's own values, and so follows any edit to their formulas. */
Element *figure_add_stand_in(const Figure *figure, Element *parent);

void figure_draw_arrow(Figure *figure, const Arrow *arrow);

/* Shows a fact of the root's or the front's as live numbers, under the controls. */
void figure_read(Figure *figure, const char *name, const char *label);

/* What a named value stands for; any other value as it is. */
const Expr *unnamed(const Expr *value);

/* A number of px, as text for a declaration. */
const char *figure_pixels(Css *rule, const Expr *amount);

#endif
