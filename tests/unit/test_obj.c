#include "model_files.h"

#include "base/number.h"

#define POINTS "v 0 0 0\nv 1 0 0\nv 0.5 0.75 0\n"
#define TRIANGLE "0,0,0 1,0,0 0.5,0.75,0 "
#define MAPPED "mtllib m.mtl\nusemtl a\n" POINTS "vt 0 0\nvt 1 0\nvt 1 1\nf 1/1 2/2 3/3\n"

static const Model *load_text(Desk *desk, const char *text) {
    put(desk, "m.obj", text);
    return load(desk, "m.obj");
}

static const Model *load_material(Desk *desk, const char *statements) {
    put(desk, "m.mtl", arena_format(&desk->arena, "newmtl a\n%s", statements));
    return load_text(desk, MAPPED);
}

static void each_spelling_gives_the_same_triangle(void **state) {
    static const char *const texts[] = {
        POINTS "f 1 2 3\n",
        "v 0 0\nv 1 0\nv .5 7.5e-1\nf 1 2 3",
        "v -0 0 0 1\nv +1 0 0 1\nv 0.5 0.75 0 1\nf 1 2 3\n",
        POINTS "vn 0 0 1\nf 1//1 2//1 3//1\n",
        POINTS "vt 0 0\nvn 0 0 1\nf 1/1/1 2/1/1 3/1/1\n",
        POINTS "f -3 -2 -1\nv 9 9 9\n",
        "f 1 2 3\n" POINTS,
        "\xEF\xBB\xBFv 0 0 0\r\nv 1 0 0\r\nv 0.5 0.75 0\r\nf 1 2 3\r\n",
        "v 0 0 0\rv 1 0 0\rv 0.5 0.75 0\rf 1 2 3\r",
        POINTS "f 1 \\\n 2\\ \r\n3 \\",
        "# from C:\\art\\\n" POINTS "o a\ng b\ns off\n\n\t F\t1  2 3 # one\n",
        POINTS "f 1 2 3#one\n",
    };
    for (size_t i = 0; i < COUNT_OF(texts); i++)
        assert_string_equal(describe(*state, load_text(*state, texts[i])), TRIANGLE "#ccc\n");
}

static void a_convex_face_is_a_fan_from_its_first_corner(void **state) {
    const Model *model = load_text(*state, "v 0 0\nv 2 0\nv 3 1\nv 1 2\nv 0 1\nf 2 3 4 5 1");
    assert_string_equal(describe(*state, model),
                        "2,0,0 3,1,0 1,2,0 #ccc\n2,0,0 1,2,0 0,1,0 #ccc\n2,0,0 0,1,0 0,0,0 #ccc\n");
}

static void a_concave_face_keeps_its_area_in_any_plane(void **state) {
    Desk *desk = *state;
    const char *ell = "v 2 1\nv 1 1\nv 1 2\nv 0 2\nv 0 0\nv 2 0\n";
    const char *faces[] = {"f 1 2 3 4 5 6", "f 6 5 4 3 2 1", "f 1 2 2 3 4 5 6 1"};
    for (size_t i = 0; i < COUNT_OF(faces); i++) {
        const Model *model = load_text(desk, arena_format(&desk->arena, "%s%s", ell, faces[i]));
        assert_near(model_area(model), 3, 1e-9);
        for (size_t k = 0; k < model->triangle_count; k++)
            assert_int_equal(corners_normal(corners_of(model, k)).z < 0, i == 1);
        for (desk->reading.up = UP_X; desk->reading.up != UP_Y; desk->reading.up--)
            assert_near(model_area(load(desk, "m.obj")), 3, 1e-9);
    }
    const char *frame = "v 0 0\nv 3 0\nv 3 3\nv 0 3\nv 1 1\nv 1 2\nv 2 2\nv 2 1\n"
                        "f 1 2 3 4 1 5 6 7 8 5";
    assert_near(model_area(load_text(desk, frame)), 8, 1e-9);
}

