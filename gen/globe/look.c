#include "globe/look.h"

#include "globe/air.h"
#include "globe/sample.h"
#include "image/resize.h"

/* No picture laid over the tiles can brighten them. So they are painted as they are in the
 * brightest light, which is at most this, and the veil dims them from there. */
#define BRIGHTEST 1.2
#define KNEE 0.72

/* Out of 255. */
#define FAINTEST_LIGHT 6

/* A map that is much finer than the picture made of it would sparkle. Halving is far quicker than a
 * filter, but would dim a lone light. */
static bool reduce_map(Look *look, MapKind kind, double radius, Error *error) {
    const Image *map = &look->world->maps[kind];
    Image *reduced = &look->reduced[kind], filtered = {0};
    int height = (int)ceil(PI * radius);
    bool ok = true;
    if (kind != MAP_NIGHT && map->height >= 2 * height) {
        ok = image_halve_to(map, 4 * height, reduced, error);
        map = reduced;
    }
    if (ok && map->height >= 1.5 * height) {
        ok = image_resize(map, 2 * height, height, kind == MAP_WATER ? IMAGE_DATA : IMAGE_COLOR,
                          &filtered, error);
        image_replace(reduced, &filtered);
        map = reduced;
    }
    look->maps[kind] = map->pixels ? map : NULL;
    return ok;
}

static Vec3 to_viewer_axes(const Look *look, Vec3 a) {
    return vec3_combine(look->camera.x, look->camera.y, look->camera.z, a);
}

bool look_init(Look *look, const World *world, const Scene *scene, double radius, Error *error) {
    const Setup *setup = &scene->setup;
    const GlobeOptions *options = world->options;
    double eye = 2 * setup->stage.perspective / setup->stage.size;
    *look = (Look){.world = world,
                   .setup = setup,
                   .eye = eye,
                   .outline = setup->stage.perspective / sqrt(eye * eye - 1),
                   .peak = clamp(1, setup->light.ambient + setup->light.diffuse, BRIGHTEST),
                   .is_painted = options->sun.is_given || setup->lighting == LIGHTING_FIXED};
    look->sight = framing_sight(setup);
    look->shows_rim = sqrt(2) * look->sight > look->outline;
    shader_init(&look->shader, scene);
    look->camera = camera_of(&look->shader.rig, 1);
    look->light = options->sun.is_given ? to_viewer_axes(look, sphere_point(options->sun.over))
                                        : vector_evaluate(look->shader.rig.light, NULL);
    for (MapKind kind = 0; kind < MAP_COUNT; kind++)
        if (!reduce_map(look, kind, radius, error))
            return false;
    return true;
}

bool look_free(Look *look, Error *error) {
    for (MapKind kind = 0; kind < MAP_COUNT; kind++)
        image_free(&look->reduced[kind]);
    return shader_free(&look->shader, error);
}

/* A glint moves with the viewer, so under --sun, where the light does not, none can be drawn. */
static bool shines(const Look *look) {
    return look->setup->light.specular > 0 && !look->world->options->sun.is_given;
}

bool look_has_coat(const Look *look, MapKind kind) {
    return kind == MAP_DAY ||
           (look->maps[kind] && !look->is_painted && (kind != MAP_WATER || shines(look)));
}

bool look_has_still(const Look *look, StillKind kind) {
    bool has_air = look->world->air.a > 0;
    if (!world_is_photo(look->world) || (kind == STILL_HALO && !look->shows_rim))
        return false;
    if (kind == STILL_DUSK || kind == STILL_SHINE)
        return look_has_coat(look, kind == STILL_DUSK ? MAP_NIGHT : MAP_WATER);
    return has_air || (kind == STILL_VEIL && !look->is_painted);
}

/* Squeezes values up to `most` under a ceiling, as film does. Low ones stay as they are. */
static double rolled_off(double value, double most, double ceiling) {
    double knee = KNEE * ceiling, over = value - knee;
    if (over <= 0 || most <= ceiling)
        return value;
    return knee + over / (1 + over * (1 / (ceiling - knee) - 1 / (most - knee)));
}

/* `normal` is in the viewer's axes. */
static Shade shade_at(const Look *look, Vec3 normal) {
    const Setup *setup = look->setup;
    const Phong *phong = &look->shader.phong;
    Vec3 light = look->light, viewer = {0, 0, 1};
    if (setup->light.distance > 0) {
        double distance = 2 * setup->light.distance / setup->stage.size;
        light = vec3_unit(vec3_sub(vec3_scale(light, distance), normal));
        viewer = vec3_unit(vec3_sub((Vec3){0, 0, look->eye}, normal));
    }
    double cosines[] = {vec3_dot(normal, light), vec3_dot(normal, viewer), vec3_dot(light, viewer)};
    return (Shade){rolled_off(expr_evaluate(phong->matte, cosines),
                              setup->light.ambient + setup->light.diffuse, look->peak),
                   shines(look) ? fmin(1, expr_evaluate(phong->shine, cosines)) : 0,
                   expr_evaluate(phong->darkness, cosines)};
}

static Color faded(Color color, double opacity) {
    color.a = color_byte(color.a * opacity);
    return color;
}

