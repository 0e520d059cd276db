#include "pano/pano.h"

#include "pano/levels.h"

#define FINEST_GRID (LEAST_GRID << (MAX_LEVELS - 1))

/* Which middles of tiles are in use, counted from -FINEST_GRID. A narrow photo has few. */
typedef struct {
    bool across[2 * FINEST_GRID], down[2 * FINEST_GRID];
} Middles;

typedef struct {
    Drawing *drawing;
    const Panorama *panorama;
    Middles *middles;
    Side side;
} Tree;

static const char *place_classes(const Tree *tree, const char *first, int grid, int column,
                                 int row) {
    int u = 2 * column + 1 - grid, v = 2 * row + 1 - grid;
    tree->middles->across[u + FINEST_GRID] = tree->middles->down[v + FINEST_GRID] = true;
    return arena_format(&tree->drawing->arena, "%slc-u%d lc-v%d", first, u, v);
}

static void add_picture(const Tree *tree, Element *tile, int level, int column, int row,
                        const Buffer *bytes) {
    Drawing *drawing = tree->drawing;
    Element *picture = element_add(tile, "i", arena_format(&drawing->arena, "lc-level-%d", level));
    const char *stem =
        arena_format(&drawing->arena, "%s%d-%d-%d", SIDES[tree->side].name, level, column, row);
    Picture content = {
        .name = stem, .encoding.format = tree->panorama->tile_format, .bytes = *bytes};
    css_set(drawing_style(drawing, picture), "background-image", "%s",
            drawing_url(drawing, &content));
}

static bool has_picture(const Level *level, Side side, int grid, int column, int row) {
    return level->grid == grid && level_tile(level, side, column, row)->length > 0;
}

/* A tile that no level has is left out, with all that would be inside it. */
static void add_tile(const Tree *tree, Element *parent, int grid, int column, int row) {
    const Pyramid *pyramid = &tree->panorama->pyramid;
    Element *tile = NULL;
    for (int i = 0; i < pyramid->level_count; i++) {
        const Level *level = &pyramid->levels[i];
        if (!has_picture(level, tree->side, grid, column, row))
            continue;
        if (!tile)
            tile = element_add(
                element_add(parent, "b",
                            place_classes(tree,
                                          arena_format(&tree->drawing->arena, "lc-of-%d ", grid),
                                          grid, column, row)),
                "span", NULL);
        add_picture(tree, tile, i + 1, column, row, level_tile(level, tree->side, column, row));
    }
    for (int i = 0; tile && i < 4; i++)
        add_tile(tree, tile, 2 * grid, 2 * column + i % 2, 2 * row + i / 2);
}

static void add_side(const Tree *tree, Element *parent) {
    Drawing *drawing = tree->drawing;
    const char *name = SIDES[tree->side].name;
    Element *face =
        element_add(parent, "div", arena_format(&drawing->arena, "lc-side lc-%s", name));
    face->is_compact = true;
    Css *rule = drawing_rule(drawing, ".lc-%s", name);
    css_set(
        rule, "--lc-facing", "%s",
        pano_placement(&drawing->arena, tree->side, (Vec3){0, 0, tree->panorama->face_size / 2.0}));
    /* Not inherited from the side, or Chromium would lay it out again whenever that turns. */
    css_set(drawing_rule(drawing, ".lc-%s > .lc-base", name), "background-image", "%s",
            drawing_url(drawing, drawing->scene->faces[tree->side].texture));
    Element *base = element_add(face, "div", "lc-base");
    for (int i = 0; i < LEAST_GRID * LEAST_GRID; i++)
        element_add(base, "i", place_classes(tree, "", LEAST_GRID, i % LEAST_GRID, i / LEAST_GRID));
    if (tree->panorama->pyramid.level_count == 0)
        return;
    Element *whole = element_add(element_add(face, "b", "lc-of-1"), "span", NULL);
    for (int i = 0; i < LEAST_GRID * LEAST_GRID; i++)
        add_tile(tree, whole, LEAST_GRID, i % LEAST_GRID, i / LEAST_GRID);
}

static void describe_middles(Drawing *drawing, const Middles *middles) {
    css_comment(&drawing->sheet.root,
                "A tile's middle, in half tiles from the middle of its side.");
    for (int place = 1 - FINEST_GRID; place < FINEST_GRID; place += 2) {
        if (middles->across[place + FINEST_GRID])
            css_set(drawing_rule(drawing, ".lc-u%d", place), "--lc-u", "%d", place);
        if (middles->down[place + FINEST_GRID])
            css_set(drawing_rule(drawing, ".lc-v%d", place), "--lc-v", "%d", place);
    }
}

void pano_draw(Drawing *drawing) {
    const Panorama *panorama = &((const Pano *)drawing->source)->panorama;
    PanoView view = pano_view_draw(drawing, panorama);
    css_include(&drawing->sheet, "pano/tiles");
    Element *parent = element_add(drawing->body, "div", "lc-sphere");
    css_set(drawing_rule(drawing, ".lc-sphere"), "--lc-border", "%dpx", TILE_BORDER);
    Css *side_rule = drawing_rule(drawing, ".lc-side");
    side_rule->plays_also = true;
    css_set(side_rule, "transform", "%svar(--lc-facing)", drawing_pose(drawing));
    css_set(drawing_rule(drawing, ".lc-base"), "--lc-half", "%dpx",
            panorama->face_size / LEAST_GRID / 2);
    if (panorama->pyramid.level_count > 0) {
        parent = element_add(parent, "div", "lc-sight");
        pano_levels_draw(drawing, panorama, &view);
    }
    Middles middles = {0};
    for (Side side = 0; side < SIDE_COUNT; side++)
        add_side(&(Tree){drawing, panorama, &middles, side}, parent);
    describe_middles(drawing, &middles);
}
