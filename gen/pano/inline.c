#include "pano/pano.h"

#include "base/number.h"
#include "pano/lens.h"

const char *pano_placement(Arena *arena, Side side, Vec3 middle) {
    Vec3 right = seen_from_inside(SIDES[side].right), down = seen_from_inside(SIDES[side].down);
    Vec3 out = seen_from_inside(SIDES[side].normal);
    Vec3 columns[] = {right, down, vec3_scale(out, -1), vec3_combine(right, down, out, middle)};
    Buffer text = {0};
    for (size_t i = 0; i < COUNT_OF(columns); i++)
        buffer_format(&text, "%s%s,%s,%s,%s", i == 0 ? "matrix3d(" : "", NUM(columns[i].x),
                      NUM(columns[i].y), NUM(columns[i].z), i == 3 ? "1)" : "0,");
    return arena_take(arena, &text);
}

static Frustum starting_frustum(Drawing *drawing) {
    const Stage *stage = &drawing->scene->setup.stage;
    Formula *f = &drawing->body_rule->formula;
    return frustum_define(f, drawing->rig.basis,
                          (Lens){expr_number(f, stage->box.width / stage->perspective / 2),
                                 expr_number(f, stage->box.height / stage->perspective / 2)},
                          expr_number(f, 0));
}

/* The tiles inherit their side's picture, so that its data stands only once. */
static Element *add_side(Drawing *drawing, Side side, int width) {
    Element *face = element_add(drawing->body, "div", "lc-side");
    Css *rule = drawing_style(drawing, face);
    css_set(rule, "background", "%s 0 0/%dpx",
            drawing_url(drawing, drawing->scene->faces[side].texture), width + 2 * TILE_BORDER);
    if (drawing->drive == DRIVE_BORROWED)
        css_set(rule, "transform-style", "preserve-3d");
    return face;
}

/* The part of a tile that its side's picture shows. */
static Region shown_part(Region window, int size, int column, int row) {
    int tile = size / LEAST_GRID;
    int left = (int)fmax(column * tile, window.left), top = (int)fmax(row * tile, window.top);
    return (Region){left, top, (int)fmin((column + 1) * tile, window.left + window.width) - left,
                    (int)fmin((row + 1) * tile, window.top + window.height) - top};
}

static void add_tile(Drawing *drawing, Element *face, Side side, const Panorama *panorama,
                     Region part) {
    Region window = panorama->windows[side];
    double half = panorama->face_size / 2.0;
    Vec3 middle = {part.left + part.width / 2.0 - half, part.top + part.height / 2.0 - half, half};
    int down = -part.height / 2 - TILE_BORDER, across = -part.width / 2 - TILE_BORDER;
    Css *rule = drawing_style(drawing, element_add(face, "i", NULL));
    if (down == across)
        css_set(rule, "inset", "%dpx", down);
    else
        css_set(rule, "inset", "%dpx %dpx", down, across);
    css_set(rule, "background-position", "%dpx %dpx", window.left - part.left,
            window.top - part.top);
    css_set(rule, "transform", "%s%s", drawing_pose(drawing),
            pano_placement(&drawing->arena, side, middle));
}

void pano_draw_inline(Drawing *drawing) {
    const Panorama *panorama = &((const Pano *)drawing->source)->panorama;
    Formula *f = &drawing->body_rule->formula;
    Frustum frustum = starting_frustum(drawing);
    css_include(&drawing->sheet, "pano/inline");
    for (Side side = 0; side < SIDE_COUNT; side++) {
        Element *face = NULL;
        for (int i = 0; i < LEAST_GRID * LEAST_GRID; i++) {
            int column = i % LEAST_GRID, row = i / LEAST_GRID;
            Square square = {expr_number(f, 2 * column + 1 - LEAST_GRID),
                             expr_number(f, 2 * row + 1 - LEAST_GRID), expr_number(f, LEAST_GRID)};
            Region part = shown_part(panorama->windows[side], panorama->face_size, column, row);
            if (part.width <= 0 || part.height <= 0 ||
                (drawing->drive == DRIVE_NONE &&
                 frustum_sees(f, &frustum, side, square)->value == 0))
                continue;
            face = face ? face : add_side(drawing, side, panorama->windows[side].width);
            add_tile(drawing, face, side, panorama, part);
        }
    }
}
