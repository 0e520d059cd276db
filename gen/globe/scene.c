#include "globe/ball.h"

#include "planet/planet.h"
#include "scene/fit.h"

/* In an atlas's px. The largest keeps it within what WebP and graphics cards hold. */
#define SMALLEST_RADIUS 12
#define LARGEST_RADIUS 1100

/* Room around a cell for its overlap and a clear gutter, in the coarsest coat. */
#define TILE_MARGIN 4

/* More rings are rounder, and fewer are quicker to draw. */
#define FEW_RINGS 11
#define FEW_RINGS_SIZE 500

#define LARGEST_PORTRAIT 3000

typedef struct {
    const Request *request;
    Fidelity fidelity;
    Scene *scene;
    Ball *ball;
    Look look;
    Error *error;
} GlobeBuild;

/* As sharp as the stage can show, but no sharper than the maps are. */
static double atlas_radius(const World *world, const Request *request) {
    const Stage *stage = &request->setup.stage;
    /* A cube's texture holds a quarter of the equator, and so does this. */
    if (request->texture_size > 0)
        return request->texture_size * 2 / PI;
    const Places *places = &request->setup.places;
    double zoom = 1;
    for (size_t i = 0; i < places->stop_count; i++)
        zoom = fmax(zoom, places->stops[i].zoom);
    double sharp = zoom * stage_density(stage) * stage->size / 2;
    double native = fmax(world->maps[MAP_DAY].width, world->maps[MAP_NIGHT].width) / (2 * PI);
    /* A coarse map is enlarged, or the tiles' overlap would be coarse too. */
    return fmin(sharp,
                fmax(native, world->options->routes.count > 0 ? stage->size : stage->size / 2));
}

static const Picture *add_picture(const GlobeBuild *build, const char *name, Image *image,
                                  int quality) {
    Encoding encoding = {build->request->encoding.format, quality, true};
    return image->pixels ? scene_add_picture(build->scene, name, image, encoding) : NULL;
}

/* JPEG has no opacity, so the cells' shapes move from the atlas to a mask. */
static bool part_cells(GlobeBuild *build, Image *atlas) {
    Image cells;
    if (!image_init(&cells, atlas->width, atlas->height, 4, build->error))
        return false;
    Color last = {0};
    for (int y = 0; y < atlas->height; y++)
        for (int x = 0; x < atlas->width; x++) {
            Color color = image_get(atlas, x, y);
            image_at(&cells, x, y)[3] = color.a;
            last = color.a > 0 ? color : last;
            image_put(atlas, x, y, last);
        }
    image_flatten(atlas, (Color){0, 0, 0, 255});
    build->ball->cells = add_picture(build, "cells", &cells, 100);
    return true;
}

static bool add_coats(GlobeBuild *build) {
    static const char *const names[] = {"day", "night", "water", "routes"};
    for (MapKind kind = MAP_COUNT; kind-- > 0;) {
        Coat *coat = &build->ball->coats[kind];
        Image atlas = {0};
        if (look_has_coat(&build->look, kind) &&
            !paint_atlas(&build->look, &build->ball->tiling, kind, build->request->jobs, coat,
                         &atlas, build->error))
            return false;
        if (kind == MAP_DAY && build->request->encoding.format == FORMAT_JPEG &&
            build->request->form.embed != EMBED_INLINE && !part_cells(build, &atlas)) {
            image_free(&atlas);
            return false;
        }
        /* The other coats have their detail in their opacity. */
        int quality = build->fidelity.quality;
        coat->atlas = add_picture(build, names[kind], &atlas,
                                  kind == MAP_DAY || quality == 100 ? quality : 1 + quality / 8);
    }
    return true;
}

static bool add_stills(GlobeBuild *build) {
    static const struct {
        const char *name;
        int side;
    } kinds[] = {{"halo", 256}, {"veil", 256}, {"dusk", 192}, {"shine", 192}};
    for (StillKind kind = 0; kind < STILL_COUNT; kind++) {
        Still *still = &build->ball->stills[kind];
        Image image = {0};
        int side = (int)fmax(16, kinds[kind].side * build->fidelity.scale);
        if (look_has_still(&build->look, kind) &&
            !paint_still(&build->look, kind, side, still, &image, build->error))
            return false;
        still->picture = add_picture(build, kinds[kind].name, &image, 90);
    }
    return true;
}

