/* The scene is gone through three times: to count it, to find where it lies, and to add it. */
#include "readers/gltf_meshes.h"

#include "geometry/paint.h"
#include "readers/gltf_vertices.h"

#include <string.h>

#define SURVEYED_CORNERS 64
#define TARGET_LOOKUP_COST 16 /* in morphings */

typedef enum {
    MODE_POINTS,
    MODE_LINES,
    MODE_LINE_LOOP,
    MODE_LINE_STRIP,
    MODE_TRIANGLES,
    MODE_TRIANGLE_STRIP,
    MODE_TRIANGLE_FAN
} PrimitiveMode;

/* EXT_mesh_gpu_instancing. A node without it has one instance. */
typedef struct {
    Accessor translations, rotations, scales, colors;
    size_t count;
} InstanceTable;

typedef struct {
    const GltfNodes *nodes;
    GltfFile *file;
    Buffer placed;
    GltfMaterials materials;
    double vertex_count, triangle_count, morphings; /* products that could overflow an integer */
    size_t step, faces_out_of_range;
    Buffer made; /* for each vertex of the primitive in hand, its place in the draft plus 1 */
    const PlacedMesh *jointed; /* the last whose instances were made joints of the animation */
    uint32_t first_joint;
} MeshWalk;

/* A primitive of a placed mesh. */
typedef struct {
    const PlacedMesh *placed;
    const json_t *source;
    size_t mode;
    InstanceTable instances;
    GltfVertices vertices;
    Accessor indices;
    size_t corner_count;
} Primitive;

typedef void (*PrimitiveVisitor)(MeshWalk *walk, Primitive *primitive);

static InstanceTable read_instances(const MeshWalk *walk, size_t node) {
    static const char *const names[] = {"TRANSLATION", "ROTATION", "SCALE", "_COLOR_0"};
    GltfFile *file = walk->file;
    const json_t *attributes = gltf_object(
        file, gltf_extension(file, gltf_item(file, "nodes", node), "EXT_mesh_gpu_instancing"),
        "attributes");
    InstanceTable table = {.count = NO_ITEM};
    Accessor *columns[] = {&table.translations, &table.rotations, &table.scales, &table.colors};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        *columns[i] = gltf_accessor(walk->nodes->data, json_object_get(attributes, names[i]), 3);
        if (columns[i]->start && columns[i]->count < table.count)
            table.count = columns[i]->count;
    }
    table.count = table.count == NO_ITEM ? 1 : table.count;
    return table;
}

static void read_column(const Accessor *column, size_t instance, double *values, size_t width) {
    if (column->start)
        accessor_read(column, instance, values, width);
}

static AffineMap map_in_node(const Primitive *primitive, size_t instance) {
    double translation[] = {0, 0, 0}, rotation[] = {0, 0, 0, 1}, scale[] = {1, 1, 1};
    read_column(&primitive->instances.translations, instance, translation, 3);
    read_column(&primitive->instances.rotations, instance, rotation, 4);
    read_column(&primitive->instances.scales, instance, scale, 3);
    return affine_from_parts(translation, rotation, scale);
}

static AffineMap instance_map(const Primitive *primitive, size_t instance) {
    AffineMap map = map_in_node(primitive, instance);
    return affine_compose(&primitive->placed->map, &map);
}

static Color instance_tint(const Primitive *primitive, size_t instance) {
    double color[] = {1, 1, 1, 1};
    read_column(&primitive->instances.colors, instance, color, 3);
    return primitive->instances.colors.start ? gltf_color(color) : WHITE_PAINT;
}

