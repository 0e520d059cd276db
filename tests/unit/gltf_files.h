/* For tests that write glTF files. Their JSON has ' for ", which spares the backslashes. */
#pragma once

#include "model_files.h"

#define ONE_NODE "'nodes':[{'mesh':0}],"
#define ONE_MESH "'meshes':[{'primitives':[{'attributes':{'POSITION':0}}]}],"
#define ONE_TEXTURE "'textures':[{'source':0}],'images':[{'uri':'a.png'}],"

enum { GL_BYTE = 5120, GL_UNSIGNED_BYTE, GL_SHORT, GL_UNSIGNED_SHORT, GL_FLOAT = 5126 };

/* Accessors, numbered from 0 as they are added, each with a view of the same number. */
typedef struct {
    Desk *desk;
    Buffer accessors, views, data;
    size_t count;
} Sketch;

static inline void add_rows(Sketch *sketch, const char *shape, int type, const void *bytes,
                            size_t length, size_t rows, const char *more) {
    const char *comma = sketch->count > 0 ? "," : "";
    buffer_format(&sketch->views, "%s{'buffer':0,'byteOffset':%zu,'byteLength':%zu}", comma,
                  sketch->data.length, length);
    buffer_format(&sketch->accessors,
                  "%s{'bufferView':%zu,'type':'%s','componentType':%d,'count':%zu%s}", comma,
                  sketch->count++, shape, type, rows, more);
    buffer_append(&sketch->data, bytes, length);
}

#define add_floats(sketch, shape, rows, ...)                                                       \
    add_rows(sketch, shape, GL_FLOAT, (float[]){__VA_ARGS__}, sizeof((float[]){__VA_ARGS__}),      \
             rows, "")

static inline Sketch sketch_of_triangle(Desk *desk) {
    Sketch sketch = {desk};
    add_floats(&sketch, "VEC3", 3, 0, 0, 0, 1, 0, 0, 0, 1, 0);
    put_texture(desk, "a.png");
    return sketch;
}

static inline void put_json(Desk *desk, const char *text) {
    Buffer json = {0};
    for (; *text; text++)
        buffer_add_char(&json, (char)(*text == '\'' ? '"' : *text));
    put(desk, "m.gltf", arena_take(&desk->arena, &json));
}

/* Writes m.gltf with these members too, loads it, and frees the sketch. */
PRINTF_LIKE(2, 3) static inline const Model *load_sketch(Sketch *sketch, const char *format, ...) {
    Arena *arena = &sketch->desk->arena;
    va_list arguments;
    va_start(arguments, format);
    const char *members = arena_vformat(arena, format, arguments);
    va_end(arguments);
    put_bytes(sketch->desk, "m.bin", sketch->data.data, sketch->data.length);
    buffer_free(&sketch->data);
    put_json(sketch->desk, arena_format(arena,
                                        "{'asset':{'version':'2.0'},'buffers':[{'uri':'m.bin'}],'"
                                        "bufferViews':[%s],'accessors':[%s],%s}",
                                        arena_take(arena, &sketch->views),
                                        arena_take(arena, &sketch->accessors), members));
    return load(sketch->desk, "m.gltf");
}
