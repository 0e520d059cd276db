#include "readers/readers.h"

#include "base/file.h"
#include "readers/gltf.h"
#include "readers/obj.h"
#include "readers/ply.h"
#include "readers/repeats.h"
#include "readers/stl.h"
#include "readers/strays.h"
#include "readers/winding.h"

#include <strings.h>

static bool read_any(Draft *draft, Error *error) {
    static const struct {
        const char *extension;
        bool (*read)(Draft *draft, Error *error);
        bool has_animations;
    } formats[] = {{"gltf", gltf_read, true},
                   {"glb", gltf_read, true},
                   {"obj", obj_read},
                   {"ply", ply_read},
                   {"stl", stl_read}};
    for (size_t i = 0; i < COUNT_OF(formats); i++) {
        if (strcasecmp(path_extension(draft->path), formats[i].extension) != 0)
            continue;
        if ((draft->reading.pose || draft->reading.animation) && !formats[i].has_animations)
            return FAIL(error, "%s: --%s needs an animation, which only .glb and .gltf files hold",
                        draft->path, draft->reading.pose ? "pose" : "animate");
        return formats[i].read(draft, error);
    }
    return FAIL(error,
                "%s: not a kind of model that litcube reads; export it as .glb, .gltf, .obj, "
                ".ply or .stl",
                draft->path);
}

bool model_read(Model *model, const char *path, ModelReading reading, Report *report,
                Error *error) {
    Draft draft;
    *model = (Model){0};
    if (reading.pose && reading.animation)
        return FAIL_USAGE(
            error, "--pose holds an animation still, and --animate plays it; give one of them");
    report_input(report, path);
    bool ok = draft_init(&draft, path, reading, report, error) && read_any(&draft, error) &&
              (draft_finish(&draft, model, error) || FAIL_WITHIN(error, "%s", path));
    bool is_solid = draft.is_solid;
    draft_free(&draft);
    ok = ok && model_drop_repeats(model, report, error) &&
         model_check_strays(model, reading.drops_strays, report, error) &&
         model_check_winding(model, is_solid, report, error);
    if (!ok)
        model_free(model);
    return ok;
}
