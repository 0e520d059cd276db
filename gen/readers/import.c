#include "readers/import.h"

#include "readers/import_files.h"
#include "readers/import_material.h"

#include <assimp/cimport.h>

typedef struct {
    Vec3 x, y, z, origin;
} NodePlacement;

typedef struct {
    Import import;
    size_t vertex_count, triangle_count; /* in the whole scene */
    Buffer corners;
} Walk;

typedef bool (*MeshVisitor)(Walk *walk, const struct aiMesh *mesh, const NodePlacement *placement,
                            Error *error);

static Vec3 turned(const NodePlacement *placement, Vec3 vector) {
    return vec3_combine(placement->x, placement->y, placement->z, vector);
}

static Vec3 placed(const NodePlacement *placement, Vec3 point) {
    return vec3_add(placement->origin, turned(placement, point));
}

static bool visit(Walk *walk, const struct aiNode *node, const NodePlacement *parent,
                  MeshVisitor visitor, Error *error) {
    const struct aiMatrix4x4 *m = &node->mTransformation;
    NodePlacement placement = {
        turned(parent, (Vec3){m->a1, m->b1, m->c1}), turned(parent, (Vec3){m->a2, m->b2, m->c2}),
        turned(parent, (Vec3){m->a3, m->b3, m->c3}), placed(parent, (Vec3){m->a4, m->b4, m->c4})};
    const struct aiScene *scene = walk->import.scene;
    bool ok = true;
    for (unsigned i = 0; ok && i < node->mNumMeshes; i++)
        ok = node->mMeshes[i] < scene->mNumMeshes
                 ? visitor(walk, scene->mMeshes[node->mMeshes[i]], &placement, error)
                 : FAIL(error, "a mesh's index is out of range");
    for (unsigned i = 0; ok && i < node->mNumChildren; i++)
        ok = visit(walk, node->mChildren[i], &placement, visitor, error);
    return ok;
}

/* A small file can place one mesh very many times. */
static bool count_mesh(Walk *walk, const struct aiMesh *mesh, const NodePlacement *placement,
                       Error *error) {
    (void)placement;
    walk->vertex_count += mesh->mNumVertices;
    for (unsigned i = 0; mesh->mFaces && i < mesh->mNumFaces; i++)
        if (mesh->mFaces[i].mNumIndices > 2)
            walk->triangle_count += mesh->mFaces[i].mNumIndices - 2;
    return draft_check_size(walk->vertex_count, walk->triangle_count, error);
}

static bool add_vertex(Draft *draft, const struct aiMesh *mesh, unsigned index,
                       const NodePlacement *placement, const ImportPaint *paint, Error *error) {
    struct aiVector3D at = mesh->mVertices[index];
    double uv[2] = {0, 1};
    for (int i = 0; paint->uv_set >= 0 && i < 2; i++) {
        struct aiVector3D given = mesh->mTextureCoords[paint->uv_set][index];
        const double *row = paint->uv_rows[i];
        uv[i] = row[0] * given.x + row[1] * given.y + row[2];
    }
    Color color = mesh->mColors[0] ? import_color(paint, mesh->mColors[0][index]) : WHITE_PAINT;
    uint32_t unused;
    return draft_add_vertex(draft, placed(placement, (Vec3){at.x, at.y, at.z}), uv, color, &unused,
                            error);
}

static bool add_mesh(Walk *walk, const struct aiMesh *mesh, const NodePlacement *placement,
                     Error *error) {
    Draft *draft = walk->import.draft;
    ImportPaint paint;
    uint32_t first = (uint32_t)(draft->vertices.length / sizeof(ModelVertex));
    if (!mesh->mVertices)
        return true;
    bool ok = import_paint(&walk->import, mesh, &paint, error);
    for (unsigned i = 0; ok && i < mesh->mNumVertices; i++)
        ok = add_vertex(draft, mesh, i, placement, &paint, error);
    bool is_mirrored = vec3_dot(vec3_cross(placement->x, placement->y), placement->z) < 0;
    for (unsigned i = 0; ok && mesh->mFaces && i < mesh->mNumFaces; i++) {
        const struct aiFace *face = &mesh->mFaces[i];
        size_t count = face->mNumIndices;
        buffer_truncate(&walk->corners, 0);
        uint32_t *corners = (uint32_t *)buffer_extend(&walk->corners, count * sizeof *corners);
        if (!corners)
            return FAIL_MEMORY(error);
        for (size_t k = 0; k < count; k++) {
            if (face->mIndices[k] >= mesh->mNumVertices)
                return FAIL(error, "face %u has an index that is out of range", i + 1);
            corners[is_mirrored ? (count - k) % count : k] = first + face->mIndices[k];
        }
        ok = draft_add_face(draft, corners, count, paint.material, error);
    }
    return ok;
}

bool import_read(Draft *draft, ImportFormat format, Error *error) {
    static const NodePlacement identity = {{1, 0, 0}, {0, 1, 0}, {0, 0, 1}};
    const struct aiScene *scene = import_scene(draft, format, error);
    if (!scene)
        return false;
    Walk walk = {{draft, format, scene}};
    bool ok = !scene->mRootNode || (visit(&walk, scene->mRootNode, &identity, count_mesh, error) &&
                                    visit(&walk, scene->mRootNode, &identity, add_mesh, error));
    if (scene->mNumAnimations > 0)
        report_line(draft->report, "note: the model's animation is not used");
    buffer_free(&walk.corners);
    buffer_free(&walk.import.made);
    names_free(&walk.import.paints);
    names_free(&walk.import.restyled);
    aiReleaseImport(scene);
    return ok || FAIL_WITHIN(error, "%s", draft->path);
}
