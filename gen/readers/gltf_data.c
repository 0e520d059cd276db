#include "readers/gltf_data.h"

#include "base/file.h"
#include "base/text.h"

#include <meshoptimizer.h>
#include <nettle/base64.h>
#include <string.h>

#define DRACO "KHR_draco_mesh_compression"
#define FIRST_COMPONENT_TYPE 5120
#define WIDEST_PACKED_ROW 256

bool gltf_data_init(GltfData *data, GltfFile *file) {
    *data = (GltfData){file,
                       gltf_allocate(file, gltf_count(file, "buffers"), sizeof(ByteRange)),
                       gltf_allocate(file, gltf_count(file, "bufferViews"), sizeof(ByteRange)),
                       gltf_allocate(file, gltf_count(file, "accessors"), sizeof(Accessor)),
                       gltf_allocate(file, gltf_count(file, "bufferViews"), sizeof(DracoMesh)),
                       .room = 2 * (size_t)MAX_FILE_BYTES};
    return !file->failed;
}

void gltf_data_free(GltfData *data) {
    for (size_t i = 0; i < data->files.length / sizeof(Buffer); i++)
        buffer_free((Buffer *)data->files.data + i);
    buffer_free(&data->files);
}

static bool take_room(GltfData *data, size_t count, size_t size) {
    if (count > data->room / size)
        return gltf_fail(data->file, "the model's data is over the limit of %d MB once unpacked",
                         2 * (MAX_FILE_BYTES / 1000000));
    data->room -= count * size;
    return !data->file->failed;
}

static uint8_t *make_room(GltfData *data, size_t count, size_t size) {
    return take_room(data, count, size) ? gltf_allocate(data->file, count, size) : NULL;
}

ByteRange gltf_data_uri(GltfData *data, const char *uri) {
    const char *text = text_until(uri, ',');
    bool is_base64 = *text && text - uri >= 7 && starts_with_any_case(text - 7, ";base64");
    size_t text_length = is_base64 ? strlen(++text) : 0, length = text_length / 4 * 3 + 3;
    uint8_t *bytes = make_room(data, length, 1);
    struct base64_decode_ctx context;
    base64_decode_init(&context);
    if (bytes && is_base64 && base64_decode_update(&context, &length, bytes, text_length, text))
        return (ByteRange){bytes, length};
    gltf_fail(data->file, "a data: URI is not valid base64");
    return (ByteRange){0};
}

static ByteRange read_external(GltfData *data, const char *uri) {
    GltfFile *file = data->file;
    Companions *companions = &file->draft->companions;
    const char *name = companions_unescape(companions, uri);
    const char *path = companions_find(companions, companions->folder, name);
    if (!path) {
        gltf_fail(file, "%s", companions_explain(companions, "the data file", name));
        return (ByteRange){0};
    }
    if (data->files.length == MAX_MODEL_FILES * sizeof(Buffer))
        gltf_fail(file, "the model is over the limit of %d buffer files", MAX_MODEL_FILES);
    if (!report_has_input(companions->report, path)) {
        report_input(companions->report, path);
        report_line(companions->report, "read %s", path);
    }
    Buffer content = {0};
    if (!file->failed && gltf_check(file, file_read(path, MAX_FILE_BYTES, &content, file->error)) &&
        take_room(data, content.length, 1)) {
        buffer_append(&data->files, &content, sizeof content);
        if (!data->files.failed)
            return (ByteRange){(const uint8_t *)buffer_text(&content), content.length};
        gltf_fail(file, "out of memory");
    }
    buffer_free(&content);
    return (ByteRange){0};
}

static ByteRange buffer_of(GltfData *data, const json_t *reference) {
    GltfFile *file = data->file;
    size_t index = gltf_index(file, "buffers", reference);
    if (index == NO_ITEM)
        return (ByteRange){0};
    ByteRange *buffer = &data->buffers[index];
    const char *uri = gltf_text(file, gltf_item(file, "buffers", index), "uri", NULL);
    if (!buffer->start && !file->failed)
        *buffer = !uri ? (index == 0 ? file->binary : (ByteRange){0})
                  : starts_with_any_case(uri, "data:") ? gltf_data_uri(data, uri)
                                                       : read_external(data, uri);
    return *buffer;
}

