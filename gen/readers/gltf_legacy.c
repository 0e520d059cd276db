#include "readers/gltf_legacy.h"

/* Takes over `value`. */
static void set(GltfFile *file, json_t *object, const char *key, json_t *value) {
    if (json_object_set_new(object, key, value) != 0)
        gltf_fail(file, "out of memory");
}

static void number_items(GltfFile *file, const char *collection) {
    json_t *items = json_array(), *ids = json_object(), *item;
    const char *id;
    json_object_foreach(gltf_object(file, file->root, collection), id, item) {
        set(file, ids, id, json_real((double)json_array_size(items)));
        if (json_array_append(items, item) != 0)
            gltf_fail(file, "out of memory");
    }
    set(file, file->ids, collection, ids);
    set(file, file->root, collection, items);
}

/* A shader can do anything, but by custom its colour or texture is the value named "diffuse". */
static void upgrade_material(GltfFile *file, json_t *material) {
    const json_t *common = gltf_extension(file, material, "KHR_materials_common");
    json_t *diffuse =
        json_object_get(gltf_object(file, common ? common : material, "values"), "diffuse");
    json_t *surface = json_pack("{sf}", "metallicFactor", 0.0);
    if (json_is_string(diffuse))
        set(file, surface, "baseColorTexture", json_pack("{sO}", "index", diffuse));
    else if (json_array_size(diffuse) == 4)
        set(file, surface, "baseColorFactor", json_incref(diffuse));
    set(file, material, "doubleSided",
        json_boolean(json_is_true(json_object_get(common, "doubleSided"))));
    set(file, material, "pbrMetallicRoughness", surface);
}

void gltf_upgrade(GltfFile *file) {
    static const char *const collections[] = {"accessors", "buffers", "bufferViews", "images",
                                              "materials", "meshes",  "nodes",       "samplers",
                                              "scenes",    "textures"};
    if (!json_is_object(json_object_get(file->root, "meshes")))
        return;
    file->ids = json_object();
    for (size_t i = 0; i < COUNT_OF(collections); i++)
        number_items(file, collections[i]);
    for (size_t i = 0; i < gltf_count(file, "materials"); i++)
        if (json_is_object(gltf_item(file, "materials", i)))
            upgrade_material(file, gltf_item(file, "materials", i));
    for (size_t i = 0; i < gltf_count(file, "nodes"); i++)
        json_object_del(gltf_item(file, "nodes", i), "skin");
    if (json_object_size(json_object_get(file->root, "skins")) > 0 ||
        json_object_size(json_object_get(file->root, "animations")) > 0)
        draft_note_unused(file->draft, "glTF 1's skins and animations");
    if (json_object_size(json_object_get(file->root, "shaders")) > 0)
        draft_note_unused(file->draft, "glTF 1's shaders");
    json_object_del(file->root, "skins");
    json_object_del(file->root, "animations");
}
