/* A glTF file's JSON, read with its types and indices checked. A fault is remembered, as a Buffer's
 * is: the function that met it returns something harmless, and `failed` is checked where it counts.
 * Every object may be NULL, and then has no members. */
#ifndef LITCUBE_READERS_GLTF_JSON_H
#define LITCUBE_READERS_GLTF_JSON_H

#include "readers/draft.h"

#include <jansson.h>

#define NO_ITEM SIZE_MAX

typedef struct {
    const uint8_t *start;
    size_t length;
} ByteRange;

typedef struct {
    Draft *draft;
    json_t *root;
    json_t *ids;      /* version 1 refers by name: for each collection, each name's index */
    ByteRange binary; /* a GLB's second chunk */
    Arena arena;
    Error *error;
    bool failed;
} GltfFile;

/* Keeps the first fault. Returns false. */
bool gltf_fail(GltfFile *file, const char *format, ...) PRINTF_LIKE(2, 3);

/* Takes note of the result of a call that was given the file's `error`, and returns it. */
bool gltf_check(GltfFile *file, bool ok);

/* Zeroed memory that lasts as long as the file, or NULL and a fault. */
void *gltf_allocate(GltfFile *file, size_t count, size_t size);

json_t *gltf_object(GltfFile *file, const json_t *object, const char *key);
json_t *gltf_array(GltfFile *file, const json_t *object, const char *key);
json_t *gltf_extension(GltfFile *file, const json_t *object, const char *name);
const char *gltf_text(GltfFile *file, const json_t *object, const char *key, const char *fallback);
double gltf_number(GltfFile *file, const json_t *object, const char *key, double fallback);
size_t gltf_size(GltfFile *file, const json_t *object, const char *key, size_t fallback);

/* Leaves `values` as they are, and returns false, if there is no such member. */
bool gltf_numbers(GltfFile *file, const json_t *object, const char *key, double *values,
                  size_t count);

/* The place in a top-level array, such as "nodes", that `reference` means; NO_ITEM if it is NULL.
 */
size_t gltf_index(GltfFile *file, const char *collection, const json_t *reference);
json_t *gltf_item(GltfFile *file, const char *collection, size_t index);
size_t gltf_count(GltfFile *file, const char *collection);

/* The item that a member refers to, or NULL. */
json_t *gltf_follow(GltfFile *file, const json_t *object, const char *key, const char *collection);

bool gltf_requires(GltfFile *file, const char *extension);

/* A name from the file, cut short and without control characters, for a message. */
const char *gltf_quote(GltfFile *file, const char *name);

#endif
