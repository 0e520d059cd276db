/* The files that a model names: material libraries, buffers and textures. Their names were often
 * written on another computer, so they match in any letter case and with either slash. An absolute
 * one is looked up only by its file name, beside the model. */
#ifndef LITCUBE_READERS_COMPANIONS_H
#define LITCUBE_READERS_COMPANIONS_H

#include "base/arena.h"
#include "geometry/model.h"
#include "readers/names.h"

typedef struct {
    const char *folder; /* the model's */
    Report *report;
    Arena arena;
    Buffer textures;        /* Image *, owned */
    Names by_name, by_file; /* indices into `textures` */
    size_t pixel_count;
} Companions;

void companions_init(Companions *companions, const char *model_path, Report *report);
void companions_free(Companions *companions);

/* The path of the plain file that `name` means in a file in `folder`, or NULL. */
const char *companions_find(Companions *companions, const char *folder, const char *name);

/* A URI from a glTF file, without its %20 and the like. */
const char *companions_unescape(Companions *companions, const char *uri);

/* Loads each file once. One that is missing gives NULL and a warning. */
bool companions_texture(Companions *companions, const char *folder, const char *name,
                        const Image **texture, Error *error);

/* The same for an image that is inside the model's own file. */
bool companions_embedded_texture(Companions *companions, const char *name, const void *bytes,
                                 size_t length, const Image **texture, Error *error);

/* Takes over the pixels of a texture that was made from another. */
bool companions_adopt(Companions *companions, Image *image, const Image **texture, Error *error);

#endif
