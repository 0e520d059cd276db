/* A picture for every direction, read from any IMAGES form. Start with {0}. */
#ifndef LITCUBE_IMAGE_SURROUND_H
#define LITCUBE_IMAGE_SURROUND_H

#include "base/report.h"
#include "image/coverage.h"
#include "image/image.h"
#include "image/sides.h"

typedef enum {
    LAYOUT_AUTO,
    LAYOUT_MAP,
    LAYOUT_CROSS,
    LAYOUT_STRIP,
    LAYOUT_SAME,
    LAYOUT_SIX
} Layout;

typedef struct {
    Layout layout;
    ImageUse use;
    Image map;               /* LAYOUT_MAP: equirectangular */
    Coverage coverage;       /* the whole sphere, unless the map is a partial one */
    Image faces[SIDE_COUNT]; /* the others: square, and only the first for LAYOUT_SAME */
} Surround;

/* `paths` is a folder, one image or six. Says in the report how they were taken. */
bool surround_load(Surround *surround, const char *const *paths, size_t count, Layout layout,
                   ImageUse use, Report *report, Error *error);

/* The same for one decoded image, which it takes over. */
bool surround_adopt(Surround *surround, Image *image, const char *name, Layout layout, ImageUse use,
                    Report *report, Error *error);

void surround_free(Surround *surround);

/* The face size past which there is no more detail to show. */
int surround_native_size(const Surround *surround);

/* Fills six empty images, which the caller frees even after a failure. */
bool surround_faces(const Surround *surround, int size, int jobs, Image faces[SIDE_COUNT],
                    Error *error);
void faces_free(Image faces[SIDE_COUNT]);

#endif
