#include "model_files.h"

#include "base/number.h"
#include "geometry/simplify.h"
#include "geometry/transfer.h"

#define RINGS 40
#define MIDDLE ((Vec3){1.0 / 3, 1.0 / 3, 1.0 / 3})

typedef enum { ONE_COLOR, TWO_COLORS, SEAM_AT_EVERY_FACE } Paint;

/* A unit sphere. With two colours or the texture, it is red above the equator and green below. */
static const Model *sphere(Desk *desk, Paint paint) {
    Buffer text = {0};
    put_texture(desk, "a.png");
    put(desk, "m.mtl", "newmtl 0\nKd 1 0 0\nnewmtl 1\nKd 0 1 0\nnewmtl map\nmap_Kd a.png");
    buffer_add(&text, "mtllib m.mtl\nusemtl map\n");
    for (int ring = 0; ring <= RINGS; ring++)
        for (int i = 0; i < 2 * RINGS; i++) {
            double down = PI * ring / RINGS, around = PI * i / RINGS;
            buffer_format(&text, "v %f %f %f\n", sin(down) * cos(around), cos(down),
                          sin(down) * sin(around));
        }
    for (int i = 0; i < 2 * RINGS * RINGS; i++) {
        int next = i - i % (2 * RINGS) + (i + 1) % (2 * RINGS), is_below = i >= RINGS * RINGS;
        if (paint != SEAM_AT_EVERY_FACE)
            buffer_format(&text, "usemtl %d\n", paint == TWO_COLORS && is_below);
        buffer_format(&text, "vt %f %d\nf %d/-1 %d/-1 %d/-1 %d/-1\n", 0.25 + is_below / 2.0, i,
                      i + 1, next + 1, next + 2 * RINGS + 1, i + 2 * RINGS + 1);
    }
    put(desk, "m.obj", arena_take(&desk->arena, &text));
    return load(desk, "m.obj");
}

static Model simplified(const Model *model, size_t limit) {
    Simplified result;
    Report report = {0};
    Error error;
    assert_true(model_simplify(model, (Simplifying){limit, true, &report}, &result, &error));
    Model out = result.model;
    assert_in_range(model->triangle_count ? out.triangle_count : out.vertex_count, 1, limit);
    return out;
}

/* The normals of a closed surface cancel out. */
static void assert_closed_ball(const Model *model) {
    Vec3 sum = {0};
    double volume = 0;
    for (size_t i = 0; i < model->triangle_count; i++) {
        Corners corners = corners_of(model, i);
        sum = vec3_add(sum, corners_normal(corners));
        volume += vec3_dot(corners.a, corners_normal(corners)) / 6;
    }
    assert_near(vec3_length(sum), 0, 1e-6);
    assert_near(volume, 4 * PI / 3, 0.3);
}

static void shape_and_paint_survive_any_number_of_seams(void **state) {
    for (Paint paint = TWO_COLORS; paint <= SEAM_AT_EVERY_FACE; paint++) {
        Model source = *sphere(*state, paint), out = simplified(&source, 400);
        Original original;
        Transfer transfer;
        Error error;
        assert_true(original_init(&original, &source, (OriginalOptions){0}, &error));
        assert_true(
            transfer_init(&transfer, &original, &out, 0, &out, (OpennessOptions){0}, &error));
        assert_in_range(out.triangle_count, 380, 400);
        assert_int_equal(out.normals != NULL, paint == SEAM_AT_EVERY_FACE);
        assert_closed_ball(&out);
        for (size_t i = 0; i < out.triangle_count; i++) {
            double height = corners_mix(corners_of(&out, i), (Vec3){1, 1, 1}).y / 3;
            Color color = out.normals
                              ? transfer_color(&transfer, (ShapePoint){i, MIDDLE}, &(Trail){0})
                              : model_color_at(&out, i, MIDDLE, false);
            if (fabs(height) > 0.03)
                assert_int_equal(height > 0 ? color.r : color.g, 255);
        }
        transfer_free(&transfer);
        original_free(&original);
        model_free(&out);
    }
}

static void every_target_is_met_and_the_result_repeats(void **state) {
    const Model *model = sphere(*state, ONE_COLOR);
    for (size_t limit = 1; limit < model->triangle_count; limit = 3 * limit + 1) {
        Model out = simplified(model, limit), again = simplified(model, limit);
        assert_string_equal(describe(*state, &out), describe(*state, &again));
        model_free(&out);
        model_free(&again);
    }
}

