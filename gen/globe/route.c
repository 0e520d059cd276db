#include "globe/route.h"

#include "globe/spot.h"

#include <string.h>

#define SEPARATORS ",;: \t"

static bool scan_place(const char **at, LatLon *place) {
    if (!angle_scan(at, &place->latitude))
        return false;
    *at += strspn(*at, SEPARATORS);
    if (!angle_scan(at, &place->longitude))
        return false;
    *at += strspn(*at, SEPARATORS);
    return true;
}

static bool add_leg(Routes *routes, Vec3 from, Vec3 to, Error *error) {
    if (routes->count == MAX_LEGS)
        return FAIL_USAGE(error, "the routes may have %d legs in all", MAX_LEGS);
    if (vec3_length(vec3_add(from, to)) < 1e-6)
        return FAIL_USAGE(error, "every way between opposite places is as short as any other; give "
                                 "a place between them");
    routes->legs[routes->count++] = (Leg){from, to};
    return true;
}

bool parse_route(const Option *option, const char *text, void *field, Error *error) {
    const char *at = text + strspn(text, " ");
    Vec3 last = {0};
    for (size_t count = 0; *at || count < 2; count++) {
        LatLon place;
        if (!scan_place(&at, &place) || fabs(place.longitude) > 360)
            return reject_value(option, text, "two or more places, such as 51.5,-0.1:40.7,-74",
                                error);
        if (fabs(place.latitude) > 90)
            return FAIL_USAGE(error,
                              "latitude %s is past 90; are the latitude and the longitude swapped?",
                              NUM(place.latitude));
        if (count > 0 && !add_leg(field, last, normal_at(place), error))
            return false;
        last = normal_at(place);
    }
    return true;
}

/* A round dab of paint, with an edge one px soft. */
static void dab(Image *map, Vec3 centre, double radius, Color color) {
    double px = PI / map->height, reach = radius + px;
    Spot spot = spot_toward(centre);
    int top = (int)fmax(0, (spot.v * PI - reach) / px);
    int bottom = (int)fmin(map->height - 1, (spot.v * PI + reach) / px);
    for (int y = top; y <= bottom; y++) {
        double level = sin((y + 0.5) * px), height = -cos((y + 0.5) * px);
        int half = (int)fmin(map->height, 2 + 1.6 * reach / level / px);
        int middle = (int)(spot.u * map->width);
        for (int x = middle - half; x <= middle + half; x++) {
            double east = (x + 0.5) * px - PI;
            Vec3 here = {level * sin(east), height, level * cos(east)};
            double inside = (radius - vec3_length(vec3_sub(here, centre))) / px + 0.5;
            uint8_t *alpha = image_at(map, (x + map->width) % map->width, y) + 3;
            *alpha = color_byte(fmax(*alpha, color.a * fmin(1, inside)));
        }
    }
}

bool routes_paint(const Routes *routes, int width, double thickness, Image *out, Error *error) {
    Color clear = routes->color;
    clear.a = 0;
    if (!image_init(out, width / 2 * 2, width / 2, 4, error))
        return false;
    for (int y = 0; y < out->height; y++)
        for (int x = 0; x < out->width; x++)
            image_put(out, x, y, clear);
    double radius = fmax(thickness / 2, 0.6 * PI / out->height);
    for (const Leg *leg = routes->legs; leg < routes->legs + routes->count; leg++) {
        double cosine = vec3_dot(leg->from, leg->to), angle = acos(clamp(-1, cosine, 1));
        Vec3 onward = vec3_unit(vec3_sub(leg->to, vec3_scale(leg->from, cosine)));
        int steps = 1 + (int)(2 * angle / radius);
        for (int step = 0; step <= steps; step++) {
            double gone = angle * step / steps;
            dab(out, vec3_add(vec3_scale(leg->from, cos(gone)), vec3_scale(onward, sin(gone))),
                radius, routes->color);
        }
    }
    return true;
}
