/* When each tile of a spinning panorama is first needed.
 *
 * A clock that follows the spin costs Chromium a frame of its main thread at every refresh, and a
 * restyle of all tiles at every step. A delay costs nothing. So there the clock sleeps, and each
 * tile waits for its own turn and then stays. Levels too large to keep all round wake the clock. */
#ifndef LITCUBE_PANO_TIMETABLE_H
#define LITCUBE_PANO_TIMETABLE_H

#include "pano/view.h"

#define SUPPORTS_WEBKIT "(background: -webkit-named-image(a))"

/* For a steered drawing that has pano/clock. `lens` includes any margin to load. */
void pano_timetable_draw(Drawing *drawing, const Panorama *panorama, const PanoView *view,
                         Lens lens);

#endif
