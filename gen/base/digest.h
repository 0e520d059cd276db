/* Content hashes, for scoped names, cacheable file names and the record of a written folder. */
#ifndef LITCUBE_BASE_DIGEST_H
#define LITCUBE_BASE_DIGEST_H

#include <stddef.h>

typedef struct {
    char hex[33];
} Digest;

Digest digest_of(const void *bytes, size_t length);

#endif
