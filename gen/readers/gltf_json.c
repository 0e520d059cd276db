#include "readers/gltf_json.h"

#include <stdio.h>
#include <string.h>

#define LONGEST_QUOTE 80

bool gltf_fail(GltfFile *file, const char *format, ...) {
    if (file->failed)
        return false;
    char message[sizeof file->error->message];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(message, sizeof message, format, arguments);
    va_end(arguments);
    return gltf_check(file, FAIL(file->error, "%s", message));
}

bool gltf_check(GltfFile *file, bool ok) {
    file->failed |= !ok;
    return ok;
}

void *gltf_allocate(GltfFile *file, size_t count, size_t size) {
    void *items = arena_alloc(&file->arena, count + 1, size);
    if (!items)
        gltf_fail(file, "out of memory");
    return items;
}

static json_t *member(GltfFile *file, const json_t *object, const char *key, json_type type,
                      const char *kind) {
    json_t *value = json_object_get(object, key);
    if (!value || json_is_null(value))
        return NULL;
    if (json_typeof(value) == type)
        return value;
    gltf_fail(file, "\"%s\" should be %s", key, kind);
    return NULL;
}

json_t *gltf_object(GltfFile *file, const json_t *object, const char *key) {
    return member(file, object, key, JSON_OBJECT, "an object");
}

json_t *gltf_array(GltfFile *file, const json_t *object, const char *key) {
    return member(file, object, key, JSON_ARRAY, "an array");
}

json_t *gltf_extension(GltfFile *file, const json_t *object, const char *name) {
    return gltf_object(file, gltf_object(file, object, "extensions"), name);
}

const char *gltf_text(GltfFile *file, const json_t *object, const char *key, const char *fallback) {
    const json_t *value = member(file, object, key, JSON_STRING, "a string");
    return value ? json_string_value(value) : fallback;
}

double gltf_number(GltfFile *file, const json_t *object, const char *key, double fallback) {
    const json_t *value = member(file, object, key, JSON_REAL, "a number");
    if (value && fabs(json_real_value(value)) > MAX_MODEL_NUMBER)
        gltf_fail(file, "\"%s\" is not from -%g to %g", key, MAX_MODEL_NUMBER, MAX_MODEL_NUMBER);
    return value && !file->failed ? json_real_value(value) : fallback;
}

static bool is_size(double number) {
    return number >= 0 && number < UINT32_MAX && number == floor(number);
}

size_t gltf_size(GltfFile *file, const json_t *object, const char *key, size_t fallback) {
    double number = gltf_number(file, object, key, NAN);
    if (is_size(number))
        return (size_t)number;
    if (!isnan(number))
        gltf_fail(file, "\"%s\" cannot be %.10g", key, number);
    return fallback;
}

bool gltf_numbers(GltfFile *file, const json_t *object, const char *key, double *values,
                  size_t count) {
    const json_t *array = gltf_array(file, object, key);
    for (size_t i = 0; array && i < count; i++) {
        const json_t *value = json_array_get(array, i);
        if (!json_is_number(value) || fabs(json_number_value(value)) > MAX_MODEL_NUMBER)
            return gltf_fail(file, "\"%s\" should hold %zu numbers from -%g to %g", key, count,
                             MAX_MODEL_NUMBER, MAX_MODEL_NUMBER);
        values[i] = json_number_value(value);
    }
    return array != NULL;
}

size_t gltf_count(GltfFile *file, const char *collection) {
    return json_array_size(gltf_array(file, file->root, collection));
}

size_t gltf_index(GltfFile *file, const char *collection, const json_t *reference) {
    if (!reference || json_is_null(reference))
        return NO_ITEM;
    if (json_is_string(reference))
        reference =
            json_object_get(json_object_get(file->ids, collection), json_string_value(reference));
    double index = json_number_value(reference);
    if (!json_is_number(reference) || !is_size(index))
        gltf_fail(file, "a reference to \"%s\" is not an index", collection);
    else if (!json_is_object(gltf_item(file, collection, (size_t)index)))
        gltf_fail(file, "%s[%zu] is out of range: the file has %zu", collection, (size_t)index,
                  gltf_count(file, collection));
    else
        return (size_t)index;
    return NO_ITEM;
}

json_t *gltf_item(GltfFile *file, const char *collection, size_t index) {
    return json_array_get(gltf_array(file, file->root, collection), index);
}

json_t *gltf_follow(GltfFile *file, const json_t *object, const char *key, const char *collection) {
    return gltf_item(file, collection, gltf_index(file, collection, json_object_get(object, key)));
}

bool gltf_requires(GltfFile *file, const char *extension) {
    const json_t *names = gltf_array(file, file->root, "extensionsRequired");
    for (size_t i = 0; i < json_array_size(names); i++) {
        const char *name = json_string_value(json_array_get(names, i));
        if (name && strcmp(name, extension) == 0)
            return true;
    }
    return false;
}

const char *gltf_quote(GltfFile *file, const char *name) {
    size_t length = strnlen(name, LONGEST_QUOTE);
    while (length > 0 && (name[length] & 0xC0) == 0x80)
        length--;
    char *quote = gltf_allocate(file, length, 1);
    for (size_t i = 0; quote && i < length; i++)
        quote[i] = (char)((unsigned char)name[i] < ' ' ? ' ' : name[i]);
    return quote ? quote : "";
}