/* A star of whole-numbered points, or a thick spiral, whose only ears are at its ends. */
static void check_outline(Desk *desk, int count, bool is_spiral, unsigned *seed) {
    Buffer text = {0};
    Vec3 first = {0}, last = {0};
    double area = 0;
    for (int i = 0; i < count; i++) {
        double step = i < count / 2 ? i : count - 1 - i;
        double angle = is_spiral ? step / 20 : 2 * PI * i / count;
        double radius = is_spiral ? 900 + 10 * step + (i < count / 2) * 500
                                  : 100.0 * count + rand_r(seed) % 5 * 20 * fmin(count, 500);
        Vec3 at = {round(radius * cos(angle)), round(radius * sin(angle)), 0};
        buffer_format(&text, "v %.0f %.0f\n", at.x, at.y);
        area += vec3_cross(last, at).z / 2;
        first = i == 0 ? at : first;
        last = at;
    }
    area += vec3_cross(last, first).z / 2;
    buffer_add(&text, "f");
    for (int i = 1; i <= count; i++)
        buffer_format(&text, " %d", i);
    assert_near(model_area(load_text(desk, text.data)) / area, 1, 1e-6);
    buffer_free(&text);
}

static void random_and_huge_outlines_keep_their_area(void **state) {
    unsigned seed = 1;
    for (int count = 4; count < 200; count++)
        check_outline(*state, count, false, &seed);
    check_outline(*state, 100000, false, &seed);
    check_outline(*state, 100000, true, &seed);
}

static void faces_without_area_are_counted_and_slivers_stay(void **state) {
    const Model *model = load_text(*state, "v 0 0 0\nv 1000 0 0\nv 0 1 0\nv .1 .2 .3\nv .3 .6 .9\n"
                                           "f 1 2 3\nf 1 1 2\nf 1 4 5\nl 1 2\n");
    assert_string_equal(describe(*state, model), "0,0,0 1000,0,0 0,1,0 #ccc\n");
    assert_contains(summary(*state), "dropped 2 faces with no area\ndropped 1 line");
}

static void map_coordinates_keep_their_detail(void **state) {
    const char *text = "v 5000000.01 7 0\nv 5000000.02 7 0\nv 5000000.01 7.01 0\nf 1 2 3";
    assert_near(model_area(load_text(*state, text)), 0.00005, 1e-9);
}

static void the_up_axis_becomes_y_without_mirroring(void **state) {
    Desk *desk = *state;
    desk->reading.up = UP_Z;
    assert_string_equal(describe(desk, load_text(desk, "v 1 0 0\nv 0 2 0\nv 0 0 3\nf 1 2 3")),
                        "1,0,0 0,0,-2 0,3,0 #ccc\n");
    desk->reading.up = UP_X;
    assert_string_equal(describe(desk, load(desk, "m.obj")), "0,1,0 -2,0,0 0,0,3 #ccc\n");
    const Vec3 ups[] = {{0, 1, 0}, {0, 0, 1}, {1, 0, 0}, {0, -1, 0}, {0, 0, -1}, {-1, 0, 0}};
    for (UpAxis up = UP_Y; up <= UP_MINUS_X; up++) {
        assert_vector(stand_up(ups[up], up), 0, 1, 0);
        AffineMap map = {stand_up(ups[UP_X], up), stand_up(ups[UP_Y], up), stand_up(ups[UP_Z], up)};
        assert_near(affine_determinant(&map), 1, 0);
    }
}

static void vertex_colors_are_used_as_they_are(void **state) {
    const char *texts[] = {"v 0 0 0 1 0 0\nv 1 0 0 0 .2 0\nv 0 1 0\nf 1 2 3",
                           "v 0 0 0 255 0 0\nv 1 0 0 0 51 0\nv 0 1 0\nf 1 2 3"};
    for (size_t i = 0; i < COUNT_OF(texts); i++)
        assert_string_equal(describe(*state, load_text(*state, texts[i])),
                            "0,0,0#f00 1,0,0#030 0,1,0#ccc #fff\n");
    const Model *cloud = load_text(*state, "v 0 0 0 0 0 1\nv 1 0 0 1 0 0\n");
    assert_int_equal(cloud->triangle_count, 0);
    assert_int_equal(cloud->vertex_count, 2);
    assert_color(cloud->vertices[1].color, "#f00");
}

