#include "scene/scene.h"

#include "base/parallel.h"
#include "image/coverage.h"

void scene_init(Scene *scene, const Setup *setup) {
    *scene = (Scene){.setup = *setup};
}

void scene_free(Scene *scene) {
    for (Picture *picture = scene->pictures; picture; picture = picture->next) {
        image_free(&picture->image);
        buffer_free(&picture->bytes);
    }
    arena_free(&scene->arena);
    *scene = (Scene){0};
}

bool scene_make_faces(Scene *scene, size_t count, Error *error) {
    scene->faces = arena_alloc(&scene->arena, count, sizeof *scene->faces);
    if (!scene->faces)
        return FAIL_MEMORY(error);
    scene->face_count = count;
    return true;
}

bool scene_make_pins(Scene *scene, Error *error) {
    const Places *places = &scene->setup.places;
    if (!(scene->pins = arena_alloc(&scene->arena, places->pin_count, sizeof *scene->pins)))
        return FAIL_MEMORY(error);
    for (size_t i = 0; i < places->pin_count; i++) {
        Vec3 direction = map_direction(places->pins[i].at.longitude, places->pins[i].at.latitude);
        scene->pins[i] = (Pin){&places->pins[i], direction, direction};
    }
    return true;
}

Picture *scene_add_picture(Scene *scene, const char *name, Image *image, Encoding encoding) {
    name = arena_format(&scene->arena, "%s", name);
    Picture *picture = arena_alloc(&scene->arena, 1, sizeof *picture);
    if (!picture) {
        image_free(image);
        return NULL;
    }
    if (image->channels == 4 && encoding.format == FORMAT_JPEG)
        encoding.format = FORMAT_PNG;
    *picture = (Picture){.name = name, .encoding = encoding, .next = scene->pictures};
    image_replace(&picture->image, image);
    scene->pictures = picture;
    return picture;
}

static bool is_shown(const Scene *scene, const Picture *picture) {
    for (const Face *face = scene->faces; face < scene->faces + scene->face_count; face++)
        if (picture == face->texture || picture == face->portrait || picture == face->water ||
            picture == face->night || picture == face->normals[0] || picture == face->normals[1] ||
            picture == face->normals[2])
            return true;
    return picture == scene->backdrop || picture == scene->shadow.texture;
}

static void drop_picture(Scene *scene, const Picture *unwanted) {
    Picture **link = &scene->pictures;
    while (*link != unwanted)
        link = &(*link)->next;
    Picture *picture = *link;
    *link = picture->next;
    image_free(&picture->image);
    buffer_free(&picture->bytes);
}

void scene_drop_unused_pictures(Scene *scene) {
    for (const Picture *picture = scene->pictures; picture; picture = picture->next)
        if (!is_shown(scene, picture))
            drop_picture(scene, picture);
}

double picture_area(const Picture *picture) {
    return (double)picture->image.width * picture->image.height;
}

static bool encode_picture(void *pictures, size_t index, Error *error) {
    Picture *picture = ((Picture **)pictures)[index];
    return picture->bytes.length > 0 ||
           image_encode(&picture->image, picture->encoding, &picture->bytes, error);
}

static void heed_picture_options(const Scene *scene) {
    for (const Picture *picture = scene->pictures; picture; picture = picture->next) {
        setup_heed(&scene->setup, "texture-size");
        setup_heed(&scene->setup, "format");
        if (picture->encoding.format != FORMAT_PNG)
            setup_heed(&scene->setup, "quality");
    }
}

bool scene_encode_pictures(Scene *scene, int jobs, Error *error) {
    for (size_t i = 0; i < scene->face_count; i++) {
        if (scene->faces[i].portrait)
            drop_picture(scene, scene->faces[i].portrait);
        scene->faces[i].portrait = NULL;
    }
    heed_picture_options(scene);
    size_t count = 0;
    const Picture *largest = scene->pictures;
    for (const Picture *picture = scene->pictures; picture; picture = picture->next, count++)
        largest = picture_area(picture) > picture_area(largest) ? picture : largest;
    Picture **list = arena_alloc(&scene->arena, count, sizeof(Picture *)), **next = list;
    if (!list)
        return FAIL_MEMORY(error);
    for (Picture *picture = scene->pictures; picture; picture = picture->next) {
        picture->encoding.has_two_jobs = picture == largest && parallel_jobs(jobs) > 1;
        *next++ = picture;
    }
    return parallel_try(count, jobs, encode_picture, list, error);
}

Color scene_glow_at(const Scene *scene, double distance) {
    double depth = 2 * (1 - distance / (GLOW_REACH_IN_SIZES * scene->setup.stage.size));
    Color glow = scene->glow;
    glow.a = color_byte(glow.a * pow(fmax(0, fmin(1, depth)), 2));
    return glow;
}

Vec3 face_centre(const Face *face) {
    Vec3 sum = {0};
    for (size_t i = 0; i < face->corner_count; i++)
        sum = vec3_add(sum, face->corners[i]);
    return vec3_scale(sum, 1.0 / (double)face->corner_count);
}

bool face_is_glossy(const Scene *scene, const Face *face) {
    return scene->has_round_normals || face->water;
}
