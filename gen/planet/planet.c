#include "planet/planet.h"

#include "base/number.h"
#include "base/resource.h"
#include "image/codec.h"

#define WATER_LEVELS 7
#define CSS_PX_PER_STAR 1100
#define LONGEST_SKY_SIDE 2400.0

bool planet_earth(EarthMap which, Image *out, Error *error) {
    const Resource *file = resource_find(which == EARTH_BY_DAY ? "gen/planet/earth/day.webp"
                                                               : "gen/planet/earth/night.webp");
    return image_decode(file->data, file->length, IMAGE_COLOR, out, error);
}

static double blueness(Color color) {
    double lead = (color.b - fmax(color.r, 0.85 * color.g)) / (color.b + 8.0);
    return clamp(0, (lead - 0.14) / 0.16, 1);
}

bool planet_water(const Image *face, bool from_colors, Color gloss, Image *out, Error *error) {
    if (!image_init(out, face->width, face->height, 4, error))
        return false;
    for (int y = 0; y < face->height; y++)
        for (int x = 0; x < face->width; x++) {
            Color color = image_get(face, x, y);
            /* A guess needs few levels, and those compress far better. */
            double water = from_colors ? round(WATER_LEVELS * blueness(color)) / WATER_LEVELS
                                       : color.g / 255.0;
            gloss.a = color_byte(water * color.a);
            image_put(out, x, y, gloss);
        }
    return true;
}

/* 1 in the middle of a side and 0 at its ends: one less the 14th power of the way there. */
static double clearness(int at, int side) {
    double out = (2.0 * at + 1) / side - 1, square = out * out, fourth = square * square;
    return 1 - fourth * fourth * fourth * square;
}

void planet_haze(Image *face, Color air) {
    for (int y = 0; air.a > 0 && y < face->height; y++)
        for (int x = 0; x < face->width; x++) {
            double rim = 1 - clearness(x, face->width) * clearness(y, face->height);
            Color veil = air;
            veil.a = color_byte(air.a * (0.06 + 0.34 * rim));
            image_put(face, x, y, color_over(veil, image_get(face, x, y)));
        }
}

static double next_random(uint32_t *state) {
    *state = *state * 1664525U + 1013904223U;
    return (*state >> 8) / 16777216.0;
}

static void draw_star(Image *sky, double scale, uint32_t *state) {
    static const Color tints[] = {{255, 255, 255, 0}, {190, 210, 255, 0}, {255, 232, 200, 0}};
    int centre_x = (int)(next_random(state) * sky->width);
    int centre_y = (int)(next_random(state) * sky->height);
    double magnitude = pow(next_random(state), 4), radius = scale * (0.45 + 0.55 * magnitude);
    Color color = tints[(int)(3 * next_random(state))];
    for (int y = centre_y - 4; y <= centre_y + 4; y++)
        for (int x = centre_x - 4; x <= centre_x + 4; x++) {
            double distance = hypot(x - centre_x, y - centre_y) / radius;
            color.a =
                color_byte(17 * round(15 * (0.35 + 0.65 * magnitude) * exp(-distance * distance)));
            if (color.a > 0 && x >= 0 && y >= 0 && x < sky->width && y < sky->height)
                image_put(sky, x, y, color);
        }
}

static bool draw_stars(StageBox box, double scale, Image *out, Error *error) {
    double density = scale * fmin(2, LONGEST_SKY_SIDE / fmax(box.width, box.height));
    if (!image_init(out, (int)ceil(box.width * density), (int)ceil(box.height * density), 4, error))
        return false;
    uint32_t state = 1969;
    int count = (int)(out->width * out->height / 4.0 / CSS_PX_PER_STAR);
    while (count-- > 0)
        draw_star(out, fmax(1, density), &state);
    return true;
}

bool planet_add_stars(Scene *scene, Behind sky, double scale, ImageFormat format, Error *error) {
    Color background = scene->setup.stage.background;
    bool is_night = background.a == 255 && color_is_dark(background);
    if (sky == BEHIND_PLAIN || (sky == BEHIND_AUTO && !is_night))
        return true;
    StageBox box = scene->setup.stage.box;
    /* A full stage is enlarged to the window, and its stars should stay points. */
    if (box.is_full)
        box = (StageBox){box.width * 3 / 2, box.height * 3 / 2, true};
    Image stars;
    if (!draw_stars(box, scale, &stars, error))
        return false;
    scene->backdrop = scene_add_picture(scene, "stars", &stars, (Encoding){format, 100, true});
    return true;
}
