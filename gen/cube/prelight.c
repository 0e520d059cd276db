#include "cube/cube.h"

#include "render/shade.h"

bool prelight_faces(Scene *scene, Error *error) {
    Shader shader;
    shader_init(&shader, scene);
    bool ok = true;
    for (size_t i = 0; ok && i < scene->face_count; i++) {
        Face *face = &scene->faces[i];
        Image lit;
        if (!face->texture)
            continue;
        ok = image_copy(&face->texture->image, &lit, error);
        shader_take_face(&shader, face);
        for (int y = 0; y < lit.height; y++)
            for (int x = 0; x < lit.width; x++)
                image_put(
                    &lit, x, y,
                    shader_color(&shader, (Uv){(x + 0.5) / lit.width, (y + 0.5) / lit.height}));
        face->texture = scene_add_picture(scene, face->name, &lit, face->texture->encoding);
        face->water = face->night = face->normals[0] = face->normals[1] = face->normals[2] = NULL;
    }
    scene->is_prelit = true;
    scene->has_round_normals = false;
    return shader_free(&shader, error) && ok;
}
