#include "image/face_files.h"

#include "base/file.h"
#include "base/folder.h"
#include "base/text.h"
#include "image/codec.h"

#include <dirent.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

/* A stray "back" or "up" among six holiday photos is chance, not a way of naming them. */
#define MOST_BY_CHANCE 3

/* The way that names the most files. */
static Naming find_naming(const char *const *paths, size_t count) {
    Naming best = NAMING_NONE;
    size_t most = count == SIDE_COUNT ? MOST_BY_CHANCE : 0;
    for (Naming naming = NAMING_WORDS; naming < NAMING_COUNT; naming++) {
        size_t named = 0;
        for (size_t i = 0; i < count; i++)
            named += side_from_path(paths[i], naming) != SIDE_COUNT;
        if (named > most && (naming == NAMING_WORDS || named > MOST_BY_CHANCE)) {
            best = naming;
            most = named;
        }
    }
    return best;
}

static bool assign(const char *const *paths, size_t count, FaceFiles *out, Error *error) {
    *out = (FaceFiles){.naming = find_naming(paths, count)};
    if (out->naming == NAMING_NONE && count != SIDE_COUNT)
        return FAIL(error, "found %s; give one, or six: front right back left top bottom",
                    COUNTED(count, "image"));
    if (out->naming == NAMING_NONE) {
        memcpy(out->paths, paths, sizeof out->paths);
        return true;
    }
    for (size_t i = 0; i < count; i++) {
        Side side = side_from_path(paths[i], out->naming);
        if (side == SIDE_COUNT)
            continue;
        if (out->paths[side])
            return FAIL(error, "two files for the %s face: %s and %s", SIDES[side].name,
                        out->paths[side], paths[i]);
        out->paths[side] = paths[i];
    }
    for (Side side = 0; side < SIDE_COUNT; side++)
        if (!out->paths[side])
            return FAIL(error, "no file for the %s face", SIDES[side].name);
    return true;
}

/* Formats that we cannot read are listed too, so that the error names the real cause. */
static int is_image_entry(const struct dirent *entry) {
    static const char *const others[] = {"heic", "heif", "avif", "jfif",
                                         "gif",  "tif",  "tiff", "bmp"};
    const char *extension = path_extension(entry->d_name);
    ImageFormat format;
    bool is_image = format_from_extension(extension, &format);
    for (size_t i = 0; i < COUNT_OF(others); i++)
        is_image |= strcasecmp(extension, others[i]) == 0;
    return is_image && entry->d_name[0] != '.';
}

/* These often lie beside the pictures that were made from them, so they count only at need. */
static int is_image_or_source_entry(const struct dirent *entry) {
    const char *name = entry->d_name;
    return is_image_entry(entry) || (name[0] != '.' && (ends_with_any_case(name, ".tga") ||
                                                        ends_with_any_case(name, ".svg")));
}

static int by_name(const struct dirent **a, const struct dirent **b) {
    return text_compare_naturally((*a)->d_name, (*b)->d_name);
}

static bool list_folder(Arena *arena, const Report *report, const char *folder,
                        int (*is_wanted)(const struct dirent *), const char ***paths, size_t *count,
                        Error *error) {
    struct dirent **entries = NULL;
    int found = scandir(folder, &entries, is_wanted, by_name);
    if (found < 0)
        return FAIL(error, "%s: %s", folder, strerror(errno));
    *count = (size_t)found;
    *paths = arena_alloc(arena, *count, sizeof **paths);
    for (int i = 0; i < found; i++) {
        if (*paths)
            (*paths)[i] = path_join(arena, folder, entries[i]->d_name);
        free(entries[i]);
    }
    free(entries);
    return ((*paths && !arena->failed) || FAIL_MEMORY(error)) &&
           folder_drop_outputs(folder, report, *paths, count, error);
}

bool folder_list_images(Arena *arena, const Report *report, const char *folder, const char ***paths,
                        size_t *count, Error *error) {
    return list_folder(arena, report, folder, is_image_entry, paths, count, error) &&
           (*count >= SIDE_COUNT ||
            list_folder(arena, report, folder, is_image_or_source_entry, paths, count, error));
}

bool face_files_find(Arena *arena, const Report *report, const char *const *paths, size_t count,
                     FaceFiles *out, Error *error) {
    if (count > 1)
        return assign(paths, count, out, error);
    const char **listed = NULL;
    return folder_list_images(arena, report, paths[0], &listed, &count, error) &&
           (assign(listed, count, out, error) || FAIL_WITHIN(error, "%s", paths[0]));
}

bool face_files_order(Arena *arena, const Report *report, const char *const *paths, size_t count,
                      Layout order, FaceFiles *out, Error *error) {
    const char **listed = NULL;
    if (count == 1 && !folder_list_images(arena, report, paths[0], &listed, &count, error))
        return false;
    if (count != SIDE_COUNT)
        return FAIL(error, "found %s, but --layout gives the order of six",
                    COUNTED(count, "image"));
    *out = (FaceFiles){.naming = NAMING_NONE};
    for (Side side = 0; side < SIDE_COUNT; side++)
        out->paths[side] = (listed ? listed : paths)[layout_position(order, side)];
    return true;
}

bool path_is_html(const char *path) {
    return ends_with_any_case(path, ".html") || ends_with_any_case(path, ".htm");
}

static int is_html_entry(const struct dirent *entry) {
    return entry->d_name[0] != '.' && path_is_html(entry->d_name);
}

bool folder_list_html(Arena *arena, const Report *report, const char *folder, const char ***paths,
                      size_t *count, Error *error) {
    return list_folder(arena, report, folder, is_html_entry, paths, count, error);
}
