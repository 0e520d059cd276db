/* A BMP in runs of 4 or 8 bits, which stb_image does not read. */
#include "image/formats.h"

enum { PIXELS_AT = 10, INFO = 14, WIDTH = 18, HEIGHT = 22, COMPRESSION = 30, HEADER_BYTES = 54 };
enum { RUNS_OF_8 = 1, RUNS_OF_4 = 2 };

/* What follows a count of zero; a larger number is that of the single pixels after it. */
enum { END_OF_ROW, END_OF_PICTURE, JUMP };

typedef struct {
    Image *image;
    const uint8_t *palette; /* blue, green, red and a spare byte for each */
    size_t color_count;
    bool has_nibbles;
    long long x, y; /* from the bottom left */
} Pen;

static uint32_t word_at(const uint8_t *bytes, size_t at) {
    return bytes[at] | (uint32_t)bytes[at + 1] << 8 | (uint32_t)bytes[at + 2] << 16 |
           (uint32_t)bytes[at + 3] << 24;
}

bool bmp_has_runs(const uint8_t *bytes, size_t length) {
    return length >= HEADER_BYTES && word_at(bytes, INFO) >= HEADER_BYTES - INFO &&
           (word_at(bytes, COMPRESSION) == RUNS_OF_8 || word_at(bytes, COMPRESSION) == RUNS_OF_4);
}

/* A run has a `stride` of 0. What passes the picture's edge is dropped. */
static void paint(Pen *pen, const uint8_t *values, size_t stride, size_t count) {
    for (size_t i = 0; i < count; i++, pen->x++) {
        uint8_t value = values[stride * (pen->has_nibbles ? i / 2 : i)];
        size_t index = !pen->has_nibbles ? value : i % 2 ? value & 15U : value >> 4U;
        const uint8_t *entry = index < pen->color_count ? pen->palette + 4 * index : NULL;
        if (pen->x < pen->image->width)
            image_put(pen->image, (int)pen->x, pen->image->height - 1 - (int)pen->y,
                      entry ? (Color){entry[2], entry[1], entry[0], 255} : (Color){.a = 255});
    }
}

/* Pixels that it jumps over stay transparent, as in a browser. */
static bool paint_all(Pen *pen, const uint8_t *at, const uint8_t *end) {
    while (pen->y < pen->image->height && end - at >= 2) {
        size_t count = at[0], code = at[1];
        size_t extra = count > 0 || code < JUMP ? 0
                       : code == JUMP           ? 2
                       : pen->has_nibbles       ? (code + 3) / 4 * 2
                                                : (code + 1) / 2 * 2;
        if ((size_t)(end - at) < 2 + extra)
            return false;
        if (count > 0) {
            paint(pen, at + 1, 0, count);
        } else if (code > JUMP) {
            paint(pen, at + 2, 1, code);
        } else {
            pen->x = code == JUMP ? pen->x + at[2] : 0;
            pen->y += code == JUMP ? at[3] : code == END_OF_ROW ? 1 : pen->image->height;
        }
        at += 2 + extra;
    }
    return pen->y + (pen->x >= pen->image->width) >= pen->image->height;
}

bool bmp_runs_decode(const uint8_t *bytes, size_t length, Decoded *out, Error *error) {
    uint64_t palette = INFO + (uint64_t)word_at(bytes, INFO), pixels = word_at(bytes, PIXELS_AT);
    if (!image_init(&out->image, (int32_t)word_at(bytes, WIDTH), (int32_t)word_at(bytes, HEIGHT), 4,
                    error))
        return false;
    return (palette <= pixels && pixels <= length &&
            paint_all(&(Pen){&out->image, bytes + palette, (size_t)(pixels - palette) / 4,
                             word_at(bytes, COMPRESSION) == RUNS_OF_4},
                      bytes + pixels, bytes + length)) ||
           FAIL(error, "cannot read the BMP: the file is truncated");
}
