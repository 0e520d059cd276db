/* What the fuzzers of model files share. Whatever loads is a sound model, before and after it is
 * simplified. */
#pragma once

#include "geometry/paint.h"
#include "geometry/simplify.h"
#include "geometry/weld.h"
#include "image/codec.h"
#include "readers/readers.h"

#include <assert.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define PATH_SIZE 64

static void put(char path[PATH_SIZE], const char *folder, const char *name, const void *bytes,
                size_t length) {
    snprintf(path, PATH_SIZE, "%s/%s", folder, name);
    FILE *file = fopen(path, "wb");
    assert(file);
    fwrite(bytes, 1, length, file);
    fclose(file);
}

static void check(const Model *model) {
    assert(model->vertex_count > 0);
    for (size_t i = 0; i < model->vertex_count; i++) {
        const ModelVertex *vertex = &model->vertices[i];
        assert(isfinite(vec3_length(vertex_position(vertex)) + vertex->uv[0] + vertex->uv[1]));
    }
    for (size_t i = 0; i < model->triangle_count; i++) {
        const ModelTriangle *triangle = &model->triangles[i];
        for (int k = 0; k < 3; k++)
            assert(triangle->corners[k] < model->vertex_count);
        assert(triangle->material < model->material_count);
        assert(triangle_has_area(model->vertices, triangle));
        SurfacePoint point = model_surface_at(model, i, (Vec3){0.5, 0.25, 0.25}, false);
        assert(point.roughness >= 0 && point.roughness <= 1);
    }
}

static void play(const Model *model) {
    const Animation *animation = model->animation;
    Vec3 *positions = calloc(animation->mover_count, sizeof *positions);
    Error error;
    for (size_t i = 0; i < model->vertex_count; i++)
        assert(model->vertices[i].mover < animation->mover_count);
    animation_positions(animation, animation->seconds / 3, positions, &error);
    free(positions);
}

static bool climbs(const uint8_t *data, size_t size) {
    for (size_t i = 1; i < size; i++)
        if (data[i - 1] == '.' && data[i] == '.')
            return true;
    return false;
}

static void load_and_check(const char *path, size_t size, const char *pose) {
    Model model;
    Report report = {0};
    Error error;
    bool is_played = size % 4 < 2;
    ModelReading reading = {UP_Z, size % 2, is_played ? NULL : pose, size % 3 == 0,
                            is_played && pose ? "1" : NULL};
    if (model_read(&model, path, reading, &report, &error)) {
        check(&model);
        if (model.animation)
            play(&model);
        Simplified simple = {0};
        size_t most = 1 + size % 8;
        if ((model.triangle_count > 0 ? model.triangle_count : model.vertex_count) > most &&
            model_simplify(&model, (Simplifying){most, true, &report}, &simple, &error))
            check(&simple.model);
        model_free(&simple.model);
        model_free(&model);
    }
    report_free(&report);
}

/* The input is the model and, for an OBJ file, an @ and m.mtl. The texture a.png lies beside it. */
static int fuzz_model_file(const char *name, const uint8_t *data, size_t size, const char *pose) {
    char folder[] = "/tmp/litcube-fuzz-XXXXXX", paths[3][PATH_SIZE];
    if (!mkdtemp(folder))
        abort();
    const uint8_t *mark = strcmp(name, "m.obj") == 0 ? memchr(data, '@', size) : NULL;
    const uint8_t *library = mark ? mark + 1 : data + size;
    Buffer png = {0};
    Error error;
    image_encode(&(Image){1, 1, 4, (uint8_t[4]){0}}, (Encoding){FORMAT_PNG, 100}, &png, &error);
    put(paths[0], folder, name, data, mark ? (size_t)(mark - data) : size);
    put(paths[1], folder, "m.mtl", library, (size_t)(data + size - library));
    put(paths[2], folder, "a.png", png.data, png.length);
    /* A name with .. in it could lead out of the folder. */
    if (!climbs(data, size))
        load_and_check(paths[0], size, pose);
    buffer_free(&png);
    for (size_t i = 0; i < COUNT_OF(paths); i++)
        unlink(paths[i]);
    rmdir(folder);
    return 0;
}
