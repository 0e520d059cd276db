#include "cube/build.h"

#include "cube/book.h"
#include "cube/shape.h"
#include "image/resize.h"

/* Colours that change slowly need few pixels, but more quality, or they show blocks. */
#define GRADIENT_SIDE 128
#define GRADIENT_QUALITY 15

#define CORE_BRIGHTNESS 0.8
#define INSIDE_BRIGHTNESS 0.55
#define INNER_MARGIN_PX 1.0

static PixelSize pixels_for(Side side, Vec3 edges, double density) {
    return (PixelSize){(int)fmax(2, round(density * edge_along(SIDES[side].right, edges))),
                       (int)fmax(2, round(density * edge_along(SIDES[side].down, edges)))};
}

static Color fill_under(const CubeBuild *build, const Image *picture) {
    const Fill *fill = &build->cube->options->fill;
    return fill->kind == FILL_COLOR ? fill->color : paint_ground_for(picture);
}

static bool shows_inside(const Cube *cube) {
    return cube->options->fill.kind == FILL_INSIDE;
}

static bool paint_picture(const CubeBuild *build, Side side, Vec3 edges, Image *out) {
    const CubeOptions *options = build->cube->options;
    const Image *picture = build->pictures[side];
    double native = fmax(picture->width / edge_along(SIDES[side].right, edges),
                         picture->height / edge_along(SIDES[side].down, edges));
    double density = fmin(build->density, fmax(build->least_density, native));
    PixelSize size = pixels_for(side, edges, build->scale * density);
    Color mat = options->fill.kind == FILL_COLOR ? options->fill.color : (Color){0};
    bool suits = picture_suits(picture, side_aspect(side, build->edges));
    bool crops = options->dimensions.x > 0 || !options->is_box;
    if (picture->channels == 4 || !(suits || crops) || shows_inside(build->cube))
        setup_heed(&build->scene->setup, "fill");
    bool ok = suits ? image_resize(picture, size.width, size.height, IMAGE_COLOR, out, build->error)
              : crops ? paint_cropped(picture, size, out, build->error)
                      : paint_whole(picture, size, mat, out, build->error);
    if (ok && !shows_inside(build->cube))
        image_flatten(out, fill_under(build, picture));
    return ok;
}

static bool paint_blank(const CubeBuild *build, Side side, PixelSize size, Image *out) {
    const Image *front = build->pictures[SIDE_FRONT];
    if (front && !build->cube->cards[side])
        return paint_from_edges(front, fill_under(build, front), side, size, out, build->error);
    if (!cube_is_drawn(build->cube))
        setup_heed(&build->scene->setup, "fill");
    return paint_plain(cube_blank_color(build->cube), size, out, build->error);
}

/* Takes over the image. Faces are painted in the order in which they are added. */
static Picture *add_face(const CubeBuild *build, Face face, Image *image, bool is_smooth) {
    Scene *scene = build->scene;
    Encoding encoding = build->encoding;
    if (is_smooth && encoding.quality < 100)
        encoding.quality = (int)fmin(99, encoding.quality + GRADIENT_QUALITY);
    image_multiply(image, scene->setup.light.color);
    /* Chromium can fade a picture's last pixel to whatever lies under it. */
    if (image->channels == 3 && !build->has_layers)
        face.color = paint_mean_color(image);
    Picture *picture = scene_add_picture(scene, face.name, image, encoding);
    face.texture = picture;
    scene->faces[scene->face_count++] = face;
    return picture;
}

static Face named(const CubeBuild *build, const char *layer, Side side, Face face) {
    face.name = arena_format(&build->scene->arena, "%s-%s", layer, SIDES[side].name);
    return face;
}

static bool add_plain_face(const CubeBuild *build, Face face, Side side, double brightness) {
    Image image;
    if (!paint_blank(build, side, (PixelSize){1, 1}, &image))
        return false;
    /* Under layers, what peeps out between the faces is not lit. */
    uint8_t level =
        color_byte(255 * brightness * (build->has_layers ? build->scene->setup.light.ambient : 1));
    face.color = color_multiply(image_get(&image, 0, 0), (Color){level, level, level, 255});
    face.color = color_multiply(face.color, build->scene->setup.light.color);
    build->scene->faces[build->scene->face_count++] = face;
    image_free(&image);
    return true;
}

/* Within the faces, or its edges would show around theirs. */
static Face inner_wall(const CubeBuild *build, Side side) {
    Vec3 edges = build->edges;
    double less = fmin(INNER_MARGIN_PX, fmin(edges.x, fmin(edges.y, edges.z)) / 10);
    return named(build, "inner", side,
                 shape_inner_face(side, vec3_sub(edges, (Vec3){less, less, less})));
}

