/* The boxes that a globe's coats and stills lie in. */
#ifndef LITCUBE_GLOBE_LAYOUT_H
#define LITCUBE_GLOBE_LAYOUT_H

#include "globe/ball.h"

#define PX(value) (number_text(value, 2).text)

/* The most that a tile's corner stands out past the outline, in radii. */
#define CORNER_RISE 0.04

/* A browser is slow to cut the corners round, so where it can, a ring of the background's colour
 * covers them. */
static inline bool layout_can_cover(const Drawing *drawing) {
    return drawing->scene->setup.stage.background.a == 255;
}

/* About the stage's centre, and no larger than the stage can show. */
Still layout_square(const Ball *ball, double half);

void layout_place(Css *rule, const Still *box);

/* `rule` is for that box. */
void layout_cut_round(Css *rule, double radius, const Still *box);

/* Adds a box of the class `name`, and returns its rule. */
Css *layout_add_still(Drawing *drawing, Element *parent, const char *name, const Still *box);

/* The rules that put the tiles of every coat on the ball. */
void layout_tiles(Drawing *drawing);

/* A product for calc(): so many times the CSS px that one px of the tiling covers in the middle of
 * the stage. A tile that `is_near` follows a story's zoom, in steps. */
const char *layout_grain(Drawing *drawing, double times, bool is_near);

/* Adds a coat of the class `name`, with a tile for each number that `shows`, and returns its rule.
 * `tiles` may be NULL. */
Css *layout_add_coat(Drawing *drawing, const char *name, const Still *box, const bool *shows,
                     Element **tiles);

#endif
