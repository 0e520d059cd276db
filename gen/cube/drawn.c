#include "cube/drawn.h"

#include "chart/draw.h"
#include "chart/paint.h"
#include "image/resize.h"

/* In px of the stage, at a face's middle. Toward its corners dots stand twice as far apart. */
#define DOT_SPACING 3.2

/* Most of a cube is seen at a slant, where a line as fine as a globe's would be lost. */
#define ROUTE_WEIGHT 1.8

#define COARSEST_RADIUS 30

static Plane face_plane(Side side, double radius, double half_edge) {
    const SideAxes *axes = &SIDES[side];
    return (Plane){.axes = {axes->right, axes->down, axes->normal},
                   .cell = {{{1, 0, radius}, {-1, 0, radius}, {0, 1, radius}, {0, -1, radius}}, 4},
                   .radius = radius,
                   .px = radius / half_edge,
                   .overlap = radius / half_edge,
                   .spacing = DOT_SPACING / half_edge,
                   .is_cut = true,
                   .is_face = true};
}

/* A new picture: the face's own paint, under its marks. */
static bool paint_marks(const CubeBuild *build, const Face *face, const Sketch *sketch,
                        const Picture **painted) {
    int size = (int)round(2 * sketch->plane.radius);
    Image image = {0};
    MarkBrush brush = {0};
    bool ok =
        (face->texture
             ? image_resize(&face->texture->image, size, size, IMAGE_COLOR, &image, build->error)
             : paint_plain(face->color, (PixelSize){size, size}, &image, build->error)) &&
        brush_init(&brush, &build->cube->chart, &image, build->error);
    for (MarkLevel level = 0; ok && level < LEVEL_COUNT; level++)
        marks_paint(&brush, sketch->marks[level], plane_view_flat(size / 2.0, size / 2.0, 1));
    if (ok)
        *painted = scene_add_picture(build->scene, face->name, &image, build->encoding);
    brush_free(&brush);
    image_free(&image);
    return ok;
}

bool drawn_cube_build(const CubeBuild *build, Embed embed) {
    Scene *scene = build->scene;
    const Chart *chart = &build->cube->chart;
    const Stage *stage = &scene->setup.stage;
    Sketch *sketches = arena_alloc(&scene->arena, SIDE_COUNT, sizeof *sketches);
    if (!sketches)
        return FAIL_MEMORY(build->error);
    double radius = round(fmax(COARSEST_RADIUS, build->scale * build->density * stage->size / 2));
    for (Side side = 0; side < SIDE_COUNT; side++)
        sketches[side].plane = face_plane(side, radius, stage->size / 2);
    bool ok = chart_sketch(&scene->arena, chart, stage, sketches, SIDE_COUNT, build->error);
    bool is_painted = embed == EMBED_INLINE || embed == EMBED_STARTER ||
                      (build->has_layers &&
                       (chart->style != STYLE_PHOTO || scene->setup.lighting == LIGHTING_FIXED));
    for (Side side = 0; ok && side < SIDE_COUNT; side++) {
        Face *face = build_outside(build, side);
        for (MarkLevel level = 0; level < LEVEL_COUNT; level++)
            for (Mark *mark = sketches[side].marks[level]; mark; mark = mark->next)
                mark->width *= mark->kind == MARK_ROUTE ? ROUTE_WEIGHT : 1;
        if (is_painted || build->has_poster || embed == EMBED_FRAGMENT)
            ok = paint_marks(build, face, &sketches[side],
                             is_painted ? &face->texture : &face->portrait);
    }
    ((Trim *)scene->detail)->sketches = is_painted ? NULL : sketches;
    return ok;
}

void drawn_cube_draw(Drawing *drawing, Element *const faces[SIDE_COUNT]) {
    const Trim *trim = trim_of(drawing->scene);
    const Chart *chart = &trim->cube->chart;
    chart_draw_key(drawing, chart);
    if (!trim->sketches)
        return;
    drawing->sheet.part = PART_EXTRAS;
    chart_draw_styles(drawing, chart, trim->sketches, SIDE_COUNT);
    css_set(drawing_rule(drawing, ".lc-face"), "overflow", "hidden");
    for (Side side = 0; side < SIDE_COUNT; side++) {
        const Sketch *sketch = &trim->sketches[side];
        double width = 2 * sketch->plane.radius;
        for (MarkLevel level = 0; faces[side] && level < LEVEL_COUNT; level++)
            if (sketch->marks[level])
                chart_draw_marks(drawing, faces[side], chart, sketch->marks[level], width, width);
    }
    if (chart->style == STYLE_PHOTO)
        return;
    css_comment(&drawing->sheet.root, "A plain sea shows little of the light, so its edges glow.");
    Css *sea = drawing_rule(drawing, ".lc-face");
    css_set(sea, "background-color", "var(--lc-sea-color)");
    css_set(sea, "box-shadow", "inset 0 0 2px 1px %s, inset 0 0 40px %s",
            color_text(chart->colors.glow).text, color_text(chart->colors.glow).text);
}
