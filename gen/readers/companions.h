/* The files that a model names: material libraries, buffers and textures. Their names were often
 * written on another computer, so they match in any letter case and with either slash. None is
 * taken from outside the model's pack. */
#ifndef LITCUBE_READERS_COMPANIONS_H
#define LITCUBE_READERS_COMPANIONS_H

#include "base/arena.h"
#include "geometry/model.h"
#include "readers/folder_index.h"
#include "readers/names.h"
#include "readers/pack.h"

typedef struct {
    const char *folder; /* the model's */
    Report *report;
    Arena arena;
    Buffer textures;                   /* Image *, owned */
    Names by_name, by_file, by_recipe; /* indices into `textures` */
    Pack pack;
    Buffer texture_folders; /* const char *; listed with `index`, at first need */
    FolderIndex index;
    const char *refused; /* a file outside the pack that the last search came upon, or NULL */
    bool uses_allowed_folder;
    size_t pixel_count;
} Companions;

bool companions_init(Companions *companions, const char *model_path, const char *allowed_folder,
                     Report *report, Error *error);
void companions_free(Companions *companions);

/* The path of the plain file that `name` means in a file in `folder`, or NULL. */
const char *companions_find(Companions *companions, const char *folder, const char *name);

/* Why the last search failed, as in "cannot find the texture a.png", with what would help. */
const char *companions_explain(Companions *companions, const char *kind, const char *name);

/* A URI from a glTF file, without its %20 and the like. */
const char *companions_unescape(Companions *companions, const char *uri);

/* Loads each file once, looking in the pack's folders for textures too. One that is missing gives
 * NULL and a warning. */
bool companions_texture(Companions *companions, const char *folder, const char *name, ImageUse use,
                        const Image **texture, Error *error);

/* An image that is inside the model's own file, which can then be recalled by its name. */
bool companions_embedded_texture(Companions *companions, const char *name, const void *bytes,
                                 size_t length, const Image **texture, Error *error);
bool companions_recall(const Companions *companions, const char *name, const Image **texture);

/* These replace *texture with a copy that has no alpha, or the alpha of `mask`: its own if it has
 * any, or else its brightness. A NULL texture is white. Each copy is made once. */
bool companions_opaque(Companions *companions, const Image **texture, Error *error);
bool companions_masked(Companions *companions, const Image **texture, const Image *mask,
                       Error *error);

/* The same for glass: the copy loses up to `clarity` of its alpha, as the mask is red. */
bool companions_cleared(Companions *companions, const Image **texture, const Image *mask,
                        double clarity, Error *error);

#endif
