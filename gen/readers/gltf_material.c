#include "readers/gltf_material.h"

#include "base/number.h"
#include "base/text.h"
#include "image/color_space.h"

#include <stdio.h>
#include <string.h>

#define MAX_UV_SETS 16
#define CLEAREST_GLASS 0.85 /* the share of what is behind it that shows */
#define GL_NEAREST 9728
#define GL_CLAMP_TO_EDGE 33071
#define GL_MIRRORED_REPEAT 33648

/* One material, for primitives that have these attributes. */
typedef struct {
    GltfMaterials *materials;
    GltfFile *file;
    const json_t *source;
    unsigned uv_sets; /* a bit for each */
    bool has_colors;
    ModelMaterial material;
    GltfPaint paint;
} MaterialReader;

typedef struct {
    ModelMap map;
    size_t set;
    double rows[2][3];
} TextureUse;

void gltf_materials_free(GltfMaterials *materials) {
    names_free(&materials->by_key);
    buffer_free(&materials->paints);
}

static uint8_t encoded(double light) {
    return color_byte(255 * srgb_from_light(light));
}

Color gltf_color(const double linear[4]) {
    return (Color){encoded(linear[0]), encoded(linear[1]), encoded(linear[2]),
                   color_byte(255 * linear[3])};
}

/* glTF says to ignore an image's colour profile and gamma, so all are read as data. */
static const Image *load_image(GltfData *data, size_t index) {
    GltfFile *file = data->file;
    Companions *companions = &file->draft->companions;
    const json_t *source = gltf_item(file, "images", index);
    const char *uri = gltf_text(file, source, "uri", NULL);
    const Image *image = NULL;
    if (uri && !starts_with_any_case(uri, "data:")) {
        const char *name = companions_unescape(companions, uri);
        if (!file->failed)
            gltf_check(file, companions_texture(companions, companions->folder, name, IMAGE_DATA,
                                                &image, file->error));
        return image;
    }
    char name[48];
    snprintf(name, sizeof name, "embedded image %zu", index + 1);
    if (companions_recall(companions, name, &image))
        return image;
    ByteRange bytes =
        uri ? gltf_data_uri(data, uri) : gltf_view(data, json_object_get(source, "bufferView"));
    if (!file->failed)
        gltf_check(file, companions_embedded_texture(companions, name, bytes.start, bytes.length,
                                                     &image, file->error));
    return image;
}

static const Image *image_of(GltfData *data, const json_t *texture) {
    GltfFile *file = data->file;
    const json_t *source = json_object_get(texture, "source");
    if (!source)
        source = json_object_get(gltf_extension(file, texture, "EXT_texture_webp"), "source");
    size_t index = gltf_index(file, "images", source);
    if (index != NO_ITEM)
        return load_image(data, index);
    if (gltf_extension(file, texture, "KHR_texture_basisu"))
        gltf_fail(file, KTX2_ADVICE);
    draft_note_unused(file->draft, "textures with no PNG, JPEG or WebP image");
    return NULL;
}

static Wrap wrap_of(GltfFile *file, const json_t *sampler, const char *key) {
    size_t mode = gltf_size(file, sampler, key, 0);
    return mode == GL_CLAMP_TO_EDGE     ? WRAP_CLAMP
           : mode == GL_MIRRORED_REPEAT ? WRAP_MIRROR
                                        : WRAP_REPEAT;
}

static void read_transform(GltfFile *file, const json_t *transform, double rows[2][3]) {
    double offset[] = {0, 0}, scale[] = {1, 1}, angle = gltf_number(file, transform, "rotation", 0);
    gltf_numbers(file, transform, "offset", offset, 2);
    gltf_numbers(file, transform, "scale", scale, 2);
    memcpy(rows,
           (double[2][3]){{cos(angle) * scale[0], sin(angle) * scale[1], offset[0]},
                          {-sin(angle) * scale[0], cos(angle) * scale[1], offset[1]}},
           sizeof(double[2][3]));
}

/* Its image is NULL if there is none to show. */
static TextureUse read_texture(MaterialReader *reader, const json_t *reference) {
    GltfFile *file = reader->file;
    const json_t *texture = gltf_follow(file, reference, "index", "textures");
    const json_t *transform = gltf_extension(file, reference, "KHR_texture_transform");
    const json_t *sampler = gltf_follow(file, texture, "sampler", "samplers");
    TextureUse use = {
        {.wraps = {wrap_of(file, sampler, "wrapS"), wrap_of(file, sampler, "wrapT")},
         .is_pixelated = gltf_size(file, sampler, "magFilter", 0) == GL_NEAREST},
        gltf_size(file, transform, "texCoord", gltf_size(file, reference, "texCoord", 0))};
    read_transform(file, transform, use.rows);
    if (texture && use.set < MAX_UV_SETS && (reader->uv_sets >> use.set & 1)) {
        use.map.image = image_of(reader->materials->data, texture);
    } else if (texture && !reader->materials->has_warned_of_uvs) {
        report_line(file->draft->report, "warning: faces with no UVs cannot show their texture");
        reader->materials->has_warned_of_uvs = true;
    }
    return use;
}

