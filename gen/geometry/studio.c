#include "geometry/studio.h"

#include "base/number.h"
#include "image/color_space.h"

#define FLOOR_LIGHT 0.38
#define SKY_LIGHT 0.8
#define RING_LIGHT 3.2
#define RING_HEIGHT 0.52
#define RING_WIDTH 0.2
#define LAMP_COUNT 4
#define LAMP_AZIMUTH 50 /* degrees */
#define LAMP_WIDTH 0.15 /* radians */
#define LAMP_CONTRAST 0.7
#define STREAK_CONTRAST 0.3 /* above and below the ring */

/* The eye is taken to be straight in front of each point, and this far above level. */
#define EYE_ELEVATION 20

#define SHEEN 0.04 /* what any non-metal mirrors, seen head on */
#define WALL_CONTRAST 0.14
#define ROUGH_LOSS 0.55
#define OCCLUSION 0.66
#define BOUNCE 0.7
#define AZIMUTHS 24 /* in half a turn */

static double smooth_step(double from, double value, double to) {
    double share = clamp(0, (value - from) / (to - from), 1);
    return share * share * (3 - 2 * share);
}

double studio_radiance(double height) {
    double off_ring = (height - RING_HEIGHT) / RING_WIDTH;
    return FLOOR_LIGHT + (SKY_LIGHT - FLOOR_LIGHT) * smooth_step(-0.3, height, 0.3) +
           RING_LIGHT * exp(-off_ring * off_ring);
}

/* The mean light around a direction. A `width` of 0 weighs it as a matte surface does, and any
 * other as GGX's lobe of that width. */
static double gathered(double height, double width) {
    double sum = 0, total = 0, level = sqrt(1 - height * height), turns[AZIMUTHS];
    for (int i = 0; i < AZIMUTHS; i++)
        turns[i] = cos(PI * (i + 0.5) / AZIMUTHS);
    for (int row = 0; row < STUDIO_HEIGHTS; row++) {
        double other = (2 * row + 1.0) / STUDIO_HEIGHTS - 1, weight = 0;
        double reach = level * sqrt(1 - other * other);
        for (int i = 0; i < AZIMUTHS; i++) {
            double cosine = height * other + reach * turns[i];
            double spread = width > 0 ? (1 + cosine) / 2 * (width * width - 1) + 1 : 1;
            weight += cosine > 0 ? cosine / (spread * spread) : 0;
        }
        sum += weight * studio_radiance(other);
        total += weight;
    }
    return sum / total;
}

void studio_init(Studio *studio, StudioLook look) {
    studio->look = look;
    for (int i = 0; i <= STUDIO_HEIGHTS; i++) {
        double height = 2.0 * i / STUDIO_HEIGHTS - 1;
        double falloff = 1 - look.drama * (0.3 - 0.3 * height);
        studio->matte[i] = (float)(falloff * gathered(height, 0));
        for (int j = 0; j <= STUDIO_ROUGHNESSES; j++)
            studio->mirrored[j][i] =
                (float)gathered(height, fmax(0.06, pow((double)j / STUDIO_ROUGHNESSES, 2)));
    }
    for (int i = 0; i < 256; i++)
        studio->linear[i] = (float)srgb_as_light(i / 255.0);
    for (int i = 0; i <= STUDIO_LEVELS; i++)
        studio->encoded[i] = (float)(255 * srgb_from_light(pow((double)i / STUDIO_LEVELS, 2)));
}

/* Reads a table of `steps` + 1 values at a share of its length. */
static double between(const float *table, int steps, double share) {
    double at = clamp(0, share, 1 - 1e-9) * steps;
    int before = (int)at;
    return table[before] + (at - before) * (table[before + 1] - table[before]);
}

/* The light in a direction, over its mean all round. The ring is made of single lamps, which a
 * rough surface blurs into one another. */
static double lamps_at(Vec3 direction, double azimuth, double roughness) {
    double level = fmax(0.05, hypot(direction.x, direction.z));
    double blur = hypot(LAMP_WIDTH, roughness * roughness) / level * LAMP_COUNT;
    double angle = LAMP_COUNT * (atan2(direction.x, direction.z) - azimuth - radians(LAMP_AZIMUTH));
    double sum = 0;
    for (int wave = 1; wave <= 4; wave++)
        sum += 2 * exp(-wave * wave * blur * blur / 2) * cos(wave * angle);
    double off_ring = (direction.y - RING_HEIGHT) / (2 * RING_WIDTH);
    return 1 +
           sum * (STREAK_CONTRAST + (LAMP_CONTRAST - STREAK_CONTRAST) * exp(-off_ring * off_ring));
}

