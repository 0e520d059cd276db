#include "cube/source.h"

#include "base/file.h"
#include "base/text.h"
#include "image/face_files.h"
#include "image/jacket.h"

#include <string.h>

static Side side_named(const Cube *cube, const char *path) {
    Side side = side_from_path(path, NAMING_WORDS);
    if (side == SIDE_COUNT && text_find(path_name(path), "spine"))
        return spine_side(cube->options);
    return side == SIDE_COUNT && text_find(path_name(path), "cover") ? SIDE_FRONT : side;
}

/* Unlike a cube of pictures, a box or a cube of HTML needs only its front. */
static bool assign_some(const Cube *cube, const char *const *paths, size_t count, bool is_folder,
                        FaceFiles *files, Error *error) {
    size_t named = 0, fronts = 0;
    for (size_t i = 0; i < count; i++) {
        named += side_named(cube, paths[i]) != SIDE_COUNT;
        fronts += side_named(cube, paths[i]) == SIDE_FRONT;
    }
    bool has_html = count > 0 && path_is_html(paths[0]);
    /* Among a folder's HTML, a lone sign-up.html is no top. */
    bool by_name =
        (count > 1 || has_html) &&
        (named == count || (is_folder && (fronts > 0 || (has_html && 2 * named > count))));
    *files = (FaceFiles){.naming = by_name ? NAMING_WORDS : NAMING_NONE};
    if (count == 0 || (!by_name && count > SIDE_COUNT))
        return FAIL(error, "found %s; give one to six: front right back left top bottom",
                    COUNTED(count, "image"));
    for (size_t i = 0; i < count; i++) {
        Side side = by_name ? side_named(cube, paths[i]) : (Side)i;
        if (side == SIDE_COUNT)
            continue;
        if (files->paths[side])
            return FAIL(error, "two files for the %s face: %s and %s", SIDES[side].name,
                        files->paths[side], paths[i]);
        files->paths[side] = paths[i];
    }
    return files->paths[SIDE_FRONT] || has_html || FAIL(error, "no file for the front face");
}

static bool find_files(Cube *cube, const Request *request, const Report *report, FaceFiles *files,
                       Error *error) {
    Arena *arena = &cube->arena;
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
           assign_some(cube, paths, count, is_folder, files, error) ||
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
                    side_named(cube, cube->names[SIDE_FRONT]) == SIDE_FRONT;
    Layout guess = is_front ? LAYOUT_SAME : layout_guess(&cube->images[SIDE_FRONT]);
    return guess == LAYOUT_SAME ? LAYOUT_AUTO : guess;
}

/* Printers' files are often called cover, but a file called front is no more than that. */
static bool is_jacket(const Cube *cube, const Request *request) {
    const Image *picture = &cube->images[SIDE_FRONT];
    bool may_be = cube->options->spine && layout_is_auto(request->layout) &&
                  picture->width > picture->height &&
                  side_from_path(cube->names[SIDE_FRONT], NAMING_WORDS) != SIDE_FRONT;
    return request->layout == LAYOUT_JACKET ||
           (may_be && jacket_is_likely(picture, cube->options->dimensions));
}