/* The bytes that a view, or its compressed form, marks out. */
static ByteRange range_of(GltfData *data, const json_t *view) {
    GltfFile *file = data->file;
    ByteRange buffer = buffer_of(data, json_object_get(view, "buffer"));
    size_t offset = gltf_size(file, view, "byteOffset", 0);
    size_t length = gltf_size(file, view, "byteLength", buffer.length - offset);
    if (buffer.start && offset <= buffer.length && length <= buffer.length - offset)
        return (ByteRange){buffer.start + offset, length};
    gltf_fail(file, "a buffer is cut short or missing: a view runs past its end");
    return (ByteRange){0};
}

/* The decoders assert these conditions on a row's size, so they are checked first. */
static bool decode_rows(const char *mode, uint8_t *rows, size_t count, size_t stride,
                        ByteRange packed) {
    bool fits_index = stride == 2 || stride == 4;
    if (strcmp(mode, "TRIANGLES") == 0 && fits_index && count % 3 == 0)
        return !meshopt_decodeIndexBuffer(rows, count, stride, packed.start, packed.length);
    if (strcmp(mode, "INDICES") == 0 && fits_index)
        return !meshopt_decodeIndexSequence(rows, count, stride, packed.start, packed.length);
    return strcmp(mode, "ATTRIBUTES") == 0 && stride % 4 == 0 && stride <= WIDEST_PACKED_ROW &&
           !meshopt_decodeVertexBuffer(rows, count, stride, packed.start, packed.length);
}

static bool undo_filter(const char *filter, uint8_t *rows, size_t count, size_t stride) {
    if (strcmp(filter, "OCTAHEDRAL") == 0 && (stride == 4 || stride == 8))
        meshopt_decodeFilterOct(rows, count, stride);
    else if (strcmp(filter, "QUATERNION") == 0 && stride == 8)
        meshopt_decodeFilterQuat(rows, count, stride);
    else if (strcmp(filter, "EXPONENTIAL") == 0 && stride % 4 == 0)
        meshopt_decodeFilterExp(rows, count, stride);
#if MESHOPTIMIZER_VERSION >= 250
    else if (strcmp(filter, "COLOR") == 0 && (stride == 4 || stride == 8))
        meshopt_decodeFilterColor(rows, count, stride);
#endif
    else
        return strcmp(filter, "NONE") == 0;
    return true;
}

static ByteRange unpack_view(GltfData *data, const json_t *packing) {
    GltfFile *file = data->file;
    ByteRange packed = range_of(data, packing);
    size_t count = gltf_size(file, packing, "count", 0);
    size_t stride = gltf_size(file, packing, "byteStride", 0);
    uint8_t *rows = stride > 0 ? make_room(data, count, stride) : NULL;
    if (rows && decode_rows(gltf_text(file, packing, "mode", ""), rows, count, stride, packed) &&
        undo_filter(gltf_text(file, packing, "filter", "NONE"), rows, count, stride))
        return (ByteRange){rows, count * stride};
    gltf_fail(file, "cannot unpack meshopt compression: it is damaged, or of a newer kind; "
                    "pack the model again with gltfpack -c, not -cz");
    return (ByteRange){0};
}

ByteRange gltf_view(GltfData *data, const json_t *reference) {
    GltfFile *file = data->file;
    size_t index = gltf_index(file, "bufferViews", reference);
    if (index == NO_ITEM) {
        gltf_fail(file, "a \"bufferView\" is missing");
        return (ByteRange){0};
    }
    if (!data->views[index].start) {
        const json_t *view = gltf_item(file, "bufferViews", index);
        const json_t *packing = gltf_extension(file, view, "EXT_meshopt_compression");
        if (!packing && gltf_requires(file, "KHR_meshopt_compression"))
            packing = gltf_extension(file, view, "KHR_meshopt_compression");
        data->views[index] = packing ? unpack_view(data, packing) : range_of(data, view);
    }
    return data->views[index];
}

