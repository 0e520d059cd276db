#include "readers/gltf_nodes.h"

typedef struct {
    const GltfNodes *nodes;
    GltfFile *file;
    Buffer *placed;
    size_t placings;
} SceneWalk;

static void read_node(GltfFile *file, const json_t *source, SkeletonNode *node) {
    double matrix[16];
    *node = (SkeletonNode){.rotation = {0, 0, 0, 1}, .scale = {1, 1, 1}, .parent = NO_NODE};
    gltf_numbers(file, source, "translation", node->translation, 3);
    gltf_numbers(file, source, "rotation", node->rotation, 4);
    gltf_numbers(file, source, "scale", node->scale, 3);
    node->has_matrix = gltf_numbers(file, source, "matrix", matrix, COUNT_OF(matrix));
    if (node->has_matrix)
        node->matrix = affine_from_matrix(matrix);
}

bool gltf_nodes_init(GltfNodes *nodes, GltfData *data) {
    GltfFile *file = data->file;
    size_t count = gltf_count(file, "nodes");
    *nodes = (GltfNodes){data,
                         {gltf_allocate(file, count, sizeof(SkeletonNode)), count},
                         gltf_allocate(file, gltf_count(file, "skins"), sizeof(GltfSkin))};
    for (size_t i = 0; i < count && !file->failed; i++)
        read_node(file, gltf_item(file, "nodes", i), &nodes->skeleton.nodes[i]);
    for (size_t i = 0; i < count && !file->failed; i++) {
        const json_t *children = gltf_array(file, gltf_item(file, "nodes", i), "children");
        for (size_t k = 0; k < json_array_size(children); k++) {
            size_t child = gltf_index(file, "nodes", json_array_get(children, k));
            if (child == NO_ITEM)
                continue;
            size_t *parent = &nodes->skeleton.nodes[child].parent;
            if (*parent != NO_NODE && *parent != i && file->draft->reading.animation)
                gltf_fail(file, "node %zu has two parents, so it cannot be animated", child);
            *parent = i;
        }
    }
    return !file->failed;
}

static bool check_depth(GltfFile *file, size_t depth) {
    return depth <= MAX_GLTF_DEPTH ||
           gltf_fail(file, "the nodes form a ring, or are nested over the limit of %d deep",
                     MAX_GLTF_DEPTH);
}

/* A small file can place one mesh very many times. */
static bool count_placings(SceneWalk *walk, size_t count) {
    walk->placings += count;
    return walk->placings <= MAX_GLTF_PLACINGS ||
           gltf_fail(walk->file, "the scene is over the limit of %d nodes and primitives",
                     MAX_GLTF_PLACINGS);
}

static void place(SceneWalk *walk, size_t node, const json_t *reference, const AffineMap *map) {
    GltfFile *file = walk->file;
    size_t mesh = gltf_index(file, "meshes", reference);
    const json_t *primitives = gltf_array(file, gltf_item(file, "meshes", mesh), "primitives");
    if (mesh != NO_ITEM && count_placings(walk, primitives ? json_array_size(primitives) : 1))
        buffer_append(walk->placed, &(PlacedMesh){node, mesh, *map}, sizeof(PlacedMesh));
}

static void visit(SceneWalk *walk, size_t node, const AffineMap *outer, size_t depth) {
    GltfFile *file = walk->file;
    const json_t *source = gltf_item(file, "nodes", node);
    const json_t *visibility = gltf_extension(file, source, "KHR_node_visibility");
    if (!source || !check_depth(file, depth) || !count_placings(walk, 1) ||
        json_is_false(json_object_get(visibility, "visible")))
        return;
    AffineMap map = node_local_map(&walk->nodes->skeleton.nodes[node]);
    map = affine_compose(outer, &map);
    place(walk, node, json_object_get(source, "mesh"), &map);
    const json_t *meshes = gltf_array(file, source, "meshes"); /* version 1 */
    for (size_t i = 0; i < json_array_size(meshes) && !file->failed; i++)
        place(walk, node, json_array_get(meshes, i), &map);
    const json_t *children = gltf_array(file, source, "children");
    for (size_t i = 0; i < json_array_size(children) && !file->failed; i++)
        visit(walk, gltf_index(file, "nodes", json_array_get(children, i)), &map, depth + 1);
}

bool gltf_place_meshes(const GltfNodes *nodes, Buffer *placed) {
    GltfFile *file = nodes->data->file;
    SceneWalk walk = {nodes, file, placed};
    const json_t *scene = gltf_follow(file, file->root, "scene", "scenes");
    scene = scene ? scene : gltf_item(file, "scenes", 0);
    if (gltf_count(file, "scenes") > 1)
        draft_note_unused(file->draft, "scenes other than the default");
    const json_t *roots = gltf_array(file, scene, "nodes");
    for (size_t i = 0; i < json_array_size(roots) && !file->failed; i++) {
        size_t root = gltf_index(file, "nodes", json_array_get(roots, i));
        /* The spec allows a root no parent. Where it has one, the scene has the last word. */
        if (root != NO_ITEM && file->draft->animation)
            nodes->skeleton.nodes[root].parent = NO_NODE;
        visit(&walk, root, &AFFINE_IDENTITY, 1);
    }
    for (size_t i = 0; !scene && i < nodes->skeleton.node_count && !file->failed; i++)
        if (nodes->skeleton.nodes[i].parent == NO_NODE)
            visit(&walk, i, &AFFINE_IDENTITY, 1);
    return (!placed->failed || gltf_fail(file, "out of memory")) && !file->failed;
}

/* A joint need not be in the scene, so nothing has yet looked for a ring above it. */
static bool check_ancestors(const GltfNodes *nodes, size_t node) {
    for (size_t depth = 1; node != NO_NODE && check_depth(nodes->data->file, depth); depth++)
        node = nodes->skeleton.nodes[node].parent;
    return node == NO_NODE;
}

static GltfSkin read_skin(const GltfNodes *nodes, const json_t *source) {
    GltfFile *file = nodes->data->file;
    const json_t *joints = gltf_array(file, source, "joints");
    Accessor binds = gltf_accessor(nodes->data, json_object_get(source, "inverseBindMatrices"), 16);
    size_t count = json_array_size(joints);
    GltfSkin skin = {gltf_allocate(file, count, sizeof(AffineMap)), count};
    if (binds.start && binds.count < count)
        gltf_fail(file, "a skin has fewer matrices than joints");
    for (size_t i = 0; i < count && !file->failed; i++) {
        double bind[16] = {[0] = 1, [5] = 1, [10] = 1};
        if (binds.start)
            accessor_read(&binds, i, bind, COUNT_OF(bind));
        Joint joint = {gltf_index(file, "nodes", json_array_get(joints, i)),
                       affine_from_matrix(bind)};
        if (!check_ancestors(nodes, joint.node))
            break;
        AffineMap map = skeleton_map(&nodes->skeleton, joint.node);
        skin.joints[i] = affine_compose(&map, &joint.bind);
        if (file->draft->animation)
            skin.first_joint = movers_add_joint(&file->draft->movers, joint) - (uint32_t)i;
    }
    return file->failed ? (GltfSkin){0} : skin;
}

GltfSkin gltf_skin_of(const GltfNodes *nodes, size_t node) {
    GltfFile *file = nodes->data->file;
    size_t index =
        gltf_index(file, "skins", json_object_get(gltf_item(file, "nodes", node), "skin"));
    if (index == NO_ITEM)
        return (GltfSkin){0};
    if (!nodes->skins[index].joints)
        nodes->skins[index] = read_skin(nodes, gltf_item(file, "skins", index));
    return nodes->skins[index];
}
