#include "pano/levels.h"

#include "pano/timetable.h"

/* A level serves until the screen would magnify it by more than this. */
#define MOST_MAGNIFIED 1.15

/* A view that moves loads this much more than it shows, so that tiles are there in time. */
#define LOOK_AHEAD 1.15

/* During a spin, tiles are tested this often in each turn. */
#define TESTS_PER_TURN 24

/* In steps between two tests: half of one, and some time for a tile to load. */
#define DRIFT 0.6

#define IN_VIEW "@container style(--lc-in-view: 1)"

static void describe_levels(Drawing *drawing, const Panorama *panorama) {
    const Pyramid *pyramid = &panorama->pyramid;
    for (int grid = LEAST_GRID; grid <= pyramid->levels[pyramid->level_count - 1].grid; grid *= 2)
        css_set(drawing_rule(drawing, ".lc-of-%d", grid), "--lc-of", "%d", grid);
    for (int i = 0; i < pyramid->level_count; i++) {
        const Level *level = &pyramid->levels[i];
        Css *rule = drawing_rule(drawing, ".lc-level-%d", i + 1);
        css_set(rule, "--lc-half", "%dpx", level->size / level->grid / 2);
        css_set(rule, "--lc-shrink", "calc(%d / %d)", panorama->face_size, level->size);
        css_set(rule, "scale", "var(--lc-shrink)");
        css_set(rule, "z-index", "%d", i + 1);
    }
}

/* The compositor plays a steered spin, and calc() cannot see how far it has got. So a clock follows
 * it in steps, and the frustum allows for the drift from the middle of a step. */
static Frustum follow_spin(Drawing *drawing, Formula *f, const PanoView *view, Lens lens) {
    css_include(&drawing->sheet, "pano/clock");
    css_set(drawing_rule(drawing, ".lc-view .lc-sphere"), "animation-timing-function", "steps(%d)",
            TESTS_PER_TURN);
    const Expr *clock = expr_add(f, expr_input(f, "--lc-clock", UNIT_NONE, 0),
                                 expr_number(f, 0.5 / TESTS_PER_TURN));
    Knobs knobs = drawing->rig.knobs;
    knobs.angles[AXIS_Y] = expr_substitute(f, knobs.angles[AXIS_Y], TURNS_INPUT, clock);
    return frustum_define(f, basis_define(f, drawing->scene->setup.pose.order, knobs.angles), lens,
                          expr_scale(f, DRIFT / TESTS_PER_TURN, view->pace));
}

static void test_visibility(Drawing *drawing, const Panorama *panorama, const PanoView *view) {
    Formula *f = &drawing_rule(drawing, ".lc-sight")->formula;
    Lens lens = view->lens;
    if (drawing->scene->setup.motion.kinds)
        lens = (Lens){expr_scale(f, LOOK_AHEAD, lens.across), expr_scale(f, LOOK_AHEAD, lens.down)};
    bool follows_clock = drawing->drive == DRIVE_STEERED;
    Frustum frustum = follows_clock
                          ? follow_spin(drawing, f, view, lens)
                          : frustum_define(f, drawing->rig.basis, lens, expr_number(f, 0));
    Square square = {expr_input(f, "--lc-u", UNIT_NONE, 0), expr_input(f, "--lc-v", UNIT_NONE, 0),
                     expr_input(f, "--lc-of", UNIT_NONE, 0)};
    css_comment(&drawing->sheet.root, "Each part of what is in view asks whether it is in view.");
    for (Side side = 0; side < SIDE_COUNT; side++) {
        Css *rule = drawing_rule(drawing, ".lc-%s b", SIDES[side].name);
        css_set(rule, "--lc-in-view", "%s",
                css_term(rule, frustum_sees(f, &frustum, side, square)));
    }
    if (follows_clock)
        pano_timetable_draw(drawing, panorama, view, lens);
}

static bool suits_start(const Drawing *drawing, const Level *level) {
    return level->size * MOST_MAGNIFIED >= 2 * drawing->scene->setup.stage.perspective;
}

/* The pictures of a level, and the tiles that hold them. */
static const char *level_selectors(Drawing *drawing, const Pyramid *pyramid, int index) {
    Buffer selectors = {0};
    buffer_format(&selectors, ".lc-side .lc-level-%d", index + 1);
    for (int grid = 2 * LEAST_GRID; grid <= pyramid->levels[index].grid; grid *= 2)
        buffer_format(&selectors, ", .lc-side .lc-of-%d", grid);
    return arena_take(&drawing->arena, &selectors);
}

