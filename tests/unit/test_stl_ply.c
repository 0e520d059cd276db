#include "model_files.h"

#define TRIANGLE "0,0,0 1,0,0 0,1,0 "
#define PLY_HEADER(format)                                                                         \
    "ply\nformat " format " 1.0\nelement vertex 3\nproperty float x\nproperty float y\n"           \
    "property float z\nelement face 1\nproperty list uchar int vertex_indices\nend_header\n"
#define STL_FACET "facet normal 0 0 1\nouter loop\nvertex 0 0 0\nvertex 1 0 0\nvertex 0 1 0\n"

#define XYZ "property double x\nproperty double y\nproperty double z\n"
#define CORNER_LIST "property list uchar int vertex_indices\n"

static const float corners[] = {0, 0, 0, 1, 0, 0, 0, 1, 0};

static void text_files_give_the_same_triangle(void **state) {
    static const char *const cases[][2] = {
        {"m.stl", "solid a\n" STL_FACET "endloop\nendfacet\nendsolid a\n"},
        {"m.stl", "\xEF\xBB\xBF\nSOLID A\r\n" STL_FACET "ENDLOOP\r\nENDFACET\r\nENDSOLID"},
        {"m.stl", "solid vertex 1\n" STL_FACET "endloop\nendfacet\nendsolid\nsolid b\nendsolid b"},
        {"m.stl", "solid a facet normal nan nan nan outer loop vertex 0 0 0 vertex 1e0 0 0 vertex "
                  "0 +1 0 endloop endfacet endsolid a"},
        {"m.ply",
         "ply\nformat ascii 1.0\nelement face 1\nproperty list uint8 uint32 vertex_index\nelement "
         "vertex 3\n" XYZ "end_header\n3 0 1 2\n0 0 0\n1 0 0\n0 1 0"},
        {"m.ply", PLY_HEADER("ascii") "0 0 0\n1 0 0\n0 1 0\n3 0 1 2\n"},
        {"m.ply",
         PLY_HEADER(
             "ascii 1.0\nelement camera 1\nproperty float zoom\ncomment") "7\n0 0 0\n1 0 0\n0 1 "
                                                                          "0\n3 0 1 2\n"},
        {"m.ply", "\xEF\xBB\xBF" PLY_HEADER("ascii") "0 0 0\r\n1\t0 0 \r\n0 1 0\r\n3 0 1 2"},
        {"m.ply", PLY_HEADER("ascii") "\n0 0 0\n\n\n1 0 0\n0 1 0\n \n3 0 1 2\n\n"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        put(*state, cases[i][0], cases[i][1]);
        assert_string_equal(describe(*state, load(*state, cases[i][0])), TRIANGLE "#ccc\n");
    }
}

static void binary_stl_may_start_like_text(void **state) {
    char stl[140] = "solid, but binary";
    stl[80] = 1;
    memcpy(stl + 96, corners, 36);
    put_bytes(*state, "m.stl", stl, sizeof stl);
    assert_string_equal(describe(*state, load(*state, "m.stl")), TRIANGLE "#ccc\n");
    put_bytes(*state, "m.stl", stl, 120);
    assert_contains(refusal(*state, "m.stl"), "cut short");
}

static void binary_ply_may_start_with_any_byte(void **state) {
    for (const char *first = "\n\r \t\f"; *first; first++) {
        Buffer ply = {0};
        buffer_add(&ply, PLY_HEADER("binary_little_endian"));
        size_t start = ply.length;
        buffer_append(&ply, corners, 36);
        buffer_append(&ply, "\3\0\0\0\0\1\0\0\0\2\0\0\0", 13);
        ply.data[start] = *first;
        put_bytes(*state, "m.ply", ply.data, ply.length);
        assert_near(model_area(load(*state, "m.ply")), 0.5, 1e-9);
        put_bytes(*state, "m.ply", ply.data, ply.length - 1);
        assert_contains(refusal(*state, "m.ply"), "cut short");
        buffer_free(&ply);
    }
}

static void bad_files_are_refused(void **state) {
    static const char *const cases[][3] = {
        {"m.stl", "solid a\n" STL_FACET, "cut short"},
        {"m.stl", "solid a\nouter loop\nvertex 0,5 0 0", "m.stl:3: \"0,5\" is not a number; write"},
        {"m.stl", "solid a\nouter loop\nvertex 0 0 0\nendloop", "m.stl:4: a facet needs three"},
        {"m.stl", "\xFF\xFEs", "UTF-16"},
        {"m.ply", "\xFF\xFEp", "UTF-16"},
        {"m.ply", PLY_HEADER("ascii") "0 0 0\n1 0 0\n0 1 0\n3 0 1 -1\n", "m.ply:13: vertex -1 is"},
        {"m.ply", PLY_HEADER("ascii") "0 0 0\n1 0 0\n0 1 nan\n3 0 1 2\n",
         "face 1: a coordinate is"},
        {"m.ply", "ply\nproperty int\xC2\xA0x\n", "m.ply:2: the line has a no-break space"},
        {"m.ply", "v 0 0 0\n", "not PLY"},
        {"m.ply", "ply\nformat ascii 1.0\n", "the header has no end"},
        {"m.ply", "ply\nelement vertex 4000000000\n", "over the limit of 30000000 vertices"},
        {"m.ply", "ply\nelement face 10000001\n", "over the limit of 10000000 triangles"},
        {"m.ply", PLY_HEADER("ascii") "0 0 0\n1 0 0\n", "m.ply:11: the file is cut short"},
        {"m.ply", PLY_HEADER("ascii") "0 0 0\n1 x 0\n0 1 0\n3 0 1 2\n", "m.ply:11: "},
        {"m.ply", PLY_HEADER("ascii") "0 0 0\n1 0 0\n0 1 0\n3 0 1 3\n", "out of range"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        put(*state, cases[i][0], cases[i][1]);
        assert_contains(refusal(*state, cases[i][0]), cases[i][2]);
    }
}

static void stl_colors_follow_either_convention(void **state) {
    static const struct {
        const char *title;
        uint16_t bits;
        const char *color;
    } cases[] = {{"", 0x001F, "#ccc"},
                 {"", 0x801F, "#00f"},
                 {"", 0xFC00, "#f00"},
                 {"a COLOR=\x11\x22\x33\xFF", 0x001F, "#f00"},
                 {"COLOR=\x11\x22\x33\xFF", 0x8000, "#123"},
                 {"COLOR=\x11\x22\x33\xFF", 0, "#123"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        char stl[134] = {[80] = 1};
        memcpy(stl, cases[i].title, strlen(cases[i].title) + 1);
        memcpy(stl + 96, corners, sizeof corners);
        memcpy(stl + 132, &cases[i].bits, 2);
        put_bytes(*state, "m.stl", stl, sizeof stl);
        assert_color(middle_of(load(*state, "m.stl"), 0).color, cases[i].color);
    }
}

/* One triangle, with more properties on its vertices and on its face. */
static const Model *load_ply(Desk *desk, const char *on_vertex, const char *vertex_values,
                             const char *on_face, const char *face_values) {
    put(desk, "m.ply",
        arena_format(&desk->arena,
                     "ply\nformat ascii 1.0\nelement vertex 3\n" XYZ
                     "%selement face 1\n" CORNER_LIST
                     "%send_header\n0 0 0 %s\n1 0 0 %s\n0 1 0 %s\n3 0 1 2 %s\n",
                     on_vertex, on_face, vertex_values, vertex_values, vertex_values, face_values));
    return load(desk, "m.ply");
}

static const char *color_properties(Desk *desk, const char *type, const char *prefix) {
    return arena_format(&desk->arena,
                        "property %s %sred\nproperty %s %sgreen\nproperty %s %sblue\n", type,
                        prefix, type, prefix, type, prefix);
}

static void ply_colors_have_any_type_name_and_owner(void **state) {
    static const char *const cases[][3] = {
        {"uchar", "", "255 51 0"}, {"int", "", "255 51 0"},          {"float", "", "255.0 51.0 0"},
        {"double", "", "1 0.2 0"}, {"ushort", "", "65535 13107 0"},  {"ushort", "", "255 51 0"},
        {"char", "", "-1 51 0"},   {"uchar", "diffuse_", "255 51 0"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const char *properties = color_properties(*state, cases[i][0], cases[i][1]);
        assert_color(middle_of(load_ply(*state, properties, cases[i][2], "", ""), 0).color, "#f30");
        assert_color(middle_of(load_ply(*state, "", "", properties, cases[i][2]), 0).color, "#f30");
    }
    const char *bytes = color_properties(*state, "uchar", "");
    assert_color(middle_of(load_ply(*state, bytes, "1 1 1", "", ""), 0).color, "#010101");
    assert_color(middle_of(load_ply(*state, bytes, "255 255 255", bytes, "0 0 255"), 0).color,
                 "#00f");
    assert_color(middle_of(load_ply(*state, bytes, "0 255 0", bytes, "255 255 255"), 0).color,
                 "#0f0");
    load_ply(*state, "property uchar alpha\n", "100", "", "");
    assert_contains(summary(*state), "not used: the colours' alpha");
}

static void ply_uvs_lie_on_vertices_or_on_faces(void **state) {
    Desk *desk = *state;
    put_texture(desk, "my art.png");
    const char *uvs = "comment TextureFile my art.png\nproperty float s\nproperty float t\n";
    assert_string_equal(describe(desk, load_ply(desk, uvs, ".5 .25", "", "")),
                        "0,0,0/0.5,0.75 1,0,0/0.5,0.75 0,1,0/0.5,0.75 #fff\n");
    put(desk, "m.ply",
        "ply\nformat ascii 1.0\ncomment TextureFile gone.png\ncomment TextureFile my art.png \n"
        "element vertex 3\n" XYZ "element face 3\n" CORNER_LIST
        "property list uchar float texcoord\nproperty int texnumber\nend_header\n0 0 0\n1 0 0\n0 1 "
        "0\n"
        "3 0 1 2 6 0 0 1 0 0 1 1\n3 0 1 2 6 0 0 0 0 0 0 0\n3 2 1 0 6 2 0 3 0 4 0 1\n");
    assert_string_equal(describe(desk, load(desk, "m.ply")),
                        "0,0,0/0,1 1,0,0/1,1 0,1,0/0,0 #fff\n" TRIANGLE
                        "#ccc\n0,1,0/2,1 1,0,0/3,1 0,0,0/4,1 #fff\n");
}

static void ply_strips_keep_their_winding(void **state) {
    put(*state, "m.ply",
        "ply\nformat ascii 1.0\nelement vertex 4\n" XYZ
        "element tristrips 1\nproperty list int int vertex_indices\nend_header\n"
        "0 0 0\n1 0 0\n0 1 0\n1 1 0\n8 0 1 2 3 -1 0 1 3\n");
    assert_string_equal(describe(*state, load(*state, "m.ply")),
                        TRIANGLE "#ccc\n0,1,0 1,0,0 1,1,0 #ccc\n0,0,0 1,0,0 1,1,0 #ccc\n");
}

static void big_endian_ply_reads_every_type(void **state) {
    static const char ply[] =
        "ply\r\nformat binary_big_endian 1.0\r\nelement vertex 1\r\nproperty short x\r\n"
        "property list uchar ushort other\r\nproperty float y\r\nproperty double "
        "z\r\nend_header\r\n"
        "\xFF\xFE"
        "\1\7\7"
        "\x3F\xC0\0\0"
        "\x40\x08\0\0\0\0\0\0";
    put_bytes(*state, "m.ply", ply, sizeof ply - 1);
    assert_vector(vertex_position(load(*state, "m.ply")->vertices), -2, 1.5, 3);
}

static void a_ply_cloud_keeps_its_colors_and_drops_what_is_no_number(void **state) {
    put(*state, "m.ply",
        "ply\nformat ascii 1.0\nelement vertex 3\n" XYZ
        "property uchar red\nproperty uchar green\nproperty uchar blue\n"
        "element face 0\nend_header\n0 0 0 255 0 0\nnan nan nan 0 0 0\n1 2 3 0 51 102");
    const Model *model = load(*state, "m.ply");
    assert_true(model->vertex_count == 2 && model->triangle_count == 0);
    assert_color(model->vertices[1].color, "#036");
    assert_color(model->materials->color, "#fff");
    assert_contains(summary(*state), "dropped 1 point that is not a number");
}

static void ply_normals_are_read_on_request(void **state) {
    Desk *desk = *state;
    const char *normals = "property float nx\nproperty float ny\nproperty float nz\n";
    assert_null(load_ply(desk, normals, "3 0 4", "", "")->normals);
    desk->reading = (ModelReading){UP_Z, .wants_finish = true};
    assert_vector(middle_of(load(desk, "m.ply"), 0).normal, 0.6, 0.8, 0);
}

static void map_coordinates_keep_their_detail_and_their_origin(void **state) {
    static const char *const cases[][2] = {
        {"m.ply", "ply\nformat ascii 1.0\nelement vertex 3\n" XYZ "element face 1\n" CORNER_LIST
                  "end_header\n5000000.01 7 0\n5000000.02 7 0\n5000000.01 7.01 0\n3 0 1 2"},
        {"m.stl", "solid\nouter loop\nvertex 5000000.01 7 0\nvertex 5000000.02 7 0\nvertex "
                  "5000000.01 7.01 0\nendloop\nendsolid"}};
    Desk *desk = *state;
    desk->reading.up = UP_Z;
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        put(desk, cases[i][0], cases[i][1]);
        const Model *model = load(desk, cases[i][0]);
        assert_near(model_area(model), 0.00005, 1e-9);
        Vec3 corner = corners_of(model, 0).c;
        assert_vector(model_point_from_file(model, (Vec3){5000000.01, 7.01, 0}), corner.x, corner.y,
                      corner.z);
    }
}

static void a_splat_has_the_color_of_its_first_harmonics(void **state) {
    put(*state, "m.ply",
        "ply\nformat ascii 1.0\nelement vertex 1\nproperty float x\nproperty float y\n"
        "property float f_dc_0\nproperty float f_dc_1\nproperty float f_dc_2\nend_header\n0 0 9 "
        "0.3545 -9\n");
    assert_color(load(*state, "m.ply")->vertices->color, "#f90");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        desk_test(text_files_give_the_same_triangle),
        desk_test(binary_stl_may_start_like_text),
        desk_test(binary_ply_may_start_with_any_byte),
        desk_test(bad_files_are_refused),
        desk_test(stl_colors_follow_either_convention),
        desk_test(ply_colors_have_any_type_name_and_owner),
        desk_test(ply_uvs_lie_on_vertices_or_on_faces),
        desk_test(ply_strips_keep_their_winding),
        desk_test(big_endian_ply_reads_every_type),
        desk_test(a_ply_cloud_keeps_its_colors_and_drops_what_is_no_number),
        desk_test(a_splat_has_the_color_of_its_first_harmonics),
        desk_test(ply_normals_are_read_on_request),
        desk_test(map_coordinates_keep_their_detail_and_their_origin),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
