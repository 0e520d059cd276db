#include "base/file.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>

bool file_read(const char *path, size_t limit, Buffer *content, Error *error) {
    FILE *file = fopen(path, "rb");
    if (!file)
        return FAIL(error, "%s: %s", path, strerror(errno));
    struct stat status;
    size_t size = fstat(fileno(file), &status) == 0 ? (size_t)status.st_size : 0;
    size_t start = content->length;
    /* A pipe has no size, so go on in steps until the end. */
    for (size_t step = size + 1; size <= limit && !feof(file) && !ferror(file); step = 1 << 16) {
        char *room = buffer_extend(content, step);
        if (!room)
            break;
        size_t got = fread(room, 1, step, file);
        buffer_truncate(content, content->length - step + got);
        size = content->length - start;
    }
    int cause = ferror(file) ? errno : 0;
    fclose(file);
    if (cause)
        return FAIL(error, "%s: %s", path, strerror(cause));
    if (size > limit)
        return FAIL(error, "%s: the file is over the limit of %zu MB", path, limit / 1000000);
    return !content->failed || FAIL(error, "%s: out of memory", path);
}

bool path_is_folder(const char *path) {
    struct stat status;
    return stat(path, &status) == 0 && S_ISDIR(status.st_mode);
}

bool paths_name_one_file(const char *a, const char *b) {
    struct stat first, second;
    return stat(a, &first) == 0 && stat(b, &second) == 0 && first.st_dev == second.st_dev &&
           first.st_ino == second.st_ino;
}

const char *path_name(const char *path) {
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

const char *path_extension(const char *path) {
    const char *dot = strrchr(path_name(path), '.');
    return dot ? dot + 1 : path + strlen(path);
}

const char *path_folder(Arena *arena, const char *path) {
    size_t length = (size_t)(path_name(path) - path);
    return length > 0 ? arena_copy(arena, path, length) : "./";
}

const char *path_join(Arena *arena, const char *folder, const char *name) {
    size_t length = strlen(folder);
    bool has_slash = length == 0 || folder[length - 1] == '/';
    return arena_format(arena, "%s%s%s", folder, has_slash ? "" : "/", name);
}
