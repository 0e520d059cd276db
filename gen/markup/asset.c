#include "markup/asset.h"

#include "base/digest.h"
#include "base/file.h"

const char *asset_add(Arena *arena, Bundle *bundle, const char *stem, const char *extension,
                      const Buffer *content) {
    Digest digest = digest_of(content->data, content->length);
    const char *name = arena_format(arena, "%s-%.8s.%s", stem, digest.hex, extension);
    Buffer copy = {.failed = content->failed};
    buffer_append(&copy, content->data, content->length);
    bundle_add_digested(bundle, name, &copy, digest);
    return name;
}

const char *asset_place(Arena *arena, const Form *form, Bundle *bundle, Asset asset) {
    if (form->is_folder)
        return asset_add(arena, bundle, asset.stem, asset.extension, asset.content);
    Buffer address = {0};
    buffer_format(&address, "data:%s;base64,", asset.media_type);
    buffer_add_base64(&address, asset.content->data, asset.content->length);
    return arena_take(arena, &address);
}

const char *asset_address(Arena *arena, const Form *form, const char *name) {
    return form->asset_url ? path_join(arena, form->asset_url, name) : name;
}
