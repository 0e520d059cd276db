/* A model while a reader is adding to it. Everything that all formats share happens here: limits,
 * cutting faces into triangles, and dropping what cannot be drawn. */
#ifndef LITCUBE_READERS_DRAFT_H
#define LITCUBE_READERS_DRAFT_H

#include "readers/companions.h"

#define WHITE_PAINT ((Color){255, 255, 255, 255})
#define GREY_PAINT ((Color){204, 204, 204, 255})

typedef struct {
    const char *path;
    UpAxis up;
    Vec3 origin;
    Report *report;
    Companions companions;
    Buffer vertices, triangles, materials;
    size_t faces_without_area, lines_and_points; /* dropped */
} Draft;

void draft_init(Draft *draft, const char *path, UpAxis up, Report *report);
void draft_free(Draft *draft);

/* For a reader that can count before it allocates. */
bool draft_check_size(size_t vertex_count, size_t triangle_count, Error *error);

/* `uv` is from the bottom left, as files give it. */
bool draft_add_vertex(Draft *draft, Vec3 position, const double uv[2], Color color, uint32_t *index,
                      Error *error);
bool draft_add_material(Draft *draft, ModelMaterial material, uint32_t *index, Error *error);
bool draft_add_face(Draft *draft, const uint32_t *corners, size_t count, uint32_t material,
                    Error *error);

/* Moves the result to `model`, which the caller frees even on failure. A draft that was given no
 * faces is a point cloud. */
bool draft_finish(Draft *draft, Model *model, Error *error);

#endif
