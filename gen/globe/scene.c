#include "globe/ball.h"

#include "globe/drawn.h"
#include "globe/mask.h"
#include "globe/portrait.h"
#include "scene/fit.h"

#include <string.h>

/* In an atlas's px. The largest keeps it within what WebP and graphics cards hold. */
#define SMALLEST_RADIUS 12
#define LARGEST_RADIUS 1100

/* A drawn globe has no atlas, so its tiling may have any scale. */
#define DRAWN_RADIUS 400

/* Of all close-ups together. */
#define MOST_CLOSE_PIXELS 16e6

/* Room around a cell for its overlap and a clear gutter, in the coarsest coat. */
#define TILE_MARGIN 6

/* More rings are rounder, and fewer are quicker to draw. */
#define FEW_RINGS 11
#define FEW_RINGS_SIZE 500

#define LARGEST_PORTRAIT 3000

/* In px. A poster of dots is costly, and the page that it stands in for is small. */
#define DRAWN_FALLBACK_SIDE 240

typedef struct {
    const Request *request;
    const World *world;
    Fidelity fidelity;
    Scene *scene;
    Ball *ball;
    Look look;
    Error *error;
} GlobeBuild;

double ball_tile_distance(const Ball *ball, const Setup *setup) {
    double step = PI / (double)(ball->tiling.ring_count - 1);
    return setup->stage.size / 2 * (1 - step * step / 20);
}

/* Under a zoom, the gap between the tiles and the sphere would part a pin from its place. */
Vec3 ball_ground(const Ball *ball, const Setup *setup, Vec3 direction) {
    bool is_zoomed = ball->world->zoom * framing_story_zoom(setup) > SLIGHT_ZOOM;
    return vec3_scale(direction, is_zoomed ? ball_tile_distance(ball, setup) *
                                                 tiling_reach(&ball->tiling, direction)
                                           : setup->stage.size / 2);
}

static double native_radius(const World *world) {
    return fmax(world->maps[MAP_DAY].width, world->maps[MAP_NIGHT].width) / (2 * PI);
}

/* As sharp as the stage can show without a zoom, but no sharper than the maps are. */
static double atlas_radius(const GlobeBuild *build) {
    const World *world = build->world;
    const Stage *stage = &build->scene->setup.stage;
    /* A cube's texture holds a quarter of the equator, and so does this. */
    if (build->request->texture_size > 0)
        return build->request->texture_size * 2 / PI;
    double radius = stage->size / 2 / world->zoom, sharp = stage_density(stage) * radius;
    if (!world_is_photo(world))
        return build->scene->setup.motion.kinds ? fmin(DRAWN_RADIUS, sharp * world->zoom)
                                                : sharp * world->zoom;
    /* A coarse map is enlarged, or the tiles' overlap would be coarse too. */
    double enough = chart_is_blank(&world->chart) || build->ball->has_svg ? radius : sharp;
    return fmin(sharp, fmax(native_radius(world), enough));
}

/* A coarse map is enlarged part of the way here, which is smoother than a browser's enlarging. */
static double close_radius(const GlobeBuild *build) {
    const Setup *setup = &build->scene->setup;
    double sharp = framing_story_zoom(setup) * stage_density(&setup->stage) * setup->stage.size / 2;
    if (build->request->texture_size > 0)
        return atlas_radius(build);
    double native = native_radius(build->world);
    return fmin(sharp, native * fmax(1, floor(sqrt(sharp / native / 2))));
}

static const Picture *add_picture(const GlobeBuild *build, const char *name, Image *image,
                                  int quality) {
    Encoding encoding = {build->request->encoding.format, quality, true};
    return image->pixels ? scene_add_picture(build->scene, name, image, encoding) : NULL;
}

static bool add_close_ups(GlobeBuild *build) {
    Ball *ball = build->ball;
    Coat *coat = &ball->coats[MAP_DAY];
    const Tiling *tiling = &ball->tiling;
    double area = 0;
    for (const Ring *ring = tiling->rings; ring < tiling->rings + tiling->ring_count; ring++)
        for (int i = ring->first; i < ring->first + ring->count; i++)
            area += ball->is_near[i] ? ring->width * ring->height : 0;
    double scale = fmin(build->fidelity.scale * close_radius(build) / tiling->radius,
                        sqrt(MOST_CLOSE_PIXELS / fmax(1, area)));
    coat->close_scale = round(scale * TILE_SIDE_STEP) / TILE_SIDE_STEP;
    if (area == 0 || coat->close_scale <= 1)
        return true;
    for (size_t i = 0; i < tiling->tile_count; i++)
        coat->is_close[i] = ball->is_near[i];
    Look look;
    Image images[MAX_TILES] = {{0}};
    bool ok = look_init(&look, build->world, build->scene, coat->close_scale * tiling->radius,
                        build->error) &&
              paint_close_ups(&look, tiling, build->request->jobs, coat, images, build->error);
    for (size_t i = 0; i < tiling->tile_count; i++) {
        coat->close_ups[i] =
            ok ? add_picture(build, "close", &images[i], build->fidelity.quality) : NULL;
        image_free(&images[i]);
    }
    return look_free(&look, build->error) && ok;
}

