/* A model's pack: where the files that it names may come from. A model is often a stranger's work,
 * and whatever it names is published, so the rest of the disk is out of its reach.
 *
 * The pack is the model's folder with all that is under it, the folders for textures beside that
 * one, and the folder that the user allows. Links count as where they lead. */
#ifndef LITCUBE_READERS_PACK_H
#define LITCUBE_READERS_PACK_H

#include "base/arena.h"

typedef struct {
    Arena *arena;
    const char *model_path;
    const char *real_folder;            /* the model's, with a closing slash */
    const char *allowed, *real_allowed; /* or NULL */
} Pack;

/* `allowed` is the folder of --texture-folder, or NULL. */
bool pack_init(Pack *pack, Arena *arena, const char *model_path, const char *allowed, Error *error);

typedef enum { OUTSIDE_PACK, IN_PACK, IN_ALLOWED_FOLDER } PackPlace;

PackPlace pack_place_of(const Pack *pack, const char *path);

/* Appends the paths of the folders in which a texture that is not where its name says may be looked
 * for, nearest first. The others under the model's are left out: it may lie in Downloads. */
void pack_list_texture_folders(const Pack *pack, Buffer *paths);

#endif
