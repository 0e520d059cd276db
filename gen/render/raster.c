#include "render/raster.h"

#include "base/number.h"
#include "geometry/facet.h"

Camera camera_of(const Rig *rig, double scale) {
    const Stage *stage = &rig->setup->stage;
    return (Camera){.x = vector_evaluate(rig->basis.x, NULL),
                    .y = vector_evaluate(rig->basis.y, NULL),
                    .z = vector_evaluate(rig->basis.z, NULL),
                    .eye_z = stage->is_inside ? 0 : stage->perspective,
                    .focal = stage->perspective * scale,
                    .width = (int)fmax(1, round(stage->box.width * scale)),
                    .height = (int)fmax(1, round(stage->box.height * scale))};
}

bool camera_sees_front(const Camera *camera, const Face *face) {
    Vec3 normal = vec3_combine(camera->x, camera->y, camera->z, face->normal);
    return vec3_dot(normal, camera_sees(camera, face->corners[0])) < 0;
}

static Region bounds_of(const Camera *camera, const Vec3 *corners, size_t count) {
    double left = INFINITY, top = INFINITY, right = -INFINITY, bottom = -INFINITY;
    size_t behind = 0;
    for (size_t i = 0; i < count; i++) {
        behind += corners[i].z > -1e-9;
        double scale = camera->focal / corners[i].z;
        double x = camera->width / 2.0 - scale * corners[i].x;
        double y = camera->height / 2.0 - scale * corners[i].y;
        left = x < left ? x : left;
        right = x > right ? x : right;
        top = y < top ? y : top;
        bottom = y > bottom ? y : bottom;
    }
    /* A face that reaches behind the eye can show anywhere. */
    if (behind > 0)
        return behind == count ? (Region){0} : (Region){0, 0, camera->width, camera->height};
    /* The pixels whose centres lie within, with room for rounding. */
    Region region = {.left = (int)clamp(0, left + 0.499, camera->width),
                     .top = (int)clamp(0, top + 0.499, camera->height)};
    region.width = (int)clamp(0, right + 0.501, camera->width) - region.left;
    region.height = (int)clamp(0, bottom + 0.501, camera->height) - region.top;
    return region;
}

static Vec3 ray_through(const Camera *camera, int x, int y) {
    return (Vec3){x + 0.5 - camera->width / 2.0, y + 0.5 - camera->height / 2.0, -camera->focal};
}

/* An edge on screen: the least and the most x that it allows in row 0, and the change for each row.
 * One of the two is infinite, which spares a branch that would often be mispredicted. */
typedef struct {
    double least, most, slope;
} Line;

/* Rays with a positive dot product with `inward` are inside. A level edge is given a trace of
 * tilt, so that it too bounds each row from one side. */
static Line line_of(const Camera *camera, Vec3 inward) {
    double least = 1e-12 * (fabs(inward.y) + fabs(inward.z)) + 1e-200;
    inward.x = fabs(inward.x) < least ? least : inward.x;
    double scale = -1 / inward.x, x = scale * vec3_dot(ray_through(camera, 0, 0), inward);
    const double limits[] = {x, -INFINITY, INFINITY, x};
    size_t is_right = inward.x < 0;
    return (Line){limits[is_right], limits[2 + is_right], scale * inward.y};
}

static Span span_of(const Line *lines, size_t count, Region box, int y) {
    double left = box.left, right = box.left + box.width - 1;
    for (const Line *line = lines; line < lines + count; line++) {
        double least = line->least + y * line->slope, most = line->most + y * line->slope;
        left = least > left ? least : left;
        right = most < right ? most : right;
    }
    return left > right ? (Span){0} : (Span){y, (int)(left + 1 - 1e-7), (int)(right + 1 + 1e-7)};
}

/* Works on rays from the eye, which needs no clipping and is right in perspective. */
void raster_polygon(const Camera *camera, const Vec3 *corners, size_t count, SpanTask task,
                    void *context) {
    Vec3 seen[MAX_CORNERS], edges[MAX_CORNERS], plane = {0};
    if (count < 3)
        return;
    for (size_t i = 0; i < count; i++)
        seen[i] = camera_sees(camera, corners[i]);
    Region box = bounds_of(camera, seen, count);
    if (box.width <= 0 || box.height <= 0)
        return;
    for (size_t i = 0; i < count; i++) {
        edges[i] = vec3_cross(seen[i], seen[i + 1 < count ? i + 1 : 0]);
        plane = vec3_add(plane, edges[i]);
    }
    double volume = vec3_dot(plane, seen[0]);
    if (fabs(volume) < 1e-12)
        return;
    plane = vec3_scale(plane, 1 / (volume * camera->focal));
    Line lines[MAX_CORNERS];
    for (size_t i = 0; i < count; i++)
        lines[i] = line_of(camera, vec3_scale(edges[i], volume));
    double nearness = vec3_dot(ray_through(camera, 0, 0), plane);
    for (int y = box.top; y < box.top + box.height; y++) {
        Span span = span_of(lines, count, box, y);
        span.nearness = nearness + span.left * plane.x + y * plane.y;
        span.step = plane.x;
        if (span.left < span.right)
            task(context, &span);
    }
}

Uv face_mapping_uv(const FaceMapping *mapping, int x, int y) {
    const Uv *uv = mapping->face->uvs;
    Vec3 ray = ray_through(mapping->camera, x, y);
    double a = vec3_dot(ray, mapping->shares[0]), b = vec3_dot(ray, mapping->shares[1]);
    double c = vec3_dot(ray, mapping->shares[2]), scale = 1 / (a + b + c);
    return (Uv){(a * uv[0].u + b * uv[1].u + c * uv[2].u) * scale,
                (a * uv[0].v + b * uv[1].v + c * uv[2].v) * scale};
}

FaceMapping face_mapping(const Camera *camera, const Face *face) {
    FaceMapping mapping = {camera, face};
    double weights[4] = {1, 1, 1, 1};
    if (face->corner_count == 4)
        quad_weights(face->corners, face->normal, weights);
    for (size_t i = 0; i < 3; i++)
        mapping.shares[i] = vec3_scale(vec3_cross(camera_sees(camera, face->corners[(i + 1) % 3]),
                                                  camera_sees(camera, face->corners[(i + 2) % 3])),
                                       1 / weights[i]);
    return mapping;
}