static bool add_coats(GlobeBuild *build) {
    static const char *const names[] = {"day", "night", "water"};
    Ball *ball = build->ball;
    bool has_sheet = build->request->form.embed != EMBED_INLINE;
    ball->coats[MAP_DAY].is_opaque = has_sheet && build->request->encoding.format == FORMAT_JPEG;
    if (has_sheet && !add_close_ups(build))
        return false;
    for (MapKind kind = MAP_COUNT; kind-- > 0;) {
        Coat *coat = &ball->coats[kind];
        Image atlas = {0};
        if (kind != MAP_DAY && !ball->masks[kind == MAP_NIGHT ? STILL_DUSK : STILL_SHINE])
            continue;
        if (!paint_atlas(&build->look, &ball->tiling, kind, build->request->jobs, coat, &atlas,
                         build->error) ||
            (ball->sketches && !ball->has_svg && !drawn_paint_atlas(ball, &atlas, build->error))) {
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
    Ball *ball = build->ball;
    for (StillKind kind = 0; kind < STILL_COUNT; kind++) {
        Still *still = &ball->stills[kind];
        Image image = {0};
        bool is_mask = kind == STILL_DUSK || kind == STILL_SHINE;
        int side = is_mask ? 192 : (int)fmax(16, 256 * build->fidelity.scale);
        if (look_has_still(&build->look, kind) &&
            !paint_still(&build->look, kind, side, still, &image, build->error))
            return false;
        if (!is_mask)
            still->picture = add_picture(build, kind == STILL_HALO ? "halo" : "veil", &image, 90);
        else if (image.pixels)
            ball->masks[kind] = mask_like(&build->scene->arena, &image, still, ball->outline);
        image_free(&image);
    }
    return true;
}

/* A poster is made of the scene's faces. A globe has one: its portrait, square to the viewer. */
static void stand_portrait(const GlobeBuild *build, const Picture *picture) {
    static const Uv corners[] = {{0, 0}, {1, 0}, {1, 1}, {0, 1}};
    const Camera *camera = &build->look.camera;
    Vec3 right = {camera->x.x, camera->y.x, camera->z.x};
    Vec3 down = {camera->x.y, camera->y.y, camera->z.y};
    Still box = portrait_box(&build->look);
    Face *face = build->scene->faces;
    *face = (Face){.corner_count = 4, .normal = vec3_cross(right, down), .texture = picture};
    for (size_t i = 0; i < 4; i++) {
        face->uvs[i] = corners[i];
        face->corners[i] = vec3_add(vec3_scale(right, box.width * (corners[i].u - 0.5)),
                                    vec3_scale(down, box.height * (corners[i].v - 0.5)));
    }
    build->scene->is_prelit = true;
}

/* Unless it is all that the page shows, it stays out of the scene's list, and is never encoded. */
static bool add_portrait(GlobeBuild *build, double density, bool is_shown) {
    Scene *scene = build->scene;
    Still box = portrait_box(&build->look);
    density = fmin(density, LARGEST_PORTRAIT / fmax(box.width, box.height));
    Image image = {(int)fmax(8, density * box.width), 0, 4};
    image.height = (int)fmax(1, round(image.width * box.height / box.width));
    image.pixels = arena_alloc(&scene->arena, (size_t)image.width * (size_t)image.height, 4);
    Picture *unlisted = arena_alloc(&scene->arena, 1, sizeof *unlisted);
    if (!unlisted || !image.pixels)
        return FAIL_MEMORY(build->error);
    unlisted->image = image;
    double radius = density * scene->setup.stage.size / 2;
    Look close = {0}, *look = &build->look;
    /* The atlas's maps may be too coarse for a zoom. */
    if (build->world->zoom > 1)
        look = &close;
    bool ok =
        (look != &close || look_init(look, build->world, scene, radius, build->error)) &&
        paint_portrait(look, build->ball, !is_shown, build->request->jobs, &image, build->error);
    if ((look == &close && !look_free(look, build->error)) || !ok ||
        !scene_make_faces(scene, 1, build->error))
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

static bool lay_tiles(GlobeBuild *build, double radius) {
    const Setup *setup = &build->scene->setup;
    Ball *ball = build->ball;
    bool is_small = !setup->stage.box.is_full && setup->stage.size <= FEW_RINGS_SIZE;
    bool is_light = !world_is_photo(build->world) || !(setup->motion.kinds & MOTION_SPIN);
    Tiling *tiling = &ball->tiling;
    *tiling = tiling_make(is_small && !is_light ? FEW_RINGS : MAX_RINGS, radius, TILE_MARGIN);
    for (const Ring *ring = tiling->rings; ring < tiling->rings + tiling->ring_count; ring++)
        for (int i = 0; i < ring->count; i++) {
            PlaneCell cell = tile_cell(tiling, ring, i);
            ball->is_near[ring->first + i] =
                framing_shows(setup, build->world->zoom, tile_axes(ring, i).out,
                              atan(cell_extent(&cell).farthest / radius));
        }
    return chart_is_blank(&build->world->chart) ||
           drawn_sketch(ball, build->scene, build->fidelity.detail, build->error);
}

static bool add_pins(const GlobeBuild *build) {
    Scene *scene = build->scene;
    if (!scene_make_pins(scene, build->error))
        return false;
    for (size_t i = 0; i < scene->setup.places.pin_count; i++)
        scene->pins[i].point = ball_ground(build->ball, &scene->setup, scene->pins[i].normal);
    return true;
}

static bool add_pictures(GlobeBuild *build, bool can_turn, Report *report) {
    const Request *request = build->request;
    const Ball *ball = build->ball;
    const Stage *stage = &build->scene->setup.stage;
    if (ball->sketches && build->fidelity.detail < 1)
        report_line(report, "the shapes keep %.0f%% of their detail",
                    ceil(100 * build->fidelity.detail));
    if (!can_turn)
        return add_portrait(build,
                            2 * build->fidelity.scale *
                                fmax(atlas_radius(build), close_radius(build)) / stage->size,
                            true);
    if (world_is_photo(build->world) || !ball->has_svg) {
        if (!add_stills(build) || !add_coats(build))
            return false;
        const Coat *day = &ball->coats[MAP_DAY];
        double equator = 2 * PI * ball->tiling.radius;
        report_line(report, "%zu tiles, with %.0f px around the equator", ball->tiling.tile_count,
                    equator);
        if (day->close_scale > 1 && memchr(day->is_close, true, sizeof day->is_close))
            report_line(report, "those that the zoom shows have %.0f px",
                        day->close_scale * equator);
    } else {
        build->scene->fallback_side = DRAWN_FALLBACK_SIDE;
    }
    return (!request->poster && request->form.embed == EMBED_PAGE) ||
           add_portrait(build, request->poster ? 3 : 1.5 * build->fidelity.scale, false);
}

bool globe_make_scene(void *source, const Request *request, Fidelity fidelity, Scene *scene,
                      Report *report, Error *error) {
    World *world = source;
    const Setup *setup = &scene->setup;
    if (!chart_list_data(&world->chart, fidelity.detail, report, error))
        return false;
    Ball *ball = scene->detail = arena_alloc(&scene->arena, 1, sizeof *ball);
    if (!ball)
        return FAIL_MEMORY(error);
    GlobeBuild build = {request, world, fidelity, scene, ball, .error = error};
    bool can_turn = setup->motion.kinds || setup->has_hooks;
    ball->world = world;
    ball->has_svg = can_turn && request->form.embed != EMBED_INLINE;
    double radius =
        ball->has_svg && !world_is_photo(world)
            ? DRAWN_RADIUS
            : clamp(SMALLEST_RADIUS, fidelity.scale * atlas_radius(&build), LARGEST_RADIUS);
    bool ok = look_init(&build.look, world, scene, radius, error);
    ball->outline = build.look.outline;
    ball->sight = build.look.sight;
    ball->shows_rim = build.look.shows_rim;
    ok = ok && lay_tiles(&build, radius) && add_pins(&build) &&
         planet_add_stars(scene, world->sky, fidelity.scale, request->encoding.format, error) &&
         add_pictures(&build, can_turn, report);
    return look_free(&build.look, error) && ok;
}
