#include "readers/import_files.h"

#include "base/file.h"
#include "readers/import_check.h"

#include <assimp/cfileio.h>
#include <assimp/cimport.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    Draft *draft;
    const char *alias; /* the model's name for assimp, which must see no folder in it */
    Buffer content;
    Error *error;
    bool failed;
} ImportSource;

typedef struct {
    struct aiFile file;
    Buffer owned;
    const Buffer *content;
    size_t at;
} Stream;

static size_t stream_read(struct aiFile *file, char *into, size_t size, size_t count) {
    Stream *stream = (Stream *)file;
    size_t available = size > 0 ? (stream->content->length - stream->at) / size : 0;
    count = count < available ? count : available;
    if (count > 0)
        memcpy(into, stream->content->data + stream->at, size * count);
    stream->at += size * count;
    return count;
}

static size_t stream_tell(struct aiFile *file) {
    return ((Stream *)file)->at;
}

static size_t stream_size(struct aiFile *file) {
    return ((Stream *)file)->content->length;
}

static enum aiReturn stream_seek(struct aiFile *file, size_t offset, enum aiOrigin origin) {
    offset += origin == aiOrigin_CUR   ? stream_tell(file)
              : origin == aiOrigin_END ? stream_size(file)
                                       : 0;
    if (offset > stream_size(file))
        return aiReturn_FAILURE;
    ((Stream *)file)->at = offset;
    return aiReturn_SUCCESS;
}

static void stream_close(struct aiFileIO *system, struct aiFile *file) {
    (void)system;
    buffer_free(&((Stream *)file)->owned);
    free(file);
}

static bool read_companion(ImportSource *source, const char *uri, Buffer *content) {
    Draft *draft = source->draft;
    Companions *companions = &draft->companions;
    const char *name = companions_unescape(companions, uri);
    const char *path = companions_find(companions, companions->folder, name);
    if (!path)
        return FAIL(source->error, "cannot find %s, which holds the model's data", name);
    if (!report_has_input(draft->report, path)) {
        report_input(draft->report, path);
        report_line(draft->report, "read %s", path);
    }
    return file_read(path, MAX_FILE_BYTES, content, source->error);
}

static struct aiFile *stream_open(struct aiFileIO *system, const char *name, const char *mode) {
    (void)mode;
    ImportSource *source = (ImportSource *)system->UserData;
    /* After a failure assimp tries other spellings, whose errors would hide the first. */
    Stream *stream = source->failed ? NULL : malloc(sizeof *stream);
    if (!stream)
        return NULL;
    *stream = (Stream){{.ReadProc = stream_read,
                        .TellProc = stream_tell,
                        .FileSizeProc = stream_size,
                        .SeekProc = stream_seek},
                       .content = &source->content};
    if (strcmp(name, source->alias) == 0)
        return &stream->file;
    stream->content = &stream->owned;
    if (read_companion(source, name, &stream->owned))
        return &stream->file;
    source->failed = true;
    stream_close(system, &stream->file);
    return NULL;
}

const struct aiScene *import_scene(Draft *draft, ImportFormat format, Error *error) {
    ImportSource source = {.draft = draft, .error = error};
    const struct aiScene *scene = NULL;
    if (file_read(draft->path, MAX_FILE_BYTES, &source.content, error) &&
        import_check(draft, format, &source.content, &source.alias, error)) {
        struct aiFileIO system = {stream_open, stream_close, (char *)&source};
        scene = aiImportFileEx(source.alias, 0, &system);
        if (!scene && !source.failed)
            error_set(error, STATUS_FAILED, "cannot read the model: %s", aiGetErrorString());
        if (!scene)
            error_locate(error, "%s", draft->path);
    }
    buffer_free(&source.content);
    return scene;
}
