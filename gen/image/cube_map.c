#include "image/cube_map.h"

#include "base/file.h"
#include "base/parallel.h"
#include "image/codec.h"
#include "image/face_edges.h"
#include "image/face_files.h"
#include "image/layout.h"
#include "image/map_faces.h"
#include "image/resize.h"

static bool make_square(Image *image, const char *name, Report *report, Error *error) {
    if (image->width == image->height)
        return true;
    int side = image->width < image->height ? image->width : image->height;
    report_line(report, "note: %s is %d×%d, not square; cropped to its centre", name, image->width,
                image->height);
    Region centre = {(image->width - side) / 2, (image->height - side) / 2, side, side};
    Image square;
    bool ok = image_crop(image, centre, &square, error);
    image_replace(image, &square);
    return ok;
}

bool cube_map_adopt(CubeMap *cube_map, Image *image, const char *name, Layout layout, ImageUse use,
                    Report *report, Error *error) {
    static const char *const readings[] = {[LAYOUT_MAP] = "an equirectangular map",
                                           [LAYOUT_CROSS] = "a cross",
                                           [LAYOUT_STRIP] = "a strip",
                                           [LAYOUT_SAME] = "one picture for all six faces"};
    Layout guess = layout_is_auto(layout) ? layout_guess(image) : layout;
    bool is_stretched = layout == LAYOUT_AUTO_SPHERE && guess == LAYOUT_SAME &&
                        shape_is_nearly_whole_map(image->width, image->height);
    layout = is_stretched ? LAYOUT_MAP : guess;
    *cube_map = (CubeMap){.layout = layout, .use = use, .coverage = WHOLE_SPHERE};
    report_line(report, "read %s (%d×%d) as %s", name, image->width, image->height,
                readings[layout]);
    if (is_stretched)
        report_line(report, "note: %s is not quite 2:1; it is taken for a whole map", name);
    bool ok = true;
    if (layout == LAYOUT_MAP) {
        image_replace(&cube_map->map, image);
    } else if (layout == LAYOUT_SAME) {
        image_replace(&cube_map->faces[0], image);
        ok = make_square(&cube_map->faces[0], name, report, error);
    } else {
        ok = layout_cut(image, layout, cube_map->faces, error) || FAIL_WITHIN(error, "%s", name);
    }
    image_free(image);
    return ok;
}

static bool place_sky_box(Image faces[SIDE_COUNT], FaceFiles *files, Error *error) {
    const char *right = files->paths[SIDE_RIGHT];
    bool has_swapped = false;
    if (!faces_join_edges(faces, &has_swapped, error))
        return FAIL_WITHIN(error,
                           "%s: games differ on what ft, rt, bk, lf, up and dn mean, so name these "
                           "files front, right, back, left, top and bottom",
                           right);
    if (has_swapped) {
        files->paths[SIDE_RIGHT] = files->paths[SIDE_LEFT];
        files->paths[SIDE_LEFT] = right;
    }
    return true;
}

static bool load_six(CubeMap *cube_map, const char *const *paths, size_t count, Report *report,
                     Error *error) {
    Arena arena = {0};
    FaceFiles files;
    Buffer names = {0};
    bool ok = face_files_find(&arena, paths, count, &files, error);
    for (Side side = 0; ok && side < SIDE_COUNT; side++)
        ok = image_load(files.paths[side], cube_map->use, &cube_map->faces[side], report, error) &&
             make_square(&cube_map->faces[side], files.paths[side], report, error);
    ok = ok && (files.naming != NAMING_GAME || place_sky_box(cube_map->faces, &files, error));
    for (Side side = 0; ok && side < SIDE_COUNT; side++)
        buffer_format(&names, "%s%s %s", side > 0 ? ", " : "", SIDES[side].name,
                      path_name(files.paths[side]));
    if (ok)
        report_line(report, "read six faces, %s: %s",
                    files.naming == NAMING_NONE   ? "in order"
                    : files.naming == NAMING_GAME ? "placed so that their edges meet"
                                                  : "by name",
                    buffer_text(&names));
    buffer_free(&names);
    arena_free(&arena);
    return ok;
}

bool cube_map_load(CubeMap *cube_map, const char *const *paths, size_t count, Layout layout,
                   ImageUse use, Report *report, Error *error) {
    *cube_map = (CubeMap){.layout = LAYOUT_SIX, .use = use, .coverage = WHOLE_SPHERE};
    if (count > 1 || path_is_folder(paths[0]))
        return layout_is_auto(layout) ? load_six(cube_map, paths, count, report, error)
                                      : FAIL_USAGE(error, "--layout is for a single image");
    Image image;
    return image_load(paths[0], use, &image, report, error) &&
           cube_map_adopt(cube_map, &image, paths[0], layout, use, report, error);
}

void faces_free(Image faces[SIDE_COUNT]) {
    for (Side side = 0; side < SIDE_COUNT; side++)
        image_free(&faces[side]);
}

void cube_map_free(CubeMap *cube_map) {
    image_free(&cube_map->map);
    faces_free(cube_map->faces);
}

int cube_map_native_size(const CubeMap *cube_map) {
    int size =
        cube_map->map.pixels ? (int)ceil(map_native_size(&cube_map->map, cube_map->coverage)) : 0;
    for (Side side = 0; side < SIDE_COUNT; side++)
        size = cube_map->faces[side].width > size ? cube_map->faces[side].width : size;
    return size;
}

typedef struct {
    const CubeMap *cube_map;
    int size;
    Image *faces;
    Error errors[SIDE_COUNT];
} Resizing;

static void resize_face(void *context, size_t side) {
    Resizing *job = context;
    image_resize(&job->cube_map->faces[side], job->size, job->size, job->cube_map->use,
                 &job->faces[side], &job->errors[side]);
}

bool cube_map_faces(const CubeMap *cube_map, int size, int jobs, Image faces[SIDE_COUNT],
                    Error *error) {
    if (cube_map->layout == LAYOUT_MAP)
        return map_faces(&cube_map->map, cube_map->coverage, size, jobs, faces, error);
    Resizing job = {.cube_map = cube_map, .size = size, .faces = faces};
    size_t distinct = cube_map->layout == LAYOUT_SAME ? 1 : SIDE_COUNT;
    parallel_for(distinct, jobs, resize_face, &job);
    for (size_t side = 0; side < SIDE_COUNT; side++) {
        if (job.errors[side].status != STATUS_OK) {
            *error = job.errors[side];
            return false;
        }
        if (side >= distinct && !image_copy(&faces[0], &faces[side], error))
            return false;
    }
    return true;
}
