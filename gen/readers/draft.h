/* A model while a reader is adding to it. Everything that all formats share happens here: limits,
 * centring, cutting faces into triangles, and dropping what cannot be drawn. */
#ifndef LITCUBE_READERS_DRAFT_H
#define LITCUBE_READERS_DRAFT_H

#include "base/text.h"
#include "readers/companions.h"
#include "readers/movers.h"
#include "readers/readers.h"

#define WHITE_PAINT ((Color){255, 255, 255, 255})
#define GREY_PAINT ((Color){204, 204, 204, 255})

/* In the file's own units and axes. UVs are from the top left. */
typedef struct {
    Vec3 position;
    Color color;
    double uv[2];
    Vec3 normal; /* of any length, or zero */
    size_t uv_set_count;
    float uv_sets[MAP_COUNT][2];
    uint32_t mover;
} DraftVertex;

typedef struct {
    const char *path;
    ModelReading reading;
    Report *report;
    Companions companions;
    Buffer vertices, triangles, materials;
    Buffer normals, uv_sets[MAP_COUNT]; /* for each vertex up to the last that has one */
    Animation *animation;               /* or NULL. It has its skeleton and channels */
    Movers movers;
    Vec3 first_surveyed, origin;
    double reach; /* from the first position surveyed to the farthest */
    bool is_surveyed, has_material;
    bool is_solid; /* the format holds only solids, so no face is meant to look inward */
    size_t faces_without_area, lines_and_points, points_without_place; /* dropped */
    Names unused;
    Buffer unused_list;
} Draft;

/* The caller frees the draft even on failure. */
bool draft_init(Draft *draft, const char *path, ModelReading reading, Report *report, Error *error);
void draft_free(Draft *draft);

/* Makes the text of one of the model's files UTF-8. */
bool draft_decode(const Draft *draft, const char *path, Buffer *text, StrayBytes strays,
                  Error *error);

/* For a reader that can count before it allocates. */
bool draft_check_size(size_t vertex_count, size_t triangle_count, Error *error);

/* A reader shows its positions, or a fair sample, before it adds any. If they lie far from the
 * origin, as a survey's do, they are moved near it, where a float can tell them apart. */
void draft_survey(Draft *draft, Vec3 position);

bool draft_add_vertex(Draft *draft, const DraftVertex *vertex, uint32_t *index, Error *error);

/* For a cloud. A depth camera writes nan for each ray that met nothing, so those are dropped. */
bool draft_add_point(Draft *draft, const DraftVertex *point, Error *error);
bool draft_add_material(Draft *draft, ModelMaterial material, uint32_t *index, Error *error);
bool draft_add_face(Draft *draft, const uint32_t *corners, size_t count, uint32_t material,
                    Error *error);

/* Names, once, something that would change the model's look and is passed over. */
void draft_note_unused(Draft *draft, const char *what);

/* Whether the finish is wanted. If not, `what` is noted as unused. */
bool draft_uses(Draft *draft, const char *what);

/* Cheap enough for every step of a loop. */
static inline void draft_progress(const Draft *draft, const char *task, size_t step, double share) {
    if (step % 16384 == 16383)
        report_progress(draft->report, task, share);
}

/* Moves the result to `model`, which the caller frees even on failure. A draft that was given no
 * faces is a point cloud. */
bool draft_finish(Draft *draft, Model *model, Error *error);

#endif
