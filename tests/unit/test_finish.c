#include "gltf_files.h"

#define MAPPED_OBJ                                                                                 \
    "mtllib m.mtl\nusemtl a\nv 0 0 0\nv 1 0 0\nv 0 1 0\nvt 0 0\nvt 1 0\nvt 0 1\nf 1/1 2/2 3/3\n"

/* The first UVs are all in the red texel of a.png. The second lie as a picture on a wall does. */
static const Model *load_material(Desk *desk, const char *material) {
    Sketch sketch = sketch_of_triangle(desk);
    add_floats(&sketch, "VEC2", 3, 0.25F, 0, 0.25F, 0, 0.25F, 0);
    add_floats(&sketch, "VEC2", 3, 0, 1, 1, 1, 0, 0);
    put_texel(desk, "b.png", (Color){204, 51, 102, 255});
    return load_sketch(&sketch,
                       ONE_NODE "'textures':[{'source':0},{'source':1}],'images':[{'uri':'a.png'},{"
                                "'uri':'b.png'}],'materials':[{%s}],"
                                "'meshes':[{'primitives':[{'material':0,'attributes':{'POSITION':0,"
                                "'TEXCOORD_0':1,'TEXCOORD_1':2}}]}]",
                       material);
}

static void maps_scale_their_factors(void **state) {
    Desk *desk = *state;
    const char *material =
        "'pbrMetallicRoughness':{'metallicFactor':0.5,'metallicRoughnessTexture':{'index':1}},"
        "'occlusionTexture':{'index':1,'strength':0.5},'emissiveFactor':[1,0.5,0],'emissiveTexture'"
        ":{'index':1},"
        "'extensions':{'KHR_materials_emissive_strength':{'emissiveStrength':2}}";
    assert_int_equal(load_material(desk, material)->texture_count, 0);
    assert_contains(summary(desk),
                    "not used: metal and roughness maps, emissive maps, occlusion maps");
    desk->reading.wants_finish = true;
    SurfacePoint point = middle_of(load(desk, "m.gltf"), 0);
    assert_null(strstr(summary(desk), "not used"));
    assert_vector(((Vec3){point.metalness, point.roughness, point.occlusion}), 0.2, 0.2, 0.9);
    assert_vector(point.emissive, 2 * 0.603827, 0.033105, 0);
    assert_false(point.is_unlit);
    assert_true(
        middle_of(load_material(desk, "'extensions':{'KHR_materials_unlit':{}}"), 0).is_unlit);
}

static void each_map_has_its_own_uvs(void **state) {
    Desk *desk = *state;
    desk->reading.wants_finish = true;
    const Model *model = load_material(
        desk, "'occlusionTexture':{'index':0,'texCoord':1},'pbrMetallicRoughness':{'"
              "metallicRoughnessTexture':"
              "{'index':0,'extensions':{'KHR_texture_transform':{'offset':[0.5,0]}}}}");
    SurfacePoint left = model_surface_at(model, 0, (Vec3){0.75, 0.25, 0}, false);
    SurfacePoint right = model_surface_at(model, 0, (Vec3){0.25, 0.75, 0}, false);
    assert_vector(((Vec3){left.occlusion, right.occlusion, left.roughness}), 1, 0, 1);
}

/* The texel is 0.6 to the right, 0.6 down and 0.2 in, before the scale. */
static void a_normal_map_leans_by_the_pictures_axes(void **state) {
    Desk *desk = *state;
    desk->reading.wants_finish = true;
    Vec3 wanted = vec3_unit((Vec3){0.3, -0.3, -0.2});
    const Model *model =
        load_material(desk, "'normalTexture':{'index':1,'texCoord':1,'scale':0.5}");
    assert_vector(middle_of(model, 0).normal, wanted.x, wanted.y, wanted.z);
    put(desk, "m.obj", MAPPED_OBJ);
    put(desk, "m.mtl", "newmtl a\nnorm -bm 0.5 -s -1 1 b.png");
    assert_vector(middle_of(load(desk, "m.obj"), 0).normal, -wanted.x, wanted.y, wanted.z);
}

static void normals_stay_square_to_a_stretched_and_mirrored_surface(void **state) {
    Desk *desk = *state;
    desk->reading.wants_finish = true;
    Sketch sketch = sketch_of_triangle(desk);
    add_floats(&sketch, "VEC3", 3, 0.6F, 0, 0.8F, 0.6F, 0, 0.8F, 0.6F, 0, 0.8F);
    const Model *model =
        load_sketch(&sketch, "'nodes':[{'mesh':0,'scale':[-3,1,4]}],'meshes':[{'primitives':[{'"
                             "attributes':{'POSITION':0,'NORMAL':1}}]}]");
    assert_vector(middle_of(model, 0).normal, -sqrt(0.5), 0, sqrt(0.5));
}

