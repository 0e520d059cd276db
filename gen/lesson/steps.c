#include "lesson/steps.h"

#include "cube/cube.h"

static void step_finished(Figure *figure) {
    cube_draw(figure->drawing);
}

const Step STEPS[] = {{"finished", step_finished, STEP_FINISHED},
                      {"axes", step_axes, STEP_PLAIN},
                      {"turns", step_turns, STEP_PLAIN},
                      {"images", step_images, STEP_PLAIN},
                      {"perspective", step_perspective, STEP_PLAIN},
                      {"circle", step_circle, STEP_PLAIN},
                      {"normals", step_normals, STEP_PLAIN},
                      {"ambient", step_ambient, STEP_PLAIN},
                      {"painted", step_painted, STEP_PLAIN},
                      {"dot", step_dot, STEP_PLAIN},
                      {"diffuse", step_diffuse, STEP_PLAIN},
                      {"rotation", step_rotation, STEP_PLAIN},
                      {"roll", step_roll, STEP_PLAIN},
                      {"light", step_light, STEP_PLAIN},
                      {"reflection", step_reflection, STEP_PLAIN},
                      {"highlight", step_highlight, STEP_PLAIN},
                      {"phong", step_phong, STEP_PLAIN},
                      {"property", step_property, STEP_TIMED},
                      {"scroll", step_scroll, STEP_SCROLLING},
                      {"ball", step_ball, STEP_GLOBE},
                      {"ramp", step_ramp, STEP_PLAIN},
                      {"pixels", step_pixels, STEP_GLOBE},
                      {"matrix", step_matrix, STEP_PLAIN},
                      {0}};
