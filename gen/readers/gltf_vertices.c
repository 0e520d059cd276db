#include "readers/gltf_vertices.h"

#include <stdio.h>

typedef struct {
    Accessor offsets;
    double weight;
    size_t played; /* its place in the skeleton's weights, or NO_ITEM */
} MorphTarget;

typedef struct {
    GltfVertices *vertices;
    GltfData *data;
    const json_t *primitive;
    const Skeleton *skeleton;
    const SkeletonNode *node;
    const json_t *weights; /* at rest */
} VertexSource;

static Accessor covering(const VertexSource *source, Accessor rows, const char *name) {
    if (rows.start && rows.count < source->vertices->positions.base.count)
        gltf_fail(source->data->file, "a mesh has fewer values of %s than vertices", name);
    return rows;
}

static double weight_of(const VertexSource *source, size_t target) {
    if (target < source->node->weight_count)
        return source->skeleton->weights[source->node->first_weight + target];
    return json_number_value(json_array_get(source->weights, target));
}

static void read_attribute(const VertexSource *source, const char *name, size_t width,
                           VertexAttribute *attribute) {
    GltfFile *file = source->data->file;
    attribute->base =
        covering(source, gltf_attribute(source->data, source->primitive, name, width), name);
    const json_t *targets = gltf_array(file, source->primitive, "targets");
    for (size_t i = 0; attribute->base.start && i < json_array_size(targets); i++) {
        const json_t *reference = json_object_get(json_array_get(targets, i), name);
        bool is_played = file->draft->animation && attribute == &source->vertices->positions &&
                         i < source->node->weight_count;
        if (!reference || (weight_of(source, i) == 0 && !is_played))
            continue;
        MorphTarget morph = {covering(source, gltf_accessor(source->data, reference, width), name),
                             weight_of(source, i),
                             is_played ? source->node->first_weight + i : NO_ITEM};
        buffer_append(&attribute->morphs, &morph, sizeof morph);
        source->vertices->morph_count++;
    }
    if (attribute->morphs.failed)
        gltf_fail(file, "out of memory");
}

static void read_uvs(const VertexSource *source, size_t set, VertexAttribute *attribute) {
    char name[32];
    snprintf(name, sizeof name, "TEXCOORD_%zu", set);
    read_attribute(source, name, 2, attribute);
}

static void read_joints(const VertexSource *source) {
    GltfVertices *vertices = source->vertices;
    for (size_t set = 0; set < MAX_JOINT_SETS; set++) {
        Accessor *both[] = {&vertices->joints[set], &vertices->weights[set]};
        for (size_t i = 0; i < COUNT_OF(both); i++) {
            char name[32];
            snprintf(name, sizeof name, "%s_%zu", i == 0 ? "JOINTS" : "WEIGHTS", set);
            *both[i] =
                covering(source, gltf_attribute(source->data, source->primitive, name, 1), name);
            if (!both[i]->start)
                return;
        }
        vertices->joint_set_count++;
    }
}

static void read_paint(const VertexSource *source, const GltfPaint *paint) {
    GltfVertices *vertices = source->vertices;
    vertices->paint = *paint;
    if (json_object_get(json_object_get(source->primitive, "attributes"), "NORMAL") &&
        draft_uses(vertices->file->draft, "vertex normals"))
        read_attribute(source, "NORMAL", 3, &vertices->normals);
    read_attribute(source, "COLOR_0", 3, &vertices->colors);
    /* Colours are shares of 1, even where an exporter forgets to say so. */
    Accessor *colors = &vertices->colors.base;
    if (colors->type == BINARY_UINT8 || colors->type == BINARY_UINT16)
        colors->full_scale = colors->type == BINARY_UINT8 ? UINT8_MAX : UINT16_MAX;
    if (paint->color_set != NO_ITEM)
        read_uvs(source, paint->color_set, &vertices->uvs);
    for (size_t i = 0; i < paint->map_set_count; i++)
        read_uvs(source, paint->map_sets[i], &vertices->map_uvs[i]);
}

bool gltf_vertices_init(GltfVertices *vertices, const GltfNodes *nodes, const PlacedMesh *placed,
                        const json_t *primitive, const GltfPaint *paint) {
    GltfFile *file = nodes->data->file;
    *vertices = (GltfVertices){file, .skin = gltf_skin_of(nodes, placed->node)};
    VertexSource source = {vertices,
                           nodes->data,
                           primitive,
                           &nodes->skeleton,
                           &nodes->skeleton.nodes[placed->node],
                           gltf_array(file, gltf_item(file, "nodes", placed->node), "weights")};
    if (!source.weights)
        source.weights = gltf_array(file, gltf_item(file, "meshes", placed->mesh), "weights");
    read_attribute(&source, "POSITION", 3, &vertices->positions);
    if (vertices->skin.joint_count > 0)
        read_joints(&source);
    if (paint)
        read_paint(&source, paint);
    return !file->failed;
}

void gltf_vertices_free(GltfVertices *vertices) {
    buffer_free(&vertices->positions.morphs);
    buffer_free(&vertices->normals.morphs);
    buffer_free(&vertices->colors.morphs);
    buffer_free(&vertices->uvs.morphs);
    for (size_t i = 0; i < COUNT_OF(vertices->map_uvs); i++)
        buffer_free(&vertices->map_uvs[i].morphs);
}