static void normals_do_not_split_vertices(void **state) {
    Desk *desk = *state;
    desk->reading.wants_finish = true;
    put(desk, "m.obj",
        "v 0 0\nv 1 0\nv 0 1\nv 1 1\nvn 2 0 0\nvn 0 1 0\nvn nan 0 0\nf 1//1 2//1 3//1\nf 2//-2 "
        "4//2 3//2\nf 1//3 2//9 4\n");
    const Model *model = load(desk, "m.obj");
    assert_int_equal(model->vertex_count, 4);
    assert_vector(middle_of(model, 0).normal, 1, 0, 0);
    assert_vector(middle_of(model, 1).normal, 0, 1, 0);
    assert_vector(middle_of(model, 2).normal, 0, 0, 1);
}

static void an_mtl_file_gives_a_finish(void **state) {
    Desk *desk = *state;
    desk->reading.wants_finish = true;
    put(desk, "m.obj", MAPPED_OBJ);
    put(desk, "m.mtl", "newmtl a\nNs 250\nPm 1\nKe 1 0.2 0\nmap_Bump x.png");
    SurfacePoint point = middle_of(load(desk, "m.obj"), 0);
    assert_vector(((Vec3){point.metalness, point.roughness, point.occlusion}), 1, 0.5, 1);
    assert_vector(point.emissive, 1, 0.033105, 0);
    assert_contains(summary(desk), "not used: bump maps");
    put_texel(desk, "b.png", (Color){0, 255, 0, 255});
    put(desk, "m.mtl", "newmtl a\nPr 0.25\nNs 250\nKe 0 0 0\nmap_Ke b.png");
    point = middle_of(load(desk, "m.obj"), 0);
    assert_near(point.roughness, 0.25, 0);
    assert_vector(point.emissive, 0, 1, 0);
}

static void gltf_with_no_normals_is_flat(void **state) {
    Desk *desk = *state;
    Sketch sketch = sketch_of_triangle(desk);
    desk->reading.wants_finish = true;
    const Model *model = load_sketch(&sketch, ONE_MESH "'nodes':[{'mesh':0}]");
    assert_non_null(model->normals);
    assert_vector(corner_normals_of(model, 0).b, 0, 0, 1);
    desk->reading.rounds_gltf = true;
    assert_null(load(desk, "m.gltf")->normals);
}

static int alpha_of_glass(Desk *desk, const char *surface, const char *glass) {
    Sketch sketch = sketch_of_triangle(desk);
    put_texel(desk, "a.png", (Color){128, 0, 0, 255});
    const Model *model = load_sketch(
        &sketch,
        ONE_NODE ONE_TEXTURE
        "'meshes':[{'primitives':[{'material':0,'attributes':{'POSITION':0,'TEXCOORD_0':0}}]}],"
        "'materials':[{'pbrMetallicRoughness':{%s},'extensions':{'KHR_materials_transmission':{%s}}"
        "}]",
        surface, glass);
    return middle_of(model, 0).color.a;
}

static void glass_shows_what_is_behind_it(void **state) {
    const char *clear = "'metallicFactor':0,'roughnessFactor':0", *whole = "'transmissionFactor':1";
    assert_in_range(alpha_of_glass(*state, clear, whole), 20, 50);
    assert_in_range(alpha_of_glass(*state, "'metallicFactor':0", whole), 100, 200);
    assert_in_range(
        alpha_of_glass(*state, clear, "'transmissionFactor':1,'transmissionTexture':{'index':0}"),
        130, 160);
    assert_int_equal(alpha_of_glass(*state, clear, ""), 255);
    assert_int_equal(alpha_of_glass(*state, "'metallicFactor':1", whole), 255);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        desk_test(maps_scale_their_factors),
        desk_test(each_map_has_its_own_uvs),
        desk_test(a_normal_map_leans_by_the_pictures_axes),
        desk_test(normals_stay_square_to_a_stretched_and_mirrored_surface),
        desk_test(normals_do_not_split_vertices),
        desk_test(gltf_with_no_normals_is_flat),
        desk_test(glass_shows_what_is_behind_it),
        desk_test(an_mtl_file_gives_a_finish),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