/* Everything but where the rows lie. */
static Accessor describe(GltfFile *file, const json_t *object, const char *shape, size_t count) {
    static const struct {
        const char *name;
        size_t width;
    } shapes[] = {{"SCALAR", 1}, {"VEC2", 2}, {"VEC3", 3}, {"VEC4", 4}, {"MAT4", 16}};
    static const double full_scales[] = {INT8_MAX,  UINT8_MAX,  INT16_MAX, UINT16_MAX,
                                         INT32_MAX, UINT32_MAX, 0};
    /* OpenGL's numbers for the types run in the order of BinaryType. */
    size_t type = gltf_size(file, object, "componentType", 0) - FIRST_COMPONENT_TYPE;
    bool is_normalized = json_is_true(json_object_get(object, "normalized"));
    for (size_t i = 0; type <= BINARY_FLOAT && i < COUNT_OF(shapes); i++)
        if (strcmp(shape, shapes[i].name) == 0)
            return (Accessor){NULL,
                              count,
                              shapes[i].width,
                              shapes[i].width * binary_size((BinaryType)type),
                              (BinaryType)type,
                              is_normalized ? full_scales[type] : 0};
    gltf_fail(file, "an accessor's type is not one that a model can use");
    return (Accessor){.width = 1, .stride = 1};
}

/* Finds the rows in the view that `object` names. */
static Accessor locate(GltfData *data, const json_t *object, Accessor rows) {
    GltfFile *file = data->file;
    ByteRange view = gltf_view(data, json_object_get(object, "bufferView"));
    size_t offset = gltf_size(file, object, "byteOffset", 0), size = rows.stride;
    /* Version 1 has the stride in the accessor. */
    size_t stride = gltf_size(file, gltf_follow(file, object, "bufferView", "bufferViews"),
                              "byteStride", gltf_size(file, object, "byteStride", 0));
    rows.stride = stride > 0 ? stride : size;
    if (rows.count > 0 && (uint64_t)rows.stride * (rows.count - 1) + size + offset > view.length)
        gltf_fail(file, "an accessor runs past the end of its view");
    rows.start = file->failed ? NULL : view.start + (rows.count > 0 ? offset : 0);
    return rows;
}

/* A copy of the rows, with some replaced. */
static Accessor apply_sparse(GltfData *data, const json_t *sparse, Accessor base) {
    GltfFile *file = data->file;
    const json_t *where = gltf_object(file, sparse, "indices");
    size_t size = base.width * binary_size(base.type), count = gltf_size(file, sparse, "count", 0);
    Accessor indices = locate(data, where, describe(file, where, "SCALAR", count));
    Accessor values = locate(data, gltf_object(file, sparse, "values"),
                             (Accessor){.count = count, .stride = size});
    uint8_t *rows = make_room(data, base.count > count ? base.count : count, size);
    for (size_t i = 0; rows && base.stride > 0 && i < base.count; i++)
        memcpy(rows + i * size, base.start + i * base.stride, size);
    for (size_t i = 0; rows && values.start && !file->failed && i < count; i++) {
        double index = -1;
        accessor_read(&indices, i, &index, 1);
        if (index >= 0 && index < (double)base.count)
            memcpy(rows + (size_t)index * size, values.start + i * values.stride, size);
        else
            gltf_fail(file, "a sparse accessor's index is out of range");
    }
    base.start = rows;
    base.stride = size;
    return base;
}

static Accessor describe_accessor(GltfFile *file, const json_t *object) {
    return describe(file, object, gltf_text(file, object, "type", ""),
                    gltf_size(file, object, "count", 0));
}

static Accessor read_accessor(GltfData *data, const json_t *object) {
    static const uint8_t zeros[sizeof(float[16])];
    Accessor rows = describe_accessor(data->file, object);
    if (json_object_get(object, "bufferView")) {
        rows = locate(data, object, rows);
    } else {
        rows.start = zeros;
        rows.stride = 0;
    }
    const json_t *sparse = gltf_object(data->file, object, "sparse");
    return sparse ? apply_sparse(data, sparse, rows) : rows;
}