static void errors_name_the_file_and_line(void **state) {
    static const char *const cases[][2] = {
        {"v 0 0 0\r\nv 1 zero 0\r\n", "m.obj:2: \"zero\" is not a number"},
        {"v 0 \\\n0 0\nv nan 0 0\nf 1 2 1",
         "m.obj:4: the face uses the vertex on line 3, which is not a number"},
        {"v 1e39 0 0", "m.obj:1: \"1e39\" is not a number"},
        {"v 0,5 0 0", "m.obj:1: \"0,5\" is not a number; write a decimal point"},
        {"v 1", "m.obj:1: v has too few numbers"},
        {POINTS "f 1 2 4", "m.obj:4: vertex 4 is out of range"},
        {POINTS "f 0 1 2", "m.obj:4: the index in \"0\" is out of range"},
        {POINTS "f -4 1 2", "m.obj:4: the index in \"-4\" is out of range"},
        {POINTS "f 1 2 4294967299", "m.obj:4: the index in \"4294967299\" is out of range"},
        {POINTS "vt 0 0\nf 1/1 2/1 3/2", "m.obj:5: texture coordinate 2 is out of range"},
        {POINTS "f 1 2 3.5", "m.obj:4: \"3.5\" is not a corner"},
        {POINTS "f 1 2", "m.obj:4: a face needs three corners"},
        {POINTS "f 1 1 1", "m.obj: none of the faces has any area"},
        {"", "m.obj: the file has no faces or points"},
        {"mtllib m.mtl", "m.mtl:2: \"red\" is not a number"},
    };
    put(*state, "m.mtl", "newmtl a\nKd red");
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        put(*state, "m.obj", cases[i][0]);
        assert_contains(refusal(*state, "m.obj"), cases[i][1]);
    }
    put_bytes(*state, "m.obj", "v\0 \0", 4);
    assert_contains(refusal(*state, "m.obj"), "--encoding utf-16le");
    assert_contains(refusal(*state, "m.fbx"), "export it as .glb");
}

