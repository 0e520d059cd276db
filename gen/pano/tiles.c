#include "pano/pano.h"

#include "markup/asset.h"
#include "pano/view.h"

/* A level serves until the screen would magnify it by more than this. */
#define MOST_MAGNIFIED 1.15

/* A view that moves loads this much more than it shows, so that tiles are there in time. */
#define LOOK_AHEAD 1.15

#define IN_VIEW "@container style(--lc-in-view: 1)"

typedef struct {
    Drawing *drawing;
    const Panorama *panorama;
    Side side;
} Tree;

static int finest_grid(const Pyramid *pyramid) {
    return pyramid->level_count > 0 ? pyramid->levels[pyramid->level_count - 1].grid : LEAST_GRID;
}

static void add_picture(const Tree *tree, Element *tile, int level, int column, int row,
                        const Buffer *bytes) {
    Drawing *drawing = tree->drawing;
    Element *picture = element_add(tile, "i", arena_format(&drawing->arena, "lc-level-%d", level));
    const char *stem =
        arena_format(&drawing->arena, "%s%d-%d-%d", SIDES[tree->side].name, level, column, row);
    css_set(drawing_style(drawing, picture), "background-image", "url(%s)",
            asset_add(&drawing->arena, drawing->assets, stem,
                      format_extension(tree->panorama->tile_format), bytes));
}

static void add_tile(const Tree *tree, Element *parent, int grid, int column, int row) {
    const Pyramid *pyramid = &tree->panorama->pyramid;
    Element *tile = element_add(parent, "b",
                                arena_format(&tree->drawing->arena, "lc-of-%d lc-u%d lc-v%d", grid,
                                             2 * column + 1 - grid, 2 * row + 1 - grid));
    if (grid == LEAST_GRID)
        element_add(tile, "i", "lc-base");
    bool is_covered = false;
    for (int i = 0; i < pyramid->level_count; i++) {
        const Level *level = &pyramid->levels[i];
        const Buffer *bytes =
            level->grid == grid ? level_tile(level, tree->side, column, row) : NULL;
        if (bytes && bytes->length > 0) {
            add_picture(tree, tile, i + 1, column, row, bytes);
            is_covered = true;
        }
    }
    for (int i = 0; is_covered && grid < finest_grid(pyramid) && i < 4; i++)
        add_tile(tree, tile, 2 * grid, 2 * column + i % 2, 2 * row + i / 2);
}

static void add_sides(Drawing *drawing, const Panorama *panorama, Element *sphere) {
    for (Side side = 0; side < SIDE_COUNT; side++) {
        const char *name = SIDES[side].name;
        Element *face =
            element_add(sphere, "div", arena_format(&drawing->arena, "lc-side lc-%s", name));
        face->is_compact = true;
        Css *rule = drawing_rule(drawing, ".lc-%s", name);
        css_set(rule, "--lc-turn", "%s", pano_placement(&drawing->arena, side, (Vec3){0}));
        css_set(rule, "background-image", "%s",
                drawing_url(drawing, drawing->scene->faces[side].texture));
        for (int i = 0; i < LEAST_GRID * LEAST_GRID; i++)
            add_tile(&(Tree){drawing, panorama, side}, face, LEAST_GRID, i % LEAST_GRID,
                     i / LEAST_GRID);
    }
}

static void describe_grids(Drawing *drawing, const Panorama *panorama) {
    const Pyramid *pyramid = &panorama->pyramid;
    int finest = finest_grid(pyramid);
    css_comment(&drawing->sheet.root,
                "A tile's middle, in half tiles from the middle of its side.");
    for (int place = 1 - finest; place < finest; place += 2) {
        css_set(drawing_rule(drawing, ".lc-u%d", place), "--lc-u", "%d", place);
        css_set(drawing_rule(drawing, ".lc-v%d", place), "--lc-v", "%d", place);
    }
    for (int grid = LEAST_GRID; grid <= finest; grid *= 2)
        css_set(drawing_rule(drawing, ".lc-of-%d", grid), "--lc-of", "%d", grid);
    Css *sizes = drawing_rule(drawing, ".lc-base");
    css_set(sizes, "--lc-half", "%dpx", panorama->face_size / LEAST_GRID / 2);
    for (int i = 0; i < pyramid->level_count; i++) {
        sizes = drawing_rule(drawing, ".lc-level-%d", i + 1);
        css_set(sizes, "--lc-half", "%dpx", pyramid->levels[i].size / pyramid->levels[i].grid / 2);
        css_set(sizes, "z-index", "%d", i + 1);
    }
}