static double mirrored_light(const Studio *studio, Vec3 normal, double roughness,
                             const Gaze *gaze) {
    Vec3 ahead = vec3_scale(vec3_unit((Vec3){normal.x, 0, normal.z}), cos(radians(EYE_ELEVATION)));
    Vec3 to_eye = gaze ? gaze->to_eye : (Vec3){ahead.x, sin(radians(EYE_ELEVATION)), ahead.z};
    Vec3 mirrored = vec3_sub(vec3_scale(normal, 2 * clamp(0, vec3_dot(normal, to_eye), 1)), to_eye);
    double height = mirrored.y;
    /* A rough surface mirrors what lies nearer to its normal. */
    height += (normal.y - height) * roughness * roughness;
    double at = clamp(0, roughness, 1 - 1e-9) * STUDIO_ROUGHNESSES;
    int row = (int)at;
    float rows[] = {(float)between(studio->mirrored[row], STUDIO_HEIGHTS, (height + 1) / 2),
                    (float)between(studio->mirrored[row + 1], STUDIO_HEIGHTS, (height + 1) / 2)};
    return between(rows, 1, at - row) * (gaze ? lamps_at(mirrored, gaze->azimuth, roughness) : 1);
}

/* Khronos's PBR Neutral curve: colours stay true, and only the brightest are pressed toward white.
 */
static void tone_map(double light[3]) {
    const double knee = 0.8 - SHEEN, room = 1 - knee, bleaching = 0.15;
    double least = light[0], peak = light[0];
    for (int i = 1; i < 3; i++) {
        least = light[i] < least ? light[i] : least;
        peak = light[i] > peak ? light[i] : peak;
    }
    double offset = least < 2 * SHEEN ? least - least * least / (4 * SHEEN) : SHEEN;
    peak -= offset;
    double pressed = peak < knee ? peak : 1 - room * room / (peak + room - knee);
    double kept = 1 / (bleaching * (peak - pressed) + 1);
    for (int i = 0; i < 3; i++)
        light[i] = peak < knee ? light[i] - offset
                               : (light[i] - offset) * pressed / peak * kept + pressed * (1 - kept);
}

Color studio_shade(const Studio *studio, const OpenPoint *at, const Gaze *gaze) {
    const SurfacePoint *point = &at->surface;
    if (point->is_unlit)
        return point->color;
    const StudioLook *look = &studio->look;
    Vec3 n = point->normal;
    double walls = 1 + WALL_CONTRAST * look->wall_contrast * (n.z * n.z - n.x * n.x);
    double matte = walls * between(studio->matte, STUDIO_HEIGHTS, (n.y + 1) / 2);
    double mirrored = walls * mirrored_light(studio, n, point->roughness, gaze);
    double open = 1 - (OCCLUSION + (1 - OCCLUSION) * look->drama) * (1 - at->openness);
    /* A file's own occlusion map mostly darkens the same hollows. */
    open = point->occlusion < open ? point->occlusion : open;
    const uint8_t bytes[] = {point->color.r, point->color.g, point->color.b};
    const double emitted[] = {point->emissive.x, point->emissive.y, point->emissive.z};
    double light[3], kept[3], metal = point->metalness;
    /* Rough metal catches some light in its own pits, and tints it again at each bounce. */
    double caught = ROUGH_LOSS * point->roughness;
    for (int i = 0; i < 3; i++) {
        double albedo = studio->linear[bytes[i]];
        double mirroring = SHEEN + (albedo * (1 - caught) / (1 - caught * albedo) - SHEEN) * metal;
        double reflected = (1 - metal) * (1 - SHEEN) * albedo * matte + mirroring * mirrored;
        /* What hides the sky also passes on some light, in its own colour. */
        double arriving = open / (1 - BOUNCE * albedo * (1 - open));
        light[i] = look->exposure * (reflected + emitted[i]);
        kept[i] = emitted[i] > 0 ? (arriving * reflected + emitted[i]) / (reflected + emitted[i])
                                 : arriving;
    }
    /* Hollows darken afterward, or the curve would bleach them on a pale model. */
    tone_map(light);
    for (int i = 0; i < 3; i++)
        light[i] *= kept[i];
    return (Color){color_byte(between(studio->encoded, STUDIO_LEVELS, sqrt(light[0]))),
                   color_byte(between(studio->encoded, STUDIO_LEVELS, sqrt(light[1]))),
                   color_byte(between(studio->encoded, STUDIO_LEVELS, sqrt(light[2]))),
                   point->color.a};
}
