/* The files in the folders under some folders, by name in any letter case. Start with {0}. */
#ifndef LITCUBE_READERS_FOLDER_INDEX_H
#define LITCUBE_READERS_FOLDER_INDEX_H

#include "base/arena.h"
#include "readers/names.h"

/* The user may allow a home folder, which must not all be listed. */
#define MAX_INDEXED_DEPTH 4
#define MAX_INDEXED_ENTRIES 20000

typedef struct {
    bool is_listed;
    Names by_name; /* indices into `paths` */
    Buffer paths;
} FolderIndex;

void folder_index_free(FolderIndex *index);

/* The path of the nearest file of that name, and the first in byte order among those; or NULL. It
 * lists the folders on the first call, leaving out hidden folders and links to folders. */
const char *folder_index_find(FolderIndex *index, Arena *arena, const char *const *folders,
                              size_t count, const char *name);

#endif
