#include "render/canvas.h"

#include <stdlib.h>

enum { CANVAS_BLOCK = 64 };

/* To show over a face, another must be nearer by more than rounding could make it. */
#define NEARER (1 + 1e-6)

/* Out of 255: from here on, nothing behind a veil could change a pixel. */
#define OPAQUE_ENOUGH 254.5

struct Veil {
    float r, g, b, a; /* as in a ColorSum */
    float nearness;   /* of its front */
};

static size_t pixel_count(const Canvas *canvas) {
    return (size_t)canvas->image.width * (size_t)canvas->image.height;
}

static size_t blocks_in_row(const Canvas *canvas) {
    return ((size_t)canvas->image.width + CANVAS_BLOCK - 1) / CANVAS_BLOCK;
}

bool canvas_init(Canvas *canvas, int width, int height, Error *error) {
    *canvas = (Canvas){0};
    if (!image_init(&canvas->image, width, height, 4, error))
        return false;
    canvas->nearness = calloc(pixel_count(canvas), sizeof(float));
    canvas->screens = calloc(blocks_in_row(canvas) * (size_t)height, sizeof(Span));
    return (canvas->nearness && canvas->screens) || FAIL_MEMORY(error);
}

void canvas_free(Canvas *canvas) {
    image_free(&canvas->image);
    free(canvas->nearness);
    free(canvas->screens);
    free(canvas->veils);
}

static Color veil_color(const Veil *veil) {
    return color_sum_mean((ColorSum){veil->r, veil->g, veil->b, veil->a});
}

/* Faces that cross come in no true order, so a colour may also go in front. */
static void add_to_veil(Veil *veil, Color color, double nearness) {
    bool is_in_front = nearness > veil->nearness * NEARER;
    double kept = is_in_front ? 1 - color.a / 255.0 : 1;
    ColorSum sum = {kept * veil->r, kept * veil->g, kept * veil->b, kept * veil->a};
    color_sum_add(&sum, color, is_in_front ? 1 : 1 - veil->a / 255.0);
    *veil = (Veil){(float)sum.r, (float)sum.g, (float)sum.b, (float)sum.a,
                   is_in_front ? (float)nearness : veil->nearness};
}

static void paint_pixel(Canvas *canvas, int x, int y, Color color, double nearness) {
    size_t at = (size_t)y * (size_t)canvas->image.width + (size_t)x;
    if (color.a == 0)
        return;
    if (color.a < 255 && !canvas->veils && !canvas->failed)
        canvas->failed = !(canvas->veils = calloc(pixel_count(canvas), sizeof(Veil)));
    Veil *veil = canvas->veils ? &canvas->veils[at] : NULL;
    if (veil && color.a < 255) {
        add_to_veil(veil, color, nearness);
        if (veil->a < OPAQUE_ENOUGH)
            return;
        color = veil_color(veil);
    } else if (veil && veil->a > 0 && nearness > veil->nearness * NEARER) {
        *veil = (Veil){0};
    }
    image_put(&canvas->image, x, y, color);
    canvas->nearness[at] = (float)nearness;
}

static bool is_behind(const Span *span, const Span *screen) {
    return span->left >= screen->left && span->right <= screen->right &&
           span->nearness <= span_nearness(screen, span->left) * NEARER &&
           span_nearness(span, span->right - 1) <= span_nearness(screen, span->right - 1) * NEARER;
}

/* Returns whether all of it is now opaque, or hidden. */
static bool paint_block(Canvas *canvas, const Span *span, ColorAt color_at, const void *context) {
    const float *row = &canvas->nearness[(size_t)span->y * (size_t)canvas->image.width];
    bool is_screen = true;
    for (int x = span->left; x < span->right; x++) {
        double nearness = span_nearness(span, x);
        if (nearness <= row[x] * NEARER)
            continue;
        paint_pixel(canvas, x, span->y, color_at(context, x, span->y), nearness);
        is_screen &= nearness <= row[x] * NEARER;
    }
    return is_screen;
}

void canvas_paint(Canvas *canvas, const Span *span, ColorAt color_at, const void *context) {
    Span *screens = &canvas->screens[(size_t)span->y * blocks_in_row(canvas)];
    for (int left = span->left, right = 0; left < span->right; left = right) {
        int block = left / CANVAS_BLOCK, end = (block + 1) * CANVAS_BLOCK;
        right = end < span->right ? end : span->right;
        Span part = {span->y, left, right, span_nearness(span, left), span->step};
        if (!is_behind(&part, &screens[block]) && paint_block(canvas, &part, color_at, context))
            screens[block] = part;
    }
}

bool canvas_finish(Canvas *canvas, Error *error) {
    const Veil *veil = canvas->veils;
    for (int y = 0; veil && y < canvas->image.height; y++)
        for (int x = 0; x < canvas->image.width; x++, veil++)
            if (veil->a > 0)
                image_put(&canvas->image, x, y,
                          color_over(veil_color(veil), image_get(&canvas->image, x, y)));
    return !canvas->failed || FAIL_MEMORY(error);
}
