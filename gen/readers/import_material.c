#include "readers/import_material.h"

#include <assimp/GltfMaterial.h>
#include <assimp/material.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define BLEND (-1.0F)

/* What glTF can ask of a texture and our materials cannot, so it is done to a copy of the image. */
typedef struct {
    float cutoff; /* alpha from here up is opaque, and the rest is clear; or BLEND */
    bool mirrors[2];
} Style;

static uint8_t channel(double value, bool is_linear) {
    if (is_linear)
        value = value <= 0.0031308 ? 12.92 * value : 1.055 * pow(value, 1 / 2.4) - 0.055;
    return color_byte(255 * value);
}

Color import_color(const ImportPaint *paint, struct aiColor4D color) {
    return (Color){channel(color.r, paint->is_linear), channel(color.g, paint->is_linear),
                   channel(color.b, paint->is_linear),
                   paint->blends ? channel(color.a, false) : 255};
}

static float alpha_cutoff(const struct aiMaterial *source) {
    struct aiString mode = {0};
    float cutoff = 0.5F;
    aiGetMaterialString(source, AI_MATKEY_GLTF_ALPHAMODE, &mode);
    aiGetMaterialFloatArray(source, AI_MATKEY_GLTF_ALPHACUTOFF, &cutoff, NULL);
    return !strcmp(mode.data, "BLEND") ? BLEND : !strcmp(mode.data, "MASK") ? fmaxf(cutoff, 0) : 0;
}

static bool restyle_image(const Image *source, Style style, Image *out, Error *error) {
    if (!image_init(out, source->width << style.mirrors[0], source->height << style.mirrors[1], 4,
                    error))
        return false;
    for (int y = 0; y < out->height; y++)
        for (int x = 0; x < out->width; x++) {
            Color color = image_get(source, x < source->width ? x : out->width - 1 - x,
                                    y < source->height ? y : out->height - 1 - y);
            if (style.cutoff != BLEND)
                color.a = color.a >= 255.0 * style.cutoff ? 255 : 0;
            image_put(out, x, y, color);
        }
    image_drop_opaque_alpha(out);
    return true;
}

static bool restyle(Import *import, Style style, const Image **texture, Error *error) {
    Companions *companions = &import->draft->companions;
    if ((*texture)->channels == 3 && style.cutoff <= 1)
        style.cutoff = BLEND;
    if (style.cutoff == BLEND && !style.mirrors[0] && !style.mirrors[1])
        return true;
    char key[96];
    snprintf(key, sizeof key, "%p %g %d %d", (const void *)*texture, style.cutoff, style.mirrors[0],
             style.mirrors[1]);
    size_t index = companions->textures.length / sizeof(Image *);
    if (names_find(&import->restyled, key, &index)) {
        *texture = ((Image **)companions->textures.data)[index];
        return true;
    }
    Image image;
    return restyle_image(*texture, style, &image, error) &&
           companions_adopt(companions, &image, texture, error) &&
           names_add(&import->restyled, key, index, error);
}

static bool load_texture(Import *import, const char *uri, const Image **texture, Error *error) {
    Companions *companions = &import->draft->companions;
    if (*uri != '*' || import->format != IMPORT_GLTF) {
        const char *name =
            import->format == IMPORT_GLTF ? companions_unescape(companions, uri) : uri;
        return companions_texture(companions, companions->folder, name, texture, error);
    }
    /* assimp names an embedded image "*INDEX", and gives its length in bytes as its width. */
    size_t index = strtoul(uri + 1, NULL, 10);
    if (index >= import->scene->mNumTextures || import->scene->mTextures[index]->mHeight != 0)
        return FAIL(error, "an embedded image is missing");
    const struct aiTexture *embedded = import->scene->mTextures[index];
    const char *name = arena_format(&companions->arena, "embedded image %zu", index + 1);
    return companions_embedded_texture(companions, name, embedded->pcData, embedded->mWidth,
                                       texture, error);
}

/* assimp moves KHR_texture_transform to its own origin, in a way that is only right for an even
 * scale. This recovers the file's offset, and follows the extension, in which v runs down. */
