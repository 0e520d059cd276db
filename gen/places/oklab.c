#include "places/oklab.h"

#include "base/number.h"

static double linear(uint8_t level) {
    return level <= 10 ? level / 255.0 / 12.92 : pow((level / 255.0 + 0.055) / 1.055, 2.4);
}

static uint8_t encoded(double light) {
    return color_byte(255 *
                      (light <= 0.0031308 ? 12.92 * light : 1.055 * pow(light, 1 / 2.4) - 0.055));
}

Vec3 oklab_polar(double lightness, double chroma, double hue) {
    return (Vec3){lightness, chroma * cos(radians(hue)), chroma * sin(radians(hue))};
}

Color oklab_color(Vec3 lab) {
    Vec3 roots = vec3_combine((Vec3){1, 1, 1}, (Vec3){0.3963377774, -0.1055613458, -0.0894841775},
                              (Vec3){0.2158037573, -0.0638541728, -1.2914855480}, lab);
    Vec3 light = vec3_combine((Vec3){4.0767416621, -1.2684380046, -0.0041960863},
                              (Vec3){-3.3077115913, 2.6097574011, -0.7034186147},
                              (Vec3){0.2309699292, -0.3413193965, 1.7076147010},
                              (Vec3){pow(roots.x, 3), pow(roots.y, 3), pow(roots.z, 3)});
    return (Color){encoded(light.x), encoded(light.y), encoded(light.z), 255};
}

static Vec3 oklab_of(Color color) {
    Vec3 cones = vec3_combine((Vec3){0.4122214708, 0.2119034982, 0.0883024619},
                              (Vec3){0.5363325363, 0.6806995451, 0.2817188376},
                              (Vec3){0.0514459929, 0.1073969566, 0.6299787005},
                              (Vec3){linear(color.r), linear(color.g), linear(color.b)});
    return vec3_combine((Vec3){0.2104542553, 1.9779984951, 0.0259040371},
                        (Vec3){0.7936177850, -2.4285922050, 0.7827717662},
                        (Vec3){-0.0040720468, 0.4505937099, -0.8086757660},
                        (Vec3){cbrt(cones.x), cbrt(cones.y), cbrt(cones.z)});
}

Color oklab_mix(Color from, Color to, double share) {
    return oklab_color(
        vec3_add(vec3_scale(oklab_of(from), 1 - share), vec3_scale(oklab_of(to), share)));
}