static void test_visibility(Drawing *drawing, Lens lens) {
    Formula *f = &drawing->body_rule->formula;
    if (drawing->scene->setup.motion.kinds)
        lens = (Lens){expr_scale(f, LOOK_AHEAD, lens.across), expr_scale(f, LOOK_AHEAD, lens.down)};
    Frustum frustum = frustum_define(f, drawing->rig.basis, lens);
    Square square = {expr_input(f, "--lc-u", UNIT_NONE, 0), expr_input(f, "--lc-v", UNIT_NONE, 0),
                     expr_input(f, "--lc-of", UNIT_NONE, 0)};
    css_comment(&drawing->sheet.root, "Each part of what is in view asks whether it is in view.");
    Css *guard = drawing_rule(drawing, IN_VIEW);
    for (Side side = 0; side < SIDE_COUNT; side++) {
        Css *rule = css_rule(guard, ".lc-%s, .lc-%s b", SIDES[side].name, SIDES[side].name);
        css_set(rule, "--lc-in-view", "%s",
                css_term(rule, frustum_sees(f, &frustum, side, square)));
    }
}

static bool suits_start(const Drawing *drawing, const Level *level) {
    return level->size * MOST_MAGNIFIED >= 2 * drawing->scene->setup.stage.perspective;
}

/* A level past the starting one lies over the one before, so that zooming in shows no blur. */
static void show_level(Drawing *drawing, const Pyramid *pyramid, int index) {
    Buffer selectors = {0};
    buffer_format(&selectors, ".lc-side .lc-level-%d", index + 1);
    if (index > 0 && suits_start(drawing, &pyramid->levels[index - 1]))
        buffer_format(&selectors, ", .lc-side .lc-level-%d", index);
    for (int grid = 2 * LEAST_GRID; grid <= pyramid->levels[index].grid; grid *= 2)
        buffer_format(&selectors, ", .lc-side .lc-of-%d", grid);
    Css *guard = drawing_rule(drawing, IN_VIEW " and style(--lc-level: %d)", index + 1);
    css_set(css_rule(guard, "%s", arena_take(&drawing->arena, &selectors)), "display", "block");
}

/* Where there are no style queries, the first level that is sharp enough loads whole. */
static void show_fallback_level(Drawing *drawing, const Pyramid *pyramid) {
    int index = 0;
    while (index + 1 < pyramid->level_count && pyramid->levels[index + 1].grid == LEAST_GRID &&
           !suits_start(drawing, &pyramid->levels[index]))
        index++;
    const char *selector = arena_format(&drawing->arena, ".lc-side .lc-level-%d", index + 1);
    css_set(drawing_rule(drawing, "%s", selector), "display", "block");
    css_set(css_rule(drawing_rule(drawing, IN_VIEW), "%s", selector), "display", "none");
}

static void choose_level(Drawing *drawing, const Pyramid *pyramid, const PanoView *view) {
    Formula *f = &view->rule->formula;
    css_include(&drawing->sheet, "pano/levels");
    show_fallback_level(drawing, pyramid);
    const Expr *density = expr_input(f, "--lc-density", UNIT_NONE, 0);
    const Expr *needed = expr_define(f, "--lc-needed", "The screen's pixels across a side.",
                                     expr_scale(f, 2, expr_mul(f, view->focal, density)));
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
}

void pano_draw(Drawing *drawing) {
    const Panorama *panorama = &((const Pano *)drawing->source)->panorama;
    PanoView view = pano_view_draw(drawing, panorama);
    css_include(&drawing->sheet, "pano/tiles");
    Element *sphere = element_add(drawing->body, "div", "lc-sphere");
    Css *rule = drawing_rule(drawing, ".lc-sphere");
    Formula *f = &rule->formula;
    const char *focal = css_term(rule, expr_mul(f, expr_constant(f, 1, UNIT_PX), view.focal));
    css_set(rule, "--lc-border", "%dpx", TILE_BORDER);
    css_set(rule, "--lc-camera", "perspective(%s) translateZ(%s) %s", focal, focal,
            drawing_rotation(drawing));
    test_visibility(drawing, view.lens);
    if (panorama->pyramid.level_count > 0)
        choose_level(drawing, &panorama->pyramid, &view);
    pano_hotspots_draw(drawing, panorama, &view, sphere);
    describe_grids(drawing, panorama);
    add_sides(drawing, panorama, sphere);
}
