#include "readers/folder_index.h"

#include "base/file.h"
#include "readers/content.h"

#include <dirent.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

typedef struct {
    const char *path;
    int depth;
} WaitingFolder;

void folder_index_free(FolderIndex *index) {
    names_free(&index->by_name);
    buffer_free(&index->paths);
}

static const char *folded(Arena *arena, const char *name) {
    size_t size = strlen(name) + 1;
    char *copy = arena_alloc(arena, size, 1);
    if (copy)
        lower_case(memcpy(copy, name, size));
    return copy ? copy : "";
}

static void add_entry(FolderIndex *index, Arena *arena, WaitingFolder folder, const char *name,
                      Buffer *queue) {
    const char *path = path_join(arena, folder.path, name);
    struct stat status;
    Error error;
    if (lstat(path, &status) == 0 && S_ISDIR(status.st_mode)) {
        if (folder.depth < MAX_INDEXED_DEPTH)
            buffer_append(queue, &(WaitingFolder){path, folder.depth + 1}, sizeof folder);
    } else if (stat(path, &status) == 0 && S_ISREG(status.st_mode)) {
        size_t place = index->paths.length / sizeof path;
        buffer_append(&index->paths, &path, sizeof path);
        arena->failed |=
            index->paths.failed || !names_add(&index->by_name, folded(arena, name), place, &error);
    }
}

static int is_shown(const struct dirent *entry) {
    return entry->d_name[0] != '.';
}

static void list(FolderIndex *index, Arena *arena, const char *const *roots, size_t root_count) {
    Buffer queue = {0};
    size_t entry_count = 0;
    for (size_t i = 0; i < root_count; i++)
        buffer_append(&queue, &(WaitingFolder){roots[i]}, sizeof(WaitingFolder));
    for (size_t i = 0;
         i < queue.length / sizeof(WaitingFolder) && entry_count < MAX_INDEXED_ENTRIES; i++) {
        WaitingFolder folder = ((const WaitingFolder *)queue.data)[i];
        struct dirent **entries = NULL;
        int count = scandir(folder.path, &entries, is_shown, alphasort);
        arena->failed |= count < 0 && errno == ENOMEM;
        for (int k = 0; k < count; k++) {
            if (entry_count++ < MAX_INDEXED_ENTRIES)
                add_entry(index, arena, folder, entries[k]->d_name, &queue);
            free(entries[k]);
        }
        free(entries);
    }
    arena->failed |= queue.failed;
    buffer_free(&queue);
}

const char *folder_index_find(FolderIndex *index, Arena *arena, const char *const *folders,
                              size_t count, const char *name) {
    if (!index->is_listed)
        list(index, arena, folders, count);
    index->is_listed = true;
    size_t place;
    if (!names_find(&index->by_name, folded(arena, name), &place) || arena->failed)
        return NULL;
    const char *path = ((const char **)index->paths.data)[place];
    return path + (strncmp(path, "./", 2) == 0 ? 2 : 0);
}
