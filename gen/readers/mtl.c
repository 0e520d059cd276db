#include "readers/mtl.h"

#include "base/file.h"
#include "base/text.h"
#include "image/hidden.h"
#include "readers/content.h"

#include <string.h>

#define MAX_UNDEFINED_WARNINGS 10

typedef struct {
    const char *name, *library; /* no library until it is defined */
    MtlDefinition definition;
    bool is_resolved[2]; /* for faces without UVs, and with */
    uint32_t resolved[2];
} MtlEntry;

typedef struct {
    Materials *materials;
    const char *path;
    uint32_t current;
} Library;

void materials_free(Materials *materials) {
    buffer_free(&materials->entries);
    names_free(&materials->by_name);
    names_free(&materials->by_folded_name);
    names_free(&materials->libraries);
}

static MtlEntry *entry_at(const Materials *materials, size_t number) {
    return (MtlEntry *)materials->entries.data + number;
}

static const char *copy(Materials *materials, const char *text) {
    return arena_copy(&materials->draft->companions.arena, text, strlen(text));
}

bool materials_number(Materials *materials, const char *name, uint32_t *number, Error *error) {
    size_t index = materials->by_name.count;
    if (!names_find(&materials->by_name, name, &index)) {
        if (index == MAX_MODEL_MATERIALS)
            return FAIL(error, "the model is over the limit of %d materials", MAX_MODEL_MATERIALS);
        MtlEntry entry = {.name = copy(materials, name)};
        buffer_append(&materials->entries, &entry, sizeof entry);
        if (materials->entries.failed || !names_add(&materials->by_name, name, index, error))
            return FAIL_MEMORY(error);
    }
    *number = (uint32_t)index;
    return true;
}

static bool define(Library *library, char *name, Error *error) {
    Materials *materials = library->materials;
    if (!materials_number(materials, name, &library->current, error))
        return false;
    MtlEntry *entry = entry_at(materials, library->current);
    *entry =
        (MtlEntry){entry->name, library->path, {GREY_PAINT, .roughness = PLAIN_FINISH.roughness}};
    materials->defined_count++;
    lower_case(name);
    return names_add(&materials->by_folded_name, name, library->current, error);
}

static bool read_statement(void *context, Statement *statement, Error *error) {
    Library *library = context;
    const char *keyword = statement->keyword;
    if (strcmp(keyword, "newmtl") == 0)
        return define(library, statement->rest, error);
    if (library->current == NO_MATERIAL)
        return true;
    MtlDefinition *definition = &entry_at(library->materials, library->current)->definition;
    library->materials->clear_count -= definition->says_clear;
    bool ok =
        mtl_define(definition, statement, &library->materials->draft->companions.arena, error);
    library->materials->clear_count += definition->says_clear;
    return ok;
}

static bool read_library(Materials *materials, const char *path, Error *error) {
    size_t unused;
    if (names_find(&materials->libraries, path, &unused))
        return true;
    report_input(materials->draft->report, path);
    report_line(materials->draft->report, "read %s", path);
    return names_add(&materials->libraries, path, 0, error) &&
           statements_read(materials->draft, path, read_statement,
                           &(Library){materials, path, NO_MATERIAL}, error);
}

/* The length of the first name in a list: up to a blank that follows ".mtl". */
static size_t first_name_length(const char *names) {
    for (const char *at = names; (at = text_find(at, ".mtl")); at++) {
        const char *end = at + 4 + (at[4] == '"');
        if (*end == ' ' || *end == '\t')
            return (size_t)(end - names);
    }
    return strlen(names);
}

bool materials_read(Materials *materials, Statement *statement, Error *error) {
    Companions *companions = &materials->draft->companions;
    for (const char *names = statement->rest; *names && *names != '#';) {
        if (++materials->lookup_count > MAX_MODEL_FILES)
            return FAIL(error, "the model is over the limit of %d libraries", MAX_MODEL_FILES);
        size_t length = first_name_length(names);
        const char *name = arena_copy(&companions->arena, names, length);
        const char *path = companions_find(companions, companions->folder, name);
        names += length + strspn(names + length, " \t");
        materials->lacks_a_library |= !path;
        if (!path)
            report_line(companions->report, "warning: %s; its faces are grey",
                        companions_explain(companions, "the material library", name));
        else if (!read_library(materials, path, error))
            return false;
    }
    return true;
}

/* Gives a name that was never defined the definition that it has in another letter case. */
static bool borrow_definition(Materials *materials, MtlEntry *entry, Error *error) {
    Buffer folded = {0};
    size_t other;
    buffer_add(&folded, entry->name);
    if (folded.failed)
        return FAIL_MEMORY(error);
    lower_case(folded.data);
    if (names_find(&materials->by_folded_name, folded.data, &other)) {
        *entry = *entry_at(materials, other);
    } else {
        if (!materials->lacks_a_library && materials->undefined_count++ < MAX_UNDEFINED_WARNINGS)
            report_line(materials->draft->report,
                        "warning: no library defines the material %s; its faces are grey",
                        entry->name);
        *entry = (MtlEntry){.is_resolved = {true, true}, .resolved = {NO_MATERIAL, NO_MATERIAL}};
    }
    buffer_free(&folded);
    return true;
}

/* Some exporters write opacity as Tr, and nobody means a whole model to be unseen. */
static Color color_of(Materials *materials, const MtlDefinition *definition) {
    Color color = definition->color;
    if (materials->clear_count < materials->defined_count || definition->has_dissolve)
        return color;
    if (!materials->has_noted_clear)
        report_line(
            materials->draft->report,
            "note: every material has Tr 1, which would hide the model; it is taken as opaque");
    materials->has_noted_clear = true;
    color.a = 255;
    return color;
}