static void for_each_primitive(MeshWalk *walk, PrimitiveVisitor visitor) {
    GltfFile *file = walk->file;
    const PlacedMesh *placed = (const PlacedMesh *)walk->placed.data;
    for (size_t i = 0; i < walk->placed.length / sizeof *placed && !file->failed; i++) {
        const json_t *sources =
            gltf_array(file, gltf_item(file, "meshes", placed[i].mesh), "primitives");
        InstanceTable instances = read_instances(walk, placed[i].node);
        for (size_t k = 0; k < json_array_size(sources) && !file->failed; k++) {
            const json_t *source = json_array_get(sources, k);
            Primitive primitive = {&placed[i], source,
                                   gltf_size(file, source, "mode", MODE_TRIANGLES), instances};
            if (primitive.mode > MODE_TRIANGLE_FAN)
                gltf_fail(file, "a primitive's \"mode\" cannot be %zu", primitive.mode);
            else
                visitor(walk, &primitive);
            gltf_vertices_free(&primitive.vertices);
        }
    }
}

/* The points, lines or triangles that so many corners make. */
static size_t part_count(size_t mode, size_t corners) {
    static const size_t shared[] = {0, 0, 0, 1, 0, 2, 2}, own[] = {1, 2, 1, 1, 3, 1, 1};
    return corners > shared[mode] ? (corners - shared[mode]) / own[mode] : 0;
}

static void spend_morphings(MeshWalk *walk, double count) {
    walk->morphings += count;
    if (walk->morphings > MAX_GLTF_MORPHINGS)
        gltf_fail(walk->file, "the model is over the limit of %d morphed vertices",
                  MAX_GLTF_MORPHINGS);
}

/* From the JSON alone, so that a model past the limits is refused before any is unpacked. */
static void count_primitive(MeshWalk *walk, Primitive *primitive) {
    GltfFile *file = walk->file;
    const json_t *attributes = gltf_object(file, primitive->source, "attributes");
    size_t vertices =
        gltf_size(file, gltf_follow(file, attributes, "POSITION", "accessors"), "count", 0);
    size_t corners = gltf_size(file, gltf_follow(file, primitive->source, "indices", "accessors"),
                               "count", vertices);
    bool has_faces = primitive->mode >= MODE_TRIANGLES && vertices > 0;
    double copies = (double)primitive->instances.count;
    walk->vertex_count +=
        copies * fmax(1, (double)(has_faces && corners < vertices ? corners : vertices));
    if (has_faces)
        walk->triangle_count += copies * (double)part_count(primitive->mode, corners);
    spend_morphings(walk, TARGET_LOOKUP_COST * (double)json_array_size(
                                                   gltf_array(file, primitive->source, "targets")));
    if (!file->failed)
        gltf_check(file,
                   draft_check_size((size_t)fmin(walk->vertex_count, UINT32_MAX),
                                    (size_t)fmin(walk->triangle_count, UINT32_MAX), file->error));
}

static bool is_cloud(const MeshWalk *walk) {
    return walk->triangle_count == 0;
}

/* Returns whether there is anything to draw. A cloud takes the vertices of lines too. */
static bool open_primitive(MeshWalk *walk, Primitive *primitive, const GltfPaint *paint) {
    if (!gltf_vertices_init(&primitive->vertices, walk->nodes, primitive->placed, primitive->source,
                            paint))
        return false;
    size_t vertex_count = primitive->vertices.positions.base.count;
    if (!is_cloud(walk))
        primitive->indices = gltf_indices(walk->nodes->data, primitive->source);
    primitive->corner_count = primitive->indices.start ? primitive->indices.count : vertex_count;
    /* Draco gives separate triangles, even for a strip. */
    if (primitive->mode == MODE_TRIANGLE_STRIP &&
        gltf_is_draco(walk->nodes->data, primitive->source))
        primitive->mode = MODE_TRIANGLES;
    size_t used = vertex_count < primitive->corner_count ? vertex_count : primitive->corner_count;
    if (!paint)
        used = used < SURVEYED_CORNERS ? used : SURVEYED_CORNERS;
    spend_morphings(walk, (double)primitive->vertices.morph_count * (double)used *
                              (double)primitive->instances.count);
    return used > 0 && !walk->file->failed &&
           gltf_check(walk->file, draft_check_size(vertex_count, 0, walk->file->error));
}

