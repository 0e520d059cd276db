#include "geometry/openness.h"

#include "base/number.h"
#include "base/parallel.h"
#include "geometry/corners.h"
#include "geometry/sky_view.h"

#include <stdlib.h>

#define SQUARES_ON_SURFACE 9000
#define MOST_STEPS 64

/* Rows run from the corner opposite the shortest edge to that edge, so a sliver has few columns. */
typedef struct Lattice {
    size_t first; /* of its values; those of the back follow those of the front */
    int apex, rows, columns, sides;
} Lattice;

typedef struct {
    Openness *openness;
    const Model *model;
    SkyView view;
} LatticeSurvey;

static size_t points_in(const Lattice *lattice) {
    return (size_t)(lattice->rows + 1) * (size_t)(lattice->columns + 1);
}

static Lattice lattice_on(Corners corners, double spacing) {
    double lengths[] = {vec3_length(vec3_sub(corners.b, corners.c)),
                        vec3_length(vec3_sub(corners.c, corners.a)),
                        vec3_length(vec3_sub(corners.a, corners.b))};
    int apex = 0;
    for (int i = 1; i < 3; i++)
        apex = lengths[i] < lengths[apex] ? i : apex;
    double longest = fmax(lengths[0], fmax(lengths[1], lengths[2]));
    return (Lattice){.apex = apex,
                     .rows = (int)clamp(1, ceil(longest / spacing), MOST_STEPS),
                     .columns = (int)clamp(1, ceil(lengths[apex] / spacing), MOST_STEPS)};
}

static Vec3 weights_at(const Lattice *lattice, int row, int column) {
    double out = (double)row / lattice->rows, across = (double)column / lattice->columns, shares[3];
    shares[lattice->apex] = 1 - out;
    shares[(lattice->apex + 1) % 3] = out * (1 - across);
    shares[(lattice->apex + 2) % 3] = out * across;
    return (Vec3){shares[0], shares[1], shares[2]};
}

static void survey_triangle(void *context, size_t triangle) {
    const LatticeSurvey *survey = context;
    const Lattice *lattice = &survey->openness->lattices[triangle];
    Corners corners = corners_of(survey->model, triangle);
    Corners normals = corner_normals_of(survey->model, triangle);
    float *value = &survey->openness->values[lattice->first];
    for (int side = 0; side < lattice->sides; side++)
        for (int row = 0; row <= lattice->rows; row++)
            for (int column = 0; column <= lattice->columns; column++, value++) {
                Vec3 weights = weights_at(lattice, row, column);
                Vec3 normal = vec3_scale(vec3_unit(corners_mix(normals, weights)), side ? -1 : 1);
                *value = row == 0 && column > 0
                             ? value[-1]
                             : (float)sky_view_openness(&survey->view,
                                                        corners_mix(corners, weights), normal);
            }
}

bool openness_init(Openness *openness, const Model *model, const bool *blocks,
                   OpennessOptions options, Error *error) {
    *openness = (Openness){calloc(model->triangle_count + 1, sizeof(Lattice))};
    if (!openness->lattices)
        return FAIL_MEMORY(error);
    double spacing = sqrt(model_area(model) / SQUARES_ON_SURFACE) / options.scale;
    size_t count = 0;
    for (size_t i = 0; i < model->triangle_count; i++) {
        Lattice *lattice = &openness->lattices[i];
        *lattice = lattice_on(corners_of(model, i), spacing);
        lattice->first = count;
        lattice->sides =
            options.has_backs || model->materials[model->triangles[i].material].is_double_sided ? 2
                                                                                                : 1;
        count += (size_t)lattice->sides * points_in(lattice);
    }
    openness->values = calloc(count + 1, sizeof(float));
    LatticeSurvey survey = {openness, model};
    bool ok = (openness->values || FAIL_MEMORY(error)) &&
              sky_view_init(&survey.view, model, blocks, options.jobs, error);
    if (ok)
        parallel_for(model->triangle_count, options.jobs, survey_triangle, &survey);
    sky_view_free(&survey.view);
    return ok;
}

void openness_free(Openness *openness) {
    free(openness->lattices);
    free(openness->values);
    *openness = (Openness){0};
}

double openness_at(const Openness *openness, size_t triangle, Vec3 weights, bool is_back) {
    const Lattice *lattice = &openness->lattices[triangle];
    const double shares[] = {weights.x, weights.y, weights.z};
    double out = 1 - shares[lattice->apex];
    double y = clamp(0, out, 1 - 1e-9) * lattice->rows;
    double x =
        clamp(0, shares[(lattice->apex + 2) % 3] / (out + 1e-12), 1 - 1e-9) * lattice->columns;
    int row = (int)y, column = (int)x, stride = lattice->columns + 1;
    const float *upper = &openness->values[lattice->first + (is_back ? points_in(lattice) : 0) +
                                           (size_t)(row * stride + column)];
    const float *lower = upper + stride;
    double above = upper[0] + (x - column) * (upper[1] - upper[0]);
    double below = lower[0] + (x - column) * (lower[1] - lower[0]);
    return above + (y - row) * (below - above);
}
