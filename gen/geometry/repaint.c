#include "geometry/repaint.h"

#include "base/number.h"
#include "geometry/nearest.h"
#include "geometry/paint.h"
#include "geometry/shelves.h"
#include "geometry/weld.h"

#include <stdlib.h>
#include <string.h>

#define SHEET_WIDTH 1024
#define TEXELS_ON_SURFACE 150000
#define LONGEST_EDGE 400 /* texels */
#define MARGIN 2
#define WHITE ((Color){255, 255, 255, 255})

/* A triangle laid flat on the new texture, with its longest edge level. */
typedef struct {
    Corners flat;
    Region box; /* empty if the triangle has no texture */
} FlatTriangle;

typedef struct {
    const Model *source, *shape;
    Model *out;
    Nearest nearest;
    FlatTriangle *cells;
    Hit hit; /* the last one, which the next is likely to be near */
} Repainter;

static void find(Repainter *painter, Corners corners, Vec3 weights) {
    Vec3 normal = corners_normal(corners);
    Probe probe = {corners_mix(corners, weights), normal, vec3_length(normal) / 8};
    painter->hit = nearest_find(&painter->nearest, probe, painter->hit.triangle);
}

static ModelVertex vertex_at(const Model *model, Hit hit) {
    const double weights[] = {hit.weights.x, hit.weights.y, hit.weights.z};
    ModelVertex mixed = {0};
    ColorSum sum = {0};
    for (int i = 0; i < 3; i++) {
        const ModelVertex *corner = &model->vertices[model->triangles[hit.triangle].corners[i]];
        color_sum_add(&sum, corner->color, weights[i]);
        for (int axis = 0; axis < 2; axis++)
            mixed.uv[axis] += (float)weights[i] * corner->uv[axis];
    }
    mixed.color = color_sum_mean(sum);
    return mixed;
}

static Color color_at(const Model *model, Hit hit) {
    const ModelMaterial *material = &model->materials[model->triangles[hit.triangle].material];
    ModelVertex vertex = vertex_at(model, hit);
    return material_color(material, vertex.color, vertex.uv[0], vertex.uv[1], false);
}

/* Gives a triangle corners of its own, and the material that is nearest to its middle. */
static void paint_corners(Repainter *painter, uint32_t index) {
    Corners corners = corners_of(painter->shape, index);
    find(painter, corners, (Vec3){1.0 / 3, 1.0 / 3, 1.0 / 3});
    uint32_t material = painter->source->triangles[painter->hit.triangle].material;
    painter->out->triangles[index] =
        (ModelTriangle){{3 * index, 3 * index + 1, 3 * index + 2}, material};
    for (uint32_t i = 0; i < 3; i++) {
        /* From a little way in, as the corner itself may be on the border of two colours. */
        find(painter, corners, (Vec3){i == 0 ? .8 : .1, i == 1 ? .8 : .1, i == 2 ? .8 : .1});
        ModelVertex *vertex = &painter->out->vertices[3 * index + i];
        *vertex = painter->shape->vertices[painter->shape->triangles[index].corners[i]];
        vertex->color = vertex_at(painter->source, painter->hit).color;
    }
}

static FlatTriangle lay_flat(Corners corners, double density, Shelves *shelves) {
    Vec3 at[] = {corners.a, corners.b, corners.c}, flat[3];
    double lengths[3];
    int base = 0;
    for (int i = 0; i < 3; i++) {
        lengths[i] = vec3_length(vec3_sub(at[(i + 1) % 3], at[i]));
        base = lengths[i] > lengths[base] ? i : base;
    }
    int end = (base + 1) % 3, apex = (base + 2) % 3;
    double width = clamp(2, density * lengths[base], LONGEST_EDGE);
    double height =
        clamp(2, density * vec3_length(corners_normal(corners)) / lengths[base], LONGEST_EDGE);
    double share = vec3_dot(vec3_sub(at[apex], at[base]), vec3_sub(at[end], at[base])) /
                   (lengths[base] * lengths[base]);
    Region box =
        shelves_place(shelves, (int)ceil(width) + 2 * MARGIN, (int)ceil(height) + 2 * MARGIN);
    flat[base] = (Vec3){box.left + MARGIN, box.top + MARGIN, 0};
    flat[end] = vec3_add(flat[base], (Vec3){width, 0, 0});
    flat[apex] = vec3_add(flat[base], (Vec3){share * width, height, 0});
    return (FlatTriangle){{flat[0], flat[1], flat[2]}, box};
}

