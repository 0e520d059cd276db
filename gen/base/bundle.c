#include "base/bundle.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

void bundle_free(Bundle *bundle) {
    for (size_t i = 0; i < bundle->count; i++)
        buffer_free(&bundle->files[i].content);
    free(bundle->files);
    *bundle = (Bundle){0};
}

static bool make_room(Bundle *bundle) {
    if (bundle->count < bundle->capacity)
        return true;
    size_t capacity = 2 * bundle->capacity + 8;
    BundleFile *files = realloc(bundle->files, capacity * sizeof *files);
    if (files) {
        bundle->files = files;
        bundle->capacity = capacity;
    }
    return files != NULL;
}

void bundle_add(Bundle *bundle, const char *name, Buffer *content) {
    bundle_add_digested(bundle, name, content, (Digest){{0}});
}

void bundle_add_digested(Bundle *bundle, const char *name, Buffer *content, Digest digest) {
    bundle->failed |= content->failed || !make_room(bundle);
    if (bundle->failed || bundle_find(bundle, name)) {
        buffer_free(content);
        return;
    }
    BundleFile *file = &bundle->files[bundle->count++];
    snprintf(file->name, sizeof file->name, "%s", name);
    file->content = *content;
    file->digest = digest;
    *content = (Buffer){0};
}

const BundleFile *bundle_find(const Bundle *bundle, const char *name) {
    for (size_t i = 0; i < bundle->count; i++)
        if (strcmp(bundle->files[i].name, name) == 0)
            return &bundle->files[i];
    return NULL;
}

Digest bundle_file_digest(const BundleFile *file) {
    return *file->digest.hex ? file->digest : digest_of(file->content.data, file->content.length);
}

size_t bundle_size(const Bundle *bundle) {
    size_t size = 0;
    for (size_t i = 0; i < bundle->count; i++)
        size += bundle->files[i].content.length;
    return size;
}
