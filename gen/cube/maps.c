#include "cube/build.h"

#include "base/number.h"

/* Relief takes three pictures a face, and shading hides a lower resolution better than colour does.
 */
#define RELIEF_SCALE 0.625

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
            build_outside(build, side)->water =
                add_picture(build, side, "-water", &mask, (Encoding){build->encoding.format, 100});
    }
    faces_free(faces);
    return ok;
}

static bool add_night(const CubeBuild *build) {
    Image images[SIDE_COUNT] = {{0}};
    bool ok = cube_map_faces(&build->cube->night, build->size, build->jobs, images, build->error);
    for (Side side = 0; ok && side < SIDE_COUNT; side++)
        build_outside(build, side)->night =
            add_picture(build, side, "-night", &images[side], build->encoding);
    faces_free(images);
    return ok;
}

static bool add_relief(const CubeBuild *build) {
    static const char *const suffixes[] = {"-nx", "-ny", "-nz"};
    const Cube *cube = build->cube;
    Image bumps[SIDE_COUNT] = {{0}};
    setup_heed(&build->scene->setup, "relief");
    if (cube->options->normal_map.count > 0)
        setup_heed(&build->scene->setup, "normal-green");
    int size = (int)fmax(2, RELIEF_SCALE * build->size);
    bool ok = cube_map_faces(&cube->bumps, size, build->jobs, bumps, build->error);
    for (Side side = 0; ok && side < SIDE_COUNT; side++) {
        Relief relief = {.side = side,
                         .is_round = build->scene->has_round_normals,
                         .bumps = &bumps[side],
                         .is_height = cube->options->height_map.count > 0,
                         .follows_map = cube->bumps.layout == LAYOUT_MAP,
                         .green = cube->options->green,
                         .strength = cube->options->relief};
        Image normals[3] = {{0}};
        ok = relief_normals(&relief, normals, build->error);
        for (size_t i = 0; i < 3; i++) {
            if (ok)
                build_outside(build, side)->normals[i] =
                    add_picture(build, side, suffixes[i], &normals[i], build->encoding);
            image_free(&normals[i]);
        }
    }
    faces_free(bumps);
    return ok;
}

bool build_maps(const CubeBuild *build) {
    const Cube *cube = build->cube;
    return (!cube->has_water || add_water(build)) && (!cube->has_night || add_night(build)) &&
           (!cube->has_bumps || add_relief(build));
}
