#include "cube/box.h"

#include "base/number.h"
#include "cube/book.h"
#include "image/resize.h"

/* The box itself, its inner walls, and a core or a block of pages. */
#define MOST_FACES (3 * SIDE_COUNT)

/* Colours that change slowly need few pixels, but more quality, or they show blocks. */
#define GRADIENT_SIDE 128
#define GRADIENT_QUALITY 15

/* A core that stands this share of the radius back closes the corners, and does not poke out. */
#define CORE_INSET 0.26
#define CORE_BRIGHTNESS 0.8

#define INSIDE_BRIGHTNESS 0.55
#define INNER_MARGIN_PX 1.0

typedef struct {
    const Box *box;
    Scene *scene;
    Vec3 edges;     /* in px */
    double radius;  /* likewise */
    double density; /* pixels to a px, where a picture has that many */
    double scale;
    bool is_density_asked;
    Encoding encoding;
    Error *error;
} BoxBuild;

static PixelSize pixels_for(Side side, Vec3 edges, double density) {
    return (PixelSize){(int)fmax(2, round(density * edge_along(SIDES[side].right, edges))),
                       (int)fmax(2, round(density * edge_along(SIDES[side].down, edges)))};
}

static Color fill_under(const BoxBuild *build, const Image *picture) {
    const Fill *fill = &build->box->options->fill;
    return fill->kind == FILL_COLOR ? fill->color : paint_ground_for(picture);
}

static bool shows_inside(const Box *box) {
    return box->options->fill.kind == FILL_INSIDE;
}

static bool paint_picture(const BoxBuild *build, Side side, Vec3 edges, Image *out) {
    const BoxOptions *options = build->box->options;
    const Image *picture = build->box->pictures[side];
    double native = fmax(picture->width / edge_along(SIDES[side].right, edges),
                         picture->height / edge_along(SIDES[side].down, edges));
    double density =
        build->is_density_asked ? build->density : fmin(build->density, fmax(1, native));
    PixelSize size = pixels_for(side, edges, build->scale * density);
    Color mat = options->fill.kind == FILL_COLOR ? options->fill.color : (Color){0};
    bool ok = picture_suits(picture, side_aspect(side, build->edges))
                  ? image_resize(picture, size.width, size.height, IMAGE_COLOR, out, build->error)
              : options->dimensions.x > 0 ? paint_cropped(picture, size, out, build->error)
                                          : paint_whole(picture, size, mat, out, build->error);
    if (ok && !shows_inside(build->box))
        image_flatten(out, fill_under(build, picture));
    return ok;
}

static bool paint_blank(const BoxBuild *build, Side side, PixelSize size, Image *out) {
    const Image *front = build->box->pictures[SIDE_FRONT];
    return paint_from_edges(front, fill_under(build, front), side, size, out, build->error);
}

/* Takes over the image. Faces are painted in the order in which they are added. */
static Picture *add_face(const BoxBuild *build, Face face, Image *image, bool is_smooth) {
    Scene *scene = build->scene;
    Encoding encoding = build->encoding;
    if (is_smooth && encoding.quality < 100)
        encoding.quality = (int)fmin(99, encoding.quality + GRADIENT_QUALITY);
    image_multiply(image, scene->setup.light.color);
    /* Chromium can fade a picture's last pixel to whatever lies under it. */
    if (image->channels == 3)
        face.color = paint_mean_color(image);
    Picture *picture = scene_add_picture(scene, face.name, image, encoding);
    face.texture = picture;
    scene->faces[scene->face_count++] = face;
    return picture;
}

static Face named(const BoxBuild *build, const char *layer, Side side, Face face) {
    face.name = arena_format(&build->scene->arena, "%s-%s", layer, SIDES[side].name);
    return face;
}

static bool add_plain_face(const BoxBuild *build, Face face, Side side, double brightness) {
    Image image;
    if (!paint_blank(build, side, (PixelSize){1, 1}, &image))
        return false;
    uint8_t level = color_byte(255 * brightness);
    face.color = color_multiply(image_get(&image, 0, 0), (Color){level, level, level, 255});
    face.color = color_multiply(face.color, build->scene->setup.light.color);
    build->scene->faces[build->scene->face_count++] = face;
    image_free(&image);
    return true;
}

/* Within the faces, or its edges would show around theirs. */
static Face inner_wall(const BoxBuild *build, Side side) {
    Vec3 edges = build->edges;
    double less = fmin(INNER_MARGIN_PX, fmin(edges.x, fmin(edges.y, edges.z)) / 10);
    return named(build, "inner", side,
                 shape_inner_face(side, vec3_sub(edges, (Vec3){less, less, less})));
}

static bool add_lining(const BoxBuild *build, const Book *book, Side side) {
    Image image = {0};
    PixelSize size = pixels_for(side, build->edges,
                                build->scale * GRADIENT_SIDE / build->scene->setup.stage.size);
    bool ok = paint_blank(build,
                          side == SIDE_BACK    ? SIDE_FRONT
                          : side == SIDE_FRONT ? SIDE_BACK
                                               : side,
                          size, &image);
    if (ok)
        add_face(build, named(build, "inner", side, shape_inner_face(side, book->inside)), &image,
                 true);
    return ok;
}

static bool add_core(const BoxBuild *build, Side side) {
    double less = 2 * CORE_INSET * build->radius;
    Vec3 edges = vec3_sub(build->edges, (Vec3){less, less, less});
    return add_plain_face(build, named(build, "core", side, shape_face(side, edges)), side,
                          CORE_BRIGHTNESS);
}

