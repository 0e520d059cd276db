/* glTF's materials, textures and images as ours. Start with {data}. */
#ifndef LITCUBE_READERS_GLTF_MATERIAL_H
#define LITCUBE_READERS_GLTF_MATERIAL_H

#include "readers/gltf_data.h"

#define KTX2_ADVICE                                                                                \
    "its textures are KTX2 (KHR_texture_basisu), which litcube cannot read; export them as PNG, "  \
    "JPEG or WebP"

/* What a primitive's vertices need to know of its material. A set is the n of TEXCOORD_n. */
typedef struct {
    uint32_t material; /* in the draft */
    bool uses_vertex_alpha;
    size_t color_set;        /* or NO_ITEM without a texture */
    double color_rows[2][3]; /* each coordinate in that texture, from u, v and 1 */
    size_t map_sets[MAP_COUNT], map_set_count;
} GltfPaint;

typedef struct {
    GltfData *data;
    Names by_key; /* indices into `paints`, so that primitives share materials */
    Buffer paints;
    bool has_warned_of_uvs;
} GltfMaterials;

void gltf_materials_free(GltfMaterials *materials);

/* Adds the primitive's material to the draft, and loads its textures, if that is not yet done. */
GltfPaint gltf_paint(GltfMaterials *materials, const json_t *primitive);

/* From red, green and blue as linear light, and alpha. */
Color gltf_color(const double linear[4]);

#endif
