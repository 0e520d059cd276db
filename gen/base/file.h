/* Reading files, and taking paths apart. */
#ifndef LITCUBE_BASE_FILE_H
#define LITCUBE_BASE_FILE_H

#include "base/arena.h"

#define MAX_FILE_BYTES 1000000000

/* Appends the file to `content`. Refuses a file of more than `limit` bytes. */
bool file_read(const char *path, size_t limit, Buffer *content, Error *error);

bool path_is_folder(const char *path);

/* Whether both lead to the same file or folder, which exists. */
bool paths_name_one_file(const char *a, const char *b);

/* These point into `path`. The extension has no dot, and is "" where there is none. */
const char *path_name(const char *path);
const char *path_extension(const char *path);

const char *path_folder(Arena *arena, const char *path);
const char *path_join(Arena *arena, const char *folder, const char *name);

#endif
