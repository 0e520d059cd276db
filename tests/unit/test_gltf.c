#include "gltf_files.h"

#define TRIANGLE "0,0,0 1,0,0 0,1,0 "
#define WHITE ((Color){255, 255, 255, 255})
#define TEXTURED "\"pbrMetallicRoughness\":{\"baseColorTexture\":{\"index\":0}}"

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
    assert_contains(refusal(desk, "m.gltf"), "m.gltf: cannot find the data file gone.bin");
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

static void points_make_a_cloud_in_their_material_color(void **state) {
    Gltf parts = {.primitive = "\"mode\":0,\"material\":0,",
                  .material = "\"pbrMetallicRoughness\":{\"baseColorFactor\":[1,0,0,1]}"};
    const Model *model = load_gltf(*state, parts);
    assert_true(model->vertex_count == 3 && model->triangle_count == 0);
    assert_color(material_color(model->materials, model->vertices->color, 0, 0, false), "#f00");
}

static void vertex_alpha_counts_by_the_alpha_mode(void **state) {
    static const float colors[] = {1, 1, 1, 0.2F, 1, 1, 1, 0.2F, 1, 1, 1, 1};
    static const char *const cases[][4] = {{"VEC4", "OPAQUE", "#fff", "#fff"},
                                           {"VEC4", "BLEND", "#fff3", "#fff"},
                                           {"VEC4", "MASK", "#fff0", "#fff"},
                                           {"VEC3", "BLEND", "#fff", NULL}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Sketch sketch = sketch_of_triangle(*state);
        add_rows(&sketch, cases[i][0], GL_FLOAT, colors, sizeof colors, 3, "");
        const Model *model = load_sketch(
            &sketch,
            ONE_NODE
            "'materials':[{'alphaMode':'%s'}],"
            "'meshes':[{'primitives':[{'material':0,'attributes':{'POSITION':0,'COLOR_0':1}}]}]",
            cases[i][1]);
        assert_color(model_surface_at(model, 0, (Vec3){1, 0, 0}, false).color, cases[i][2]);
        if (cases[i][3])
            assert_color(model_surface_at(model, 0, (Vec3){0, 0, 1}, false).color, cases[i][3]);
    }
}

static void a_nearest_filter_keeps_texels_square(void **state) {
    Gltf parts = {.material = TEXTURED};
    assert_color(material_color(material_of(load_gltf(*state, parts), 0), WHITE, 0.45, 0, false),
                 "#960");
    parts.sampler = "\"magFilter\":9728";
    assert_color(material_color(material_of(load_gltf(*state, parts), 0), WHITE, 0.45, 0, false),
                 "#f00");
}

static void integers_stand_for_shares_or_for_themselves(void **state) {
    const struct {
        int type;
        const void *uvs;
        const char *more, *wanted;
    } cases[] = {{GL_UNSIGNED_BYTE, (uint8_t[12]){255, 51}, ",'normalized':true", "/1,0.2 "},
                 {GL_BYTE, (int8_t[12]){-128, 127}, ",'normalized':true", "/-1,1 "},
                 {GL_UNSIGNED_SHORT, (uint16_t[6]){65535, 13107}, ",'normalized':true", "/1,0.2 "},
                 {GL_SHORT, (int16_t[6]){-32767, 32767}, ",'normalized':true", "/-1,1 "},
                 {GL_SHORT, (int16_t[6]){-300, 4095}, "", "/-300,4095 "}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Sketch sketch = sketch_of_triangle(*state);
        add_rows(&sketch, "VEC2", cases[i].type, cases[i].uvs, 12, 3, cases[i].more);
        const Model *model = load_sketch(
            &sketch, ONE_NODE ONE_TEXTURE
            "'materials':[{'pbrMetallicRoughness':{'baseColorTexture':{'index':0,'texCoord':1}}}],"
            "'meshes':[{'primitives':[{'material':0,'attributes':{'POSITION':0,'TEXCOORD_0':0,'"
            "TEXCOORD_1':1}}]}]");
        assert_contains(describe(*state, model), cases[i].wanted);
    }
}