static void materials_give_color_and_alpha(void **state) {
    static const char *const cases[][2] = {
        {"Kd 1 0 0.2\nd 1\nTr 0\n", "#f03"},
        {"\tkd\t1 0 0.2  ", "#f03"},
        {"Kd 0.2", "#333"},
        {"Kd 1 0 0\nTr 0.25", "#ff0000bf"},
        {"d 0.2\nTr 0.2\nKd 0 0 0", "#0003"},
        {"Ns 10", "#ccc"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        assert_color(material_of(load_material(*state, cases[i][0]), 0)->color, cases[i][1]);
}

static void a_texture_replaces_kd_and_takes_its_options(void **state) {
    static const char *const cases[][2] = {
        {"Kd 0 0 1\nmap_kd a.png", "0,0,0/0,1 1,0,0/1,1 0.5,0.75,0/1,0 #fff\n"},
        {"map_Kd -s 2 2 a.png\nd .2", "0,0,0/0,1 1,0,0/2,1 0.5,0.75,0/2,-1 #fff3\n"},
        {"map_Kd -bm 1 -s 3 -o -1 \"2 b.png\"", "0,0,0/-1,1 1,0,0/2,1 0.5,0.75,0/2,0 #fff\n"},
        {"map_Kd -o 0 -7 0 -s 1 10 1 -clamp on a.png",
         "0,0,0/0,8 1,0,0/1,8 0.5,0.75,0/1,-2 #fff\n"},
    };
    put_texture(*state, "a.png");
    put_texture(*state, "2 b.png");
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const Model *model = load_material(*state, cases[i][0]);
        assert_string_equal(describe(*state, model), cases[i][1]);
        assert_int_equal(material_of(model, 0)->wrap_v, i == 3 ? WRAP_CLAMP : WRAP_REPEAT);
        assert_color(image_get(material_of(model, 0)->texture, 1, 0), "#00ff0064");
    }
}

static void libraries_are_found_however_they_are_named(void **state) {
    static const char *const headers[] = {
        "mtllib Peach Castle.mtl\nusemtl Material #25",
        "mtllib m.mtl b.mtl\nusemtl b",
        "mtllib b.mtl\tm.mtl\nusemtl b # red",
        "mtllib B.MTL\nusemtl B",
        "usemtl b\nmtllib .\\b.mtl",
        "mtllib \"m.mtl\" \"b.mtl\"\nusemtl b",
    };
    Desk *desk = *state;
    put(desk, "Peach Castle.mtl", "newmtl Material #25\nKd 1 0 0\nnewmtl Material #26\nKd 0 0 1");
    put(desk, "m.mtl", "newmtl a\nKd 0 1 0");
    put(desk, "b.mtl", "newmtl b\nKd 1 0 0");
    for (size_t i = 0; i < COUNT_OF(headers); i++) {
        const char *text = arena_format(&desk->arena, "%s\n" POINTS "f 1 2 3", headers[i]);
        assert_string_equal(describe(desk, load_text(desk, text)), TRIANGLE "#f00\n");
        assert_null(strstr(summary(desk), "warning"));
    }
}

static void an_absolute_path_counts_only_within_the_models_folder(void **state) {
    Desk *desk = *state;
    put_texture(desk, "a.png");
    put_texture(desk, "art/b.png");
    assert_non_null(material_of(load_material(desk, "map_Kd E:\\My Art\\A.PNG"), 0)->texture);
    assert_contains(summary(desk), "note: found E:\\My Art\\A.PNG beside the model");
    const char *inputs[] = {"m.obj", "m.mtl", "a.png"};
    for (size_t i = 0; i < COUNT_OF(inputs); i++) {
        assert_true(report_has_input(&desk->report, on_desk(desk, inputs[i])));
        assert_contains(summary(desk), on_desk(desk, inputs[i]));
    }
    assert_non_null(material_of(load_material(desk, "map_Kd ART\\\\B.png"), 0)->texture);
    put(desk, "inner/m.mtl",
        arena_format(&desk->arena, "newmtl a\nmap_Kd %s", on_desk(desk, "art/b.png")));
    put(desk, "inner/m.obj", MAPPED);
    assert_null(material_of(load(desk, "inner/m.obj"), 0)->texture);
}

static void what_is_missing_is_a_warning(void **state) {
    assert_color(material_of(load_text(*state, MAPPED), 0)->color, "#ccc");
    assert_contains(summary(*state), "warning: cannot find the material library m.mtl");
    assert_string_equal(describe(*state, load_material(*state, "Kd 0 0 1\nmap_Kd gone.png")),
                        TRIANGLE "#00f\n");
    assert_contains(summary(*state), "warning: cannot find the texture gone.png");
    const Model *model = load_text(*state, "mtllib m.mtl\n" POINTS "usemtl a\nf 1 2 3\n"
                                           "usemtl other\nf 3 2 1");
    assert_color(material_of(model, 0)->color, "#00f");
    assert_color(material_of(model, 1)->color, "#ccc");
    assert_contains(summary(*state), "no UVs");
    assert_contains(summary(*state), "no library defines the material other");
}

static void a_texture_that_is_no_image_is_an_error(void **state) {
    put(*state, "notes.txt", "private words");
    put(*state, "m.mtl", "newmtl a\nmap_Kd notes.txt");
    put(*state, "m.obj", MAPPED);
    const char *message = refusal(*state, "m.obj");
    assert_contains(message, "m.mtl:2: ");
    assert_contains(message, "notes.txt");
    assert_null(strstr(message, "private"));
}

static void many_materials_share_one_image(void **state) {
    Desk *desk = *state;
    Buffer obj = {0}, mtl = {0};
    buffer_add(&obj, "mtllib m.mtl\nvt 0 0\n" POINTS);
    for (int i = 0; i < 50000; i++) {
        buffer_format(&mtl, "newmtl m%d\nmap_Kd %s\n", i, i % 2 ? "a.png" : "./A.PNG");
        buffer_format(&obj, "usemtl m%d\nf 1/1 2/1 3/1\n", i);
    }
    put_texture(desk, "a.png");
    put(desk, "m.mtl", arena_take(&desk->arena, &mtl));
    const Model *model = load_text(desk, arena_take(&desk->arena, &obj));
    assert_int_equal(model->material_count, 50000);
    assert_int_equal(model->texture_count, 1);
}

static void tr_1_everywhere_means_opaque(void **state) {
    assert_color(material_of(load_material(*state, "Tr 1.0\nnewmtl b\nTr 1\nd 1"), 0)->color,
                 "#ccc");
    assert_contains(summary(*state), "note: every material has Tr 1");
    assert_color(material_of(load_material(*state, "Tr 1\nnewmtl b\nTr 0"), 0)->color, "#ccc0");
    assert_color(material_of(load_material(*state, "Tr 1\nd 0.2"), 0)->color, "#ccc3");
}

static void map_d_gives_its_alpha_or_its_brightness(void **state) {
    static const char *const cases[][2] = {
        {"map_Kd red.png\nmap_d grey.png", "#f003"},  {"map_d veil.png\nmap_Kd red.png", "#f006"},
        {"Kd 0 0 1\nmap_d -s 2 2 grey.png", "#00f3"}, {"map_Kd grey.png\nmap_d grey.png", "#333"},
        {"map_Kd veil.png\nmap_d veil.png", "#0006"}, {"map_Kd red.png\nmap_d gone.png", "#f00"}};
    put_texel(*state, "red.png", (Color){255, 0, 0, 255});
    put_texel(*state, "grey.png", (Color){51, 51, 51, 255});
    put_texel(*state, "veil.png", (Color){0, 0, 0, 102});
    for (size_t i = 0; i < COUNT_OF(cases); i++)
        assert_color(middle_of(load_material(*state, cases[i][0]), 0).color, cases[i][1]);
}

static void a_texture_is_found_at_any_depth_in_a_folder_for_textures(void **state) {
    static const char *const cases[][2] = {
        {"skin.png", "#f00"}, {"C:\\work\\head\\SKIN.png", "#0f0"}, {"../old/Deep.png", "#00f"}};
    put_texel(*state, "Textures/Body/skin.png", (Color){255, 0, 0, 255});
    put_texel(*state, "Textures/Head/skin.png", (Color){0, 255, 0, 255});
    put_texel(*state, "Textures/Body/Maps/skin.png", (Color){0, 0, 0, 255});
    put_texel(*state, "Textures/Body/Maps/deep.png", (Color){0, 0, 255, 255});
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const char *statement = arena_format(&((Desk *)*state)->arena, "map_Kd %s", cases[i][0]);
        assert_color(middle_of(load_material(*state, statement), 0).color, cases[i][1]);
        assert_contains(summary(*state), "note: found");
    }
}

