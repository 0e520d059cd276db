#include "image/face_files.h"

#include "base/file.h"
#include "base/text.h"
#include "image/codec.h"

#include <dirent.h>
#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

static bool assign(const char *const *paths, size_t count, FaceFiles *out, Error *error) {
    *out = (FaceFiles){0};
    size_t named = 0;
    for (size_t i = 0; i < count; i++)
        named += side_from_path(paths[i]) != SIDE_COUNT;
    /* One stray "back" or "up" among six holiday photos is chance, not a naming scheme. */
    if (count == SIDE_COUNT && named <= 1) {
        memcpy(out->paths, paths, sizeof out->paths);
        return true;
    }
    if (named == 0)
        return FAIL(error, "found %zu images; give one, or six: front right back left top bottom",
                    count);
    out->is_by_name = true;
    for (size_t i = 0; i < count; i++) {
        Side side = side_from_path(paths[i]);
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

static int by_name(const struct dirent **a, const struct dirent **b) {
    return text_compare_naturally((*a)->d_name, (*b)->d_name);
}

bool face_files_find(Arena *arena, const char *const *paths, size_t count, FaceFiles *out,
                     Error *error) {
    if (count > 1)
        return assign(paths, count, out, error);
    struct dirent **entries = NULL;
    int found = scandir(paths[0], &entries, is_image_entry, by_name);
    if (found < 0)
        return FAIL(error, "%s: %s", paths[0], strerror(errno));
    const char **listed = arena_alloc(arena, (size_t)found, sizeof *listed);
    for (int i = 0; i < found; i++) {
        if (listed)
            listed[i] = path_join(arena, paths[0], entries[i]->d_name);
        free(entries[i]);
    }
    free(entries);
    if (!listed || arena->failed)
        return FAIL_MEMORY(error);
    return assign(listed, (size_t)found, out, error) || FAIL_WITHIN(error, "%s", paths[0]);
}
