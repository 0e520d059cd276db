#include "gltf_files.h"

#include "base/number.h"

#define SKINNED_MESH                                                                               \
    "'meshes':[{'primitives':[{'attributes':{'POSITION':0,'JOINTS_0':1,'WEIGHTS_0':2}}]}],"

static const Model *posed(Desk *desk, const char *pose) {
    desk->reading.pose = pose;
    return load(desk, "m.gltf");
}

static const Model *played(Desk *desk, const char *name) {
    desk->reading.pose = NULL;
    desk->reading.animation = name;
    const Model *model = load(desk, "m.gltf");
    desk->reading.animation = NULL;
    return model;
}

static Vec3 corner_at(const Model *model, size_t triangle, int corner, double seconds) {
    Vec3 positions[16];
    Error error;
    assert_in_range(model->animation->mover_count, 1, COUNT_OF(positions));
    assert_true(animation_positions(model->animation, seconds, positions, &error));
    return positions[corner_of(model, triangle, corner)->mover];
}

static void a_skinned_mesh_goes_where_its_joints_are(void **state) {
    Sketch sketch = sketch_of_triangle(*state);
    add_rows(&sketch, "VEC4", GL_UNSIGNED_BYTE, (uint8_t[]){0, 9, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0}, 12,
             3, "");
    add_floats(&sketch, "VEC4", 3, 1, 0, 0, 0, 1, 0, 0, 0, 0.25F, 0.25F, 0, 0);
    add_floats(&sketch, "MAT4", 2, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 1, 0, 0, 0, 0, 1,
               0, 0, 0, 0, 1, 0, -1, 0, 0, 1);
    const Model *model =
        load_sketch(&sketch, SKINNED_MESH
                    "'skins':[{'joints':[1,2],'inverseBindMatrices':3}],'scenes':[{'nodes':[0]}],"
                    "'nodes':[{'mesh':0,'skin':0,'translation':[9,9,9],'scale':[-1,1,1]},{'"
                    "translation':[0,0,2],'children':[2]},{'translation':[1,0,4]}]");
    assert_string_equal(describe(*state, model), "0,0,2 1,0,6 0,1,4 #ccc\n");
}

static void morph_weights_come_from_the_mesh_the_node_or_the_animation(void **state) {
    Sketch sketch = sketch_of_triangle(*state);
    add_floats(&sketch, "VEC3", 3, 0, 0, 8, 0, 0, 0, 0, 0, 0);
    add_floats(&sketch, "VEC3", 3, -8, 0, 0, 0, 0, 0, 0, 0, 0);
    add_floats(&sketch, "SCALAR", 2, 0, 2);
    add_floats(&sketch, "SCALAR", 4, 0, 1, 1, 0);
    const Model *model =
        load_sketch(&sketch, "'meshes':[{'weights':[0.5,0],'primitives':[{'attributes':{'POSITION':"
                             "0},'targets':[{'POSITION':1},{'POSITION':2}]}]}],"
                             "'nodes':[{'mesh':0},{'mesh':0,'weights':[0,0.25]}],'animations':[{'"
                             "samplers':[{'input':3,'output':4}],"
                             "'channels':[{'sampler':0,'target':{'node':1,'path':'weights'}}]}]");
    assert_vector(corners_of(model, 0).a, 0, 0, 4);
    assert_vector(corners_of(model, 1).a, -2, 0, 0);
    assert_vector(corners_of(posed(*state, "1@0.5"), 1).a, -6, 0, 2);
    model = played(*state, "1");
    assert_vector(corner_at(model, 1, 0, 0.5), -6, 0, 2);
    assert_vector(corner_at(model, 0, 0, 0.5), 0, 0, 4);
}

/* Its two keyframes are at 1 s and 3 s. The values are accessor 2. */
static Sketch timed_sketch(Desk *desk) {
    Sketch sketch = sketch_of_triangle(desk);
    add_rows(&sketch, "SCALAR", GL_FLOAT, (float[]){1, 3}, 8, 2, ",'max':[3]");
    desk->reading.pose = NULL;
    return sketch;
}

static void animate(Sketch *sketch, const char *path, const char *interpolation) {
    load_sketch(sketch,
                ONE_MESH ONE_NODE "'animations':[{'name':'Idle'},{'name':'Fox@Run','samplers':[{'"
                                  "input':1,'output':2,'interpolation':'%s'}],"
                                  "'channels':[{'sampler':0,'target':{'node':0,'path':'%s'}}]}]",
                interpolation, path);
}

static void keyframes_are_stepped_blended_and_held(void **state) {
    static const struct {
        const char *interpolation, *pose;
        double z;
    } cases[] = {{"LINEAR", "Fox@Run", 2},    {"LINEAR", "Fox@Run@1.5", 3},
                 {"LINEAR", "fox@run@2s", 4}, {"LINEAR", "2@99", 6},
                 {"LINEAR", "Idle@2", 0},     {"STEP", "2@2.9", 2},
                 {"STEP", "2@3", 6}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Sketch sketch = timed_sketch(*state);
        add_floats(&sketch, "VEC3", 2, 0, 0, 2, 0, 0, 6);
        animate(&sketch, "translation", cases[i].interpolation);
        assert_vector(corners_of(posed(*state, cases[i].pose), 0).a, 0, 0, cases[i].z);
    }
}

