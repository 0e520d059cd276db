#include "unit.h"

#include "base/number.h"
#include "geometry/nearest.h"
#include "geometry/weld.h"

enum { SIDES = 300 };

static Vec3 on_rim(size_t side, double height) {
    double angle = 2 * PI * (double)side / SIDES;
    return (Vec3){cos(angle), height, sin(angle)};
}

static Model cylinder_of_slivers(void) {
    Model model;
    Error error;
    assert_true(model_init_like(&model, &(Model){0}, (size_t)9 * SIDES, (size_t)3 * SIDES, &error));
    for (uint32_t i = 0; i < 9 * SIDES; i++) {
        size_t side = i / 9;
        Vec3 corners[] = {{0},
                          on_rim(side, 0),
                          on_rim(side + 1, 0),
                          on_rim(side, 0),
                          on_rim(side, 0.3),
                          on_rim(side + 1, 0.3),
                          on_rim(side, 0),
                          on_rim(side + 1, 0.3),
                          on_rim(side + 1, 0)};
        Vec3 at = corners[i % 9];
        model.vertices[i] = (ModelVertex){{(float)at.x, (float)at.y, (float)at.z}};
        model.triangles[i / 3].corners[i % 3] = i;
    }
    return model;
}

static double cost_of(const Model *model, size_t triangle, Probe probe) {
    Corners corners = corners_of(model, triangle);
    Vec3 offset =
        vec3_sub(corners_mix(corners, corners_nearest(corners, probe.point)), probe.point);
    double facing = vec3_dot(vec3_unit(corners_normal(corners)), probe.normal);
    return vec3_dot(offset, offset) + (facing < 0 ? probe.back_penalty : 0) +
           probe.lean_penalty * (1 - facing);
}

static void among_slivers_it_finds_what_trying_all_would(void **state) {
    (void)state;
    Model model = cylinder_of_slivers();
    Nearest nearest;
    Error error;
    assert_true(nearest_init(&nearest, &model, &error));
    for (size_t i = 0, guess = 0; i < 1000; i++) {
        double step = (double)i;
        Vec3 drift = {sin(step), sin(1.7 * step), sin(2.9 * step)};
        Corners near = corners_of(&model, i / 2 * 7 % model.triangle_count);
        Probe probe = {vec3_add(corners_mix(near, (Vec3){0.2, 0.3, 0.5}),
                                vec3_scale(drift, 0.02 * (double)(i % 3))),
                       vec3_unit(vec3_add(vec3_unit(corners_normal(near)), drift)), 0.002,
                       0.0001 * (double)(i % 2)};
        double least = INFINITY;
        for (size_t k = 0; k < model.triangle_count; k++)
            least = fmin(least, cost_of(&model, k, probe));
        Hit hit = nearest_find(&nearest, probe, (Hit){guess, .distance_squared = INFINITY});
        assert_near(hit.distance_squared, least, 1e-4 * least + 1e-8);
        assert_near(cost_of(&model, hit.triangle, probe), hit.distance_squared, 1e-12);
        guess = hit.triangle;
    }
    nearest_free(&nearest);
    model_free(&model);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(among_slivers_it_finds_what_trying_all_would)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
