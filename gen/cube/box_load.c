#include "cube/box.h"

#include "base/file.h"
#include "base/text.h"
#include "image/face_files.h"

#include <string.h>

#define LARGEST_CUT_FACE 2048

static Side side_named(const char *path) {
    Side side = side_from_path(path, NAMING_WORDS);
    if (side == SIDE_COUNT && text_find(path_name(path), "spine"))
        return SIDE_LEFT;
    return side == SIDE_COUNT && text_find(path_name(path), "cover") ? SIDE_FRONT : side;
}

/* Unlike a cube, a box needs only its front. */
static bool assign_some(const char *const *paths, size_t count, bool is_folder, FaceFiles *files,
                        Error *error) {
    size_t named = 0, fronts = 0;
    for (size_t i = 0; i < count; i++) {
        named += side_named(paths[i]) != SIDE_COUNT;
        fronts += side_named(paths[i]) == SIDE_FRONT;
    }
    bool by_name = count > 1 && (named == count || (is_folder && fronts > 0));
    *files = (FaceFiles){.naming = by_name ? NAMING_WORDS : NAMING_NONE};
    if (count == 0 || (!by_name && count > SIDE_COUNT))
        return FAIL(error, "found %s; give one to six: front right back left top bottom",
                    COUNTED(count, "image"));
    for (size_t i = 0; i < count; i++) {
        Side side = by_name ? side_named(paths[i]) : (Side)i;
        if (side == SIDE_COUNT)
            continue;
        if (files->paths[side])
            return FAIL(error, "two files for the %s face: %s and %s", SIDES[side].name,
                        files->paths[side], paths[i]);
        files->paths[side] = paths[i];
    }
    return files->paths[SIDE_FRONT] || FAIL(error, "no file for the front face");
}

static bool find_files(Arena *arena, const Request *request, FaceFiles *files, Error *error) {
    const char *const *paths = request->inputs;
    size_t count = request->input_count;
    bool is_folder = count == 1 && path_is_folder(paths[0]);
    if ((is_folder || count > 1) && !layout_is_auto(request->layout))
        return FAIL_USAGE(error, "--layout is for a single image");
    if (is_folder) {
        const char **listed = NULL;
        if (!folder_list_images(arena, paths[0], &listed, &count, error))
            return false;
        paths = listed;
    }
    Error not_six = {0};
    return (count >= SIDE_COUNT && face_files_find(arena, paths, count, files, &not_six)) ||
           assign_some(paths, count, is_folder, files, error) ||
           (is_folder && FAIL_WITHIN(error, "%s", request->inputs[0]));
}

static bool take_cube_map(Box *box, CubeMap *cube_map, const Request *request, Error *error) {
    int size = (int)fmin(cube_map_native_size(cube_map), LARGEST_CUT_FACE);
    for (Side side = 0; side < SIDE_COUNT; side++) {
        box->pictures[side] = &box->images[side];
        box->names[side] = arena_format(&box->arena, "the %s face", SIDES[side].name);
    }
    return cube_map_faces(cube_map, size, request->jobs, box->images, error);
}

/* Its name, the dimensions or the preset can say that a picture is a front, whatever its shape. */
static Layout layout_of_one(const Box *box, const Request *request) {
    if (!layout_is_auto(request->layout))
        return request->layout;
    bool is_front = box->options->is_book || box->options->dimensions.x > 0 ||
                    side_named(box->names[SIDE_FRONT]) == SIDE_FRONT;
    Layout guess = is_front ? LAYOUT_SAME : layout_guess(&box->images[SIDE_FRONT]);
    return guess == LAYOUT_SAME ? LAYOUT_AUTO : guess;
}

static bool spread_one(Box *box, const Request *request, Report *report, Error *error) {
    Image *image = &box->images[SIDE_FRONT];
    const char *name = box->names[SIDE_FRONT];
    Layout layout = layout_of_one(box, request);
    if (layout == LAYOUT_AUTO || layout == LAYOUT_SAME) {
        report_line(report, "read %s (%d×%d) as %s", name, image->width, image->height,
                    layout == LAYOUT_SAME ? "one picture for all six faces" : "the front");
        for (Side side = 0; layout == LAYOUT_SAME && side < SIDE_COUNT; side++) {
            box->pictures[side] = image;
            box->names[side] = name;
        }
        return true;
    }
    CubeMap cube_map = {0};
    bool ok = cube_map_adopt(&cube_map, image, name, layout, IMAGE_COLOR, report, error) &&
              take_cube_map(box, &cube_map, request, error);
    if (layout_is_auto(request->layout))
        report_line(report, "note: to have it as the front alone, put \"front\" in its name");
    cube_map_free(&cube_map);
    return ok;
}

static bool load_sky_box(Box *box, const Request *request, Report *report, Error *error) {
    CubeMap cube_map = {0};
    bool ok = cube_map_load(&cube_map, request->inputs, request->input_count, LAYOUT_AUTO,
                            IMAGE_COLOR, report, error) &&
              take_cube_map(box, &cube_map, request, error);
    cube_map_free(&cube_map);
    return ok;
}

static bool load_files(Box *box, const FaceFiles *files, const Request *request, Report *report,
                       Error *error) {
    size_t count = 0;
    const char *list = "";
    for (Side side = 0; side < SIDE_COUNT; side++) {
        const char *path = box->names[side] = files->paths[side];
        if (!path)
            continue;
        if (!image_load(path, IMAGE_COLOR, &box->images[side], report, error))
            return false;
        box->pictures[side] = &box->images[side];
        list = arena_format(&box->arena, "%s%s%s %s", list, count++ > 0 ? ", " : "",
                            SIDES[side].name, path_name(path));
    }
    if (count == 1)
        return spread_one(box, request, report, error);
    report_line(report, "read %s, %s: %s", COUNTED(count, "face"),
                files->naming == NAMING_NONE ? "in order" : "by name", list);
    return true;
}

bool box_load(Box *box, const BoxOptions *options, const Request *request, Report *report,
              Error *error) {
    *box = (Box){.options = options};
    FaceFiles files = {0};
    if (!find_files(&box->arena, request, &files, error) ||
        !(files.naming == NAMING_GAME ? load_sky_box(box, request, report, error)
                                      : load_files(box, &files, request, report, error)))
        return false;
    box_measure(box, files.naming != NAMING_NONE, report);
    return !box->arena.failed || FAIL_MEMORY(error);
}

void box_free(Box *box) {
    faces_free(box->images);
    arena_free(&box->arena);
}
