#include "geometry/corners.h"

#include "base/number.h"

#define LEAST_FACING 0.3 /* a cosine */

/* How far along an edge its nearest point to `point` lies, and how far off that is. */
static double along_edge(Vec3 from, Vec3 to, Vec3 point, double *distance_squared) {
    Vec3 edge = vec3_sub(to, from), offset = vec3_sub(point, from);
    double share = clamp(0, vec3_dot(offset, edge) / vec3_dot(edge, edge), 1);
    offset = vec3_sub(offset, vec3_scale(edge, share));
    *distance_squared = vec3_dot(offset, offset);
    return share;
}

Vec3 corners_weights(Corners corners, Vec3 point) {
    Vec3 normal = corners_normal(corners), offset = vec3_sub(point, corners.a);
    double scale = 1 / vec3_dot(normal, normal);
    double b = scale * vec3_dot(normal, vec3_cross(offset, vec3_sub(corners.c, corners.a)));
    double c = scale * vec3_dot(normal, vec3_cross(vec3_sub(corners.b, corners.a), offset));
    return (Vec3){1 - b - c, b, c};
}

Vec3 corners_nearest(Corners corners, Vec3 point) {
    Vec3 weights = corners_weights(corners, point);
    if (weights.y >= 0 && weights.z >= 0 && weights.y + weights.z <= 1)
        return weights;
    double off[3];
    double ab = along_edge(corners.a, corners.b, point, &off[0]);
    double bc = along_edge(corners.b, corners.c, point, &off[1]);
    double ca = along_edge(corners.c, corners.a, point, &off[2]);
    if (off[0] <= off[1] && off[0] <= off[2])
        return (Vec3){1 - ab, ab, 0};
    return off[1] <= off[2] ? (Vec3){0, 1 - bc, bc} : (Vec3){ca, 0, 1 - ca};
}

bool corners_cross(Corners corners, Vec3 from, Vec3 way, Crossing *crossing) {
    Corners at = {vec3_sub(corners.a, from), vec3_sub(corners.b, from), vec3_sub(corners.c, from)};
    Vec3 normal = corners_normal(at);
    double facing = vec3_dot(way, normal);
    if (facing <= 0 || facing * facing < LEAST_FACING * LEAST_FACING * vec3_dot(normal, normal))
        return false;
    double a = vec3_dot(way, vec3_cross(at.b, at.c)) / facing;
    double b = vec3_dot(way, vec3_cross(at.c, at.a)) / facing;
    *crossing = (Crossing){{a, b, 1 - a - b}, vec3_dot(normal, at.a) / facing};
    return true;
}

Box3 model_bounds(const Model *model) {
    Box3 box = NO_BOX;
    size_t count = model->triangle_count ? 3 * model->triangle_count : model->vertex_count;
    for (size_t i = 0; i < count; i++) {
        size_t index = model->triangle_count ? model->triangles[i / 3].corners[i % 3] : i;
        box = box_around(box, vertex_position(&model->vertices[index]));
    }
    return box;
}

double triangle_area(const Model *model, size_t triangle) {
    return vec3_length(corners_normal(corners_of(model, triangle))) / 2;
}

double triangle_texels(const Model *model, const ModelTriangle *triangle) {
    const Image *texture = model->materials[triangle->material].texture;
    const float *a = model->vertices[triangle->corners[0]].uv;
    const float *b = model->vertices[triangle->corners[1]].uv;
    const float *c = model->vertices[triangle->corners[2]].uv;
    double twice = ((double)b[0] - a[0]) * (c[1] - a[1]) - ((double)b[1] - a[1]) * (c[0] - a[0]);
    return texture ? fabs(twice) / 2 * texture->width * texture->height : 0;
}

double model_area(const Model *model) {
    double area = 0;
    for (size_t i = 0; i < model->triangle_count; i++)
        area += triangle_area(model, i);
    return area;
}
