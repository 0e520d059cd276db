#include "model_files.h"

#include "geometry/paint.h"

#define TRIANGLE "0,0,0 1,0,0 0,1,0 "
#define WHITE ((Color){255, 255, 255, 255})
#define TEXTURED "\"pbrMetallicRoughness\":{\"baseColorTexture\":{\"index\":0}}"
#define PLY_HEADER(format)                                                                         \
    "ply\nformat " format " 1.0\nelement vertex 3\nproperty float x\nproperty float y\n"           \
    "property float z\nelement face 1\nproperty list uchar int vertex_indices\nend_header\n"
#define STL_FACET "facet normal 0 0 1\nouter loop\nvertex 0 0 0\nvertex 1 0 0\nvertex 0 1 0\n"

/* Positions, UVs and colours. */
static const float attributes[] = {0, 0, 0, 1, 0, 0, 0, 1,       0, 0, 0, 1,
                                   0, 0, 1, 1, 0, 0, 0, 0.2140F, 0, 0, 0, 1};

/* One triangle. Each part is JSON, and may be left out. */
typedef struct {
    const char *nodes, *material, *primitive, *attributes, *sampler, *image, *uri;
} Gltf;

static const char *or_else(const char *text, const char *fallback) {
    return text ? text : fallback;
}

static const char *gltf_text(Desk *desk, Gltf parts) {
    return arena_format(
        &desk->arena,
        "{\"asset\":{\"version\":\"2.0\"},\"extensionsUsed\":[\"KHR_texture_transform\"],"
        "\"scene\":0,\"scenes\":[{\"nodes\":[0]}],\"nodes\":[%s],\"materials\":[{%s}],"
        "\"meshes\":[{\"primitives\":[{%s\"attributes\":{%s\"POSITION\":0,\"TEXCOORD_0\":1}}]}],"
        "\"textures\":[{\"source\":0,\"sampler\":0}],\"samplers\":[{%s}],"
        "\"images\":[{\"uri\":\"%s\"}],\"buffers\":[{%s\"byteLength\":96}],"
        "\"bufferViews\":[{\"buffer\":0,\"byteLength\":96}],\"accessors\":["
        "{\"bufferView\":0,\"componentType\":5126,\"count\":3,\"type\":\"VEC3\"},"
        "{\"bufferView\":0,\"byteOffset\":36,\"componentType\":5126,\"count\":3,\"type\":\"VEC2\"},"
        "{\"bufferView\":0,\"byteOffset\":60,\"componentType\":5126,\"count\":3,\"type\":\"VEC3\"}]"
        "}",
        or_else(parts.nodes, "{\"mesh\":0}"), or_else(parts.material, ""),
        or_else(parts.primitive, parts.material ? "\"material\":0," : ""),
        or_else(parts.attributes, ""), or_else(parts.sampler, ""),
        or_else(parts.image, "my%20art.png"), or_else(parts.uri, "\"uri\":\"My%20Data.bin\","));
}

static const Model *load_gltf(Desk *desk, Gltf parts) {
    put_bytes(desk, "my data.bin", attributes, sizeof attributes);
    put_texture(desk, "my art.png");
    put(desk, "m.gltf", gltf_text(desk, parts));
    return load(desk, "m.gltf");
}

static void nodes_place_their_meshes_and_mirrors_keep_the_front(void **state) {
    assert_string_equal(describe(*state, load_gltf(*state, (Gltf){0})), TRIANGLE "#ccc\n");
    Gltf parts = {"{\"translation\":[5,0,0],\"rotation\":[0.5,0.5,0.5,0.5],\"children\":[1,2]},"
                  "{\"mesh\":0,\"scale\":[2,3,1]},{\"mesh\":0,\"scale\":[-1,1,1]}"};
    assert_string_equal(describe(*state, load_gltf(*state, parts)),
                        "5,0,0 5,2,0 5,0,3 #ccc\n5,0,0 5,0,1 5,-1,0 #ccc\n");
}

static void linear_colors_become_srgb(void **state) {
    Gltf parts = {.material = "\"doubleSided\":true,"
                              "\"pbrMetallicRoughness\":{\"baseColorFactor\":[0.5,0,1,0.2]}"};
    const ModelMaterial *material = material_of(load_gltf(*state, parts), 0);
    assert_color(material->color, "#bc00ff");
    assert_true(material->is_double_sided);
    const Model *model = load_gltf(*state, (Gltf){.attributes = "\"COLOR_0\":2,"});
    assert_string_equal(describe(*state, model), "0,0,0#f00 1,0,0#007f00 0,1,0#00f #fff\n");
    assert_false(material_of(model, 0)->is_double_sided);
}