/* A poster is made of the scene's faces. A globe has one: its portrait, square to the viewer. */
static void stand_portrait(const GlobeBuild *build, const Picture *picture) {
    static const Uv corners[] = {{0, 0}, {1, 0}, {1, 1}, {0, 1}};
    const Camera *camera = &build->look.camera;
    Vec3 right = {camera->x.x, camera->y.x, camera->z.x};
    Vec3 down = {camera->x.y, camera->y.y, camera->z.y};
    double side = portrait_box(&build->look).width;
    Face *face = build->scene->faces;
    *face = (Face){.corner_count = 4, .normal = vec3_cross(right, down), .texture = picture};
    for (size_t i = 0; i < 4; i++) {
        face->uvs[i] = corners[i];
        face->corners[i] = vec3_add(vec3_scale(right, side * (corners[i].u - 0.5)),
                                    vec3_scale(down, side * (corners[i].v - 0.5)));
    }
    build->scene->is_prelit = true;
}

/* Unless it is all that the page shows, it stays out of the scene's list, and is never encoded. */
static bool add_portrait(GlobeBuild *build, double density, bool is_shown) {
    Scene *scene = build->scene;
    Still box = portrait_box(&build->look);
    int side = (int)clamp(8, density * box.width, LARGEST_PORTRAIT);
    Picture *unlisted = arena_alloc(&scene->arena, 1, sizeof *unlisted);
    Image image = {side, side, 4, arena_alloc(&scene->arena, (size_t)side * (size_t)side, 4)};
    if (!unlisted || !image.pixels)
        return FAIL_MEMORY(build->error);
    paint_portrait(&build->look, build->request->jobs, &image);
    unlisted->image = image;
    if (!scene_make_faces(scene, 1, build->error))
        return false;
    stand_portrait(build, unlisted);
    if (!is_shown)
        return true;
    if (!image_copy(&unlisted->image, &image, build->error))
        return false;
    box.picture = add_picture(build, "globe", &image, build->fidelity.quality);
    build->ball->portrait = box;
    return true;
}

static bool add_tiles(GlobeBuild *build, double radius, Report *report) {
    const Stage *stage = &build->scene->setup.stage;
    bool is_small = !stage->box.is_full && stage->size <= FEW_RINGS_SIZE;
    bool spins = build->scene->setup.motion.kinds & MOTION_SPIN;
    Tiling *tiling = &build->ball->tiling;
    *tiling = tiling_make(is_small && spins ? FEW_RINGS : MAX_RINGS, radius, TILE_MARGIN);
    int count = 0;
    for (size_t i = 0; i < tiling->ring_count; i++)
        count += tiling->rings[i].count;
    report_line(report, "%d tiles, with %.0f px around the equator", count, 2 * PI * radius);
    return add_stills(build) && add_coats(build);
}

static bool add_pins(Scene *scene, Error *error) {
    if (!scene_make_pins(scene, error))
        return false;
    for (size_t i = 0; i < scene->setup.places.pin_count; i++)
        scene->pins[i].point = vec3_scale(scene->pins[i].normal, scene->setup.stage.size / 2);
    return true;
}

bool globe_make_scene(void *source, const Request *request, Fidelity fidelity, Scene *scene,
                      Report *report, Error *error) {
    const World *world = source;
    const Setup *setup = &scene->setup;
    GlobeBuild build = {request, fidelity, scene, arena_alloc(&scene->arena, 1, sizeof(Ball)),
                        .error = error};
    if (!build.ball)
        return FAIL_MEMORY(error);
    scene->detail = build.ball;
    double radius =
        clamp(SMALLEST_RADIUS, fidelity.scale * atlas_radius(world, request), LARGEST_RADIUS);
    bool can_turn = setup->motion.kinds || setup->has_hooks;
    bool ok = look_init(&build.look, world, scene, radius, error) && add_pins(scene, error) &&
              planet_add_stars(scene, world->options->sky, fidelity.scale, request->encoding.format,
                               error) &&
              (!can_turn || add_tiles(&build, radius, report));
    build.ball->outline = build.look.outline;
    if (ok && !can_turn)
        ok = add_portrait(&build, 2 * radius / setup->stage.size, true);
    else if (ok && (request->poster || request->form.embed != EMBED_PAGE))
        ok = add_portrait(&build, request->poster ? 3 : 1.5 * fidelity.scale, false);
    return look_free(&build.look, error) && ok;
}
