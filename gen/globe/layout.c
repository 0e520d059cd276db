#include "globe/layout.h"

Still layout_square(const Ball *ball, double half) {
    half = ceil(fmin(half, ball->sight));
    return (Still){NULL, -half, -half, 2 * half, 2 * half};
}

void layout_place(Css *rule, const Still *box) {
    css_set(rule, "left", "%spx", PX(box->left));
    css_set(rule, "top", "%spx", PX(box->top));
    css_set(rule, "width", "%spx", PX(box->width));
    css_set(rule, "height", "%spx", PX(box->height));
}

void layout_cut_round(Css *rule, double radius, const Still *box) {
    css_set(rule, "clip-path", "circle(%spx at %spx %spx)", PX(radius), PX(-box->left),
            PX(-box->top));
}

Css *layout_add_still(Drawing *drawing, Element *parent, const char *name, const Still *box) {
    element_add(parent, "div", arena_format(&drawing->arena, "lc-still %s", name));
    Css *rule = drawing_rule(drawing, ".%s", name);
    layout_place(rule, box);
    if (box->picture)
        css_set(drawing_rule(drawing, ".%s", name), "background-image", "%s",
                drawing_url(drawing, box->picture));
    return rule;
}

const char *layout_grain(Drawing *drawing, double times, bool is_near) {
    const Setup *setup = &drawing->scene->setup;
    const Ball *ball = drawing->scene->detail;
    double radius = setup->stage.size / 2;
    return arena_format(
        &drawing->arena, "%s%s%s",
        NUM(times * radius / ball->tiling.radius / (1 - radius / setup->stage.perspective)),
        setup->stage.box.is_full ? " * var(--lc-fit)" : "",
        is_near && (setup->motion.kinds & MOTION_STORY)
            ? " * max(1, round(var(--lc-story-zoom), 1))"
            : "");
}

static void measure_window(Drawing *drawing) {
    Css *body = drawing_rule(drawing, ".lc-body");
    css_set(body, "--lc-span", "%s", drawing_room(drawing, "100cqw", "100cqh"));
    css_set(body, "--lc-fit", "clamp(0.5, tan(atan2(var(--lc-span), %dpx)), 4)",
            drawing->scene->setup.stage.box.width);
    css_register(&drawing->sheet, "--lc-span", UNIT_PX, false);
    css_register(&drawing->sheet, "--lc-fit", UNIT_NONE, true);
}

void layout_tiles(Drawing *drawing) {
    const Ball *ball = drawing->scene->detail;
    const Tiling *tiling = &ball->tiling;
    double radius = ball_tile_distance(ball, &drawing->scene->setup);
    css_include(&drawing->sheet, "globe/tiles");
    if (drawing->scene->setup.stage.box.is_full)
        measure_window(drawing);
    css_comment(&drawing->sheet.root,
                "A tile turns to its longitude and its latitude, and moves out to the surface.");
    Css *rule = drawing_rule(drawing, ".lc-ring > i");
    css_set(rule, "transform",
            "%srotateY(calc(var(--lc-column) * 1turn / var(--lc-columns))) "
            "rotateX(var(--lc-latitude)) translateZ(%spx) scale(calc(%s / var(--lc-grain))) "
            "translate(-50%%, -50%%)",
            drawing_pose(drawing), NUM(radius), NUM(radius / tiling->radius));
    if (drawing->scene->setup.motion.kinds)
        css_set(rule, "will-change", "transform");
    int most = 0;
    for (size_t i = 0; i < tiling->ring_count; i++) {
        const Ring *ring = &tiling->rings[i];
        rule = drawing_rule(drawing, ".lc-ring:nth-child(%zu)", i + 1);
        css_set(rule, "--lc-latitude", "%sdeg", NUM(ring->latitude));
        css_set(rule, "--lc-columns", "%d", ring->count);
        css_set(rule, "--lc-width", "%d", ring->width);
        css_set(rule, "--lc-height", "%d", ring->height);
        if (ball->coats[MAP_DAY].atlas) {
            css_set(rule, "--lc-left", "%d", ring->left);
            css_set(rule, "--lc-top", "%d", ring->top);
        }
        most = ring->count > most ? ring->count : most;
    }
    for (int i = 0; i < most; i++)
        css_set(drawing_rule(drawing, ".lc-ring > :nth-child(%d)", i + 1), "--lc-column", "%d", i);
}

Css *layout_add_coat(Drawing *drawing, const char *name, const Still *box, const bool *shows,
                     Element **tiles) {
    const Tiling *tiling = &((const Ball *)drawing->scene->detail)->tiling;
    Element *holder =
        element_add(drawing->body, "div", arena_format(&drawing->arena, "lc-coat %s", name));
    for (const Ring *ring = tiling->rings; ring < tiling->rings + tiling->ring_count; ring++) {
        Element *row = element_add(holder, "div", "lc-ring");
        row->is_compact = true;
        int end = ring->first + ring->count;
        while (end > ring->first && !shows[end - 1])
            end--;
        for (int i = ring->first; i < end; i++) {
            Element *tile = element_add(row, shows[i] ? "i" : "b", NULL);
            if (tiles)
                tiles[i] = tile;
        }
    }
    Css *rule = drawing_rule(drawing, ".%s", name);
    layout_place(rule, box);
    Css *centre = drawing_rule(drawing, ".%s > .lc-ring", name);
    css_set(centre, "left", "%spx", PX(-box->left));
    css_set(centre, "top", "%spx", PX(-box->top));
    return rule;
}
