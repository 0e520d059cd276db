#include "cube/cube.h"
#include "cube/layers.h"

static const Picture *picture_of(const Face *face, size_t layer) {
    const Picture *pictures[] = {face->texture,    face->night,      face->water,
                                 face->normals[0], face->normals[1], face->normals[2]};
    return pictures[layer];
}

/* A culled face would ask for its files only as it turned into view, and be blank until they
 * came. */
static void preload(Drawing *drawing, const char *urls) {
    css_comment(&drawing->sheet.root, "Fetches the pictures of the faces that start out hidden.");
    Css *rule = drawing_rule(drawing, ".lc-view");
    css_set(rule, "background-image", "%s", urls);
    css_set(rule, "background-size", "0 0");
}

void cube_pictures_add(const CubeLayers *layers) {
    Drawing *drawing = layers->drawing;
    const Scene *scene = drawing->scene;
    const char *selectors[] = {layers->is_layered ? " .lc-day" : "",
                               " .lc-night",
                               " .lc-gloss",
                               " .lc-nx",
                               " .lc-ny",
                               " .lc-nz"};
    bool must_preload = layers->is_culled && drawing->form->is_folder;
    Buffer urls = {0};
    for (size_t layer = 0; layer < COUNT_OF(selectors); layer++) {
        const Picture *first = picture_of(scene->faces, layer);
        bool is_shared = first == picture_of(&scene->faces[scene->face_count - 1], layer);
        bool is_mask = scene->is_globe && first == scene->faces->water;
        for (size_t i = 0; first && i < (is_shared ? 1 : scene->face_count); i++) {
            const Face *face = &scene->faces[i];
            const char *url = drawing_url(drawing, picture_of(face, layer));
            css_set(drawing_rule(drawing, ".lc-%s%s", is_shared ? "face" : face->name,
                                 selectors[layer]),
                    is_mask ? "mask-image" : "background-image", "%s", url);
            /* A mask is fetched under CORS, which a cached plain response can fail. */
            if (must_preload && !is_mask)
                buffer_format(&urls, "%s%s", urls.length ? ", " : "", url);
        }
    }
    if (must_preload)
        preload(drawing, arena_take(&drawing->arena, &urls));
}

void cube_paint_faces(Drawing *drawing) {
    cube_pictures_add(&(CubeLayers){.drawing = drawing});
}