static void a_wall_of_loose_tiles_stays_a_wall(void **state) {
    Desk *desk = *state;
    Buffer text = {0};
    for (int y = 0; y < 60; y++)
        for (int x = 0; x < 60; x++)
            buffer_format(&text, "v %d %d\nv %d.9 %d\nv %d.9 %d.9\nv %d %d.9\nf -4 -3 -2 -1\n", x,
                          y, x, y, x, y, x, y);
    put(desk, "m.obj", arena_take(&desk->arena, &text));
    Model out = simplified(load(desk, "m.obj"), 300);
    assert_near(model_area(&out) / 3600, 0.85, 0.25);
    model_free(&out);
}

/* Its side has a seam, and its caps are fans of slivers in another colour. */
static void a_cylinder_of_slivers_keeps_its_shape_and_paint(void **state) {
    enum { SIDES = 20000 };
    Desk *desk = *state;
    Buffer text = {0};
    put_texture(desk, "a.png");
    put(desk, "m.mtl", "newmtl cap\nKd 0 0 1\nnewmtl side\nmap_Kd a.png");
    buffer_add(&text, "mtllib m.mtl\nv 0 0 0\nv 0 1 0\nvt 0 0\n");
    for (int i = 0; i < 2 * SIDES; i++)
        buffer_format(&text, "v %f %d %f\n", cos(PI * (i & ~1) / SIDES), i % 2,
                      sin(PI * (i & ~1) / SIDES));
    for (int i = 0; i < SIDES; i++) {
        int a = 2 * i + 3, b = 2 * ((i + 1) % SIDES) + 3;
        buffer_format(
            &text,
            "vt %f 0\nusemtl side\nf %d/-2 %d/-2 %d/-1 %d/-1\nusemtl cap\nf 1 %d %d\nf 2 %d %d\n",
            (i + 1.0) / SIDES, a, a + 1, b + 1, b, a, b, b + 1, a + 1);
    }
    put(desk, "m.obj", arena_take(&desk->arena, &text));
    Model out = simplified(load(desk, "m.obj"), 2000);
    Vec3 sum = {0};
    for (size_t i = 0; i < out.triangle_count; i++) {
        Vec3 normal = corners_normal(corners_of(&out, i));
        sum = vec3_add(sum, normal);
        assert_int_equal(model_color_at(&out, i, MIDDLE, false).b == 255,
                         fabs(vec3_unit(normal).y) > 0.5);
    }
    assert_near(vec3_length(sum), 0, 1e-5);
    assert_near(model_area(&out), 4 * PI, 0.01);
    model_free(&out);
}

static void a_cloud_is_thinned_evenly(void **state) {
    Desk *desk = *state;
    Buffer text = {0};
    for (int i = 0; i < 10000; i++)
        buffer_format(&text, "v %d %d 0\n", i % 100, i / 100);
    put(desk, "m.obj", arena_take(&desk->arena, &text));
    Model out = simplified(load(desk, "m.obj"), 200);
    int counts[16] = {0};
    for (size_t i = 0; i < out.vertex_count; i++)
        counts[(int)out.vertices[i].position[0] / 25 + (int)out.vertices[i].position[1] / 25 * 4]++;
    for (size_t i = 0; i < COUNT_OF(counts); i++)
        assert_in_range(counts[i], 11, 14);
    model_free(&out);
}

static void the_index_finds_what_a_full_search_does(void **state) {
    const Model *model = sphere(*state, ONE_COLOR);
    Nearest nearest;
    Error error;
    assert_true(nearest_init(&nearest, model, &error));
    for (int i = 0; i < 50; i++) {
        Vec3 point = vec3_scale(vec3_unit((Vec3){sin(i), cos(3 * i), sin(7 * i)}), 0.8 + i / 100.0);
        double least = INFINITY;
        for (size_t k = 0; k < model->triangle_count; k++) {
            Corners corners = corners_of(model, k);
            Vec3 on_it = corners_mix(corners, corners_nearest(corners, point));
            least = fmin(least, vec3_length(vec3_sub(on_it, point)));
        }
        assert_near(least, fabs(vec3_length(point) - 1), 0.003);
        assert_near(sqrt(nearest_find(&nearest, (Probe){point}, NO_HIT).distance_squared), least,
                    1e-9);
    }
    nearest_free(&nearest);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        desk_test(shape_and_paint_survive_any_number_of_seams),
        desk_test(every_target_is_met_and_the_result_repeats),
        desk_test(a_wall_of_loose_tiles_stays_a_wall),
        desk_test(a_cylinder_of_slivers_keeps_its_shape_and_paint),
        desk_test(a_cloud_is_thinned_evenly),
        desk_test(the_index_finds_what_a_full_search_does),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
