#include "cube/cube.h"

#include "base/number.h"
#include "cube/card_draw.h"
#include "cube/drawn.h"
#include "cube/shape.h"
#include "scene/fit.h"

/* The box itself, its inner walls, and a core or a block of pages. */
#define MOST_FACES (3 * SIDE_COUNT)

#define LARGEST_DEFAULT_TEXTURE 4096

/* A byte budget that takes more of the pictures than this takes the light's keyframes first. */
#define LEAST_STEERED_SCALE 0.6

/* A world map is cut at the size that its faces will have, and the maps over it go by that too. */
static bool add_faces(CubeBuild *build, Embed embed) {
    const Cube *cube = build->cube;
    const CubeMap *sources[] = {&cube->day, &cube->water, &cube->night, &cube->bumps};
    double edge = build->scene->setup.stage.size;
    for (size_t i = 0; i < COUNT_OF(sources); i++)
        build->least_density = fmax(build->least_density, cube_map_native_size(sources[i]) / edge);
    build->size =
        (int)fmax(2, round(build->scale * fmin(build->density, build->least_density) * edge));
    Image cut[SIDE_COUNT] = {{0}};
    bool is_map = cube->day.layout == LAYOUT_MAP;
    for (Side side = 0; side < SIDE_COUNT; side++)
        build->pictures[side] = is_map ? &cut[side] : cube->pictures[side];
    bool ok =
        (!is_map || cube_map_faces(&cube->day, build->size, build->jobs, cut, build->error)) &&
        build_walls(build) && build_maps(build) &&
        (!cube->has_chart || drawn_cube_build(build, embed));
    faces_free(cut);
    return ok;
}

bool cube_make_scene(void *source, const Request *request, Fidelity fidelity, Scene *scene,
                     Report *report, Error *error) {
    Cube *cube = source;
    if (!chart_list_data(&cube->chart, fidelity.detail, report, error))
        return false;
    const CubeOptions *options = cube->options;
    const Stage *stage = &scene->setup.stage;
    double asked = request->texture_size / stage->size;
    scene->has_round_normals = options->normals == NORMALS_GLOBE;
    scene->glow = options->atmosphere;
    scene->setup.reads_yaw |= fidelity.scale < LEAST_STEERED_SCALE;
    CubeBuild build = {
        .cube = cube,
        .scene = scene,
        .edges = vec3_scale(cube->edges, stage->size),
        .density =
            asked > 0 ? asked : fmin(stage_density(stage), LARGEST_DEFAULT_TEXTURE / stage->size),
        .least_density = asked > 0 ? asked : 1,
        .scale = fidelity.scale,
        .jobs = request->jobs,
        .has_poster = request->poster != NULL,
        .has_layers =
            scene->has_round_normals || cube->has_bumps || cube->has_water || cube->has_night,
        .encoding = {request->encoding.format, fidelity.quality},
        .error = error};
    if (scene->setup.lighting == LIGHTING_LIVE && !build.has_layers && !cube->has_cards &&
        request->form.embed != EMBED_STARTER) {
        scene->sheen = cube->sheen;
        setup_heed(&scene->setup, "sheen");
    }
    double most = fmin(build.edges.x, fmin(build.edges.y, build.edges.z)) / 2;
    build.radius = fmin(options->radius, most);
    if (build.radius < options->radius)
        report_line(report, "note: --radius is cut to %s px, half the shortest edge",
                    number_text(most, 1).text);
    Trim *trim = scene->detail = arena_alloc(&scene->arena, 1, sizeof *trim);
    if (!trim || !scene_make_faces(scene, (size_t)MOST_FACES, error))
        return FAIL_MEMORY(error);
    *trim = (Trim){cube, build.radius};
    scene->face_count = 0;
    double corners = 2 * CORE_INSET * build.radius;
    Vec3 footprint = vec3_sub(build.edges, (Vec3){corners, 0, corners});
    if (!add_faces(&build, request->form.embed) || !shape_add_pins(scene, build.edges, error) ||
        !shape_cast_shadow(scene, footprint, build.encoding, error) ||
        !planet_add_stars(scene, options->sky, fidelity.scale, build.encoding.format, error))
        return false;
    if (scene->arena.failed)
        return FAIL_MEMORY(error);
    if (!cube->has_cards)
        shape_drop_hidden_faces(scene);
    if (scene->setup.lighting == LIGHTING_FIXED && build.has_layers &&
        !prelight_faces(scene, error))
        return false;
    scene_drop_unused_pictures(scene);
    if (!cards_prepare(scene, fidelity.scale * build.density * stage->size, build.encoding, report,
                       error))
        return false;
    report_line(report, "its longest edge is %s px; pictures as %s, with %s light",
                NUM(stage->size), format_extension(request->encoding.format),
                lighting_name(scene->setup.lighting));
    return true;
}
