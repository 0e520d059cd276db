#include "image/cube_map.h"

#include "base/file.h"
#include "base/parallel.h"
#include "image/codec.h"
#include "image/face_edges.h"
#include "image/face_files.h"
#include "image/fisheye.h"
#include "image/hidden.h"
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

static FaceOrder find_order(const Image faces[SIDE_COUNT], KnownSides known) {
    const Image *images[SIDE_COUNT];
    Region regions[SIDE_COUNT];
    for (Side side = 0; side < SIDE_COUNT; side++) {
        images[side] = &faces[side];
        regions[side] = (Region){0, 0, faces[side].width, faces[side].height};
    }
    return face_order_find(images, regions, known);
}

/* `names` are those of the faces as they came. */
static bool place_faces(Image faces[SIDE_COUNT], const FaceOrder *order,
                        const char *const names[SIDE_COUNT], Report *report, Error *error) {
    Buffer changes = {0};
    for (Side side = 0; side < SIDE_COUNT; side++) {
        if (order->from[side] == side && order->turns[side] == 0)
            continue;
        buffer_format(&changes, "%s%s %s", changes.length > 0 ? ", " : "", SIDES[side].name,
                      names[order->from[side]]);
        if (order->turns[side] > 0)
            buffer_format(&changes, " turned by %d°", 90 * order->turns[side]);
    }
    if (changes.length > 0)
        report_line(report, "note: placed so that their edges meet: %s", buffer_text(&changes));
    buffer_free(&changes);
    return face_order_apply(order, faces, error);
}

static bool cut_faces(CubeMap *cube_map, const Image *image, bool is_guessed, Report *report,
                      Error *error) {
    static const char *const ordinals[] = {"cell 1", "cell 2",  "cell 3",  "cell 4",
                                           "cell 5", "cell 6",  "cell 7",  "cell 8",
                                           "cell 9", "cell 10", "cell 11", "cell 12"};
    int cells[SIDE_COUNT];
    if (!layout_cut(image, cube_map->layout, cube_map->faces, cells, error))
        return false;
    const char *names[SIDE_COUNT];
    for (Side side = 0; side < SIDE_COUNT; side++)
        names[side] = ordinals[cells[side]];
    FaceOrder order = find_order(cube_map->faces, !is_guessed                        ? KNOWN_ALL
                                                  : cube_map->layout == LAYOUT_CROSS ? KNOWN_FRONT
                                                                                     : KNOWN_NONE);
    return !order.is_sure || place_faces(cube_map->faces, &order, names, report, error);
}

static bool take_image(CubeMap *cube_map, Image *image, const char *name, Layout asked,
                       Report *report, Error *error) {
    static const char *const readings[] = {[LAYOUT_MAP] = "an equirectangular map",
                                           [LAYOUT_CROSS] = "a cross",
                                           [LAYOUT_STRIP] = "a strip",
                                           [LAYOUT_SHEET] = "a sheet of six faces",
                                           [LAYOUT_SAME] = "one picture for all six faces"};
    Layout guess = layout_is_auto(asked) ? layout_guess(image) : asked;
    bool is_stretched = asked == LAYOUT_AUTO_SPHERE && guess == LAYOUT_SAME &&
                        shape_is_nearly_whole_map(image->width, image->height);
    Layout layout = cube_map->layout = is_stretched ? LAYOUT_MAP : guess;
    if (layout_is_auto(asked) && layout == LAYOUT_MAP && cube_map->use == IMAGE_COLOR &&
        !fisheye_refuse(image, error))
        return false;
    report_line(report, "read %s (%d×%d) as %s", name, image->width, image->height,
                layout >= LAYOUT_ORDERED ? "six faces in the order given" : readings[layout]);
    if (is_stretched)
        report_line(report, "note: %s is not quite 2:1; it is taken for a whole map", name);
    if (layout != LAYOUT_MAP && layout != LAYOUT_SAME)
        return cut_faces(cube_map, image, layout_is_auto(asked), report, error);
    image_replace(layout == LAYOUT_MAP ? &cube_map->map : &cube_map->faces[0], image);
    return layout == LAYOUT_MAP || make_square(&cube_map->faces[0], name, report, error);
}

