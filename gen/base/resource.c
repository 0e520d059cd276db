#include "base/resource.h"

#include <string.h>

const Resource *resource_find(const char *path) {
    for (const Resource *resource = RESOURCES; resource->path; resource++)
        if (strcmp(resource->path, path) == 0)
            return resource;
    return NULL;
}
