#include "geometry/paint.h"

#include "base/number.h"

#include <stdlib.h>

static inline int texel_index(double texel, int side, bool clamps) {
    if (texel >= 0 && texel < side)
        return (int)texel;
    if (!clamps)
        texel -= side * floor(texel / side);
    return (int)clamp(0, texel, side - 1);
}

static Color texel_at(const ModelMaterial *material, double x, double y) {
    const Image *image = material->texture;
    return image_get(image, texel_index(x, image->width, material->clamps_u),
                     texel_index(y, image->height, material->clamps_v));
}

static Color texture_color(const ModelMaterial *material, double u, double v, bool is_pixelated) {
    const Image *image = material->texture;
    double x = u * image->width, y = v * image->height;
    if (is_pixelated)
        return texel_at(material, floor(x), floor(y));
    double left = floor(x - 0.5), top = floor(y - 0.5);
    double across = x - 0.5 - left, down = y - 0.5 - top;
    int columns[2], rows[2];
    for (int i = 0; i < 2; i++) {
        columns[i] = texel_index(left + i, image->width, material->clamps_u);
        rows[i] = texel_index(top + i, image->height, material->clamps_v);
    }
    return image_mix(image, columns[0], columns[1], rows[0], rows[1], across, down);
}

static Color filtered(Color color, Color filter) {
    if ((filter.r & filter.g & filter.b & filter.a) == 255)
        return color;
    color.a = color_byte(color.a * filter.a / 255.0);
    return color_multiply(color, filter);
}

Color material_color(const ModelMaterial *material, Color vertex_color, double u, double v,
                     bool is_pixelated) {
    Color color = filtered(vertex_color, material->color);
    return material->texture ? filtered(texture_color(material, u, v, is_pixelated), color) : color;
}

int color_distance(Color a, Color b) {
    int gaps[] = {abs(a.r - b.r), abs(a.g - b.g), abs(a.b - b.b), abs(a.a - b.a)}, largest = 0;
    for (size_t i = 0; i < COUNT_OF(gaps); i++)
        largest = gaps[i] > largest ? gaps[i] : largest;
    return largest;
}
