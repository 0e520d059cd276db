/* For tests that write model files into a folder of their own, and load them. */
#pragma once

#include "unit.h"

#include "base/file.h"
#include "geometry/nearest.h"
#include "geometry/paint.h"
#include "image/codec.h"
#include "readers/readers.h"

#include <ftw.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>

typedef struct {
    char folder[32];
    Arena arena;
    Model model;
    Report report;
    Error error;
    ModelReading reading;
} Desk;

#define desk_test(test) cmocka_unit_test_setup_teardown(test, open_desk, close_desk)
#define assert_color(color, wanted) assert_string_equal(color_text(color).text, wanted)
#define assert_vector(vector, wanted_x, wanted_y, wanted_z)                                        \
    do {                                                                                           \
        Vec3 vector_ = (vector);                                                                   \
        assert_near(vector_.x, wanted_x, 1e-5);                                                    \
        assert_near(vector_.y, wanted_y, 1e-5);                                                    \
        assert_near(vector_.z, wanted_z, 1e-5);                                                    \
    } while (0)

static inline int open_desk(void **state) {
    Desk *desk = *state = calloc(1, sizeof *desk);
    *desk = (Desk){"/tmp/litcube-test-XXXXXX"};
    return mkdtemp(desk->folder) ? 0 : -1;
}

static inline int remove_entry(const char *path, const struct stat *status, int kind,
                               struct FTW *place) {
    (void)status, (void)kind, (void)place;
    return remove(path);
}

static inline int close_desk(void **state) {
    Desk *desk = *state;
    int result = nftw(desk->folder, remove_entry, 8, FTW_DEPTH | FTW_PHYS);
    model_free(&desk->model);
    report_free(&desk->report);
    arena_free(&desk->arena);
    free(desk);
    return result;
}

static inline const char *on_desk(Desk *desk, const char *name) {
    return path_join(&desk->arena, desk->folder, name);
}

static inline void put_bytes(Desk *desk, const char *name, const void *bytes, size_t length) {
    for (const char *slash = name; (slash = strchr(slash + 1, '/'));)
        mkdir(on_desk(desk, arena_copy(&desk->arena, name, (size_t)(slash - name))), 0700);
    FILE *file = fopen(on_desk(desk, name), "wb");
    assert_non_null(file);
    assert_int_equal(fwrite(bytes, 1, length, file), length);
    assert_int_equal(fclose(file), 0);
}

static inline void put(Desk *desk, const char *name, const char *text) {
    put_bytes(desk, name, text, strlen(text));
}

/* Opaque red, and then green of alpha 100. */
static inline Buffer two_texels(void) {
    Image image = {2, 1, 4, (uint8_t[]){255, 0, 0, 255, 0, 255, 0, 100}};
    Buffer png = {0};
    Error error;
    assert_true(image_encode(&image, (Encoding){FORMAT_PNG, 100}, &png, &error));
    return png;
}

static inline void put_texture(Desk *desk, const char *name) {
    Buffer png = two_texels();
    put_bytes(desk, name, png.data, png.length);
    buffer_free(&png);
}

static inline void put_texel(Desk *desk, const char *name, Color color) {
    Image image = {1, 1, 4, (uint8_t[]){color.r, color.g, color.b, color.a}};
    Buffer png = {0};
    assert_true(image_encode(&image, (Encoding){FORMAT_PNG, 100}, &png, &desk->error));
    put_bytes(desk, name, png.data, png.length);
    buffer_free(&png);
}

static inline bool try_load(Desk *desk, const char *name) {
    model_free(&desk->model);
    report_free(&desk->report);
    return model_read(&desk->model, on_desk(desk, name), desk->reading, &desk->report,
                      &desk->error);
}

static inline const Model *load(Desk *desk, const char *name) {
    if (!try_load(desk, name))
        fail_msg("%s", desk->error.message);
    return &desk->model;
}

static inline const char *refusal(Desk *desk, const char *name) {
    assert_false(try_load(desk, name));
    assert_null(desk->model.vertices);
    return desk->error.message;
}

static inline const char *summary(const Desk *desk) {
    return buffer_text(&desk->report.lines);
}

static inline const ModelVertex *corner_of(const Model *model, size_t triangle, int corner) {
    return &model->vertices[model->triangles[triangle].corners[corner]];
}

static inline const ModelMaterial *material_of(const Model *model, size_t triangle) {
    return &model->materials[model->triangles[triangle].material];
}

static inline SurfacePoint middle_of(const Model *model, size_t triangle) {
    return model_surface_at(model, triangle, (Vec3){1.0 / 3, 1.0 / 3, 1.0 / 3}, false);
}

/* Each triangle's positions, UVs and colours on a line, for comparing models. */
static inline const char *describe(Desk *desk, const Model *model) {
    Buffer text = {0};
    for (size_t i = 0; i < model->triangle_count; i++) {
        const ModelMaterial *material = material_of(model, i);
        for (int k = 0; k < 3; k++) {
            const ModelVertex *at = corner_of(model, i, k);
            buffer_format(&text, "%g,%g,%g", at->position[0], at->position[1], at->position[2]);
            if (material->texture)
                buffer_format(&text, "/%g,%g", at->uv[0], at->uv[1]);
            if (strcmp(color_text(at->color).text, "#fff") != 0)
                buffer_add(&text, color_text(at->color).text);
            buffer_add_char(&text, ' ');
        }
        buffer_format(&text, "%s\n", color_text(material->color).text);
    }
    return arena_take(&desk->arena, &text);
}