static void a_sparse_accessor_replaces_rows(void **state) {
    Sketch sketch = sketch_of_triangle(*state);
    add_rows(&sketch, "SCALAR", GL_UNSIGNED_BYTE, (uint8_t[]){1, 2}, 2, 2, "");
    add_floats(&sketch, "VEC3", 2, 5, 0, 0, 0, 7, 0);
    buffer_add(&sketch.accessors,
               ",{'type':'VEC3','componentType':5126,'count':3,'bufferView':0,'sparse':{'count':1,"
               "'indices':{'bufferView':1,'componentType':5121},'values':{'bufferView':2}}}"
               ",{'type':'VEC3','componentType':5126,'count':3,'sparse':{'count':2,"
               "'indices':{'bufferView':1,'componentType':5121},'values':{'bufferView':2}}}");
    const Model *model = load_sketch(
        &sketch, ONE_NODE
        "'meshes':[{'primitives':[{'attributes':{'POSITION':3}},{'attributes':{'POSITION':4}}]}]");
    assert_string_equal(describe(*state, model),
                        "0,0,0 5,0,0 0,1,0 #ccc\n0,0,0 5,0,0 0,7,0 #ccc\n");
}

static void strips_and_fans_keep_their_winding(void **state) {
    Sketch sketch = sketch_of_triangle(*state);
    add_floats(&sketch, "VEC3", 4, 0, 0, 0, 1, 0, 0, 0, 1, 0, 1, 1, 0);
    add_rows(&sketch, "SCALAR", GL_UNSIGNED_BYTE, (uint8_t[]){0, 1, 3, 2, 9}, 5, 5, "");
    const Model *model = load_sketch(
        &sketch, ONE_NODE "'meshes':[{'primitives':[{'mode':5,'attributes':{'POSITION':1}},"
                          "{'mode':6,'indices':2,'attributes':{'POSITION':1}},{'mode':3,'"
                          "attributes':{'POSITION':1}}]}]");
    assert_string_equal(
        describe(*state, model),
        TRIANGLE "#ccc\n0,1,0 1,0,0 1,1,0 #ccc\n0,0,0 1,0,0 1,1,0 #ccc\n0,0,0 1,1,0 0,1,0 #ccc\n");
    assert_contains(summary(*state), "warning: dropped 1 face with an index that is out of range");
    assert_contains(summary(*state), "dropped 3 lines");
}

static void instances_act_before_their_node(void **state) {
    Sketch sketch = sketch_of_triangle(*state);
    add_floats(&sketch, "VEC3", 2, 0, 0, 0, 3, 0, 0);
    add_rows(&sketch, "VEC4", GL_BYTE, (int8_t[]){0, 0, 0, 127, 0, 0, 127, 0}, 8, 2,
             ",'normalized':true");
    add_floats(&sketch, "VEC3", 2, 1, 1, 1, 1, -1, 1);
    const Model *model =
        load_sketch(&sketch, ONE_MESH
                    "'nodes':[{'mesh':0,'scale':[2,1,1],'extensions':{'EXT_mesh_gpu_instancing':"
                    "{'attributes':{'TRANSLATION':1,'ROTATION':2,'SCALE':3}}}}]");
    assert_string_equal(describe(*state, model),
                        "0,0,0 2,0,0 0,1,0 #ccc\n6,0,0 6,1,0 4,0,0 #ccc\n");
}

static void a_far_node_keeps_its_detail(void **state) {
    Sketch sketch = sketch_of_triangle(*state);
    const Model *model = load_sketch(
        &sketch, ONE_MESH "'nodes':[{'mesh':0,'scale':[0.01,0.01,1],'translation':[6e6,0,0]}]");
    assert_near(model_area(model), 0.00005, 1e-9);
    assert_vector(model->origin, 6e6, 0, 0);
}

static void version_1_refers_by_name(void **state) {
    put_bytes(*state, "a.bin", attributes, sizeof attributes);
    put_json(*state,
             "{'asset':{'version':'1.0'},'scene':'s','scenes':{'s':{'nodes':['n']}},'nodes':{'n':{'"
             "meshes':['m']}},"
             "'meshes':{'m':{'primitives':[{'material':'red','attributes':{'POSITION':'p'}}]}},"
             "'materials':{'red':{'values':{'diffuse':[1,0,0,1]}}},'buffers':{'b':{'uri':'a.bin'}},"
             "'bufferViews':{'v':{'buffer':'b'}},"
             "'accessors':{'p':{'bufferView':'v','byteStride':12,'componentType':5126,'count':3,'"
             "type':'VEC3'}}}");
    assert_string_equal(describe(*state, load(*state, "m.gltf")), TRIANGLE "#f00\n");
}

