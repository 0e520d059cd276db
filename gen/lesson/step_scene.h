/* A lesson step as a scene and as a drawing. */
#ifndef LITCUBE_LESSON_STEP_SCENE_H
#define LITCUBE_LESSON_STEP_SCENE_H

#include "cube/cube.h"
#include "lesson/steps.h"

/* A drawing's source. */
typedef struct {
    Cube *cube;
    const Step *step;
    bool is_bare;        /* the scene and its controls, without the text */
    bool is_in_lesson;   /* it shares a page with the other steps */
    bool has_neighbours; /* it has a page of its own, beside theirs */
} StepSource;

/* Gives a setup the stage, the pose and the light that the steps start from. */
void step_adapt_setup(StepKind kind, Setup *setup);

/* Makes the finished cube's scene into a step's: it changes the setup and the faces, and leaves
 * the pictures alone. Text goes into `arena`. */
void step_adapt_scene(const StepSource *source, Arena *arena, Scene *scene);

/* The file in a folder that a student edits. */
const char *step_sheet_name(Arena *arena, const Step *step);

/* Draws the figure inside the step's text. */
void step_draw(Drawing *drawing);

Subject step_subject(StepSource *source);

#endif
