#include "cube/coast.h"
#include "cube/cube.h"
#include "cube/layers.h"

static const Picture *picture_of(const Face *face, size_t layer) {
    const Picture *pictures[] = {face->texture,    face->night,      face->water,
                                 face->normals[0], face->normals[1], face->normals[2]};
    return pictures[layer];
}

/* A selector for all that show this face's picture, or NULL if an earlier face has it too. */
static const char *wearers_of(Drawing *drawing, const Face *face, size_t layer, const char *inner) {
    const Scene *scene = drawing->scene;
    const char *list = "";
    size_t count = 0;
    for (const Face *other = scene->faces; other < scene->faces + scene->face_count; other++) {
        if (picture_of(other, layer) != picture_of(face, layer))
            continue;
        if (other < face)
            return NULL;
        list = arena_format(&drawing->arena, "%s%s.lc-%s%s", list, count++ > 0 ? ", " : "",
                            other->name, inner);
    }
    return count == scene->face_count ? arena_format(&drawing->arena, ".lc-face%s", inner) : list;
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
        for (const Face *face = scene->faces; face < scene->faces + scene->face_count; face++) {
            const Picture *picture = picture_of(face, layer);
            const char *wearers =
                picture ? wearers_of(drawing, face, layer, selectors[layer]) : NULL;
            if (!wearers)
                continue;
            bool is_mask = scene->has_round_normals && picture == face->water;
            const char *coast = is_mask && drawing->form->is_folder
                                    ? coast_polygon(&drawing->arena, &picture->image)
                                    : NULL;
            if (coast) {
                css_set(drawing_rule(drawing, "%s", wearers), "clip-path", "%s", coast);
                continue;
            }
            const char *url = drawing_url(drawing, picture);
            css_set(drawing_rule(drawing, "%s", wearers),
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
