#include "cube/cube.h"

#include "base/number.h"
#include "cube/shape.h"
#include "planet/planet.h"
#include "scene/fit.h"

#define LARGEST_DEFAULT_TEXTURE 4096

/* Relief takes three pictures a face, and shading hides a lower resolution better than colour does.
 */
#define RELIEF_SCALE 0.625

/* The stars are drawn at two pixels to each of these, which covers a large screen. */
static const StageBox FULL_SKY = {1080, 720, true};

typedef struct {
    const Cube *cube;
    Scene *scene;
    int size; /* of a texture */
    int jobs;
    Encoding encoding;
    Error *error;
} CubeBuild;

static const Picture *add_picture(const CubeBuild *build, Side side, const char *suffix,
                                  Image *image, Encoding encoding) {
    const char *name = arena_format(&build->scene->arena, "%s%s", SIDES[side].name, suffix);
    return scene_add_picture(build->scene, name, image, encoding);
}

static bool add_water(const CubeBuild *build) {
    const Cube *cube = build->cube;
    const CubeMap *source = cube->derives_water ? &cube->day : &cube->water;
    Image faces[SIDE_COUNT] = {{0}};
    /* The mask is lossless, and the edge of a highlight needs no more than half the resolution. */
    bool ok = cube_map_faces(source, (build->size + 1) / 2, build->jobs, faces, build->error);
    for (Side side = 0; ok && side < SIDE_COUNT; side++) {
        Image mask;
        ok = planet_water(&faces[side], cube->derives_water, build->scene->setup.light.color, &mask,
                          build->error);
        if (ok)
            build->scene->faces[side].water =
                add_picture(build, side, "-water", &mask, (Encoding){build->encoding.format, 100});
    }
    faces_free(faces);
    return ok;
}

static bool add_day(const CubeBuild *build) {
    const Cube *cube = build->cube;
    Face *faces = build->scene->faces;
    Image images[SIDE_COUNT] = {{0}};
    bool ok = cube_map_faces(&cube->day, build->size, build->jobs, images, build->error);
    for (Side side = 0; ok && side < SIDE_COUNT; side++) {
        if (side > 0 && cube->day.layout == LAYOUT_SAME) {
            faces[side].texture = faces[0].texture;
            continue;
        }
        planet_haze(&images[side], cube->options->atmosphere);
        image_multiply(&images[side], build->scene->setup.light.color);
        faces[side].texture = add_picture(build, side, "", &images[side], build->encoding);
    }
    faces_free(images);
    return ok;
}

static bool add_night(const CubeBuild *build) {
    Image images[SIDE_COUNT] = {{0}};
    bool ok = cube_map_faces(&build->cube->night, build->size, build->jobs, images, build->error);
    for (Side side = 0; ok && side < SIDE_COUNT; side++)
        build->scene->faces[side].night =
            add_picture(build, side, "-night", &images[side], build->encoding);
    faces_free(images);
    return ok;
}

static bool add_relief(const CubeBuild *build) {
    static const char *const suffixes[] = {"-nx", "-ny", "-nz"};
    const Cube *cube = build->cube;
    Image bumps[SIDE_COUNT] = {{0}};
    int size = (int)fmax(2, RELIEF_SCALE * build->size);
    bool ok = cube_map_faces(&cube->bumps, size, build->jobs, bumps, build->error);
    for (Side side = 0; ok && side < SIDE_COUNT; side++) {
        Relief relief = {.side = side,
                         .is_globe = build->scene->is_globe,
                         .bumps = &bumps[side],
                         .is_height = cube->options->height_map.count > 0,
                         .follows_map = cube->bumps.layout == LAYOUT_MAP,
                         .green = cube->options->green,
                         .strength = cube->options->relief};
        Image normals[3] = {{0}};
        ok = relief_normals(&relief, normals, build->error);
        for (size_t i = 0; i < 3; i++) {
            if (ok)
                build->scene->faces[side].normals[i] =
                    add_picture(build, side, suffixes[i], &normals[i], build->encoding);
            image_free(&normals[i]);
        }
    }
    faces_free(bumps);
    return ok;
}

static bool add_stars(const CubeBuild *build, double scale) {
    Image stars;
    StageBox box = build->scene->setup.stage.box;
    if (!planet_stars(box.is_full ? FULL_SKY : box, scale, &stars, build->error))
        return false;
    build->scene->backdrop =
        scene_add_picture(build->scene, "stars", &stars, (Encoding){build->encoding.format, 100});
    return true;
}

double cube_texture_size(const Request *request) {
    const Stage *stage = &request->setup.stage;
    return request->texture_size > 0
               ? request->texture_size
               : fmin(stage_density(stage) * stage->size, LARGEST_DEFAULT_TEXTURE);
}

/* Enough for the screen, but no more than the source has. */
static int texture_size(const Cube *cube, const Request *request, double scale) {
    const CubeMap *sources[] = {&cube->day, &cube->water, &cube->night, &cube->bumps};
    double sharp = cube_texture_size(request);
    double native = request->setup.stage.size;
    for (size_t i = 0; i < COUNT_OF(sources); i++)
        native = fmax(native, cube_map_native_size(sources[i]));
    double size = request->texture_size > 0 ? sharp : fmin(sharp, native);
    return (int)fmax(2, round(size * scale));
}

bool cube_make_scene(void *source, const Request *request, Fidelity fidelity, Scene *scene,
                     Report *report, Error *error) {
    const Cube *cube = source;
    const Setup *setup = &scene->setup;
    CubeBuild build = {cube,
                       scene,
                       texture_size(cube, request, fidelity.scale),
                       request->jobs,
                       {request->encoding.format, fidelity.quality},
                       error};
    scene->is_globe = cube->options->normals == NORMALS_GLOBE;
    scene->glow = cube->options->atmosphere;
    if (!scene_make_faces(scene, SIDE_COUNT, error))
        return false;
    Vec3 edges = vec3_scale(CUBE_EDGES, setup->stage.size);
    for (Side side = 0; side < SIDE_COUNT; side++)
        scene->faces[side] = shape_face(side, edges);
    if (!add_day(&build) || (cube->has_water && !add_water(&build)) ||
        (cube->has_night && !add_night(&build)) || (cube->has_bumps && !add_relief(&build)) ||
        (cube->options->sky == SKY_STARS && !add_stars(&build, fidelity.scale)) ||
        !shape_add_pins(scene, edges, error) ||
        !shape_cast_shadow(scene, edges, build.encoding, error))
        return false;
    if (scene->arena.failed)
        return FAIL_MEMORY(error);
    shape_drop_hidden_faces(scene);
    bool has_layers = scene->is_globe || cube->has_bumps || cube->has_water || cube->has_night;
    if (setup->lighting == LIGHTING_FIXED && has_layers && !prelight_faces(scene, error))
        return false;
    scene_drop_unused_pictures(scene);
    report_line(report, "faces of %d px as %s, with %s light", build.size,
                format_extension(request->encoding.format), lighting_name(setup->lighting));
    return true;
}