static void read_uv_transform(const struct aiMaterial *source, Style style, double rows[2][3]) {
    float numbers[] = {0, 0, 1, 1, 0}; /* an aiUVTransform */
    unsigned count = COUNT_OF(numbers);
    aiGetMaterialFloatArray(source, AI_MATKEY_UVTRANSFORM(aiTextureType_DIFFUSE, 0), numbers,
                            &count);
    double width = numbers[2], height = numbers[3];
    double cosine = cos(-(double)numbers[4]), sine = sin(-(double)numbers[4]);
    double left = numbers[0] - width / 2 * (sine - cosine + 1);
    double top = height / 2 * (sine + cosine - 1) + 1 - height - numbers[1];
    /* A mirrored texture is twice the size. */
    double across = style.mirrors[0] ? 0.5 : 1, down = style.mirrors[1] ? 0.5 : 1;
    rows[0][0] = across * cosine * width;
    rows[0][1] = across * -sine * height;
    rows[0][2] = across * (sine * height + left);
    rows[1][0] = down * sine * width;
    rows[1][1] = down * cosine * height;
    rows[1][2] = 1 - down * (cosine * height + top);
}

static bool read_texture(Import *import, const struct aiMesh *mesh, float cutoff,
                         ModelMaterial *material, ImportPaint *paint, Error *error) {
    const struct aiMaterial *source = import->scene->mMaterials[mesh->mMaterialIndex];
    struct aiString uri;
    unsigned set = 0;
    enum aiTextureMapMode modes[3] = {aiTextureMapMode_Wrap, aiTextureMapMode_Wrap};
    if (aiGetMaterialTexture(source, aiTextureType_DIFFUSE, 0, &uri, NULL, &set, NULL, NULL, modes,
                             NULL) != aiReturn_SUCCESS)
        return true;
    if (set >= AI_MAX_NUMBER_OF_TEXTURECOORDS || !mesh->mTextureCoords[set]) {
        report_line(import->draft->report, "warning: faces with no UVs cannot show their texture");
        return true;
    }
    if (!load_texture(import, uri.data, &material->texture, error))
        return false;
    if (!material->texture)
        return true;
    Style style = {cutoff,
                   {modes[0] == aiTextureMapMode_Mirror, modes[1] == aiTextureMapMode_Mirror}};
    material->clamps_u = modes[0] == aiTextureMapMode_Clamp;
    material->clamps_v = modes[1] == aiTextureMapMode_Clamp;
    paint->uv_set = (int)set;
    read_uv_transform(source, style, paint->uv_rows);
    return restyle(import, style, &material->texture, error);
}

static bool make_paint(Import *import, const struct aiMesh *mesh, ImportPaint *paint,
                       Error *error) {
    const struct aiMaterial *source = import->scene->mMaterials[mesh->mMaterialIndex];
    bool is_gltf = import->format == IMPORT_GLTF;
    /* assimp makes up a material where the file has none, and in glTF puts it last. */
    bool is_given = is_gltf && mesh->mMaterialIndex + 1 < import->scene->mNumMaterials;
    float cutoff = is_gltf ? alpha_cutoff(source) : BLEND;
    struct aiColor4D color = {1, 1, 1, 1};
    int is_double_sided = 0;
    if (is_given) {
        aiGetMaterialColor(source, AI_MATKEY_COLOR_DIFFUSE, &color);
        aiGetMaterialIntegerArray(source, AI_MATKEY_TWOSIDED, &is_double_sided, NULL);
    }
    *paint =
        (ImportPaint){.uv_set = -1, .blends = is_gltf && cutoff == BLEND, .is_linear = is_gltf};
    ModelMaterial material = {import_color(paint, color), .is_double_sided = is_double_sided};
    if (color.a < cutoff)
        material.color.a = 0;
    if (!read_texture(import, mesh, cutoff > 0 ? cutoff / fmaxf(color.a, cutoff) : cutoff,
                      &material, paint, error))
        return false;
    if (!is_given && !material.texture && !mesh->mColors[0])
        material.color = GREY_PAINT;
    return draft_add_material(import->draft, material, &paint->material, error);
}

bool import_paint(Import *import, const struct aiMesh *mesh, ImportPaint *paint, Error *error) {
    if (mesh->mMaterialIndex >= import->scene->mNumMaterials)
        return FAIL(error, "a material's index is out of range");
    unsigned attributes = mesh->mColors[0] != NULL;
    for (int set = 0; set < AI_MAX_NUMBER_OF_TEXTURECOORDS; set++)
        attributes = 2 * attributes + (mesh->mTextureCoords[set] != NULL);
    char key[32];
    snprintf(key, sizeof key, "%u %u", mesh->mMaterialIndex, attributes);
    size_t index = import->paints.count;
    if (names_find(&import->paints, key, &index)) {
        *paint = ((const ImportPaint *)import->made.data)[index];
        return true;
    }
    if (!make_paint(import, mesh, paint, error))
        return false;
    buffer_append(&import->made, paint, sizeof *paint);
    return import->made.failed ? FAIL_MEMORY(error) : names_add(&import->paints, key, index, error);
}
