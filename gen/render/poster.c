#include "render/poster.h"

#include "image/resize.h"
#include "render/canvas.h"
#include "render/cutout.h"
#include "render/shade.h"

#include <stdlib.h>

typedef struct {
    const Face *face;
    double distance;
} Queued;

typedef struct {
    Shader shader;
    FaceMapping mapping;
    Canvas canvas;
} Painter;

static Color shade_pixel(const void *context, int x, int y) {
    const Painter *painter = context;
    return shader_color(&painter->shader, face_mapping_uv(&painter->mapping, x, y));
}

static void paint_span(void *context, const Span *span) {
    Painter *painter = context;
    canvas_paint(&painter->canvas, span, shade_pixel, painter);
}

static void paint_cut_span(void *context, const Span *span) {
    cutout_span(&((const Painter *)context)->mapping, span, paint_span, context);
}

/* Of faces in one place, the last shows, as in a page. */
static int nearest_first(const void *a, const void *b) {
    const Queued *first = a, *second = b;
    if (first->distance != second->distance)
        return first->distance < second->distance ? -1 : 1;
    return first->face > second->face ? -1 : 1;
}

static bool paint_faces(Painter *painter, const Camera *camera, Error *error) {
    const Scene *scene = painter->shader.scene;
    Queued *queue = calloc(scene->face_count + 1, sizeof *queue);
    if (!queue)
        return FAIL_MEMORY(error);
    for (size_t i = 0; i < scene->face_count; i++)
        queue[i] =
            (Queued){&scene->faces[i], -camera_sees(camera, face_centre(&scene->faces[i])).z};
    qsort(queue, scene->face_count, sizeof *queue, nearest_first);
    for (size_t i = 0; i < scene->face_count; i++) {
        const Face *face = queue[i].face;
        if (!camera_sees_front(camera, face))
            continue;
        shader_take_face(&painter->shader, face);
        painter->mapping = face_mapping(camera, face);
        bool has_holes =
            face->texture && face->texture->image.channels == 4 && !face_is_glossy(scene, face);
        raster_polygon(camera, face->corners, face->corner_count,
                       has_holes ? paint_cut_span : paint_span, painter);
    }
    free(queue);
    return canvas_finish(&painter->canvas, error);
}

static bool render_object(const Scene *scene, double scale, Image *out, Error *error) {
    Painter painter;
    shader_init(&painter.shader, scene);
    Camera camera = camera_of(&painter.shader.rig, scale);
    camera.width *= 2;
    camera.height *= 2;
    camera.focal *= 2;
    bool ok = canvas_init(&painter.canvas, camera.width, camera.height, error) &&
              paint_faces(&painter, &camera, error);
    ok =
        shader_free(&painter.shader, error) && ok && image_halve(&painter.canvas.image, out, error);
    canvas_free(&painter.canvas);
    return ok;
}

static bool render_shadow(const Scene *scene, double scale, Image *out, Error *error) {
    Face face = scene->shadow;
    Scene ground = {.setup = scene->setup, .faces = &face, .face_count = 1, .is_prelit = true};
    return !face.texture || render_object(&ground, scale, out, error);
}

static void put_on_background(const Scene *scene, const Image *shadow, double scale, Image *image) {
    for (int y = 0; y < image->height; y++)
        for (int x = 0; x < image->width; x++) {
            Color color = scene->setup.stage.background;
            if (scene->backdrop)
                color = color_over(image_sample(&scene->backdrop->image, (x + 0.5) / image->width,
                                                (y + 0.5) / image->height),
                                   color);
            if (scene->glow.a > 0) {
                double distance =
                    hypot(x + 0.5 - image->width / 2.0, y + 0.5 - image->height / 2.0);
                color = color_over(scene_glow_at(scene, distance / scale), color);
            }
            if (shadow->pixels)
                color = color_over(image_get(shadow, x, y), color);
            image_put(image, x, y, color_over(image_get(image, x, y), color));
        }
}

bool poster_render(const Scene *scene, double scale, Image *out, Error *error) {
    Image shadow = {0};
    *out = (Image){0};
    bool ok =
        render_object(scene, scale, out, error) && render_shadow(scene, scale, &shadow, error);
    if (ok) {
        put_on_background(scene, &shadow, scale, out);
        image_drop_opaque_alpha(out);
    }
    image_free(&shadow);
    return ok;
}