bool cube_map_adopt(CubeMap *cube_map, Image *image, const char *name, Layout layout, ImageUse use,
                    Report *report, Error *error) {
    *cube_map = (CubeMap){.use = use, .coverage = WHOLE_SPHERE};
    image_clear_hidden(image);
    bool ok = layout == LAYOUT_JACKET ? FAIL_USAGE(error, "--layout jacket is for litcube box")
                                      : take_image(cube_map, image, name, layout, report, error) ||
                                            FAIL_WITHIN(error, "%s", name);
    image_free(image);
    return ok;
}

static bool join_six(Image faces[SIDE_COUNT], const FaceFiles *files, Layout layout, Report *report,
                     Error *error) {
    const char *names[SIDE_COUNT];
    Buffer list = {0};
    for (Side side = 0; side < SIDE_COUNT; side++) {
        names[side] = path_name(files->paths[side]);
        buffer_format(&list, "%s%s %s", side > 0 ? ", " : "", SIDES[side].name, names[side]);
    }
    report_line(report, "read six faces, %s: %s",
                files->naming == NAMING_NONE ? "in order" : "by name", buffer_text(&list));
    buffer_free(&list);
    FaceOrder order = find_order(faces, layout >= LAYOUT_ORDERED       ? KNOWN_ALL
                                        : files->naming == NAMING_NONE ? KNOWN_NONE
                                                                       : KNOWN_FRONT);
    if (files->naming == NAMING_GAME && !order.meets)
        return FAIL(
            error,
            "%s: games differ on what ft, rt, bk, lf, up and dn mean, and these faces' edges "
            "meet in no order, so name these files front, right, back, left, top and bottom",
            files->paths[SIDE_RIGHT]);
    return !(order.is_sure || files->naming == NAMING_GAME) ||
           place_faces(faces, &order, names, report, error);
}

static bool load_six(CubeMap *cube_map, const char *const *paths, size_t count, Layout layout,
                     int jobs, Report *report, Error *error) {
    Arena arena = {0};
    FaceFiles files;
    bool ok = layout_is_auto(layout)
                  ? face_files_find(&arena, report, paths, count, &files, error)
                  : face_files_order(&arena, report, paths, count, layout, &files, error);
    ok = ok && image_load_sides(files.paths, cube_map->use, jobs, cube_map->faces, report, error);
    for (Side side = 0; ok && side < SIDE_COUNT; side++) {
        ok = make_square(&cube_map->faces[side], files.paths[side], report, error);
        image_clear_hidden(&cube_map->faces[side]);
    }
    ok = ok && join_six(cube_map->faces, &files, layout, report, error);
    arena_free(&arena);
    return ok;
}

bool cube_map_load(CubeMap *cube_map, const char *const *paths, size_t count, Layout layout,
                   ImageUse use, int jobs, Report *report, Error *error) {
    *cube_map = (CubeMap){.layout = LAYOUT_SIX, .use = use, .coverage = WHOLE_SPHERE};
    if (count > 1 || path_is_folder(paths[0]))
        return layout_is_auto(layout) || layout >= LAYOUT_ORDERED
                   ? load_six(cube_map, paths, count, layout, jobs, report, error)
                   : FAIL_USAGE(error, "--layout is for a single image, or the order of six");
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
} Resizing;

static bool resize_face(void *context, size_t side, Error *error) {
    const Resizing *job = context;
    return image_resize(&job->cube_map->faces[side], job->size, job->size, job->cube_map->use,
                        &job->faces[side], error);
}

bool cube_map_faces(const CubeMap *cube_map, int size, int jobs, Image faces[SIDE_COUNT],
                    Error *error) {
    if (cube_map->layout == LAYOUT_MAP)
        return map_faces(&cube_map->map, cube_map->coverage, size, jobs, faces, error);
    size_t distinct = cube_map->layout == LAYOUT_SAME ? 1 : SIDE_COUNT;
    if (!parallel_try(distinct, jobs, resize_face, &(Resizing){cube_map, size, faces}, error))
        return false;
    for (size_t side = distinct; side < SIDE_COUNT; side++)
        if (!image_copy(&faces[0], &faces[side], error))
            return false;
    return true;
}
