#include "readers/mtl.h"

#include "base/file.h"
#include "base/text.h"

#include <string.h>
#include <strings.h>

#define MAX_UNDEFINED_WARNINGS 10

typedef struct {
    const char *name, *library; /* no library until it is defined */
    Color color;
    bool has_dissolve, clamps;
    const char *map;
    size_t map_line;
    double offset[2], scale[2];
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
    *entry = (MtlEntry){entry->name, library->path, GREY_PAINT, .scale = {1, 1}};
    lower_case(name);
    return names_add(&materials->by_folded_name, name, library->current, error);
}

static bool is_option(const char *text, const char *const *options, size_t count) {
    size_t length = strcspn(text, " \t");
    for (size_t i = 0; i < count; i++)
        if (strlen(options[i]) == length && strncasecmp(text, options[i], length) == 0)
            return true;
    return false;
}

/* Options come first. All that follows them is the file's name, spaces included. */
static bool read_map(Library *library, MtlEntry *entry, Statement *statement, Error *error) {
    static const char *const with_numbers[] = {"-o", "-s", "-t", "-mm", "-bm", "-boost", "-texres"};
    static const char *const with_word[] = {"-clamp",   "-blendu", "-blendv",    "-cc",
                                            "-imfchan", "-type",   "-colorspace"};
    for (;;) {
        if (is_option(statement->rest, with_numbers, COUNT_OF(with_numbers))) {
            const char *option = statement_word(statement);
            double unused[3], *kept = !strcasecmp(option, "-o")   ? entry->offset
                                      : !strcasecmp(option, "-s") ? entry->scale
                                                                  : unused;
            size_t count = 0;
            while (count < 3 && statement_number(statement, (count < 2 ? kept : unused) + count))
                count++;
            if (count == 0)
                return FAIL(error, "%s needs a number", option);
        } else if (is_option(statement->rest, with_word, COUNT_OF(with_word))) {
            const char *option = statement_word(statement), *value = statement_word(statement);
            if (value && strcasecmp(option, "-clamp") == 0)
                entry->clamps = strcasecmp(value, "on") == 0;
        } else {
            break;
        }
    }
    entry->map = *statement->rest ? copy(library->materials, statement->rest) : NULL;
    entry->map_line = statement->line;
    return true;
}

static bool read_color(MtlEntry *entry, Statement *statement, Error *error) {
    double rgb[3];
    size_t count = statement_numbers(statement, 1, 3, rgb, error);
    if (count == 0)
        return false;
    if (count == 2)
        return FAIL(error, "Kd needs one number or three");
    if (count == 1)
        rgb[1] = rgb[2] = rgb[0];
    entry->color = (Color){color_byte(255 * rgb[0]), color_byte(255 * rgb[1]),
                           color_byte(255 * rgb[2]), entry->color.a};
    return true;
}

/* Exporters disagree on which way Tr runs, so d wins wherever there are both. */
static bool read_opacity(MtlEntry *entry, Statement *statement, bool is_dissolve, Error *error) {
    double value;
    if (is_option(statement->rest, (const char *[]){"-halo"}, 1))
        statement_word(statement);
    if (!statement_numbers(statement, 1, 1, &value, error))
        return false;
    if (is_dissolve || !entry->has_dissolve)
        entry->color.a = color_byte(255 * (is_dissolve ? value : 1 - value));
    entry->has_dissolve |= is_dissolve;
    return true;
}

static bool read_statement(void *context, Statement *statement, Error *error) {
    Library *library = context;
    const char *keyword = statement->keyword;
    if (strcmp(keyword, "newmtl") == 0)
        return define(library, statement->rest, error);
    if (library->current == NO_MATERIAL)
        return true;
    MtlEntry *entry = entry_at(library->materials, library->current);
    if (strcmp(keyword, "kd") == 0)
        return read_color(entry, statement, error);
    if (strcmp(keyword, "d") == 0 || strcmp(keyword, "tr") == 0)
        return read_opacity(entry, statement, *keyword == 'd', error);
    return strcmp(keyword, "map_kd") != 0 || read_map(library, entry, statement, error);
}

static bool read_library(Materials *materials, const char *path, Error *error) {
    size_t unused;
    if (names_find(&materials->libraries, path, &unused))
        return true;
    report_input(materials->draft->report, path);
    report_line(materials->draft->report, "read %s", path);
    return names_add(&materials->libraries, path, 0, error) &&
           statements_read(path, read_statement, &(Library){materials, path, NO_MATERIAL}, error);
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
            report_line(companions->report,
                        "warning: cannot find the material library %s; its faces are grey", name);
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

static bool resolve(Draft *draft, MtlEntry *entry, bool has_uvs, Error *error) {
    ModelMaterial material = {entry->color, NULL, entry->clamps, entry->clamps};
    const char *folder = path_folder(&draft->companions.arena, entry->library);
    if (entry->map && has_uvs &&
        !companions_texture(&draft->companions, folder, entry->map, &material.texture, error))
        return FAIL_WITHIN(error, "%s:%zu", entry->library, entry->map_line);
    if (entry->map && !has_uvs)
        report_line(draft->report, "warning: faces with no UVs cannot show the texture %s",
                    entry->map);
    if (material.texture)
        material.color = (Color){255, 255, 255, entry->color.a};
    entry->is_resolved[has_uvs] = true;
    return draft_add_material(draft, material, &entry->resolved[has_uvs], error);
}

bool materials_paint(Materials *materials, uint32_t number, bool has_uvs, MtlPaint *paint,
                     Error *error) {
    MtlEntry *entry = entry_at(materials, number);
    if (!entry->library && !entry->is_resolved[0] && !borrow_definition(materials, entry, error))
        return false;
    has_uvs &= entry->map != NULL;
    if (!entry->is_resolved[has_uvs] && !resolve(materials->draft, entry, has_uvs, error))
        return false;
    const ModelMaterial *made = (const ModelMaterial *)materials->draft->materials.data;
    uint32_t index = entry->resolved[has_uvs];
    *paint = (MtlPaint){index,
                        has_uvs && made[index].texture,
                        {entry->offset[0], entry->offset[1]},
                        {entry->scale[0], entry->scale[1]}};
    return true;
}