static void the_alpha_mode_decides_what_is_see_through(void **state) {
    static const char *const cases[][2] = {
        {TEXTURED, "#0f0"},
        {TEXTURED ",\"alphaMode\":\"BLEND\"", "#00ff0064"},
        {TEXTURED ",\"alphaMode\":\"MASK\"", "#0f00"},
        {TEXTURED ",\"alphaMode\":\"MASK\",\"alphaCutoff\":0.3", "#0f0"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const Model *model = load_gltf(*state, (Gltf){.material = cases[i][0]});
        assert_color(material_color(material_of(model, 0), WHITE, 0.75, 0.5, true), cases[i][1]);
    }
    Gltf glass = {.material = "\"alphaMode\":\"BLEND\","
                              "\"pbrMetallicRoughness\":{\"baseColorFactor\":[1,0,0,0.2]}"};
    assert_color(material_of(load_gltf(*state, glass), 0)->color, "#f003");
}

static void textures_are_transformed_and_wrapped(void **state) {
    Gltf parts = {.material = "\"pbrMetallicRoughness\":{\"baseColorTexture\":{\"index\":0,"
                              "\"extensions\":{\"KHR_texture_transform\":"
                              "{\"offset\":[0.25,0.5],\"scale\":[2,3],\"rotation\":0.5}}}}"};
    const Model *model = load_gltf(*state, parts);
    const double wanted[3][2] = {{0, 0}, {2 * cos(.5), -2 * sin(.5)}, {3 * sin(.5), 3 * cos(.5)}};
    for (int i = 0; i < 3; i++) {
        assert_near(corner_of(model, 0, i)->uv[0], 0.25 + wanted[i][0], 1e-5);
        assert_near(corner_of(model, 0, i)->uv[1], 0.5 + wanted[i][1], 1e-5);
    }
    model = load_gltf(*state,
                      (Gltf){.material = TEXTURED, .sampler = "\"wrapS\":33648,\"wrapT\":33071"});
    const ModelMaterial *material = material_of(model, 0);
    assert_int_equal(material->wrap_v, WRAP_CLAMP);
    assert_color(material_color(material, WHITE, 1.25, 0, true), "#0f0");
    assert_color(material_color(material, WHITE, 1.75, 0, true), "#f00");
}

static void companions_are_listed_or_missed(void **state) {
    Desk *desk = *state;
    load_gltf(desk, (Gltf){.material = TEXTURED});
    assert_true(report_has_input(&desk->report, on_desk(desk, "my data.bin")));
    assert_true(report_has_input(&desk->report, on_desk(desk, "my art.png")));
    assert_contains(summary(desk), "my data.bin");
    assert_null(
        material_of(load_gltf(desk, (Gltf){.material = TEXTURED, .image = "x.png"}), 0)->texture);
    assert_contains(summary(desk), "warning: cannot find the texture x.png");
    put(desk, "m.gltf", gltf_text(desk, (Gltf){.uri = "\"uri\":\"gone.bin\","}));
    assert_contains(refusal(desk, "m.gltf"), "m.gltf: cannot find gone.bin");
}

static void a_glb_holds_its_data_and_texture(void **state) {
    Desk *desk = *state;
    Buffer png = two_texels(), uri = {0}, glb = {0};
    buffer_add(&uri, "data:image/png;base64,");
    buffer_add_base64(&uri, png.data, png.length);
    const char *json = gltf_text(desk, (Gltf){.material = TEXTURED, .image = uri.data, .uri = ""});
    uint32_t length = ((uint32_t)strlen(json) + 3) / 4 * 4;
    buffer_append(&glb, (uint32_t[]){0x46546C67, 2, length + 124, length, 0x4E4F534A}, 20);
    buffer_format(&glb, "%-*s", (int)length, json);
    buffer_append(&glb, (uint32_t[]){sizeof attributes, 0x004E4942}, 8);
    buffer_append(&glb, attributes, sizeof attributes);
    put_bytes(desk, "m.GLB", glb.data, glb.length);
    assert_color(image_get(material_of(load(desk, "m.GLB"), 0)->texture, 0, 0), "#f00");
    put_bytes(desk, "m.GLB", glb.data, glb.length - 9);
    assert_contains(refusal(desk, "m.GLB"), "cut short");
    buffer_free(&png), buffer_free(&uri), buffer_free(&glb);
}

static void points_make_a_cloud(void **state) {
    const Model *model = load_gltf(*state, (Gltf){.primitive = "\"mode\":0,"});
    assert_true(model->vertex_count == 3 && model->triangle_count == 0);
    put(*state, "m.ply",
        "ply\nformat ascii 1.0\nelement vertex 2\nproperty float x\nproperty float y\n"
        "property float z\nproperty uchar red\nproperty uchar green\nproperty uchar blue\n"
        "end_header\n0 0 0 255 0 0\n1 2 3 0 51 102");
    model = load(*state, "m.ply");
    assert_true(model->vertex_count == 2 && model->triangle_count == 0);
    assert_color(model->vertices[1].color, "#036");
    assert_color(model->materials->color, "#fff");
}

static void text_files_give_the_same_triangle(void **state) {
    static const char *const cases[][2] = {
        {"m.stl", "solid a\n" STL_FACET "endloop\nendfacet\nendsolid a\n"},
        {"m.stl", "\xEF\xBB\xBF\nSOLID A\r\n" STL_FACET "ENDLOOP\r\nENDFACET\r\nENDSOLID"},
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
    memcpy(stl + 96, attributes, 36);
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
        buffer_append(&ply, attributes, 36);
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
        {"m.glb", "", "m.glb: the file is empty"},
        {"m.gltf", "<html>", "not glTF"},
        {"m.gltf", "{\"asset\":", "m.gltf:1: not valid JSON"},
        {"m.stl", "solid a\n" STL_FACET, "cut short"},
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

int main(void) {
    const struct CMUnitTest tests[] = {
        desk_test(nodes_place_their_meshes_and_mirrors_keep_the_front),
        desk_test(linear_colors_become_srgb),
        desk_test(the_alpha_mode_decides_what_is_see_through),
        desk_test(textures_are_transformed_and_wrapped),
        desk_test(companions_are_listed_or_missed),
        desk_test(a_glb_holds_its_data_and_texture),
        desk_test(points_make_a_cloud),
        desk_test(text_files_give_the_same_triangle),
        desk_test(binary_stl_may_start_like_text),
        desk_test(binary_ply_may_start_with_any_byte),
        desk_test(bad_files_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
