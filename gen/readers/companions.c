#include "readers/companions.h"

#include "base/file.h"
#include "image/codec.h"

#include <ctype.h>
#include <dirent.h>
#include <libxml/globals.h>
#include <libxml/uri.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>

#define MISSING SIZE_MAX

void companions_init(Companions *companions, const char *model_path, Report *report) {
    *companions = (Companions){.report = report};
    companions->folder = path_folder(&companions->arena, model_path);
}

void companions_free(Companions *companions) {
    model_free(&(Model){.textures = (Image **)companions->textures.data,
                        .texture_count = companions->textures.length / sizeof(Image *)});
    names_free(&companions->by_name);
    names_free(&companions->by_file);
    arena_free(&companions->arena);
}

/* The exact name wins, and then the first in byte order, so the folder's order does not matter. */
static const char *find_entry(Arena *arena, const char *folder, const char *name) {
    const char *exact = path_join(arena, folder, name), *best = NULL;
    struct stat status;
    if (stat(exact, &status) == 0)
        return exact;
    DIR *listing = opendir(folder);
    if (!listing)
        return NULL;
    for (const struct dirent *entry; (entry = readdir(listing));)
        if (strcasecmp(entry->d_name, name) == 0 && (!best || strcmp(entry->d_name, best) < 0))
            best = arena_format(arena, "%s", entry->d_name);
    closedir(listing);
    return best ? path_join(arena, folder, best) : NULL;
}

static const char *find_below(Arena *arena, const char *folder, const char *name) {
    Arena steps = {0};
    const char *path = folder;
    for (size_t length; path && *name; name += length + strspn(name + length, "/\\")) {
        length = strcspn(name, "/\\");
        if (length != 1 || *name != '.')
            path = find_entry(&steps, path, arena_copy(&steps, name, length));
    }
    struct stat status;
    bool is_file = path && stat(path, &status) == 0 && S_ISREG(status.st_mode);
    path = is_file ? arena_format(arena, "%s", path + (strncmp(path, "./", 2) ? 0 : 2)) : NULL;
    arena->failed |= steps.failed;
    arena_free(&steps);
    return arena->failed ? NULL : path;
}

/* From a root, a drive or a URL's scheme. */
static bool is_absolute(const char *name) {
    size_t letters = 0;
    while (isalpha((unsigned char)name[letters]))
        letters++;
    return *name == '/' || *name == '\\' || (letters > 0 && name[letters] == ':');
}

const char *companions_find(Companions *companions, const char *folder, const char *name) {
    Arena *arena = &companions->arena;
    size_t length = strlen(name);
    if (length >= PATH_MAX)
        return NULL;
    if (length > 2 && name[0] == '"' && strchr(name + 1, '"') == name + length - 1)
        name = arena_copy(arena, name + 1, length - 2);
    const char *path = is_absolute(name) ? NULL : find_below(arena, folder, name);
    if (path)
        return path;
    const char *file_name = name + strlen(name);
    while (file_name > name && !strchr("/\\:", file_name[-1]))
        file_name--;
    path = find_below(arena, companions->folder, file_name);
    if (path)
        report_line(companions->report, "note: found %s beside the model, as %s", name, path);
    return path;
}

const char *companions_unescape(Companions *companions, const char *uri) {
    char *plain = xmlURIUnescapeString(uri, 0, NULL);
    const char *name = plain ? arena_copy(&companions->arena, plain, strlen(plain)) : uri;
    xmlFree(plain);
    return name;
}

static const Image *texture_at(const Companions *companions, size_t index) {
    return index == MISSING ? NULL : ((Image **)companions->textures.data)[index];
}

bool companions_adopt(Companions *companions, Image *image, const Image **texture, Error *error) {
    Image *kept = malloc(sizeof *kept);
    if (kept)
        buffer_append(&companions->textures, &kept, sizeof(Image *));
    if (!kept || companions->textures.failed) {
        free(kept);
        image_free(image);
        return FAIL_MEMORY(error);
    }
    *kept = *image;
    *texture = kept;
    companions->pixel_count += (size_t)kept->width * (size_t)kept->height;
    return companions->pixel_count <= MAX_IMAGE_PIXELS ||
           FAIL(error, "the textures together are over the limit of %d pixels", MAX_IMAGE_PIXELS);
}

static bool keep(Companions *companions, const char *name, Image *image, size_t *index,
                 Error *error) {
    const Image *kept;
    *index = companions->textures.length / sizeof(Image *);
    report_line(companions->report, "read %s (%d×%d)", name, image->width, image->height);
    return companions_adopt(companions, image, &kept, error);
}

static bool load_once(Companions *companions, const char *path, size_t *index, Error *error) {
    char real_path[PATH_MAX];
    const char *key = realpath(path, real_path) ? real_path : path;
    Image image;
    return names_find(&companions->by_file, key, index) ||
           (image_load(path, IMAGE_COLOR, &image, companions->report, error) &&
            keep(companions, path, &image, index, error) &&
            names_add(&companions->by_file, key, *index, error));
}

static bool has_room(const Companions *companions, Error *error) {
    return companions->by_name.count < MAX_MODEL_FILES ||
           FAIL(error, "the model is over the limit of %d textures", MAX_MODEL_FILES);
}

bool companions_texture(Companions *companions, const char *folder, const char *name,
                        const Image **texture, Error *error) {
    const char *key = path_join(&companions->arena, folder, name);
    size_t index = MISSING;
    if (!names_find(&companions->by_name, key, &index)) {
        if (!has_room(companions, error))
            return false;
        const char *path = companions_find(companions, folder, name);
        if (!path)
            report_line(companions->report,
                        "warning: cannot find the texture %s; its faces have a plain colour", name);
        if ((path && !load_once(companions, path, &index, error)) ||
            !names_add(&companions->by_name, key, index, error))
            return false;
    }
    *texture = texture_at(companions, index);
    return true;
}

bool companions_embedded_texture(Companions *companions, const char *name, const void *bytes,
                                 size_t length, const Image **texture, Error *error) {
    size_t index;
    Image image;
    bool ok = names_find(&companions->by_name, name, &index) ||
              (has_room(companions, error) &&
               (image_decode(bytes, length, IMAGE_COLOR, &image, error) ||
                FAIL_WITHIN(error, "%s", name)) &&
               keep(companions, name, &image, &index, error) &&
               names_add(&companions->by_name, name, index, error));
    *texture = ok ? texture_at(companions, index) : NULL;
    return ok;
}
