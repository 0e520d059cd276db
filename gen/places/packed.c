#include "places/packed.h"

#include "base/resource.h"

#define ZLIB_CONST
#include <zlib.h>

enum { WITH_GZIP_HEADER = 16 };

char *packed_read(Arena *arena, const char *path, size_t *length) {
    const Resource *resource = resource_find(path);
    /* A gzip file ends with its content's length. */
    *length = 0;
    for (size_t i = 1; i <= 4; i++)
        *length = *length << 8 | resource->data[resource->length - i];
    char *content = arena_alloc(arena, *length + 1, 1);
    z_stream stream = {.next_in = resource->data,
                       .avail_in = (uInt)resource->length,
                       .next_out = (Bytef *)content,
                       .avail_out = (uInt)*length};
    if (!content || inflateInit2(&stream, WITH_GZIP_HEADER + MAX_WBITS) != Z_OK)
        return NULL;
    int status = inflate(&stream, Z_FINISH);
    inflateEnd(&stream);
    return status == Z_STREAM_END ? content : NULL;
}
