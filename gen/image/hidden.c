#include "image/hidden.h"

#include <string.h>

static size_t rgba_bytes(const Image *image) {
    return image->channels == 4 ? 4 * (size_t)image->width * (size_t)image->height : 0;
}

bool image_is_faint(const Image *image) {
    size_t end = rgba_bytes(image);
    for (size_t i = 0; i < end; i += 4)
        if (image->pixels[i + 3] >= 128)
            return false;
    return end > 0;
}

void image_clear_hidden(Image *image) {
    for (size_t i = 0, end = rgba_bytes(image); i < end; i += 4)
        if (image->pixels[i + 3] == 0)
            memset(image->pixels + i, 0, 4);
}

void image_spread_shown(Image *image) {
    for (int y = 0; image->channels == 4 && y < image->height; y++)
        for (int x = 0, before = -1; x <= image->width; x++) {
            bool is_end = x == image->width;
            if (is_end ? before < 0 : image_at(image, x, y)[3] == 0)
                continue;
            for (int gap = before + 1; gap < x; gap++) {
                bool is_nearer_before = is_end || (before >= 0 && gap - before <= x - gap);
                memcpy(image_at(image, gap, y), image_at(image, is_nearer_before ? before : x, y),
                       3);
            }
            before = x;
        }
}
