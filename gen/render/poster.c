#include "render/poster.h"

#include "image/blur.h"
#include "image/resize.h"
#include "render/raster.h"
#include "render/shade.h"

#include <stdlib.h>

typedef struct {
    const Face *face;
    double distance;
} Queued;

typedef struct {
    Shader shader;
    Image image;
    float *nearness; /* 1 / depth, so that zeroed memory is infinitely far */
} Canvas;

static void paint_fragment(void *context, const Fragment *fragment) {
    Canvas *canvas = context;
    int x = fragment->x, y = fragment->y;
    float *nearness = &canvas->nearness[(size_t)y * (size_t)canvas->image.width + (size_t)x];
    if (1 / fragment->depth < *nearness * (1 - 1e-6))
        return;
    Color color = shader_color(&canvas->shader, fragment->uv);
    if (color.a > 127)
        *nearness = (float)(1 / fragment->depth);
    image_put(&canvas->image, x, y,
              color.a == 255 ? color : color_over(color, image_get(&canvas->image, x, y)));
}

static int farthest_first(const void *a, const void *b) {
    const Queued *first = a, *second = b;
    if (first->distance != second->distance)
        return first->distance > second->distance ? -1 : 1;
    return first->face < second->face ? -1 : 1;
}

/* The depth buffer settles what hides what; the order is for faces that can be seen through. */
static void paint_faces(Canvas *canvas, const Camera *camera, Queued *queue) {
    const Scene *scene = canvas->shader.scene;
    for (size_t i = 0; i < scene->face_count; i++)
        queue[i] =
            (Queued){&scene->faces[i], -camera_sees(camera, face_centre(&scene->faces[i])).z};
    qsort(queue, scene->face_count, sizeof *queue, farthest_first);
    for (size_t i = 0; i < scene->face_count; i++) {
        if (!camera_sees_front(camera, queue[i].face))
            continue;
        shader_take_face(&canvas->shader, queue[i].face);
        raster_face(camera, queue[i].face, paint_fragment, canvas);
    }
}

static bool render_object(const Scene *scene, double scale, Image *out, Error *error) {
    Canvas canvas = {0};
    shader_init(&canvas.shader, scene);
    Camera camera = camera_of(&canvas.shader.rig, scale);
    camera.width *= 2;
    camera.height *= 2;
    camera.focal *= 2;
    Queued *queue = NULL;
    bool ok = image_init(&canvas.image, camera.width, camera.height, 4, error);
    if (ok) {
        canvas.nearness = calloc((size_t)camera.width * (size_t)camera.height, sizeof(float));
        queue = calloc(scene->face_count + 1, sizeof *queue);
        ok = (canvas.nearness && queue) || FAIL_MEMORY(error);
    }
    if (ok)
        paint_faces(&canvas, &camera, queue);
    ok = shader_free(&canvas.shader, error) && ok && image_halve(&canvas.image, out, error);
    free(queue);
    free(canvas.nearness);
    image_free(&canvas.image);
    return ok;
}

static void put_on_background(const Scene *scene, const Image *halo, Image *image) {
    for (int y = 0; y < image->height; y++)
        for (int x = 0; x < image->width; x++) {
            Color color = scene->setup.stage.background;
            if (scene->backdrop)
                color = color_over(image_sample(&scene->backdrop->image, (x + 0.5) / image->width,
                                                (y + 0.5) / image->height),
                                   color);
            if (halo->pixels) {
                Color glow = scene->glow;
                glow.a = color_byte(glow.a * image_get(halo, x, y).a / 255.0);
                color = color_over(glow, color);
            }
            image_put(image, x, y, color_over(image_get(image, x, y), color));
        }
}

bool poster_render(const Scene *scene, double scale, Image *out, Error *error) {
    Image halo = {0};
    *out = (Image){0};
    bool ok = render_object(scene, scale, out, error);
    if (ok && scene->glow.a > 0)
        ok = image_copy(out, &halo, error) &&
             image_blur_alpha(&halo, GLOW_SPREAD * scene->setup.stage.size * scale, error);
    if (ok) {
        put_on_background(scene, &halo, out);
        image_drop_opaque_alpha(out);
    }
    image_free(&halo);
    return ok;
}
