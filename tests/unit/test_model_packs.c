/* Which of the files that a model names are read, and in which encodings, in every format. */
#include "gltf_files.h"

#include <iconv.h>
#include <unistd.h>

static const char *const FORMATS[] = {"obj", "ply", "gltf"};

/* A triangle that shows the named picture. */
static const char *text_of(Desk *desk, const char *format, const char *texture) {
    if (strcmp(format, "mtl") == 0)
        return arena_format(&desk->arena, "newmtl a\nmap_Kd %s\n", texture);
    if (strcmp(format, "obj") == 0)
        return "mtllib m.mtl\nusemtl a\nv 0 0 0\nv 1 0 0\nv 0 1 0\nvt 0 0\nf 1/1 2/1 3/1\n";
    if (strcmp(format, "ply") == 0)
        return arena_format(
            &desk->arena,
            "ply\nformat ascii 1.0\ncomment TextureFile %s\nelement vertex 3\nproperty float x\n"
            "property float y\nproperty float s\nproperty float t\nelement face 1\n"
            "property list uchar int vertex_indices\nend_header\n0 0 0 0\n1 0 0 0\n0 1 0 0\n3 0 1 "
            "2\n",
            texture);
    if (strcmp(format, "stl") == 0)
        return "solid a\nfacet\nouter loop\nvertex 0 0 0\nvertex 1 0 0\nvertex 0 1 "
               "0\nendloop\nendsolid\n";
    Buffer data = {0};
    buffer_add_base64(&data, (float[]){0, 0, 0, 1, 0, 0, 0, 1, 0}, sizeof(float[9]));
    Buffer json = {0};
    buffer_format(
        &json,
        "{'asset':{'version':'2.0'},'buffers':[{'uri':'data:;base64,%s'}],'bufferViews':[{'buffer':"
        "0}],"
        "'accessors':[{'bufferView':0,'type':'VEC3','componentType':5126,'count':3}]," ONE_NODE
        "'meshes':[{'primitives':[{'material':0,'attributes':{'POSITION':0,'TEXCOORD_0':0}}]}],"
        "'materials':[{'pbrMetallicRoughness':{'baseColorTexture':{'index':0}}}],"
        "'textures':[{'source':0}],'images':[{'uri':'%s'}]}",
        arena_take(&desk->arena, &data), texture);
    for (char *quote = json.data; (quote = strchr(quote, '\''));)
        *quote = '"';
    return arena_take(&desk->arena, &json);
}

static void put_encoded(Desk *desk, const char *name, const char *text, const char *encoding) {
    char encoded[4096], *in = (char *)text, *out = encoded;
    size_t left = strlen(text), room = sizeof encoded;
    iconv_t converter = iconv_open(encoding, "UTF-8");
    assert_int_equal(iconv(converter, &in, &left, &out, &room), 0);
    iconv_close(converter);
    put_bytes(desk, name, encoded, sizeof encoded - room);
}

static bool shows(Desk *desk, const char *folder, const char *format, const char *texture,
                  const char *encoding) {
    const char *name = arena_format(&desk->arena, "%s/m.%s", folder, format);
    put_encoded(desk, name, text_of(desk, format, texture), encoding);
    put_encoded(desk, path_join(&desk->arena, folder, "m.mtl"), text_of(desk, "mtl", texture),
                encoding);
    return material_of(load(desk, name), 0)->texture != NULL;
}

