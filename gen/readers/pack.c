#include "readers/pack.h"

#include "base/file.h"
#include "readers/content.h"

#include <ctype.h>
#include <dirent.h>
#include <errno.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>

#define TEXTURE_FOLDERS "textures texture tex maps materials material sourceimages"
/* A home folder may have one of these too, so they are never searched, and count only where a
 * pack has shown itself. */
#define PICTURE_FOLDERS "images image img skins"
/* Such a folder is a part of a pack, and not the whole. */
#define MODEL_FOLDERS "source src models model meshes mesh scenes export exports obj gltf glb ply"

static const char *real_folder_of(Arena *arena, const char *folder) {
    char real[PATH_MAX];
    return realpath(folder, real) ? path_join(arena, real, "") : NULL;
}

bool pack_init(Pack *pack, Arena *arena, const char *model_path, const char *allowed,
               Error *error) {
    *pack =
        (Pack){arena, model_path, real_folder_of(arena, path_folder(arena, model_path)), allowed};
    if (!pack->real_folder && !arena->failed)
        return FAIL(error, "%s: %s", model_path, strerror(errno));
    if (allowed && !path_is_folder(allowed))
        return FAIL(error, "--texture-folder %s: there is no such folder", allowed);
    pack->real_allowed = allowed ? real_folder_of(arena, allowed) : NULL;
    return (!arena->failed && (!allowed || pack->real_allowed)) || FAIL_MEMORY(error);
}

/* "Textures 4K" and "OBJ format" go by their first word, and "ship_textures" by its last. */
static bool is_named_as(TextWord name, const char *kinds) {
    TextWord first = {name.start}, last = {name.start + name.length};
    while (first.length < name.length && isalpha((unsigned char)name.start[first.length]))
        first.length++;
    for (; last.start > name.start && isalpha((unsigned char)last.start[-1]); last.start--)
        last.length++;
    return word_is_among(name, kinds) ||
           (word_is_among(first, kinds) && word_is_among(last, "k format files")) ||
           (word_is(last, "textures") && word_is_among(last, kinds));
}

/* A folder above the model's. */
typedef struct {
    size_t length;   /* of its part of the real path, with the closing slash; 0 past the last */
    bool is_in_pack; /* every folder from there down is named as a part of one */
    size_t height;
} Ancestor;

static Ancestor own_folder(const Pack *pack) {
    return (Ancestor){strlen(pack->real_folder), true};
}

static Ancestor parent_of(const Pack *pack, Ancestor folder) {
    size_t length = folder.length - 1;
    while (length > 0 && pack->real_folder[length - 1] != '/')
        length--;
    TextWord name = {pack->real_folder + length, folder.length - 1 - length};
    bool is_in_pack = folder.is_in_pack && is_named_as(name, MODEL_FOLDERS);
    return (Ancestor){is_in_pack || folder.height == 0 ? length : 0, is_in_pack, folder.height + 1};
}

static bool is_for_textures(Ancestor parent, TextWord name) {
    return is_named_as(name, TEXTURE_FOLDERS) ||
           (parent.is_in_pack && is_named_as(name, PICTURE_FOLDERS));
}

static bool is_under(const char *real, const char *folder) {
    return folder && strncmp(real, folder, strlen(folder)) == 0;
}

PackPlace pack_place_of(const Pack *pack, const char *path) {
    char real[PATH_MAX];
    if (!realpath(path, real)) {
        pack->arena->failed |= errno == ENOMEM;
        return OUTSIDE_PACK;
    }
    if (is_under(real, pack->real_folder))
        return IN_PACK;
    for (Ancestor at = parent_of(pack, own_folder(pack)); at.length > 0; at = parent_of(pack, at))
        if (strncmp(real, pack->real_folder, at.length) == 0 &&
            is_for_textures(at, (TextWord){real + at.length, strcspn(real + at.length, "/")}))
            return IN_PACK;
    return is_under(real, pack->real_allowed) ? IN_ALLOWED_FOLDER : OUTSIDE_PACK;
}

/* Exporters make ship/, ship.fbm/ or ship_files/ beside ship.obj. */
static bool is_named_for_model(const Pack *pack, const char *name) {
    const char *model = path_name(pack->model_path);
    TextWord stem = {model, (size_t)(path_extension(model) - 1 - model)};
    if (strlen(name) < stem.length || !words_match(stem, (TextWord){name, stem.length}))
        return false;
    const char *rest = name + stem.length;
    return !*rest || word_is_among((TextWord){rest + 1, strlen(rest + 1)}, "fbm files images maps");
}

static void list_in(const Pack *pack, Ancestor parent, const char *folder, Buffer *paths) {
    struct dirent **entries = NULL;
    int count = scandir(folder, &entries, NULL, alphasort);
    pack->arena->failed |= count < 0 && errno == ENOMEM;
    for (int i = 0; i < count; i++) {
        const char *name = entries[i]->d_name;
        if (is_named_as((TextWord){name, strlen(name)}, TEXTURE_FOLDERS) ||
            (parent.height == 0 && *name != '.' && is_named_for_model(pack, name))) {
            const char *path = path_join(pack->arena, folder, name);
            buffer_append(paths, &path, sizeof path);
        }
        free(entries[i]);
    }
    free(entries);
}

void pack_list_texture_folders(const Pack *pack, Buffer *paths) {
    if (pack->allowed)
        buffer_append(paths, &pack->allowed, sizeof pack->allowed);
    const char *folder = path_folder(pack->arena, pack->model_path);
    for (Ancestor at = own_folder(pack); at.length > 0 && at.is_in_pack; at = parent_of(pack, at)) {
        list_in(pack, at, folder, paths);
        folder = path_join(pack->arena, folder, "..");
    }
    pack->arena->failed |= paths->failed;
}