static void a_faint_alpha_is_not_opacity(void **state) {
    put_texel(*state, "faint.png", (Color){255, 0, 0, 17});
    assert_color(middle_of(load_material(*state, "d 1\nmap_Kd faint.png"), 0).color, "#f00");
    assert_contains(summary(*state), "faint all over");
    assert_int_equal(middle_of(load_material(*state, "d 0.99\nmap_Kd faint.png"), 0).color.a, 17);
}

static void polypaint_colors_the_vertices_before_it(void **state) {
    const char *text = "v 9 9 9\n" POINTS "#MRGB ffff000000000000\n#MRGB ff0000FF\nf 2 3 4";
    const Model *model = load_text(*state, text);
    assert_color(corner_of(model, 0, 0)->color, "#f00");
    assert_color(corner_of(model, 0, 2)->color, "#00f");
    assert_null(strstr(summary(*state), "no material"));
    load_text(*state, POINTS "f 1 2 3");
    assert_contains(summary(*state), "the model has no material");
}

static void what_is_no_number_matters_only_where_it_is_used(void **state) {
    Desk *desk = *state;
    put_texture(desk, "a.png");
    const char *wanted = describe(desk, load_material(desk, "map_Kd a.png"));
    const char *text = MAPPED "vt nan nan\nvt -1.#IND00 1.#QNAN0\nvn -nan(ind) 0 0\nv inf 0 0\n";
    assert_string_equal(describe(desk, load_text(desk, text)), wanted);
    put(desk, "m.obj", arena_format(&desk->arena, "%sf 1/1 2/2 3/5", text));
    assert_contains(refusal(desk, "m.obj"),
                    "m.obj:14: the face uses the texture coordinate on line 11");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        desk_test(each_spelling_gives_the_same_triangle),
        desk_test(a_convex_face_is_a_fan_from_its_first_corner),
        desk_test(a_concave_face_keeps_its_area_in_any_plane),
        desk_test(random_and_huge_outlines_keep_their_area),
        desk_test(faces_without_area_are_counted_and_slivers_stay),
        desk_test(map_coordinates_keep_their_detail),
        desk_test(the_up_axis_becomes_y_without_mirroring),
        desk_test(vertex_colors_are_used_as_they_are),
        desk_test(errors_name_the_file_and_line),
        desk_test(materials_give_color_and_alpha),
        desk_test(a_texture_replaces_kd_and_takes_its_options),
        desk_test(libraries_are_found_however_they_are_named),
        desk_test(an_absolute_path_counts_only_within_the_models_folder),
        desk_test(what_is_missing_is_a_warning),
        desk_test(a_texture_that_is_no_image_is_an_error),
        desk_test(many_materials_share_one_image),
        desk_test(tr_1_everywhere_means_opaque),
        desk_test(map_d_gives_its_alpha_or_its_brightness),
        desk_test(a_texture_is_found_at_any_depth_in_a_folder_for_textures),
        desk_test(a_faint_alpha_is_not_opacity),
        desk_test(polypaint_colors_the_vertices_before_it),
        desk_test(what_is_no_number_matters_only_where_it_is_used),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