/* Returns whether the map could be loaded. */
static bool read_map(MaterialReader *reader, FinishMapKind kind, const json_t *owner) {
    static const struct {
        const char *key, *strength, *name;
    } kinds[] = {
        [MAP_METAL_ROUGHNESS] = {"metallicRoughnessTexture", "", "metal and roughness maps"},
        [MAP_EMISSIVE] = {"emissiveTexture", "", "emissive maps"},
        [MAP_OCCLUSION] = {"occlusionTexture", "strength", "occlusion maps"},
        [MAP_NORMAL] = {"normalTexture", "scale", "normal maps"}};
    const json_t *reference = gltf_object(reader->file, owner, kinds[kind].key);
    if (!reference || !draft_uses(reader->file->draft, kinds[kind].name))
        return !reference;
    TextureUse use = read_texture(reader, reference);
    if (!use.map.image)
        return false;
    GltfPaint *paint = &reader->paint;
    size_t slot = 0;
    while (slot < paint->map_set_count && paint->map_sets[slot] != use.set)
        slot++;
    if (slot == paint->map_set_count)
        paint->map_sets[paint->map_set_count++] = use.set;
    use.map.uv_set = (int)slot;
    use.map.strength = (float)gltf_number(reader->file, reference, kinds[kind].strength, 1);
    for (size_t i = 0; i < 6; i++)
        use.map.uv_rows[i / 3][i % 3] = (float)use.rows[i / 3][i % 3];
    reader->material.finish.maps[kind] = use.map;
    return true;
}

static void read_emission(MaterialReader *reader) {
    GltfFile *file = reader->file;
    const json_t *boost = gltf_extension(file, reader->source, "KHR_materials_emissive_strength");
    double light[] = {0, 0, 0}, strength = fmax(gltf_number(file, boost, "emissiveStrength", 1), 0);
    gltf_numbers(file, reader->source, "emissiveFactor", light, 3);
    /* Without the map that masks it, the whole surface would glow. */
    if (light[0] + light[1] + light[2] > 0 && read_map(reader, MAP_EMISSIVE, reader->source) &&
        draft_uses(file->draft, "emissive colours"))
        for (size_t i = 0; i < 3; i++)
            reader->material.finish.emissive[i] = (float)(strength * fmax(light[i], 0));
}

static void read_finish(MaterialReader *reader, const json_t *metal, const json_t *glossy) {
    GltfFile *file = reader->file;
    ModelFinish *finish = &reader->material.finish;
    finish->is_unlit = gltf_extension(file, reader->source, "KHR_materials_unlit") &&
                       draft_uses(file->draft, "unlit materials");
    if (finish->is_unlit)
        return;
    if (glossy) {
        finish->roughness =
            (float)clamp(0, 1 - gltf_number(file, glossy, "glossinessFactor", 1), 1);
        draft_note_unused(file->draft, "specular colours");
        if (gltf_object(file, glossy, "specularGlossinessTexture"))
            finish->roughness = PLAIN_FINISH.roughness;
    } else if (read_map(reader, MAP_METAL_ROUGHNESS, metal)) {
        /* Without the map that scales them, the factors would make everything metal. */
        finish->metalness = (float)clamp(0, gltf_number(file, metal, "metallicFactor", 1), 1);
        finish->roughness = (float)clamp(0, gltf_number(file, metal, "roughnessFactor", 1), 1);
    }
    if (finish->metalness > 0)
        draft_uses(file->draft, "metalness");
    read_emission(reader);
    read_map(reader, MAP_OCCLUSION, reader->source);
    read_map(reader, MAP_NORMAL, reader->source);
}

static void place_texture(MaterialReader *reader, const TextureUse *use) {
    reader->material.wrap_u = use->map.wraps[0];
    reader->material.wrap_v = use->map.wraps[1];
    reader->material.is_pixelated = use->map.is_pixelated;
    reader->paint.color_set = use->set;
    memcpy(reader->paint.color_rows, use->rows, sizeof use->rows);
}

static void read_color(MaterialReader *reader, const json_t *owner, const char *factor_key,
                       const char *texture_key) {
    GltfFile *file = reader->file;
    ModelMaterial *material = &reader->material;
    const char *mode = gltf_text(file, reader->source, "alphaMode", "OPAQUE");
    double factor[] = {1, 1, 1, 1};
    gltf_numbers(file, owner, factor_key, factor, 4);
    if (strcmp(mode, "MASK") == 0)
        material->alpha_cutoff = (float)gltf_number(file, reader->source, "alphaCutoff", 0.5);
    bool has_alpha = strcmp(mode, "BLEND") == 0 || material->alpha_cutoff > 0;
    factor[3] = has_alpha ? factor[3] : 1;
    material->color = gltf_color(factor);
    reader->paint.uses_vertex_alpha = has_alpha;
    TextureUse use = read_texture(reader, gltf_object(file, owner, texture_key));
    if (!use.map.image || file->failed)
        return;
    material->texture = use.map.image;
    place_texture(reader, &use);
    if (!has_alpha)
        gltf_check(file,
                   companions_opaque(&file->draft->companions, &material->texture, file->error));
}

