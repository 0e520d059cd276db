#include "markup/asset.h"

#include "base/digest.h"
#include "base/file.h"

const char *asset_add(Arena *arena, Bundle *bundle, const char *stem, const char *extension,
                      const Buffer *content) {
    const char *name = arena_format(arena, "%s-%.8s.%s", stem,
                                    digest_of(content->data, content->length).hex, extension);
    Buffer copy = {.failed = content->failed};
    buffer_append(&copy, content->data, content->length);
    bundle_add(bundle, name, &copy);
    return name;
}

const char *asset_address(Arena *arena, const Form *form, const char *name) {
    return form->asset_url ? path_join(arena, form->asset_url, name) : name;
}
