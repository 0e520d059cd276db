/* A lit cube or box as a document that is short enough to read, and to fork. */
#ifndef LITCUBE_STARTER_STARTER_H
#define LITCUBE_STARTER_STARTER_H

#include "base/bundle.h"
#include "markup/form.h"
#include "scene/scene.h"

#define STARTER_SHEET "starter.css"

/* For a settled setup: takes out what a starter does without, or refuses it. */
bool starter_settle(Setup *setup, Error *error);

/* Adds the page under `name`. A folder also gets its sheet and the pictures. The scene's faces
 * are named rectangles that look along the axes, and its pictures are encoded. */
bool starter_write(const Scene *scene, const Form *form, const char *name, Bundle *files,
                   Error *error);

#endif
