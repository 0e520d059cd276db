#include "publish/subject.h"

#include "base/file.h"
#include "publish/document.h"
#include "publish/own_files.h"
#include "render/poster.h"
#include "stage/motion.h"
#include "stage/pins.h"
#include "starter/starter.h"

#define POSTER_QUALITY 88
#define FALLBACK_QUALITY 55
#define LONGEST_FALLBACK_SIDE 600.0
#define LONGEST_POSTER_SIDE 4096.0

void edition_free(Edition *edition) {
    bundle_free(&edition->files);
    report_free(&edition->notes);
}

static double longest_side(const Scene *scene) {
    return fmax(scene->setup.stage.box.width, scene->setup.stage.box.height);
}

static bool make_poster_file(const Scene *scene, const char *path, Buffer *out, Error *error) {
    Encoding encoding = {.quality = POSTER_QUALITY};
    format_from_extension(path_extension(path), &encoding.format);
    Image image;
    bool ok =
        poster_render(scene, fmin(2, LONGEST_POSTER_SIDE / longest_side(scene)), &image, error) &&
        image_encode(&image, encoding, out, error);
    if (ok)
        poster_sign(out, &image, encoding.format);
    image_free(&image);
    return ok && (!out->failed || FAIL_MEMORY(error));
}

/* Few readers ever see it, so it is kept small. */
static bool add_fallback(Scene *scene, const Request *request, Fidelity fidelity,
                         const Picture **fallback, Error *error) {
    Encoding encoding = {request->encoding.format, (int)fmin(fidelity.quality, FALLBACK_QUALITY)};
    double side = scene->fallback_side > 0 ? scene->fallback_side : LONGEST_FALLBACK_SIDE;
    double scale = fidelity.scale * fmin(1, side / longest_side(scene));
    Image image;
    bool ok = poster_render(scene, scale, &image, error);
    if (ok)
        *fallback = scene_add_picture(scene, "poster", &image, encoding);
    image_free(&image);
    return ok;
}

static bool write_scene(const Subject *subject, const Scene *scene, const Form *form,
                        const Picture *fallback, Bundle *files, Error *error) {
    if (form->embed == EMBED_STARTER)
        return starter_write(scene, form, BUNDLE_PAGE, files, error);
    Drawing drawing;
    document_open(&drawing, scene, form, files);
    drawing.source = subject->source;
    (form->embed == EMBED_INLINE && subject->draw_inline ? subject->draw_inline
                                                         : subject->draw)(&drawing);
    pins_draw(&drawing);
    if (fallback)
        drawing_add_poster(&drawing, fallback);
    motion_resolve(&drawing);
    bool ok = document_write(&drawing, BUNDLE_PAGE, error);
    drawing_free(&drawing);
    return ok;
}

static void describe_pictures(const Scene *scene, const Picture *fallback, Edition *edition) {
    const Picture *largest = NULL;
    for (const Picture *picture = scene->pictures; picture; picture = picture->next)
        if (picture != fallback && picture != scene->backdrop &&
            (!largest || picture_area(picture) >= picture_area(largest)))
            largest = picture;
    edition->has_pictures = largest != NULL;
    edition->quality =
        largest && largest->encoding.format != FORMAT_PNG ? largest->encoding.quality : 0;
}

static size_t bytes_of_pictures(const Scene *scene, const Form *form) {
    size_t sum = 0;
    for (const Picture *picture = scene->pictures; picture; picture = picture->next)
        sum += picture->bytes.length;
    return form->is_folder ? sum : sum / 3 * 4;
}

/* Minifying is the first thing that a budget asks, and needs no new scene. */
static bool write_edition(const Subject *subject, const Scene *scene, const Request *request,
                          const Picture *fallback, Edition *edition, Error *error) {
    Form form = request->form;
    if (!write_scene(subject, scene, &form, fallback, &edition->files, error))
        return false;
    edition->picture_bytes = bytes_of_pictures(scene, &form);
    edition->was_over_budget =
        request->max_bytes > 0 && bundle_size(&edition->files) > request->max_bytes;
    if (!edition->was_over_budget || form.minify)
        return true;
    bundle_free(&edition->files);
    edition->files = (Bundle){0};
    form.minify = true;
    return write_scene(subject, scene, &form, fallback, &edition->files, error);
}

bool subject_make(const Subject *subject, const Request *request, Fidelity fidelity,
                  Edition *edition, Buffer *poster, Error *error) {
    Scene scene;
    const Picture *fallback = NULL;
    scene_init(&scene, &request->setup);
    bool ok =
        subject->make_scene(subject->source, request, fidelity, &scene, &edition->notes, error) &&
        (!scene.arena.failed || FAIL_MEMORY(error)) &&
        (!poster || make_poster_file(&scene, request->poster, poster, error)) &&
        (form_is_document(&request->form) ||
         add_fallback(&scene, request, fidelity, &fallback, error)) &&
        scene_encode_pictures(&scene, request->jobs, error);
    /* Faces are shown square on, so there the starting pose was only for the pictures. */
    if (scene.setup.motion.kinds & MOTION_FACES)
        scene.setup.pose.angles[AXIS_X] = scene.setup.pose.angles[AXIS_Y] = 0;
    ok = ok && write_edition(subject, &scene, request, fallback, edition, error);
    describe_pictures(&scene, fallback, edition);
    scene_free(&scene);
    return ok;
}
