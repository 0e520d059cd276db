#include "globe/drawn.h"

#include "chart/draw.h"
#include "chart/paint.h"
#include "globe/layout.h"
#include "scene/fit.h"

#include <string.h>

/* In px of the stage. */
#define TILE_OVERLAP 1.0
#define DOT_SPACING 4.7
#define FULL_DOT_SPACING 4.4

/* In radians: at these there are some 60,000 dots on the whole earth, and as many in a zoom. */
#define CLOSEST_DOTS 0.01
#define CLOSEST_NEAR_DOTS 0.003

/* The tiles that a zoom does not show are drawn as for at most this one. */
#define FAR_ZOOM 1.5

#define COARSEST_RADIUS 30

/* Of the far tiles' detail to what the zoom would need. */
static double far_share(const World *world) {
    return fmin(1, FAR_ZOOM / world->zoom);
}

static Plane tile_plane(const Ball *ball, const Setup *setup, const Ring *ring, int index,
                        double fineness) {
    const Stage *stage = &setup->stage;
    bool is_near = ball->is_near[ring->first + index];
    double size = stage->size / 2, share = is_near ? 1 : far_share(ball->world);
    double detail = fineness * stage_density(stage) * (is_near ? framing_story_zoom(setup) : share);
    Plane plane = {tile_axes(ring, index), tile_cell(&ball->tiling, ring, index),
                   fmax(COARSEST_RADIUS, size * detail), .is_cut = !ball->has_svg};
    for (size_t i = 0; i < plane.cell.edge_count; i++)
        plane.cell.edges[i].offset *= plane.radius / ball->tiling.radius;
    plane.px = plane.radius / size;
    plane.overlap = TILE_OVERLAP * plane.px / share;
    double spacing = (stage->box.is_full ? FULL_DOT_SPACING : DOT_SPACING) / size / sqrt(fineness);
    plane.spacing = is_near && ball->world->zoom > 1
                        ? fmax(CLOSEST_NEAR_DOTS, fmin(1.3, ball->world->zoom) * spacing)
                        : fmax(CLOSEST_DOTS, spacing * ball->world->zoom);
    return plane;
}

bool drawn_sketch(Ball *ball, Scene *scene, double fineness, Error *error) {
    const Tiling *tiling = &ball->tiling;
    ball->sketches = arena_alloc(&scene->arena, tiling->tile_count, sizeof *ball->sketches);
    if (!ball->sketches)
        return FAIL_MEMORY(error);
    for (const Ring *ring = tiling->rings; ring < tiling->rings + tiling->ring_count; ring++)
        for (int i = 0; i < ring->count; i++)
            ball->sketches[ring->first + i].plane =
                tile_plane(ball, &scene->setup, ring, i, fineness);
    return chart_sketch(&scene->arena, &ball->world->chart, &scene->setup.stage, ball->sketches,
                        tiling->tile_count, error);
}

/* Apart from the atlas, so that no mark strays onto the next tile. */
static bool paint_tile(const Ball *ball, const Sketch *sketch, Region region, Image *atlas,
                       Error *error) {
    Image tile = {0};
    MarkBrush brush = {0};
    bool ok = image_crop(atlas, region, &tile, error) &&
              brush_init(&brush, &ball->world->chart, &tile, error);
    PlaneView view = plane_view_flat(region.width / 2.0, region.height / 2.0,
                                     ball->tiling.radius / sketch->plane.radius);
    for (MarkLevel level = 0; ok && level < LEVEL_COUNT; level++)
        marks_paint(&brush, sketch->marks[level], view);
    for (int y = 0; ok && y < region.height; y++)
        memcpy(image_at(atlas, region.left, region.top + y), image_at(&tile, 0, y),
               (size_t)tile.width * (size_t)tile.channels);
    brush_free(&brush);
    image_free(&tile);
    return ok;
}

bool drawn_paint_atlas(const Ball *ball, Image *atlas, Error *error) {
    const Tiling *tiling = &ball->tiling;
    for (const Ring *ring = tiling->rings; ring < tiling->rings + tiling->ring_count; ring++)
        for (int i = 0; i < ring->count; i++) {
            Region region = {ring->left + i * ring->width, ring->top, ring->width, ring->height};
            if (!paint_tile(ball, &ball->sketches[ring->first + i], region, atlas, error))
                return false;
        }
    return true;
}

/* Data keep their own colours over the middle of the disc. */
static const struct {
    double distance, shade, glow;
} RIM[] = {{0.8, 0, 0},     {0.9, 0.2, 0.03}, {0.96, 0.55, 0.16},
           {0.998, 1, 0.6}, {1.002, 0, 0.9},  {1.025, 0, 0.5},
           {1.07, 0, 0.2},  {1.115, 0, 0.06}, {GLOW_REACH, 0, 0}};

