#include "geometry/paint.h"

#include "base/number.h"
#include "geometry/corners.h"
#include "image/color_space.h"

#include <stdlib.h>

static inline int texel_index(double texel, int side, Wrap wrap) {
    if (texel >= 0 && texel < side)
        return (int)texel;
    double period = wrap == WRAP_MIRROR ? 2.0 * side : side;
    if (wrap != WRAP_CLAMP)
        texel -= period * floor(texel / period);
    if (wrap == WRAP_MIRROR && texel >= side)
        texel = period - 1 - texel;
    return (int)clamp(0, texel, side - 1);
}

static Color texture_color(const Image *image, const Wrap wraps[2], double u, double v,
                           bool is_pixelated) {
    double x = u * image->width, y = v * image->height;
    if (is_pixelated)
        return image_get(image, texel_index(floor(x), image->width, wraps[0]),
                         texel_index(floor(y), image->height, wraps[1]));
    double left = floor(x - 0.5), top = floor(y - 0.5);
    double across = x - 0.5 - left, down = y - 0.5 - top;
    int columns[2], rows[2];
    for (int i = 0; i < 2; i++) {
        columns[i] = texel_index(left + i, image->width, wraps[0]);
        rows[i] = texel_index(top + i, image->height, wraps[1]);
    }
    return image_mix(image, columns[0], columns[1], rows[0], rows[1], across, down);
}

static Color filtered(Color color, Color filter) {
    if (color_is_white(filter) && filter.a == 255)
        return color;
    color.a = color_byte(color.a * filter.a / 255.0);
    return color_multiply(color, filter);
}

Color material_color(const ModelMaterial *material, Color vertex_color, double u, double v,
                     bool is_pixelated) {
    Color color = filtered(vertex_color, material->color);
    if (material->texture)
        color =
            filtered(texture_color(material->texture, (Wrap[]){material->wrap_u, material->wrap_v},
                                   u, v, is_pixelated || material->is_pixelated),
                     color);
    if (material->alpha_cutoff > 0)
        color.a = color.a >= 255.0 * material->alpha_cutoff ? 255 : 0;
    return color;
}

static uint8_t blended_light(uint8_t a, uint8_t b, uint8_t c, Vec3 weights) {
    Vec3 lights = {srgb_as_light(a / 255.0), srgb_as_light(b / 255.0), srgb_as_light(c / 255.0)};
    return color_byte(255 * srgb_from_light(vec3_dot(lights, weights)));
}

Color model_color_at(const Model *model, size_t triangle, Vec3 weights, bool is_pixelated) {
    const ModelMaterial *material = &model->materials[model->triangles[triangle].material];
    const double shares[] = {weights.x, weights.y, weights.z};
    double u = 0, v = 0;
    ColorSum sum = {0};
    Color at[3];
    for (size_t i = 0; i < 3; i++) {
        const ModelVertex *vertex = &model->vertices[model->triangles[triangle].corners[i]];
        u += shares[i] * vertex->uv[0];
        v += shares[i] * vertex->uv[1];
        at[i] = vertex->color;
        color_sum_add(&sum, at[i], shares[i]);
    }
    Color color = color_sum_mean(sum);
    if (material->blends_light && color_distance(at[0], at[1]) + color_distance(at[0], at[2]) > 0)
        color = (Color){blended_light(at[0].r, at[1].r, at[2].r, weights),
                        blended_light(at[0].g, at[1].g, at[2].g, weights),
                        blended_light(at[0].b, at[1].b, at[2].b, weights), color.a};
    return material_color(material, color, u, v, is_pixelated);
}

static Vec3 vec3_of(const float numbers[3]) {
    return (Vec3){numbers[0], numbers[1], numbers[2]};
}

static Vec3 normal_at(const Model *model, size_t triangle, Vec3 weights) {
    Vec3 normal = {0};
    if (model->normals) {
        const CornerNormals *given = &model->normals[triangle];
        normal = vec3_combine(vec3_of(given->at[0]), vec3_of(given->at[1]), vec3_of(given->at[2]),
                              weights);
    }
    return vec3_unit(
        vec3_dot(normal, normal) > 1e-12 ? normal : corners_normal(corners_of(model, triangle)));
}

/* A triangle in a map's picture: the u of its three corners, and their v. */
typedef struct {
    Vec3 u, v;
} Footprint;

