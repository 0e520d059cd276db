/* Files that are compiled into the program: style sheets, the DTD, the earth's maps. */
#ifndef LITCUBE_BASE_RESOURCE_H
#define LITCUBE_BASE_RESOURCE_H

#include <stddef.h>

typedef struct {
    const char *path;          /* as in the source tree, such as "styles/stage/stage.css" */
    const unsigned char *data; /* followed by a NUL */
    size_t length;
} Resource;

/* Made by gen/embed.sh; the last entry has no path. */
extern const Resource RESOURCES[];

/* NULL if there is none. */
const Resource *resource_find(const char *path);

#endif