static bool add_lining(const CubeBuild *build, const Book *book, Side side) {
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

static bool add_core(const CubeBuild *build, Side side) {
    double less = 2 * CORE_INSET * build->radius;
    Vec3 edges = vec3_sub(build->edges, (Vec3){less, less, less});
    return add_plain_face(build, named(build, "core", side, shape_face(side, edges)), side,
                          CORE_BRIGHTNESS);
}

/* An earlier face of the same shape, with the same picture; or else the side itself. */
static Side twin_of(const CubeBuild *build, Side side) {
    const Cube *cube = build->cube;
    for (Side other = 0; build->pictures[side] && other < side; other++)
        if (build->pictures[other] == build->pictures[side] && !cube->options->spine &&
            side_aspect(other, cube->edges) == side_aspect(side, cube->edges))
            return other;
    return side;
}

static bool add_sketch(const CubeBuild *build, Side side) {
    Scene *scene = build->scene;
    Image image = {0};
    bool ok = paint_blank(build, side, pixels_for(side, build->edges, 2), &image);
    if (ok)
        card_sketch(build->cube->cards[side], edge_along(SIDES[side].right, build->edges),
                    edge_along(SIDES[side].down, build->edges), &image);
    if (ok)
        scene->faces[scene->face_count - 1].portrait =
            scene_add_picture(scene, "sketch", &image, build->encoding);
    image_free(&image);
    return ok;
}

static bool add_wall(const CubeBuild *build, Side side) {
    Face face = shape_face(side, build->edges);
    size_t back = side - twin_of(build, side);
    if (back > 0) {
        const Face *twin = &build->scene->faces[build->scene->face_count - back];
        face.texture = twin->texture;
        face.color = twin->color;
        build->scene->faces[build->scene->face_count++] = face;
        return true;
    }
    bool is_book = build->cube->options->spine, is_blank = !build->pictures[side];
    if (build->cube->cards[side] && !is_book)
        return add_plain_face(build, face, side, 1) &&
               (!build->has_poster || add_sketch(build, side));
    if (!is_book && (build->radius == 0 || cube_is_drawn(build->cube)) && !build->has_layers &&
        is_blank && !build->pictures[SIDE_FRONT])
        return add_plain_face(build, face, side, 1);
    double density = is_book || build->radius > 0 ? build->density / 2
                                                  : GRADIENT_SIDE / build->scene->setup.stage.size;
    Image image = {0};
    bool ok = is_blank ? paint_blank(build, side,
                                     pixels_for(side, build->edges, build->scale * density), &image)
                       : paint_picture(build, side, build->edges, &image);
    if (ok && is_book)
        book_shade_cover(spine_side(build->cube->options), side, &image);
    planet_haze(&image, build->cube->options->atmosphere);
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

static bool add_pages(const CubeBuild *build, const Book *book, Side side) {
    Face face = named(build, "pages", side, shape_face(side, book->block));
    for (size_t i = 0; i < face.corner_count; i++)
        face.corners[i] = vec3_add(face.corners[i], book->block_move);
    PixelSize size = pixels_for(side, book->block, build->scale * build->density);
    Image image = {0};
    bool ok = build->pictures[side] ? paint_picture(build, side, book->block, &image)
                                    : book_paint_pages(book, side, size, &image, build->error);
    if (ok)
        add_face(build, face, &image, !build->pictures[side]);
    image_free(&image);
    return ok;
}

static bool add_rim(const CubeBuild *build, const Book *book, Side side) {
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
static bool add_book(const CubeBuild *build) {
    Book book = book_of(build->edges, spine_side(build->cube->options));
    bool ok = true;
    for (Side side = 0; ok && side < SIDE_COUNT; side++)
        ok = book_is_open_at(&book, side) || add_lining(build, &book, side);
    for (Side side = 0; ok && side < SIDE_COUNT; side++)
        ok = !book_is_open_at(&book, side) || add_pages(build, &book, side);
    for (Side side = 0; ok && side < SIDE_COUNT; side++)
        ok = book_is_open_at(&book, side) ? add_rim(build, &book, side) : add_wall(build, side);
    return ok;
}

static bool add_solid(const CubeBuild *build) {
    bool ok = true;
    for (Side side = 0; ok && side < SIDE_COUNT; side++)
        ok = shows_inside(build->cube)
                 ? add_plain_face(build, inner_wall(build, side), side, INSIDE_BRIGHTNESS)
                 : build->radius == 0 || add_core(build, side);
    for (Side side = 0; ok && side < SIDE_COUNT; side++)
        ok = add_wall(build, side);
    return ok;
}

bool build_walls(const CubeBuild *build) {
    return build->cube->options->spine ? add_book(build) : add_solid(build);
}