static void a_picture_outside_the_pack_is_read_only_if_allowed(void **state) {
    Desk *desk = *state;
    put_texture(desk, "home/Documents/id.png");
    put_texture(desk, "home/Images/id.png");
    put(desk, "home/linked/m.mtl", "");
    assert_int_equal(symlink("../Documents/id.png", on_desk(desk, "home/linked/id.png")), 0);
    assert_int_equal(symlink("../Documents", on_desk(desk, "home/linked/textures")), 0);
    const char *const cases[][2] = {{"home", "C:/art/id.png"},
                                    {"home", "C:/Users/me/Documents/id.png"},
                                    {"home/Downloads", "../Images/id.png"},
                                    {"home/Downloads/kit", "../../Documents/id.png"},
                                    {"home/Downloads/kit", "../textures/../../Documents/id.png"},
                                    {"home/Doc", "../Documents/id.png"},
                                    {"other", on_desk(desk, "home/Documents/id.png")},
                                    {"home/linked", "id.png"},
                                    {"home/linked", "textures/id.png"}};
    for (size_t i = 0; i < COUNT_OF(cases) * COUNT_OF(FORMATS); i++) {
        const char *const *place = cases[i / COUNT_OF(FORMATS)],
                          *format = FORMATS[i % COUNT_OF(FORMATS)];
        desk->reading.texture_folder = NULL;
        if (shows(desk, place[0], format, place[1], "UTF-8"))
            fail_msg("%s/m.%s shows %s", place[0], format, place[1]);
        assert_contains(summary(desk), "--texture-folder");
        desk->reading.texture_folder = on_desk(desk, "home/Documents");
        assert_true(shows(desk, place[0], format, place[1], "UTF-8"));
    }
    desk->reading.texture_folder = "nowhere";
    assert_contains(refusal(desk, "other/m.obj"), "--texture-folder nowhere: there is no such");
}

static void data_and_materials_keep_to_the_pack_too(void **state) {
    Desk *desk = *state;
    put_texture(desk, "id.png");
    put(desk, "kit/m.gltf",
        "{\"buffers\":[{\"uri\":\"../id.png\"}],\"bufferViews\":[{\"buffer\":0}],"
        "\"accessors\":[{\"bufferView\":0,\"type\":\"VEC3\",\"componentType\":5121,\"count\":3}],"
        "\"nodes\":[{\"mesh\":0}],\"meshes\":[{\"primitives\":[{\"attributes\":{\"POSITION\":0}}]}]"
        "}");
    assert_contains(refusal(desk, "kit/m.gltf"), "../id.png lies outside the model's folder");
    put(desk, "red.mtl", "newmtl a\nKd 1 0 0");
    put(desk, "kit/m.obj", "mtllib ../red.mtl\nusemtl a\nv 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3");
    assert_color(material_of(load(desk, "kit/m.obj"), 0)->color, "#ccc");
}

static void a_packs_own_folders_are_read(void **state) {
    static const char *const cases[][3] = {
        {"a/ship", "../textures/id.png", "a/textures/id.png"},
        {"b/source", "C:/art/id.png", "b/Textures/4K/id.png"},
        {"c/Models/OBJ format", "../../Textures/id.png", "c/Textures/id.png"},
        {"d", "skin/id.png", "d/skin/id.png"},
        {"e", "id.png", "e/m.fbm/id.png"},
        {"f", "id.png", "f/ship_textures/id.png"},
        {"g", "id.png", "g/Maps/id.png"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        put_texture(*state, cases[i][2]);
        for (size_t k = 0; k < COUNT_OF(FORMATS); k++)
            if (!shows(*state, cases[i][0], FORMATS[k], cases[i][1], "UTF-8"))
                fail_msg("%s is not read", cases[i][2]);
    }
}

static void text_is_read_in_any_encoding(void **state) {
    static const char *const cases[][2] = {{"UTF-16"},
                                           {"UTF-32"},
                                           {"UTF-16LE", "utf-16le"},
                                           {"WINDOWS-1252", "windows-1252"},
                                           {"UTF-8", "utf-16le"}};
    Desk *desk = *state;
    put_texture(desk, "kit/été.png");
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        desk->reading.encoding = cases[i][1];
        for (size_t k = 0; k < COUNT_OF(FORMATS); k++)
            if (!shows(desk, "kit", FORMATS[k], "été.png", cases[i][0]))
                fail_msg("%s in %s", FORMATS[k], cases[i][0]);
        shows(desk, "kit", "stl", "", cases[i][0]);
        assert_int_equal(desk->model.triangle_count, 1);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        desk_test(a_picture_outside_the_pack_is_read_only_if_allowed),
        desk_test(data_and_materials_keep_to_the_pack_too),
        desk_test(a_packs_own_folders_are_read),
        desk_test(text_is_read_in_any_encoding),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