/* NO_ITEM if it is out of range. */
static size_t vertex_at(const Primitive *primitive, size_t corner) {
    double index = (double)corner;
    read_column(&primitive->indices, corner, &index, 1);
    return index >= 0 && index < (double)primitive->vertices.positions.base.count ? (size_t)index
                                                                                  : NO_ITEM;
}

static void survey_primitive(MeshWalk *walk, Primitive *primitive) {
    if ((!is_cloud(walk) && primitive->mode < MODE_TRIANGLES) ||
        !open_primitive(walk, primitive, NULL))
        return;
    size_t step = 1 + primitive->corner_count / SURVEYED_CORNERS;
    for (size_t instance = 0; instance < primitive->instances.count; instance++) {
        AffineMap map = instance_map(primitive, instance);
        for (size_t corner = 0; corner < primitive->corner_count; corner += step) {
            size_t index = vertex_at(primitive, corner);
            if (index != NO_ITEM)
                draft_survey(walk->file->draft,
                             gltf_vertex(&primitive->vertices, index, &map).position);
        }
    }
}

/* Returns whether all three are in range. */
static bool find_corners(const Primitive *primitive, size_t triangle, size_t corners[3]) {
    size_t odd = triangle % 2;
    const size_t orders[3][3] = {{3 * triangle, 3 * triangle + 1, 3 * triangle + 2},
                                 {triangle + odd, triangle + 1 - odd, triangle + 2},
                                 {0, triangle + 1, triangle + 2}};
    for (size_t i = 0; i < 3; i++)
        corners[i] = vertex_at(primitive, orders[primitive->mode - MODE_TRIANGLES][i]);
    return corners[0] != NO_ITEM && corners[1] != NO_ITEM && corners[2] != NO_ITEM;
}

/* The primitives of a mesh share these joints, and so the movers where they meet. */
static void add_joints(MeshWalk *walk, const Primitive *primitive) {
    if (!walk->file->draft->animation || walk->jointed == primitive->placed)
        return;
    walk->jointed = primitive->placed;
    for (uint32_t i = 0; i < primitive->instances.count; i++) {
        Joint joint = {primitive->placed->node, map_in_node(primitive, i)};
        walk->first_joint = movers_add_joint(&walk->file->draft->movers, joint) - i;
    }
}

static uint32_t mover_of(const MeshWalk *walk, const Primitive *primitive, size_t instance,
                         size_t index) {
    return walk->file->draft->animation
               ? gltf_mover(&primitive->vertices, index, walk->first_joint + (uint32_t)instance)
               : 0;
}

static bool add_vertex(const MeshWalk *walk, const DraftVertex *vertex, uint32_t *index) {
    GltfFile *file = walk->file;
    return !file->failed &&
           gltf_check(file, draft_add_vertex(file->draft, vertex, index, file->error));
}

/* A vertex joins the draft when a face first uses it, as primitives may share one large array.
 * What `made` holds from earlier instances lies before `first`, so it need not be cleared. */
static void add_faces(MeshWalk *walk, const Primitive *primitive, size_t instance) {
    GltfFile *file = walk->file;
    AffineMap map = instance_map(primitive, instance);
    Color tint = instance_tint(primitive, instance);
    bool is_mirrored = gltf_is_mirrored(&primitive->vertices, &map);
    uint32_t *made = (uint32_t *)walk->made.data;
    size_t first = file->draft->vertices.length / sizeof(ModelVertex);
    for (size_t i = 0; i < part_count(primitive->mode, primitive->corner_count); i++) {
        size_t indices[3];
        uint32_t corners[3];
        if (!find_corners(primitive, i, indices)) {
            walk->faces_out_of_range++;
            continue;
        }
        for (size_t k = 0; k < 3; k++) {
            uint32_t *corner = &corners[is_mirrored ? (3 - k) % 3 : k];
            *corner = made[indices[k]] - 1;
            if (made[indices[k]] > first)
                continue;
            DraftVertex vertex = gltf_vertex(&primitive->vertices, indices[k], &map);
            vertex.color = color_multiply(vertex.color, tint);
            vertex.mover = mover_of(walk, primitive, instance, indices[k]);
            if (!add_vertex(walk, &vertex, corner))
                return;
            made[indices[k]] = *corner + 1;
        }
        if (!gltf_check(file, draft_add_face(file->draft, corners, 3,
                                             primitive->vertices.paint.material, file->error)))
            return;
        walk->step++;
        draft_progress(file->draft, "reading", walk->step,
                       fmin((double)walk->step / walk->triangle_count, 1));
    }
}

