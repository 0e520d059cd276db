#include "readers/readers.h"

#include "base/file.h"
#include "readers/import.h"
#include "readers/obj.h"

#include <strings.h>

static bool read_any(Draft *draft, Error *error) {
    static const struct {
        const char *extension;
        ImportFormat format;
    } imported[] = {
        {"gltf", IMPORT_GLTF}, {"glb", IMPORT_GLTF}, {"stl", IMPORT_STL}, {"ply", IMPORT_PLY}};
    const char *extension = path_extension(draft->path);
    if (strcasecmp(extension, "obj") == 0)
        return obj_read(draft, error);
    for (size_t i = 0; i < COUNT_OF(imported); i++)
        if (strcasecmp(extension, imported[i].extension) == 0)
            return import_read(draft, imported[i].format, error);
    return FAIL(error,
                "%s: not a kind of model that litcube reads; export it as .glb, .gltf, .obj, "
                ".ply or .stl",
                draft->path);
}

bool model_read(Model *model, const char *path, ModelReading reading, Report *report,
                Error *error) {
    Draft draft;
    *model = (Model){0};
    draft_init(&draft, path, reading.up, report);
    report_input(report, path);
    bool ok = read_any(&draft, error) &&
              (draft_finish(&draft, model, error) || FAIL_WITHIN(error, "%s", path));
    draft_free(&draft);
    if (!ok)
        model_free(model);
    return ok;
}

bool model_load(Model *model, const char *path, UpAxis up, Report *report, Error *error) {
    return model_read(model, path, (ModelReading){up}, report, error);
}