static Footprint footprint_of(const Model *model, size_t triangle, const ModelMap *map) {
    const CornerUvs *uvs = &model->uv_sets[map->uv_set][triangle];
    Vec3 u = {uvs->at[0][0], uvs->at[1][0], uvs->at[2][0]}, one = {1, 1, 1};
    Vec3 v = {uvs->at[0][1], uvs->at[1][1], uvs->at[2][1]};
    return (Footprint){vec3_combine(u, v, one, vec3_of(map->uv_rows[0])),
                       vec3_combine(u, v, one, vec3_of(map->uv_rows[1]))};
}

/* Red, green and blue, from 0 to 1. */
static Vec3 map_value(const ModelMap *map, Footprint footprint, Vec3 weights, bool is_pixelated) {
    Color color = texture_color(map->image, map->wraps, vec3_dot(footprint.u, weights),
                                vec3_dot(footprint.v, weights), is_pixelated || map->is_pixelated);
    return (Vec3){color.r / 255.0, color.g / 255.0, color.b / 255.0};
}

/* The map's axes are the ways in which u grows and v shrinks along the surface. */
static Vec3 bent(Vec3 normal, Corners corners, Footprint at, Vec3 value, double strength) {
    Vec3 second = vec3_sub(corners.b, corners.a), third = vec3_sub(corners.c, corners.a);
    double u1 = at.u.y - at.u.x, u2 = at.u.z - at.u.x, v1 = at.v.y - at.v.x, v2 = at.v.z - at.v.x;
    double area = u1 * v2 - u2 * v1;
    if (area == 0)
        return normal;
    Vec3 right = vec3_combine(second, third, normal, (Vec3){v2 / area, -v1 / area, 0});
    Vec3 top = vec3_combine(second, third, normal, (Vec3){u2 / area, -u1 / area, 0});
    right = vec3_unit(vec3_sub(right, vec3_scale(normal, vec3_dot(right, normal))));
    Vec3 across = vec3_cross(normal, right);
    top = vec3_scale(across, vec3_dot(across, top) < 0 ? -1 : 1);
    Vec3 lean = {strength * (2 * value.x - 1), strength * (2 * value.y - 1), 2 * value.z - 1};
    Vec3 result = vec3_combine(right, top, normal, lean);
    return vec3_dot(result, result) > 0 ? vec3_unit(result) : normal;
}

double srgb_as_light(double encoded) {
    return encoded <= 0.04045 ? encoded / 12.92 : pow((encoded + 0.055) / 1.055, 2.4);
}

SurfacePoint model_surface_at(const Model *model, size_t triangle, Vec3 weights,
                              bool is_pixelated) {
    const ModelFinish *finish = &model->materials[model->triangles[triangle].material].finish;
    SurfacePoint point = {.color = model_color_at(model, triangle, weights, is_pixelated),
                          .normal = normal_at(model, triangle, weights),
                          .metalness = finish->metalness,
                          .roughness = finish->roughness,
                          .occlusion = 1,
                          .emissive = vec3_of(finish->emissive),
                          .is_unlit = finish->is_unlit};
    for (FinishMapKind kind = 0; kind < MAP_COUNT; kind++) {
        const ModelMap *map = &finish->maps[kind];
        if (!map->image || !model->uv_sets[map->uv_set])
            continue;
        Footprint footprint = footprint_of(model, triangle, map);
        Vec3 value = map_value(map, footprint, weights, is_pixelated);
        if (kind == MAP_METAL_ROUGHNESS) {
            point.metalness *= value.z;
            point.roughness *= value.y;
        } else if (kind == MAP_EMISSIVE) {
            point.emissive.x *= srgb_as_light(value.x);
            point.emissive.y *= srgb_as_light(value.y);
            point.emissive.z *= srgb_as_light(value.z);
        } else if (kind == MAP_OCCLUSION) {
            point.occlusion = 1 + map->strength * (value.x - 1);
        } else {
            point.normal =
                bent(point.normal, corners_of(model, triangle), footprint, value, map->strength);
        }
    }
    return point;
}

int color_distance(Color a, Color b) {
    int gaps[] = {abs(a.r - b.r), abs(a.g - b.g), abs(a.b - b.b), abs(a.a - b.a)}, largest = 0;
    for (size_t i = 0; i < COUNT_OF(gaps); i++)
        largest = gaps[i] > largest ? gaps[i] : largest;
    return largest;
}
