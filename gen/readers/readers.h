/* A model's files as triangles. */
#ifndef LITCUBE_READERS_READERS_H
#define LITCUBE_READERS_READERS_H

#include "base/given.h"
#include "geometry/model.h"

typedef struct {
    UpAxis up;
    /* Also read the normals, and the maps of each material's finish. Without this they cost
     * nothing, and the summary names the maps as unused. */
    bool wants_finish;
    /* "ANIMATION[@SECONDS]", where an animation goes by its name or its number from 1; or NULL for
     * the model at rest. One that the file lacks is an error that lists those it has. */
    const char *pose;
    bool drops_strays;     /* scraps far from the rest, which otherwise get a warning */
    const char *animation; /* one to keep in the model, named as for `pose`; or NULL */
    const char *encoding;  /* of text that is not Unicode, or NULL */
    const char
        *texture_folder; /* outside the model's pack, that its files may come from; or NULL */
    bool
        rounds_gltf; /* leave missing normals to be smoothed, though glTF says that they are flat */
    GivenOption *given;
} ModelReading;

/* Reads OBJ, glTF, GLB, STL or PLY. The report lists each file that was read, and what was dropped.
 * On failure the model is empty. */
bool model_read(Model *model, const char *path, ModelReading reading, Report *report, Error *error);

#endif
