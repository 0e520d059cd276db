/* A globe's chart: the tiles as its planes, and the sea and the rim of a globe that is no photo. */
#ifndef LITCUBE_GLOBE_DRAWN_H
#define LITCUBE_GLOBE_DRAWN_H

#include "globe/ball.h"

/* How far the glow reaches, in radii of the outline. */
#define GLOW_REACH 1.16

/* Makes the ball's sketches. `fineness` is up to 1. */
bool drawn_sketch(Ball *ball, Scene *scene, double fineness, Error *error);

/* Paints them into the day's atlas, for a form that has no style sheet. */
bool drawn_paint_atlas(const Ball *ball, Image *atlas, Error *error);

/* The shade and the glow, at a distance from the centre in radii of the outline. */
Color drawn_rim_color(const World *world, double distance);

void drawn_add_sea(Drawing *drawing);
void drawn_add_coats(Drawing *drawing);
void drawn_add_rim(Drawing *drawing, Element *parent, bool covers_corners);

#endif