static bool load_map(Draft *draft, const MtlEntry *entry, MtlMapKind kind, const Image **image,
                     Error *error) {
    const MtlMap *map = entry->definition.maps[kind];
    const char *folder = path_folder(&draft->companions.arena, entry->library);
    ImageUse use = kind == MTL_NORMAL_MAP ? IMAGE_DATA : IMAGE_COLOR;
    return !map || companions_texture(&draft->companions, folder, map->name, use, image, error) ||
           FAIL_WITHIN(error, "%s:%zu", entry->library, map->line);
}

/* The map whose options place the material's texture. */
static const MtlMap *leading_map(const MtlDefinition *definition) {
    const MtlMap *colors = definition->maps[MTL_COLOR_MAP];
    return colors ? colors : definition->maps[MTL_ALPHA_MAP];
}

static bool load_texture(Draft *draft, const MtlEntry *entry, ModelMaterial *material,
                         Error *error) {
    const MtlMap *map = leading_map(&entry->definition);
    const Image *mask = NULL;
    if (!load_map(draft, entry, MTL_COLOR_MAP, &material->texture, error) ||
        !load_map(draft, entry, MTL_ALPHA_MAP, &mask, error))
        return false;
    if (material->texture)
        material->color = (Color){255, 255, 255, material->color.a};
    material->wrap_u = material->wrap_v = map && map->clamps ? WRAP_CLAMP : WRAP_REPEAT;
    if (map && material->texture && !mask && material->color.a == 255 &&
        image_is_faint(material->texture)) {
        report_line(draft->report,
                    "note: the alpha of %s is faint all over, so it is not taken for opacity",
                    map->name);
        return companions_opaque(&draft->companions, &material->texture, error);
    }
    /* One file named for both means its alpha, even if that hides nothing. */
    return !mask || mask == material->texture ||
           companions_masked(&draft->companions, &material->texture, mask, error);
}

static bool load_finish_map(Draft *draft, const MtlEntry *entry, MtlMapKind kind, const char *name,
                            ModelMap *out, Error *error) {
    const MtlMap *map = entry->definition.maps[kind];
    if (!map || !draft_uses(draft, name))
        return true;
    Wrap wrap = map->clamps ? WRAP_CLAMP : WRAP_REPEAT;
    *out = (ModelMap){.uv_rows = {{(float)map->scale[0], 0, (float)map->offset[0]},
                                  {0, (float)-map->scale[1], (float)(1 - map->offset[1])}},
                      .wraps = {wrap, wrap},
                      .strength = (float)map->strength};
    return load_map(draft, entry, kind, &out->image, error);
}

static bool load_finish(Draft *draft, const MtlEntry *entry, bool has_uvs, ModelFinish *finish,
                        Error *error) {
    const MtlDefinition *definition = &entry->definition;
    *finish = (ModelFinish){definition->metalness, definition->roughness};
    if (has_uvs && (!load_finish_map(draft, entry, MTL_EMISSIVE_MAP, "emissive maps",
                                     &finish->maps[MAP_EMISSIVE], error) ||
                    !load_finish_map(draft, entry, MTL_NORMAL_MAP, "normal maps",
                                     &finish->maps[MAP_NORMAL], error)))
        return false;
    static const float white[] = {1, 1, 1};
    const float *glow = definition->emissive;
    /* As with Kd, a map replaces the colour. */
    if (definition->maps[MTL_EMISSIVE_MAP])
        glow = finish->maps[MAP_EMISSIVE].image ? white : NULL;
    if (glow && glow[0] + glow[1] + glow[2] > 0 && draft_uses(draft, "emissive colours"))
        memcpy(finish->emissive, glow, sizeof finish->emissive);
    if (finish->metalness > 0)
        draft_uses(draft, "metalness");
    mtl_note_unused(definition, draft);
    return true;
}

static bool resolve(Materials *materials, MtlEntry *entry, bool has_uvs, Error *error) {
    Draft *draft = materials->draft;
    ModelMaterial material = {color_of(materials, &entry->definition)};
    const MtlMap *map = leading_map(&entry->definition);
    if (map && !has_uvs)
        report_line(draft->report, "warning: faces with no UVs cannot show the texture %s",
                    map->name);
    entry->is_resolved[has_uvs] = draft->has_material = true;
    return (!has_uvs || load_texture(draft, entry, &material, error)) &&
           load_finish(draft, entry, has_uvs, &material.finish, error) &&
           draft_add_material(draft, material, &entry->resolved[has_uvs], error);
}

bool materials_paint(Materials *materials, uint32_t number, bool has_uvs, MtlPaint *paint,
                     Error *error) {
    MtlEntry *entry = entry_at(materials, number);
    if (!entry->library && !entry->is_resolved[0] && !borrow_definition(materials, entry, error))
        return false;
    const MtlMap *const *maps = entry->definition.maps;
    has_uvs &= leading_map(&entry->definition) || maps[MTL_EMISSIVE_MAP] || maps[MTL_NORMAL_MAP];
    if (!entry->is_resolved[has_uvs] && !resolve(materials, entry, has_uvs, error))
        return false;
    *paint = (MtlPaint){entry->resolved[has_uvs]};
    if (has_uvs) {
        const ModelMaterial *made =
            (const ModelMaterial *)materials->draft->materials.data + paint->material;
        paint->texture = made->texture ? leading_map(&entry->definition) : NULL;
        paint->has_maps =
            made->finish.maps[MAP_EMISSIVE].image || made->finish.maps[MAP_NORMAL].image;
    }
    return true;
}
