#include "readers/companions.h"

#include "base/file.h"
#include "image/codec.h"

#include <ctype.h>
#include <dirent.h>
#include <libxml/globals.h>
#include <libxml/uri.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/stat.h>

#define MISSING SIZE_MAX

bool companions_init(Companions *companions, const char *model_path, const char *allowed_folder,
                     Report *report, Error *error) {
    *companions = (Companions){.report = report};
    companions->folder = path_folder(&companions->arena, model_path);
    return pack_init(&companions->pack, &companions->arena, model_path, allowed_folder, error);
}

void companions_free(Companions *companions) {
    model_free(&(Model){.textures = (Image **)companions->textures.data,
                        .texture_count = companions->textures.length / sizeof(Image *)});
    names_free(&companions->by_name);
    names_free(&companions->by_file);
    names_free(&companions->by_recipe);
    folder_index_free(&companions->index);
    buffer_free(&companions->texture_folders);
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

static const char *unquoted(Arena *arena, const char *name) {
    size_t length = strlen(name);
    bool is_quoted = length > 2 && name[0] == '"' && strchr(name + 1, '"') == name + length - 1;
    return is_quoted ? arena_copy(arena, name + 1, length - 2) : name;
}

static const char *file_name_of(const char *name) {
    const char *file_name = name + strlen(name);
    while (file_name > name && !strchr("/\\:", file_name[-1]))
        file_name--;
    return file_name;
}

/* Every path that is found passes through here. */
static const char *admitted(Companions *companions, const char *path) {
    PackPlace place = path ? pack_place_of(&companions->pack, path) : OUTSIDE_PACK;
    if (path && place == OUTSIDE_PACK && !companions->refused)
        companions->refused = path;
    companions->uses_allowed_folder |= place == IN_ALLOWED_FOLDER;
    return place == OUTSIDE_PACK ? NULL : path;
}

/* A URL, or a path on a network, is never followed. */
static const char *find_as_named(Arena *arena, const char *folder, const char *name) {
    if (*name == '/' && name[1] != '/')
        return find_below(arena, "/", name + 1);
    if (!is_absolute(name))
        return find_below(arena, folder, name);
    bool has_drive = name[1] == ':' && name[2] && strchr("/\\", name[2]);
    return has_drive ? find_below(arena, arena_format(arena, "%c:/", *name), name + 3) : NULL;
}

const char *companions_find(Companions *companions, const char *folder, const char *name) {
    Arena *arena = &companions->arena;
    companions->refused = NULL;
    if (strlen(name) >= PATH_MAX)
        return NULL;
    name = unquoted(arena, name);
    const char *path = admitted(companions, find_as_named(arena, folder, name));
    if (path)
        return path;
    path = admitted(companions, find_below(arena, companions->folder, file_name_of(name)));
    if (path)
        report_line(companions->report, "note: found %s beside the model, as %s", name, path);
    if (path || !companions->pack.allowed)
        return path;
    return admitted(companions, find_below(arena, companions->pack.allowed, file_name_of(name)));
}

/* The last folders in the name come first, as body/color.png and head/color.png may both exist. */
static const char *find_among_textures(Companions *companions, const char *name) {
    Arena *arena = &companions->arena;
    if (strlen(name) >= PATH_MAX)
        return NULL;
    if (!companions->index.is_listed)
        pack_list_texture_folders(&companions->pack, &companions->texture_folders);
    const char *const *folders = (const char *const *)companions->texture_folders.data;
    size_t count = companions->texture_folders.length / sizeof *folders;
    name = unquoted(arena, name);
    const char *path = NULL, *file_name = file_name_of(name);
    for (const char *at = name; at < file_name; at += strcspn(at, "/\\") + 1)
        for (size_t i = 0; !path && i < count && !strstr(at, ".."); i++)
            path = admitted(companions, find_below(arena, folders[i], at));
    const char *indexed = folder_index_find(&companions->index, arena, folders, count, file_name);
    path = path ? path : admitted(companions, indexed);
    if (path)
        report_line(companions->report, "note: found %s as %s", name, path);
    return path;
}

const char *companions_explain(Companions *companions, const char *kind, const char *name) {
    Arena *arena = &companions->arena;
    char real[PATH_MAX];
    if (!companions->refused || !realpath(companions->refused, real))
        return arena_format(arena, "cannot find %s %s (--texture-folder names a folder to look in)",
                            kind, name);
    return arena_format(arena,
                        "%s %s lies outside the model's folder, and is not published (to allow it, "
                        "give --texture-folder %s)",
                        kind, name, path_folder(arena, real));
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

/* Takes over the pixels. */
static bool adopt(Companions *companions, Image *image, const Image **texture, Error *error) {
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
    return adopt(companions, image, &kept, error);
}

/* One file read in two ways is two textures. */
static const char *key_of(Companions *companions, const char *path, ImageUse use) {
    return arena_format(&companions->arena, "%d %s", use, path);
}

static bool load_once(Companions *companions, const char *path, ImageUse use, size_t *index,
                      Error *error) {
    char real_path[PATH_MAX];
    const char *key = key_of(companions, realpath(path, real_path) ? real_path : path, use);
    Image image;
    return names_find(&companions->by_file, key, index) ||
           (image_load(path, use, &image, companions->report, error) &&
            keep(companions, path, &image, index, error) &&
            names_add(&companions->by_file, key, *index, error));
}

static bool has_room(const Companions *companions, Error *error) {
    return companions->by_name.count < MAX_MODEL_FILES ||
           FAIL(error, "the model is over the limit of %d textures", MAX_MODEL_FILES);
}

bool companions_texture(Companions *companions, const char *folder, const char *name, ImageUse use,
                        const Image **texture, Error *error) {
    const char *key = key_of(companions, path_join(&companions->arena, folder, name), use);
    size_t index = MISSING;
    if (!names_find(&companions->by_name, key, &index)) {
        if (!has_room(companions, error))
            return false;
        const char *path = companions_find(companions, folder, name);
        path = path ? path : find_among_textures(companions, name);
        if (!path)
            report_line(companions->report, "warning: %s; its faces have a plain colour",
                        companions_explain(companions, "the texture", name));
        if ((path && !load_once(companions, path, use, &index, error)) ||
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
    return has_room(companions, error) &&
           (image_decode(bytes, length, IMAGE_DATA, &image, error) ||
            FAIL_WITHIN(error, "%s", name)) &&
           keep(companions, name, &image, &index, error) &&
           names_add(&companions->by_name, name, index, error) &&
           companions_recall(companions, name, texture);
}

bool companions_recall(const Companions *companions, const char *name, const Image **texture) {
    size_t index;
    bool is_known = names_find(&companions->by_name, name, &index);
    *texture = is_known ? texture_at(companions, index) : NULL;
    return is_known;
}

/* At the finer of the two resolutions. Either may be NULL. */
static bool combine(const Image *colors, const Image *mask, double clarity, Image *out,
                    Error *error) {
    const Image *finer = colors ? colors : mask;
    if (mask &&
        (size_t)mask->width * (size_t)mask->height > (size_t)finer->width * (size_t)finer->height)
        finer = mask;
    if (!image_init(out, finer->width, finer->height, mask ? 4 : 3, error))
        return false;
    for (int y = 0; y < out->height; y++)
        for (int x = 0; x < out->width; x++) {
            double u = (x + 0.5) / out->width, v = (y + 0.5) / out->height;
            Color color = !colors           ? (Color){255, 255, 255, 255}
                          : colors == finer ? image_get(colors, x, y)
                                            : image_sample(colors, u, v);
            if (mask) {
                Color cover = image_sample(mask, u, v);
                color.a = clarity > 0 ? color_byte(color.a * (1 - clarity * cover.r / 255))
                          : mask->channels == 4 ? cover.a
                                                : color_byte((cover.r + cover.g + cover.b) / 3.0);
            }
            image_put(out, x, y, color);
        }
    image_drop_opaque_alpha(out);
    return true;
}

bool companions_cleared(Companions *companions, const Image **texture, const Image *mask,
                        double clarity, Error *error) {
    char key[64];
    snprintf(key, sizeof key, "%p %p %g", (const void *)*texture, (const void *)mask, clarity);
    size_t index = companions->textures.length / sizeof(Image *);
    if (names_find(&companions->by_recipe, key, &index)) {
        *texture = texture_at(companions, index);
        return true;
    }
    Image image;
    return combine(*texture, mask, clarity, &image, error) &&
           adopt(companions, &image, texture, error) &&
           names_add(&companions->by_recipe, key, index, error);
}

bool companions_masked(Companions *companions, const Image **texture, const Image *mask,
                       Error *error) {
    return companions_cleared(companions, texture, mask, 0, error);
}

bool companions_opaque(Companions *companions, const Image **texture, Error *error) {
    return (*texture)->channels == 3 || companions_masked(companions, texture, NULL, error);
}
