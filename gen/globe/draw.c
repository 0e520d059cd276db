#include "chart/draw.h"
#include "globe/arcs.h"
#include "globe/drawn.h"
#include "globe/layout.h"

/* In px. Were the veil no wider than the tiles, a thread of daylight would run round the night. */
#define VEIL_LEAD 0.5

/* The most pixels that a tile has for each of the screen's. */
#define FINEST_GRAIN 1.35

static const char *const COAT_CLASSES[] = {"lc-day", "lc-night", "lc-water"};

/* Returns its rule, or NULL if it has no picture. */
static Css *add_picture(Drawing *drawing, Element *parent, const char *name, const Still *still) {
    return still->picture ? layout_add_still(drawing, parent, name, still) : NULL;
}

static void add_close_ups(Drawing *drawing, const Coat *coat, Element **tiles) {
    const Ball *ball = drawing->scene->detail;
    bool has_any = false;
    for (size_t i = 0; i < ball->tiling.tile_count; i++)
        if (coat->close_ups[i]) {
            element_add_class(tiles[i], arena_format(&drawing->arena, "lc-close lc-tile-%zu", i));
            css_set(drawing_rule(drawing, ".lc-day .lc-tile-%zu", i), "background-image", "%s",
                    drawing_url(drawing, coat->close_ups[i]));
            has_any = true;
        }
    if (!has_any)
        return;
    css_comment(&drawing->sheet.root, "A tile that the zoom shows has a finer picture of its own.");
    Css *rule = drawing_rule(drawing, ".lc-day .lc-close");
    css_set(rule, "--lc-grain", "min(%s * var(--lc-finest), %s)", NUM(coat->close_scale),
            layout_grain(drawing, 1, true));
    css_set(rule, "background-position", "0 0");
    css_set(rule, "background-size", "100%% 100%%");
}

static Css *add_coat(Drawing *drawing, MapKind kind, const Still *box) {
    const Coat *coat = &((const Ball *)drawing->scene->detail)->coats[kind];
    Element *tiles[MAX_TILES];
    Css *rule = layout_add_coat(drawing, COAT_CLASSES[kind], box, coat->shows, tiles);
    css_set(drawing_rule(drawing, ".%s i", COAT_CLASSES[kind]), "background-image", "%s",
            drawing_url(drawing, coat->atlas));
    add_close_ups(drawing, coat, tiles);
    return rule;
}

static void add_masked_coat(Drawing *drawing, MapKind kind, StillKind mask) {
    const Ball *ball = drawing->scene->detail;
    const Still *box = &ball->stills[mask];
    if (!ball->coats[kind].atlas)
        return;
    Css *rule = add_coat(drawing, kind, box);
    /* In the other order, Chromium lets a line through along the box's edges. */
    css_set(rule, "mask-image", "radial-gradient(circle at %spx %spx, #000 %spx, #0000 %spx), %s",
            PX(-box->left), PX(-box->top), PX(ball->outline - 2), PX(ball->outline - VEIL_LEAD),
            ball->masks[mask]);
    css_set(rule, "mask-repeat", "no-repeat");
    css_set(rule, "mask-composite", "intersect");
}

/* The ring that covers the corners, with the halo over it. */
static void add_frame(Drawing *drawing, const Ball *ball) {
    const Still *halo = &ball->stills[STILL_HALO];
    double radius = ball->outline, reach = 1 + (1 + CORNER_RISE) * radius;
    Still box = layout_square(ball, halo->picture ? HALO_REACH * radius : reach);
    css_comment(&drawing->sheet.root, "The tiles' corners stand out, so a ring covers them.");
    Css *rule = layout_add_still(drawing, drawing->body, "lc-bezel", &box);
    css_set(rule, "mask-image", "radial-gradient(circle, #0000 %spx, #000 %spx)", PX(radius - 0.5),
            PX(radius + 0.5));
    const char *ring =
        arena_format(&drawing->arena, "radial-gradient(circle, %s %spx, #0000 0)",
                     color_text(drawing->scene->setup.stage.background).text, PX(reach));
    if (!halo->picture) {
        css_set(rule, "background", "%s", ring);
        return;
    }
    css_set(drawing_rule(drawing, ".lc-bezel"), "background",
            "%s %spx %spx / %spx %spx no-repeat, %s", drawing_url(drawing, halo->picture),
            PX(halo->left - box.left), PX(halo->top - box.top), PX(halo->width), PX(halo->height),
            ring);
}

