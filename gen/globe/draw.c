#include "globe/ball.h"

#define PX(value) (number_text(value, 2).text)

static const char *const COAT_CLASSES[] = {"lc-day", "lc-night", "lc-water", "lc-routes"};

static void place_still(Css *rule, const Still *still) {
    css_set(rule, "left", "%spx", PX(still->left));
    css_set(rule, "top", "%spx", PX(still->top));
    css_set(rule, "width", "%spx", PX(still->width));
    css_set(rule, "height", "%spx", PX(still->height));
}

static void add_still(Drawing *drawing, Element *parent, const char *name, const Still *still) {
    if (!still->picture)
        return;
    element_add(parent, "div", arena_format(&drawing->arena, "lc-still %s", name));
    place_still(drawing_rule(drawing, ".%s", name), still);
    css_set(drawing_rule(drawing, ".%s", name), "background-image", "%s",
            drawing_url(drawing, still->picture));
}

static void style_tiles(Drawing *drawing, const Tiling *tiling) {
    double radius = drawing->scene->setup.stage.size / 2;
    css_comment(&drawing->sheet.root,
                "A tile turns to its longitude and its latitude, and moves out to the surface.");
    Css *rule = drawing_rule(drawing, ".lc-ring > i");
    css_set(rule, "transform",
            "%srotateY(calc(var(--lc-column) * 1turn / var(--lc-columns))) "
            "rotateX(var(--lc-latitude)) translateZ(%spx) scale(calc(%s / var(--lc-grain)))",
            drawing_pose(drawing), NUM(radius), NUM(radius / tiling->radius));
    css_set(rule, "background-size", "calc(%d * var(--lc-px)) calc(%d * var(--lc-px))",
            tiling->width, tiling->height);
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

static void mask_coat(Drawing *drawing, const char *name, const Still *mask) {
    place_still(drawing_rule(drawing, ".%s", name), mask);
    Css *centre = drawing_rule(drawing, ".%s > .lc-ring", name);
    css_set(centre, "left", "%spx", PX(-mask->left));
    css_set(centre, "top", "%spx", PX(-mask->top));
    css_set(drawing_rule(drawing, ".%s", name), "mask-image", "%s",
            drawing_url(drawing, mask->picture));
}

/* `mask` may be NULL. */
static void add_coat(Drawing *drawing, Element *parent, MapKind kind, const Still *mask) {
    const Ball *ball = drawing->scene->detail;
    const Coat *coat = &ball->coats[kind];
    const char *name = COAT_CLASSES[kind];
    if (!coat->atlas || (mask && !mask->picture))
        return;
    Element *holder = element_add(parent, "div", arena_format(&drawing->arena, "lc-coat %s", name));
    for (size_t i = 0; i < ball->tiling.ring_count; i++) {
        Element *ring = element_add(holder, "div", "lc-ring");
        ring->is_compact = true;
        for (int column = 0; column < ball->tiling.rings[i].count; column++)
            element_add(ring, coat->shows[i][column] ? "i" : "b", NULL);
    }
    if (mask)
        mask_coat(drawing, name, mask);
    css_set(drawing_rule(drawing, ".%s i", name), "background-image", "%s",
            drawing_url(drawing, coat->atlas));
}

void globe_draw(Drawing *drawing) {
    const Ball *ball = drawing->scene->detail;
    css_include(&drawing->sheet, "globe/stills");
    if (ball->portrait.picture) {
        add_still(drawing, drawing->body, "lc-portrait", &ball->portrait);
        return;
    }
    css_include(&drawing->sheet, "globe/tiles");
    style_tiles(drawing, &ball->tiling);
    add_still(drawing, drawing->body, "lc-halo", &ball->stills[STILL_HALO]);
    Element *round = element_add(drawing->body, "div", "lc-ball");
    css_comment(&drawing->sheet.root, "The tiles' corners stand out, so the outline is cut round.");
    css_set(drawing_rule(drawing, ".lc-ball"), "clip-path", "circle(%spx at 0 0)",
            PX(ball->outline));
    add_coat(drawing, round, MAP_DAY, NULL);
    add_still(drawing, round, "lc-veil", &ball->stills[STILL_VEIL]);
    add_coat(drawing, round, MAP_NIGHT, &ball->stills[STILL_DUSK]);
    add_coat(drawing, round, MAP_WATER, &ball->stills[STILL_SHINE]);
    add_coat(drawing, round, MAP_ROUTES, NULL);
}