/* Once zoomed, a level lies over the one before, so that zooming in shows no blur. */
static void show_level(Drawing *drawing, const Pyramid *pyramid, int index) {
    Css *guard = drawing_rule(drawing, IN_VIEW " and style(--lc-level: %d)", index + 1);
    css_set(css_rule(guard, "%s", level_selectors(drawing, pyramid, index)), "display", "block");
    if (index > 0)
        css_set(css_rule(css_rule(guard, "@container style(--lc-is-zoomed: 1)"),
                         ".lc-side .lc-level-%d", index),
                "display", "block");
    int grid = pyramid->levels[index].grid;
    /* Finer tiles are spared their test. */
    if (grid < pyramid->levels[pyramid->level_count - 1].grid)
        css_set(css_rule(guard, ".lc-side .lc-of-%d", 2 * grid), "--lc-in-view", "0");
}

static int count_tiles(const Level *level) {
    int count = 0;
    for (int i = 0; i < SIDE_COUNT * level->grid * level->grid; i++)
        count += level->tiles[i].length > 0;
    return count;
}

/* Where there are no style queries, the first level that is sharp enough loads whole, unless it has
 * more tiles than the coarsest grid. */
static void show_fallback_level(Drawing *drawing, const Pyramid *pyramid) {
    int index = 0;
    while (index + 1 < pyramid->level_count &&
           count_tiles(&pyramid->levels[index + 1]) <= SIDE_COUNT * LEAST_GRID * LEAST_GRID &&
           !suits_start(drawing, &pyramid->levels[index]))
        index++;
    const char *selectors = level_selectors(drawing, pyramid, index);
    css_set(drawing_rule(drawing, "%s", selectors), "display", "block");
    css_set(css_rule(drawing_rule(drawing, IN_VIEW " or style(--lc-in-view: 0)"), "%s", selectors),
            "display", "none");
}

static void choose_level(Drawing *drawing, const Pyramid *pyramid, const PanoView *view) {
    Formula *f = &view->rule->formula;
    show_fallback_level(drawing, pyramid);
    const Expr *density = expr_input(f, "--lc-density", UNIT_NONE, 0);
    const Expr *needed = expr_define(f, "--lc-needed", "The screen's pixels across a side.",
                                     expr_scale(f, 2, expr_mul(f, drawing->focal, density)));
    const Expr *level = expr_number(f, 1);
    for (int i = 0; i < pyramid->level_count; i++) {
        const Expr *most = expr_number(f, pyramid->levels[i].size * MOST_MAGNIFIED);
        if (i + 1 < pyramid->level_count)
            level = expr_add(f, level, expr_is_positive(f, expr_sub(f, needed, most)));
        show_level(drawing, pyramid, i);
    }
    css_comment(&drawing->sheet.root,
                "Not before the stage has a size, or Firefox would guess one.");
    Css *rule = css_rule(drawing_rule(drawing, "@container (width > 0px)"), ".lc-view");
    css_set(rule, "--lc-level", "%s", css_term(rule, level));
    css_set(rule, "--lc-is-zoomed", "%s",
            css_term(rule, expr_is_positive(f, expr_sub(f, view->lens.zoom, expr_number(f, 1)))));
}

static void pose_tiles_for_webkit(Drawing *drawing) {
    css_include(&drawing->sheet, "pano/webkit");
    Css *rule = css_rule(drawing_rule(drawing, "@supports " SUPPORTS_WEBKIT), ".lc-sight");
    Formula *f = &rule->formula;
    const Expr *clock = expr_input(f, "--lc-clock", UNIT_NONE, 0);
    const char *pose = drawing->camera;
    for (size_t i = 0; i < AXIS_COUNT; i++) {
        Axis axis = drawing->scene->setup.pose.order.axes[i];
        const Expr *angle = expr_substitute(f, drawing->rig.knobs.angles[axis], TURNS_INPUT, clock);
        pose = arena_format(f->arena, "%s%s(%s) ", pose, axis_function_name(axis),
                            css_term(rule, angle));
    }
    css_set(rule, "--lc-camera", "%s", pose);
}

void pano_levels_draw(Drawing *drawing, const Panorama *panorama, const PanoView *view) {
    css_include(&drawing->sheet, "pano/levels");
    test_visibility(drawing, panorama, view);
    choose_level(drawing, &panorama->pyramid, view);
    describe_levels(drawing, panorama);
    pose_tiles_for_webkit(drawing);
}
