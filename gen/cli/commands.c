#include "cli/commands.h"

#include "calc/calc.h"
#include "cli/check.h"
#include "cube/cube.h"
#include "globe/globe.h"
#include "lesson/lesson.h"
#include "model/model.h"
#include "pano/pano.h"

const Command *const COMMANDS[] = {&globe_command, &box_command,  &model_command,  &cube_command,
                                   &pano_command,  &mesh_command, &lesson_command, &calc_command,
                                   &check_command, NULL};
