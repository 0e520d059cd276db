#include "model_files.h"

/* Its corners are numbered by their bits, and wound outward. */
static const int CUBE[12][3] = {{0, 1, 3}, {0, 3, 2}, {4, 6, 7}, {4, 7, 5}, {0, 4, 5}, {0, 5, 1},
                                {2, 3, 7}, {2, 7, 6}, {0, 2, 6}, {0, 6, 4}, {1, 5, 7}, {1, 7, 3}};

typedef struct {
    double x, y, size;
    unsigned reversed, missing; /* a bit for each triangle */
} Block;

static const Model *load_blocks(Desk *desk, const char *name, const Block *blocks, size_t count) {
    bool is_stl = strstr(name, ".stl");
    Buffer text = {0};
    buffer_add(&text, is_stl ? "solid\n" : "");
    for (const Block *block = blocks; block < blocks + count; block++)
        for (int i = 0; i < 12; i++) {
            if (block->missing >> i & 1)
                continue;
            buffer_add(&text, is_stl ? "outer loop\n" : "");
            for (int k = 0; k < 3; k++) {
                int corner = CUBE[i][block->reversed >> i & 1 ? 2 - k : k];
                buffer_format(&text, "%s %g %g %g\n", is_stl ? "vertex" : "v",
                              block->x + block->size * (corner >> 2),
                              block->y + block->size * (corner >> 1 & 1),
                              block->size * (corner & 1));
            }
            buffer_add(&text, is_stl ? "endloop\n" : "f -3 -2 -1\n");
        }
    buffer_add(&text, is_stl ? "endsolid\n" : "");
    put(desk, name, arena_take(&desk->arena, &text));
    return load(desk, name);
}

static void each_shell_of_an_stl_is_turned_outward(void **state) {
    static const struct {
        Block blocks[2];
        const char *note;
    } cases[] = {{{{0, 0, 1, 0xFFF}, {3, 0, 2, 0xFFF}}, "turned 24 triangles"},
                 {{{0, 0, 1, 0xFFF}, {3, 0, 2, 0}}, "turned 12 triangles"},
                 {{{0, 0, 1, 0}, {3, 0, 2, 0xFFF}}, "turned 12 triangles"},
                 {{{0, 0, 1, 0x03F}, {3, 0, 2, 0x001}}, "turned 7 triangles"},
                 {{{0, 0, 1, 0xFFF}, {1, 0, 1, 0xFFF}}, "turned 24 triangles"},
                 {{{0, 0, 1, 0x555}, {1, 1, 1, 0}}, "turned 6 triangles"}};
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        Block clean[] = {cases[i].blocks[0], cases[i].blocks[1]};
        clean[0].reversed = clean[1].reversed = 0;
        const char *wanted = describe(*state, load_blocks(*state, "m.stl", clean, 2));
        assert_null(strstr(summary(*state), "ward"));
        assert_string_equal(describe(*state, load_blocks(*state, "m.stl", cases[i].blocks, 2)),
                            wanted);
        assert_contains(summary(*state), cases[i].note);
    }
}

static void a_room_or_an_open_box_is_left_as_it_is(void **state) {
    assert_vector(middle_of(load_blocks(*state, "m.obj", &(Block){0, 0, 1, 0xFFF}, 1), 0).normal, 1,
                  0, 0);
    assert_contains(summary(*state), "note: a closed surface has 12 triangles facing inward");
    load_blocks(*state, "m.obj", &(Block){0, 0, 1, 0x003}, 1);
    assert_contains(summary(*state), "2 triangles facing inward");
    const unsigned openings[] = {0xC00, 0xF00}; /* a tray, and a tube */
    for (size_t i = 0; i < COUNT_OF(openings); i++) {
        assert_vector(
            middle_of(load_blocks(*state, "m.stl", &(Block){0, 0, 1, 0xFFF, openings[i]}, 1), 0)
                .normal,
            1, 0, 0);
        assert_null(strstr(summary(*state), "ward"));
    }
}

static void a_stray_is_named_or_dropped(void **state) {
    Desk *desk = *state;
    const Block blocks[] = {{50, 0, 1, 0, 0xFFE}, {0, 0, 1}};
    assert_int_equal(load_blocks(desk, "m.obj", blocks, 2)->triangle_count, 13);
    assert_contains(summary(desk), "warning: the model looks small because of 1 stray triangle far "
                                   "from the rest; try --drop-strays");
    desk->reading.drops_strays = true;
    const char *wanted = describe(desk, load_blocks(desk, "m.obj", blocks + 1, 1));
    assert_string_equal(describe(desk, load_blocks(desk, "m.obj", blocks, 2)), wanted);
    assert_int_equal(desk->model.vertex_count, 8);
    put(desk, "m.obj", "v 0 0 0\nv 1 0 0\nv 900 0 0\nv 0 1 0\nv 0 0 1\nv 1 1 1");
    assert_int_equal(load(desk, "m.obj")->vertex_count, 5);
    assert_contains(summary(desk), "dropped 1 stray point");
}

static void a_wide_floor_or_a_second_object_is_no_stray(void **state) {
    const Block scenes[][2] = {{{0, 0, 1}, {-50, -50, 100, 0, 0xCFF}},
                               {{0, 0, 1}, {100, 0, 1}},
                               {{0, 0, 1}, {3, 0, 1, 0, 0xFFE}}};
    for (size_t i = 0; i < COUNT_OF(scenes); i++) {
        load_blocks(*state, "m.obj", scenes[i], 2);
        assert_null(strstr(summary(*state), "stray"));
    }
}

static void a_repeated_triangle_is_dropped_but_its_back_is_not(void **state) {
    put(*state, "m.obj",
        "v 0 0 0\nv 1 0 0\nv 0 1 0\nv 1 0 0\nf 1 2 3\nf 2 3 1\nf 3 2 1\nf 3 1 4\n");
    assert_string_equal(describe(*state, load(*state, "m.obj")),
                        "0,0,0 1,0,0 0,1,0 #ccc\n0,1,0 1,0,0 0,0,0 #ccc\n");
    assert_contains(summary(*state), "dropped 2 repeated triangles");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        desk_test(a_repeated_triangle_is_dropped_but_its_back_is_not),
        desk_test(each_shell_of_an_stl_is_turned_outward),
        desk_test(a_room_or_an_open_box_is_left_as_it_is),
        desk_test(a_stray_is_named_or_dropped),
        desk_test(a_wide_floor_or_a_second_object_is_no_stray),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