/* An earlier face of the same shape, with the same picture. */
static const Face *twin_of(const BoxBuild *build, Side side) {
    const Box *box = build->box;
    const Face *next = &build->scene->faces[build->scene->face_count];
    for (Side other = 0; box->pictures[side] && other < side; other++)
        if (box->pictures[other] == box->pictures[side] && !box->options->is_book &&
            side_aspect(other, box->edges) == side_aspect(side, box->edges))
            return next - (side - other);
    return NULL;
}

static bool add_wall(const BoxBuild *build, Side side) {
    Face face = shape_face(side, build->edges);
    const Face *twin = twin_of(build, side);
    if (twin) {
        face.texture = twin->texture;
        face.color = twin->color;
        build->scene->faces[build->scene->face_count++] = face;
        return true;
    }
    bool is_book = build->box->options->is_book, is_blank = !build->box->pictures[side];
    double density = is_book || build->radius > 0 ? build->density / 2
                                                  : GRADIENT_SIDE / build->scene->setup.stage.size;
    Image image = {0};
    bool ok = is_blank ? paint_blank(build, side,
                                     pixels_for(side, build->edges, build->scale * density), &image)
                       : paint_picture(build, side, build->edges, &image);
    if (ok && is_book)
        book_shade_cover(side, &image);
    bool is_opaque = image.channels == 3;
    double pixel = edge_along(SIDES[side].right, build->edges) / image.width;
    ok = ok &&
         (build->radius == 0 || paint_round_corners(&image, build->radius / pixel, build->error));
    Picture *picture = ok ? add_face(build, face, &image, is_blank) : NULL;
    /* Only a poster needs the clear corners; the page has border-radius. */
    if (picture && is_opaque)
        picture->encoding.format = build->encoding.format;
    image_free(&image);
    return ok;
}

static bool add_pages(const BoxBuild *build, const Book *book, Side side) {
    Face face = named(build, "pages", side, shape_face(side, book->block));
    for (size_t i = 0; i < face.corner_count; i++)
        face.corners[i] = vec3_add(face.corners[i], book->block_move);
    PixelSize size = pixels_for(side, book->block, build->scale * build->density);
    Image image = {0};
    bool ok = build->box->pictures[side] ? paint_picture(build, side, book->block, &image)
                                         : book_paint_pages(side, size, &image, build->error);
    if (ok)
        add_face(build, face, &image, !build->box->pictures[side]);
    image_free(&image);
    return ok;
}

static bool add_rim(const BoxBuild *build, const Book *book, Side side) {
    PixelSize size = pixels_for(side, build->edges, build->scale * build->density);
    Image cloth = {0}, rim = {0};
    bool ok = paint_blank(build, side, size, &cloth) &&
              book_cut_rim(book, side, &cloth, &rim, build->error);
    if (ok)
        add_face(build, shape_face(side, build->edges), &rim, true);
    image_free(&cloth);
    return ok;
}

/* Each layer is convex and lies within the next, so this one order is right in every pose. */
static bool add_book(const BoxBuild *build) {
    Book book = book_of(build->edges);
    bool ok = true;
    for (Side side = 0; ok && side < SIDE_COUNT; side++)
        ok = book_is_open_at(side) || add_lining(build, &book, side);
    for (Side side = 0; ok && side < SIDE_COUNT; side++)
        ok = !book_is_open_at(side) || add_pages(build, &book, side);
    for (Side side = 0; ok && side < SIDE_COUNT; side++)
        ok = book_is_open_at(side) ? add_rim(build, &book, side) : add_wall(build, side);
    return ok;
}

static bool add_box(const BoxBuild *build) {
    bool ok = true;
    for (Side side = 0; ok && side < SIDE_COUNT; side++)
        ok = shows_inside(build->box)
                 ? add_plain_face(build, inner_wall(build, side), side, INSIDE_BRIGHTNESS)
                 : build->radius == 0 || add_core(build, side);
    for (Side side = 0; ok && side < SIDE_COUNT; side++)
        ok = add_wall(build, side);
    return ok;
}

bool box_make_scene(void *source, const Request *request, Fidelity fidelity, Scene *scene,
                    Report *report, Error *error) {
    const Box *box = source;
    const Stage *stage = &scene->setup.stage;
    BoxBuild build = {.box = box,
                      .scene = scene,
                      .edges = vec3_scale(box->edges, stage->size),
                      .density = cube_texture_size(request) / stage->size,
                      .scale = fidelity.scale,
                      .is_density_asked = request->texture_size > 0,
                      .encoding = {request->encoding.format, fidelity.quality},
                      .error = error};
    double most = fmin(build.edges.x, fmin(build.edges.y, build.edges.z)) / 2;
    build.radius = fmin(box->options->radius, most);
    if (build.radius < box->options->radius)
        report_line(report, "note: --radius is cut to %s px, half the shortest edge",
                    number_text(most, 1).text);
    Trim *trim = scene->detail = arena_alloc(&scene->arena, 1, sizeof *trim);
    if (!trim || !scene_make_faces(scene, (size_t)MOST_FACES, error))
        return FAIL_MEMORY(error);
    *trim = (Trim){build.radius, shows_inside(box), box->options->links};
    scene->face_count = 0;
    double corners = 2 * CORE_INSET * build.radius;
    Vec3 footprint = vec3_sub(build.edges, (Vec3){corners, 0, corners});
    if (!(box->options->is_book ? add_book(&build) : add_box(&build)) ||
        !shape_add_pins(scene, build.edges, error) ||
        !shape_cast_shadow(scene, footprint, build.encoding, error))
        return false;
    shape_drop_hidden_faces(scene);
    scene_drop_unused_pictures(scene);
    report_line(report, "its longest edge is %s px; pictures as %s, with %s light",
                NUM(stage->size), format_extension(request->encoding.format),
                lighting_name(scene->setup.lighting));
    return true;
}
