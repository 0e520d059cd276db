extern "C" {
#include "readers/draco.h"
}

#include <draco/compression/decode.h>
#include <new>
#include <stdexcept>

namespace {

template <typename Item> Item *allocate(Arena *arena, size_t *room, size_t count) {
    if (count > *room / sizeof(Item))
        throw std::length_error("it is too large once unpacked");
    *room -= count * sizeof(Item);
    void *items = arena_alloc(arena, count + 1, sizeof(Item));
    if (!items)
        throw std::bad_alloc();
    return static_cast<Item *>(items);
}

template <typename Value> Value value_of(draco::StatusOr<Value> result) {
    if (!result.ok())
        throw std::runtime_error(result.status().error_msg_string());
    return std::move(result).value();
}

void copy_points(draco::PointCloud &points, Arena *arena, size_t *room, DracoMesh *mesh) {
    mesh->vertex_count = points.num_points();
    mesh->attribute_count = points.num_attributes();
    auto *attributes = allocate<DracoAttribute>(arena, room, mesh->attribute_count);
    mesh->attributes = attributes;
    for (int i = 0; i < points.num_attributes(); i++) {
        draco::PointAttribute *source = points.attribute(i);
        size_t width = source->num_components();
        auto *values = allocate<float>(arena, room, width * mesh->vertex_count);
        source->set_normalized(false);
        for (draco::PointIndex point(0); point < points.num_points(); ++point) {
            draco::AttributeValueIndex index = source->mapped_index(point);
            if (index.value() >= source->size() ||
                !source->ConvertValue(index, values + width * point.value()))
                throw std::runtime_error("an attribute is damaged");
        }
        attributes[i] = {source->unique_id(), width, draco::IsDataTypeIntegral(source->data_type()),
                         values};
    }
}

void decode(const void *bytes, size_t length, Arena *arena, size_t *room, DracoMesh *mesh) {
    draco::DecoderBuffer buffer;
    buffer.Init(static_cast<const char *>(bytes), length);
    auto points = value_of(draco::Decoder().DecodePointCloudFromBuffer(&buffer));
    copy_points(*points, arena, room, mesh);
    const auto *faces = dynamic_cast<const draco::Mesh *>(points.get());
    mesh->index_count = faces ? size_t{3} * faces->num_faces() : 0;
    auto *indices = allocate<uint32_t>(arena, room, mesh->index_count);
    mesh->indices = indices;
    for (size_t i = 0; i < mesh->index_count; i++)
        indices[i] = faces->face(draco::FaceIndex(i / 3))[i % 3].value();
}

} // namespace

bool draco_decode(const void *bytes, size_t length, Arena *arena, size_t *room, DracoMesh *mesh,
                  Error *error) {
    try {
        decode(bytes, length, arena, room, mesh);
        return true;
    } catch (const std::bad_alloc &) {
        return FAIL_MEMORY(error);
    } catch (const std::exception &cause) {
        return FAIL(error, "cannot unpack a Draco mesh: %s", cause.what());
    }
}
