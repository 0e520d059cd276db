/* A picture for every direction, read from any IMAGES form. Start with {0}. */
#ifndef LITCUBE_IMAGE_CUBE_MAP_H
#define LITCUBE_IMAGE_CUBE_MAP_H

#include "base/report.h"
#include "image/coverage.h"
#include "image/image.h"
#include "image/layout.h"
#include "image/sides.h"

typedef struct {
    Layout layout;
    ImageUse use;
    Image map;               /* LAYOUT_MAP: equirectangular */
    Coverage coverage;       /* the whole sphere, unless the map is a partial one */
    Image faces[SIDE_COUNT]; /* the others: square, and only the first for LAYOUT_SAME */
} CubeMap;

/* `paths` is a folder, one image or six. Says in the report how they were taken. */
bool cube_map_load(CubeMap *cube_map, const char *const *paths, size_t count, Layout layout,
                   ImageUse use, int jobs, Report *report, Error *error);

/* The same for one decoded image, which it takes over. */
bool cube_map_adopt(CubeMap *cube_map, Image *image, const char *name, Layout layout, ImageUse use,
                    Report *report, Error *error);

void cube_map_free(CubeMap *cube_map);

/* The face size past which there is no more detail to show. */
int cube_map_native_size(const CubeMap *cube_map);

/* Fills six empty images, which the caller frees even after a failure. */
bool cube_map_faces(const CubeMap *cube_map, int size, int jobs, Image faces[SIDE_COUNT],
                    Error *error);
void faces_free(Image faces[SIDE_COUNT]);

#endif