static int strongest_channel(Color color) {
    int most = color.r > color.g ? color.r : color.g;
    return color.b > most ? color.b : most;
}

/* The factor that makes a colour ready for the brightest light. Where that is over 1 it would clip
 * pale colours to white, so they get less of it. */
static double peak_gain(const Look *look, Color color) {
    double most = strongest_channel(color);
    return most * look->peak <= 255 * KNEE
               ? look->peak
               : rolled_off(most * look->peak, 255 * look->peak, 255) / most;
}

static Color brightened(Color color, double gain, Color added, double share) {
    return (Color){color_byte(color.r * gain + added.r * share),
                   color_byte(color.g * gain + added.g * share),
                   color_byte(color.b * gain + added.b * share), 255};
}

static Color day_color(const Look *look, const Spot *spot) {
    if (!world_is_photo(look->world))
        return look->world->chart.colors.sea;
    Color day = map_sample_sharply(look->maps[MAP_DAY], spot), night = {0};
    Color tint = look->setup->light.color;
    if (!color_is_white(tint))
        day = color_multiply(day, tint);
    if (!look->is_painted)
        return brightened(day, peak_gain(look, day), night, 0);
    Shade shade = shade_at(look, to_viewer_axes(look, spot->normal));
    if (shade.darkness > 0 && look->maps[MAP_NIGHT])
        night = map_sample(look->maps[MAP_NIGHT], spot);
    Color color =
        brightened(day, peak_gain(look, day) * shade.matte / look->peak, night, shade.darkness);
    if (shade.shine > 0) {
        Color gloss = look->maps[MAP_WATER] ? map_sample(look->maps[MAP_WATER], spot) : tint;
        color = color_over(faded(gloss, shade.shine), color);
    }
    return color;
}

/* Over dark ground, a bright colour at a low opacity is the same as added light. */
static Color as_glow(Color light) {
    int most = strongest_channel(light);
    if (most < FAINTEST_LIGHT)
        return (Color){0};
    double gain = 255.0 / most;
    return (Color){color_byte(light.r * gain), color_byte(light.g * gain),
                   color_byte(light.b * gain), color_byte(most)};
}

Color look_coat(const Look *look, MapKind kind, const Spot *spot) {
    if (kind == MAP_DAY)
        return day_color(look, spot);
    Color color = map_sample(look->maps[kind], spot);
    return kind == MAP_NIGHT ? as_glow(color) : color;
}

/* The normal at a point of the stage, in the viewer's axes, and its cosine with the line of sight.
 */
static Vec3 normal_seen(const Look *look, double x, double y, double *facing) {
    double eye = look->eye, scale = 1 / (fmax(1, hypot(x, y)) * sqrt(eye * eye - 1));
    Vec3 ray = vec3_unit((Vec3){x * scale, y * scale, -1});
    double along = -ray.z * eye;
    *facing = sqrt(fmax(0, along * along - eye * eye + 1));
    return vec3_add((Vec3){0, 0, eye}, vec3_scale(ray, along - *facing));
}

static Color veil_color(const Look *look, Vec3 normal, Color air) {
    if (look->is_painted)
        return air;
    Shade shade = shade_at(look, normal);
    Color veil = {0, 0, 0, color_byte(255 * (1 - shade.matte / look->peak))};
    if (!look->maps[MAP_WATER])
        veil = color_over(faded(look->setup->light.color, shade.shine), veil);
    return color_over(air, veil);
}

Color look_still(const Look *look, StillKind kind, double x, double y) {
    double facing = 0;
    Vec3 normal = normal_seen(look, x, y, &facing);
    Color air = look->world->air;
    /* Where the light turns with the globe, the air cannot know its side. */
    bool is_even = look->is_painted && (look->setup->motion.kinds || look->setup->has_hooks);
    double daylight = is_even ? EVEN_DAYLIGHT : air_daylight(vec3_dot(normal, look->light));
    if (kind == STILL_HALO)
        return air_around(air, daylight, (hypot(x, y) - 1) / (HALO_REACH - 1));
    if (kind == STILL_VEIL)
        return veil_color(look, normal, air_over(air, daylight, facing));
    Shade shade = shade_at(look, normal);
    return (Color){0, 0, 0, color_byte(255 * (kind == STILL_DUSK ? shade.darkness : shade.shine))};
}

Color look_surface(const Look *look, double x, double y) {
    if (!world_is_photo(look->world))
        return look->world->chart.colors.sea;
    double facing = 0;
    Vec3 seen = normal_seen(look, x, y, &facing);
    const Camera *camera = &look->camera;
    Spot spot = spot_toward(
        (Vec3){vec3_dot(seen, camera->x), vec3_dot(seen, camera->y), vec3_dot(seen, camera->z)});
    Color color = color_over(look_still(look, STILL_VEIL, x, y), day_color(look, &spot));
    Shade shade = shade_at(look, seen);
    double opacities[] = {[MAP_NIGHT] = shade.darkness, [MAP_WATER] = shade.shine};
    for (MapKind kind = MAP_NIGHT; kind < MAP_COUNT; kind++)
        if (look_has_coat(look, kind) && opacities[kind] > 0)
            color = color_over(faded(look_coat(look, kind, &spot), opacities[kind]), color);
    return color;
}