static void extensions_that_change_the_look_are_named(void **state) {
    Sketch sketch = sketch_of_triangle(*state);
    load_sketch(&sketch, ONE_MESH ONE_NODE
                "'extensionsRequired':['KHR_materials_sheen','KHR_mesh_quantization'],"
                "'extensionsUsed':['KHR_materials_sheen','KHR_mesh_quantization','KHR_lights_"
                "punctual'],'extras':'caf\xE9'");
    assert_contains(summary(*state), "note: not used: KHR_materials_sheen, KHR_lights_punctual\n");
}

static void bad_files_are_refused(void **state) {
    static const char *const cases[][2] = {
        {"", "m.gltf: the file is empty"},
        {"<html>", "not glTF"},
        {"\xFF\xFE{", "UTF-16"},
        {"\xEF\xBB\xBF\n{'asset':{\n'version':'2.0',\n}}", "m.gltf:4: not valid JSON"},
        {"{'extensionsRequired':['KHR_texture_basisu']}", "KTX2"},
        {"{'extensionsRequired':['ACME_voxels']}", "needs the extension ACME_voxels"},
        {"{'nodes':[{'children':[0]}],'scenes':[{'nodes':[0]}]}", "the nodes form a ring"},
        {"{'nodes':[{'mesh':2}]}", "meshes[2] is out of range"},
        {"{'nodes':[{'scale':2}]}", "\"scale\" should be an array"},
        {"{" ONE_NODE ONE_MESH "'accessors':[{'count':30000001}]}", "limit of 30000000 vertices"},
        {"{" ONE_NODE "'meshes':[{'primitives':[{'mode':5,'attributes':{'POSITION':0}}]}],'"
         "accessors':[{'count':10000003}]}",
         "limit of 10000000 triangles"},
        {"{" ONE_NODE ONE_MESH
         "'accessors':[{'count':3,'type':'VEC3','componentType':5126,'bufferView':0}],"
         "'bufferViews':[{'buffer':0,'byteLength':3}],'buffers':[{'uri':'data:;base64,AAAA'}]}",
         "runs past the end of its view"},
        {"{" ONE_NODE ONE_MESH
         "'accessors':[{'count':3,'type':'VEC3','componentType':5126,'bufferView':0}],"
         "'bufferViews':[{'buffer':0,'byteLength':36}],'buffers':[{'uri':'data:;base64,AAAA'}]}",
         "a buffer is cut short"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        put_json(*state, cases[i][0]);
        assert_contains(refusal(*state, "m.gltf"), cases[i][1]);
    }
}

static void nodes_that_multiply_are_refused(void **state) {
    Desk *desk = *state;
    Buffer json = {0};
    buffer_add(&json, "{'nodes':[");
    for (int i = 1; i < 60; i++)
        buffer_format(&json, "{'children':[%d,%d]},", i, i);
    buffer_add(&json, "{}]}");
    put_json(desk, arena_take(&desk->arena, &json));
    assert_contains(refusal(desk, "m.gltf"), "over the limit of 1000000 nodes");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        desk_test(nodes_place_their_meshes_and_mirrors_keep_the_front),
        desk_test(linear_colors_become_srgb),
        desk_test(the_alpha_mode_decides_what_is_see_through),
        desk_test(textures_are_transformed_and_wrapped),
        desk_test(companions_are_listed_or_missed),
        desk_test(a_glb_holds_its_data_and_texture),
        desk_test(points_make_a_cloud_in_their_material_color),
        desk_test(vertex_alpha_counts_by_the_alpha_mode),
        desk_test(a_nearest_filter_keeps_texels_square),
        desk_test(integers_stand_for_shares_or_for_themselves),
        desk_test(a_sparse_accessor_replaces_rows),
        desk_test(strips_and_fans_keep_their_winding),
        desk_test(instances_act_before_their_node),
        desk_test(a_far_node_keeps_its_detail),
        desk_test(version_1_refers_by_name),
        desk_test(extensions_that_change_the_look_are_named),
        desk_test(bad_files_are_refused),
        desk_test(nodes_that_multiply_are_refused),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