/* These are the values and slopes of t³, which a cubic spline must follow exactly. */
static void a_cubic_spline_follows_its_tangents(void **state) {
    Sketch sketch = timed_sketch(*state);
    add_floats(&sketch, "VEC3", 6, 99, 0, 0, 1, 1, 1, 3, 0, 0, 27, 0, 0, 27, 1, 1, 99, 0, 0);
    animate(&sketch, "scale", "CUBICSPLINE");
    assert_vector(corners_of(posed(*state, "2@1.5"), 0).b, 1.5 * 1.5 * 1.5, 0, 0);
}

static void a_rotation_turns_evenly_by_the_shorter_way(void **state) {
    Sketch sketch = timed_sketch(*state);
    add_floats(&sketch, "VEC4", 2, 0, 0, 0, 1, 0, 0, -sqrtf(0.75F), -0.5F);
    animate(&sketch, "rotation", "LINEAR");
    assert_vector(corners_of(posed(*state, "2@1.5"), 0).b, cos(radians(30)), 0.5, 0);
}

static void a_played_skin_bends_between_its_rigid_parts(void **state) {
    Desk *desk = *state;
    Sketch sketch = sketch_of_triangle(desk);
    add_rows(&sketch, "VEC4", GL_UNSIGNED_BYTE, (uint8_t[]){0, 0, 0, 0, 1, 2, 0, 0, 0, 1, 0, 0}, 12,
             3, "");
    add_floats(&sketch, "VEC4", 3, 1, 0, 0, 0, 0.5F, 0.5F, 0, 0, 0.25F, 0.25F, 0, 0);
    add_floats(&sketch, "SCALAR", 2, 0, 2);
    add_floats(&sketch, "VEC3", 2, 0, 0, 0, 8, 0, 0);
    desk->reading.up = UP_Z;
    load_sketch(&sketch,
                SKINNED_MESH "'skins':[{'joints':[1,2,3]}],'nodes':[{'mesh':0,'skin':0},{'children'"
                             ":[2]},{'children':[3]},{}],"
                             "'animations':[{'samplers':[{'input':3,'output':4}],'channels':[{'"
                             "sampler':0,'target':{'node':2,'path':'translation'}}]}]");
    const Model *model = played(desk, "1");
    assert_near(model->animation->seconds, 2, 0);
    assert_vector(corner_at(model, 0, 0, 1), 0, 0, 0);
    assert_vector(corner_at(model, 0, 1, 1), 5, 0, 0);
    assert_vector(corner_at(model, 0, 2, 1), 2, 0, -1);
}

static void a_part_that_starts_with_no_size_is_kept(void **state) {
    Sketch sketch = timed_sketch(*state);
    add_floats(&sketch, "VEC3", 2, 0, 0, 0, 4, 4, 4);
    animate(&sketch, "scale", "STEP");
    const Model *model = played(*state, "fox@run");
    assert_vector(corner_at(model, 0, 1, 2.9), 0, 0, 0);
    assert_vector(corner_at(model, 0, 1, 3), 4, 0, 0);
    assert_int_equal(model->animation->key_count, 2);
    assert_int_equal(model->animation->jump_count, 1);
    assert_near(model->animation->jump_times[0], 3, 0);
    assert_null(played(*state, "Idle")->animation);
    assert_contains(summary(*state), "warning: the animation Idle moves none");
}

static void vertices_are_joined_only_if_they_move_together(void **state) {
    Sketch sketch = timed_sketch(*state);
    add_floats(&sketch, "VEC3", 2, 0, 0, 0, 0, 0, 6);
    load_sketch(
        &sketch,
        "'meshes':[{'primitives':[{'attributes':{'POSITION':0}},{'attributes':{'POSITION':0}}]}],"
        "'nodes':[{'mesh':0},{'mesh':0}],'animations':[{'samplers':[{'input':1,'output':2}],'"
        "channels':[{'sampler':0,'target':{'node':1,'path':'translation'}}]}]");
    const Model *model = played(*state, "1");
    assert_int_equal(model->vertex_count, 6);
    assert_int_equal(model->triangle_count, 2);
    assert_vector(corner_at(model, 0, 1, 2), 1, 0, 0);
    assert_vector(corner_at(model, 1, 1, 2), 1, 0, 3);
}

static void the_summary_and_errors_list_the_animations(void **state) {
    Desk *desk = *state;
    Sketch sketch = timed_sketch(desk);
    add_floats(&sketch, "VEC3", 1, 0, 0, 0);
    animate(&sketch, "scale", "LINEAR");
    assert_contains(summary(desk), "animations: Idle (0 s), Fox@Run (3 s); --animate plays one\n");
    posed(desk, "1@0.25");
    assert_contains(summary(desk), "posed at 0.25 s of Idle\n");
    static const char *const cases[][2] = {
        {"Swim@1", "no such animation; the model has Idle (0 s), Fox@Run"},
        {"3", "no such animation"},
        {"Idle@soon", "a number of seconds"},
        {"Idle@-1", "a number of seconds"},
        {"2", "times and values do not match"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        desk->reading.pose = cases[i][0];
        assert_contains(refusal(desk, "m.gltf"), cases[i][1]);
    }
    assert_contains(refusal(desk, "m.obj"), "only .glb and .gltf");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        desk_test(a_skinned_mesh_goes_where_its_joints_are),
        desk_test(morph_weights_come_from_the_mesh_the_node_or_the_animation),
        desk_test(keyframes_are_stepped_blended_and_held),
        desk_test(a_cubic_spline_follows_its_tangents),
        desk_test(a_rotation_turns_evenly_by_the_shorter_way),
        desk_test(a_played_skin_bends_between_its_rigid_parts),
        desk_test(a_part_that_starts_with_no_size_is_kept),
        desk_test(vertices_are_joined_only_if_they_move_together),
        desk_test(the_summary_and_errors_list_the_animations),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