/* Sets the textured triangles out in rows, and returns the height that they need. */
static int lay_out(Repainter *painter) {
    const Model *out = painter->out;
    double density = sqrt(TEXELS_ON_SURFACE / model_area(out));
    Shelves shelves = {.width = SHEET_WIDTH};
    for (size_t i = 0; i < out->triangle_count; i++)
        if (out->materials[out->triangles[i].material].texture)
            painter->cells[i] = lay_flat(corners_of(out, i), density, &shelves);
    return shelves.height;
}

static void paint_cell(Repainter *painter, size_t index, Image *sheet) {
    Model *out = painter->out;
    const FlatTriangle *cell = &painter->cells[index];
    Corners corners = corners_of(out, index);
    Color color = WHITE;
    for (int y = cell->box.top; y < cell->box.top + cell->box.height; y++)
        for (int x = cell->box.left; x < cell->box.left + cell->box.width; x++) {
            Vec3 texel = {x + 0.5, y + 0.5, 0}, weights = corners_nearest(cell->flat, texel);
            Vec3 outside = vec3_sub(corners_mix(cell->flat, weights), texel);
            /* Well outside the triangle, any colour from near by will do. */
            if (x == cell->box.left || vec3_dot(outside, outside) < MARGIN * MARGIN) {
                find(painter, corners, weights);
                color = color_at(painter->source, painter->hit);
            }
            image_put(sheet, x, y, color);
        }
    const Vec3 flat[] = {cell->flat.a, cell->flat.b, cell->flat.c};
    for (size_t i = 0; i < 3; i++) {
        ModelVertex *vertex = &out->vertices[3 * index + i];
        vertex->uv[0] = (float)(flat[i].x / sheet->width);
        vertex->uv[1] = (float)(flat[i].y / sheet->height);
        vertex->color = WHITE;
    }
}

static bool paint_sheet(Repainter *painter, Error *error) {
    Model *out = painter->out;
    int height = lay_out(painter);
    if (height == 0)
        return true;
    out->textures = malloc(sizeof(Image *));
    Image *sheet = out->textures ? calloc(1, sizeof *sheet) : NULL;
    if (!sheet)
        return FAIL_MEMORY(error);
    out->textures[out->texture_count++] = sheet;
    if (!image_init(sheet, SHEET_WIDTH, height, 4, error))
        return false;
    memset(sheet->pixels, 255, (size_t)height * SHEET_WIDTH * 4);
    for (size_t i = 0; i < out->triangle_count; i++)
        if (painter->cells[i].box.width > 0)
            paint_cell(painter, i, sheet);
    image_drop_opaque_alpha(sheet);
    for (size_t i = 0; i < out->material_count; i++)
        if (out->materials[i].texture)
            out->materials[i] = (ModelMaterial){WHITE, sheet, WRAP_CLAMP, WRAP_CLAMP,
                                                out->materials[i].is_double_sided};
    return true;
}

bool model_repaint(const Model *source, const Model *shape, Model *out, Error *error) {
    size_t count = shape->triangle_count;
    Repainter painter = {source, shape, out, .cells = calloc(count, sizeof(FlatTriangle))};
    bool ok = model_init_like(out, source, 3 * count, count, error) &&
              (painter.cells || FAIL_MEMORY(error)) &&
              nearest_init(&painter.nearest, source, error);
    for (uint32_t i = 0; ok && i < count; i++)
        paint_corners(&painter, i);
    ok = ok && paint_sheet(&painter, error);
    nearest_free(&painter.nearest);
    free(painter.cells);
    return ok;
}
