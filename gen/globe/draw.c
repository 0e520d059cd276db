#include "globe/ball.h"

#define PX(value) (number_text(value, 2).text)

/* In px. Were the veil no wider than the tiles, a thread of daylight would run round the night. */
#define VEIL_LEAD 0.5

/* The most that a tile's corner stands out, in radii. */
#define CORNER_RISE 0.04

static const char *const COAT_CLASSES[] = {"lc-day", "lc-night", "lc-water", "lc-routes"};

static void place_still(Css *rule, const Still *still) {
    css_set(rule, "left", "%spx", PX(still->left));
    css_set(rule, "top", "%spx", PX(still->top));
    css_set(rule, "width", "%spx", PX(still->width));
    css_set(rule, "height", "%spx", PX(still->height));
}

/* `rule` is for a box at `place`. */
static void cut_round(Css *rule, double radius, const Still *place) {
    css_set(rule, "clip-path", "circle(%spx at %spx %spx)", PX(radius), PX(-place->left),
            PX(-place->top));
}

/* With a `radius` of 0 it is not cut round. */
static void add_still(Drawing *drawing, Element *parent, const char *name, const Still *still,
                      double radius) {
    if (!still->picture)
        return;
    element_add(parent, "div", arena_format(&drawing->arena, "lc-still %s", name));
    Css *rule = drawing_rule(drawing, ".%s", name);
    place_still(rule, still);
    if (radius > 0)
        cut_round(rule, radius, still);
    css_set(drawing_rule(drawing, ".%s", name), "background-image", "%s",
            drawing_url(drawing, still->picture));
}

/* A tile's corners stand above the sphere, so its middle sinks a little below. */
static double tile_distance(const Drawing *drawing, const Tiling *tiling) {
    double step = PI / (double)(tiling->ring_count - 1);
    return drawing->scene->setup.stage.size / 2 * (1 - step * step / 20);
}

static void style_tiles(Drawing *drawing, const Tiling *tiling) {
    double radius = tile_distance(drawing, tiling);
    css_comment(&drawing->sheet.root,
                "A tile turns to its longitude and its latitude, and moves out to the surface.");
    Css *rule = drawing_rule(drawing, ".lc-ring > i");
    css_set(rule, "transform",
            "%srotateY(calc(var(--lc-column) * 1turn / var(--lc-columns))) "
            "rotateX(var(--lc-latitude)) translateZ(%spx) scale(calc(%s / var(--lc-grain)))",
            drawing_pose(drawing), NUM(radius), NUM(radius / tiling->radius));
    css_set(rule, "--lc-atlas", "calc(%d * var(--lc-px)) calc(%d * var(--lc-px))", tiling->width,
            tiling->height);
    if (drawing->scene->setup.motion.kinds)
        css_set(rule, "will-change", "transform");
    int most = 0;
    for (size_t i = 0; i < tiling->ring_count; i++) {
        const Ring *ring = &tiling->rings[i];
        rule = drawing_rule(drawing, ".lc-ring:nth-child(%zu)", i + 1);
        css_set(rule, "--lc-latitude", "%sdeg", NUM(ring->latitude));
        css_set(rule, "--lc-columns", "%d", ring->count);
        css_set(rule, "--lc-left", "%d", ring->left);
        css_set(rule, "--lc-top", "%d", ring->top);
        css_set(rule, "--lc-width", "%d", ring->width);
        css_set(rule, "--lc-height", "%d", ring->height);
        most = ring->count > most ? ring->count : most;
    }
    for (int i = 0; i < most; i++)
        css_set(drawing_rule(drawing, ".lc-ring > :nth-child(%d)", i + 1), "--lc-column", "%d", i);
}

/* WebKit shows nothing of a box that is cut round but what lies inside the box itself. */
static Still outline_box(const Ball *ball) {
    double half = ceil(ball->outline);
    return (Still){NULL, -half, -half, 2 * half, 2 * half};
}

