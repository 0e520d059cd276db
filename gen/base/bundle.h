/* The files that one run makes, held in memory until all are ready. Start with {0}. */
#ifndef LITCUBE_BASE_BUNDLE_H
#define LITCUBE_BASE_BUNDLE_H

#include "base/buffer.h"
#include "base/digest.h"

#define BUNDLE_PAGE "index.html"

typedef struct {
    char name[96]; /* no folders */
    Buffer content;
    Digest digest; /* empty unless it came with one */
} BundleFile;

typedef struct {
    BundleFile *files;
    size_t count, capacity;
    bool failed;
} Bundle;

void bundle_free(Bundle *bundle);

/* Takes over `content` and leaves it empty. A name that is there already keeps its content. */
void bundle_add(Bundle *bundle, const char *name, Buffer *content);

/* The same, for a caller that has the content's digest. */
void bundle_add_digested(Bundle *bundle, const char *name, Buffer *content, Digest digest);

const BundleFile *bundle_find(const Bundle *bundle, const char *name);
Digest bundle_file_digest(const BundleFile *file);
size_t bundle_size(const Bundle *bundle);

#endif
