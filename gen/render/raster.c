#include "render/raster.h"

#include "base/number.h"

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

Vec3 camera_sees(const Camera *camera, Vec3 point) {
    return vec3_sub(vec3_combine(camera->x, camera->y, camera->z, point),
                    (Vec3){0, 0, camera->eye_z});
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
        double x = camera->width / 2.0 - camera->focal * corners[i].x / corners[i].z;
        double y = camera->height / 2.0 - camera->focal * corners[i].y / corners[i].z;
        left = fmin(left, x);
        right = fmax(right, x);
        top = fmin(top, y);
        bottom = fmax(bottom, y);
    }
    /* A face that reaches behind the eye can show anywhere. */
    if (behind > 0)
        return behind == count ? (Region){0} : (Region){0, 0, camera->width, camera->height};
    Region region = {.left = (int)clamp(0, left, camera->width),
                     .top = (int)clamp(0, top, camera->height)};
    region.width = (int)clamp(0, right + 1, camera->width) - region.left;
    region.height = (int)clamp(0, bottom + 1, camera->height) - region.top;
    return region;
}

/* Works on rays from the eye, which needs no clipping and is right in perspective. */
void raster_face(const Camera *camera, const Face *face, FragmentTask task, void *context) {
    size_t count = face->corner_count;
    Vec3 corners[4] = {{0}}, edges[4] = {{0}};
    for (size_t i = 0; i < count; i++)
        corners[i] = camera_sees(camera, face->corners[i]);
    double volume = vec3_dot(corners[0], vec3_cross(corners[1], corners[2]));
    if (volume == 0)
        return;
    for (size_t i = 0; i < count; i++)
        edges[i] = vec3_scale(vec3_cross(corners[i], corners[(i + 1) % count]), 1 / volume);
    Vec3 closing = vec3_scale(vec3_cross(corners[2], corners[0]), 1 / volume);
    Region box = bounds_of(camera, corners, count);
    for (int y = box.top; y < box.top + box.height; y++)
        for (int x = box.left; x < box.left + box.width; x++) {
            Vec3 ray = {x + 0.5 - camera->width / 2.0, y + 0.5 - camera->height / 2.0,
                        -camera->focal};
            size_t inside = 0;
            while (inside < count && vec3_dot(ray, edges[inside]) >= -1e-12)
                inside++;
            if (inside < count)
                continue;
            double a = vec3_dot(ray, edges[1]), b = vec3_dot(ray, closing);
            double c = vec3_dot(ray, edges[0]), reach = 1 / (a + b + c);
            const Uv *uv = face->uvs;
            task(context, &(Fragment){x, y, camera->focal * reach,
                                      (Uv){(a * uv[0].u + b * uv[1].u + c * uv[2].u) * reach,
                                           (a * uv[0].v + b * uv[1].v + c * uv[2].v) * reach}});
        }
}
