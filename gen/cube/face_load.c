#include "cube/source.h"

#include "base/file.h"
#include "base/text.h"
#include "image/face_files.h"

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

static bool find_files(Arena *arena, const Request *request, const Report *report, FaceFiles *files,
                       Error *error) {
    const char *const *paths = request->inputs;
    size_t count = request->input_count;
    bool is_folder = count == 1 && path_is_folder(paths[0]);
    if (is_folder) {
        const char **listed = NULL;
        if (!folder_list_images(arena, report, paths[0], &listed, &count, error))
            return false;
        paths = listed;
    }
    Error not_six = {0};
    return (count >= SIDE_COUNT && face_files_find(arena, report, paths, count, files, &not_six)) ||
           assign_some(paths, count, is_folder, files, error) ||
           (is_folder && FAIL_WITHIN(error, "%s", request->inputs[0]));
}

static void take_faces_of_day(Cube *cube) {
    for (Side side = 0; side < SIDE_COUNT && cube->day.layout != LAYOUT_MAP; side++) {
        cube->pictures[side] = &cube->day.faces[cube->day.layout == LAYOUT_SAME ? 0 : side];
        cube->names[side] = arena_format(&cube->arena, "the %s face", SIDES[side].name);
    }
}

/* Its name, the dimensions or a binding can say that a picture is a front, whatever its shape. */
static Layout layout_of_one(const Cube *cube, const Request *request) {
    if (!layout_is_auto(request->layout))
        return request->layout;
    bool is_front = cube->options->spine || cube->options->dimensions.x > 0 ||
                    side_named(cube->names[SIDE_FRONT]) == SIDE_FRONT;
    Layout guess = is_front ? LAYOUT_SAME : layout_guess(&cube->images[SIDE_FRONT]);
    return guess == LAYOUT_SAME ? LAYOUT_AUTO : guess;
}

static bool spread_one(Cube *cube, const Request *request, Report *report, Error *error) {
    Image *image = &cube->images[SIDE_FRONT];
    const char *name = cube->names[SIDE_FRONT];
    Layout layout = layout_of_one(cube, request);
    if (layout == LAYOUT_AUTO || layout == LAYOUT_SAME) {
        report_line(report, "read %s (%d×%d) as %s", name, image->width, image->height,
                    layout == LAYOUT_SAME ? "one picture for all six faces" : "the front");
        for (Side side = 0; layout == LAYOUT_SAME && side < SIDE_COUNT; side++) {
            cube->pictures[side] = image;
            cube->names[side] = name;
        }
        return true;
    }
    cube->pictures[SIDE_FRONT] = NULL;
    if (!cube_map_adopt(&cube->day, image, name, request->layout, IMAGE_COLOR, report, error))
        return false;
    if (layout_is_auto(request->layout))
        report_line(report, "note: to have it as the front alone, put \"front\" in its name");
    take_faces_of_day(cube);
    return true;
}

static bool read_each(Cube *cube, const FaceFiles *files, const Request *request, Report *report,
                      Error *error) {
    size_t count = 0;
    const char *list = "";
    for (Side side = 0; side < SIDE_COUNT; side++) {
        const char *path = cube->names[side] = files->paths[side];
        if (!path)
            continue;
        if (!image_load(path, IMAGE_COLOR, &cube->images[side], report, error))
            return false;
        cube->pictures[side] = &cube->images[side];
        list = arena_format(&cube->arena, "%s%s%s %s", list, count++ > 0 ? ", " : "",
                            SIDES[side].name, path_name(path));
    }
    if (count == 1)
        return spread_one(cube, request, report, error);
    report_line(report, "read %s, %s: %s", COUNTED(count, "face"),
                files->naming == NAMING_NONE ? "in order" : "by name", list);
    return true;
}

bool cube_read_faces(Cube *cube, const Request *request, bool *are_named, Report *report,
                     Error *error) {
    bool is_one = request->input_count == 1 && !path_is_folder(request->inputs[0]);
    bool may_be_parts = cube->options->is_box && (is_one || layout_is_auto(request->layout));
    FaceFiles files = {0};
    if (may_be_parts && !find_files(&cube->arena, request, report, &files, error))
        return false;
    if (may_be_parts && files.naming != NAMING_GAME) {
        *are_named = files.naming != NAMING_NONE;
        return read_each(cube, &files, request, report, error);
    }
    Layout layout = cube->options->normals == NORMALS_GLOBE ? layout_for_sphere(request->layout)
                                                            : request->layout;
    if (!cube_map_load(&cube->day, request->inputs, request->input_count, layout, IMAGE_COLOR,
                       report, error))
        return false;
    take_faces_of_day(cube);
    return true;
}
