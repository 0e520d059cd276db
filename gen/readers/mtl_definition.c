#include "readers/mtl_definition.h"

#include "base/number.h"
#include "geometry/paint.h"

#include <string.h>
#include <strings.h>

#define HIGHEST_SHININESS 1000

static const struct {
    const char *keyword, *name;
} unused_maps[] = {
    {"bump", "bump maps"},        {"map_bump", "bump maps"},   {"disp", "displacement maps"},
    {"map_ks", "specular maps"},  {"map_ns", "specular maps"}, {"map_pr", "roughness maps"},
    {"map_pm", "metalness maps"}, {"refl", "reflection maps"}, {"map_refl", "reflection maps"},
    {"decal", "decals"},
};

static bool is_option(const char *text, const char *const *options, size_t count) {
    size_t length = strcspn(text, " \t");
    for (size_t i = 0; i < count; i++)
        if (strlen(options[i]) == length && strncasecmp(text, options[i], length) == 0)
            return true;
    return false;
}

static bool read_map_numbers(MtlMap *map, Statement *statement, Error *error) {
    const char *option = statement_word(statement);
    double numbers[3];
    size_t count = 0;
    while (count < COUNT_OF(numbers) && statement_number(statement, &numbers[count]))
        count++;
    if (count == 0)
        return FAIL(error, "%s needs a number", option);
    double *pair = !strcasecmp(option, "-o")   ? map->offset
                   : !strcasecmp(option, "-s") ? map->scale
                                               : NULL;
    for (size_t i = 0; pair && i < count && i < 2; i++)
        pair[i] = numbers[i];
    if (strcasecmp(option, "-bm") == 0)
        map->strength = numbers[0];
    return true;
}

/* Options come first. All that follows them is the file's name, spaces included. */
static bool read_map(const MtlMap **kept, Statement *statement, Arena *arena, Error *error) {
    static const char *const with_numbers[] = {"-o", "-s", "-t", "-mm", "-bm", "-boost", "-texres"};
    static const char *const with_word[] = {"-clamp",   "-blendu", "-blendv",    "-cc",
                                            "-imfchan", "-type",   "-colorspace"};
    MtlMap *map = arena_alloc(arena, 1, sizeof *map);
    if (!map)
        return FAIL_MEMORY(error);
    *map = (MtlMap){.line = statement->line, .scale = {1, 1}, .strength = 1};
    for (;;) {
        if (is_option(statement->rest, with_numbers, COUNT_OF(with_numbers))) {
            if (!read_map_numbers(map, statement, error))
                return false;
        } else if (is_option(statement->rest, with_word, COUNT_OF(with_word))) {
            const char *option = statement_word(statement), *value = statement_word(statement);
            if (value && strcasecmp(option, "-clamp") == 0)
                map->clamps = strcasecmp(value, "on") == 0;
        } else {
            break;
        }
    }
    map->name = arena_copy(arena, statement->rest, strlen(statement->rest));
    *kept = *statement->rest ? map : NULL;
    return true;
}

static bool read_color(MtlDefinition *definition, Statement *statement, Error *error) {
    double rgb[3];
    size_t count = statement_numbers(statement, 1, 3, rgb, error);
    if (count == 0)
        return false;
    if (count == 2)
        return FAIL(error, "Kd needs one number or three");
    if (count == 1)
        rgb[1] = rgb[2] = rgb[0];
    definition->color = (Color){color_byte(255 * rgb[0]), color_byte(255 * rgb[1]),
                                color_byte(255 * rgb[2]), definition->color.a};
    return true;
}

/* Exporters disagree on which way Tr runs, so d wins wherever there are both. */
static bool read_opacity(MtlDefinition *definition, Statement *statement, bool is_dissolve,
                         Error *error) {
    double value;
    if (is_option(statement->rest, (const char *[]){"-halo"}, 1))
        statement_word(statement);
    if (!statement_numbers(statement, 1, 1, &value, error))
        return false;
    if (is_dissolve || !definition->has_dissolve)
        definition->color.a = color_byte(255 * (is_dissolve ? value : 1 - value));
    if (is_dissolve)
        definition->has_dissolve = true;
    else
        definition->says_clear = value == 1;
    return true;
}

/* A model is whole without these, so one that is not a number is passed over. */
static void read_finish(MtlDefinition *definition, Statement *statement) {
    const char *keyword = statement->keyword;
    double value;
    if (!statement_number(statement, &value))
        return;
    if (strcmp(keyword, "pm") == 0) {
        definition->metalness = (float)clamp(0, value, 1);
    } else if (strcmp(keyword, "pr") == 0) {
        definition->roughness = (float)clamp(0, value, 1);
        definition->has_roughness = true;
    } else if (strcmp(keyword, "ns") == 0 && !definition->has_roughness) {
        /* The reverse of what Blender does on export. */
        definition->roughness = (float)(1 - sqrt(clamp(0, value / HIGHEST_SHININESS, 1)));
    } else if (strcmp(keyword, "ke") == 0) {
        for (size_t i = 0; i < 3; i++, statement_number(statement, &value))
            definition->emissive[i] = (float)srgb_as_light(clamp(0, value, 1));
    }
}

bool mtl_define(MtlDefinition *definition, Statement *statement, Arena *arena, Error *error) {
    static const char *const map_keywords[MTL_MAP_COUNT] = {"map_kd", "map_d", "map_ke", "norm"};
    const char *keyword = statement->keyword;
    if (strcmp(keyword, "kd") == 0)
        return read_color(definition, statement, error);
    if (strcmp(keyword, "d") == 0 || strcmp(keyword, "tr") == 0)
        return read_opacity(definition, statement, *keyword == 'd', error);
    for (size_t i = 0; i < MTL_MAP_COUNT; i++)
        if (strcmp(keyword, map_keywords[i]) == 0)
            return read_map(&definition->maps[i], statement, arena, error);
    for (size_t i = 0; i < COUNT_OF(unused_maps); i++)
        if (strcmp(keyword, unused_maps[i].keyword) == 0)
            definition->unused_maps |= 1U << i;
    read_finish(definition, statement);
    return true;
}

void mtl_note_unused(const MtlDefinition *definition, Draft *draft) {
    for (size_t i = 0; i < COUNT_OF(unused_maps); i++)
        if (definition->unused_maps >> i & 1)
            draft_note_unused(draft, unused_maps[i].name);
}
