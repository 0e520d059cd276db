/* A host that runs the program again and again can keep the results of the slow steps that depend
 * on nothing but their arguments. The linker's --wrap sends the program's calls here. */
#include "host.h"
#include "image/codec.h"
#include "image/formats.h"
#include "image/resize.h"

#include <stdio.h>
#include <string.h>

#define WRAPPED(name) __typeof__(name) __real_##name, __wrap_##name

WRAPPED(png_decode);
WRAPPED(jpeg_decode);
WRAPPED(webp_decode);
WRAPPED(tiff_decode);
WRAPPED(bitmap_decode);
WRAPPED(image_encode);
WRAPPED(image_resize);

typedef struct {
    char text[104]; /* empty where the host keeps nothing */
} Key;

/* SHA-256 would take as long as decoding. Two lanes of 64 bits leave no chance of an accident. */
static Key key_of(const char *step, const void *bytes, size_t length) {
    Key key = {""};
    if (!host_call("hasMemo", 0, 0, 0))
        return key;
    uint64_t first = length, second = 0, word = 0;
    for (size_t at = 0; at < length; at += sizeof word) {
        if (length - at >= sizeof word)
            memcpy(&word, (const char *)bytes + at, sizeof word);
        else
            memcpy(&word, (const char *)bytes + at, length - at);
        first = (first ^ word) * 0x9e3779b97f4a7c15;
        first ^= first >> 32;
        second = (second + word) * 0xc2b2ae3d27d4eb4f;
        second ^= second >> 29;
    }
    snprintf(key.text, sizeof key.text, "%s %llx %llx", step, first, second);
    return key;
}

typedef struct {
    const void *start;
    size_t size;
} Piece;

/* Keeps the pieces end to end. */
static bool remember(const Key *key, const Piece *pieces, size_t count) {
    if (*key->text)
        host_call("remember", (intptr_t)key->text, (intptr_t)pieces, (intptr_t)count);
    return true;
}

/* Appends them to `out`. */
static bool recall(const Key *key, Buffer *out) {
    int size = *key->text ? host_call("recall", (intptr_t)key->text, 0, 0) : 0;
    char *room = size > 0 ? buffer_extend(out, (size_t)size) : NULL;
    return room && host_call("recall", (intptr_t)key->text, (intptr_t)room, 0) == size;
}

static size_t size_of(const Image *image) {
    return (size_t)image->width * (size_t)image->height * (size_t)image->channels;
}

/* The pixels come first, so that they need no memory but that of the whole. */
static bool remember_decoded(const Key *key, const Decoded *decoded) {
    const Piece pieces[] = {{decoded->image.pixels, size_of(&decoded->image)},
                            {decoded->profile.data, decoded->profile.length},
                            {decoded->exif.data, decoded->exif.length},
                            {decoded->xmp.data, decoded->xmp.length},
                            {decoded, sizeof *decoded}};
    return remember(key, pieces, COUNT_OF(pieces));
}

static bool recall_decoded(const Key *key, Decoded *out) {
    Buffer whole = {0};
    if (!recall(key, &whole))
        return false;
    memcpy(out, whole.data + whole.length - sizeof *out, sizeof *out);
    out->image.pixels = (uint8_t *)whole.data;
    const char *at = whole.data + size_of(&out->image);
    Buffer *buffers[] = {&out->profile, &out->exif, &out->xmp};
    for (size_t i = 0; i < COUNT_OF(buffers); i++) {
        size_t length = buffers[i]->length;
        *buffers[i] = (Buffer){0};
        buffer_append(buffers[i], at, length);
        at += length;
    }
    return true;
}

#define DECODE_ONCE(step, call)                                                                    \
    Key key = key_of(step, bytes, length);                                                         \
    return recall_decoded(&key, out) || (call && remember_decoded(&key, out))

bool __wrap_png_decode(const uint8_t *bytes, size_t length, ImageUse use, Decoded *out,
                       Error *error) {
    DECODE_ONCE(use == IMAGE_DATA ? "data" : "decode",
                __real_png_decode(bytes, length, use, out, error));
}

bool __wrap_tiff_decode(const uint8_t *bytes, size_t length, ImageUse use, Decoded *out,
                        Error *error) {
    DECODE_ONCE(use == IMAGE_DATA ? "data" : "decode",
                __real_tiff_decode(bytes, length, use, out, error));
}

bool __wrap_jpeg_decode(const uint8_t *bytes, size_t length, Decoded *out, Error *error) {
    DECODE_ONCE("decode", __real_jpeg_decode(bytes, length, out, error));
}

bool __wrap_webp_decode(const uint8_t *bytes, size_t length, Decoded *out, Error *error) {
    DECODE_ONCE("decode", __real_webp_decode(bytes, length, out, error));
}

bool __wrap_bitmap_decode(const uint8_t *bytes, size_t length, Decoded *out, Error *error) {
    DECODE_ONCE("decode", __real_bitmap_decode(bytes, length, out, error));
}

static Key key_of_image(const char *step, const Image *image, int first, int second, int third) {
    char whole[64];
    snprintf(whole, sizeof whole, "%s %d %d %d %d %d", step, image->width, image->channels, first,
             second, third);
    return key_of(whole, image->pixels, size_of(image));
}

bool __wrap_image_encode(const Image *image, Encoding encoding, Buffer *out, Error *error) {
    Key key = key_of_image("encode", image, (int)encoding.format, encoding.quality,
                           2 * encoding.is_hasty + encoding.is_patchwork);
    size_t start = out->length;
    return recall(&key, out) ||
           (__real_image_encode(image, encoding, out, error) &&
            remember(&key, &(Piece){out->data + start, out->length - start}, 1));
}

bool __wrap_image_resize(const Image *source, int width, int height, ImageUse use, Image *out,
                         Error *error) {
    Key key = key_of_image("resize", source, width, height, (int)use);
    Decoded kept;
    if (recall_decoded(&key, &kept)) {
        *out = kept.image;
        return true;
    }
    return __real_image_resize(source, width, height, use, out, error) &&
           remember_decoded(&key, &(Decoded){.image = *out});
}
