#include "readers/gltf.h"

#include "base/text.h"
#include "geometry/weld.h"
#include "readers/gltf_animation.h"
#include "readers/gltf_legacy.h"
#include "readers/gltf_material.h"
#include "readers/gltf_meshes.h"

#include <errno.h>
#include <string.h>

#define GLB_HEADER_BYTES 12
#define CHUNK_HEADER_BYTES 8
#define JSON_SCRATCH_PER_BYTE 3
#define MAX_EXTENSIONS 256

static bool is_glb(const Buffer *content) {
    return content->length >= 4 && memcmp(content->data, "glTF", 4) == 0;
}

/* Finds the JSON and the binary chunk. Others are passed over. */
static bool split_glb(GltfFile *file, const Buffer *content, ByteRange *json) {
    const uint8_t *bytes = (const uint8_t *)content->data;
    if (content->length >= GLB_HEADER_BYTES && binary_word(bytes + 4) != 2)
        return gltf_fail(file, "only version 2 of GLB can be read");
    if (content->length < GLB_HEADER_BYTES || binary_word(bytes + 8) > content->length)
        return gltf_fail(file, CUT_SHORT);
    for (size_t at = GLB_HEADER_BYTES;
         at + CHUNK_HEADER_BYTES <= content->length && !file->binary.start;) {
        ByteRange chunk = {bytes + at + CHUNK_HEADER_BYTES, binary_word(bytes + at)};
        if (chunk.length > content->length - at - CHUNK_HEADER_BYTES)
            break;
        if (!json->start && memcmp(bytes + at + 4, "JSON", 4) == 0)
            *json = chunk;
        else if (memcmp(bytes + at + 4, "BIN", 4) == 0)
            file->binary = chunk;
        at += CHUNK_HEADER_BYTES + chunk.length;
        /* Some exporters leave a chunk's padding out of its length. */
        while (at % 4 != 0 && at + CHUNK_HEADER_BYTES <= content->length &&
               memcmp(bytes + at + 4, "BIN", 4) != 0)
            at++;
    }
    return json->start || gltf_fail(file, CUT_SHORT);
}

/* The error names the file. A GLB's binary chunk stays in `content`. */
static bool take_text(GltfFile *file, Buffer *content, Buffer *text) {
    const char *path = file->draft->path;
    ByteRange json = {0};
    if (!is_glb(content)) {
        *text = *content;
        *content = (Buffer){0};
    } else if (split_glb(file, content, &json)) {
        buffer_append(text, json.start, json.length);
    } else {
        return FAIL_WITHIN(file->error, "%s", path);
    }
    /* Old exporters pad with NULs, and name their nodes in a Windows code page, which does the
     * model no harm. */
    size_t length = strlen(buffer_text(text));
    if (json.start || (*content_start(text) == '{' && length > 1))
        buffer_truncate(text, length);
    return (!text->failed || FAIL_MEMORY(file->error)) &&
           draft_decode(file->draft, path, text, STRAY_BYTES_REPLACED, file->error);
}

static bool read_json(GltfFile *file, const Buffer *text) {
    const char *path = file->draft->path;
    if (*content_start(text) != '{')
        return gltf_fail(file, "%s: the file is not glTF, which is JSON or starts with \"glTF\"",
                         path);
    json_error_t fault = {0};
    /* Jansson takes a failed allocation for bad syntax, and drops what it cannot add to a string.
     */
    if (!scratch_is_available(JSON_SCRATCH_PER_BYTE * text->length, file->error))
        return false;
    errno = 0;
    file->root =
        json_loadb(text->data, text->length, JSON_DECODE_INT_AS_REAL | JSON_ALLOW_NUL, &fault);
    if (file->root)
        return true;
    if (fault.line < 1 || errno == ENOMEM)
        return gltf_fail(file, "out of memory");
    return gltf_fail(file, "%s:%d: not valid JSON: %s", path, fault.line,
                     gltf_quote(file, fault.text));
}

static bool is_supported(const char *extension) {
    static const char *const names[] = {"EXT_mesh_gpu_instancing",
                                        "EXT_meshopt_compression",
                                        "EXT_texture_webp",
                                        "KHR_draco_mesh_compression",
                                        "KHR_materials_common",
                                        "KHR_materials_emissive_strength",
                                        "KHR_materials_pbrSpecularGlossiness",
                                        "KHR_materials_transmission",
                                        "KHR_materials_unlit",
                                        "KHR_mesh_quantization",
                                        "KHR_meshopt_compression",
                                        "KHR_node_visibility",
                                        "KHR_texture_transform",
                                        "KHR_xmp",
                                        "KHR_xmp_json_ld"};
    for (size_t i = 0; i < COUNT_OF(names); i++)
        if (strcmp(extension, names[i]) == 0)
            return true;
    return false;
}

/* Without one of these the shape and the colours are still right, even if it is "required". */
static bool is_about_light(const char *extension) {
    return strstr(extension, "_materials_") || strstr(extension, "_lights_") ||
           starts_with_any_case(extension, "KHR_technique") ||
           starts_with_any_case(extension, "KHR_animation");
}

static void check_extensions(GltfFile *file, const char *list, bool are_required) {
    const json_t *names = gltf_array(file, file->root, list);
    if (json_array_size(names) > MAX_EXTENSIONS)
        gltf_fail(file, "the model is over the limit of %d extensions", MAX_EXTENSIONS);
    for (size_t i = 0; i < json_array_size(names) && !file->failed; i++) {
        const char *name = json_string_value(json_array_get(names, i));
        if (!name || is_supported(name))
            continue;
        if (!are_required || is_about_light(name))
            draft_note_unused(file->draft, gltf_quote(file, name));
        else if (strcmp(name, "KHR_texture_basisu") == 0)
            gltf_fail(file, KTX2_ADVICE);
        else
            gltf_fail(file,
                      "it needs the extension %s, which litcube lacks; export it without that",
                      gltf_quote(file, name));
    }
}

static bool read_model(GltfFile *file) {
    const char *version =
        json_string_value(json_object_get(json_object_get(file->root, "asset"), "version"));
    if (version && *version > '2')
        gltf_fail(file, "version %s of glTF is too new to read", gltf_quote(file, version));
    gltf_upgrade(file);
    check_extensions(file, "extensionsRequired", true);
    check_extensions(file, "extensionsUsed", false);
    GltfData data;
    GltfNodes nodes;
    bool ok = gltf_data_init(&data, file) && gltf_nodes_init(&nodes, &data) && gltf_pose(&nodes) &&
              gltf_add_meshes(&nodes) && (!file->arena.failed || gltf_fail(file, "out of memory"));
    gltf_data_free(&data);
    return ok || FAIL_WITHIN(file->error, "%s", file->draft->path);
}

bool gltf_read(Draft *draft, Error *error) {
    Buffer content = {0}, text = {0};
    GltfFile file = {draft, .error = error};
    bool ok = content_read(draft->path, &content, error) && take_text(&file, &content, &text) &&
              read_json(&file, &text);
    buffer_free(&text);
    ok = ok && read_model(&file);
    json_decref(file.root);
    json_decref(file.ids);
    arena_free(&file.arena);
    buffer_free(&content);
    return ok;
}