/* A point has no material of its own, so it is given its whole colour. */
static void add_points(MeshWalk *walk, const Primitive *primitive, size_t instance) {
    const ModelMaterial *material = (const ModelMaterial *)walk->file->draft->materials.data +
                                    primitive->vertices.paint.material;
    AffineMap map = instance_map(primitive, instance);
    Color tint = instance_tint(primitive, instance);
    for (size_t i = 0; i < primitive->corner_count && !walk->file->failed; i++) {
        DraftVertex vertex = gltf_vertex(&primitive->vertices, i, &map);
        vertex.color = material_color(material, color_multiply(vertex.color, tint), vertex.uv[0],
                                      vertex.uv[1], false);
        vertex.mover = mover_of(walk, primitive, instance, i);
        if (!walk->file->failed)
            gltf_check(walk->file, draft_add_point(walk->file->draft, &vertex, walk->file->error));
    }
}

static bool cover_vertices(MeshWalk *walk, size_t count) {
    size_t size = count * sizeof(uint32_t);
    size_t more = size > walk->made.length ? size - walk->made.length : 0;
    char *room = buffer_extend(&walk->made, more);
    if (room)
        memset(room, 0, more);
    return room || gltf_fail(walk->file, "out of memory");
}

static void add_primitive(MeshWalk *walk, Primitive *primitive) {
    if (!is_cloud(walk) && primitive->mode < MODE_TRIANGLES) {
        if (open_primitive(walk, primitive, NULL))
            walk->file->draft->lines_and_points +=
                primitive->instances.count * part_count(primitive->mode, primitive->corner_count);
        return;
    }
    GltfPaint paint = gltf_paint(&walk->materials, primitive->source);
    if (!open_primitive(walk, primitive, &paint) ||
        !cover_vertices(walk, primitive->vertices.positions.base.count))
        return;
    add_joints(walk, primitive);
    for (size_t i = 0; i < primitive->instances.count && !walk->file->failed; i++)
        (is_cloud(walk) ? add_points : add_faces)(walk, primitive, i);
}

static void report_out_of_range(const MeshWalk *walk) {
    size_t count = walk->faces_out_of_range;
    if (count > 0 && walk->step == 0)
        gltf_fail(walk->file, "every face has an index that is out of range");
    else if (count > 0)
        report_line(walk->file->draft->report,
                    "warning: dropped %s with an index that is out of range",
                    COUNTED(count, "face"));
}

bool gltf_add_meshes(const GltfNodes *nodes) {
    GltfFile *file = nodes->data->file;
    MeshWalk walk = {nodes, file, .materials = {nodes->data}};
    gltf_place_meshes(nodes, &walk.placed);
    for_each_primitive(&walk, count_primitive);
    uint32_t cloud_material; /* the first */
    if (is_cloud(&walk) && !file->failed)
        gltf_check(file, draft_add_material(file->draft, (ModelMaterial){WHITE_PAINT},
                                            &cloud_material, file->error));
    for_each_primitive(&walk, survey_primitive);
    for_each_primitive(&walk, add_primitive);
    report_out_of_range(&walk);
    buffer_free(&walk.placed);
    buffer_free(&walk.made);
    gltf_materials_free(&walk.materials);
    return !file->failed;
}