static void draw_photo(Drawing *drawing, const Ball *ball) {
    const Tiling *tiling = &ball->tiling;
    const Still *veil = &ball->stills[STILL_VEIL];
    bool has_frame = layout_can_cover(drawing);
    css_include(&drawing->sheet, "globe/photo");
    css_comment(&drawing->sheet.root,
                "Tiles that are much finer than the screen would sparkle toward the rim.");
    css_set(drawing_rule(drawing, ".lc-coat"), "--lc-grain",
            "clamp(0.5, round(down, %s, 0.5), var(--lc-finest))",
            layout_grain(drawing, FINEST_GRAIN, false));
    if (ball->coats[MAP_DAY].is_opaque)
        css_include(&drawing->sheet, "globe/opaque");
    css_set(drawing_rule(drawing, ".lc-ring > i"), "background-size",
            "calc(%d * var(--lc-px)) calc(%d * var(--lc-px))", tiling->width, tiling->height);
    if (!has_frame)
        add_picture(drawing, drawing->body, "lc-halo", &ball->stills[STILL_HALO]);
    /* WebKit shows nothing of a box that is cut round but what lies inside the box itself. */
    Still box = layout_square(ball, ball->outline);
    Css *day = add_coat(drawing, MAP_DAY, &box);
    Css *shade = add_picture(drawing, drawing->body, "lc-veil", veil);
    if (ball->shows_rim && has_frame) {
        add_frame(drawing, ball);
    } else if (ball->shows_rim) {
        layout_cut_round(day, ball->outline - VEIL_LEAD, &box);
        if (shade)
            layout_cut_round(shade, ball->outline, veil);
    }
    add_masked_coat(drawing, MAP_NIGHT, STILL_DUSK);
    add_masked_coat(drawing, MAP_WATER, STILL_SHINE);
}

static void draw_coats(Drawing *drawing, const Ball *ball) {
    const Chart *chart = &ball->world->chart;
    bool is_photo = world_is_photo(ball->world);
    /* A mask is slow, and a sea can hide the arcs behind it as well, if no ring covers them. */
    bool hides_curves = chart->style == STYLE_DOTS && chart->colors.sea.a == 255;
    layout_tiles(drawing);
    if (chart->raises_legs && hides_curves)
        arcs_draw_curves(drawing, false);
    if (is_photo)
        draw_photo(drawing, ball);
    else
        drawn_add_sea(drawing);
    if (ball->sketches)
        drawn_add_coats(drawing);
    if (!is_photo)
        drawn_add_rim(drawing, drawing->body,
                      chart->style == STYLE_MAP && layout_can_cover(drawing));
    if (chart->raises_legs && !hides_curves)
        arcs_draw_curves(drawing, true);
    if (chart->raises_legs)
        arcs_draw_ribbons(drawing);
}

/* With no style sheet, the tiles inherit their picture and share nothing else. */
static void add_inline_tiles(Drawing *drawing, const Ball *ball) {
    const Tiling *tiling = &ball->tiling;
    double radius = ball_tile_distance(ball, &drawing->scene->setup);
    css_set(drawing_rule(drawing, ".lc-body"), "background", "%s",
            drawing_url(drawing, ball->coats[MAP_DAY].atlas));
    for (const Ring *ring = tiling->rings; ring < tiling->rings + tiling->ring_count; ring++)
        for (int i = 0; i < ring->count; i++) {
            Css *rule = drawing_style(drawing, element_add(drawing->body, "i", NULL));
            css_set(rule, "all", "inherit");
            css_set(rule, "inset", "%dpx %dpx", -ring->height / 2, -ring->width / 2);
            css_set(rule, "background-position", "%dpx %dpx", -ring->left - i * ring->width,
                    -ring->top);
            css_set(rule, "backface-visibility", "hidden");
            css_set(rule, "transform", "rotateY(%sdeg)rotateX(%sdeg)translateZ(%spx)scale(%s)",
                    NUM(360.0 * i / ring->count), NUM(ring->latitude), NUM(radius),
                    NUM(radius / tiling->radius));
        }
}

static void add_shadow_ring(Drawing *drawing, double radius) {
    Css *ring = layout_add_still(drawing, drawing->view, "lc-bezel",
                                 &(Still){NULL, -radius, -radius, 2 * radius, 2 * radius});
    css_set(ring, "border-radius", "50%%");
    css_set(ring, "box-shadow", "0 0 0 %spx %s", PX(1 + CORNER_RISE * radius),
            color_text(drawing->scene->setup.stage.background).text);
}

/* The host's keyframes turn boxes that preserve 3D, and WebKit draws none of those inside a round
 * cut. So a ring always covers their corners. */
static void draw_borrowed(Drawing *drawing, const Ball *ball) {
    add_inline_tiles(drawing, ball);
    const Still *veil = &ball->stills[STILL_VEIL];
    if (veil->picture)
        layout_cut_round(add_picture(drawing, drawing->view, "lc-veil", veil), ball->outline, veil);
    if (ball->shows_rim)
        add_shadow_ring(drawing, ball->outline);
    add_picture(drawing, drawing->view, "lc-halo", &ball->stills[STILL_HALO]);
    if (!world_is_photo(ball->world))
        drawn_add_rim(drawing, drawing->view, false);
}

void globe_draw(Drawing *drawing) {
    const Ball *ball = drawing->scene->detail;
    css_include(&drawing->sheet, "globe/stills");
    if (ball->portrait.picture)
        add_picture(drawing, drawing->body, "lc-portrait", &ball->portrait);
    else if (drawing->form->embed == EMBED_INLINE)
        draw_borrowed(drawing, ball);
    else
        draw_coats(drawing, ball);
    chart_draw_key(drawing, &ball->world->chart);
}