/* A page cannot bend or tint what lies behind a face, so glass is drawn as a film: thin if it is
 * clear, and thicker as it is rough or coloured. Metal lets nothing through. */
static double clarity_of(const MaterialReader *reader, const json_t *metal) {
    GltfFile *file = reader->file;
    bool is_mapped = gltf_object(file, metal, "metallicRoughnessTexture");
    double metalness = is_mapped ? 0 : clamp(0, gltf_number(file, metal, "metallicFactor", 1), 1);
    double roughness = is_mapped ? 0 : clamp(0, gltf_number(file, metal, "roughnessFactor", 1), 1);
    Color tint = reader->material.color;
    double paleness = fmin(tint.r, fmin(tint.g, tint.b)) / 255;
    return CLEAREST_GLASS * (1 - metalness) * (1 - roughness / 2) * (1 + paleness) / 2;
}

static void read_glass(MaterialReader *reader, const json_t *metal) {
    GltfFile *file = reader->file;
    ModelMaterial *material = &reader->material;
    const json_t *glass = gltf_extension(file, reader->source, "KHR_materials_transmission");
    double clarity =
        clamp(0, gltf_number(file, glass, "transmissionFactor", 0), 1) * clarity_of(reader, metal);
    if (clarity == 0)
        return;
    material->alpha_cutoff = 0;
    TextureUse mask = read_texture(reader, gltf_object(file, glass, "transmissionTexture"));
    if (!mask.map.image || file->failed) {
        material->color.a = color_byte(material->color.a * (1 - clarity));
        return;
    }
    if (!material->texture)
        place_texture(reader, &mask);
    gltf_check(file, companions_cleared(&file->draft->companions, &material->texture,
                                        mask.map.image, clarity, file->error));
}

static void read_material(MaterialReader *reader) {
    GltfFile *file = reader->file;
    const json_t *metal = gltf_object(file, reader->source, "pbrMetallicRoughness");
    const json_t *glossy =
        gltf_extension(file, reader->source, "KHR_materials_pbrSpecularGlossiness");
    reader->material.is_double_sided = json_is_true(json_object_get(reader->source, "doubleSided"));
    if (glossy)
        read_color(reader, glossy, "diffuseFactor", "diffuseTexture");
    else
        read_color(reader, metal, "baseColorFactor", "baseColorTexture");
    read_glass(reader, metal);
    read_finish(reader, metal, glossy);
    file->draft->has_material = true;
    for (FinishMapKind kind = 0; kind < MAP_COUNT; kind++)
        if (reader->material.finish.maps[kind].image && !file->failed)
            gltf_check(file,
                       companions_opaque(&file->draft->companions,
                                         &reader->material.finish.maps[kind].image, file->error));
}

static unsigned uv_sets_of(const json_t *attributes) {
    unsigned sets = 0;
    for (unsigned set = 0; set < MAX_UV_SETS; set++) {
        char name[16];
        snprintf(name, sizeof name, "TEXCOORD_%u", set);
        sets |= json_object_get(attributes, name) ? 1U << set : 0;
    }
    return sets;
}

GltfPaint gltf_paint(GltfMaterials *materials, const json_t *primitive) {
    GltfFile *file = materials->data->file;
    const json_t *attributes = gltf_object(file, primitive, "attributes");
    size_t source = gltf_index(file, "materials", json_object_get(primitive, "material"));
    MaterialReader reader = {materials,
                             file,
                             gltf_item(file, "materials", source),
                             uv_sets_of(attributes),
                             json_object_get(attributes, "COLOR_0") != NULL,
                             .material.finish = PLAIN_FINISH,
                             .paint.color_set = NO_ITEM};
    const ModelReading *reading = &file->draft->reading;
    reader.material.blends_light = reader.has_colors;
    reader.material.is_faceted =
        reading->wants_finish && !reading->rounds_gltf && !json_object_get(attributes, "NORMAL");
    char key[48];
    snprintf(key, sizeof key, "%zu %u %d %d", source, reader.uv_sets, reader.has_colors,
             reader.material.is_faceted);
    size_t index = materials->by_key.count;
    if (names_find(&materials->by_key, key, &index))
        return ((const GltfPaint *)materials->paints.data)[index];
    if (reader.source)
        read_material(&reader);
    else
        reader.material.color = reader.has_colors ? WHITE_PAINT : GREY_PAINT;
    if (!file->failed)
        gltf_check(file, draft_add_material(file->draft, reader.material, &reader.paint.material,
                                            file->error));
    buffer_append(&materials->paints, &reader.paint, sizeof reader.paint);
    if (materials->paints.failed)
        gltf_fail(file, "out of memory");
    if (!file->failed)
        gltf_check(file, names_add(&materials->by_key, key, index, file->error));
    return reader.paint;
}
