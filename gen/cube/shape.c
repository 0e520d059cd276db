#include "cube/shape.h"

#include "render/raster.h"
#include "stage/shadow.h"

#define CORNER_COUNT 8

Face shape_face(Side side, Vec3 edges) {
    Face face = {.name = SIDES[side].name,
                 .corner_count = 4,
                 .uvs = {{0, 0}, {1, 0}, {1, 1}, {0, 1}},
                 .normal = SIDES[side].normal};
    for (size_t i = 0; i < 4; i++) {
        Vec3 at = side_point(side, face.uvs[i].u, face.uvs[i].v);
        face.corners[i] = (Vec3){at.x * edges.x / 2, at.y * edges.y / 2, at.z * edges.z / 2};
    }
    return face;
}

Face shape_inner_face(Side side, Vec3 edges) {
    static const Side opposites[] = {SIDE_BACK,  SIDE_LEFT,   SIDE_FRONT,
                                     SIDE_RIGHT, SIDE_BOTTOM, SIDE_TOP};
    Face face = shape_face(opposites[side], edges);
    Vec3 across = vec3_scale(SIDES[side].normal, edge_along(face.normal, edges));
    for (size_t i = 0; i < 4; i++)
        face.corners[i] = vec3_add(face.corners[i], across);
    return face;
}

bool shape_fit(Setup *setup, Vec3 edges, Report *report, Error *error) {
    Vec3 corners[CORNER_COUNT];
    for (size_t i = 0; i < CORNER_COUNT; i++)
        corners[i] = shape_face(i < 4 ? SIDE_FRONT : SIDE_BACK, edges).corners[i % 4];
    setup->motion.has_tilt_buttons = true;
    Arena arena = {0};
    stage_fit(setup, shadow_hull(&arena, setup, (Hull){corners, CORNER_COUNT, 0}), report);
    bool failed = arena.failed;
    arena_free(&arena);
    return !failed || FAIL_MEMORY(error);
}

bool shape_add_pins(Scene *scene, Vec3 edges, Error *error) {
    if (!scene_make_pins(scene, error))
        return false;
    for (size_t i = 0; i < scene->setup.places.pin_count; i++) {
        Pin *pin = &scene->pins[i];
        Vec3 way = pin->normal;
        double nearness = 0;
        for (Side side = 0; side < SIDE_COUNT; side++) {
            Vec3 normal = SIDES[side].normal;
            double own = 2 * vec3_dot(way, normal) / edge_along(normal, edges);
            pin->normal = own > nearness ? normal : pin->normal;
            nearness = fmax(nearness, own);
        }
        pin->point = vec3_scale(way, 1 / nearness);
    }
    return true;
}

bool shape_cast_shadow(Scene *scene, Vec3 edges, Encoding encoding, Error *error) {
    Face floor = shape_face(SIDE_BOTTOM, edges);
    const Vec3 *at = floor.corners;
    return shadow_cast(scene, (Vec3[]){at[0], at[1], at[2], at[0], at[2], at[3]}, 2, encoding,
                       error);
}

void shape_drop_hidden_faces(Scene *scene) {
    if (scene->setup.lighting == LIGHTING_LIVE || scene->setup.motion.kinds != 0)
        return;
    Formula f = {.arena = &scene->arena};
    Rig rig = rig_at_start(&f, &scene->setup);
    Camera camera = camera_of(&rig, 1);
    size_t kept = 0;
    for (size_t i = 0; i < scene->face_count; i++)
        if (camera_sees_front(&camera, &scene->faces[i]))
            scene->faces[kept++] = scene->faces[i];
    scene->face_count = kept > 0 ? kept : scene->face_count;
}