static Color rim_stop(const World *world, size_t i) {
    Color shade = world->chart.colors.shade, glow = world->air;
    /* A sea that is clear has no surface to shade. */
    shade.a = world->chart.colors.sea.a > 0 ? color_byte(shade.a * RIM[i].shade) : 0;
    glow.a = color_byte(glow.a * RIM[i].glow);
    return color_over(glow, shade);
}

Color drawn_rim_color(const World *world, double distance) {
    size_t i = 1;
    while (i + 1 < COUNT_OF(RIM) && RIM[i].distance < distance)
        i++;
    double share =
        clamp(0, (distance - RIM[i - 1].distance) / (RIM[i].distance - RIM[i - 1].distance), 1);
    ColorSum sum = {0};
    color_sum_add(&sum, rim_stop(world, i - 1), 1 - share);
    color_sum_add(&sum, rim_stop(world, i), share);
    return color_sum_mean(sum);
}

void drawn_add_rim(Drawing *drawing, Element *parent, bool covers_corners) {
    const Ball *ball = drawing->scene->detail;
    if (sqrt(2) * ball->sight < RIM->distance * ball->outline)
        return;
    Buffer stops = {0};
    for (size_t i = 0; i < COUNT_OF(RIM); i++)
        buffer_format(&stops, ", %s %spx", color_text(rim_stop(ball->world, i)).text,
                      PX(RIM[i].distance * ball->outline));
    ColorText ring = color_text(drawing->scene->setup.stage.background);
    if (covers_corners)
        buffer_format(&stops, "), radial-gradient(circle, #0000 %spx, %s %spx %spx, #0000 0",
                      PX(ball->outline - 0.5), ring.text, PX(ball->outline),
                      PX((1 + CORNER_RISE) * ball->outline));
    Still box = layout_square(ball, GLOW_REACH * ball->outline);
    css_set(layout_add_still(drawing, parent, "lc-rim", &box), "background-image",
            "radial-gradient(circle%s)", arena_take(&drawing->arena, &stops));
}

void drawn_add_sea(Drawing *drawing) {
    const Ball *ball = drawing->scene->detail;
    Still box = layout_square(ball, ball->outline);
    Css *rule = layout_add_still(drawing, drawing->body, "lc-sea", &box);
    css_set(rule, "background-color", "var(--lc-sea-color)");
    layout_cut_round(rule, ball->outline, &box);
}

static void size_tiles(Drawing *drawing, const Ball *ball) {
    css_set(drawing_rule(drawing, ".lc-ground i, .lc-spots i"), "--lc-grain", "calc(%s)",
            layout_grain(drawing, far_share(ball->world), false));
    if (memchr(ball->is_near, true, sizeof ball->is_near))
        css_set(drawing_rule(drawing, ".lc-ring > .lc-near"), "--lc-grain", "calc(%s)",
                layout_grain(drawing, 1, true));
}

static void add_level(Drawing *drawing, const Ball *ball, MarkLevel level) {
    const Tiling *tiling = &ball->tiling;
    const Chart *chart = &ball->world->chart;
    bool shows[MAX_TILES] = {0};
    for (size_t i = 0; i < tiling->tile_count; i++)
        shows[i] = ball->sketches[i].marks[level];
    if (!memchr(shows, true, sizeof shows))
        return;
    Element *tiles[MAX_TILES];
    Still box = layout_square(ball, ball->outline);
    Css *rule = layout_add_coat(drawing, level == LEVEL_GROUND ? "lc-ground" : "lc-spots", &box,
                                shows, tiles);
    bool stands_out = chart->style == STYLE_MAP
                          ? !layout_can_cover(drawing)
                          : chart->style == STYLE_PHOTO && chart->places.outlines;
    if (level == LEVEL_GROUND && stands_out && ball->shows_rim)
        layout_cut_round(rule, ball->outline, &box);
    for (const Ring *ring = tiling->rings; ring < tiling->rings + tiling->ring_count; ring++)
        for (int i = ring->first; i < ring->first + ring->count; i++) {
            double scale = ball->sketches[i].plane.radius / tiling->radius;
            if (shows[i] && ball->is_near[i])
                element_add_class(tiles[i], "lc-near");
            if (shows[i])
                chart_draw_marks(drawing, tiles[i], chart, ball->sketches[i].marks[level],
                                 scale * ring->width, scale * ring->height);
        }
}

void drawn_add_coats(Drawing *drawing) {
    const Ball *ball = drawing->scene->detail;
    chart_draw_styles(drawing, &ball->world->chart, ball->sketches, ball->tiling.tile_count);
    size_tiles(drawing, ball);
    for (MarkLevel level = 0; level < LEVEL_COUNT; level++)
        add_level(drawing, ball, level);
}
