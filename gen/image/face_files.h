/* Works out which file is which side. */
#ifndef LITCUBE_IMAGE_FACE_FILES_H
#define LITCUBE_IMAGE_FACE_FILES_H

#include "base/arena.h"
#include "base/report.h"
#include "image/layout.h"

typedef struct {
    const char *paths[SIDE_COUNT];
    Naming naming; /* NAMING_NONE for the order in which they came */
} FaceFiles;

/* `paths` is one folder, or several files. The results live in the arena. */
bool face_files_find(Arena *arena, const Report *report, const char *const *paths, size_t count,
                     FaceFiles *out, Error *error);

/* The same for a stated order, whatever their names say. */
bool face_files_order(Arena *arena, const Report *report, const char *const *paths, size_t count,
                      Layout order, FaceFiles *out, Error *error);

/* A folder's pictures, in the order of their names, without litcube's output. */
bool folder_list_images(Arena *arena, const Report *report, const char *folder, const char ***paths,
                        size_t *count, Error *error);

/* Likewise its pieces of HTML. */
bool folder_list_html(Arena *arena, const Report *report, const char *folder, const char ***paths,
                      size_t *count, Error *error);
bool path_is_html(const char *path);

#endif