static Accessor checked(GltfFile *file, Accessor rows, size_t least_width) {
    if (rows.width < least_width)
        gltf_fail(file, "an accessor has %zu numbers to a row where %zu are needed", rows.width,
                  least_width);
    return file->failed ? (Accessor){0} : rows;
}

Accessor gltf_accessor(GltfData *data, const json_t *reference, size_t least_width) {
    size_t index = gltf_index(data->file, "accessors", reference);
    if (index == NO_ITEM || data->file->failed)
        return (Accessor){0};
    if (!data->accessors[index].start)
        data->accessors[index] = read_accessor(data, gltf_item(data->file, "accessors", index));
    return checked(data->file, data->accessors[index], least_width);
}

/* NULL unless the primitive is compressed, and has no plain copy. */
static const DracoMesh *draco_of(GltfData *data, const json_t *primitive) {
    GltfFile *file = data->file;
    const json_t *packing = gltf_extension(file, primitive, DRACO);
    const json_t *positions =
        gltf_follow(file, gltf_object(file, primitive, "attributes"), "POSITION", "accessors");
    if (!packing || (json_object_get(positions, "bufferView") && !gltf_requires(file, DRACO)))
        return NULL;
    const json_t *view = json_object_get(packing, "bufferView");
    ByteRange packed = gltf_view(data, view);
    if (file->failed)
        return NULL;
    DracoMesh *mesh = &data->dracos[gltf_index(file, "bufferViews", view)];
    if (!mesh->attributes)
        gltf_check(file, draco_decode(packed.start, packed.length, &file->arena, &data->room, mesh,
                                      file->error));
    return file->failed ? NULL : mesh;
}

Accessor gltf_attribute(GltfData *data, const json_t *primitive, const char *name,
                        size_t least_width) {
    GltfFile *file = data->file;
    const json_t *attributes = gltf_object(file, primitive, "attributes");
    const DracoMesh *mesh = draco_of(data, primitive);
    const json_t *ids = gltf_object(file, gltf_extension(file, primitive, DRACO), "attributes");
    size_t id = gltf_size(file, ids, name, NO_ITEM);
    if (!mesh || id == NO_ITEM || !json_object_get(attributes, name))
        return gltf_accessor(data, json_object_get(attributes, name), least_width);
    Accessor declared = describe_accessor(file, gltf_follow(file, attributes, name, "accessors"));
    for (const DracoAttribute *at = mesh->attributes; at < mesh->attributes + mesh->attribute_count;
         at++)
        if (at->id == id)
            return checked(file,
                           (Accessor){(const uint8_t *)at->values, mesh->vertex_count, at->width,
                                      at->width * sizeof(float), BINARY_FLOAT,
                                      at->is_integer ? declared.full_scale : 0},
                           least_width);
    gltf_fail(file, "a Draco mesh lacks its %s", name);
    return (Accessor){0};
}

Accessor gltf_indices(GltfData *data, const json_t *primitive) {
    const DracoMesh *mesh = draco_of(data, primitive);
    if (!mesh)
        return gltf_accessor(data, json_object_get(primitive, "indices"), 1);
    return (Accessor){mesh->index_count > 0 ? (const uint8_t *)mesh->indices : NULL,
                      mesh->index_count, 1, sizeof(uint32_t), BINARY_UINT32};
}

bool gltf_is_draco(GltfData *data, const json_t *primitive) {
    return draco_of(data, primitive) != NULL;
}

void accessor_read(const Accessor *accessor, size_t row, double *values, size_t most) {
    const uint8_t *at = accessor->start + row * accessor->stride;
    for (size_t i = 0; i < most && i < accessor->width; i++, at += binary_size(accessor->type)) {
        values[i] = binary_number(at, accessor->type, false);
        if (accessor->full_scale > 0)
            values[i] = fmax(values[i] / accessor->full_scale, -1);
    }
}
