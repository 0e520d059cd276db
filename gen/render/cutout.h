/* Leaves out of a span the pixels where a face's texture is wholly clear. Those hide nothing, so in
 * a stack of faces each would be shaded again for every face. */
#ifndef LITCUBE_RENDER_CUTOUT_H
#define LITCUBE_RENDER_CUTOUT_H

#include "render/raster.h"

/* Calls `task` for what is left, which may still hold a few clear pixels. */
void cutout_span(const FaceMapping *mapping, const Span *span, SpanTask task, void *context);

#endif
