#include "base/folder.h"

#include "base/digest.h"
#include "base/file.h"

#include <string.h>
#include <sys/stat.h>

#define RECORD_NAME ".litcube-files"
#define RECORD_HEADER "litcube files 1"

typedef struct {
    Arena *arena;
    const char *folder;
    Buffer old_record, new_record;
    Buffer interim_record; /* the old one, and the files that are about to go in */
} Folder;

typedef enum { FILE_NEW, FILE_OUTDATED, FILE_CURRENT } FileState;

static bool exists(const char *path) {
    struct stat status;
    return lstat(path, &status) == 0;
}

/* Anything but a readable plain file gets an empty digest, which matches no record. */
static Digest digest_on_disk(const char *path) {
    Buffer content = {0};
    Error ignored;
    struct stat status;
    Digest digest = {{0}};
    if (lstat(path, &status) == 0 && S_ISREG(status.st_mode) &&
        file_read(path, MAX_FILE_BYTES, &content, &ignored))
        digest = digest_of(content.data, content.length);
    buffer_free(&content);
    return digest;
}

static bool read_record(Folder *folder, Error *error) {
    const char *path = path_join(folder->arena, folder->folder, RECORD_NAME);
    Buffer *record = &folder->old_record;
    if (!exists(path))
        return true;
    if (!file_read(path, MAX_FILE_BYTES, record, error))
        return false;
    /* Git may have checked the record out with CRLF line ends. */
    size_t kept = 0;
    for (size_t i = 0; i < record->length; i++)
        if (record->data[i] != '\r')
            record->data[kept++] = record->data[i];
    buffer_truncate(record, kept);
    return strncmp(buffer_text(record), RECORD_HEADER "\n", sizeof RECORD_HEADER) == 0 ||
           FAIL(error, "%s is not a record that this litcube can read; choose another folder",
                path);
}

static bool is_recorded(const Folder *folder, const char *name, const Digest *digest) {
    const char *line = arena_format(folder->arena, "\n%s %s\n", digest->hex, name);
    return *line && strstr(buffer_text(&folder->old_record), line);
}

static bool plan_file(Folder *folder, const BundleFile *file, FileState *state, Error *error) {
    const char *path = path_join(folder->arena, folder->folder, file->name);
    Digest wanted = bundle_file_digest(file);
    if (exists(path)) {
        Digest present = digest_on_disk(path);
        *state = strcmp(present.hex, wanted.hex) == 0 ? FILE_CURRENT : FILE_OUTDATED;
        if (!is_recorded(folder, file->name, &present))
            return *state == FILE_CURRENT ||
                   FAIL(error,
                        "%s was not written by litcube, or has been edited since; "
                        "move it away or choose another folder",
                        path);
    }
    buffer_format(&folder->new_record, "%s %s\n", wanted.hex, file->name);
    if (!is_recorded(folder, file->name, &wanted))
        buffer_format(&folder->interim_record, "%s %s\n", wanted.hex, file->name);
    return true;
}

static void remove_stale_files(Transaction *transaction, const Folder *folder,
                               const Bundle *bundle) {
    Arena *arena = folder->arena;
    for (const char *at = strchr(buffer_text(&folder->old_record), '\n'); at;
         at = strchr(at + 1, '\n')) {
        const char *space = at + 1 + strcspn(at + 1, " \n");
        if (*space != ' ')
            continue;
        const char *name = arena_copy(arena, space + 1, strcspn(space + 1, "\n"));
        if (strchr(name, '/') || bundle_find(bundle, name))
            continue;
        const char *path = path_join(arena, folder->folder, name);
        Digest present = digest_on_disk(path);
        if (is_recorded(folder, name, &present))
            transaction_remove(transaction, path);
    }
}

static bool write_file(Transaction *transaction, const Folder *folder, const char *name,
                       const Buffer *content, bool is_new, Error *error) {
    return (!content->failed || FAIL_MEMORY(error)) &&
           transaction_write_in_folder(transaction, path_join(folder->arena, folder->folder, name),
                                       content, is_new, error);
}

/* Wherever a run is killed, the record names every file of litcube's that is there, and the page
 * names only files that are there. */
static bool write_files(Transaction *transaction, Folder *folder, const Bundle *bundle,
                        Error *error) {
    FileState *states = arena_alloc(folder->arena, bundle->count, sizeof *states);
    bool ok = states || FAIL_MEMORY(error);
    const Buffer *old = &folder->old_record;
    buffer_add(&folder->new_record, RECORD_HEADER "\n");
    buffer_add(&folder->interim_record, old->length > 0 ? old->data : RECORD_HEADER "\n");
    for (size_t i = 0; ok && i < bundle->count; i++)
        ok = plan_file(folder, &bundle->files[i], &states[i], error);
    ok = ok && write_file(transaction, folder, RECORD_NAME, &folder->interim_record, false, error);
    for (int wants_page = 0; wants_page < 2; wants_page++)
        for (size_t i = 0; ok && i < bundle->count; i++) {
            const BundleFile *file = &bundle->files[i];
            if (states[i] != FILE_CURRENT && (strcmp(file->name, BUNDLE_PAGE) == 0) == wants_page)
                ok = write_file(transaction, folder, file->name, &file->content,
                                states[i] == FILE_NEW, error);
        }
    if (ok)
        remove_stale_files(transaction, folder, bundle);
    return ok && write_file(transaction, folder, RECORD_NAME, &folder->new_record, false, error);
}

bool folder_write(Transaction *transaction, const char *path, const Bundle *bundle, Error *error) {
    Folder folder = {&transaction->arena, path};
    bool ok = transaction_take_folder(transaction, path, error) && read_record(&folder, error) &&
              write_files(transaction, &folder, bundle, error);
    buffer_free(&folder.old_record);
    buffer_free(&folder.new_record);
    buffer_free(&folder.interim_record);
    return ok;
}

bool folder_drop_outputs(const char *path, const Report *report, const char **paths, size_t *count,
                         Error *error) {
    Arena arena = {0};
    Folder folder = {&arena, path};
    bool ok = read_record(&folder, error);
    size_t kept = 0;
    for (size_t i = 0; ok && i < *count; i++) {
        const char *name = path_name(paths[i]);
        bool is_named =
            strstr(buffer_text(&folder.old_record), arena_format(&arena, " %s\n", name));
        Digest present = is_named ? digest_on_disk(paths[i]) : (Digest){{0}};
        bool is_output = is_recorded(&folder, name, &present);
        for (size_t k = 0; k < COUNT_OF(report->outputs); k++)
            is_output |= report->outputs[k] && paths_name_one_file(report->outputs[k], paths[i]);
        if (!is_output)
            paths[kept++] = paths[i];
    }
    *count = kept;
    ok = ok && (!arena.failed || FAIL_MEMORY(error));
    buffer_free(&folder.old_record);
    arena_free(&arena);
    return ok;
}