/* A coat has its mask's box, or else is cut round. */
static void frame_coat(Drawing *drawing, const char *name, const Still *mask) {
    const Ball *ball = drawing->scene->detail;
    Still box = mask ? *mask : outline_box(ball);
    Css *rule = drawing_rule(drawing, ".%s", name);
    place_still(rule, &box);
    Css *centre = drawing_rule(drawing, ".%s > .lc-ring", name);
    css_set(centre, "left", "%spx", PX(-box.left));
    css_set(centre, "top", "%spx", PX(-box.top));
    if (mask)
        css_set(drawing_rule(drawing, ".%s", name), "mask-image", "%s",
                drawing_url(drawing, mask->picture));
    else
        cut_round(rule, ball->outline - VEIL_LEAD, &box);
}

/* `mask` may be NULL. */
static void add_coat(Drawing *drawing, MapKind kind, const Still *mask) {
    const Ball *ball = drawing->scene->detail;
    const Coat *coat = &ball->coats[kind];
    const char *name = COAT_CLASSES[kind];
    if (!coat->atlas || (mask && !mask->picture))
        return;
    Element *holder =
        element_add(drawing->body, "div", arena_format(&drawing->arena, "lc-coat %s", name));
    for (size_t i = 0; i < ball->tiling.ring_count; i++) {
        Element *ring = element_add(holder, "div", "lc-ring");
        ring->is_compact = true;
        for (int column = 0; column < ball->tiling.rings[i].count; column++)
            element_add(ring, coat->shows[i][column] ? "i" : "b", NULL);
    }
    frame_coat(drawing, name, mask);
    Css *tiles = drawing_rule(drawing, ".%s i", name);
    css_set(tiles, "background-image", "%s", drawing_url(drawing, coat->atlas));
    if (kind == MAP_DAY && ball->cells) {
        css_include(&drawing->sheet, "globe/cells");
        css_set(tiles, "mask-image", "%s", drawing_url(drawing, ball->cells));
    }
}

static void draw_coats(Drawing *drawing, const Ball *ball) {
    css_include(&drawing->sheet, "globe/tiles");
    style_tiles(drawing, &ball->tiling);
    add_still(drawing, drawing->body, "lc-halo", &ball->stills[STILL_HALO], 0);
    css_comment(&drawing->sheet.root, "The tiles' corners stand out, so they are cut round.");
    add_coat(drawing, MAP_DAY, NULL);
    add_still(drawing, drawing->body, "lc-veil", &ball->stills[STILL_VEIL], ball->outline);
    add_coat(drawing, MAP_NIGHT, &ball->stills[STILL_DUSK]);
    add_coat(drawing, MAP_WATER, &ball->stills[STILL_SHINE]);
    add_coat(drawing, MAP_ROUTES, NULL);
}

/* With no style sheet, the tiles inherit their picture and share nothing else. */
static void add_inline_tiles(Drawing *drawing, const Ball *ball) {
    const Tiling *tiling = &ball->tiling;
    double radius = tile_distance(drawing, tiling);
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

/* The host's keyframes turn boxes that preserve 3D, and WebKit draws none of those inside a round
 * cut. So a ring of the background's colour covers the tiles' corners, and the halo lies over it.
 */
static void draw_borrowed(Drawing *drawing, const Ball *ball) {
    double radius = ball->outline;
    add_inline_tiles(drawing, ball);
    Css *ring = drawing_style(drawing, element_add(drawing->view, "div", "lc-still"));
    place_still(ring, &(Still){NULL, -radius, -radius, 2 * radius, 2 * radius});
    css_set(ring, "border-radius", "50%%");
    css_set(ring, "box-shadow", "0 0 0 %spx %s", PX(1 + CORNER_RISE * radius),
            color_text(drawing->scene->setup.stage.background).text);
    add_still(drawing, drawing->view, "lc-halo", &ball->stills[STILL_HALO], 0);
    add_still(drawing, drawing->view, "lc-veil", &ball->stills[STILL_VEIL], radius);
}

void globe_draw(Drawing *drawing) {
    const Ball *ball = drawing->scene->detail;
    css_include(&drawing->sheet, "globe/stills");
    if (ball->portrait.picture)
        add_still(drawing, drawing->body, "lc-portrait", &ball->portrait, 0);
    else if (drawing->drive == DRIVE_BORROWED)
        draw_borrowed(drawing, ball);
    else
        draw_coats(drawing, ball);
}
