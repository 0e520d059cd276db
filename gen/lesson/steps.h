/* The lesson's steps. Their text is in lesson.txt, under the same names. */
#ifndef LITCUBE_LESSON_STEPS_H
#define LITCUBE_LESSON_STEPS_H

#include "lesson/figure.h"

#define STEP_NAMES                                                                                 \
    "finished|axes|turns|images|perspective|circle|normals|ambient|painted|dot|diffuse|rotation|"  \
    "roll|light|reflection|highlight|phong|property|scroll|ball|ramp|pixels|matrix"

/* The cube's edge in every step but the first. The text and styles/lesson/cube.css have it too. */
#define STEP_CUBE_SIZE 180

typedef enum {
    STEP_FINISHED,  /* the cube as the request has it */
    STEP_PLAIN,     /* flat faces, of which a still makes sense */
    STEP_TIMED,     /* flat faces that have to move */
    STEP_SCROLLING, /* flat faces in a scroller */
    STEP_GLOBE,     /* light per pixel */
} StepKind;

typedef struct {
    const char *name;
    void (*draw)(Figure *figure);
    StepKind kind;
} Step;

/* In the lesson's order; the last has no name. */
extern const Step STEPS[];

/* In steps_shape.c. */
void step_axes(Figure *figure);
void step_turns(Figure *figure);
void step_images(Figure *figure);
void step_perspective(Figure *figure);
void step_normals(Figure *figure);
void step_property(Figure *figure);
void step_matrix(Figure *figure);

/* In steps_flat.c. */
void step_circle(Figure *figure);
void step_dot(Figure *figure);
void step_reflection(Figure *figure);
void step_ramp(Figure *figure);

/* In steps_light.c. */
void step_ambient(Figure *figure);
void step_painted(Figure *figure);
void step_diffuse(Figure *figure);
void step_rotation(Figure *figure);
void step_roll(Figure *figure);
void step_light(Figure *figure);
void step_highlight(Figure *figure);
void step_phong(Figure *figure);
void step_scroll(Figure *figure);
void step_ball(Figure *figure);
void step_pixels(Figure *figure);

#endif
