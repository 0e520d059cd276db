/* An OBJ file and, after an @, its MTL. Whatever loads is a sound model, before and after it is
 * simplified. */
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
    }
}

static bool climbs(const uint8_t *data, size_t size) {
    for (size_t i = 1; i < size; i++)
        if (data[i - 1] == '.' && data[i] == '.')
            return true;
    return false;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    char folder[] = "/tmp/litcube-fuzz-XXXXXX", paths[3][PATH_SIZE];
    if (!mkdtemp(folder))
        abort();
    const uint8_t *mark = memchr(data, '@', size), *library = mark ? mark + 1 : data + size;
    Buffer png = {0};
    Error error;
    image_encode(&(Image){1, 1, 3, (uint8_t[3]){0}}, (Encoding){FORMAT_PNG, 100}, &png, &error);
    put(paths[0], folder, "m.obj", data, mark ? (size_t)(mark - data) : size);
    put(paths[1], folder, "m.mtl", library, (size_t)(data + size - library));
    put(paths[2], folder, "a.png", png.data, png.length);
    Model model, simple = {0};
    Report report = {0};
    /* A name with .. in it could lead out of the folder. */
    if (!climbs(data, size) && model_load(&model, paths[0], UP_Z, &report, &error)) {
        check(&model);
        /* Repainting a texture is too slow to do on every run. */
        if ((model.texture_count == 0 || size % 64 == 0) &&
            model_simplify(&model, 1 + size % 8, &simple, &error))
            check(&simple);
        model_free(&simple);
        model_free(&model);
    }
    report_free(&report);
    buffer_free(&png);
    for (size_t i = 0; i < COUNT_OF(paths); i++)
        unlink(paths[i]);
    rmdir(folder);
    return 0;
}
