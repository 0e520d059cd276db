/* Puts a cube's cards on its faces. */
#ifndef LITCUBE_CUBE_CARD_DRAW_H
#define LITCUBE_CUBE_CARD_DRAW_H

#include "cube/trim.h"

/* For make_scene, last: adds the cards' pictures, with enough pixels to cover `longest_side`, and
 * warns of text that will not fit. */
bool cards_prepare(Scene *scene, double longest_side, Encoding encoding, Report *report,
                   Error *error);

/* Once every other rule is in the sheet. */
void cards_draw(Drawing *drawing, const Magnifier *magnifier, Element *const faces[SIDE_COUNT]);

#endif