/* Leaves alone the numbers that the attribute does not have. */
static void value_at(const VertexAttribute *attribute, size_t index, double value[4]) {
    if (attribute->base.start)
        accessor_read(&attribute->base, index, value, 4);
    const MorphTarget *morphs = (const MorphTarget *)attribute->morphs.data;
    for (size_t i = 0; i < attribute->morphs.length / sizeof *morphs; i++) {
        double offset[4] = {0};
        if (morphs[i].offsets.start)
            accessor_read(&morphs[i].offsets, index, offset, 4);
        for (size_t k = 0; k < 4; k++)
            value[k] += morphs[i].weight * offset[k];
    }
}

static Vec3 vector_at(const VertexAttribute *attribute, size_t index) {
    double value[4] = {0};
    value_at(attribute, index, value);
    return (Vec3){value[0], value[1], value[2]};
}

/* Returns how many of the skin's joints pull on a vertex, which is at least one. Their weights
 * should add up to 1, but rounding often leaves them short. */
static size_t find_pulls(const GltfVertices *vertices, size_t index, JointPull *pulls) {
    size_t count = 0;
    double total = 0;
    for (size_t set = 0; set < vertices->joint_set_count; set++) {
        double joints[4] = {0}, weights[4] = {0};
        accessor_read(&vertices->joints[set], index, joints, 4);
        accessor_read(&vertices->weights[set], index, weights, 4);
        for (size_t i = 0; i < 4; i++) {
            if (!(weights[i] > 0))
                continue;
            if (joints[i] >= 0 && joints[i] < (double)vertices->skin.joint_count)
                pulls[count++] = (JointPull){(uint32_t)joints[i], weights[i]};
            else
                gltf_fail(vertices->file, "a vertex's joint is out of range");
            total += weights[i];
        }
    }
    for (size_t i = 0; i < count; i++)
        pulls[i].share /= total;
    if (count == 0)
        pulls[count++] = (JointPull){0, 1};
    return count;
}

static AffineMap blend_joints(const GltfVertices *vertices, size_t index) {
    JointPull pulls[4 * MAX_JOINT_SETS];
    AffineMap mean = {0};
    for (size_t i = 0, count = find_pulls(vertices, index, pulls); i < count; i++)
        affine_add(&mean, &vertices->skin.joints[pulls[i].joint], pulls[i].share);
    return mean;
}

static AffineMap map_at(const GltfVertices *vertices, size_t index, const AffineMap *map) {
    return vertices->joint_set_count > 0 ? blend_joints(vertices, index) : *map;
}

DraftVertex gltf_vertex(const GltfVertices *vertices, size_t index, const AffineMap *map) {
    const GltfPaint *paint = &vertices->paint;
    AffineMap own = map_at(vertices, index, map);
    DraftVertex vertex = {affine_point(&own, vector_at(&vertices->positions, index)), WHITE_PAINT,
                          .uv_set_count = paint->map_set_count};
    if (vertices->normals.base.start)
        vertex.normal = affine_normal(&own, vector_at(&vertices->normals, index));
    if (vertices->colors.base.start) {
        double color[] = {1, 1, 1, 1};
        value_at(&vertices->colors, index, color);
        color[3] = paint->uses_vertex_alpha ? color[3] : 1;
        vertex.color = gltf_color(color);
    }
    Vec3 uv = vector_at(&vertices->uvs, index);
    for (size_t i = 0; i < 2; i++)
        vertex.uv[i] = paint->color_rows[i][0] * uv.x + paint->color_rows[i][1] * uv.y +
                       paint->color_rows[i][2];
    for (size_t i = 0; i < paint->map_set_count; i++) {
        uv = vector_at(&vertices->map_uvs[i], index);
        vertex.uv_sets[i][0] = (float)uv.x;
        vertex.uv_sets[i][1] = (float)uv.y;
    }
    return vertex;
}

/* Returns the position with the targets applied that the animation leaves alone. */
static Vec3 add_morph_pulls(const GltfVertices *vertices, size_t index, Buffer *pulls) {
    VertexAttribute unmorphed = {vertices->positions.base};
    Vec3 position = vector_at(&unmorphed, index);
    const MorphTarget *morphs = (const MorphTarget *)vertices->positions.morphs.data;
    for (size_t i = 0; i < vertices->positions.morphs.length / sizeof *morphs; i++) {
        Vec3 offset = vector_at(&(VertexAttribute){morphs[i].offsets}, index);
        MorphPull pull = {(uint32_t)morphs[i].played,
                          {(float)offset.x, (float)offset.y, (float)offset.z}};
        if (morphs[i].played == NO_ITEM)
            position = vec3_add(position, vec3_scale(offset, morphs[i].weight));
        else if (vec3_length(offset) != 0)
            buffer_append(pulls, &pull, sizeof pull);
    }
    return position;
}

uint32_t gltf_mover(const GltfVertices *vertices, size_t index, uint32_t joint) {
    GltfFile *file = vertices->file;
    Movers *movers = &file->draft->movers;
    JointPull pulls[4 * MAX_JOINT_SETS] = {{joint, 1}};
    size_t count = 1;
    if (vertices->joint_set_count > 0) {
        count = find_pulls(vertices, index, pulls);
        for (size_t i = 0; i < count; i++)
            pulls[i].joint += vertices->skin.first_joint;
    }
    buffer_append(&movers->pulls, pulls, count * sizeof *pulls);
    Vec3 position = add_morph_pulls(vertices, index, &movers->morphs);
    uint32_t mover = 0;
    if (!file->failed)
        gltf_check(file, movers_add(movers, position, &mover, file->error));
    return mover;
}

bool gltf_is_mirrored(const GltfVertices *vertices, const AffineMap *map) {
    AffineMap first = map_at(vertices, 0, map);
    return affine_determinant(&first) < 0;
}
