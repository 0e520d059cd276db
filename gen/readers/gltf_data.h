/* A glTF file's buffers, views and accessors. Each is fetched and unpacked once, when first used.
 */
#ifndef LITCUBE_READERS_GLTF_DATA_H
#define LITCUBE_READERS_GLTF_DATA_H

#include "readers/content.h"
#include "readers/draco.h"
#include "readers/gltf_json.h"

/* `count` rows of `width` numbers, all known to lie within their buffer. An absent one is zeroed.
 */
typedef struct {
    const uint8_t *start;
    size_t count, width, stride;
    BinaryType type;
    double full_scale; /* the integer that stands for 1, or 0 if integers stand for themselves */
} Accessor;

typedef struct {
    GltfFile *file;
    ByteRange *buffers, *views;
    Accessor *accessors;
    DracoMesh *dracos; /* by view */
    Buffer files;      /* the Buffers that hold external files */
    size_t room;       /* bytes that may yet be fetched or unpacked */
} GltfData;

bool gltf_data_init(GltfData *data, GltfFile *file);
void gltf_data_free(GltfData *data);

/* These are empty after a fault. */
ByteRange gltf_view(GltfData *data, const json_t *reference);
ByteRange gltf_data_uri(GltfData *data, const char *uri);

/* It is a fault if the rows have fewer than `least_width` numbers. */
Accessor gltf_accessor(GltfData *data, const json_t *reference, size_t least_width);

/* A primitive's attribute or its indices, unpacked by Draco if need be. */
Accessor gltf_attribute(GltfData *data, const json_t *primitive, const char *name,
                        size_t least_width);
Accessor gltf_indices(GltfData *data, const json_t *primitive);
bool gltf_is_draco(GltfData *data, const json_t *primitive);

/* Sets the first `most` numbers of a row, or as many as it has. */
void accessor_read(const Accessor *accessor, size_t row, double *values, size_t most);

#endif