static bool cut_jacket(Cube *cube, Report *report, Error *error) {
    const CubeOptions *options = cube->options;
    Image jacket = {0};
    image_replace(&jacket, &cube->images[SIDE_FRONT]);
    bool ok = jacket_cut(&jacket, cube->names[SIDE_FRONT], options->dimensions,
                         options->spine == SPINE_RIGHT ? BINDING_RIGHT : BINDING_LEFT, cube->images,
                         report, error);
    image_free(&jacket);
    for (Side side = 0; side < SIDE_COUNT; side++) {
        cube->pictures[side] = cube->images[side].pixels ? &cube->images[side] : NULL;
        cube->names[side] = arena_format(&cube->arena, "the jacket's %s", SIDES[side].name);
    }
    return ok;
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

static bool read_cards(Cube *cube, const FaceFiles *files, const Request *request, Report *report,
                       Error *error) {
    for (Side side = 0; side < SIDE_COUNT; side++) {
        const char *path = files->paths[side];
        if (!path || !path_is_html(path))
            continue;
        cube->cards[side] =
            card_load(&cube->arena, path, request->text_encoding, &cube->card_files, report, error);
        if (!cube->cards[side])
            return false;
        cube->has_cards = true;
        setup_heed(&request->setup, "encoding");
    }
    return true;
}

static bool read_pictures(Cube *cube, const FaceFiles *files, const Request *request,
                          bool *are_named, Report *report, Error *error) {
    size_t count = 0;
    const char *list = "", *paths[SIDE_COUNT] = {0};
    for (Side side = 0; side < SIDE_COUNT; side++) {
        const char *path = cube->names[side] = files->paths[side];
        if (!path)
            continue;
        list = arena_format(&cube->arena, "%s%s%s %s", list, count++ > 0 ? ", " : "",
                            SIDES[side].name, path_name(path));
        paths[side] = cube->cards[side] ? NULL : path;
        cube->pictures[side] = paths[side] ? &cube->images[side] : NULL;
    }
    if (!image_load_sides(paths, IMAGE_COLOR, request->jobs, cube->images, report, error))
        return false;
    *are_named = files->naming != NAMING_NONE || cube->has_cards || count == 1;
    if (count == 1 && !cube->has_cards)
        return is_jacket(cube, request) ? cut_jacket(cube, report, error)
                                        : spread_one(cube, request, report, error);
    report_line(report, "read %s, %s: %s", COUNTED(count, "face"),
                files->naming == NAMING_NONE ? "in order" : "by name", list);
    return true;
}

static bool is_shown_by_a_card(const Cube *cube, const char *path) {
    const CardFile *file = cube->card_files.first;
    while (file && strcmp(path_name(file->path), path_name(path)) != 0)
        file = file->next;
    return file != NULL;
}

/* A file that cannot be read says so when it is loaded. */
static bool holds_a_scene(const char *path) {
    Buffer text = {0};
    bool holds = file_read(path, MAX_FILE_BYTES, &text, &(Error){0}) &&
                 strstr(buffer_text(&text), "class=\"litcube-stage");
    buffer_free(&text);
    return holds;
}

/* An earlier run's page is no face, and neither is a stray page among pictures. */
static bool read_folder_of_cards(Cube *cube, const Request *request, FaceFiles *files,
                                 Report *report, Error *error) {
    const char *folder = request->inputs[0], **pages = NULL, **pictures = NULL;
    size_t found = 0, count = 0, picture_count = 0, named = 0;
    if (!folder_list_html(&cube->arena, report, folder, &pages, &found, error) ||
        !folder_list_images(&cube->arena, report, folder, &pictures, &picture_count, error))
        return false;
    for (size_t i = 0; i < found; i++)
        if (!holds_a_scene(pages[i])) {
            named += side_named(cube, pages[i]) != SIDE_COUNT;
            pages[count++] = pages[i];
        }
    if (named == 0 && count <= picture_count)
        return true;
    if (!assign_some(cube, pages, count, true, files, error))
        return FAIL_WITHIN(error, "%s", folder);
    if (!read_cards(cube, files, request, report, error))
        return false;
    for (size_t i = 0; i < picture_count; i++) {
        Side side = side_named(cube, pictures[i]);
        if (side < SIDE_COUNT && !files->paths[side] && !is_shown_by_a_card(cube, pictures[i]))
            files->paths[side] = pictures[i];
    }
    return true;
}

bool cube_read_faces(Cube *cube, const Request *request, bool *are_named, Report *report,
                     Error *error) {
    bool is_folder = request->input_count == 1 && path_is_folder(request->inputs[0]);
    bool is_one = request->input_count == 1 && !is_folder;
    bool are_parts = cube->options->is_box && (is_one || layout_is_auto(request->layout));
    for (size_t i = 0; i < request->input_count && !is_folder; i++)
        are_parts |= path_is_html(request->inputs[i]);
    FaceFiles files = {0};
    if (is_folder && !read_folder_of_cards(cube, request, &files, report, error))
        return false;
    if (are_parts && !cube->has_cards &&
        !(find_files(cube, request, report, &files, error) &&
          read_cards(cube, &files, request, report, error)))
        return false;
    if (cube->has_cards)
        setup_ignore(&request->setup, "layout", "pictures on all faces");
    if (cube->has_cards || (are_parts && files.naming != NAMING_GAME))
        return read_pictures(cube, &files, request, are_named, report, error);
    Layout layout = cube->options->normals == NORMALS_GLOBE ? layout_for_sphere(request->layout)
                                                            : request->layout;
    if (!cube_map_load(&cube->day, request->inputs, request->input_count, layout, IMAGE_COLOR,
                       request->jobs, report, error))
        return false;
    take_faces_of_day(cube);
    return true;
}
