#include "base/folder.h"

#include "base/digest.h"
#include "base/file.h"

#include <string.h>
#include <sys/stat.h>

#define RECORD_NAME ".litcube-files"
#define RECORD_HEADER "litcube files 1"

typedef struct {
    Transaction *transaction;
    const char *folder;
    Buffer old_record, new_record;
} Folder;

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

static bool read_record(Folder *folder, const char *path, Error *error) {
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
    const char *line = arena_format(&folder->transaction->arena, "\n%s %s\n", digest->hex, name);
    return *line && strstr(buffer_text(&folder->old_record), line);
}

static bool write_file(Folder *folder, const BundleFile *file, Error *error) {
    const char *path = path_join(&folder->transaction->arena, folder->folder, file->name);
    Digest wanted = digest_of(file->content.data, file->content.length);
    bool is_current = false;
    if (exists(path)) {
        Digest present = digest_on_disk(path);
        is_current = strcmp(present.hex, wanted.hex) == 0;
        if (!is_recorded(folder, file->name, &present))
            return is_current || FAIL(error,
                                      "%s was not written by litcube, or has been edited since; "
                                      "move it away or choose another folder",
                                      path);
    }
    buffer_format(&folder->new_record, "%s %s\n", wanted.hex, file->name);
    return is_current || transaction_write(folder->transaction, path, &file->content, error);
}

static void remove_stale_files(Folder *folder, const Bundle *bundle) {
    Arena *arena = &folder->transaction->arena;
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
            transaction_remove(folder->transaction, path);
    }
}

bool folder_write(Transaction *transaction, const char *path, const Bundle *bundle, Error *error) {
    Folder folder = {.transaction = transaction, .folder = path};
    const char *record_path = path_join(&transaction->arena, path, RECORD_NAME);
    const BundleFile *page = bundle_find(bundle, BUNDLE_PAGE);
    buffer_add(&folder.new_record, RECORD_HEADER "\n");
    bool ok = transaction_take_folder(transaction, path, error) &&
              read_record(&folder, record_path, error);
    /* The page goes in last, so that at every moment it names only files that are there. */
    for (size_t i = 0; ok && i < bundle->count; i++)
        ok = &bundle->files[i] == page || write_file(&folder, &bundle->files[i], error);
    ok = ok && (!page || write_file(&folder, page, error)) &&
         (!folder.new_record.failed || FAIL_MEMORY(error)) &&
         transaction_write(transaction, record_path, &folder.new_record, error);
    if (ok)
        remove_stale_files(&folder, bundle);
    buffer_free(&folder.old_record);
    buffer_free(&folder.new_record);
    return ok;
}
