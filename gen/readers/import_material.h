/* Turns assimp's materials into ours. */
#ifndef LITCUBE_READERS_IMPORT_MATERIAL_H
#define LITCUBE_READERS_IMPORT_MATERIAL_H

#include "readers/import_check.h"

#include <assimp/scene.h>

typedef struct {
    Draft *draft;
    ImportFormat format;
    const struct aiScene *scene;
    Names paints;   /* indices into `made`, so that meshes share materials */
    Buffer made;    /* ImportPaint */
    Names restyled; /* indices into the draft's textures */
} Import;

typedef struct {
    uint32_t material;    /* in the draft */
    int uv_set;           /* or -1 without a texture */
    double uv_rows[2][3]; /* each coordinate of the result, from u, v and 1 */
    bool blends;          /* or else the alpha of vertices is unused */
    bool is_linear;
} ImportPaint;

bool import_paint(Import *import, const struct aiMesh *mesh, ImportPaint *paint, Error *error);

Color import_color(const ImportPaint *paint, struct aiColor4D color);

#endif
