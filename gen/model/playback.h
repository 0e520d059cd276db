/* Plays a model's tracks: by time, or as the page scrolls. */
#ifndef LITCUBE_MODEL_PLAYBACK_H
#define LITCUBE_MODEL_PLAYBACK_H

#include "model/tracks.h"
#include "stage/drawing.h"

/* Writes each track's keyframes, under the class lc-tN. They go between `pose`, which may be empty,
 * and each face's own place. `faces` is the rule for them all, and `spin` names the keyframes that
 * they play besides. */
void playback_draw(Drawing *drawing, const Tracks *tracks, Css *faces, const char *pose,
                   const char *spin);

/* Puts the box of a face, which is a cell of the atlas, in its place in its track. */
void playback_place_box(Css *rule, const Face *face);

#endif
